//! What can be added to one's own lecture, and the dialogs for steps of another, a question, or a file.

use std::path::PathBuf;

use egui::Frame;

use super::errand::Errand;
use super::preview::Previews;
use super::question::RoomQuestion;
use super::script::Lecture;
use super::step::LectureStep;
use super::thumbnails::{self, ListedSteps, ThumbnailGesture, Thumbnails};
use crate::course::exercise::Level;
use crate::platform::Platform;
use crate::topics::{self, CATALOGUE};
use crate::ui::destination::PathToOpen;
use crate::ui::prelude::*;
use crate::work::Work;

const TYPED_QUESTION: &str =
    "Your question?\n\n- [ ] A wrong answer\n- [x] The right answer\n- [ ] Another wrong answer\n\nWhy it is right.";

#[derive(Clone, Copy)]
pub enum Addition {
    Slide,
    Question,
    Scenes,
    File,
    Table,
    Moves,
}

/// A button for each, which `is_pressed` shows. `table` is the topic that the user came from.
pub fn offer(ui: &mut Ui, table: Option<&Work>, is_pressed: fn(&mut Ui, Button) -> bool) -> Option<Addition> {
    let mut chosen = None;
    let mut buttons = |ui: &mut Ui, offers: &[(Addition, &str)], is_of_use| {
        for &(addition, label) in offers {
            chosen = is_pressed(ui, Button::new(label).enabled(is_of_use)).then_some(addition).or(chosen);
        }
    };
    let new = [
        (Addition::Slide, "A slide"),
        (Addition::Question, "A question…"),
        (Addition::Scenes, "Live scenes…"),
        (Addition::File, "A PDF or picture…"),
    ];
    buttons(ui, &new, true);
    let heading = match table {
        Some(work) => format!("Your cards in {}", quote(work.entry.title)),
        None => "To add your own cards, open a topic and press Lectures there.".to_owned(),
    };
    Frame::NONE.inner_margin(vec2(12.0, 4.0)).show(ui, |ui| ui.vertical(|ui| widgets::caption(ui, &heading)));
    let own = [(Addition::Table, "My table, as it is now"), (Addition::Moves, "My moves, one at a time")];
    buttons(ui, &own, table.is_some());
    chosen
}

pub enum Adding {
    Steps(Picker),
    Question(RoomQuestion),
    /// With the file that is being read.
    File(PathToOpen, Option<Box<(PathBuf, Errand)>>),
}

impl Adding {
    /// It begins at the topic that was last taught.
    pub fn question(before: &[LectureStep]) -> Self {
        let first_of = |step: &LectureStep| topics::syllabus().kinds().find(|it| it.0.id == step.topic);
        let kind =
            before.iter().rev().find_map(first_of).or(topics::syllabus().kinds().next()).map_or("", |it| it.1.id);
        Self::Question(RoomQuestion { kind: kind.to_owned(), level: Level::Easy, seed: 1 })
    }

    /// Returns what is to be added, and whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, previews: &mut Previews, platform: &Platform) -> (Option<Lecture>, bool) {
        let mut added = None;
        let open = match self {
            Self::Steps(picker) => return picker.show(ctx, previews),
            Self::Question(question) => {
                dialog::show(ctx, "Add a question for the class", 720.0, |ui| added = ask(ui, previews, question))
            }
            Self::File(source, reading) => dialog::show(ctx, "Add a file", 560.0, |ui| {
                prose::show(
                    ui,
                    "Each page of a PDF becomes one step. A picture becomes one step. If you choose a lecture, in Markdown or saved by Baize, all of its steps are added.",
                );
                added = add_file(ui, platform, source, reading);
            }),
        };
        let stays = open && added.is_none();
        (added, stays)
    }
}

fn add_file(
    ui: &mut Ui,
    platform: &Platform,
    source: &mut PathToOpen,
    reading: &mut Option<Box<(PathBuf, Errand)>>,
) -> Option<Lecture> {
    let named = |path: &PathBuf, why| Refusal::new(format!("Baize could not open {}. {why}", platform.describe(path)));
    if let Some(path) = source.show(ui, platform, "The file's path", "Add it") {
        let errand = Errand::open(ui.ctx(), platform, &path);
        (source.refusal, *reading) = (None, Some(Box::new((path, errand))));
    }
    let (path, errand) = &mut **reading.as_mut()?;
    let Some(outcome) = errand.outcome() else {
        prose::note(ui, Tone::Quiet, "Reading the file…");
        return None;
    };
    source.refusal = outcome.as_ref().err().map(|why| named(path, why.clone()));
    *reading = None;
    ui.ctx().request_repaint();
    outcome.ok()
}

fn ask(ui: &mut Ui, previews: &mut Previews, question: &mut RoomQuestion) -> Option<Lecture> {
    let kinds = topics::syllabus().kinds();
    let mut topic = kinds.clone().find(|it| it.1.id == question.kind)?.0.id;
    ui.horizontal_wrapped(|ui| {
        let topics =
            CATALOGUE.iter().filter(|entry| entry.unit.is_some()).map(|entry| (entry.id, entry.title.to_owned()));
        topic = widgets::menu(ui, "Topic", 230.0, &topic, topics).unwrap_or(topic);
        let own: Vec<_> =
            kinds.filter(|it| it.0.id == topic).map(|it| (it.1.id, it.1.page().title.to_owned())).collect();
        let kind = own.iter().find(|it| it.0 == question.kind).unwrap_or(&own[0]).0;
        question.kind = widgets::menu(ui, "Exercise", 260.0, &kind, own).unwrap_or(kind).to_owned();
    });
    question.level =
        widgets::choice(ui, &question.level, Level::ALL.map(|it| (it, it.name()))).unwrap_or(question.level);
    let lecture = Lecture::of(vec![LectureStep {
        topic: topic.to_owned(),
        exercise: Some(question.clone()),
        ..LectureStep::default()
    }]);
    thumbnails::large(ui, previews, &lecture, 0);
    prose::show(
        ui,
        "The class first sees the question and the possible answers. When you press the clicker, Baize ticks the right answer and plays it on the cards.",
    );
    let row = ui.horizontal_wrapped(|ui| {
        let added = Button::primary("Add this question").pressed(ui).then_some(lecture);
        question.seed += u64::from(Button::new("Use other numbers").pressed(ui));
        let typed = Button::new("Type my own question").pressed(ui);
        added.or_else(|| typed.then(|| Lecture::of(vec![LectureStep::of_slide(TYPED_QUESTION.to_owned())])))
    });
    row.inner
}

/// Copies steps from the ready lectures, topic by topic, or from any that has been saved.
pub struct Picker {
    sources: Vec<Lecture>,
    source: usize,
    chosen: usize,
    steps: Thumbnails,
    added: usize,
}

impl Picker {
    /// It opens on the topic of the last of one's `own` steps.
    pub fn new(own: &[LectureStep], saved: Vec<Lecture>) -> Self {
        let ready = || Lecture::ready().iter().flat_map(|lecture| &lecture.steps);
        let of_topic = |entry: &crate::page::TopicEntry| {
            let steps = ready().filter(|step| step.topic == entry.id && step.exercise.is_none()).cloned().collect();
            Lecture { title: entry.title.to_owned(), ..Lecture::of(steps) }
        };
        let whole = |lecture: Lecture| Lecture { title: format!("Lecture: {}", lecture.title), ..lecture };
        let sources =
            CATALOGUE.iter().map(of_topic).chain(saved.into_iter().chain(Lecture::ready().to_vec()).map(whole));
        let sources: Vec<Lecture> = sources.filter(|it| !it.steps.is_empty()).collect();
        let source = sources.iter().position(|it| own.last().is_some_and(|last| last.topic_title() == it.title));
        Self { sources, source: source.unwrap_or(0), chosen: 0, steps: Thumbnails::new("picker", false), added: 0 }
    }

    fn show(&mut self, ctx: &Context, previews: &mut Previews) -> (Option<Lecture>, bool) {
        let (mut picked, mut is_done) = (None, false);
        let open = dialog::show(ctx, "Add live scenes, or copy steps", 1120.0, |ui| {
            dialog::halves(
                ui,
                |ui, is_left| if is_left { self.choose(ui, previews) } else { self.describe(ui, previews) },
            );
            let lecture = &self.sources[self.source];
            ui.horizontal_wrapped(|ui| {
                if Button::primary("Add this step").pressed(ui) {
                    picked = Some(lecture.part(&lecture.steps[self.chosen..=self.chosen]));
                    self.chosen = (self.chosen + 1).min(lecture.steps.len() - 1);
                }
                if Button::new(&format!("Add all {}", lecture.steps.len())).pressed(ui) {
                    picked = Some(lecture.clone());
                }
                is_done = Button::new("Done").pressed(ui);
                self.added += picked.as_ref().map_or(0, |it| it.steps.len());
                if self.added > 0 {
                    widgets::inline(ui, &format!("{} added.", counted(self.added, "step")));
                }
            });
        });
        (picked, open && !is_done)
    }

    fn choose(&mut self, ui: &mut Ui, previews: &mut Previews) {
        let titles = self.sources.iter().map(|it| it.title.clone()).enumerate();
        if let Some(source) = widgets::menu(ui, "From", ui.available_width(), &self.source, titles) {
            (self.source, self.chosen, self.steps.follows) = (source, 0, true);
        }
        let lecture = &self.sources[self.source];
        if let Some(ThumbnailGesture::Choose(at)) = self.steps.typed(ui, self.chosen, lecture.steps.len()) {
            self.chosen = at;
        }
        let tallest = if zoom::is_narrow(ui.ctx()) { 180.0 } else { 640.0 };
        let height = (ui.ctx().content_rect().height() - 270.0).clamp(120.0, tallest);
        let steps = ListedSteps { lecture, chosen: self.chosen, has_warning: &|_| false };
        if let Some(ThumbnailGesture::Choose(at)) = self.steps.show(ui, previews, &steps, height) {
            self.chosen = at;
        }
    }

    fn describe(&self, ui: &mut Ui, previews: &mut Previews) {
        let (lecture, step) = (&self.sources[self.source], &self.sources[self.source].steps[self.chosen]);
        thumbnails::large(ui, previews, lecture, self.chosen);
        prose::aside(
            ui,
            "These scenes use Baize's own stack, circle and convention. To show your own design, press **Add** and then **My table** in the editor.",
        );
        widgets::caption(ui, "The notes of this step");
        prose::plain_note(ui, Tone::Quiet, &crate::lesson::fill(&step.notes, previews.figures(step)));
    }
}

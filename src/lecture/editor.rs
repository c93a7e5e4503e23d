//! Editing the user's own lecture: its steps, their order, and their words.

use egui::TextEdit;
use egui::text::{CCursor, CCursorRange};

use super::adding::{Adding, Picker};
use super::draft::{DraftState, LectureDraft};
use super::preview::Previews;
use super::script::{Lecture, MOST_STEPS};
use super::step::LectureStep;
use super::thumbnails::{self, ThumbnailGesture, Thumbnails, WIDTH};
use crate::lesson::fill;
use crate::page::cue::Answers;
use crate::platform::Platform;
use crate::ui::commands::Command;
use crate::ui::prelude::*;
use crate::work::Work;

/// About what two lines hold.
const LONG_CAPTION: usize = 150;
const NEW_SLIDE: &str = "## A heading\n\n* A point, with $x^2 + c$ in it\n* The next point";

pub enum EditorAction {
    Present,
    Save,
    Print,
    /// To be shown the saved lectures, for copying from.
    Copy,
    Close,
}

pub struct Editor {
    follows: bool,
    previews: Previews,
    adding: Option<Adding>,
    /// For a step of moves: its key, and where those moves halt.
    stops: (u64, Vec<usize>),
    /// Why the last change was not made.
    refusal: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum LectureField {
    Title,
    Slide,
    Caption,
    Notes,
}

impl LectureField {
    fn of(self, version: &mut DraftState) -> &mut String {
        let lecture = &mut version.lecture;
        match self {
            Self::Title => &mut lecture.title,
            Self::Slide => &mut lecture.steps[version.chosen].slide,
            Self::Caption => &mut lecture.steps[version.chosen].caption,
            Self::Notes => &mut lecture.steps[version.chosen].notes,
        }
    }
}

impl Editor {
    pub fn new(ctx: &Context) -> Self {
        Self { follows: true, previews: Previews::new(ctx), adding: None, stops: Default::default(), refusal: None }
    }

    pub fn copy_from(&mut self, draft: &LectureDraft, saved: Vec<Lecture>) {
        self.adding = Some(Adding::Steps(Picker::new(&draft.now.lecture.steps, saved)));
    }

    /// After the chosen step.
    pub fn insert(&mut self, draft: &mut LectureDraft, new: Lecture) {
        self.note(draft.insert(new));
    }

    /// `table` is the topic on screen.
    pub fn show(
        &mut self,
        ctx: &Context,
        platform: &Platform,
        draft: &mut LectureDraft,
        mut table: Option<&mut Work>,
    ) -> Option<EditorAction> {
        if let Some(adding) = &mut self.adding {
            let (added, stays) = adding.show(ctx, &mut self.previews, platform);
            added.into_iter().for_each(|new| self.insert(draft, new));
            self.adding.take_if(|_| !stays || self.refusal.is_some()).inspect(|_| ctx.request_repaint());
            self.previews.attend(ctx);
            return None;
        }
        let (mut wish, has_steps) = (None, !draft.now.lecture.steps.is_empty());
        let open = dialog::show(ctx, "Your lecture", WIDTH, |ui| {
            // Or its buttons would move with every step that is chosen.
            ui.set_min_height((ui.available_height() - 8.0).min(660.0));
            // The keys are taken before any field sees them, so that there is one history and not one for each.
            let mut command = [Command::Redo, Command::Undo].into_iter().find(|command| command.is_typed(ui));
            dialog::halves(ui, |ui, is_left| {
                if !is_left {
                    return self.words(ui, draft);
                }
                self.field(ui, "Title", draft, 1, LectureField::Title);
                let (DraftState { lecture, chosen }, follows) = (&draft.now, std::mem::take(&mut self.follows));
                if !has_steps {
                    prose::show(ui, "This lecture has no steps yet. Start with a slide, your own PDF, or live scenes.");
                }
                match (Thumbnails { lecture, chosen: *chosen, follows, can_reorder: true }).show(
                    ui,
                    &mut self.previews,
                    440.0,
                ) {
                    Some(ThumbnailGesture::Choose(at)) => draft.now.chosen = at,
                    Some(ThumbnailGesture::Reorder { from, to }) => self.note(draft.reorder(from, to)),
                    None => {}
                }
                ui.spacing_mut().item_spacing = Vec2::splat(4.0);
                wish = ui.horizontal_wrapped(|ui| self.add(ui, draft, table.take())).inner;
                ui.horizontal_wrapped(|ui| {
                    self.arrange(ui, draft);
                    command = Command::Undo.button(ui, Icon::Undo, draft.can_go(true)).or(command);
                    command = Command::Redo.button(ui, Icon::Redo, draft.can_go(false)).or(command);
                });
                ui.horizontal_wrapped(|ui| {
                    let present = Button::primary("Present from this step");
                    for (wanted, button) in [
                        (EditorAction::Present, present),
                        (EditorAction::Save, Button::new("Save the lecture…")),
                        (EditorAction::Print, Button::new("PDF…")),
                    ] {
                        wish = button.enabled(has_steps).pressed(ui).then_some(wanted).or(wish.take());
                    }
                });
                self.refusal.iter().for_each(|refusal| prose::plain_note(ui, Tone::Bad, &refusal.to_string()));
            });
            if let Some(command) = command {
                draft.go(command == Command::Undo);
                self.note(Ok(()));
                ctx.request_repaint();
            }
        });
        self.previews.attend(ctx);
        wish.or((!open).then_some(EditorAction::Close))
    }

    fn note(&mut self, outcome: Result<(), Refusal>) {
        (self.refusal, self.follows) = (outcome.err(), true);
    }

    fn field(&mut self, ui: &mut Ui, name: &str, draft: &mut LectureDraft, rows: usize, field: LectureField) {
        let mut text = field.of(&mut draft.now).clone();
        let edit = match field {
            LectureField::Title => TextEdit::singleline(&mut text),
            LectureField::Slide => TextEdit::multiline(&mut text).desired_rows(rows).font(fonts::code()),
            LectureField::Caption | LectureField::Notes => TextEdit::multiline(&mut text).desired_rows(rows),
        };
        // A field keeps the focus though its name changes, as it does when a slide is emptied.
        let id =
            Id::unique(("field of a lecture", field, if field == LectureField::Title { 0 } else { draft.now.chosen }));
        let response = widgets::wide_field(ui, name, edit.id(id), &mut false);
        let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<String>(id), text.clone()));
        let alike = before.chars().zip(text.chars()).take_while(|(a, b)| a == b).count();
        let added = text.chars().count().saturating_sub(before.chars().count());
        if let Some(mut state) = TextEdit::load_state(ui.ctx(), id).filter(|_| before != text && !response.changed()) {
            // After undo or redo, typing goes on from the change.
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(alike + added))));
            state.store(ui.ctx(), id);
        }
        if response.changed() {
            let is_mid_word = text.len().abs_diff(before.len()) <= 4;
            if !is_mid_word {
                draft.end_word();
            }
            let ends_word = !is_mid_word || text.chars().skip(alike).take(added).any(char::is_whitespace);
            self.refusal = draft.change(Some(id), |now| *field.of(now) = text).err();
            if ends_word {
                draft.end_word();
            }
        }
    }

    fn add(&mut self, ui: &mut Ui, draft: &mut LectureDraft, table: Option<&mut Work>) -> Option<EditorAction> {
        if draft.now.lecture.steps.len() >= MOST_STEPS {
            widgets::inline(ui, &format!("A lecture holds at most {MOST_STEPS} steps."));
            return None;
        }
        widgets::inline(ui, "Add");
        let mut new = Button::new("A slide").pressed(ui).then(|| LectureStep::of_slide(NEW_SLIDE.to_owned()));
        let copies = Button::new("Live scenes…").pressed(ui);
        let before = &draft.now.lecture.steps[..draft.now.lecture.steps.len().min(draft.now.chosen + 1)];
        let question = Button::new("A question…").pressed(ui).then(|| Adding::question(before));
        let file = Button::new("A PDF or picture…").pressed(ui).then(|| Adding::File(Default::default(), None));
        if let Some(adding) = question.or(file) {
            (self.adding, self.refusal) = (Some(adding), None);
        }
        let title = table.as_ref().map(|work| work.entry.title);
        let mut of_work = None;
        for (label, how, make) in [
            ("My table", "exactly as you left it", LectureStep::of_table as fn(&mut Work) -> LectureStep),
            ("My moves", "with one move for each press of the clicker", LectureStep::of_moves),
        ] {
            let hint = title
                .map_or("Open a trick or a designer first, and then come back to Lectures.".to_owned(), |title| {
                    format!("{title}, {how}")
                });
            of_work = Button::new(label)
                .enabled(title.is_some())
                .show(ui)
                .on_hover_text(hint)
                .clicked()
                .then_some(make)
                .or(of_work);
        }
        new = new.or(of_work.zip(table).map(|(make, work)| make(work)));
        new.into_iter().for_each(|step| self.insert(draft, Lecture::of(vec![step])));
        self.refusal.take_if(|_| copies);
        copies.then_some(EditorAction::Copy)
    }

    fn arrange(&mut self, ui: &mut Ui, draft: &mut LectureDraft) {
        let (at, count) = (draft.now.chosen, draft.now.lecture.steps.len());
        for (name, to) in [("Move earlier", at.wrapping_sub(1)), ("Move later", at + 1)] {
            if Button::new(name).enabled(to < count).pressed(ui) {
                self.note(draft.reorder(at, to));
            }
        }
        if Button::new("Duplicate").enabled(at < count).pressed(ui) {
            self.insert(draft, Lecture::of(vec![draft.now.lecture.steps[at].clone()]));
        }
        if Button::new("Remove").enabled(at < count).pressed(ui) {
            self.note(draft.remove());
        }
    }

    /// The step's minutes, and for a step of moves, the one at which it starts.
    fn numbers(&mut self, ui: &mut Ui, draft: &mut LectureDraft, step: &LectureStep) {
        let halves = (step.minutes * 2.0).round() as usize;
        ui.horizontal(|ui| {
            if let Some(halves) = widgets::slider(ui, "Minutes", 200.0, halves, 0..=halves.max(20), &[]) {
                self.refusal = draft
                    .change(Some(Id::unique("minutes")), |now| {
                        now.lecture.steps[now.chosen].minutes = halves as f32 / 2.0
                    })
                    .err();
            }
            let all = draft.now.lecture.minutes_before(draft.now.lecture.steps.len());
            widgets::inline(ui, &format!("Minutes: {} (whole lecture: {all})", step.minutes));
        });
        let Some(from) = step.plays_from else { return };
        if self.stops.0 != step.hashed() {
            let played = |mut work: Work| {
                let track = work.track();
                track.stops().iter().copied().filter(|&stop| stop <= track.cursor()).collect()
            };
            self.stops = (step.hashed(), step.set(&Answers::default()).map_or(vec![0], |set| played(set.work)));
        }
        let (stops, last) = (&self.stops.1, self.stops.1.len() - 1);
        let skipped = stops.partition_point(|&stop| stop < from).min(last);
        ui.horizontal(|ui| {
            if let Some(skipped) = widgets::slider(ui, "Moves skipped", 200.0, skipped, 0..=last.max(1), &[]) {
                let from = Some(stops[skipped.min(last)]);
                self.refusal = draft
                    .change(Some(Id::unique("moves")), |now| now.lecture.steps[now.chosen].plays_from = from)
                    .err();
            }
            widgets::inline(ui, &format!("The clicker plays the last {} of {}", last - skipped, counted(last, "move")));
        });
    }

    fn words(&mut self, ui: &mut Ui, draft: &mut LectureDraft) {
        let Some(step) = draft.now.lecture.steps.get(draft.now.chosen).cloned() else { return };
        ui.spacing_mut().item_spacing.y = 4.0;
        thumbnails::large(ui, &mut self.previews, &draft.now.lecture, draft.now.chosen);
        let name = match () {
            () if step.exercise.is_some() => "Slide: your own words, which replace the words of the exercise",
            () if step.is_live() => "Slide: words beside the cards, in Markdown with $LaTeX$",
            () => "Slide: Markdown with $LaTeX$. A point that begins with * appears when you press the clicker.",
        };
        self.field(ui, name, draft, if step.is_live() { 2 } else { 4 }, LectureField::Slide);
        let name = if step.is_title() { "A heading, and any lines under it" } else { "Caption" };
        self.field(ui, name, draft, 1, LectureField::Caption);
        let name = "Notes: in a lecture, N opens them in a second window";
        self.field(ui, name, draft, 1, LectureField::Notes);
        self.numbers(ui, draft, &step);
        let figures = self.previews.figures(&step);
        let filled = fill(&step.caption, figures).replace("{stage}", "");
        if step.is_title() {
            return;
        }
        if filled.split('{').skip(1).any(|rest| {
            rest.split_once('}').is_some_and(|it| it.0.len() > 2 && it.0.chars().all(|c| c.is_alphabetic() || c == ' '))
        }) {
            let known =
                listed(figures.iter().map(|figure| figure.0).chain(["stage"]).map(|name| format!("{{{name}}}")));
            let words = format!("Baize will show the words in braces unchanged. This step can fill in only {known}.");
            prose::plain_note(ui, Tone::Quiet, &words);
        } else if filled.chars().count() > LONG_CAPTION || filled.lines().count() > 2 {
            prose::note(ui, Tone::Quiet, "A caption of more than two lines makes the cards smaller.");
        } else if step.caption.contains('{') {
            prose::note(ui, Tone::Quiet, "Baize fills in the words in braces, as the picture shows.");
        }
    }
}

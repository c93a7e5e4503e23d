//! The page on which the user's own lecture is edited: its steps, the words of one of them, and what the room will see.

mod bar;
mod fields;
mod places;
mod warning_list;

use egui::{Frame, Margin, ScrollArea};

use super::adding::{self, Adding, Addition, Picker};
use super::draft::LectureDraft;
use super::preview::Previews;
use super::script::Lecture;
use super::step::LectureStep;
use super::thumbnails::{self, ListedSteps, ThumbnailGesture, Thumbnails};
use super::warnings::LectureWarnings;
use crate::platform::Platform;
use crate::ui::commands::Command;
use crate::ui::prelude::*;
use crate::work::Work;
use crate::work::frame::{self, BAR_HEIGHT};
use bar::{BarChoice, EditorBar};
use fields::StepFields;
use places::{EditorPlaces, PhoneTab};
use warning_list::{WarningChoice, WarningList};

const NEW_SLIDE: &str = "## A heading\n\n* A point, with $x^2 + c$ in it\n* The next point";

/// What the editor asks of the shell.
pub enum EditorAction {
    Run(Command),
    SetWork,
    /// To be shown the saved lectures, for copying from.
    Copy,
    /// To say why a change was not made.
    Refuse(Refusal),
    Leave,
}

/// What the shell lends to the editor for one frame.
pub struct EditorContext<'a> {
    pub platform: &'a Platform,
    pub draft: &'a mut LectureDraft,
    pub warnings: &'a mut LectureWarnings,
    /// The topic that the user came from.
    pub table: Option<&'a mut Work>,
}

pub struct Editor {
    previews: Previews,
    bar: EditorBar,
    steps: Thumbnails,
    fields: StepFields,
    tab: PhoneTab,
    adding: Option<Adding>,
    warning_list: WarningList,
    /// Of the draft, in the last frame.
    revision: u64,
    wish: Option<EditorAction>,
}

impl Editor {
    pub fn new(ctx: &Context) -> Self {
        let mut steps = Thumbnails::new("editor", true);
        steps.takes_focus = !touch::is_in_use(ctx);
        Self {
            previews: Previews::new(ctx),
            bar: EditorBar::default(),
            steps,
            fields: StepFields::default(),
            tab: PhoneTab::Slide,
            adding: None,
            warning_list: WarningList::default(),
            revision: 0,
            wish: None,
        }
    }

    pub fn copy_from(&mut self, draft: &LectureDraft, saved: Vec<Lecture>) {
        self.adding = Some(Adding::Steps(Picker::new(&draft.now.lecture.steps, saved)));
    }

    pub fn list_warnings(&mut self) {
        self.warning_list.is_open = true;
    }

    /// For when it comes back on screen, so that the arrows go on from the chosen step.
    pub fn focus_on_steps(&mut self, ctx: &Context) {
        self.steps.takes_focus = !touch::is_in_use(ctx);
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, mut cx: EditorContext) -> Option<EditorAction> {
        let ctx = &ui.ctx().clone();
        let gesture = self.steps.typed(ui, cx.draft.now.chosen, cx.draft.now.lecture.steps.len());
        self.obey(cx.draft, gesture);
        cx.warnings.attend(ctx, cx.draft);
        self.steps.follows |= std::mem::replace(&mut self.revision, cx.draft.revision()) != cx.draft.revision();
        let chosen = cx.draft.now.chosen;

        let (top, room) = rect.split_top_bottom_at_y(rect.top() + BAR_HEIGHT);
        ui.painter().rect_filled(room, 0.0, palette(ctx).page.fill);
        match self.bar.show(ui, top, &mut self.fields, &mut cx) {
            Some(BarChoice::Shell(wish)) => self.wish = Some(wish),
            Some(BarChoice::Add(addition)) => self.add(ctx, &mut cx, addition),
            Some(BarChoice::Warnings) => self.list_warnings(),
            None => {}
        }
        match cx.draft.now.lecture.steps.is_empty() {
            true => self.invite(ui, room, &mut cx),
            false if zoom::is_narrow(ctx) => self.on_a_phone(ui, room, &mut cx),
            false => self.side_by_side(ui, room, &mut cx),
        }
        self.turn_by_keys(ui, cx.draft);
        self.dialogs(ctx, &mut cx);
        self.previews.attend(ctx);
        if (cx.draft.revision(), cx.draft.now.chosen) != (self.revision, chosen) {
            ctx.request_repaint();
        }
        self.wish.take().or(self.fields.refusal.take().map(EditorAction::Refuse))
    }

    /// Returns whether the change was made.
    fn note(&mut self, outcome: Result<(), Refusal>) -> bool {
        outcome.map_err(|refusal| self.wish = Some(EditorAction::Refuse(refusal))).is_ok()
    }

    fn obey(&mut self, draft: &mut LectureDraft, gesture: Option<ThumbnailGesture>) {
        match gesture {
            Some(ThumbnailGesture::Choose(at)) => draft.choose(at),
            Some(ThumbnailGesture::Open) => (self.tab, self.fields.takes_focus) = (PhoneTab::Slide, true),
            Some(ThumbnailGesture::Reorder { from, to }) => _ = self.note(draft.reorder(from, to)),
            Some(ThumbnailGesture::Remove) => _ = self.note(draft.remove()),
            None => {}
        }
    }

    /// As in a lecture. They work in a text box too, so that notes can be typed for one step after another.
    fn turn_by_keys(&mut self, ui: &Ui, draft: &mut LectureDraft) {
        let is_on_top = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        for (key, way) in [(Key::PageUp, -1), (Key::PageDown, 1)] {
            if is_on_top && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key)) {
                draft.choose(draft.now.chosen.saturating_add_signed(way));
            }
        }
    }

    fn add(&mut self, ctx: &Context, cx: &mut EditorContext, addition: Addition) {
        let (steps, chosen) = (&cx.draft.now.lecture.steps, cx.draft.now.chosen);
        let step = match addition {
            Addition::Slide => Some(LectureStep::of_slide(NEW_SLIDE.to_owned())),
            Addition::Table => cx.table.as_deref_mut().map(LectureStep::of_table),
            Addition::Moves => cx.table.as_deref_mut().map(LectureStep::of_moves),
            Addition::Question => return self.adding = Some(Adding::question(&steps[..steps.len().min(chosen + 1)])),
            Addition::File => return self.adding = Some(Adding::File(Default::default(), None)),
            Addition::Scenes => return self.wish = Some(EditorAction::Copy),
        };
        if self.note(cx.draft.insert(Lecture::of(Vec::from_iter(step)))) {
            (self.tab, self.fields.takes_focus, self.steps.takes_focus) =
                (PhoneTab::Slide, !touch::is_in_use(ctx), false);
        }
    }

    fn dialogs(&mut self, ctx: &Context, cx: &mut EditorContext) {
        if let Some(adding) = &mut self.adding {
            let (added, stays) = adding.show(ctx, &mut self.previews, cx.platform);
            let is_refused = added.is_some_and(|new| !self.note(cx.draft.insert(new)));
            if is_refused || !stays {
                self.adding = None;
                self.focus_on_steps(ctx);
                ctx.request_repaint();
            }
        }
        let choice = self.warning_list.show(ctx, cx.warnings);
        self.answer(ctx, cx.draft, choice);
    }

    fn answer(&mut self, ctx: &Context, draft: &mut LectureDraft, choice: Option<WarningChoice>) {
        match choice {
            Some(WarningChoice::GoTo(at)) => {
                draft.choose(at);
                (self.tab, self.steps.follows) = (PhoneTab::Slide, true);
                self.focus_on_steps(ctx);
            }
            Some(WarningChoice::Dismiss(sentence)) => _ = self.note(draft.dismiss(sentence.as_deref())),
            None => {}
        }
    }

    /// For a lecture with no steps.
    fn invite(&mut self, ui: &mut Ui, room: Rect, cx: &mut EditorContext) {
        self.steps.takes_focus = false;
        let middle = Rect::from_center_size(room.center(), vec2(380.0, 480.0).min(room.size()));
        let addition = column(ui, "no steps", middle, |ui| {
            ui.heading("This lecture has no steps yet");
            prose::show(ui, "Choose what to add first.");
            ui.spacing_mut().item_spacing.y = 6.0;
            adding::offer(ui, cx.table.as_deref(), |ui, button| button.wide().pressed(ui))
        });
        if let Some(addition) = addition {
            self.add(ui.ctx(), cx, addition);
        }
    }

    fn side_by_side(&mut self, ui: &mut Ui, room: Rect, cx: &mut EditorContext) {
        let EditorPlaces { steps, words, preview, aside } = EditorPlaces::in_room(room);
        // It comes before the thumbnails, so that its picture is the first to be drawn.
        self.preview(ui, preview, cx.draft);
        self.list(ui, steps, cx);
        ui.painter().vline(steps.right(), steps.y_range(), ui.visuals().window_stroke);
        column(ui, "words", words, |ui| self.fields.words(ui, cx.draft, &mut self.previews, words.height()));
        column(ui, "aside", aside, |ui| {
            let top = ui.cursor().top();
            self.warnings(ui, cx);
            self.fields.notes(ui, cx.draft, aside.height() - (ui.cursor().top() - top));
        });
    }

    fn on_a_phone(&mut self, ui: &mut Ui, room: Rect, cx: &mut EditorContext) {
        let (tabs, rest) = places::under_tabs(room);
        self.tab = widgets::segments(&mut stage::part(ui, "tabs", tabs), &self.tab, &PhoneTab::ALL).unwrap_or(self.tab);
        if self.tab == PhoneTab::Steps {
            let (title, steps) = rest.split_top_bottom_at_y(rest.top() + BAR_HEIGHT);
            frame::bar(ui, "title", title, title.bottom() - 0.5, |ui| {
                self.fields.title(ui, cx.draft, ui.available_width())
            });
            return self.list(ui, steps, cx);
        }
        (self.steps.takes_focus, self.steps.follows) = (false, true);
        let (preview, [before, after], below) = places::round_preview(rest, touch::least_side(ui.ctx()));
        self.preview(ui, preview, cx.draft);
        let (at, count) = (cx.draft.now.chosen, cx.draft.now.lecture.steps.len());
        let turns =
            [(before, Icon::Back, "Previous step", at.wrapping_sub(1)), (after, Icon::Next, "Next step", at + 1)];
        for (rect, icon, name, to) in turns {
            if Button::icon(icon, name).enabled(to < count).pressed(&mut stage::part(ui, name, rect)) {
                cx.draft.choose(to);
            }
        }
        column(ui, "words", below, |ui| {
            if self.tab == PhoneTab::Notes {
                return self.fields.notes(ui, cx.draft, below.height());
            }
            // They are under the text, which must not move while it is typed. The first of them shows.
            let has_warnings = cx.warnings.of_step(cx.draft.now.chosen).next().is_some();
            let height = below.height() - if has_warnings { 96.0 } else { 0.0 };
            self.fields.words(ui, cx.draft, &mut self.previews, height);
            self.warnings(ui, cx);
        });
    }

    fn preview(&mut self, ui: &Ui, rect: Rect, draft: &LectureDraft) {
        let (lecture, at) = (&draft.now.lecture, draft.now.chosen);
        let (heading, picture) = rect.split_top_bottom_at_y(rect.top() + places::HEADING);
        let (words, ink) =
            (format!("Step {} of {}", at + 1, lecture.steps.len()), palette(ui.ctx()).page.ink(Tone::Quiet));
        ui.painter().text(heading.left_center(), Align2::LEFT_CENTER, &words, fonts::bold(fonts::SMALL), ink);
        widgets::speak(ui, Id::unique("place in the lecture"), heading, &words);
        thumbnails::large_in(ui, picture, &mut self.previews, lecture, at);
    }

    fn warnings(&mut self, ui: &mut Ui, cx: &mut EditorContext) {
        let choice = warning_list::of_step(ui, cx.warnings, cx.draft.now.chosen);
        self.answer(ui.ctx(), cx.draft, choice);
    }

    /// The steps, over the buttons that act on the chosen one.
    fn list(&mut self, ui: &mut Ui, rect: Rect, cx: &mut EditorContext) {
        let (above, foot) = rect.split_top_bottom_at_y(rect.bottom() - BAR_HEIGHT);
        let has_warning = |at| cx.warnings.of_step(at).next().is_some();
        let steps =
            ListedSteps { lecture: &cx.draft.now.lecture, chosen: cx.draft.now.chosen, has_warning: &has_warning };
        let mut part = stage::part(ui, "steps", above.with_min_x(above.left() + 8.0));
        let gesture = self.steps.show(&mut part, &mut self.previews, &steps, above.height());
        self.obey(cx.draft, gesture);
        frame::bar(ui, "step buttons", foot, foot.top() + 0.5, |ui| self.arrange(ui, cx.draft));
    }

    fn arrange(&mut self, ui: &mut Ui, draft: &mut LectureDraft) {
        let (at, count) = (draft.now.chosen, draft.now.lecture.steps.len());
        let share = if zoom::is_narrow(ui.ctx()) { ui.available_width() / 4.0 } else { 0.0 };
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut pressed = |icon, name, word, is_of_use| {
            Button::icon(icon, name).captioned(word).at_least(share).enabled(is_of_use).pressed_with_tip(ui)
        };
        for (icon, name, word, to) in
            [(Icon::Up, "Move earlier", "Earlier", at.wrapping_sub(1)), (Icon::Down, "Move later", "Later", at + 1)]
        {
            if pressed(icon, name, word, to < count) {
                self.note(draft.reorder(at, to));
            }
        }
        if pressed(Icon::Duplicate, "Duplicate", "Duplicate", true) {
            self.note(draft.insert(Lecture::of(vec![draft.now.lecture.steps[at].clone()])));
        }
        if pressed(Icon::Delete, "Remove", "Remove", true) {
            self.note(draft.remove());
        }
    }
}

/// It scrolls if it must. Its contents have just this `rect`, with the scroll bar and any focus ring outside it.
fn column<T>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let margin = Margin { left: 4, right: 12, top: 0, bottom: 0 };
    let area = ScrollArea::vertical().auto_shrink(false);
    let inside = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        contents(ui)
    };
    area.show(&mut stage::part(ui, name, rect + margin), |ui| Frame::NONE.inner_margin(margin).show(ui, inside).inner)
        .inner
}

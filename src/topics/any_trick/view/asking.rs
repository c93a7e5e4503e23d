//! A dialog of the free table, for what takes more than one gesture to say, and those that add words to the text.

use egui::TextEdit;

use super::finding;
use crate::page::prelude::*;
use crate::platform::Jobs;
use crate::topics::any_trick::model::draft::{Move, TrickDraft};
use crate::topics::any_trick::model::hands::Moves;
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::trick::{Trick, writing};

type DialogContents = Box<dyn FnMut(&mut Ui, &mut StepAsking) -> Option<Moves> + Send>;

pub struct StepDialog {
    title: &'static str,
    /// It has the answer's moves, once that has been given.
    contents: DialogContents,
    /// Otherwise the cards stay in view.
    is_over_cards: fn(&Context) -> bool,
    /// What it asks about. If a file or a paste replaces that, it closes.
    draft: Option<TrickDraft>,
    is_fresh: bool,
    refusal: Option<Refusal>,
}

/// What the contents of a dialog are handed.
pub struct StepAsking<'a> {
    pub played: &'a PlayedTrick,
    pub jobs: &'a Jobs,
    is_fresh: &'a mut bool,
}

impl StepAsking<'_> {
    /// The first takes the focus. Returns whether Enter was pressed in it.
    pub fn field(&mut self, ui: &mut Ui, name: &str, typed: &mut String) -> bool {
        widgets::wide_field(ui, name, TextEdit::singleline(typed), self.is_fresh).lost_focus()
            && widgets::take_key(ui, Key::Enter)
    }

    /// For what can also be said by pressing buttons. A phone's keyboard would cover those, so it waits to be asked.
    pub fn spare_field(&mut self, ui: &mut Ui, name: &str, typed: &mut String) -> bool {
        *self.is_fresh &= !zoom::is_narrow(ui.ctx());
        self.field(ui, name, typed)
    }

    /// For a text whose cards may fail to move, which is then for the user to mend.
    pub fn edit(&self, text: &str) -> Moves {
        text.parse::<Trick>().map_err(|fault| Refusal::new(fault.message))?;
        Ok(vec![Move::edit(&self.played.draft.text, text)])
    }
}

impl StepDialog {
    pub fn new(
        title: &'static str,
        contents: impl FnMut(&mut Ui, &mut StepAsking) -> Option<Moves> + Send + 'static,
    ) -> Self {
        Self {
            title,
            contents: Box::new(contents),
            is_over_cards: |_| false,
            draft: None,
            is_fresh: true,
            refusal: None,
        }
    }

    /// For one that is typed in, since a phone's keyboard would cover it under the cards.
    pub fn over_the_cards(self, when: fn(&Context) -> bool) -> Self {
        Self { is_over_cards: when, ..self }
    }

    pub fn title(played: &PlayedTrick) -> Self {
        let mut typed = played.trick.title.clone();
        let dialog = Self::new("Title", move |ui, asking| {
            prose::show(ui, say!(which_title));
            let entered =
                asking.field(ui, "The title", &mut typed) | Button::primary("Add it to the trick").pressed(ui);
            entered.then(|| asking.edit(&writing::with_title(&asking.played.draft.text, typed.trim())))
        });
        dialog.over_the_cards(|_| true)
    }

    pub fn patter(before: Option<usize>) -> Self {
        let words = ["The magician's words", say!(which_patter), "The words"];
        Self::line(words, "say", String::new(), before, writing::with_step, |_, _, _| {})
    }

    pub fn gap(before: Option<usize>) -> Self {
        let words = ["Find steps", say!(which_gap), "The most steps, and which steps"];
        let typed = "up to 6 of cut 1, cut 2, turn 2".to_owned();
        Self::line(words, "find", typed, before, writing::with_step_before_closing_claims, finding::choose_steps)
    }

    /// The line goes `before` another, or else wherever `at_the_end` puts it. The `buttons` help to type it.
    fn line(
        [title, about, name]: [&'static str; 3],
        keyword: &'static str,
        mut typed: String,
        before: Option<usize>,
        at_the_end: fn(&str, &str) -> String,
        buttons: fn(&mut Ui, &Trick, &mut String),
    ) -> Self {
        let dialog = Self::new(title, move |ui, asking| {
            let place = before.map_or(say!(goes_last).to_owned(), |line| say!(goes_before, line));
            prose::show(ui, &format!("{about} {place}"));
            let mut entered = asking.field(ui, name, &mut typed);
            buttons(ui, &asking.played.trick, &mut typed);
            entered |= Button::primary("Add it to the trick").pressed(ui);
            let (text, step) = (&asking.played.draft.text, format!("{keyword} {}", typed.trim()));
            entered.then(|| {
                asking.edit(&match before {
                    Some(line) => writing::with_step_after(text, line - 1, &step),
                    None => at_the_end(text, &step),
                })
            })
        });
        dialog.over_the_cards(|_| true)
    }

    /// Returns the moves, if it has been answered, and whether it stays open.
    pub fn show(&mut self, ctx: &Context, cards: Rect, played: &PlayedTrick, jobs: &Jobs) -> (Option<Vec<Move>>, bool) {
        if *self.draft.get_or_insert_with(|| played.draft.clone()) != played.draft {
            return (None, false);
        }
        let mut moves = None;
        let contents = |ui: &mut Ui| {
            // At the foot of a long list, it would not be seen.
            if let Some(refusal) = &self.refusal {
                ui.push_id("refusal", |ui| prose::plain_note(ui, Tone::Bad, &refusal.to_string()));
            }
            let mut asking = StepAsking { played, jobs, is_fresh: &mut self.is_fresh };
            let top = ui.min_rect();
            match ui
                .scope_builder(egui::UiBuilder::new().scope_id(Id::unique(self.title)), |ui| {
                    (self.contents)(ui, &mut asking)
                })
                .inner
            {
                Some(Ok(made)) => moves = Some(made),
                Some(Err(refusal)) => {
                    (self.refusal, self.is_fresh) = (Some(refusal), true);
                    ui.scroll_to_rect(top, Some(Align::Min));
                }
                None => {}
            }
        };
        let is_open = match (self.is_over_cards)(ctx) {
            false => dialog::beside(ctx, self.title, cards, contents),
            true => dialog::show(ctx, self.title, 520.0, contents),
        };
        let is_open = is_open && moves.is_none();
        (moves, is_open)
    }
}

/// One of some things, under a caption: from a row of buttons, or from a list if there are many.
pub fn choose<T: PartialEq>(
    ui: &mut Ui,
    caption: &str,
    current: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    let options: Vec<(T, String)> = options.into_iter().collect();
    widgets::caption(ui, caption);
    let picked = match options.iter().map(|(_, label)| label.chars().count() + 4).sum::<usize>() {
        0..=72 if options.iter().all(|(_, label)| label.chars().count() < 28) => widgets::choice(ui, current, options),
        _ => widgets::menu(ui, caption, ui.available_width(), current, options),
    };
    if let Some(picked) = picked {
        *current = picked;
    }
}

/// One of some lines of the trick.
pub fn choose_line(ui: &mut Ui, caption: &str, trick: &Trick, line: &mut usize, lines: impl Iterator<Item = usize>) {
    widgets::caption(ui, caption);
    let options = lines.map(|line| (line, format!("Line {line}: {}", trick.line(line))));
    *line = widgets::menu(ui, caption, ui.available_width(), line, options).unwrap_or(*line);
}

/// A number, with buttons for the last few steps that a slider is too coarse for.
pub fn choose_number(ui: &mut Ui, name: &str, number: &mut usize, range: std::ops::RangeInclusive<usize>) {
    let (least, most) = (*range.start(), *range.end().max(range.start()));
    *number = (*number).clamp(least, most);
    widgets::caption(ui, &format!("{name}: {number}"));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = ui.available_width() - 2.0 * (touch::least_side(ui.ctx()) + 6.0);
        *number -= usize::from(Button::new("−").about(name).enabled(*number > least).pressed(ui));
        *number = widgets::slider(ui, name, width, *number, least..=most, &[]).unwrap_or(*number);
        *number += usize::from(Button::new("+").about(name).enabled(*number < most).pressed(ui));
    });
}

/// A button for each. Returns what goes with the one that is pressed.
pub fn offered<'a, T>(ui: &mut Ui, offers: impl IntoIterator<Item = &'a (String, T)>) -> Option<&'a T> {
    let pressed = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        offers.into_iter().filter(|(label, _)| Button::new(label).wide().pressed(ui)).last()
    });
    pressed.inner.map(|(_, it)| it)
}

/// Something that is made afresh only when what it depends on has changed.
pub struct KeptOffers<K, T>(Option<(K, T)>);

impl<K: PartialEq, T> KeptOffers<K, T> {
    pub const NONE: Self = Self(None);

    pub fn of(&mut self, key: K, make: impl FnOnce() -> T) -> &T {
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, make())).1
    }
}

//! Two ways to make a number into a `try`: by pressing it in the text, or in a dialog that the keyboard can use too.

use egui::{Event, Frame};

use crate::page::prelude::*;
use crate::topics::any_trick::model::draft::Move;
use crate::topics::any_trick::model::hands::Moves;
use crate::topics::any_trick::view::asking::StepDialog;
use crate::trick::notation::TextSurvey;
use crate::trick::{WrittenNumber, varied, written_numbers};

fn varying(text: &str, numbers: &[WrittenNumber]) -> Moves {
    let varied = varied(text, numbers).map_err(|fault| Refusal::new(fault.message))?;
    Ok(vec![Move::edit(text, &varied)])
}

/// All that have this value, if there are several.
fn equal_to(value: u16, numbers: &[WrittenNumber]) -> Option<Vec<WrittenNumber>> {
    Some(numbers.iter().filter(|number| number.value == value).cloned().collect())
        .filter(|equal: &Vec<_>| equal.len() > 1)
}

/// Returns the dialog, if it is pressed.
pub fn button(ui: &mut Ui, text: &str) -> Option<StepDialog> {
    Button::new("Try other numbers…").pressed(ui).then(|| dialog(text))
}

fn dialog(text: &str) -> StepDialog {
    let (survey, text) = (TextSurvey::of(text), text.to_owned());
    let numbers = written_numbers(&text, &survey);
    let mut values: Vec<u16> = numbers.iter().map(|number| number.value).collect();
    values.sort_unstable_by(|a, b| b.cmp(a));
    values.dedup();
    let groups: Vec<_> = values.into_iter().filter_map(|value| equal_to(value, &numbers)).collect();
    StepDialog::new("Try other numbers", move |ui, _| {
        prose::show(ui, if numbers.is_empty() { say!(no_numbers) } else { say!(which_number) });
        ui.spacing_mut().item_spacing = vec2(0.0, 4.0);
        let mut pressed = None;
        for in_line in numbers.chunk_by(|a, b| a.line == b.line) {
            let mut rest = survey.line(in_line[0].line)?.place.clone();
            ui.horizontal_wrapped(|ui| {
                for number in in_line {
                    widgets::inline(ui, &text[rest.start..number.place.start]);
                    if Button::new(&number.value.to_string()).about(&format!("line {}", number.line)).pressed(ui) {
                        pressed = Some(std::slice::from_ref(number));
                    }
                    rest.start = number.place.end;
                }
                if !rest.is_empty() {
                    widgets::inline(ui, &text[rest]);
                }
            });
        }
        if !groups.is_empty() {
            widgets::caption(ui, say!(equal_numbers));
        }
        for group in &groups {
            let lines: Vec<usize> = group.chunk_by(|a, b| a.line == b.line).map(|part| part[0].line).collect();
            let lines = format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, listed(&lines));
            if Button::new(&say!(every, value = group[0].value, lines)).wide().pressed(ui) {
                pressed = Some(group);
            }
        }
        pressed.map(|numbers| varying(&text, numbers))
    })
}

/// The buttons under a number that has been pressed. A press in the text must still place the cursor, so they only wait
/// there until the next key or press.
pub struct NumberOffer {
    text: String,
    number: WrittenNumber,
    equal: Option<Vec<WrittenNumber>>,
    under: Pos2,
}

impl NumberOffer {
    /// If that byte touches a number.
    pub fn at(text: &str, byte: usize, under: Pos2) -> Option<Self> {
        let numbers = written_numbers(text, &TextSurvey::of(text));
        let number = numbers.iter().find(|number| (number.place.start..=number.place.end).contains(&byte))?.clone();
        Some(Self { text: text.to_owned(), equal: equal_to(number.value, &numbers), number, under })
    }

    /// Returns the moves, if a button has been pressed, and whether it stays open.
    pub fn show(&self, ctx: &Context, text: &str) -> (Option<Moves>, bool) {
        if self.text != text {
            return (None, false);
        }
        let (value, mut pressed) = (self.number.value, None);
        let area = egui::Area::new(Id::unique("a pressed number")).order(egui::Order::Foreground).fixed_pos(self.under);
        let shown = area.show(ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                if Button::new(&say!(try_this, value)).pressed(ui) {
                    pressed = Some(std::slice::from_ref(&self.number));
                }
                if self.equal.is_some() && Button::new(&say!(try_every, value)).pressed(ui) {
                    pressed = self.equal.as_deref();
                }
            })
        });
        let closes = |event: &Event| match event {
            Event::PointerButton { pos, pressed: true, .. } => !shown.response.rect.contains(*pos),
            other => matches!(other, Event::Key { pressed: true, .. } | Event::MouseWheel { .. }),
        };
        let stays = pressed.is_none() && !ctx.input(|input| input.events.iter().any(closes));
        (pressed.map(|numbers| varying(text, numbers)), stays)
    }
}

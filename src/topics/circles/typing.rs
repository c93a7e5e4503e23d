//! The dialog for typing or pasting a circle, with the rule that it is to be read by.

use egui::{Context, Ui};

use super::Design;
use crate::cards::table::Face;
use crate::math::circle::{self, Reading, Rule, Window};
use crate::ui::card_field::{self, Field};
use crate::ui::theme::Tone;
use crate::ui::widgets;
use crate::ui::{dialog, prose};

/// It keeps its text when closed, so that a slip of the mouse loses no typing.
#[derive(Default)]
pub struct CircleDialog {
    field: Field,
    /// Set while the dialog is open.
    rule: Option<Rule>,
}

impl CircleDialog {
    pub fn open_with(&mut self, text: String, rule: Rule) {
        (self.field, self.rule) = (Field::new(text), Some(rule));
    }

    /// Starts from this design, unless there is unfinished typing.
    pub fn open_at(&mut self, design: &Design) {
        self.field.reopen(design.circle().to_string());
        self.rule = Some(design.rule());
    }

    /// Returns the design, once it is accepted.
    pub fn show(&mut self, ctx: &Context) -> Option<Design> {
        let (mut rule, mut accepted) = (self.rule?, None);
        let open = dialog::show(ctx, "Type or paste a circle", 640.0, |ui| {
            let text = self.field.show(
                ui,
                "Values, colours or cards, in order round the circle",
                "146253, or 1, 4, 6, 2, 5, 3, or AC 4D 6H, or RRBRB",
            );
            rule = Self::rule_choices(ui, rule).unwrap_or(rule);
            let design = circle::read(text).and_then(|(circle, notes)| {
                let faces: Vec<Face> = circle.values().iter().map(|value| value.face()).collect();
                card_field::echo(ui, &faces, &format!("{circle:#}"), &notes);
                Design::new(circle, rule)
            });
            design.iter().for_each(|design| prose::plain_note(ui, Tone::Quiet, &design.survey().findings()[0]));
            accepted = self.field.conclude(ui, "Use this circle", design);
        });
        self.rule = open.then_some(rule);
        if accepted.is_some() {
            *self = Self::default();
        }
        accepted
    }

    /// Returns the rule picked, if it is another.
    pub fn rule_choices(ui: &mut Ui, rule: Rule) -> Option<Rule> {
        widgets::caption(ui, "Cards in a window");
        let window = widgets::choice(ui, &rule.window, Window::all().map(|window| (window, window.to_string())));
        widgets::caption(ui, "What the spectators tell");
        let readings =
            [(Reading::Order, "Full order"), (Reading::Extremes, "High and low"), (Reading::Colours, "Colours")];
        let reading = widgets::choice(ui, &rule.reading, readings);
        window.map(|window| Rule { window, ..rule }).or(reading.map(|reading| Rule { reading, ..rule }))
    }
}

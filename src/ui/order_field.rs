//! The dialog for typing an order of numbered cards.

use egui::Context;

use super::card_field::{self, Field};
use super::dialog;
use crate::cards::table::Face;
use crate::math::order::{self, Order};

/// It keeps its text when closed, so that a slip of the mouse loses no typing.
#[derive(Default)]
pub struct OrderDialog {
    field: Field,
    open: bool,
}

impl OrderDialog {
    pub fn open_with(&mut self, text: String) {
        (self.field, self.open) = (Field::new(text), true);
    }

    /// Starts from this order, unless there is unfinished typing.
    pub fn open_at(&mut self, order: Option<&Order>) {
        self.field.reopen(order.map_or_else(String::new, Order::to_string));
        self.open = true;
    }

    /// Returns the order, once it is accepted.
    pub fn show(&mut self, ctx: &Context) -> Option<Order> {
        let mut accepted = None;
        self.open = self.open
            && dialog::show(ctx, "Type or paste an order", 640.0, |ui| {
                let text = self.field.show(ui, "The cards 1 to N, from the top", "3 4 2 1, or 3421");
                let order = order::read(text).map(|(order, notes)| {
                    let faces: Vec<Face> = order.values().map(|value| Face::Number(value as u16)).collect();
                    card_field::echo(ui, &faces, &order.to_string(), &notes);
                    order
                });
                accepted = self.field.conclude(ui, "Use this order", order);
            });
        if accepted.is_some() {
            *self = Self::default();
        }
        accepted
    }
}

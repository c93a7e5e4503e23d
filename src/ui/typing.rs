//! A dialog round one field of typed cards or numbers.

use egui::{Context, Ui};

use super::card_field::Field;
use super::dialog;
use crate::Refusal;

/// It keeps its text when closed, so that a slip of the mouse loses no typing.
#[derive(Default)]
pub struct Typing {
    field: Field,
    open: bool,
}

impl Typing {
    pub fn open_with(&mut self, text: String) {
        (self.field, self.open) = (Field::new(text), true);
    }

    /// Starts from this text, unless there is unfinished typing.
    pub fn open_at(&mut self, text: String) {
        self.field.reopen(text);
        self.open = true;
    }

    pub fn close(&mut self) {
        self.open = false;
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    /// `read` shows the field, and makes what it can of the text. Returns that, once it is accepted.
    pub fn show<T>(
        &mut self,
        ctx: &Context,
        title: &str,
        accept: &str,
        read: impl FnOnce(&mut Ui, &mut Field) -> Result<T, Refusal>,
    ) -> Option<T> {
        let mut accepted = None;
        self.open = self.open
            && dialog::show(ctx, title, 640.0, |ui| {
                let made = read(ui, &mut self.field);
                accepted = self.field.conclude(ui, accept, made);
            });
        if accepted.is_some() {
            *self = Self::default();
        }
        accepted
    }
}

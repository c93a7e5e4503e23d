//! The last section of a topic: questions on new cases. Passing it is what makes the topic done.

use crate::course::Unit;
use crate::page::{Page, PageContext};
use crate::ui::prelude::*;

pub struct FinalCheck {
    unit: &'static Unit,
}

impl FinalCheck {
    pub fn of(unit: &'static Unit) -> Self {
        Self { unit }
    }
}

impl Page for FinalCheck {
    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        cx.prompt(ui, &counted(self.unit.check.len(), "question"), Tone::Plain);
    }
}

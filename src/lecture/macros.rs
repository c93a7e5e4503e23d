//! A macro lasts from the step that defines it to the end of the lecture.

use super::markup::Lifted;
use super::script::Lecture;
use crate::lesson::Macros;

impl Lecture {
    /// Gives each step the definitions that it uses. It keeps one whose own step has gone, so no formula breaks.
    pub(super) fn carry_macros(&mut self, mut known: Macros) {
        for step in self.steps.iter_mut().filter(|step| step.slide.contains('\\') || !step.macros.is_empty()) {
            let mut own = Macros::default();
            own.learn(&step.macros);
            // Outside a formula, a per cent sign begins no comment.
            let slide = step.slide.replace('%', "");
            own.learn(&known.needed_by(&[&*slide, &step.macros].concat()));
            step.macros = own.needed_by(&slide);
            if !Macros::rules_in(&slide).is_empty() {
                let islands = Lifted::of(&step.slide).islands;
                islands.iter().filter(|island| island.is_formula()).for_each(|formula| known.learn(&formula.words));
            }
        }
    }
}

//! The bottom bar of each section.

use super::{Explorer, Selection, cards_and_map, lesson};
use crate::figures::riffling;
use crate::page::prelude::*;
use crate::topics::quadratic_map::Section;
use crate::topics::quadratic_map::model::Move;

/// Returns whether to go on to the next section.
pub fn show(explorer: &mut Explorer, ui: &mut Ui, cx: &mut PageContext, selection: &Selection) -> bool {
    match explorer.section {
        _ if explorer.set.is_flying() && explorer.section != Section::AllCentres => {
            if Button::primary("Skip the zoom").pressed(ui) {
                explorer.set.land();
            }
        }
        Section::Lesson => return lesson::buttons(explorer, ui, cx, selection),
        _ if let Some(shuffle) = explorer.desk.state().shuffle.clone() => {
            riffling::buttons(ui, &mut explorer.desk, &shuffle, Move::Do, true)
        }
        Section::CardsAndMap => cards_and_map::buttons(explorer, ui, selection),
        _ => {
            if cards_and_map::fly(explorer, ui, selection) {
                explorer.goes_to = Some(Section::CardsAndMap);
            }
        }
    }
    false
}

//! Collection: the circles that come with Baize, and the ones that the user has named.

use egui::Ui;

use super::bench;
use crate::timeline::{Reel, Track};
use crate::topics::Page;
use crate::topics::circle_designer::library;
use crate::topics::circle_designer::model::Draft;
use crate::topics::circles::slide::Slide;
use crate::topics::library::Library;
use crate::ui::card_table::CardTable;
use crate::ui::widgets::Button;

pub struct Collection {
    /// The topic takes this to the designer's table.
    pub opened: Option<Draft>,
    pub library: Library<Draft>,
    table: CardTable<usize>,
    /// Browsing has no history.
    reel: Reel<()>,
}

impl Default for Collection {
    fn default() -> Self {
        Self { opened: None, library: library(), table: CardTable::default(), reel: Reel::new(()) }
    }
}

impl Page for Collection {
    fn track(&mut self) -> &mut Track {
        self.reel.track_mut()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        bench::verdicts(ui, &self.library.chosen(ui).1.design);
        self.library.show(ui, "Your circles");
    }

    fn stage(&mut self, ui: &mut Ui) {
        let (name, Draft { design, .. }) = self.library.chosen(ui);
        let caption = format!("{}: {} places, read in {}.", crate::text::quote(&name), design.count(), design.rule());
        Slide::of(design, caption).show(ui, &mut self.table);
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        let (_, draft) = self.library.chosen(ui);
        if Button::primary("Try the trick").enabled(draft.design.survey().is_distinct()).pressed(ui) {
            bench::perform(ui.ctx(), &draft.design);
        }
        if Button::new("Copy").pressed(ui) {
            bench::copy(ui.ctx(), &draft.design);
        }
        if Button::new("Open in the designer").pressed(ui) {
            self.opened = Some(draft);
        }
        false
    }
}

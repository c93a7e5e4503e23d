//! Collection: the circles that come with Baize, and the ones that the user has named.

use egui::Ui;

use super::bench;
use crate::timeline::{Reel, Rules, Track};
use crate::topics::Page;
use crate::topics::circle_designer::model::Draft;
use crate::topics::circle_designer::{ENTRY, saved_draft};
use crate::topics::circles::BuiltIn;
use crate::topics::circles::slide::Slide;
use crate::topics::errand::Shelf;
use crate::ui::card_table::CardTable;
use crate::ui::prose;
use crate::ui::widgets::{self, Button};

pub struct Collection {
    /// The topic takes this to the designer's table.
    pub opened: Option<Draft>,
    /// The built-in ones and then the user's, with the shelf that they were read from.
    listed: Option<(Shelf, Vec<(String, Draft)>)>,
    chosen: usize,
    table: CardTable<usize>,
    /// Browsing has no history.
    reel: Reel<()>,
}

impl Default for Collection {
    fn default() -> Self {
        Self { opened: None, listed: None, chosen: 0, table: CardTable::default(), reel: Reel::new(()) }
    }
}

impl Collection {
    /// Files may have come or gone.
    pub fn look_again(&mut self) {
        self.listed = None;
    }

    fn list(&mut self, ui: &Ui) -> &[(String, Draft)] {
        let shelf = Shelf::of(ui.ctx());
        self.listed.take_if(|(read_from, _)| *read_from != shelf);
        let read = || {
            let built_in = BuiltIn::ALL.map(|it| (it.name().to_owned(), Draft::start(&it.design())));
            let own =
                shelf.saves(ENTRY.id).into_iter().filter_map(|(name, text)| Some((name, saved_draft(&text).ok()?)));
            (shelf.clone(), built_in.into_iter().chain(own).collect())
        };
        &self.listed.get_or_insert_with(read).1
    }

    fn chosen(&mut self, ui: &Ui) -> (String, Draft) {
        let chosen = self.chosen;
        let list = self.list(ui);
        list.get(chosen).unwrap_or(&list[0]).clone()
    }
}

impl Page for Collection {
    fn track(&mut self) -> &mut Track {
        self.reel.track_mut()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let (mut chosen, design) = (self.chosen, self.chosen(ui).1.design);
        bench::verdicts(ui, &design);
        ui.spacing_mut().item_spacing.y = 4.0;
        let (built_in, own) = self.list(ui).split_at(BuiltIn::ALL.len());
        for (caption, first, circles) in [("Your circles", built_in.len(), own), ("Built in", 0, built_in)] {
            ui.add_space(8.0);
            widgets::caption(ui, caption);
            if circles.is_empty() {
                prose::show(ui, "None yet. In Design, press **Name and save**.");
            }
            for (index, (name, _)) in (first..).zip(circles) {
                chosen = if Button::new(name).wide().selected(index == chosen).pressed(ui) { index } else { chosen };
            }
        }
        self.chosen = chosen;
    }

    fn stage(&mut self, ui: &mut Ui) {
        let (name, Draft { design, .. }) = self.chosen(ui);
        let caption = format!("{}: {} places, read in {}.", crate::text::quote(&name), design.count(), design.rule());
        Slide::of(design, caption).show(ui, &mut self.table);
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        let (_, draft) = self.chosen(ui);
        if Button::primary("Perform it").enabled(draft.design.survey().is_distinct()).pressed(ui) {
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

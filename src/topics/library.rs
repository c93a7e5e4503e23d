//! The designs of one kind that come with Baize, and the ones that the user has named.

use egui::Ui;

use super::errand::Shelf;
use crate::Refusal;
use crate::ui::prose;
use crate::ui::widgets::{self, Button};

pub type Named<T> = (String, T);

pub struct Library<T> {
    /// The id of the topic whose saves hold them.
    topic: &'static str,
    built_in: fn() -> Vec<Named<T>>,
    load: fn(&str) -> Result<T, Refusal>,
    /// The shelf that they were read from, how many are built in, and then all of them.
    listed: Option<(Shelf, usize, Vec<Named<T>>)>,
    chosen: usize,
}

fn saved<T>(shelf: &Shelf, topic: &str, load: fn(&str) -> Result<T, Refusal>) -> impl Iterator<Item = Named<T>> {
    shelf.saves(topic).into_iter().filter_map(move |(name, text)| Some((name, load(&text).ok()?)))
}

impl<T: Clone> Library<T> {
    pub fn new(topic: &'static str, built_in: fn() -> Vec<Named<T>>, load: fn(&str) -> Result<T, Refusal>) -> Self {
        Self { topic, built_in, load, listed: None, chosen: 0 }
    }

    /// Files may have come or gone.
    pub fn look_again(&mut self) {
        self.listed = None;
    }

    /// The built-in ones, and the user's.
    pub fn list(&mut self, ui: &Ui) -> (&[Named<T>], &[Named<T>]) {
        let shelf = Shelf::of(ui.ctx());
        self.listed.take_if(|(read_from, ..)| *read_from != shelf);
        let (_, built_in, all) = self.listed.get_or_insert_with(|| {
            let built_in = (self.built_in)();
            (shelf.clone(), built_in.len(), built_in.into_iter().chain(saved(&shelf, self.topic, self.load)).collect())
        });
        all.split_at(*built_in)
    }

    /// The name of the first of the user's that passes the test.
    pub fn name_of(&self, shelf: &Shelf, is_it: impl Fn(&T) -> bool) -> Option<String> {
        saved(shelf, self.topic, self.load).find(|(_, design)| is_it(design)).map(|(name, _)| name)
    }

    pub fn chosen(&mut self, ui: &Ui) -> Named<T> {
        let (chosen, (built_in, own)) = (self.chosen, self.list(ui));
        built_in.iter().chain(own).nth(chosen).unwrap_or(&built_in[0]).clone()
    }

    /// By its place among the built-in ones.
    pub fn choose(&mut self, position: usize) {
        self.chosen = position;
    }

    /// The one chosen, if the list has been shown.
    pub fn last_chosen(&self) -> Option<&Named<T>> {
        self.listed.as_ref()?.2.get(self.chosen)
    }

    /// A button for each. `own` heads the user's.
    pub fn show(&mut self, ui: &mut Ui, own: &str) {
        let (mut chosen, (built_in, users)) = (self.chosen, self.list(ui));
        ui.spacing_mut().item_spacing.y = 4.0;
        for (caption, first, designs) in [(own, built_in.len(), users), ("Built in", 0, built_in)] {
            ui.add_space(8.0);
            widgets::caption(ui, caption);
            if designs.is_empty() {
                prose::show(ui, "None yet. In Design, press **Name and save**.");
            }
            for (index, (name, _)) in (first..).zip(designs) {
                chosen = if Button::new(name).wide().selected(index == chosen).pressed(ui) { index } else { chosen };
            }
        }
        self.chosen = chosen;
    }
}

//! The design that some work is about, and its name.

use super::{Snapshot, Work};
use crate::math::AnyDesign;
use crate::page::{History, NamedDesign, Part, Shown};
use crate::trick::notation::title_of;

impl Work {
    pub fn design_on_screen(&self) -> Option<NamedDesign> {
        match self.shown() {
            Shown::Own => self.design_to_print(),
            Shown::Other(design) => Some(design),
            Shown::Nothing => None,
        }
    }

    /// The design that a designer is showing in its draft's stead.
    fn stand_in(&mut self) -> Option<NamedDesign> {
        self.follow();
        match self.shown() {
            Shown::Other(design) if self.entry.collection.is_some() => Some(design),
            _ => None,
        }
    }

    /// What a save of this name is to hold. That is all of the work, unless a designer is showing some other design
    /// than its draft: then it is what is on screen, with that design. The work itself stays as it is.
    pub fn for_save(&mut self, name: &str, history: History) -> Snapshot {
        if self.stand_in().is_some() {
            let mut excerpt = self.excerpt(history);
            for (_, part) in &mut excerpt.0 {
                part.set_name(name);
            }
            return self.section_with(excerpt, history);
        }
        let was = self.name();
        self.set_name(name);
        let snapshot = self.snapshot(history);
        self.set_name(&was);
        snapshot
    }

    /// The save that [`Self::for_save`] gave has been written. If it was of the draft, that takes its name.
    pub fn saved_as(&mut self, name: &str) {
        if self.stand_in().is_none() {
            self.set_name(name);
        }
    }

    /// The name for a save to suggest. Another design's is not offered, since its own save would be written over.
    pub fn name_to_save(&mut self) -> String {
        if self.stand_in().is_some() { String::new() } else { self.name() }
    }

    /// The title of a written trick, if a save should suggest that in place of its name. It keeps its name for as long
    /// as it has the same title as the `known` design of that name.
    pub fn new_title<'a>(&mut self, known: impl Iterator<Item = &'a NamedDesign>) -> Option<String> {
        if self.entry.collection.is_none() || self.stand_in().is_some() {
            return None;
        }
        let title_in = |named: &NamedDesign| match &named.design {
            AnyDesign::Trick(text) => Some(title_of(text)),
            _ => None,
        };
        let (name, title) = (self.name(), title_in(&self.design()?)?);
        let titles: Vec<String> = known.filter(|other| other.name == name).filter_map(title_in).collect();
        let is_new = if titles.is_empty() { !title.is_empty() } else { !titles.contains(&title) };
        (is_new && title != name).then_some(title)
    }

    /// A designer's design has the name of its save. Other work has no name of its own.
    pub fn name(&mut self) -> String {
        let mut name = String::new();
        self.with_design(|part| name = part.name().to_owned());
        name
    }

    /// A designer's design is its first run. It may have others, to try things out on.
    fn with_design(&mut self, act: impl FnOnce(&mut dyn Part)) {
        let mut act = self.entry.collection.map(|_| act);
        self.visit(&mut |_, part| {
            if let Some(act) = act.take_if(|_| part.track().is_some()) {
                act(part);
            }
        });
    }

    /// The name of the design that the present section is about, if it has one.
    pub fn name_in_play(&mut self) -> String {
        match self.entry.collection {
            Some(_) => self.run().map(|run| run.name().to_owned()).unwrap_or_default(),
            None => self.design().map(|design| design.name).unwrap_or_default(),
        }
    }

    pub fn set_name(&mut self, name: &str) {
        self.with_design(|part| part.set_name(name));
    }
}

//! The course, and how far this user has come in it.

use super::Entry;
use crate::exercise::{Day, Kind, Origin, Record, Showing, Standing, Unit};
use crate::lesson::Step;
use crate::ui::glossary::{self, Terms};

pub struct Learner {
    pub record: Record,
    pub today: Day,
    /// Lessons stop at their questions. In a lecture they never do.
    pub is_asked: bool,
    pub catalogue: &'static [Entry],
    /// Those that were last wanted, since a page wants them in every frame.
    terms: Option<(&'static Unit, Terms)>,
}

impl Learner {
    pub fn new(catalogue: &'static [Entry]) -> Self {
        Self { record: Record::default(), today: 0, is_asked: false, catalogue, terms: None }
    }

    /// The topics that teach, in order.
    pub fn course(&self) -> impl Iterator<Item = (&'static Entry, &'static Unit)> + Clone + use<> {
        self.catalogue.iter().filter_map(|entry| Some((entry, entry.unit?)))
    }

    pub fn assumed(&self, unit: &'static Unit) -> impl Iterator<Item = (&'static Entry, &'static Unit)> + use<> {
        self.course().filter(|(entry, _)| unit.assumes.contains(&entry.id))
    }

    /// The topic that was last studied, or if that is done, the next that is not.
    pub fn next_topic(&self) -> Option<&'static Entry> {
        let passed = self.course().position(|it| Some(it.0.id) == self.record.studying.as_deref()).unwrap_or(0);
        self.course().skip(passed).chain(self.course()).find(|it| it.1.next_task(&self.record).is_some()).map(|it| it.0)
    }

    /// The name of the button that leads to the next topic.
    pub fn way_on(&self, next: &Entry) -> String {
        if self.record.studying.is_none() { "Start the course".to_owned() } else { format!("Continue: {}", next.title) }
    }

    /// Its own, and then those of all that it builds on.
    pub fn terms(&mut self, unit: &'static Unit) -> Terms {
        let known = self.terms.take().filter(|it| std::ptr::eq(it.0, unit));
        let terms = known.map_or_else(|| glossary::terms(self.entries(unit)), |it| it.1);
        self.terms.insert((unit, terms)).1.clone()
    }

    fn entries(&self, unit: &'static Unit) -> Vec<&'static Step> {
        unit.glossary.steps().iter().chain(self.assumed(unit).flat_map(|it| self.entries(it.1))).collect()
    }

    /// Whether the topic that asks this question is also where this kind is taught, or comes after that.
    pub fn is_taught_by(&self, question: &str, kind: &str) -> bool {
        let teaches = self.course().position(|it| it.1.kinds.iter().any(|it| it.id == kind));
        teaches <= self.course().position(|it| it.1.exercise(question).is_some())
    }

    /// Whether a kind is known only from a missed question in an earlier topic. Review asks that question alone.
    pub fn is_borrowed(&self, kind: &str) -> bool {
        self.record.standing(kind).is_some_and(|standing| {
            standing.right == 0
                && matches!(&standing.owed, Some(Origin::Question(name)) if !self.is_taught_by(name, kind))
        })
    }

    /// In the order that they are due. Of those due today, what was missed comes first.
    pub fn met(&self) -> Vec<(&'static Entry, &'static Kind, &Standing)> {
        let kinds = super::assignment::kinds(self.catalogue);
        let met = kinds.filter_map(|(entry, kind)| Some((entry, kind, self.record.standing(kind.id)?)));
        let mut met: Vec<_> = met.collect();
        met.sort_by_key(|it| (it.2.due.max(self.today), it.2.days > 0, it.2.due));
        met
    }

    pub fn due(&self) -> Vec<(&'static Entry, &'static Kind, &Standing)> {
        self.met().into_iter().take_while(|it| it.2.due <= self.today).collect()
    }

    pub fn note(&mut self, kind: &str, made_from: Option<Origin>, showing: Showing) {
        let is_repaid = showing != Showing::Missed && matches!(made_from, Some(Origin::Question(_)));
        match is_repaid && self.is_borrowed(kind) {
            true => self.record.forget(kind),
            false => self.record.note(kind, made_from, showing, self.today),
        }
    }
}

//! Which topic and which section are on screen.

use super::App;
use crate::course::StudyTask;
use crate::page::TopicEntry;
use crate::topics::{self, CATALOGUE};
use crate::work::Work;

impl App {
    pub(super) fn position_of(&self, entry: &TopicEntry) -> usize {
        CATALOGUE.iter().take_while(|other| other.id != entry.id).count()
    }

    /// The position in the catalogue of the topic on screen. With none, the gallery is.
    pub(super) fn current(&self) -> Option<usize> {
        topics::find(self.settings.topic.as_deref()?).ok().map(|entry| self.position_of(entry))
    }

    pub(super) fn work(&mut self) -> Option<&mut Work> {
        self.current().map(|at| &mut self.topics[at].work)
    }

    pub(super) fn show_topic(&mut self, entry: Option<&TopicEntry>) {
        if let Some(at) = self.current() {
            self.put_away(at);
        }
        self.settings.topic = entry.map(|entry| entry.id.to_owned());
        self.editor = None;
        self.cx.sender = None;
        self.keeper.is_touched = true;
        self.list_tables();
    }

    pub(super) fn show_section(&mut self, entry: &TopicEntry, id: &str) {
        self.show_topic(Some(entry));
        let at = self.position_of(entry);
        self.topics[at].work.go_to_section(id);
    }

    /// Opens the topic of the course that has this id, at one of its tasks.
    pub(super) fn study(&mut self, id: &str, task: StudyTask) {
        let entry = topics::find(id).expect("the course is made from the catalogue");
        let at = self.position_of(entry);
        self.topics[at].work.study(task, &self.cx.learner);
        self.cx.learner.record.studying = Some(id.to_owned());
        self.show_topic(Some(entry));
    }

    pub(super) fn list_tables(&mut self) {
        let on_tables = self.topics.iter().filter_map(|it| Some((it.work.entry.title, it.work.design()?))).collect();
        self.cx.change_designs(|designs| designs.on_tables = on_tables);
    }
}

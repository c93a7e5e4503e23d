//! The user's own lecture, with one history for its steps and its words.

use super::script::Lecture;
use crate::Refusal;

const MOST_UNDOS: usize = 500;

#[derive(Clone, Default)]
pub struct DraftState {
    pub lecture: Lecture,
    /// The step that is being worked on.
    pub chosen: usize,
}

#[derive(Default)]
pub struct LectureDraft {
    pub now: DraftState,
    undos: Vec<DraftState>,
    redos: Vec<DraftState>,
    /// The field in which a word is being typed. Undo takes back a word at a time.
    typing: Option<egui::Id>,
}

impl LectureDraft {
    pub fn new(lecture: Lecture) -> Self {
        Self { now: DraftState { lecture, chosen: 0 }, ..Self::default() }
    }

    /// A change that would make a lecture too large to open again is refused.
    pub fn change(&mut self, typing: Option<egui::Id>, change: impl FnOnce(&mut DraftState)) -> Result<(), Refusal> {
        let mut next = self.now.clone();
        change(&mut next);
        next.lecture
            .check_size()
            .map_err(|why| Refusal::new(format!("That would make the lecture too large. {why}")))?;
        next.chosen = next.chosen.min(next.lecture.steps.len().saturating_sub(1));
        let before = std::mem::replace(&mut self.now, next);
        if std::mem::replace(&mut self.typing, typing).is_none_or(|field| Some(field) != typing) {
            self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
            self.undos.push(before);
        }
        self.redos.clear();
        Ok(())
    }

    pub fn end_word(&mut self) {
        self.typing = None;
    }

    /// After the chosen step.
    pub fn insert(&mut self, new: Lecture) -> Result<(), Refusal> {
        let Some(last) = new.steps.len().checked_sub(1) else { return Ok(()) };
        self.change(None, |DraftState { lecture, chosen }| {
            let at = (*chosen + 1).min(lecture.steps.len());
            lecture.splice(at, new);
            *chosen = at + last;
        })
    }

    /// Puts a step at another position, and chooses it.
    pub fn reorder(&mut self, from: usize, to: usize) -> Result<(), Refusal> {
        self.change(None, |DraftState { lecture, chosen }| {
            let step = lecture.steps.remove(from);
            lecture.steps.insert(to, step);
            *chosen = to;
        })
    }

    /// With any picture that only it showed.
    pub fn remove(&mut self) -> Result<(), Refusal> {
        self.change(None, |DraftState { lecture, chosen }| {
            lecture.steps.remove(*chosen);
            *lecture = lecture.part(&lecture.steps);
        })
    }

    pub fn can_go(&self, back: bool) -> bool {
        !(if back { &self.undos } else { &self.redos }).is_empty()
    }

    /// Undoes or redoes. Either way the step that changes is the one chosen.
    pub fn go(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.undos, &mut self.redos) } else { (&mut self.redos, &mut self.undos) };
        let Some(mut version) = from.pop() else { return };
        let (old, new) = (&self.now.lecture.steps, &version.lecture.steps);
        if old != new {
            version.chosen = old.iter().zip(new).take_while(|(a, b)| a == b).count().min(new.len().saturating_sub(1));
        }
        to.push(std::mem::replace(&mut self.now, version));
        self.typing = None;
    }
}

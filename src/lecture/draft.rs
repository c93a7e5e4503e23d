//! The user's own lecture, with one history for its steps and its words.

use std::collections::HashMap;
use std::sync::Arc;

use super::script::Lecture;
use super::step::LectureStep;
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
    undos: Vec<DraftVersion>,
    redos: Vec<DraftVersion>,
    /// The field in which a word is being typed. Undo takes back a word at a time.
    typing: Option<egui::Id>,
    revision: u64,
}

/// The lecture on the far side of one change. It shares with its neighbours in the history all that is the same.
struct DraftVersion {
    steps: Vec<Arc<LectureStep>>,
    /// All but its steps.
    rest: Arc<Lecture>,
    /// The step that was chosen on this side of the change, and the one on the other side.
    chosen: (usize, usize),
}

impl DraftVersion {
    fn of(mut lecture: Lecture, chosen: (usize, usize), neighbours: &[&Self]) -> Self {
        let mut known = HashMap::<u64, Vec<&Arc<LectureStep>>>::new();
        for step in neighbours.iter().flat_map(|neighbour| &neighbour.steps) {
            known.entry(step.hashed()).or_default().push(step);
        }
        let share = |step: LectureStep| {
            let same = known.get(&step.hashed()).and_then(|alike| alike.iter().find(|other| ****other == step));
            same.map_or_else(|| Arc::new(step), |&same| same.clone())
        };
        let steps = std::mem::take(&mut lecture.steps).into_iter().map(share).collect();
        let rest = neighbours.iter().map(|neighbour| neighbour.rest.clone()).find(|rest| **rest == lecture);
        Self { steps, rest: rest.unwrap_or_else(|| Arc::new(lecture)), chosen }
    }

    fn state(&self) -> DraftState {
        let steps = self.steps.iter().map(|step| LectureStep::clone(step)).collect();
        DraftState { lecture: Lecture { steps, ..Lecture::clone(&self.rest) }, chosen: self.chosen.0 }
    }
}

impl LectureDraft {
    pub fn new(lecture: Lecture) -> Self {
        Self { now: DraftState { lecture, chosen: 0 }, revision: rand::random(), ..Self::default() }
    }

    /// While this stays the same, so does the lecture. No other draft has the same.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The step with this position, or else the last.
    pub fn choose(&mut self, position: usize) {
        self.now.chosen = position.min(self.now.lecture.steps.len().saturating_sub(1));
    }

    /// A change that would make a lecture too large to open again is refused.
    pub fn change(&mut self, typing: Option<egui::Id>, change: impl FnOnce(&mut DraftState)) -> Result<(), Refusal> {
        let mut next = self.now.clone();
        change(&mut next);
        if next.lecture == self.now.lecture {
            self.choose(next.chosen);
            return Ok(());
        }
        next.lecture.carry_macros(Default::default());
        next.lecture
            .check_size()
            .map_err(|why| Refusal::new(format!("That would make the lecture too large. {why}")))?;
        let before = std::mem::replace(&mut self.now, next);
        self.choose(self.now.chosen);
        if std::mem::replace(&mut self.typing, typing).is_none_or(|field| Some(field) != typing) {
            let neighbours = Vec::from_iter(self.undos.last());
            let version = DraftVersion::of(before.lecture, (before.chosen, self.now.chosen), &neighbours);
            self.undos.push(version);
            self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
        }
        self.redos.clear();
        self.revision = rand::random();
        Ok(())
    }

    pub fn end_word(&mut self) {
        self.typing = None;
    }

    /// After the chosen step. A picture that a slide misses goes there instead.
    pub fn insert(&mut self, new: Lecture) -> Result<(), Refusal> {
        if let Some((url, picture)) = self.now.lecture.missed_picture(&new, self.now.chosen) {
            return self.change(None, |now| _ = now.lecture.files.insert(url, picture));
        }
        let Some(last) = new.steps.len().checked_sub(1) else { return Ok(()) };
        self.change(None, |DraftState { lecture, chosen }| {
            let at = (*chosen + 1).min(lecture.steps.len());
            lecture.splice(at, new);
            *chosen = at + last;
        })
    }

    /// Puts a step at another position, and chooses it.
    pub fn reorder(&mut self, from: usize, to: usize) -> Result<(), Refusal> {
        self.choose(from);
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

    /// Takes a sentence about what was left out off every step that has it. With none given, it takes them all.
    pub fn dismiss(&mut self, sentence: Option<&str>) -> Result<(), Refusal> {
        self.change(None, |now| {
            for step in &mut now.lecture.steps {
                step.left_out.retain(|own| sentence.is_some_and(|sentence| own != sentence));
            }
        })
    }

    pub fn can_go(&self, back: bool) -> bool {
        !(if back { &self.undos } else { &self.redos }).is_empty()
    }

    /// Undoes or redoes. Either way the step that changes is the one chosen.
    pub fn go(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.undos, &mut self.redos) } else { (&mut self.redos, &mut self.undos) };
        let Some(version) = from.pop() else { return };
        let (there, here) = version.chosen;
        let left = std::mem::replace(&mut self.now, version.state());
        let neighbours = Vec::from_iter(to.last().into_iter().chain([&version]));
        let left = DraftVersion::of(left.lecture, (here, there), &neighbours);
        to.push(left);
        self.typing = None;
        self.revision = rand::random();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn numbered(count: usize) -> LectureDraft {
        LectureDraft::new(Lecture::of((0..count).map(|number| LectureStep::of_slide(number.to_string())).collect()))
    }

    #[test]
    fn a_picture_that_a_slide_misses_goes_to_that_slide() {
        let slides = ["![](a/my%20plot.svg)", "![](b/my%20plot.svg)", "![](https://example.org/cat.svg?raw=true)"];
        let mut draft = LectureDraft::new(Lecture::of(slides.map(|it| LectureStep::of_slide(it.to_owned())).into()));
        let picture = |name: &str| Lecture {
            files: [(name.to_owned(), crate::ui::pictures::Picture::new(b"<svg/>".to_vec()))].into(),
            ..Lecture::of(vec![LectureStep::of_slide(format!("![]({name})"))])
        };
        draft.choose(1);
        for name in ["my-plot.svg", "cat.svg", "dog.svg"] {
            draft.insert(picture(name)).unwrap();
        }
        let Lecture { steps, files, .. } = &draft.now.lecture;
        assert!(
            steps.len() == 4 && files.keys().eq(["b/my%20plot.svg", "dog.svg", "https://example.org/cat.svg?raw=true"])
        );
    }

    #[test]
    fn the_history_holds_each_step_once_however_far_steps_are_moved() {
        let (count, mut draft) = (200, numbered(200));
        let first = draft.now.lecture.clone();
        for _ in 0..30 {
            draft.reorder(0, count - 1).unwrap();
            draft.change(None, |now| now.lecture.steps[now.chosen].notes.push('x')).unwrap();
        }
        let last = draft.now.lecture.clone();
        for (back, end) in [(true, &first), (false, &last)] {
            while draft.can_go(back) {
                draft.go(back);
            }
            assert!(draft.now.lecture == *end);
            let versions = || draft.undos.iter().chain(&draft.redos);
            let steps: HashSet<_> = versions().flat_map(|version| &version.steps).map(Arc::as_ptr).collect();
            let rests: HashSet<_> = versions().map(|version| Arc::as_ptr(&version.rest)).collect();
            assert!(steps.len() <= count + 30 && rests.len() == 1, "{} steps are held", steps.len());
        }
    }

    #[test]
    fn undo_and_redo_choose_the_step_that_moves_and_a_change_of_nothing_is_not_counted() {
        let mut draft = numbered(9);
        draft.reorder(6, 2).unwrap();
        draft.change(None, |now| now.lecture.steps[0].minutes = 0.0).unwrap();
        for (back, position) in [(true, 6), (false, 2)] {
            draft.choose(8);
            draft.go(back);
            assert_eq!((draft.now.chosen, &*draft.now.lecture.steps[position].slide), (position, "6"));
        }
    }
}

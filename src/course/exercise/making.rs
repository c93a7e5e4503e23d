//! Putting an exercise together: its words and its table, then the form of its answer, then how that is played out.

use rand::seq::SliceRandom;

use super::board::{Board, ItemAction, Shot, Thing};
use super::form::AnswerForm;
use super::words::ExerciseWords;
use super::{Dice, Exercise, Marking};
use crate::cards::table::Face;
use crate::text::WIDE_SPACE;

/// Throws until `attempt` likes what it gets.
pub fn draw<T>(dice: &mut Dice, mut attempt: impl FnMut(&mut Dice) -> Option<T>) -> T {
    std::iter::repeat_with(|| attempt(dice)).flatten().next().expect("the throwing has no end")
}

pub fn shuffled<T>(dice: &mut Dice, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.shuffle(dice);
    items
}

/// `3 4 2 1`, so that it does not read as one number.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(WIDE_SPACE)
}

/// `4 × 3 × 2`
pub fn multiplied(factors: impl IntoIterator<Item = usize>) -> String {
    factors.into_iter().map(|factor| factor.to_string()).collect::<Vec<_>>().join(" × ")
}

impl Exercise {
    pub fn new(words: &ExerciseWords, given: Board) -> Self {
        Self::following(words, move |_| given.clone())
    }

    /// With a table that follows the answer as it is given.
    pub fn following(words: &ExerciseWords, given: impl Fn(&[usize]) -> Board + Send + 'static) -> Self {
        let (words, given) = (words.clone(), Box::new(given));
        Self {
            words,
            form: AnswerForm::Number,
            answer: Vec::new(),
            given,
            tray: None,
            marker: None,
            film: Vec::new(),
            worked: Vec::new(),
            mistakes: Vec::new(),
        }
    }

    pub fn answered(self, form: AnswerForm, answer: impl IntoIterator<Item = usize>) -> Self {
        Self { form, answer: answer.into_iter().collect(), ..self }
    }

    pub fn number(self, answer: usize) -> Self {
        self.answered(AnswerForm::Number, [answer])
    }

    pub fn choice(self, options: impl IntoIterator<Item = impl ToString>, answer: usize) -> Self {
        self.answered(AnswerForm::Choice(options.into_iter().map(|option| option.to_string()).collect()), [answer])
    }

    pub fn yes_or_no(self, is_so: bool) -> Self {
        self.choice(["Yes", "No"], usize::from(!is_so))
    }

    pub fn letters(self, alphabet: &'static [(&str, &str)], answer: impl IntoIterator<Item = usize>) -> Self {
        let answer: Vec<usize> = answer.into_iter().collect();
        self.answered(AnswerForm::Letters(alphabet, answer.len()), answer)
    }

    /// Some of the open items on the table. With `is_counted`, the reader is told how many.
    pub fn select(self, answer: impl IntoIterator<Item = usize>, is_counted: bool) -> Self {
        let face = |item: super::Item| match (item.act?, item.thing) {
            (_, Thing::Card(face)) => Some(face),
            (ItemAction::Add(number) | ItemAction::Remove(number), _) => Some(Face::Number(number as u16)),
        };
        let faces = (self.given)(&[]).into_iter().flat_map(|row| row.items).filter_map(face).collect();
        let answer: Vec<usize> = answer.into_iter().collect();
        self.answered(AnswerForm::Set(faces, is_counted.then_some(answer.len())), answer)
    }

    /// Cards from a tray, each once, on places that are called by their position from 0.
    pub fn lay<T: ToString>(self, tray: Vec<Face>, answer: &[Face], place: impl Fn(usize) -> T) -> Self {
        let places = (0..answer.len()).map(|at| place(at).to_string()).collect();
        self.answered(AnswerForm::Row { tray, places, repeat: false }, answer.iter().map(|face| face.code()))
    }

    /// Its tray is part of what is given, so it lies first.
    pub fn tray_called(self, label: &'static str) -> Self {
        Self { tray: Some(label), ..self }
    }

    /// Its tray has any number of each card.
    pub fn with_repeats(mut self) -> Self {
        if let AnswerForm::Row { repeat, .. } = &mut self.form {
            *repeat = true;
        }
        self
    }

    /// A wrong answer with a known cause, which the page explains under this key. Its text may name what was `{given}`.
    pub fn mistake(mut self, key: &'static str, answer: impl IntoIterator<Item = usize>) -> Self {
        self.mistakes.push((key, answer.into_iter().collect()));
        self
    }

    /// The table at each step of the solution. These are played last, with the steps as their captions.
    pub fn worked(self, boards: impl IntoIterator<Item = Board>) -> Self {
        Self { worked: boards.into_iter().collect(), ..self }
    }

    /// What every answer is shown.
    pub fn shown(self, film: impl IntoIterator<Item = Shot>) -> Self {
        Self { film: film.into_iter().collect(), ..self }
    }

    /// For an exercise with many right answers, or whose wrong ones each have something to show.
    pub fn marked(self, marker: impl Fn(&ExerciseWords, &[usize]) -> Marking + Send + 'static) -> Self {
        Self { marker: Some(Box::new(marker)), ..self }
    }
}

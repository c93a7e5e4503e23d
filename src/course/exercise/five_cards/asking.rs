//! The exercise that each skill makes of one hand: its form, its known mistakes and its worked steps.

use super::{
    cards, clock, code_row_at, coded, explained, faces, forward, hidden_then_row, reading, sized, slip, sorted_row,
    with_pair, wrong_sortings,
};
use crate::cards::Card;
use crate::course::exercise::prelude::*;
use crate::lesson::say;
use crate::math::five_card::{Convention, HOURS, Hand, Reasoning, ShownRow, Signal, steps_between};

/// What each skill's exercise is made from.
pub struct HandInPlay {
    pub words: ExerciseWords,
    /// The code table, unless the learner must know it.
    pub aids: Board,
    pub hand: Hand,
    pub shown: ShownRow,
    pub convention: Convention,
    pub performance: usize,
    pub reasoning: Reasoning,
}

impl HandInPlay {
    fn with_aids(&self, row: Option<BoardRow>) -> Exercise {
        Exercise::new(&self.words, self.aids.iter().cloned().chain(row).collect())
    }

    fn with_counting_mistakes(&self, exercise: Exercise) -> Exercise {
        let Reasoning { suit_card, steps, .. } = self.reasoning;
        exercise
            .mistake("counted-the-start", [forward(suit_card, steps - 1).number()])
            .mistake("counted-backward", [forward(suit_card, HOURS - steps).number()])
    }

    pub fn name_the_card(self) -> Exercise {
        let Reasoning { suit_place, suit_card, steps, card, .. } = self.reasoning;
        let (convention, deck): (_, Vec<Card>) = (self.convention, Card::deck().collect());
        let row = BoardRow::cards("The row", &faces(&self.shown.cards()));
        let explained = explained(convention, self.shown, self.performance);
        let [(key, wrongly), _] = wrong_sortings(convention);
        let exercise = self.with_aids(Some(row.clone())).lay(faces(&deck), &faces(&[card]), |_| "Hidden");
        let exercise = exercise.mistake(key, [wrongly.reason(self.shown, self.performance).card.number()]);
        self.with_counting_mistakes(exercise).worked([
            vec![row.lit(Tone::Gold, |at| at == suit_place)],
            vec![explained.clone()],
            vec![explained.clone(), code_row_at(convention, steps)],
            vec![explained, clock(suit_card, steps)],
        ])
    }

    pub fn read_the_code(self) -> Exercise {
        let (Reasoning { coders, steps, .. }, convention) = (self.reasoning, self.convention);
        let lying = sized(convention, "The code cards", coders);
        let given = BoardRow::cards("The code cards", &faces(&coders));
        let mut exercise = self.with_aids(Some(given)).lay(numbered(1..=6), &numbered([steps]), |_| "Number");
        for (key, wrongly) in wrong_sortings(convention) {
            exercise = exercise.mistake(key, [wrongly.number_of(wrongly.code_of(coders))]);
        }
        exercise.worked([
            vec![sorted_row(convention, coders)],
            vec![lying.clone()],
            vec![lying, code_row_at(convention, steps)],
        ])
    }

    pub fn count_forward(self) -> Exercise {
        let Reasoning { suit_card, steps, card, .. } = self.reasoning;
        let suit: Vec<Card> = Card::deck().filter(|other| other.suit == card.suit).collect();
        let given = vec![BoardRow::cards("The suit card", &faces(&[suit_card]))];
        let exercise = Exercise::new(&self.words, given).lay(faces(&suit), &faces(&[card]), |_| "Hidden");
        self.with_counting_mistakes(exercise).worked([0, 1, steps].map(|done| vec![clock(suit_card, done)]))
    }

    pub fn lay_the_row(self) -> Exercise {
        let Reasoning { suit_card, coders, steps, card, .. } = self.reasoning;
        let Self { convention, performance, shown, .. } = self;
        let pair = with_pair(&self.hand.cards(), [suit_card, card]);
        let answer = faces(&[&[card][..], &shown.cards()].concat());
        let marker = move |_: &ExerciseWords, picks: &[usize]| {
            let laid = cards(picks);
            let row = ShownRow::of([laid[1], laid[2], laid[3], laid[4]]);
            let fault = slip(convention, Signal { shown: row, hidden: laid[0] }, performance);
            Marking { fault, film: if row == shown { Vec::new() } else { reading(convention, row, performance) } }
        };
        self.with_aids(None).lay(faces(&self.hand.cards()), &answer, hidden_then_row).marked(marker).worked([
            vec![pair.clone()],
            vec![pair, clock(suit_card, steps)],
            vec![sorted_row(convention, coders)],
            vec![sized(convention, "The code cards", coders), code_row_at(convention, steps)],
            vec![explained(convention, shown, performance)],
        ])
    }

    pub fn choose_the_card(self) -> Exercise {
        let Reasoning { suit_card, steps, card, .. } = self.reasoning;
        let (held, roles) = (self.hand.cards(), ["Hidden", "Suit card"]);
        let (pair, answer) = (with_pair(&held, [suit_card, card]), faces(&[card, suit_card]));
        let marker = |words: &ExerciseWords, picks: &[usize]| {
            let (hidden, suit_card) = (cards(picks)[0], cards(picks)[1]);
            let steps = steps_between(suit_card.rank, hidden.rank);
            let fault = match steps {
                _ if hidden.suit != suit_card.suit => Some(words.say("suits")),
                ..=6 => None,
                _ => Some(say!(count_is_too_long, suit_card, hidden, steps, short_way = HOURS - steps)),
            };
            Marking { fault, film: Vec::new() }
        };
        Exercise::new(&self.words, Vec::new()).lay(faces(&held), &answer, |at| roles[at]).marked(marker).worked([
            vec![pair.clone()],
            vec![pair.clone(), clock(suit_card, steps)],
            vec![pair, clock(card, HOURS - steps)],
            vec![BoardRow::cards("The two cards", &answer).noted(|at| roles[at])],
        ])
    }

    pub fn lay_the_code(self) -> Exercise {
        let (Reasoning { coders, steps, .. }, convention) = (self.reasoning, self.convention);
        let jumbled: Vec<Card> = self.hand.cards().into_iter().filter(|card| coders.contains(card)).collect();
        let place = |at: usize| ["First", "Second", "Third"][at];
        let mut exercise = self.with_aids(None).lay(faces(&jumbled), &faces(&coders), place);
        for (key, wrongly) in wrong_sortings(convention) {
            exercise = exercise.mistake(key, coded(wrongly, coders, steps).map(Card::number));
        }
        let marker = move |words: &ExerciseWords, picks: &[usize]| {
            let laid = [0, 1, 2].map(|at| cards(picks)[at]);
            let (code, sent) = (convention.code_of(laid), convention.number_of(convention.code_of(laid)));
            let fault = (sent != steps).then(|| words.with("wrong", figures![sent]));
            let board = vec![sized(convention, "Your order", laid), code_row_at(convention, sent)];
            let film = fault.is_some().then(|| Shot::new(say!(three_mean, code, steps = sent), board));
            Marking { fault, film: film.into_iter().collect() }
        };
        let (sorted, table) = (sorted_row(convention, coders), code_row_at(convention, steps));
        exercise.marked(marker).worked([
            vec![sorted.clone()],
            vec![sorted, table.clone()],
            vec![sized(convention, "The code cards", coders), table],
        ])
    }
}

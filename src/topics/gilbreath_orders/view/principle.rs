//! The principle: a pattern survives one shuffle, and not two.

use super::play::ShufflePlay;
use crate::figures::riffling::model::ShufflePile;
use crate::figures::row;
use crate::lesson::figures;
use crate::math::order::two_riffles;
use crate::page::prelude::*;
use crate::topics::gilbreath_orders::model::round::{Deck, Move};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/principle.md"));

pub struct Principle {
    pub play: ShufflePlay,
    reach: Vec<(&'static str, String)>,
}

impl Default for Principle {
    fn default() -> Self {
        let share = |count| {
            let (reached, missed) = two_riffles(count);
            format!("{} of the {}", grouped(reached as u64), grouped((reached + missed.len()) as u64))
        };
        let missed: Vec<String> = two_riffles(5).1.iter().map(|order| order.to_string().replace(' ', "")).collect();
        let lines: Vec<String> = missed.chunks(4).map(|line| line.join("  ")).collect();
        let reach = vec![
            ("four", share(4)),
            ("five", share(5)),
            ("missed", missed.len().to_string()),
            ("list", lines.join("\n")),
        ];
        Self { play: ShufflePlay::new(Deck::Colours), reach }
    }
}

/// What repeats, and what one of those is called.
fn pattern_of(deck: &Deck) -> (&'static str, &'static str) {
    if *deck == Deck::Suits { ("the suits ♣ ♥ ♠ ♦", "suit") } else { ("the colours red and black", "colour") }
}

impl Stepped for Principle {
    fn steps(&self) -> &[crate::lesson::LessonStep] {
        LESSON.steps()
    }

    fn position(&self) -> usize {
        let round = self.play.desk.shown();
        usize::from(round.shuffle.is_done()) + 2 * usize::from(round.riffles > 1)
    }

    /// Only the first step has a question for the course to return to.
    fn play(&mut self, position: usize) {
        if position == 0 && self.position() > 0 {
            self.play.start_again();
        }
    }
}

impl Page for Principle {
    fn stepped(&mut self) -> Option<&mut dyn Stepped> {
        Some(self)
    }

    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let round = self.play.desk.shown().clone();
        if let Some(deck) =
            widgets::choice(ui, &round.deck, [(Deck::Colours, "Two colours"), (Deck::Suits, "Four suits")])
        {
            self.play.desk.play(vec![Move::Lay(deck)]);
        }
        let size = round.group_size().unwrap_or(1);
        let (pattern, what) = pattern_of(&round.deck);
        let mut figures = self.reach.clone();
        figures.extend(figures![pattern, what, size, twice = 2 * size, each = format!("each {what}")]);
        outline::tell(ui, LESSON.steps(), self.position(), false, &figures);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let groups = self.play.desk.shown().groups();
        let mixed = groups.iter().filter(|&&mixed| mixed).count();
        let (_, what) = pattern_of(&self.play.desk.shown().deck);
        let room = self.play.prompt(ui, cx, &say!(of_groups_have_one_of_each, mixed, groups = groups.len(), what));
        let round = self.play.desk.shown();
        let mut scene = row::riffle(&round.shuffle, room.size(), 0.55, true);
        // The numbers are what make the principle plain: the groups so far always hold an interval of them.
        let in_row = scene.piles.iter_mut().filter(|pile| pile.id == ShufflePile::Row).flat_map(|pile| &mut pile.cards);
        for card in in_row.filter(|_| round.riffles == 1) {
            card.badge = Some(((card.id.0 + 1).to_string(), card.badge.take().map_or(Tone::Quiet, |badge| badge.1)));
        }
        let size = round.group_size().unwrap_or(1);
        for (index, mixed) in groups.into_iter().enumerate() {
            let (text, tone) = if mixed { ("✓ good", Tone::Good) } else { ("✗ fails", Tone::Bad) };
            let bracket = row::bracket(&scene, index * size..(index + 1) * size, text);
            scene.marks.extend(bracket.map(|bracket| bracket.tone(tone).scale(0.9)));
        }
        self.play.table(ui, room, &scene);
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let round = self.play.desk.state();
        let (first, restart) = (round.riffles == 1, vec![Move::Lay(round.deck.clone())]);
        if !round.shuffle.is_done() {
            self.play.actions(ui, true);
            return false;
        }
        // Each shuffle ends in a step of the lesson, which must have come on screen.
        let has_landed = self.play.desk.shown().shuffle.is_done();
        if first && Button::primary("Show a second shuffle that fails").enabled(has_landed).pressed(ui) {
            let safe = || Refusal::new(say!(that_shuffle_left));
            self.play.desk.attempt(self.play.desk.state().spoiling_moves().ok_or_else(safe));
        }
        let onward = !first
            && Button::primary(&cx.onward_label())
                .enabled(has_landed && self.play.desk.shown().riffles > 1)
                .pressed(ui);
        self.play.desk.button(ui, Button::new("Shuffle again"), vec![Move::Again]);
        self.play.desk.button(ui, Button::new("Start again"), restart);
        onward
    }
}

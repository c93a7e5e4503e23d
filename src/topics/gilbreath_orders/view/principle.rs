//! The principle: a pattern survives one shuffle, and not two.

use egui::Ui;

use super::play::Play;
use crate::Refusal;
use crate::lesson::Lesson;
use crate::math::order::two_riffles;
use crate::text::grouped;
use crate::timeline::{Timeline, Track};
use crate::topics::Page;
use crate::topics::gilbreath_orders::model::round::{Deck, Move, Round};
use crate::topics::shuffle::scene;
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Button};
use crate::ui::{outline, prose};

pub struct Principle {
    pub play: Play,
    lesson: Lesson,
    reach: Vec<(&'static str, String)>,
}

impl Principle {
    pub fn new(timeline: Timeline<Round>) -> Self {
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
        Self { play: Play::new(timeline), lesson: Lesson::new(include_str!("../lessons/principle.md")), reach }
    }
}

impl Page for Principle {
    fn track(&mut self) -> &mut Track {
        self.play.desk.timeline.track_mut()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let round = self.play.desk.shown().clone();
        if let Some(deck) =
            widgets::choice(ui, &round.deck, [(Deck::Colours, "Two colours"), (Deck::Suits, "Four suits")])
        {
            self.play.desk.play(vec![Move::Lay(deck)]);
        }
        let step = usize::from(round.shuffle.is_done()) + 2 * usize::from(round.riffles > 1);
        let words = match round.deck {
            Deck::Suits => ["cycle ♣ ♥ ♠ ♦", "group of four", "each suit"],
            _ => ["alternate red and black", "pair", "each colour"],
        };
        let mut figures = self.reach.clone();
        figures.extend(["pattern", "group", "each"].into_iter().zip(words.map(str::to_owned)));
        outline::show(ui, self.lesson.steps(), step, false, |ui| {
            prose::show(ui, &self.lesson.steps()[step].text(&figures))
        });
    }

    fn stage(&mut self, ui: &mut Ui) {
        let groups = self.play.desk.shown().groups();
        let mixed = groups.iter().filter(|&&mixed| mixed).count();
        let room = self.play.prompt(ui, &format!("{mixed} of the {} groups have one of each.", groups.len()));
        let round = self.play.desk.shown();
        let mut scene = scene::riffle(&round.shuffle, room.size(), 0.55, true);
        let size = round.group_size().unwrap_or(1);
        for (index, mixed) in groups.into_iter().enumerate() {
            let (text, tone) = if mixed { ("✓ mixed", Tone::Good) } else { ("✗ spoilt", Tone::Bad) };
            let bracket = scene::bracket(&scene, index * size..(index + 1) * size, text);
            scene.marks.extend(bracket.map(|bracket| bracket.tone(tone).scale(0.9)));
        }
        self.play.table(ui, room, &scene);
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        let round = self.play.desk.state();
        let (first, restart) = (round.riffles == 1, vec![Move::Lay(round.deck.clone())]);
        if !round.shuffle.is_done() {
            self.play.actions(ui, true);
            return false;
        }
        if first && Button::primary("Show a second shuffle that spoils it").pressed(ui) {
            let safe = || Refusal::new("That shuffle left the pattern whole, so the next is safe too. Mix it more.");
            self.play.desk.attempt(self.play.desk.state().spoiling_moves().ok_or_else(safe));
        }
        let onward = !first && Button::primary("On to the challenge").pressed(ui);
        self.play.desk.button(ui, Button::new("Shuffle again"), vec![Move::Again]);
        self.play.desk.button(ui, Button::new("Restack"), restart);
        onward
    }
}

//! Why it works: the three arguments, played out on the worked example or on the user's own shuffle.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::{figures, play};
use crate::cards::{Strength, spell};
use crate::lesson::Tour;
use crate::text::counted;
use crate::timeline::{Beat, Track};
use crate::topics::Page;
use crate::topics::poker_deal::model::game::{Game, Mode, Move, Phase, Pile};
use crate::topics::poker_deal::model::proof;
use crate::topics::poker_deal::model::routine::Routine;
use crate::topics::poker_deal::model::stack::{CARDS, HAND, Split};
use crate::ui::card_table::{CardTable, Scene};
use crate::ui::theme::Tone;
use crate::ui::widgets::Button;
use crate::ui::{prose, tour};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Example {
    Worked,
    /// Falls back to the worked example until there is one.
    OwnShuffle,
}

#[derive(Clone)]
pub struct Shot {
    game: Game,
    /// In the last step, whether the grid gets here by turning.
    turning: bool,
}

pub struct Why {
    pub tour: Tour<Shot>,
    pub example: Example,
    /// Try it has some other stack, of which this is no proof.
    pub is_beside_a_design: bool,
    own: Option<Routine>,
    routine: Routine,
    table: CardTable<Pile>,
}

impl Why {
    pub fn new(example: Example, own: Option<Routine>) -> Self {
        let routine = own.clone().filter(|_| example == Example::OwnShuffle).unwrap_or_else(Routine::example);
        Self { tour: film(&routine), example, is_beside_a_design: false, own, routine, table: CardTable::default() }
    }

    /// Tells the section of the user's latest shuffle.
    pub fn offer(&mut self, own: Option<Routine>) {
        if own != self.own {
            self.switch(self.example, own);
        }
    }

    fn switch(&mut self, example: Example, own: Option<Routine>) {
        let position = self.tour.position();
        *self = Self { table: std::mem::take(&mut self.table), ..Self::new(example, own) };
        self.tour.play(position);
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let split = self.routine.split;
        let (front, back) = proof::ends(&self.routine);
        let [left, right] = proof::buffers(split);
        let line = |name: &str, cell: &dyn Fn(Split) -> usize| {
            Split::within(Split::OFFERED).fold(format!("| {name} |"), |line, at| format!("{line} {} |", cell(at)))
        };
        let buffer_table = [
            line("Split", &Split::get),
            "|---".repeat(Split::within(Split::OFFERED).count() + 1) + "|",
            line("[Left](#left)", &|at| proof::buffers(at)[0].len()),
            line("[Right](#right)", &|at| proof::buffers(at)[1].len()),
        ];
        vec![
            ("split", split.to_string()),
            ("next", (split.get() + 1).to_string()),
            ("left", left.len().to_string()),
            ("right", right.len().to_string()),
            ("buffer table", buffer_table.join("\n")),
            ("front", spell(&front)),
            ("front category", Strength::of(front).category().in_words()),
            ("back", spell(&back)),
            ("back category", Strength::of(back).category().in_words()),
        ]
    }

    fn figure(&self) -> (Scene<Pile>, String) {
        let Shot { game, turning } = self.tour.shown();
        let out = counted(game.drops.len(), "card");
        let rows = |annotate: &dyn Fn(&mut Scene<Pile>), caption: String| {
            let mut scene = figures::rows(game);
            annotate(&mut scene);
            (scene, caption)
        };
        match self.tour.shown_step().id {
            "regions" => {
                (figures::regions(game), "The stack, from the top card (1) to the bottom card (25).".to_owned())
            }
            "split" => rows(
                &|scene| figures::add_directions(scene, game),
                format!("{} dealt off.", counted(game.split, "card")),
            ),
            "stretch" => {
                rows(&|scene| figures::add_directions(scene, game), format!("{out} out, and no gap in the stretch."))
            }
            "buffers" => rows(
                &|scene| figures::add_buffers(scene, game, self.routine.split),
                "Five drops cannot get through either buffer to a spade.".to_owned(),
            ),
            "straight" => rows(&|scene| figures::add_ends(scene, game), "Five neighbours from the middle.".to_owned()),
            "spades" => {
                let annotate = |scene: &mut Scene<Pile>| {
                    figures::add_spades(scene, game, Tone::Violet);
                    figures::add_ends(scene, game);
                };
                rows(&annotate, format!("{out} out, {} to go.", CARDS - game.drops.len()))
            }
            "turn" if game.phase == Phase::Collect => {
                (figures::grid(game, *turning), "After the practice deal.".to_owned())
            }
            "turn" => {
                (figures::grid(game, *turning), "After the second deal: the same grid, a quarter turn on.".to_owned())
            }
            _ => (figures::deals(game), "Each card is numbered by its place in the shuffle.".to_owned()),
        }
    }
}

fn film(routine: &Routine) -> Tour<Shot> {
    let drops = routine.riffling_moves();
    let opening = Shot { game: Game::laid(Mode::Experiment, routine.stack), turning: false };
    let mut piles = opening.game.clone();
    Tour::new(include_str!("../lessons/why-it-works.md"), opening, |step, Shot { game, .. }| {
        // Each step first shows its own marks on the table as it stands.
        let mut shots = vec![(game.clone(), Beat::Slow)];
        let mut play = |moves: &[Move], beat: Option<Beat>| {
            let film = shots[shots.len() - 1].0.film(moves);
            shots.extend(film.into_iter().map(|(game, own_beat)| (game, beat.unwrap_or(own_beat))));
        };
        match step {
            "split" => play(&Routine::splitting_moves(routine.split, false), None),
            "stretch" => play(&drops[..HAND], Some(Beat::Slow)),
            "spades" => {
                play(&drops[HAND..CARDS - HAND], Some(Beat::Move));
                play(&drops[CARDS - HAND..], Some(Beat::Slow));
            }
            "practice" => {
                shots = vec![(game.after(&[Move::Square]), Beat::Slow)];
                shots.extend(shots[0].0.film(&[Move::Deal; CARDS]));
            }
            "collect" => {
                piles = game.clone();
                play(&[Move::Collect; HAND], Some(Beat::Slow));
            }
            "deal" => {
                play(&[Move::Deal; HAND], Some(Beat::Move));
                play(&[Move::Deal; CARDS - HAND], None);
            }
            "turn" => {
                let shot = |game: &Game, turning| (Shot { game: game.clone(), turning }, Beat::Hold);
                return vec![shot(game, false), shot(&piles, true), shot(game, true)];
            }
            _ => {}
        }
        shots.into_iter().map(|(game, beat)| (Shot { game, turning: false }, beat)).collect()
    })
}

impl Page for Why {
    fn track(&mut self) -> &mut Track {
        self.tour.track()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let own = self.example == Example::OwnShuffle && self.own.is_some();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if Button::new("Worked example").selected(!own).pressed(ui) && own {
                self.switch(Example::Worked, self.own.clone());
            }
            let mine = Button::new("My shuffle").enabled(self.own.is_some()).selected(own).show(ui);
            if self.own.is_none() {
                mine.on_hover_text("Finish a riffle in Try it first.");
            } else if mine.clicked() && !own {
                self.switch(Example::OwnShuffle, self.own.clone());
            }
        });
        if self.is_beside_a_design {
            prose::note(ui, Tone::Gold, "This explains the prepared stack, not the designed one that is in Try it.");
        }
        let figures = self.figures();
        tour::lesson(ui, &mut self.tour, &figures, |_| {});
    }

    fn stage(&mut self, ui: &mut Ui) {
        let (scene, caption) = self.figure();
        let with_prediction = self.tour.shown_step().id == "deal";
        if play::watch(ui, &mut self.table, &self.tour.shown().game, scene, &caption, with_prediction) {
            self.track().catch_up();
        }
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        tour::actions(ui, &mut self.tour, Some("Now try to break it"))
    }
}

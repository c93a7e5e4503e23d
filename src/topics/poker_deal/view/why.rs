//! Why it works: the three arguments, played out on the worked example or on the user's own shuffle.

use serde::{Deserialize, Serialize};

use super::{edges, figures, primer};
use crate::cards::{Strength, spell};
use crate::figures::showdown::model::{Game, Mode, Move, PokerPhase, PokerPile, script};
use crate::figures::showdown::{self, report};
use crate::math::poker_deal::{CARDS, HAND, Routine, Split, StackDesign, StackFindings, StackQuestion, proof};
use crate::math::riffle::Side;
use crate::page::prelude::*;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Example {
    Worked,
    /// Falls back to the worked example until there is one.
    OwnShuffle,
}

#[derive(Clone)]
pub struct ProofShot {
    game: Game,
    /// In the last step, whether the grid gets here by turning.
    turning: bool,
}

pub struct PokerExplanation {
    pub tour: Tour<ProofShot>,
    pub example: Example,
    design: StackDesign,
    own: Option<Routine>,
    routine: Routine,
    figures: Vec<(&'static str, String)>,
    /// Each card shows its place in the stack, and not its face.
    is_numbered: bool,
    table: CardTable<PokerPile>,
}

impl Default for PokerExplanation {
    fn default() -> Self {
        let (design, routine) = (StackDesign::default(), Routine::example(StackDesign::default()));
        let (tour, figures) = (film(design, &routine), words(design, &routine));
        Self {
            tour,
            example: Example::OwnShuffle,
            design,
            own: None,
            routine,
            figures,
            is_numbered: false,
            table: CardTable::default(),
        }
    }
}

impl PokerExplanation {
    /// Tells the section of the stack in play, and of the user's latest shuffle of it.
    pub fn follow(&mut self, design: StackDesign, own: Option<Routine>) {
        let routine =
            own.clone().filter(|_| self.example == Example::OwnShuffle).unwrap_or_else(|| Routine::example(design));
        if design != self.design {
            self.table = CardTable::default();
        }
        if (design, &routine) != (self.design, &self.routine) {
            self.tour.retell(film(design, &routine));
            self.figures = words(design, &routine);
        }
        (self.design, self.own, self.routine) = (design, own, routine);
    }

    fn switch(&mut self, example: Example) {
        self.example = example;
        self.follow(self.design, self.own.clone());
        self.tour.play(self.tour.position());
    }
}

fn words(design: StackDesign, routine: &Routine) -> Vec<(&'static str, String)> {
    let (split, (front, back)) = (routine.split, proof::ends(routine));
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
    let safe = |_| report::safe_splits(&StackFindings::from(StackQuestion::from(design)).by_split);
    let own = vec![
        ("split", split.to_string()),
        ("next", (split.get() + 1).to_string()),
        ("left", left.len().to_string()),
        ("right", right.len().to_string()),
        ("buffer table", buffer_table.join("\n")),
        ("front", spell(&front)),
        ("front category", Strength::of(front).category().in_words()),
        ("back", spell(&back)),
        ("back category", Strength::of(back).category().in_words()),
        ("lowest", (split.get().saturating_sub(HAND) + 1).to_string()),
        ("highest", (split.get() + HAND).min(CARDS).to_string()),
        ("promise", design.promise.in_words()),
        ("verdict", design.own_promise().map(|_| report::proved(design)).unwrap_or_default()),
        ("safe", design.own_promise().map(safe).unwrap_or_default()),
        ("all kinds", primer::all_kinds()),
    ];
    [own, edges::figures(design)].concat()
}

impl PokerExplanation {
    fn figure(&self, is_narrow: bool) -> (Scene<PokerPile>, String) {
        let ProofShot { game, turning } = self.tour.shown();
        let dropped = counted(game.drops().len(), "card");
        let rows = |annotate: &dyn Fn(&mut Scene<PokerPile>), caption: String| {
            let mut scene = figures::rows(game);
            annotate(&mut scene);
            if is_narrow {
                figures::thin_the_numbers(&mut scene, game);
            }
            let cards = scene
                .piles
                .iter_mut()
                .flat_map(|it| it.cards.iter_mut().chain(it.ghosts.iter_mut().map(|it| &mut it.0)));
            cards
                .filter(|_| self.is_numbered)
                .for_each(|card| (card.face, card.badge) = (Face::Number(card.id.0 as u16 + 1), None));
            (scene, caption)
        };
        match self.tour.shown_step().id {
            "suits-and-ranks" => (primer::suits_and_ranks(), say!(suits_and_ranks).to_owned()),
            "poker-hands" => (primer::three_hands(), say!(three_kinds_of_hand).to_owned()),
            "regions" => (figures::regions(game), say!(stack_from_top).to_owned()),
            "split" => rows(
                &|scene| figures::add_directions(scene, game),
                say!(dealt_off, cards = counted(game.split(), "card")),
            ),
            "stretch" => rows(&|scene| figures::add_directions(scene, game), say!(out_and_no_gap, dropped)),
            "buffers" | "straight" if game.promise.is_some() => {
                rows(&|scene| figures::add_ends(scene, game), say!(five_neighbours_from_beside).to_owned())
            }
            "buffers" => rows(&|scene| figures::add_buffers(scene, game), say!(five_drops_cannot).to_owned()),
            "straight" => rows(&|scene| figures::add_ends(scene, game), say!(five_neighbours_from_middle).to_owned()),
            "spades" => {
                let annotate = |scene: &mut Scene<PokerPile>| {
                    figures::add_spades(scene, game, Tone::Violet);
                    figures::add_ends(scene, game);
                };
                rows(&annotate, say!(dropped_and_left, dropped, waiting = CARDS - game.drops().len()))
            }
            step @ ("too-few" | "one-more") => {
                let annotate = |scene: &mut Scene<PokerPile>| {
                    if game.promise.is_none() {
                        figures::add_buffers(scene, game);
                    }
                    figures::add_ends(scene, game);
                };
                let side = if step == "too-few" { "left" } else { "right" };
                rows(&annotate, say!(five_from_one_packet, split = game.split(), side))
            }
            "turn" if game.phase == PokerPhase::Collect => {
                (figures::grid(game, *turning), say!(after_first_deal).to_owned())
            }
            "turn" => (figures::grid(game, *turning), say!(after_second_deal).to_owned()),
            _ => (figures::deals(game), say!(each_card_is_numbered).to_owned()),
        }
    }
}

fn film(design: StackDesign, routine: &Routine) -> Tour<ProofShot> {
    let drops = routine.moves_in(PokerPhase::Riffle);
    let opening = ProofShot { game: Game::laid(Mode::Experiment, design), turning: false };
    let mut piles = opening.game.clone();
    let variations: &[&str] =
        if piles.promise.is_some() { &[include_str!("../lessons/why-a-designed-stack-works.md")] } else { &[] };
    Tour::new(
        Lesson::varied(include_str!("../lessons/why-it-works.md"), variations),
        opening,
        |step, ProofShot { game, .. }| {
            // Each step first shows its own marks on the table as it stands.
            let mut shots = vec![(game.clone(), Beat::Slow)];
            let mut play = |moves: &[Move], beat: Option<Beat>| {
                let film = shots[shots.len() - 1].0.film(moves);
                shots.extend(film.into_iter().map(|(game, own_beat)| (game, beat.unwrap_or(own_beat))));
            };
            match step {
                "split" => play(&routine.moves_in(PokerPhase::Split), None),
                "stretch" => play(&drops[..HAND], Some(Beat::Slow)),
                "spades" => {
                    play(&drops[HAND..CARDS - HAND], Some(Beat::Move));
                    play(&drops[CARDS - HAND..], Some(Beat::Slow));
                }
                "practice" => {
                    shots = vec![(game.after(&routine.moves_in(PokerPhase::Square)), Beat::Slow)];
                    shots.extend(shots[0].0.film(&routine.moves_in(PokerPhase::Practice)));
                }
                "collect" => {
                    piles = game.clone();
                    play(&routine.moves_in(PokerPhase::Collect), Some(Beat::Slow));
                }
                "deal" => {
                    let deal = routine.moves_in(PokerPhase::Deal);
                    play(&deal[..HAND], Some(Beat::Move));
                    play(&deal[HAND..], None);
                }
                "turn" => {
                    let shot = |game: &Game, turning| (ProofShot { game: game.clone(), turning }, Beat::Hold);
                    return vec![shot(game, false), shot(&piles, true), shot(game, true)];
                }
                "too-few" | "one-more" => {
                    let edge = edges::routine(design, if step == "too-few" { Side::Left } else { Side::Right });
                    let split = Game::laid(Mode::Experiment, design).after(&script::splitting(edge.split, false));
                    let five = split.film(&edge.moves_in(PokerPhase::Riffle)[..HAND]);
                    shots = vec![(split, Beat::Hold)];
                    shots.extend(five.into_iter().map(|(game, _)| (game, Beat::Slow)));
                }
                _ => {}
            }
            shots.into_iter().map(|(game, beat)| (ProofShot { game, turning: false }, beat)).collect()
        },
    )
}

impl TourPage for PokerExplanation {
    type State = ProofShot;

    fn tour(&mut self) -> &mut Tour<Self::State> {
        &mut self.tour
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        self.figures.clone()
    }

    fn show_stage(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let (scene, caption) = self.figure(zoom::is_narrow(ui.ctx()));
        let (room, game) = (cx.prompt(ui, &caption, Tone::Plain), &self.tour.shown().game);
        showdown::watch(ui, room, &mut self.table, scene, Some(game).filter(|_| self.tour.shown_step().id == "deal"))
    }

    fn above_the_steps(&mut self, ui: &mut Ui) {
        // These steps show no shuffle, so the buttons would do nothing.
        if matches!(self.tour.step().id, "suits-and-ranks" | "poker-hands" | "regions") {
            return;
        }
        let own = self.example == Example::OwnShuffle && self.own.is_some();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if Button::new("Worked example").selected(!own).pressed(ui) && own {
                self.switch(Example::Worked);
            }
            let mine = Button::new("My shuffle").enabled(self.own.is_some()).selected(own).show(ui);
            if self.own.is_none() {
                mine.on_hover_text(say!(finish_riffle_in_try));
            } else if mine.clicked() && !own {
                self.switch(Example::OwnShuffle);
            }
            self.is_numbered ^= Button::new("Show numbers").selected(self.is_numbered).pressed(ui);
        });
    }
}

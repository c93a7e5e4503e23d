//! The poker deal on the table, one move at a time.

pub mod script;

use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::cards::table::{Face, Table};
use crate::figures::riffling::model::{Action, Shuffle, ShufflePile};
use crate::math::poker_deal::{
    CARDS, HAND, Handling, Promise, Routine, Seat, Showdown, Split, Stack, StackDesign, proof::Argument,
};
use crate::math::riffle::Side;
use crate::timeline::{Beat, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PokerPile {
    /// The whole stack starts as the right packet.
    Side(Side),
    /// The riffle, laid out with its top card first.
    Row,
    /// What is being dealt from.
    Packet,
    Seat(Seat),
}

impl From<ShufflePile> for PokerPile {
    fn from(pile: ShufflePile) -> Self {
        match pile {
            ShufflePile::Side(side) => Self::Side(side),
            ShufflePile::Row => Self::Row,
        }
    }
}

pub const LEFT: PokerPile = PokerPile::Side(Side::Left);
pub const RIGHT: PokerPile = PokerPile::Side(Side::Right);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Face down, within the offered splits, with the prediction sealed.
    Trick,
    /// Face up, with any split and any mishandling.
    Experiment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub mode: Mode,
    pub stack: Stack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PokerPhase {
    Split,
    Riffle,
    Square,
    Practice,
    Collect,
    Deal,
    Showdown,
    Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Move {
    DealOff,
    CutOff(Split),
    StopDealing,
    Drop(Side),
    Square,
    /// The top card of the packet goes to the seat whose turn it is.
    Deal,
    /// Turns a practice pile over, or back again.
    TurnPile(Seat),
    /// The highest-numbered pile that is left goes on top of the packet.
    Collect,
    Reveal(Seat),
    OpenPrediction,
    Blame(Argument),
    /// Starts the trick again with another stack, and its own prediction.
    Use(StackDesign),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The deals go on upon its table.
    shuffle: Shuffle<PokerPile>,
    pub mode: Mode,
    pub stack: Stack,
    /// With none, the prepared stack's prediction.
    pub promise: Option<Promise>,
    pub phase: PokerPhase,
    pub handling: Handling,
    /// The argument that the user last blamed for a failure.
    pub blamed: Option<Argument>,
}

impl Rules for Game {
    type Setup = Setup;
    type Move = Move;

    fn start(&Setup { mode, stack }: &Setup) -> Self {
        Self {
            shuffle: Shuffle::laid(stack.cards().map(Face::Playing), mode == Mode::Experiment),
            mode,
            stack,
            promise: None,
            phase: PokerPhase::Split,
            handling: Handling::default(),
            blamed: None,
        }
    }

    fn recap(&self) -> (Setup, Vec<Move>) {
        let mut moves = Vec::from_iter(self.promise.map(|_| Move::Use(self.design())));
        moves.extend(self.script_so_far());
        if self.mode == Mode::Trick {
            let others = Seat::all().filter(|&seat| self.predicted().all(|it| it != seat));
            moves.extend(self.predicted().chain(others).filter(|&seat| self.is_revealed(seat)).map(Move::Reveal));
            moves.extend((self.phase == PokerPhase::Verdict).then_some(Move::OpenPrediction));
        }
        moves.extend(self.blamed.map(Move::Blame));
        (Setup { mode: self.mode, stack: self.stack }, moves)
    }

    fn apply(&self, step: &Move) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (*step, self.phase) {
            (Move::DealOff, PokerPhase::Split) => next.deal_off()?,
            (Move::CutOff(split), PokerPhase::Split) => next.cut_off(split)?,
            (Move::StopDealing, PokerPhase::Split) => next.stop_dealing()?,
            (Move::Drop(side), PokerPhase::Riffle) => next.act(Action::Drop(side))?,
            (Move::Square, PokerPhase::Square) => {
                next.shuffle.table.gather(PokerPile::Row, PokerPile::Packet);
                next.phase = PokerPhase::Practice;
            }
            (Move::Deal, PokerPhase::Practice | PokerPhase::Deal) => next.deal(),
            (Move::TurnPile(seat), PokerPhase::Collect) => next.turn_pile(seat)?,
            (Move::Collect, PokerPhase::Collect) => next.collect(),
            (Move::Reveal(seat), PokerPhase::Showdown | PokerPhase::Verdict) => next.reveal(seat)?,
            (Move::OpenPrediction, PokerPhase::Showdown) if self.hand_to_reveal().is_none() => {
                next.phase = PokerPhase::Verdict
            }
            (Move::Blame(argument), PokerPhase::Verdict) => {
                Refusal::unless(self.failed(), "The prediction was right, so no claim needs to be found.")?;
                next.blamed = Some(argument);
            }
            (Move::Use(design), _) => next = design.check_promises().map(|()| Self::laid(self.mode, design))?,
            _ => return Err(self.not_yet()),
        }
        Ok(next)
    }

    fn begins_anew(step: &Move) -> bool {
        matches!(step, Move::Use(_))
    }

    fn cards(&self) -> Vec<Face> {
        self.stack.cards().map(Face::Playing).into()
    }

    fn beat(&self, step: &Move) -> Beat {
        match step {
            Move::DealOff | Move::Drop(_) | Move::Deal => Beat::Deal,
            _ => Beat::Move,
        }
    }
}

impl Game {
    /// The table before a routine is played on it.
    pub fn laid(mode: Mode, design: StackDesign) -> Self {
        Self::predicting(design.own_promise(), Setup { mode, stack: design.stack })
    }

    /// With no promise, the prediction is the prepared stack's, whatever stack this is.
    pub fn predicting(promise: Option<Promise>, setup: Setup) -> Self {
        Self { promise, ..Self::start(&setup) }
    }

    pub fn table(&self) -> &Table<PokerPile> {
        &self.shuffle.table
    }

    /// How many cards have gone into the left packet.
    pub fn split(&self) -> usize {
        self.shuffle.split()
    }

    pub fn drops(&self) -> &[Side] {
        &self.shuffle.drops
    }

    /// The states that some moves go through, for moves that the program chose and so knows to be legal.
    pub fn film(&self, moves: &[Move]) -> Vec<(Self, Beat)> {
        let states = self.trace(moves).expect("scripted moves are legal");
        states.into_iter().zip(moves.iter().map(|step| self.beat(step))).collect()
    }

    pub fn after(&self, moves: &[Move]) -> Self {
        self.film(moves).pop().map_or_else(|| self.clone(), |(game, _)| game)
    }

    /// The fewest and the most cards that the left packet may have.
    pub fn split_limits(&self) -> (usize, usize) {
        match self.mode {
            Mode::Trick => (self.design().promise.splits.0.get(), self.design().promise.splits.1.get()),
            Mode::Experiment => (1, CARDS - 1),
        }
    }

    pub fn design(&self) -> StackDesign {
        StackDesign { stack: self.stack, promise: self.promise.unwrap_or_default() }
    }

    /// The hands that the prediction is about, in the order in which they are turned.
    pub fn predicted(&self) -> impl Iterator<Item = Seat> + use<> {
        let promise = self.design().promise;
        Seat::all().rev().filter(move |&seat| promise.concerns(seat))
    }

    pub fn seat_in_turn(&self) -> Seat {
        Seat::in_turn(CARDS - self.table().count(PokerPile::Packet))
    }

    pub fn pile_to_collect(&self) -> Seat {
        Seat::all().rfind(|&seat| self.table().count(PokerPile::Seat(seat)) > 0).unwrap_or(Seat::FIRST)
    }

    /// The predicted hands are turned first.
    pub fn hand_to_reveal(&self) -> Option<Seat> {
        self.predicted().find(|&seat| !self.is_revealed(seat))
    }

    pub fn is_revealed(&self, seat: Seat) -> bool {
        self.phase >= PokerPhase::Showdown
            && self.table().pile(PokerPile::Seat(seat)).iter().all(|&id| self.table().is_face_up(id))
    }

    /// The spectator's choices, once the riffle is complete.
    pub fn routine(&self) -> Option<Routine> {
        Routine::new(self.stack, self.split().try_into().ok()?, self.drops().to_vec(), self.handling).ok()
    }

    /// The hands as they lie on the table, once they are dealt.
    pub fn showdown(&self) -> Option<Showdown> {
        let card =
            |seat, depth: usize| self.stack.cards()[self.table().pile(PokerPile::Seat(Seat::in_turn(seat)))[depth].0];
        (self.phase >= PokerPhase::Showdown).then(|| {
            let mut showdown =
                Showdown::new(std::array::from_fn(|seat| std::array::from_fn(|depth| card(seat, depth))));
            showdown.promise = self.promise;
            showdown
        })
    }

    pub fn failed(&self) -> bool {
        self.showdown().is_some_and(|showdown| !showdown.prediction_holds())
    }

    /// `hand 5, then hand 1`
    pub fn hands_to_turn(&self) -> String {
        self.predicted().map(|seat| format!("hand {seat}")).collect::<Vec<_>>().join(", then ")
    }

    /// Says what comes first, to someone who tried something else.
    pub fn not_yet(&self) -> Refusal {
        Refusal::new(match self.phase {
            PokerPhase::Split => "First deal some cards onto the left packet.".to_owned(),
            PokerPhase::Riffle => "Finish the riffle first: every card goes into the row.".to_owned(),
            PokerPhase::Square => "First push the row together, to make one packet.".to_owned(),
            PokerPhase::Practice | PokerPhase::Deal => {
                format!("Deal to the places in order. The next card goes to place {}.", self.seat_in_turn())
            }
            PokerPhase::Collect => {
                format!("Collect the piles in order. Pile {} is next.", self.pile_to_collect())
            }
            PokerPhase::Showdown => format!("Turn over {}.", self.hands_to_turn()),
            PokerPhase::Verdict => "The trick is finished.".to_owned(),
        })
    }

    /// The moves of the routine that have been made.
    fn script_so_far(&self) -> Vec<Move> {
        let Some(split) = Split::try_from(self.split()).ok().filter(|_| self.phase > PokerPhase::Split) else {
            return vec![Move::DealOff; self.split()];
        };
        let in_packet = self.table().count(PokerPile::Packet);
        let made_in_this_phase = match self.phase {
            PokerPhase::Riffle => self.drops().len(),
            PokerPhase::Practice | PokerPhase::Deal => CARDS - in_packet,
            PokerPhase::Collect => usize::from(self.handling.turned.is_some()) + in_packet / HAND,
            PokerPhase::Split | PokerPhase::Square | PokerPhase::Showdown | PokerPhase::Verdict => 0,
        };
        let mut made = Vec::new();
        for (phase, moves) in script::phases(split, self.drops(), self.handling) {
            if phase < self.phase {
                made.extend(moves);
            } else if phase == self.phase {
                made.extend(&moves[..made_in_this_phase]);
            }
        }
        made
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.shuffle.act(action)?;
        if self.shuffle.riffling {
            self.phase = if self.shuffle.is_done() { PokerPhase::Square } else { PokerPhase::Riffle };
        }
        Ok(())
    }

    fn deal_off(&mut self) -> Result<(), Refusal> {
        let (_, most) = self.split_limits();
        Refusal::unless(self.split() < most, format!("You cannot deal more than {most} cards. Now start the riffle."))?;
        self.act(Action::DealOff)
    }

    fn cut_off(&mut self, split: Split) -> Result<(), Refusal> {
        Refusal::unless(self.mode == Mode::Experiment, "In the trick the cards are dealt off one at a time.")?;
        self.shuffle.cut_off(split.get())?;
        self.handling.cut = true;
        self.phase = PokerPhase::Riffle;
        Ok(())
    }

    fn stop_dealing(&mut self) -> Result<(), Refusal> {
        let (fewest, _) = self.split_limits();
        Refusal::unless(
            self.split() >= fewest,
            format!("First deal at least {}.", crate::text::counted(fewest, "card")),
        )?;
        self.act(Action::StopDealing)
    }

    fn deal(&mut self) {
        self.shuffle.table.deal(PokerPile::Packet, PokerPile::Seat(self.seat_in_turn()));
        if self.table().count(PokerPile::Packet) == 0 {
            self.phase = match (self.phase, self.mode) {
                (PokerPhase::Practice, _) => PokerPhase::Collect,
                (_, Mode::Trick) => PokerPhase::Showdown,
                (_, Mode::Experiment) => PokerPhase::Verdict,
            };
        }
    }

    /// A turned pile changes its order only. The experiment keeps every face showing.
    fn turn_pile(&mut self, seat: Seat) -> Result<(), Refusal> {
        Refusal::unless(self.mode == Mode::Experiment, "In the trick no pile is turned over.")?;
        Refusal::unless(
            self.table().count(PokerPile::Seat(seat)) == HAND,
            format!("You have already collected pile {seat}."),
        )?;
        self.handling.turned = match self.handling.turned {
            None => Some(seat),
            Some(turned) if turned == seat => None,
            Some(turned) => {
                return Err(Refusal::new(format!("You may turn over only one pile, and you chose pile {turned}.")));
            }
        };
        self.shuffle.table.reverse(PokerPile::Seat(seat));
        Ok(())
    }

    fn collect(&mut self) {
        self.shuffle.table.gather(PokerPile::Seat(self.pile_to_collect()), PokerPile::Packet);
        if self.table().count(PokerPile::Packet) == CARDS {
            self.phase = PokerPhase::Deal;
        }
    }

    fn reveal(&mut self, seat: Seat) -> Result<(), Refusal> {
        Refusal::unless(!self.is_revealed(seat), format!("Hand {seat} is face up already."))?;
        let due = self.hand_to_reveal().unwrap_or(seat);
        Refusal::unless(seat == due, format!("Turn over hand {due} first."))?;
        self.shuffle.table.reveal(PokerPile::Seat(seat));
        Ok(())
    }
}

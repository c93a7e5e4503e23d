//! What a gesture on the table means in the poker deal.

use crate::Refusal;
use crate::cards::table::Gesture;
use crate::figures::showdown::model::{Game, LEFT, Move, PokerPhase, PokerPile, RIGHT};
use crate::timeline::Rules;

/// The move that a gesture makes, if the rules allow it.
pub fn interpret(game: &Game, gesture: Gesture<PokerPile>) -> Result<Move, Refusal> {
    let (from, to) = match gesture {
        Gesture::Tap(spot) => (spot.pile, None),
        Gesture::Carry { from, to } => (from.pile, Some(to.pile)),
    };
    // Each pile has at most one thing to do, and one place to go.
    let (step, goal) = match (game.phase, from) {
        (PokerPhase::Split, RIGHT) => (Move::DealOff, Some(LEFT)),
        (PokerPhase::Split, LEFT) => {
            return Err(Refusal::new("Those cards are already dealt. Press Undo to take one back."));
        }
        (PokerPhase::Riffle, PokerPile::Side(side)) => (Move::Drop(side), Some(PokerPile::Row)),
        (PokerPhase::Square, PokerPile::Row) => (Move::Square, Some(PokerPile::Packet)),
        (PokerPhase::Practice | PokerPhase::Deal, PokerPile::Packet) => {
            (Move::Deal, Some(PokerPile::Seat(game.seat_in_turn())))
        }
        (PokerPhase::Collect, PokerPile::Seat(seat)) if seat == game.pile_to_collect() => {
            (Move::Collect, Some(PokerPile::Packet))
        }
        (PokerPhase::Showdown | PokerPhase::Verdict, PokerPile::Seat(seat)) => (Move::Reveal(seat), None),
        _ => return Err(game.not_yet()),
    };
    match (to, game.phase) {
        (Some(to), PokerPhase::Split) if Some(to) != goal => Err(Refusal::new("Deal the card onto the left packet.")),
        (Some(to), PokerPhase::Riffle) if Some(to) != goal => Err(Refusal::new("Put the card in the shuffled row.")),
        (Some(to), _) if Some(to) != goal => Err(game.not_yet()),
        _ => game.apply(&step).map(|_| step),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cards::table::Spot;
    use crate::figures::showdown::model::{Mode, Setup};
    use crate::math::poker_deal::{Routine, Seat, Split, Stack};
    use crate::timeline::{Timeline, save};

    fn piles() -> Vec<PokerPile> {
        [LEFT, RIGHT, PokerPile::Row, PokerPile::Packet].into_iter().chain(Seat::all().map(PokerPile::Seat)).collect()
    }

    /// Any gesture, button or undo. Most gestures are taps, so that runs get as far as the showdown.
    fn act(timeline: &mut Timeline<Game>, (kind, a, b): (u8, usize, usize)) {
        let spot = |n: usize| Spot { pile: piles()[n % 9], index: n / 9 };
        let tap = |n| interpret(timeline.state(), Gesture::Tap(spot(n)));
        let step = match kind {
            0 => return timeline.track_mut().undo(),
            1 => return timeline.track_mut().redo(),
            2 => Ok(Move::TurnPile(Seat::in_turn(a))),
            3 => Ok(Move::CutOff(Split::all().nth(a % 24).unwrap())),
            4 => Ok(Move::OpenPrediction),
            5..=7 => Ok(Move::StopDealing),
            8..=11 => interpret(timeline.state(), Gesture::Carry { from: spot(a), to: spot(b) }),
            _ => (a..a + 9).map(tap).find(Result::is_ok).unwrap_or_else(|| tap(a)),
        };
        _ = step.and_then(|step| timeline.play(vec![step]));
    }

    proptest! {
        #[test]
        fn no_gestures_lose_or_copy_a_card_and_any_run_reloads_as_it_was(
            mode in prop::sample::select(&[Mode::Trick, Mode::Experiment][..]),
            actions in prop::collection::vec((0..32u8, 0..200usize, 0..200usize), 0..400),
        ) {
            let mut timeline = Timeline::<Game>::new(Setup { mode, stack: Stack::default() });
            for action in actions {
                act(&mut timeline, action);
                let game = timeline.state();
                prop_assert!(game.table().is_whole());
                if let Some(on_the_table) = game.showdown() {
                    prop_assert_eq!(on_the_table, game.routine().unwrap().showdown());
                } else if mode == Mode::Trick {
                    let hidden = |pile| game.table().pile(pile).iter().all(|&id| !game.table().is_face_up(id));
                    prop_assert!(piles().into_iter().all(hidden));
                }
            }
            let text = save::write("poker-deal", &timeline.record());
            let reloaded = Timeline::<Game>::replay(save::read(&text, std::marker::PhantomData).unwrap()).unwrap();
            prop_assert_eq!(reloaded.record(), timeline.record());
            prop_assert_eq!(reloaded.state(), timeline.state());
            prop_assert_eq!(reloaded.reel().last(), timeline.reel().last());
        }
    }

    #[test]
    fn the_trick_keeps_to_ten_to_fifteen_and_to_hand_5_first() {
        let game = Game::start(&Setup { mode: Mode::Trick, stack: Stack::default() });
        let dealt = game.trace(&[Move::DealOff; 15]).unwrap();
        assert!(dealt[8].apply(&Move::StopDealing).is_err() && dealt[9].apply(&Move::StopDealing).is_ok());
        assert!(dealt[14].apply(&Move::DealOff).is_err());
        let end = game.trace(&Routine::example(Default::default()).moves(..)).unwrap().pop().unwrap();
        assert_eq!(end.apply(&Move::Reveal(Seat::FIRST)).unwrap_err().to_string(), "Turn over hand 5 first.");
        assert!(end.apply(&Move::OpenPrediction).is_err());
    }
}

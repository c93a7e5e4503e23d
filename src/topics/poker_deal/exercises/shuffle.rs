//! The exercises on the split, the riffle, and the hand that five of its cards make.

use super::BOOK;
use crate::cards::{Card, Category, Strength, Suit, spell};
use crate::course::exercise::five_cards::faces;
use crate::course::exercise::prelude::*;
use crate::course::exercise::riffles::{self, DROPS, SIDES};
use crate::math::poker_deal::{HAND, Stack};
use crate::math::riffle::{self, Side};

pub fn in_a_row(cards: &[Face]) -> String {
    spaced(cards.iter().map(|card| card.spell()))
}

pub fn deal_off(cards: &[Face], split: usize) -> Exercise {
    let taken = &cards[..split];
    let figures = figures![split, first = cards[0].spell(), last = cards[split - 1].spell(), taken = in_a_row(taken)];
    let board = |dealt: usize| {
        let rest = riffles::packet(cards).lit(Tone::Gold, |at| (dealt..split).contains(&at));
        let rest = rest.each(|at, item| item.thing = if at < dealt { Thing::Gap } else { item.thing.clone() });
        let [pile, _] = riffle::deal_off(cards, dealt);
        // The bottom card stays where it is as the pile grows.
        let places = std::iter::repeat_n(Thing::Gap, split - dealt).chain(pile.into_iter().map(Thing::Card));
        vec![rest, BoardRow::of("The new pile, from its top", places)]
    };
    Exercise::new(&ExerciseWords::of(&BOOK, "deal-off", figures), Vec::new())
        .lay(cards.to_vec(), &riffle::deal_off(cards, split)[0], |at| if at == 0 { "Top" } else { "" })
        .tray_called(riffles::PACKET)
        .mistake("not-reversed", taken.iter().map(|card| card.code()))
        .worked([0, 1, split].map(board))
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Top,
    Bottom,
}

impl End {
    /// The `depth` cards at this end of a packet, or all of them if it has fewer.
    pub fn of(self, packet: &[Face], depth: usize) -> &[Face] {
        let depth = depth.min(packet.len());
        if self == Self::Top { &packet[..depth] } else { &packet[packet.len() - depth..] }
    }

    /// The codes of the cards at this end of either packet, sorted.
    pub fn codes(self, packets: &[Vec<Face>], depth: usize) -> Vec<usize> {
        let mut codes: Vec<usize> = packets.iter().flat_map(|it| self.of(it, depth)).map(|card| card.code()).collect();
        codes.sort();
        codes
    }

    /// The two packets, then this end of each in turn, and then both ends in the packet that they came from.
    pub fn boards(self, cards: &[Face], packets: &[Vec<Face>; 2], depth: usize) -> [Board; 4] {
        let able = self.codes(packets, depth);
        let marking = |wanted: Option<Side>| {
            riffles::packets(packets, |side, at| {
                Some(side) == wanted && able.contains(&packets[side as usize][at].code())
            })
        };
        let whole = riffles::packet(cards).lit(Tone::Gold, |at| able.contains(&cards[at].code()));
        [marking(None), marking(Some(Side::Left)), marking(Some(Side::Right)), vec![whole]]
    }
}

/// Which cards some riffle brings within `depth` of one end.
pub fn reach(cards: &[Face], split: usize, depth: usize, end: End) -> Exercise {
    let (cards, count) = (cards.to_vec(), cards.len());
    // The nearest that the card at a position can come, counting from 1.
    let nearest = move |at: usize| match (end, at < split) {
        (End::Top, true) => split - at,
        (End::Top, false) => at + 1 - split,
        (End::Bottom, true) => at + 1,
        (End::Bottom, false) => count - at,
    };
    let able: Vec<usize> = (0..count).filter(|&at| nearest(at) <= depth).collect();
    let packets = riffle::deal_off(&cards, split);
    let [left_end, right_end] = packets.each_ref().map(|packet| in_a_row(end.of(packet, 1)));
    let [from_left, from_right] = packets.each_ref().map(|packet| in_a_row(end.of(packet, depth)));
    let id = if end == End::Top { "within-reach" } else { "left-till-last" };
    let words = ExerciseWords::of(&BOOK, id, figures![split, depth, left_end, right_end, from_left, from_right]);
    let row = riffles::packet(&cards).open();
    let row = if count > 13 { row.noted(|at| at + 1) } else { row };
    let exercise = Exercise::new(&words, vec![row])
        .select(able.iter().map(|&at| cards[at].code()), false)
        .mistake("not-reversed", end.codes(&[cards[..split].to_vec(), cards[split..].to_vec()], depth))
        .mistake("one-packet", end.codes(&packets[1..], depth))
        .worked(end.boards(&cards, &packets, depth));
    exercise.marked(move |words, picks| {
        let is_wrong = |&at: &usize| picks.contains(&cards[at].code()) != able.contains(&at);
        let Some(at) = (0..count).filter(is_wrong).min_by_key(|&at| (able.contains(&at), nearest(at))) else {
            return Marking { fault: None, film: Vec::new() };
        };
        // The riffle that does the most for this card takes one whole packet first.
        let mut drops = [vec![Side::Left; split], vec![Side::Right; count - split]].concat();
        if (at < split) != (end == End::Top) {
            drops.reverse();
        }
        let lands = if end == End::Top { nearest(at) - 1 } else { count - nearest(at) };
        drops.truncate(if end == End::Top { nearest(at).max(depth) } else { count });
        let (key, tone) = if able.contains(&at) { ("can", Tone::Good) } else { ("cannot", Tone::Bad) };
        let caption = words.with(key, figures![card = cards[at].spell(), nearest = nearest(at)]);
        let fault = if key == "can" { words.with("missed", figures![caption]) } else { caption.clone() };
        let film = riffles::ending(riffles::film(&cards, split, &drops), caption, tone, |it| it == lands);
        Marking { fault: Some(fault), film }
    })
}

fn category(five: &[Card]) -> Category {
    Strength::of(std::array::from_fn(|at| five[at])).category()
}

pub fn name_the_hand(five: &[Card]) -> Exercise {
    let (category, mut sorted) = (category(five), five.to_vec());
    sorted.sort_by_key(|card| card.rank.ace_high());
    let is_straight = matches!(category, Category::Straight | Category::StraightFlush);
    let is_flush = category.is_one_suit();
    let option = |is_straight: bool, is_flush: bool| match (is_straight, is_flush) {
        (true, false) => 0,
        (false, true) => 1,
        (true, true) => 2,
        (false, false) => 3,
    };
    let suits = Suit::ALL.into_iter().filter(|&suit| five.iter().any(|card| card.suit == suit)).map(Suit::name);
    let mut words = ExerciseWords::of(&BOOK, "name-the-hand", figures![sorted = spell(&sorted), suits = listed(suits)]);
    let about_ranks = words.say(if is_straight { "is-straight" } else { "no-straight" });
    let about_suits = words.say(if is_flush { "is-flush" } else { "no-flush" });
    words.figures.extend(figures![about_ranks, about_suits]);
    let row = BoardRow::cards("Sorted by rank", &faces(&sorted));
    let judged = |is_so: bool| row.clone().lit(if is_so { Tone::Good } else { Tone::Bad }, |_| true);
    let ranks = judged(is_straight).noted(|at| sorted[at].rank.index());
    let suits = judged(is_flush).noted(|at| sorted[at].suit.name());
    Exercise::new(&words, vec![BoardRow::cards("Five cards", &faces(five))])
        .choice(["Straight", "Flush", "Both", "Neither"], option(is_straight, is_flush))
        .mistake("misread-ranks", [option(!is_straight, is_flush)])
        .mistake("misread-suits", [option(is_straight, !is_flush)])
        .worked([row.clone(), ranks, suits, row].map(|row| vec![row]))
}

/// Hand 5 depends on the first five drops alone.
pub fn break_it(split: usize) -> Exercise {
    let tops = riffle::deal_off(Stack::default().cards(), split).map(|packet| packet[..HAND].to_vec());
    let packets = tops.each_ref().map(|top| faces(top));
    let side = tops.iter().position(|top| category(top) != Category::Straight).unwrap_or_default();
    let figures =
        figures![split, side = DROPS[side].1, five = spell(&tops[side]), kind = category(&tops[side]).in_words()];
    let played = riffles::after(&packets, &[SIDES[side]; HAND], HAND);
    let spades = riffles::packets(&packets, |side, at| tops[side as usize][at].suit == Suit::Spades);
    let worked = [spades, played.clone(), played[2..].to_vec()];

    let drops = |picks: &[usize]| picks.iter().map(|&pick| SIDES[pick]).collect::<Vec<_>>();
    let hand = move |picks: &[usize]| category(&riffle::interleave(&tops[0], &tops[1], &drops(picks)));
    let table = move |picks: &[usize]| {
        let mut board = riffles::after(&packets, &drops(picks), HAND);
        for (side, row) in board.iter_mut().take(2).enumerate().filter(|_| picks.len() < HAND) {
            row.items[picks.iter().filter(|&&pick| pick == side).count()].act = Some(ItemAction::Add(side));
        }
        board
    };
    let exercise = Exercise::following(&ExerciseWords::of(&BOOK, "break-it", figures), table.clone())
        .letters(DROPS, [side; HAND])
        .mistake("other-packet", [1 - side; HAND])
        .worked(worked);
    exercise.marked(move |words, picks| {
        let caption = words.with("gives", figures![hand = hand(picks).in_words()]);
        let fault = (hand(picks) == Category::Straight).then(|| words.say("wrong"));
        Marking { fault, film: (0..=HAND).map(|fallen| Shot::new(&*caption, table(&picks[..fallen]))).collect() }
    })
}

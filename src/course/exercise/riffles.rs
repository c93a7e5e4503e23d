//! A deal-off and a riffle played out, and the test of an order for holes.

use super::board::{Board, BoardRow, RowRole, Shot, Thing};
use crate::cards::table::Face;
use crate::lesson::{Tone, say};
use crate::math::order::Order;
use crate::math::riffle::{self, Side};
use crate::text::counted;

pub const DROPS: &[(&str, &str)] = &[("L", "left"), ("R", "right")];
pub const SIDES: [Side; 2] = [Side::Left, Side::Right];

pub const PACKET: &str = "The packet, from the top";
const PACKETS: [&str; 2] = ["Left packet, from its top", "Right packet, from its top"];

pub fn packet(faces: &[Face]) -> BoardRow {
    BoardRow::cards(PACKET, faces)
}

/// The two packets before the riffle. `is_marked` is given a card's packet and its position there, from 0.
pub fn packets(packets: &[Vec<Face>; 2], is_marked: impl Fn(Side, usize) -> bool) -> Board {
    let row = |side: Side| {
        BoardRow::cards(PACKETS[side as usize], &packets[side as usize]).lit(Tone::Gold, |at| is_marked(side, at))
    };
    SIDES.map(row).into()
}

/// The two packets and the row, which has this many places, after these drops.
pub fn after(packets: &[Vec<Face>; 2], drops: &[Side], places: usize) -> Board {
    let tone = |side: Side| [Tone::Left, Tone::Right][side as usize];
    let side = |side: Side| {
        let gone = drops.iter().filter(|&&it| it == side).count();
        let row = BoardRow::cards(PACKETS[side as usize], &packets[side as usize])
            .with_room(1)
            .lit(tone(side), |at| at >= gone);
        row.each(|at, item| item.thing = if at < gone { Thing::Gap } else { item.thing.clone() })
    };
    let row = BoardRow::cards("The shuffled row, from the top", &riffle::interleave(&packets[0], &packets[1], drops));
    let row = row.toned(|at| Some(tone(drops[at]))).with_room(places);
    vec![side(Side::Left), side(Side::Right), row.used(RowRole::Landing)]
}

/// From the whole packet to the last of the drops.
pub fn film(faces: &[Face], dealt: usize, drops: &[Side]) -> Vec<Shot> {
    let packets = riffle::deal_off(faces, dealt);
    let dealing = say!(deal_off, cards = counted(dealt, "card"));
    let shot = |fallen: usize| {
        let caption = if fallen == 0 { dealing.clone() } else { say!(riffle).to_owned() };
        Shot::new(caption, after(&packets, &drops[..fallen], drops.len()))
    };
    [Shot::new(&*dealing, vec![packet(faces)])].into_iter().chain((0..=drops.len()).map(shot)).collect()
}

/// Ends a film on a caption, with some positions of its last row lit.
pub fn ending(mut film: Vec<Shot>, caption: String, tone: Tone, is_lit: impl Fn(usize) -> bool) -> Vec<Shot> {
    let mut board = film.last().map(|shot| shot.board.clone()).unwrap_or_default();
    let row = board.pop().map(|row| row.each(|at, item| item.tone = is_lit(at).then_some(tone)));
    board.extend(row);
    film.push(Shot::new(caption, board));
    film
}

/// Each prefix in turn is set on a line of places, up to the first that has a hole.
pub fn test(order: &Order) -> Vec<Shot> {
    let (values, hole): (Vec<usize>, _) = (order.values().collect(), order.first_hole().map(|hole| hole.position));
    let shot = |k: usize| {
        let out = &values[..k];
        let (low, high) = out.iter().fold((usize::MAX, 0), |(low, high), &it| (low.min(it), high.max(it)));
        let tone = if Some(k) == hole { Tone::Bad } else { Tone::Good };
        let row = BoardRow::numbers("The order, from the top", order.values()).lit(tone, |at| at < k);
        let line = BoardRow::numbers("The cards so far, sorted", 1..=values.len()).each(|at, item| {
            if !out.contains(&(at + 1)) {
                item.thing = Thing::Gap;
                item.note = if (low..high).contains(&(at + 1)) { "hole" } else { "" }.to_owned();
            }
        });
        let caption = match hole {
            Some(at) if at == k => say!(has_a_hole, k, high, low, span = high - low + 1),
            _ if k == values.len() => say!(has_no_hole).to_owned(),
            _ => say!(no_hole_yet).to_owned(),
        };
        Shot::new(caption, vec![row, line])
    };
    (1..=hole.unwrap_or(values.len())).map(shot).collect()
}

/// The cycles of an order, one after another.
pub fn cycles(order: &Order) -> Vec<Shot> {
    const TONES: [Tone; 5] = [Tone::Gold, Tone::Violet, Tone::Good, Tone::Left, Tone::Right];
    let cycles = order.cycles();
    let shot = |done: usize| {
        let tone =
            |at: usize| cycles[..=done].iter().position(|it| it.contains(&(at + 1))).map(|it| TONES[it % TONES.len()]);
        let path: Vec<String> = cycles[done].iter().chain(&cycles[done][..1]).map(usize::to_string).collect();
        let caption = say!(cycle, number = done + 1, count = cycles.len(), path = path.join(" → "));
        Shot::new(caption, vec![with_positions(order).toned(tone)])
    };
    (0..cycles.len()).map(shot).collect()
}

pub fn with_positions(order: &Order) -> BoardRow {
    BoardRow::numbers("The order, with each position under its card", order.values()).noted(|at| at + 1)
}

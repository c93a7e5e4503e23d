//! The scenes of the proof: the table, with the argument drawn on it.

use egui::Rangef;

use crate::figures::showdown::model::{Game, PokerPhase, PokerPile, RIGHT};
use crate::figures::showdown::scenes::{self, OPEN_ROW_Y, OriginalRow, PACKET_Y, WIDE, row_span};
use crate::math::poker_deal::{CARDS, HAND, Seat, Split, proof, proof::MIDDLE};
use crate::math::riffle::{self, Side};
use crate::page::prelude::*;

const ABOVE_ORIGINAL: f32 = OriginalRow::Y - 0.78;
const BELOW_ROW: f32 = OPEN_ROW_Y + 0.82;

/// The stack in three lines, one for each region, with every card numbered.
pub fn regions(game: &Game) -> Scene<PokerPile> {
    let mut scene = Scene::new(vec2(7.4, 5.75));
    let mut places = Vec::new();
    let [top, bottom] = if game.promise.is_some() {
        ["cards on top", "cards at the bottom"]
    } else {
        ["spades on top", "spades at the bottom"]
    };
    let regions = [
        (0..MIDDLE.start, top, Tone::Violet),
        (MIDDLE, "middle cards", Tone::Gold),
        (MIDDLE.end..CARDS, bottom, Tone::Violet),
    ];
    for (line, (positions, name, tone)) in regions.into_iter().enumerate() {
        let (count, y) = (positions.len(), 1.12 + 1.92 * line as f32);
        let step = (6.2 / (count - 1) as f32).min(0.72);
        let left = (scene.size.x - step * (count - 1) as f32) / 2.0;
        places.extend(
            (0..count).map(|index| Place::upright(pos2(left + step * index as f32, y), positions.start + index)),
        );
        let span = Rangef::new(left - 0.5, scene.size.x - left + 0.5);
        scene.marks.push(Mark::bracket_above(span, y - 0.75, format!("{count} {name}")).tone(tone));
    }
    scene.piles.push(PileView::of(game.table(), RIGHT, "Stack", Layout::Places(places)));
    scene.cards_mut().for_each(|card| card.badge = Some(((card.id.0 + 1).to_string(), Tone::Quiet)));
    scene.travel = Travel::Deliberate;
    scene
}

/// The original row above the shuffled one. Cards keep the numbers that they had in the stack.
pub fn rows(game: &Game) -> Scene<PokerPile> {
    let mut scene = scenes::original_and_row(game, 0.0);
    let piles = scene.piles.iter_mut();
    for card in piles.flat_map(|pile| pile.cards.iter_mut().chain(pile.ghosts.iter_mut().map(|(card, _)| card))) {
        let tone = if card.id.0 < game.split() { Tone::Left } else { Tone::Right };
        card.badge = Some(((card.id.0 + 1).to_string(), tone));
    }
    scene.travel = if game.phase == PokerPhase::Split { Travel::Brisk } else { Travel::Deliberate };
    scene
}

/// On a phone the numbers of the original row would overlap. Every second one stays, counting from the two top cards.
pub fn thin_the_numbers(scene: &mut Scene<PokerPile>, game: &Game) {
    let from_its_top = |at: usize| if at < game.split() { game.split() - 1 - at } else { at - game.split() };
    for pile in scene.piles.iter_mut().filter(|pile| pile.id != PokerPile::Row) {
        for card in pile.cards.iter_mut().chain(pile.ghosts.iter_mut().map(|(card, _)| card)) {
            card.badge.take_if(|_| from_its_top(card.id.0) % 2 == 1);
        }
    }
}

/// The way that each packet runs along the original row.
pub fn add_directions(scene: &mut Scene<PokerPile>, game: &Game) {
    if game.phase == PokerPhase::Split {
        return;
    }
    let (row, at, y) = (OriginalRow::of(game), game.split(), ABOVE_ORIGINAL - 0.08);
    let (left, right) = (row.span(0..at), row.span(at..CARDS));
    let arrow =
        |from, to, text: String, side| Mark::arrow(pos2(from, y), pos2(to, y), text).tone(scenes::side_tone(side));
    scene.marks.push(arrow(left.max, left.min, format!("Left packet: {at} down to 1"), Side::Left));
    scene.marks.push(arrow(right.min, right.max, format!("Right packet: {} up to {CARDS}", at + 1), Side::Right));
}

pub fn add_buffers(scene: &mut Scene<PokerPile>, game: &Game) {
    let Ok(split) = Split::try_from(game.split()) else { return };
    for (buffer, side) in proof::buffers(split).into_iter().zip([Side::Left, Side::Right]) {
        let text = format!("Buffer: {}", buffer.len());
        scene.marks.push(
            Mark::bracket_above(OriginalRow::of(game).span(buffer), ABOVE_ORIGINAL, text).tone(scenes::side_tone(side)),
        );
    }
    add_spades(scene, game, Tone::Quiet);
}

pub fn add_spades(scene: &mut Scene<PokerPile>, game: &Game, tone: Tone) {
    for positions in [0..MIDDLE.start, MIDDLE.end..CARDS] {
        let text = format!("{} {}", positions.len(), if game.promise.is_some() { "end cards" } else { "spades" });
        scene.marks.push(Mark::bracket_above(OriginalRow::of(game).span(positions), ABOVE_ORIGINAL, text).tone(tone));
    }
}

/// Brackets the first five cards of the shuffled row, and the last five once they are out.
pub fn add_ends(scene: &mut Scene<PokerPile>, game: &Game) {
    let mut front = row_span(WIDE, 0..HAND);
    if game.drops().len() == HAND {
        front.max = row_span(WIDE, HAND - 1..HAND).min + 1.0;
    }
    scene.marks.push(Mark::bracket_below(front, BELOW_ROW, "First five").tone(Tone::Gold));
    if game.drops().len() > CARDS - HAND {
        scene
            .marks
            .push(Mark::bracket_below(row_span(WIDE, CARDS - HAND..CARDS), BELOW_ROW, "Last five").tone(Tone::Violet));
    }
    ring_the_ends(scene, game, false);
}

/// Edges the first and last five cards of the shuffle wherever they now lie, and may number all by that order.
pub fn ring_the_ends(scene: &mut Scene<PokerPile>, game: &Game, numbered: bool) {
    let ids: Vec<CardId> = (0..CARDS).map(CardId).collect();
    let [left, right] = game.handling.packets(&ids, game.split());
    let shuffled = riffle::interleave(&left, &right, game.drops());
    for card in scene.cards_mut() {
        let Some(position) = shuffled.iter().position(|&id| id == card.id) else { continue };
        card.ring = match position {
            ..HAND => Some(Tone::Gold),
            _ if position >= CARDS - HAND => Some(Tone::Violet),
            _ => None,
        };
        if numbered {
            card.badge = Some(((position + 1).to_string(), card.ring.unwrap_or(Tone::Quiet)));
        }
    }
}

/// The two deals, with each card numbered by its place in the shuffle.
pub fn deals(game: &Game) -> Scene<PokerPile> {
    let mut scene = scenes::seats(game);
    ring_the_ends(&mut scene, game, true);
    let count = game.table().count(PokerPile::Packet);
    for seat in Seat::all().filter(|seat| game.phase >= PokerPhase::Collect && seat.index() * HAND + count >= CARDS) {
        let span = row_span(WIDE, seat.index() * HAND..seat.get() * HAND);
        scene.marks.push(Mark::bracket_above(span, PACKET_Y - 0.78, format!("Pile {seat}")).tone(Tone::Quiet));
    }
    scene
}

/// The five piles or hands as a square, which a quarter turn carries from the one to the other.
pub fn grid(game: &Game, turning: bool) -> Scene<PokerPile> {
    const PITCH: f32 = 1.1;
    let mut scene = Scene::new(vec2(7.6, 6.75));
    let centre = pos2(3.8, 3.45);
    let cell = |column: usize, row: usize| centre + vec2(column as f32 - 2.0, row as f32 - 2.0) * PITCH;
    for seat in Seat::all() {
        let places = (0..HAND).rev().map(|row| Place::upright(cell(seat.index(), row), row)).collect();
        let pile =
            PileView::of(game.table(), PokerPile::Seat(seat), scenes::seat_name(game, seat), Layout::Places(places));
        let tone = match seat {
            Seat::FIRST if game.phase > PokerPhase::Collect => Tone::Violet,
            Seat::LAST if game.phase > PokerPhase::Collect => Tone::Gold,
            _ => Tone::Plain,
        };
        scene.marks.push(Mark::centred(cell(seat.index(), 0).x, 0.32, &pile.name).tone(tone));
        scene.piles.push(pile);
    }
    for (row, text, tone) in [(0, "First\nfive", Tone::Gold), (HAND - 1, "Last\nfive", Tone::Violet)] {
        let label = Mark::label(cell(0, row) - vec2(0.66, 0.0), Align2::RIGHT_CENTER, text).tone(tone);
        scene.marks.extend((game.phase == PokerPhase::Collect).then_some(label));
    }
    ring_the_ends(&mut scene, game, true);
    scene.travel = if turning { Travel::QuarterTurn(centre) } else { Travel::Deliberate };
    scene
}

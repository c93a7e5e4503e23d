//! Where the piles lie in each phase of the deal.

use egui::Rangef;

use super::model::{Game, Mode, PokerPhase, PokerPile};
use crate::math::poker_deal::{CARDS, HAND, Seat};
use crate::math::riffle::{self, Side};
use crate::page::prelude::*;

/// The width of a scene that shows all 25 indices in a line.
pub const WIDE: f32 = 8.4;
const NARROW: f32 = 7.4;
const ROW_STEP: f32 = 0.29;
const SIDES: [Side; 2] = [Side::Left, Side::Right];

pub fn table(game: &Game) -> Scene<PokerPile> {
    match (game.phase, game.mode) {
        (PokerPhase::Split, Mode::Trick) => split(game),
        (PokerPhase::Riffle | PokerPhase::Square, Mode::Trick) => riffle(game),
        (PokerPhase::Split | PokerPhase::Riffle | PokerPhase::Square, Mode::Experiment) => open_riffle(game),
        _ => seats(game),
    }
}

/// Where the prediction lies, if the scene has room for it.
pub fn prediction_place(game: &Game, scene: &Scene<PokerPile>) -> Option<Rect> {
    let middle = scene.size.x / 2.0;
    let (centre, size) = match (game.phase, game.mode) {
        (PokerPhase::Verdict, _) => (pos2(middle, 0.92), vec2(if game.promise.is_some() { 7.2 } else { 6.4 }, 1.66)),
        (_, Mode::Experiment) => return None,
        (PokerPhase::Split, _) => (pos2(middle, 0.5), vec2(1.25, 0.8)),
        (PokerPhase::Riffle | PokerPhase::Square, _) => (pos2(middle, 0.45), vec2(1.25, 0.8)),
        (PokerPhase::Showdown, _) => (pos2(middle, 0.92), vec2(1.9, 1.22)),
        _ => (pos2(scene.size.x - 1.0, 1.05), vec2(1.25, 0.8)),
    };
    Some(Rect::from_center_size(centre, size))
}

pub fn side_tone(side: Side) -> Tone {
    if side == Side::Left { Tone::Left } else { Tone::Right }
}

fn side_name(side: Side) -> &'static str {
    if side == Side::Left { "Left packet" } else { "Right packet" }
}

fn packet(game: &Game, side: Side, layout: Layout) -> PileView<PokerPile> {
    let pile = PileView::of(game.table(), PokerPile::Side(side), side_name(side), layout);
    if game.phase == PokerPhase::Split && side == Side::Left {
        pile.landing(Landing::Top)
    } else {
        pile.grip(Grip::Top)
    }
}

/// A face-down packet, fanned away from the middle of the table, with its name under it.
fn add_fan(scene: &mut Scene<PokerPile>, game: &Game, side: Side, y: f32, reach: f32, step: f32) {
    let outward = if side == Side::Left { -1.0 } else { 1.0 };
    let top = pos2(scene.size.x / 2.0 + outward * reach, y);
    let pile =
        packet(game, side, Layout::Fan { top, step: vec2(outward * step, step * 0.06), turn: outward * step * step });
    let count = counted(pile.cards.len(), "card");
    scene.marks.push(Mark::centred(top.x, y + 0.95, side_name(side)).tone(side_tone(side)).scale(0.9));
    scene.marks.push(Mark::centred(top.x, y + 1.15, count).tone(Tone::Quiet).scale(0.9));
    scene.piles.push(pile.mat_for(1));
}

fn split(game: &Game) -> Scene<PokerPile> {
    let mut scene = Scene::new(vec2(4.6, 3.5));
    SIDES.into_iter().for_each(|side| add_fan(&mut scene, game, side, 2.0, 0.85, 0.008));
    scene
}

fn riffle(game: &Game) -> Scene<PokerPile> {
    let mut scene = Scene::new(vec2(NARROW, 5.3));
    if game.phase == PokerPhase::Square {
        add_empty_packet(&mut scene, game, 1.8);
    } else {
        SIDES.into_iter().for_each(|side| add_fan(&mut scene, game, side, 1.8, 0.8, 0.1));
    }
    add_row(&mut scene, game, 4.15);
    scene
}

fn add_empty_packet(scene: &mut Scene<PokerPile>, game: &Game, y: f32) {
    let at = pos2(scene.size.x / 2.0, y);
    scene.piles.push(
        PileView::of(game.table(), PokerPile::Packet, "Packet", Layout::Stack(at)).landing(Landing::Top).mat_for(1),
    );
    scene.marks.push(Mark::centred(at.x, y + 0.95, "Packet"));
}

fn row_layout(width: f32, y: f32) -> Layout {
    let step = ((width - 1.3) / (CARDS - 1) as f32).min(ROW_STEP);
    Layout::row(pos2((width - step * (CARDS - 1) as f32) / 2.0, y), step)
}

/// What shows of these cards of a full row: the last card of all shows its whole width.
pub fn row_span(width: f32, cards: std::ops::Range<usize>) -> Rangef {
    let left = |index| row_layout(width, 0.0).place(index, CARDS).at.x - 0.5;
    Rangef::new(left(cards.start), if cards.end == CARDS { left(CARDS - 1) + 1.0 } else { left(cards.end) })
}

pub const OPEN_ROW_Y: f32 = 4.1;

/// The riffle so far, each card badged with the packet that it came from.
fn add_row(scene: &mut Scene<PokerPile>, game: &Game, y: f32) {
    let grip = if game.phase == PokerPhase::Square { Grip::Whole } else { Grip::None };
    let spread = row_layout(scene.size.x, y);
    // Face up, each card must overlap the last to leave its index showing. Face down, the top card can lie on top.
    let tucked = (0..CARDS).map(|index| Place::upright(spread.place(index, CARDS).at, CARDS - index)).collect();
    let layout = if game.mode == Mode::Trick { Layout::Places(tucked) } else { spread };
    let row = PileView::of(game.table(), PokerPile::Row, "Shuffled row", layout);
    let mut row = row.grip(grip).landing(Landing::End).mat_for(CARDS);
    for (card, &side) in row.cards.iter_mut().zip(game.drops()) {
        card.badge = Some((riffle::spell(&[side]), side_tone(side)));
    }
    let corner = row.layout.bounds(CARDS).left_top() - vec2(0.0, 0.11);
    scene.marks.push(Mark::label(corner, Align2::LEFT_BOTTOM, "↓ Top of the shuffled row").tone(Tone::Quiet));
    scene.piles.push(row);
}

/// The stack as one face-up line, with a gap at the split. Every card keeps its place until it drops.
pub struct OriginalRow {
    split: usize,
}

impl OriginalRow {
    pub const Y: f32 = 1.55;
    const STEP: f32 = 0.255;

    pub fn of(game: &Game) -> Self {
        Self { split: game.split() }
    }

    fn at(&self, position: usize) -> Pos2 {
        pos2(0.6 + Self::STEP * position as f32 + if position < self.split { 0.0 } else { 1.0 }, Self::Y)
    }

    /// What shows of the cards at these positions.
    pub fn span(&self, positions: std::ops::Range<usize>) -> Rangef {
        let uncovered = positions.end == self.split || positions.end == CARDS;
        let right = self.at(positions.end - 1).x - 0.5 + if uncovered { 1.0 } else { Self::STEP };
        Rangef::new(self.at(positions.start).x - 0.5, right)
    }
}

/// The riffle face up, with no words above the original row.
pub fn original_and_row(game: &Game, tops_raised_by: f32) -> Scene<PokerPile> {
    let mut scene = Scene::new(vec2(WIDE, 5.35));
    let row = OriginalRow::of(game);
    for side in SIDES {
        let raised =
            |index| vec2(0.0, if index == 0 && game.phase == PokerPhase::Riffle { tops_raised_by } else { 0.0 });
        let cards = game.table().pile(PokerPile::Side(side)).iter().enumerate();
        let layout = match (side, game.phase) {
            (Side::Left, PokerPhase::Split) => {
                Layout::Cascade { bottom: pos2(0.6, OriginalRow::Y), step: vec2(OriginalRow::STEP, 0.0) }
            }
            _ => Layout::Places(cards.map(|(index, id)| Place::upright(row.at(id.0) - raised(index), id.0)).collect()),
        };
        let mut pile = packet(game, side, layout);
        if let Some(top) = pile.cards.first_mut().filter(|_| game.phase == PokerPhase::Riffle) {
            top.ring = Some(side_tone(side));
        }
        scene.piles.push(if pile.cards.is_empty() && game.phase == PokerPhase::Split { pile.mat_for(1) } else { pile });
    }
    let gone = game.table().pile(PokerPile::Row);
    let ghost = |&id: &CardId| (CardView::new(id, game.table().face(id), true), Place::upright(row.at(id.0), id.0));
    scene.piles[0].ghosts = gone.iter().map(ghost).collect();
    if let (Some(first), Some(last), false) = (gone.iter().min(), gone.iter().max(), game.handling.cut) {
        let text = if first == last {
            format!("Dropped: card {}", first.0 + 1)
        } else {
            format!("Dropped: cards {} to {}", first.0 + 1, last.0 + 1)
        };
        scene.marks.push(Mark::growing_bracket(row.span(first.0..last.0 + 1), OriginalRow::Y + 0.76, text));
    }
    add_row(&mut scene, game, OPEN_ROW_Y);
    scene
}

fn open_riffle(game: &Game) -> Scene<PokerPile> {
    if game.phase == PokerPhase::Square {
        let mut scene = Scene::new(vec2(WIDE, 5.35));
        add_empty_packet(&mut scene, game, OriginalRow::Y);
        add_row(&mut scene, game, OPEN_ROW_Y);
        return scene;
    }
    let mut scene = original_and_row(game, 0.3);
    for (side, x, anchor) in [(Side::Left, 0.1, Align2::LEFT_BOTTOM), (Side::Right, WIDE - 0.1, Align2::RIGHT_BOTTOM)] {
        let text = format!("{}: {}", side_name(side), counted(game.table().count(PokerPile::Side(side)), "card"));
        scene.marks.push(Mark::label(pos2(x, 0.22), anchor, text).tone(side_tone(side)));
        if let Some(top) = game.table().pile(PokerPile::Side(side)).first() {
            let raised = if game.phase == PokerPhase::Riffle { 0.3 } else { 0.0 };
            let corner = OriginalRow::of(game).at(top.0) - vec2(0.45, 0.76 + raised);
            scene.marks.push(Mark::label(corner, Align2::LEFT_BOTTOM, "↓ Top").tone(side_tone(side)));
        }
    }
    scene
}

pub const PACKET_Y: f32 = 1.05;

/// The packet above five columns. Face up, the packet is spread so that it can be read.
pub fn seats(game: &Game) -> Scene<PokerPile> {
    let open = game.mode == Mode::Experiment;
    let mut scene = Scene::new(vec2(if open { WIDE } else { NARROW }, 6.2));
    let middle = scene.size.x / 2.0;
    if game.phase < PokerPhase::Showdown {
        let count = game.table().count(PokerPile::Packet);
        let row = row_layout(WIDE, PACKET_Y);
        let layout = match open {
            true => Layout::Places((CARDS - count.max(1)..CARDS).map(|index| row.place(index, CARDS)).collect()),
            false => Layout::Stack(pos2(middle, PACKET_Y)),
        };
        let mut pile = PileView::of(game.table(), PokerPile::Packet, "Packet", layout).mat_for(1);
        if open {
            pile.mat = Some(row.bounds(CARDS).expand(0.07));
        } else {
            let text = format!("Packet\n{}", counted(count, "card"));
            scene.marks.push(Mark::label(pos2(middle - 0.75, PACKET_Y), Align2::RIGHT_CENTER, text).tone(Tone::Quiet));
        }
        scene.piles.push(if game.phase == PokerPhase::Collect {
            pile.landing(Landing::Top)
        } else {
            pile.grip(Grip::Top)
        });
    }
    for seat in Seat::all() {
        add_seat(&mut scene, game, seat);
    }
    scene
}

pub fn seat_name(game: &Game, seat: Seat) -> String {
    format!("{} {seat}", if game.phase <= PokerPhase::Collect { "Pile" } else { "Hand" })
}

fn seat_x(scene: &Scene<PokerPile>, seat: Seat) -> f32 {
    scene.size.x / 2.0 + (seat.index() as f32 - 2.0) * 1.42
}

/// Points at the seat that the user's next move concerns, and at the top of a spread packet.
pub fn add_cue(scene: &mut Scene<PokerPile>, game: &Game) {
    let due = match game.phase {
        PokerPhase::Practice | PokerPhase::Deal => Some(game.seat_in_turn()),
        PokerPhase::Collect => Some(game.pile_to_collect()),
        PokerPhase::Showdown => game.hand_to_reveal(),
        _ => None,
    };
    let cue = due.map(|seat| Mark::centred(seat_x(scene, seat) - 0.48, 2.1, "▶").tone(Tone::Gold));
    scene.marks.extend(cue);
    let count = game.table().count(PokerPile::Packet);
    if game.mode == Mode::Experiment && count > 0 {
        let corner = pos2(row_span(WIDE, CARDS - count..CARDS).min, PACKET_Y - 0.81);
        scene.marks.push(Mark::label(corner, Align2::LEFT_BOTTOM, "↓ Top").tone(Tone::Quiet));
    }
}

fn add_seat(scene: &mut Scene<PokerPile>, game: &Game, seat: Seat) {
    let x = seat_x(scene, seat);
    let layout = Layout::Cascade { bottom: pos2(x, 3.05), step: vec2(0.0, 0.46) };
    let pile = PileView::of(game.table(), PokerPile::Seat(seat), seat_name(game, seat), layout).mat_for(HAND);
    let pile = match game.phase {
        PokerPhase::Practice | PokerPhase::Deal => pile.landing(Landing::Top),
        _ if game.is_revealed(seat) => pile,
        _ => pile.grip(Grip::Whole),
    };
    let showdown = game.showdown().filter(|_| game.is_revealed(seat));
    let all_up = Seat::all().all(|seat| game.is_revealed(seat));
    let remark = match &showdown {
        Some(showdown) if all_up && Seat::all().filter(|&it| showdown.place(it) == 1).eq([seat]) => " wins",
        None if game.phase == PokerPhase::Collect && game.handling.turned == Some(seat) => ", turned",
        _ => "",
    };
    scene.marks.push(Mark::centred(x, 2.1, format!("{}{remark}", pile.name)));
    scene.piles.push(pile);

    if let Some(showdown) = showdown {
        let predicted = game.predicted().any(|it| it == seat);

        // On a phone a long name would run into its neighbours.
        let mut text = capitalised(&showdown.category(seat).to_string());
        if let Some(space) = text.find(' ').filter(|_| text.len() > 10) {
            text.replace_range(space..=space, "\n");
        }
        scene.marks.push(Mark::label(pos2(x, 5.72), Align2::CENTER_TOP, text).tone(if predicted {
            Tone::Plain
        } else {
            Tone::Quiet
        }));
    }
}

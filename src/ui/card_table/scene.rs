//! What lies on the table. Lengths are in card widths, and a card is [`CARD_ASPECT`](crate::ui::art) high.

use egui::{Pos2, Rect, Vec2, vec2};

use super::camera::Camera;
use super::layout::{Layout, Place};
use super::marks::Mark;
use crate::cards::table::{CardId, Face, Spot, Table};
use crate::ui::theme::Tone;

/// A scene with cards of several sizes is laid out on the screen's own scale: this many points to a unit.
pub const UNIT: f32 = 100.0;

/// An empty scene on that scale, which fills the room, and its whole area.
pub fn canvas<P: Copy + PartialEq>(room: Rect) -> (Scene<P>, Rect) {
    let size = room.size() / UNIT;
    (Scene::new(size), Rect::from_min_size(Pos2::ZERO, size))
}

#[derive(Clone)]
pub struct Scene<P> {
    pub size: Vec2,
    pub piles: Vec<PileView<P>>,
    pub marks: Vec<Mark>,
    pub travel: Travel,
    /// A swipe over its cards scrolls them, so they are chosen and never dragged.
    pub is_swiped: bool,
}

/// How cards get to their places in this scene.
#[derive(Clone, Copy, PartialEq)]
pub enum Travel {
    Brisk,
    /// Slowly enough to follow an argument.
    Deliberate,
    /// Along arcs about this point, so that a rearrangement is seen to be a rotation.
    About(Pos2),
    /// The same for a square, which keeps within its own outline.
    QuarterTurn(Pos2),
}

#[derive(Clone)]
pub struct PileView<P> {
    pub id: P,
    /// For screen readers.
    pub name: String,
    pub layout: Layout,
    pub cards: Vec<CardView>,
    pub grip: Grip,
    pub landing: Option<Landing>,
    /// An outline on the felt that shows where the pile goes.
    pub mat: Option<Rect>,
    /// Dim stand-ins for cards that have left.
    pub ghosts: Vec<(CardView, Place)>,
    /// Its cards lie side by side, so when they are small they can be printed with one large index.
    pub side_by_side: bool,
    /// Its suits all lie in the same places, and only the suit that is chosen on this strip is shown.
    pub suit_strip: Option<Rect>,
}

/// What comes away in the hand.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    None,
    Top,
    Whole,
    Any,
    /// Any card, with all those above it.
    Block,
}

impl Grip {
    pub(super) fn is_by_card(self) -> bool {
        matches!(self, Self::Any | Self::Block)
    }
}

/// Where a card that is dropped on the pile goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Landing {
    Top,
    End,
    /// Between any two cards, which make room.
    Anywhere,
    /// In place of any card.
    Swap,
    /// Wherever it belongs, as in a tray.
    Sorted,
}

#[derive(Clone)]
pub struct CardView {
    pub id: CardId,
    pub face: Face,
    pub face_up: bool,
    /// A coloured edge.
    pub ring: Option<Tone>,
    /// The same in any colour, which also lies thinly over the card.
    pub tint: Option<egui::Color32>,
    /// A letter or number on the part of the card that its neighbours leave showing.
    pub badge: Option<(String, Tone)>,
    /// Wears a padlock.
    pub locked: bool,
    /// When it is face down, its face shows through its back.
    pub see_through: bool,
}

impl CardView {
    pub fn new(id: CardId, face: Face, face_up: bool) -> Self {
        Self { id, face, face_up, ring: None, tint: None, badge: None, locked: false, see_through: false }
    }

    /// Face up, for a table on which no two cards are alike.
    pub fn of(face: Face) -> Self {
        let id = match face {
            Face::Playing(card) => card.number(),
            Face::Number(number) => 52 + usize::from(number),
            Face::Joker | Face::Medal(_) => usize::MAX,
        };
        Self::new(CardId(id), face, true)
    }

    pub(super) fn name(&self) -> String {
        let name = match (self.face_up, self.see_through) {
            (true, _) => self.face.name(),
            (false, true) => format!("face-down {}", self.face.name()),
            (false, false) => "face-down card".to_owned(),
        };
        if self.locked { format!("locked {name}") } else { name }
    }
}

impl<P: Copy + PartialEq> Scene<P> {
    pub fn new(size: Vec2) -> Self {
        Self { size, piles: Vec::new(), marks: Vec::new(), travel: Travel::Brisk, is_swiped: false }
    }

    /// For drawing a figure under the cards.
    pub fn camera(&self, room: Rect, pixels_per_point: f32) -> Camera {
        Camera::fit(self.size, room, pixels_per_point)
    }

    pub fn cards_mut(&mut self) -> impl Iterator<Item = &mut CardView> {
        self.piles.iter_mut().flat_map(|pile| &mut pile.cards)
    }

    /// Those of these cards that it does not show.
    pub fn lacks(&self, mut wanted: Vec<Face>) -> Vec<Face> {
        for card in self.piles.iter().flat_map(|pile| &pile.cards) {
            // A card may have been given another face to show.
            let relabelled = || wanted.iter().position(|&face| CardView::of(face).id == card.id);
            wanted.iter().position(|&face| face == card.face).or_else(relabelled).map(|at| wanted.swap_remove(at));
        }
        wanted
    }

    pub(super) fn has_no_card_twice(&self) -> bool {
        let mut seen = std::collections::HashSet::new();
        self.piles.iter().flat_map(|pile| &pile.cards).all(|card| seen.insert(card.id))
    }

    pub(super) fn pile(&self, id: P) -> Option<&PileView<P>> {
        self.piles.iter().find(|pile| pile.id == id)
    }

    pub(super) fn card(&self, spot: Spot<P>) -> Option<&CardView> {
        self.pile(spot.pile)?.cards.get(spot.index)
    }

    /// Where a card from `from` would lie once it had arrived at `to`.
    pub(super) fn landing_place(&self, from: Spot<P>, to: Spot<P>) -> Option<Place> {
        let pile = self.pile(to.pile)?;
        let grows = from.pile != to.pile && pile.landing != Some(Landing::Swap);
        Some(match pile.landing {
            Some(Landing::Sorted) => Place { at: pile.area().center(), ..pile.layout.place(0, 1) },
            _ => pile.layout.place(to.index, pile.cards.len() + usize::from(grows)),
        })
    }
}

impl<P: Copy + PartialEq> PileView<P> {
    pub fn new(id: P, name: impl Into<String>, layout: Layout, cards: Vec<CardView>) -> Self {
        Self {
            id,
            name: name.into(),
            layout,
            cards,
            grip: Grip::None,
            landing: None,
            mat: None,
            ghosts: Vec::new(),
            side_by_side: false,
            suit_strip: None,
        }
    }

    pub fn of(table: &Table<P>, id: P, name: impl Into<String>, layout: Layout) -> Self {
        let cards = table.pile(id).iter().map(|&card| CardView::new(card, table.face(card), table.is_face_up(card)));
        Self::new(id, name, layout, cards.collect())
    }

    pub fn grip(self, grip: Grip) -> Self {
        Self { grip, ..self }
    }

    pub fn landing(self, landing: Landing) -> Self {
        Self { landing: Some(landing), ..self }
    }

    pub fn side_by_side(self) -> Self {
        Self { side_by_side: true, ..self }
    }

    /// Outlines the room that this many cards would take.
    pub fn mat_for(self, count: usize) -> Self {
        Self { mat: Some(self.layout.bounds(count).expand(0.07)), ..self }
    }

    pub(super) fn spot(&self, index: usize) -> Spot<P> {
        Spot { pile: self.id, index }
    }

    pub(super) fn rect_of(&self, index: usize) -> Rect {
        self.layout.place(index, self.cards.len()).rect()
    }

    /// The corner of a card that its neighbours leave showing, as a direction from its centre.
    pub(super) fn clear_corner(&self) -> Vec2 {
        let [first, second] = [0, 1].map(|index| self.layout.place(index, 2));
        let towards_cover = (second.at - first.at) * if second.height > first.height { 1.0 } else { -1.0 };
        match towards_cover {
            Vec2 { x, y } if y > x.abs() + 0.3 => vec2(1.0, -1.0),
            Vec2 { x, .. } if x < 0.0 => vec2(1.0, 1.0),
            _ => vec2(-1.0, 1.0),
        }
    }

    /// The part of the table that counts as this pile.
    pub(super) fn area(&self) -> Rect {
        self.mat.unwrap_or_else(|| self.layout.bounds(self.cards.len().max(1)))
    }

    /// Every position that a card from `from` could be dropped at, allowed or not.
    pub(super) fn openings(&self, from: Spot<P>) -> impl Iterator<Item = Spot<P>> {
        let (count, own) = (self.cards.len(), from.pile == self.id);
        let indices = match self.landing {
            Some(Landing::Anywhere) => 0..count + usize::from(!own),
            Some(Landing::Swap) => 0..count,
            Some(Landing::Top | Landing::Sorted) if !own => 0..1,
            Some(Landing::End) if !own => count..count + 1,
            _ => 0..0,
        };
        indices.map(|index| self.spot(index))
    }
}

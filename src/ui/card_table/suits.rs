//! A deck that is too large to choose from with a finger: first a suit is chosen, and then one of its cards.

use egui::{Align, CursorIcon, Id, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::scene::{CardView, PileView, Scene};
use super::{Layout, PileName};
use crate::cards::Suit;
use crate::cards::table::{Face, Gesture, Spot};
use crate::text::capitalised;
use crate::ui::theme::{PAPER, Tone, palette};
use crate::ui::{fonts, prose, widgets};

pub fn suit_of(face: Face) -> Option<Suit> {
    if let Face::Playing(card) = face { Some(card.suit) } else { None }
}

/// For each of these cards, how many of its own suit come before it.
pub fn places_in_suits(faces: &[Face]) -> Vec<usize> {
    let earlier = |at: usize| faces[..at].iter().filter(|&&face| suit_of(face) == suit_of(faces[at])).count();
    (0..faces.len()).map(earlier).collect()
}

/// Shows a button for each suit of the pile, and returns the suit that is open now.
pub(super) fn choose<P>(ui: &Ui, id: Id, strip: Rect, pile: &PileView<P>, open: Option<Suit>) -> Option<Suit> {
    let cards = || pile.cards.iter().chain(pile.ghosts.iter().map(|(card, _)| card));
    let mut suits = Suit::ALL.to_vec();
    suits.retain(|&suit| cards().any(|card| suit_of(card.face) == Some(suit)));
    let mut open = open.filter(|suit| suits.contains(suit)).or(suits.first().copied());
    let (felt, size) = (&palette(ui.ctx()).table, vec2(strip.width() / suits.len() as f32, strip.height()));
    for (index, &suit) in suits.iter().enumerate() {
        let rect = Rect::from_min_size(strip.min + vec2(size.x * index as f32, 0.0), size);
        let (name, is_open) = (capitalised(suit.name()), open == Some(suit));
        let response = ui.interact(rect, id.with(suit.name()), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_open, &name));
        let (surface, fill, edge) = match is_open {
            true => (&PAPER, PAPER.fill, (3.0, felt.ink(Tone::Gold))),
            false => (felt, felt.wash(Tone::Plain, 0.14), (1.0, felt.wash(Tone::Plain, 0.45))),
        };
        ui.painter().rect(rect.shrink(2.0), widgets::RADIUS, fill, edge, StrokeKind::Inside);
        let (words, font) = (format!("{} {name}", suit.symbol()), fonts::bold(fonts::CONTROL));
        let label = prose::wrapped(ui, &words, font, surface, Tone::Plain, (f32::INFINITY, Align::Min));
        ui.painter().galley(rect.center() - label.size() / 2.0, label, surface.text());
        widgets::focus_ring(ui, &response);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            open = Some(suit);
            ui.ctx().request_repaint();
        }
    }
    open
}

/// A scene in which one pile has only the cards of one suit.
pub(super) struct OneSuit<P> {
    pub scene: Scene<P>,
    pile: P,
    /// The position in the whole pile of each card that is left.
    kept: Vec<usize>,
}

impl<P: PileName> OneSuit<P> {
    pub fn of(whole: &Scene<P>, position: usize, suit: Option<Suit>) -> Self {
        let (mut scene, all) = (whole.clone(), &whole.piles[position]);
        let is_shown = |card: &CardView| suit_of(card.face) == suit;
        let kept: Vec<usize> = (0..all.cards.len()).filter(|&index| is_shown(&all.cards[index])).collect();
        let pile = &mut scene.piles[position];
        pile.layout = Layout::Places(kept.iter().map(|&index| all.layout.place(index, all.cards.len())).collect());
        pile.cards.retain(is_shown);
        pile.ghosts.retain(|(card, _)| is_shown(card));
        Self { scene, pile: all.id, kept }
    }

    /// The same card in the whole scene.
    pub fn spot(&self, spot: Spot<P>) -> Spot<P> {
        let index = self.kept.get(spot.index).filter(|_| spot.pile == self.pile);
        Spot { index: index.copied().unwrap_or(spot.index), ..spot }
    }

    pub fn gesture(&self, gesture: Gesture<P>) -> Gesture<P> {
        match gesture {
            Gesture::Tap(from) => Gesture::Tap(self.spot(from)),
            Gesture::Carry { from, to } => Gesture::Carry { from: self.spot(from), to },
        }
    }
}

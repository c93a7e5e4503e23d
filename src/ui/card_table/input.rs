//! Turns drags, clicks and keys into the same two gestures.
//!
//! A click, or Enter, does the obvious thing with a card. Where there is none, it picks the card up; the pointer or
//! the arrow keys then aim it, and a second click or Enter puts it down.

use std::mem::discriminant;

use egui::{CursorIcon, Id, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::camera::Camera;
use super::scene::{Grip, Landing, PileView, Scene};
use super::{Judge, PileName};
use crate::cards::table::{CardId, Gesture, Spot};
use crate::text::counted;
use crate::ui::widgets::{keep_arrows, scroll_to_focus, take_key};

pub struct Grasp<P> {
    held: Option<Held<P>>,
    /// In a pile of loose cards only this one is a tab stop. The arrow keys move it.
    tab_stop: Option<CardId>,
    /// The card that a key has just sent away, and where from.
    sent: Option<(CardId, Spot<P>)>,
}

#[derive(Clone, Copy)]
struct Held<P> {
    from: Spot<P>,
    card: CardId,
    handle: Id,
    /// From the pointer to the card's centre while dragging, and `None` for a card that was picked up.
    grab: Option<Vec2>,
    aim: Option<Spot<P>>,
}

/// What the hand is doing this frame.
pub struct Reach<P> {
    pub hovered: Option<Spot<P>>,
    pub focused: Option<Spot<P>>,
    pub carried: Option<Carried<P>>,
    /// The piles that would take the card in the hand.
    pub lit: Vec<P>,
    pub gesture: Option<Gesture<P>>,
}

#[derive(Clone, Copy)]
pub struct Carried<P> {
    pub from: Spot<P>,
    /// The card's centre on screen, while it is dragged.
    pub at: Option<Pos2>,
    /// Where it would land, if that is allowed.
    pub aim: Option<Spot<P>>,
}

impl<P> Default for Grasp<P> {
    fn default() -> Self {
        Self { held: None, tab_stop: None, sent: None }
    }
}

/// Everything that one frame's input is read against.
struct InputView<'a, P> {
    ui: &'a Ui,
    id: Id,
    scene: &'a Scene<P>,
    camera: Camera,
    judge: Judge<'a, P>,
}

impl<P: PileName> Grasp<P> {
    pub fn is_full(&self) -> bool {
        self.held.is_some()
    }

    pub fn source(&self) -> Option<P> {
        self.held.map(|held| held.from.pile)
    }

    pub fn has_picked_up(&self) -> bool {
        self.held.is_some_and(|held| held.grab.is_none())
    }

    pub fn reach(&mut self, ui: &Ui, id: Id, scene: &Scene<P>, camera: Camera, judge: Judge<P>) -> Reach<P> {
        let view = InputView { ui, id, scene, camera, judge };
        let mut reach = Reach { hovered: None, focused: None, carried: None, lit: Vec::new(), gesture: None };
        // Undo can take a card out of the hand.
        self.held.take_if(|held| scene.card(held.from).is_none_or(|card| card.id != held.card));
        self.pass_focus_on(&view);
        let was_holding = self.has_picked_up();
        scene.piles.iter().for_each(|pile| view.name(pile));
        let mut put_down = false;
        for pile in scene.piles.iter().filter(|pile| !pile.cards.is_empty()) {
            for (from, response) in self.handles(&view, pile) {
                put_down |= was_holding && response.clicked();
                self.respond(&view, from, &response, &mut reach);
            }
        }
        match self.held {
            Some(held @ Held { grab: Some(grab), .. }) => self.drag(&view, held, grab, &mut reach),
            Some(held) => self.steer(&view, held, put_down, &mut reach),
            None => {}
        }
        if let Some(carried) = reach.carried {
            reach.lit = view.targets(carried.from).map(|to| to.pile).collect();
            reach.lit.dedup();
            reach.hovered = None;
        }
        let by_key = reach.focused.filter(|_| reach.gesture.is_some() && !ui.input(|it| it.pointer.any_released()));
        self.sent = by_key.and_then(|from| Some((scene.card(from)?.id, from)));
        reach
    }

    /// When a card takes the focus away with it, its neighbour gets it, or else the next pile of the same kind.
    fn pass_focus_on(&mut self, view: &InputView<P>) {
        let Some((card, from)) = self.sent else { return };
        let keeps_focus = |pile: &PileView<P>| match pile.grip.is_by_card() {
            true => pile.cards.iter().any(|it| it.id == card),
            false => pile.id == from.pile && !pile.cards.is_empty(),
        };
        let onward = view.scene.piles.iter().skip_while(|pile| pile.id != from.pile);
        let next = onward
            .filter(|pile| discriminant(&pile.id) == discriminant(&from.pile) && !matches!(pile.grip, Grip::None))
            .filter(|pile| pile.cards.iter().all(|it| it.id != card))
            .filter_map(|pile| Some((pile, from.index.min(pile.cards.len().checked_sub(1)?))))
            .find(|(pile, index)| view.can_use(pile.spot(*index)));
        if let Some((pile, index)) = next.filter(|_| !view.scene.piles.iter().any(keeps_focus)) {
            let card = pile.cards[index].id;
            let id = if pile.grip.is_by_card() { view.id.with(card) } else { view.id.with(("pile", pile.id)) };
            self.tab_stop = Some(card);
            view.ui.memory_mut(|memory| memory.request_focus(id));
        }
    }

    /// One widget for each thing that can be taken from the pile.
    fn handles(&mut self, view: &InputView<P>, pile: &PileView<P>) -> Vec<(Spot<P>, Response)> {
        let count = pile.cards.len();
        let handle = |index, id, rect, focusable: bool, name: &dyn Fn() -> String| {
            let sense = if focusable { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
            let sense = if view.scene.is_swiped { sense - Sense::DRAG } else { sense };
            let response = view.ui.interact(view.camera.rect(rect), id, sense);
            scroll_to_focus(view.ui, &response);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
            (pile.spot(index), response)
        };
        match pile.grip {
            Grip::None => Vec::new(),
            // The widget belongs to the pile, so the focus stays there as one card after another is taken.
            Grip::Top | Grip::Whole => {
                let name = || format!("{}: {}, {} on top", pile.name, counted(count, "card"), pile.cards[0].name());
                vec![handle(
                    0,
                    view.id.with(("pile", pile.id)),
                    pile.layout.bounds(count),
                    view.can_use(pile.spot(0)),
                    &name,
                )]
            }
            Grip::Any | Grip::Block => {
                let stop = self.move_tab_stop(view, pile);
                let mut order: Vec<usize> = (0..count).collect();
                order.sort_by_key(|&index| pile.layout.place(index, count).height);
                let loose = |index: usize| {
                    let id = view.id.with(pile.cards[index].id);
                    handle(index, id, pile.rect_of(index), index == stop, &|| card_name(pile, index))
                };
                order.into_iter().map(loose).collect()
            }
        }
    }

    fn move_tab_stop(&mut self, view: &InputView<P>, pile: &PileView<P>) -> usize {
        let stop = pile.cards.iter().position(|card| Some(card.id) == self.tab_stop).unwrap_or(0);
        let id = |index: usize| view.id.with(pile.cards[index].id);
        if !view.ui.memory(|memory| memory.has_focus(id(stop))) {
            return stop;
        }
        keep_arrows(view.ui, id(stop), self.held.is_some());
        let places: Vec<Pos2> = (0..pile.cards.len()).map(|index| pile.rect_of(index).center()).collect();
        let Some(next) = self.held.is_none().then(|| arrow_step(view.ui, &places, stop)).flatten() else { return stop };
        self.tab_stop = Some(pile.cards[next].id);
        view.ui.memory_mut(|memory| memory.request_focus(id(next)));
        view.ui.ctx().request_repaint();
        next
    }

    fn respond(&mut self, view: &InputView<P>, from: Spot<P>, response: &Response, reach: &mut Reach<P>) {
        if response.has_focus() {
            reach.focused = Some(from);
        }
        let (Some(pile), Some(card), None) = (view.scene.pile(from.pile), view.scene.card(from), self.held) else {
            return;
        };
        if response.hovered() && view.can_use(from) {
            reach.hovered = Some(from);
            let can_carry = view.targets(from).next().is_some();
            view.ui.ctx().set_cursor_icon(if can_carry { CursorIcon::Grab } else { CursorIcon::PointingHand });
        }
        let held = Held { from, card: card.id, handle: response.id, grab: None, aim: None };
        if response.drag_started() {
            let home = view.camera.rect(pile.rect_of(from.index));
            let press = view.ui.input(|input| input.pointer.press_origin()).unwrap_or(home.center());
            // A pile may be gripped by its far end. Its top card then comes to the pointer.
            let grip = home.clamp(press);
            self.held = Some(Held { grab: Some(home.center() - grip), ..held });
        } else if response.clicked() {
            match view.targets(from).next().filter(|_| (view.judge)(Gesture::Tap(from)).is_err()) {
                Some(first) => {
                    self.held = Some(Held {
                        aim: Some(if view.targets(from).any(|to| to == from) { from } else { first }),
                        ..held
                    });
                    self.tab_stop = Some(card.id);
                    response.request_focus();
                }
                None => reach.gesture = Some(Gesture::Tap(from)),
            }
        }
    }

    fn drag(&mut self, view: &InputView<P>, held: Held<P>, grab: Vec2, reach: &mut Reach<P>) {
        let (ctx, from) = (view.ui.ctx(), held.from);
        let released = ctx.drag_stopped_id() == Some(held.handle);
        let pointer = ctx.pointer_interact_pos().filter(|_| released || ctx.is_being_dragged(held.handle));
        let Some(pointer) = pointer.filter(|_| !view.ui.input(|input| input.key_pressed(Key::Escape))) else {
            self.held = None;
            return;
        };
        let at = pointer + grab;
        let over = view.under_card(from, at, pointer);
        let aim = over.filter(|&to| view.allows(from, to));
        // The card stays in the hand for this one frame, so that it travels on from where it was let go.
        reach.carried = Some(Carried { from, at: Some(at), aim });
        ctx.set_cursor_icon(CursorIcon::Grabbing);
        if released {
            self.held = None;
            reach.gesture = over.filter(|&to| to != from).map(|to| Gesture::Carry { from, to });
            ctx.request_repaint();
        }
    }

    fn steer(&mut self, view: &InputView<P>, mut held: Held<P>, mut put_down: bool, reach: &mut Reach<P>) {
        let (ui, from) = (view.ui, held.from);
        let targets: Vec<Spot<P>> = view.targets(from).collect();
        let place = |&to: &Spot<P>| view.scene.landing_place(from, to).unwrap_or_default();
        let places: Vec<Pos2> = targets.iter().map(|to| place(to).at).collect();
        let current = targets.iter().position(|&to| Some(to) == held.aim).unwrap_or(0);
        keep_arrows(ui, held.handle, true);
        if let Some(next) = arrow_step(ui, &places, current) {
            held.aim = targets.get(next).copied();
        }
        let felt = ui.interact(view.camera.room, view.id.with("put down"), Sense::CLICK);
        felt.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Put the card down"));
        if let Some(pointer) =
            felt.hover_pos().filter(|_| felt.clicked() || ui.input(|it| it.pointer.delta() != Vec2::ZERO))
        {
            let under = targets.iter().filter(|to| view.camera.rect(place(to).rect()).contains(pointer));
            held.aim = under.max_by_key(|to| place(to).height).copied();
        }
        put_down |= felt.clicked();
        reach.carried = Some(Carried { from, at: None, aim: held.aim });
        let left = !ui.memory(|memory| memory.has_focus(held.handle)) && !felt.is_pointer_button_down_on();
        if put_down || take_key(ui, Key::Escape) || left {
            self.held = None;
            reach.gesture = held.aim.filter(|&to| put_down && to != from).map(|to| Gesture::Carry { from, to });
            ui.ctx().request_repaint();
        } else {
            self.held = Some(held);
        }
    }
}

impl<P: PileName> InputView<'_, P> {
    fn allows(&self, from: Spot<P>, to: Spot<P>) -> bool {
        from == to || (self.judge)(Gesture::Carry { from, to }).is_ok()
    }

    fn targets(&self, from: Spot<P>) -> impl Iterator<Item = Spot<P>> {
        self.scene.piles.iter().flat_map(move |pile| pile.openings(from)).filter(move |&to| self.allows(from, to))
    }

    fn can_use(&self, from: Spot<P>) -> bool {
        (self.judge)(Gesture::Tap(from)).is_ok() || self.targets(from).next().is_some()
    }

    /// Where a card centred at `at` would go. Any overlap with a pile that will take it beats one that will not.
    fn under_card(&self, from: Spot<P>, at: Pos2, pointer: Pos2) -> Option<Spot<P>> {
        let card = Rect::from_center_size(at, self.camera.rect(self.scene.pile(from.pile)?.rect_of(from.index)).size());
        let candidates = self.scene.piles.iter().filter_map(|pile| {
            let overlap = self.camera.rect(pile.area()).intersect(card);
            let distance = |&to: &Spot<P>| {
                self.scene.landing_place(from, to).map_or(0, |place| self.camera.point(place.at).distance(at) as u32)
            };
            // A card from elsewhere replaces the one that is pointed at, which in a spread is not the one with the nearest centre.
            let is_pointed_at = |to: &Spot<P>| self.camera.rect(pile.rect_of(to.index)).contains(pointer);
            let replaced = pile
                .openings(from)
                .filter(|_| pile.landing == Some(Landing::Swap) && pile.id != from.pile)
                .filter(is_pointed_at);
            let pointed = replaced.max_by_key(|to| pile.layout.place(to.index, pile.cards.len()).height);
            let to = pointed.or_else(|| pile.openings(from).min_by_key(distance)).filter(|_| overlap.is_positive())?;
            Some((self.allows(from, to), overlap.area() as u32, to))
        });
        candidates.max_by_key(|&(allowed, area, _)| (allowed, area)).map(|(.., to)| to)
    }

    /// Names the pile, and those of its cards that have no widget of their own.
    fn name(&self, pile: &PileView<P>) {
        let node = |id, rect, role, name: &dyn Fn() -> String| {
            let response = self.ui.interact(self.camera.rect(rect), id, Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(role, true, name()));
        };
        node(self.id.with(("area", pile.id)), pile.area(), Role::Group, &|| format!("Place for {}", pile.name));
        for (index, card) in pile.cards.iter().enumerate().filter(|_| !pile.grip.is_by_card()) {
            node(self.id.with(card.id), pile.rect_of(index), Role::Image, &|| card_name(pile, index));
        }
    }
}

fn card_name<P>(pile: &PileView<P>, index: usize) -> String {
    format!("{}, {} of {} in {}", pile.cards[index].name(), index + 1, pile.cards.len(), pile.name)
}

/// Left and right go through the places in order. Up and down go to the nearest one in that direction.
fn arrow_step(ui: &Ui, places: &[Pos2], current: usize) -> Option<usize> {
    let here = *places.get(current)?;
    let last = places.len() - 1;
    let towards = |down: f32| {
        let beyond = (0..=last).filter(|&index| (places[index].y - here.y) * down > 0.1);
        beyond.min_by_key(|&index| (((places[index] - here) * vec2(4.0, 1.0)).length() * 100.0) as u32)
    };
    let keys = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Home, Key::End];
    match keys.into_iter().find(|&key| take_key(ui, key))? {
        Key::ArrowLeft => current.checked_sub(1),
        Key::ArrowRight => Some(last.min(current + 1)),
        Key::ArrowUp => towards(-1.0),
        Key::ArrowDown => towards(1.0),
        Key::Home => Some(0),
        _ => Some(last),
    }
}

//! The app on a phone, with a finger that sends what a browser would.

use std::collections::HashMap;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Sense, TouchDeviceId, TouchId, TouchPhase, vec2};
use tempfile::TempDir;

use super::driver::{Driver, key};
use crate::work::Work;

/// A card leaves a little of its 40 pixels to the gap beside it.
const LEAST_PIXELS: f32 = 38.0;
/// A stack of 25 cards that must all be seen at once has a little less.
const LEAST_IN_A_FIGURE: f32 = 35.0;

/// Something with a name. Lengths are in egui's points.
#[derive(Clone, Debug)]
pub struct Sight {
    pub name: String,
    pub role: Role,
    pub rect: Rect,
    /// The part of it that is not clipped away.
    shown: Rect,
    pub is_control: bool,
    pub has_focus: bool,
    /// The area that a swipe would scroll it in.
    scroller: Option<Rect>,
}

impl Sight {
    pub fn is_in_view(&self) -> bool {
        self.shown.expand(1.5).contains_rect(self.rect)
    }

    pub fn height_in_view(&self) -> f32 {
        self.shown.height()
    }
}

/// Where a touch would choose a control: the largest part that no later one covers, and the empty room within `reach`.
fn target(controls: &[Sight], index: usize, reach: f32) -> Rect {
    let own = controls[index].rect;
    if !controls[index].is_in_view() {
        return own;
    }
    let mut target = own.expand(reach);
    for (at, other) in controls.iter().enumerate().filter(|(at, other)| *at != index && other.shown.is_positive()) {
        let gap = (other.shown.min - own.max).max(own.min - other.shown.max).max_elem();
        let taken = match gap < 0.0 {
            true if at > index => other.shown,
            _ => other.shown.expand(gap.max(0.0) / 2.0),
        };
        if taken.intersects(target.shrink(0.1)) {
            // What lies under it takes the room around it, and none of its own.
            let kept = if at < index { own.intersect(target) } else { Rect::NOTHING };
            let sides = [
                target.with_max_x(taken.left()),
                target.with_min_x(taken.right()),
                target.with_max_y(taken.top()),
                target.with_min_y(taken.bottom()),
            ];
            let parts = sides.into_iter().filter(Rect::is_positive).map(|part| part.union(kept)).chain([kept]);
            target = parts.max_by(|a, b| a.size().min_elem().total_cmp(&b.size().min_elem())).unwrap();
        }
    }
    target
}

pub struct Phone {
    pub driver: Driver,
    _folder: TempDir,
}

impl Phone {
    /// At Home. Its lessons do not stop at their questions unless it `asks_first`.
    pub fn new(asks_first: bool) -> Self {
        let folder = TempDir::new().unwrap();
        let settings = format!("(version: 2, speed: Instant, asks_first: {asks_first})");
        std::fs::write(folder.path().join("settings.ron"), settings).unwrap();
        let mut driver = Driver::new(folder.path());
        driver.size = vec2(390.0, 664.0);
        driver.act([]);
        Self { driver, _folder: folder }
    }

    pub fn work(&mut self) -> &mut Work {
        self.driver.app.work().unwrap()
    }

    pub fn go_to(&mut self, place: &str) {
        assert!(self.driver.app.follow(&format!("#{place}")));
        self.settle();
    }

    /// Until nothing moves any more.
    pub fn settle(&mut self) {
        for frame in 0..12 {
            let before = std::mem::take(&mut self.driver.named);
            self.driver.step(Vec::new(), 1.0);
            if frame > 0 && before == self.driver.named {
                return;
            }
        }
    }

    /// From the bottom up. An open list or dialog hides all that is under it.
    pub fn sights(&self) -> Vec<Sight> {
        let (ctx, tree) = (&self.driver.ctx, self.driver.tree.as_ref().unwrap());
        let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let widgets = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
        let in_use = widgets.layers().filter(|(_, widgets)| widgets.iter().any(|widget| widget.sense.senses_click()));
        let (_, top) = in_use.max_by_key(|(layer, _)| layer.order).unwrap();
        let scrollers: Vec<Rect> = top.iter().filter(|it| it.sense == Sense::DRAG).map(|it| it.interact_rect).collect();
        let sight = |widget: &egui::WidgetRect| {
            let (node, rect) = (nodes.get(&widget.id.accesskit_id())?, widget.rect);
            let shown = widget.interact_rect.intersect(ctx.content_rect());
            let clips_it = |area: &&Rect| {
                let is_at = |edge: f32, cut: f32| (edge - cut).abs() < 5.0;
                area.x_range().contains(rect.center().x)
                    && (rect.top() < area.top() && is_at(area.top(), shown.top())
                        || rect.bottom() > area.bottom() && is_at(area.bottom(), shown.bottom()))
            };
            Some(Sight {
                name: node.label().or(node.value())?.to_owned(),
                role: node.role(),
                rect,
                shown,
                is_control: widget.enabled && widget.sense.senses_click(),
                has_focus: tree.focus == widget.id.accesskit_id(),
                scroller: scrollers.iter().find(clips_it).copied(),
            })
        };
        top.iter().filter_map(sight).collect()
    }

    /// The controls that are too small, covered or cut off. A word of the glossary is as small as the text around it.
    pub fn faults_of(&self, needed: impl Fn(&Sight) -> bool) -> Vec<String> {
        self.faults_within(0.0, LEAST_PIXELS, needed)
    }

    /// The same for a topic's own figures, where the empty room that a near miss falls in counts too.
    pub fn faults_of_figures(&self, needed: impl Fn(&Sight) -> bool) -> Vec<String> {
        self.faults_within(self.driver.ctx.global_style().interaction.interact_radius, LEAST_IN_A_FIGURE, needed)
    }

    fn faults_within(&self, reach: f32, least: f32, needed: impl Fn(&Sight) -> bool) -> Vec<String> {
        let (ctx, mut controls) = (&self.driver.ctx, self.sights());
        controls.retain(|sight| sight.is_control && sight.role != Role::Link);
        let fault = |(index, control): (usize, &Sight)| {
            let Sight { name, rect, shown, .. } = control;
            let size = target(&controls, index, reach).size() * ctx.zoom_factor();
            if shown.width() < rect.width() - 1.5 || !control.is_in_view() && control.scroller.is_none() {
                return Some(format!("{name:?} is cut off"));
            }
            (size.min_elem() < least).then(|| format!("{name:?} has {:.0} × {:.0} pixels", size.x, size.y))
        };
        controls.iter().enumerate().filter(|(_, control)| needed(control)).filter_map(fault).collect()
    }

    fn finger(&mut self, phase: TouchPhase, pos: Pos2) {
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        let mut events = match phase {
            TouchPhase::Start => vec![button(true)],
            TouchPhase::Move => vec![Event::PointerMoved(pos)],
            _ => vec![button(false), Event::PointerGone],
        };
        events.push(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(1), phase, pos, force: None });
        self.driver.step(events, 0.25);
    }

    pub fn tap_at(&mut self, at: Pos2) {
        self.finger(TouchPhase::Start, at);
        self.finger(TouchPhase::End, at);
        self.settle();
    }

    /// The finger rests before it lifts, so nothing coasts on.
    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.finger(TouchPhase::Start, from);
        for share in [0.0, 0.5, 1.0, 1.0] {
            self.finger(TouchPhase::Move, from.lerp(to, share));
        }
        self.finger(TouchPhase::End, to);
        self.settle();
    }

    pub fn control(&self, is_it: impl Fn(&str) -> bool) -> Option<Sight> {
        self.sights().into_iter().find(|sight| sight.is_control && is_it(&sight.name))
    }

    /// Swipes until the control is in view.
    #[track_caller]
    pub fn reach(&mut self, is_it: impl Fn(&str) -> bool) -> Rect {
        for _ in 0..30 {
            let control = self.control(&is_it).unwrap_or_else(|| panic!("It is not among {:#?}", self.names()));
            let Some(area) = control.scroller.filter(|_| !control.is_in_view()) else {
                assert!(control.is_in_view(), "{control:?}");
                return control.rect;
            };
            let most = 0.4 * area.height();
            self.swipe(
                area.center(),
                area.center() + vec2(0.0, (area.center().y - control.rect.center().y).clamp(-most, most)),
            );
        }
        panic!("No swipe brings it into view: {:?}", self.control(is_it));
    }

    #[track_caller]
    pub fn tap_on(&mut self, is_it: impl Fn(&str) -> bool) {
        let at = self.reach(is_it).center();
        self.tap_at(at);
    }

    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        self.tap_on(|other| other == name);
    }

    pub fn press(&mut self, name: Key) {
        self.driver.step(key(Modifiers::NONE, name), 0.25);
        self.driver.step(Vec::new(), 0.25);
    }

    #[track_caller]
    pub fn tab_to(&mut self, is_it: impl Fn(&str) -> bool) {
        for _ in 0..80 {
            if self.sights().iter().any(|sight| sight.has_focus && is_it(&sight.name)) {
                return self.settle();
            }
            self.press(Key::Tab);
        }
        panic!("Tab does not come to it among {:#?}", self.names());
    }

    pub fn type_text(&mut self, text: &str) {
        self.driver.step(vec![Event::Text(text.to_owned())], 0.25);
        self.settle();
    }

    pub fn names(&self) -> Vec<&str> {
        self.driver.named.iter().map(|(name, _)| name.as_str()).collect()
    }
}

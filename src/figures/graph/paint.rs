//! The nodes and their arrows, with a marker that travels as the walk goes.

use std::sync::Arc;

use super::{GraphArrow, GraphPart, WalkFigure, layout};
use crate::page::prelude::*;
use crate::ui::theme::PAPER;

const SAMPLES: usize = 32;

/// Laying out takes too long for every frame.
fn places(ui: &Ui, graph: &WalkFigure, room: Rect, clear: Vec2) -> Arc<Vec<Pos2>> {
    let key = (graph.arrows.iter().map(|arrow| [arrow.from, arrow.to]).collect::<Vec<_>>(), room, clear);
    let kept = ui.data(|data| data.get_temp::<((Vec<[usize; 2]>, Rect, Vec2), Arc<Vec<Pos2>>)>(Id::NULL));
    kept.filter(|kept| kept.0 == key).map(|kept| kept.1).unwrap_or_else(|| {
        let places = Arc::new(layout::places(graph, room, clear));
        ui.data_mut(|data| data.insert_temp(Id::NULL, (key, places.clone())));
        places
    })
}

/// How far a loop stands out from its node. It grows with the letters, or its label would hide it.
fn loop_reach(node: Vec2) -> f32 {
    (node.y * 3.0 - 50.0).max(62.0)
}

/// An arrow's curve, from the middle of one node to the middle of the other.
fn curve(ctx: &Context, graph: &WalkFigure, places: &[Pos2], arrow: usize, node: Vec2) -> Vec<Pos2> {
    let (from, to) = (graph.arrows[arrow].from, graph.arrows[arrow].to);
    let (a, b) = (places[from], places[to]);
    let controls = if from == to {
        let neighbours = graph.arrows.iter().filter(|it| (it.from == from) != (it.to == from));
        let crowd = neighbours.fold(vec2(0.0, 0.01), |sum, it| sum + (places[it.from + it.to - from] - a).normalized());
        let away = -crowd.normalized() * (node.max_elem() * 0.5 + loop_reach(node));
        [a + away + away.rot90() * 0.75, a + away - away.rot90() * 0.75]
    } else {
        let is_two_way = graph.arrows.iter().any(|it| (it.from, it.to) == (to, from));
        let grazes = |other: usize| {
            let share = ((places[other] - a).dot(b - a) / (b - a).length_sq()).clamp(0.0, 1.0);
            other != from && other != to && a.lerp(b, share).distance(places[other]) < node.y
        };
        let bow = match () {
            () if (0..places.len()).any(grazes) => node.y * 2.0,
            // A finger must be able to tell their two labels apart.
            () if is_two_way && touch::is_phone(ctx) => (node.y * 0.8).max(0.8 * touch::least_side(ctx)),
            () if is_two_way => node.y * 0.8,
            () => 0.0,
        };
        let twins = graph.arrows[..arrow].iter().filter(|it| (it.from, it.to) == (from, to)).count();
        let bow = bow + twins as f32 * node.y * 1.3;
        [0.3, 0.7].map(|share| a.lerp(b, share) + (b - a).normalized().rot90() * bow)
    };
    let shape = egui::epaint::CubicBezierShape::from_points_stroke(
        [a, controls[0], controls[1], b],
        false,
        Color32::TRANSPARENT,
        Stroke::NONE,
    );
    (0..=SAMPLES).map(|step| shape.sample(step as f32 / SAMPLES as f32)).collect()
}

/// What the parts of the figure are drawn to.
struct GraphCanvas<'a> {
    ui: &'a Ui,
    graph: &'a WalkFigure<'a>,
    /// Of the letters on a node.
    font_size: f32,
    node_size: Vec2,
    places: Arc<Vec<Pos2>>,
}

/// Returns the part that was clicked.
pub fn show(ui: &Ui, room: Rect, graph: &WalkFigure) -> Option<GraphPart> {
    let canvas = GraphCanvas::new(ui, room, graph);
    let curves: Vec<Vec<Pos2>> =
        (0..graph.arrows.len()).map(|arrow| curve(ui.ctx(), graph, &canvas.places, arrow, canvas.node_size)).collect();
    for (arrow, curve) in curves.iter().enumerate() {
        canvas.arrow(arrow, curve);
    }
    let arrow = canvas.labels(&curves);
    let is_travelling = canvas.marker(&curves);
    let node = canvas.nodes(is_travelling);
    node.map(GraphPart::Node).or(arrow.map(GraphPart::Arrow))
}

impl<'a> GraphCanvas<'a> {
    fn new(ui: &'a Ui, room: Rect, graph: &'a WalkFigure) -> Self {
        let letters = graph.nodes.iter().map(|node| node.chars().count()).fold(1, usize::max) as f32;
        let lines = match (graph.nodes.len(), graph.arrows.len()) {
            (9.., _) => 26.0,
            (_, 13..) => 23.0,
            _ => 17.0,
        };
        let font_size = (room.height() / lines)
            .min(room.width() / (graph.nodes.len().min(8) as f32 * 6.5))
            .clamp(14.0, 30.0)
            .round();
        let node_size = vec2(letters * 0.68 + 1.0, 1.9).max(Vec2::splat(1.9)) * font_size;
        let has_loops = graph.arrows.iter().any(|arrow| arrow.from == arrow.to);
        let margin =
            node_size / 2.0 + Vec2::splat(if has_loops { (0.85 * loop_reach(node_size)).max(64.0) } else { 20.0 });
        let places = places(ui, graph, room.shrink2(margin.min(room.size() * 0.4)), node_size + vec2(52.0, 40.0));
        Self { ui, graph, font_size, node_size, places }
    }

    fn body(&self, node: usize) -> Rect {
        Rect::from_center_size(self.places[node], self.node_size)
    }

    /// Returns whether the part is under the pointer or has the focus, and whether it was clicked.
    fn button(&self, part: GraphPart, rect: Rect, name: &str) -> (bool, bool) {
        let is_open = self.graph.open.contains(&part);
        let sense = if is_open { Sense::click() } else { Sense::hover() };
        let rect =
            Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(touch::least_side(self.ui.ctx()))));
        let response = widgets::area(self.ui, rect, Id::unique(("graph", part)), sense, Role::Button, name);
        let is_hot = is_open && (response.hovered() || response.has_focus());
        (is_hot, is_hot && response.on_hover_cursor(CursorIcon::PointingHand).clicked())
    }

    fn arrow(&self, arrow: usize, curve: &[Pos2]) {
        let GraphArrow { from, to, .. } = self.graph.arrows[arrow];
        let is_outside = |point: &Pos2| [from, to].iter().all(|&end| !self.body(end).expand(3.0).contains(*point));
        let mut points: Vec<Pos2> = curve.iter().copied().filter(is_outside).collect();
        let tone = self.graph.tone(arrow);
        let stroke = Stroke::new(if tone == Tone::Quiet { 2.0 } else { 3.0 }, palette(self.ui.ctx()).table.ink(tone));
        if let [.., before, tip] = points[..] {
            let back = (before - tip).normalized() * self.font_size * 0.62;
            let head = vec![tip, tip + back + back.rot90() * 0.45, tip + back - back.rot90() * 0.45];
            self.ui.painter().add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
            points.retain(|point| point.distance(tip) > back.length() * 0.8);
            points.push(tip + back * 0.8);
        }
        self.ui.painter().line(points, stroke);
    }

    /// Each takes the first spot on its arrow that is clear: in full if it can be, and then the least crowded.
    /// Returns the arrow whose label was clicked.
    fn labels(&self, curves: &[Vec<Pos2>]) -> Option<usize> {
        let (painter, felt) = (self.ui.painter(), &palette(self.ui.ctx()).table);
        let font = fonts::bold((self.font_size * 0.68).round().max(fonts::SMALL));
        let mut taken: Vec<Rect> = (0..self.places.len()).map(|node| self.body(node)).collect();
        let ctx = self.ui.ctx();
        let fingertip = Vec2::splat(if touch::is_phone(ctx) { touch::least_side(ctx) - 6.0 } else { 0.0 });
        let with_room = |rect: Rect| Rect::from_center_size(rect.center(), rect.size().max(fingertip));
        let mut clicked = None;
        for (arrow, curve) in curves.iter().enumerate() {
            let tone = self.graph.tone(arrow);
            let set = |label: String| painter.layout_job(prose::job(self.ui.ctx(), &label, font.clone(), felt, tone));
            let galleys = self.graph.labels(arrow).map(set);
            let spots = [16, 14, 18, 12, 20, 10, 22, 8].map(|sample| curve[sample * SAMPLES / 32]);
            let tags = galleys.iter().flat_map(|galley| {
                spots.map(|at| (Rect::from_center_size(at, galley.size() + vec2(10.0, 6.0)), galley))
            });
            let crowding = |rect: Rect| {
                let overlaps = taken.iter().map(|other| other.intersect(rect.expand(3.0))).filter(Rect::is_positive);
                overlaps.map(|overlap| overlap.area() as u32).sum::<u32>()
            };
            let (rect, galley) = tags.min_by_key(|&(rect, _)| crowding(with_room(rect))).expect("there are spots");
            taken.push(with_room(rect));
            let (is_hot, is_clicked) = self.button(GraphPart::Arrow(arrow), rect.expand(3.0), &self.graph.name(arrow));
            let fill = felt.wash(tone, if is_hot { 0.3 } else { 0.04 });
            painter.rect(rect, 6.0, fill, (if is_hot { 2.5 } else { 1.0 }, felt.ink(tone)), StrokeKind::Inside);
            painter.galley(rect.center() - galley.size() / 2.0, galley.clone(), felt.text());
            if is_clicked {
                clicked = Some(arrow);
            }
        }
        clicked
    }

    /// Returns whether it is between two nodes.
    fn marker(&self, curves: &[Vec<Pos2>]) -> bool {
        let (ctx, path) = (self.ui.ctx(), self.graph.path);
        let secs = pace::secs(ctx, pace::PROOF_SECS * 0.8);
        let travelled = ctx.animate_value_with_time(Id::unique("walker"), path.len() as f32, secs);
        let Some(&arrow) = path.get(travelled as usize).filter(|_| travelled.fract() > 0.0) else { return false };
        let at = curves[arrow][(travelled.fract() * SAMPLES as f32) as usize];
        let felt = &palette(ctx).table;
        self.ui.painter().circle(at, self.font_size * 0.5, felt.ink(Tone::Gold), (2.0, felt.fill));
        true
    }

    /// Returns the node that was clicked.
    fn nodes(&self, is_travelling: bool) -> Option<usize> {
        let (painter, felt) = (self.ui.painter(), &palette(self.ui.ctx()).table);
        let mut clicked = None;
        for (node, letters) in self.graph.nodes.iter().enumerate() {
            let body = self.body(node);
            let is_here = self.graph.here == Some(node);
            let name = format!("Node {letters}{}", if is_here { ", where you are" } else { "" });
            let (is_hot, is_clicked) = self.button(GraphPart::Node(node), body, &name);
            painter.rect(body, body.height() / 2.0, PAPER.fill, (1.0, PAPER.ink(Tone::Quiet)), StrokeKind::Inside);
            if is_hot || is_here && !is_travelling {
                let edge = (5.0, felt.ink(if is_hot { Tone::Left } else { Tone::Gold }));
                painter.rect_stroke(body, body.height() / 2.0, edge, StrokeKind::Outside);
            }
            let font = fonts::bold(self.font_size);
            let galley = painter.layout_job(prose::job(self.ui.ctx(), letters, font, &PAPER, Tone::Plain));
            painter.galley(body.center() - galley.size() / 2.0, galley, PAPER.text());
            if is_clicked {
                clicked = Some(node);
            }
        }
        clicked
    }
}

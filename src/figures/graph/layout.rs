//! Where the nodes go: as far apart on screen as they are in the graph, or failing that round an ellipse.

use std::f32::consts::TAU;

use egui::emath::Rot2;

use super::WalkFigure;
use crate::page::prelude::*;

/// `clear` is the room that a node needs, with an arrow's label beside it.
pub fn places(graph: &WalkFigure, room: Rect, clear: Vec2) -> Vec<Pos2> {
    let order = depth_first(graph);
    let count = order.len();
    let mut round = vec![Vec2::ZERO; count];
    for (turn, &node) in order.iter().enumerate() {
        round[node] = Vec2::angled(TAU * (turn as f32 / count as f32 + 0.5));
    }
    // From any one start the nodes may settle in a tangle, so several are tried.
    let start = |turn: usize| {
        (0..count).map(|node| round[node] + Vec2::angled((node * node * turn) as f32) * turn.min(2) as f32).collect()
    };
    let settled = (0..8).map(|turn| relaxed(graph, start(turn))).min_by_key(|it| (it.1 * 20.0) as u32);
    let relaxed = fitted(&levelled(settled.expect("some were tried").0), room);
    let is_clear = |a: usize| (0..a).all(|b| ((relaxed[a] - relaxed[b]).abs() / clear).length() >= 1.0);
    if (0..count).all(is_clear) {
        relaxed
    } else {
        round.into_iter().map(|at| room.center() + at * room.size() / 2.0).collect()
    }
}

/// Along the arrows from the likeliest start, so that most arrows join neighbours.
fn depth_first(graph: &WalkFigure) -> Vec<usize> {
    let mut waiting: Vec<usize> = (0..graph.nodes.len()).rev().collect();
    waiting.sort_by_key(|&node| graph.arrows.iter().all(|arrow| arrow.to != node));
    let mut order = Vec::new();
    while let Some(node) = waiting.pop() {
        if !order.contains(&node) {
            order.push(node);
            waiting.extend(graph.arrows.iter().rev().filter(|arrow| arrow.from == node).map(|arrow| arrow.to));
        }
    }
    order
}

/// Stress majorisation: each node moves to where the others would have it, again and again. Returns the stress too.
fn relaxed(graph: &WalkFigure, mut at: Vec<Vec2>) -> (Vec<Vec2>, f32) {
    let count = at.len();
    let mut steps = vec![vec![f32::INFINITY; count]; count];
    for arrow in &graph.arrows {
        (steps[arrow.from][arrow.to], steps[arrow.to][arrow.from]) = (1.0, 1.0);
    }
    for (via, a, b) in (0..count).flat_map(|via| (0..count).flat_map(move |a| (0..count).map(move |b| (via, a, b)))) {
        steps[a][b] = steps[a][b].min(steps[a][via] + steps[via][b]);
    }
    for a in (0..count).cycle().take(60 * count).filter(|_| count > 1) {
        let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
        for b in (0..count).filter(|&b| b != a) {
            let wanted = if steps[a][b].is_finite() { steps[a][b] } else { 2.0 };
            sum += (at[b] + (at[a] - at[b]).normalized() * wanted) / (wanted * wanted);
            weights += 1.0 / (wanted * wanted);
        }
        at[a] = sum / weights;
    }
    let strain = |(a, b): (usize, usize)| ((at[a] - at[b]).length() / steps[a][b] - 1.0).powi(2);
    let stress = (0..count).flat_map(|a| (0..a).map(move |b| (a, b))).map(strain).sum();
    let first = depth_first(graph)[0];
    let middle = at.iter().fold(Vec2::ZERO, |sum, &it| sum + it) / count as f32;
    let mut centred: Vec<Vec2> = at.into_iter().map(|it| it - middle).collect();
    if levelled(centred.clone())[first].x > 0.0 {
        centred.iter_mut().for_each(|it| *it = -*it);
    }
    (centred, stress)
}

/// Turned so that its long way lies across the screen.
fn levelled(at: Vec<Vec2>) -> Vec<Vec2> {
    let spread = at.iter().fold(Vec2::ZERO, |sum, it| sum + vec2(it.x * it.x - it.y * it.y, 2.0 * it.x * it.y));
    at.into_iter().map(|it| Rot2::from_angle(-spread.angle() / 2.0) * it).collect()
}

fn fitted(at: &[Vec2], room: Rect) -> Vec<Pos2> {
    let bounds = Rect::from_points(&at.iter().map(|it| it.to_pos2()).collect::<Vec<_>>());
    let scale = room.size() / bounds.size().max(Vec2::splat(0.01));
    // A little stretching fills the stage. More would make a wobble of a straight path.
    let scale = scale.min(Vec2::splat((scale.min_elem() * 1.6).min(room.width() / 2.0)));
    at.iter().map(|it| room.center() + (it.to_pos2() - bounds.center()) * scale).collect()
}

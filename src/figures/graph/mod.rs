//! A walk that is to use every arrow of a graph. A topic says what its arrows are and which moves follow them. Which
//! of them can be taken, how they look, and what a click means are decided here.

mod layout;
mod paint;

use crate::page::prelude::*;

/// What a topic knows of its own walk. Nodes and arrows are numbered from 0.
pub trait GraphWalk: Rules {
    /// What a screen reader calls an arrow.
    const ARROW: &str;

    fn nodes(&self) -> &[String];

    fn arrows(&self) -> Vec<GraphArrow>;

    /// The arrows that have been followed, in order.
    fn path(&self) -> &[usize];

    /// None until the walk has begun.
    fn here(&self) -> Option<usize>;

    fn follow(&self, arrow: usize) -> Self::Move;

    /// None for a walk that begins with its first arrow.
    fn begin_at(&self, _node: usize) -> Option<Self::Move> {
        None
    }
}

pub struct GraphArrow {
    pub from: usize,
    pub to: usize,
    /// How many times it is to be followed.
    pub copies: usize,
    pub label: String,
    /// For where the label has no room.
    pub short_label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum GraphPart {
    Node(usize),
    Arrow(usize),
}

/// A walk as it stands in this frame.
struct WalkFigure<'a> {
    noun: &'static str,
    nodes: &'a [String],
    arrows: Vec<GraphArrow>,
    path: &'a [usize],
    here: Option<usize>,
    /// How many more times each arrow is to be followed.
    left: Vec<usize>,
    /// The arrows that can be followed now.
    ways: Vec<usize>,
    /// The parts that can be clicked.
    open: Vec<GraphPart>,
}

/// Draws a walk that is only watched.
pub fn show(ui: &Ui, room: Rect, walk: &impl GraphWalk) {
    paint::show(ui, room, &WalkFigure::of(walk));
}

/// Draws the walk on a desk, and plays the user's steps there.
pub fn play<W: GraphWalk>(ui: &Ui, room: Rect, desk: &mut Desk<W>) {
    let walk = desk.shown();
    let mut figure = WalkFigure::of(walk);
    let nodes = (0..figure.nodes.len()).map(GraphPart::Node).filter(|&node| figure.moves(walk, node).is_some());
    figure.open = figure.ways.iter().copied().map(GraphPart::Arrow).chain(nodes).collect();
    if let Some(moves) = paint::show(ui, room, &figure).and_then(|clicked| figure.moves(walk, clicked)) {
        desk.play(moves);
        ui.ctx().request_repaint();
    }
}

impl<'a> WalkFigure<'a> {
    fn of<W: GraphWalk>(walk: &'a W) -> Self {
        let (arrows, here) = (walk.arrows(), walk.here());
        let mut left: Vec<usize> = arrows.iter().map(|arrow| arrow.copies).collect();
        for &used in walk.path() {
            left[used] -= 1;
        }
        let is_way = |&arrow: &usize| left[arrow] > 0 && here.is_none_or(|node| arrows[arrow].from == node);
        let ways = (0..arrows.len()).filter(is_way).collect();
        Self { noun: W::ARROW, nodes: walk.nodes(), arrows, path: walk.path(), here, left, ways, open: Vec::new() }
    }

    /// What a click on a part asks for. A node stands for the arrow that leads to it, if there is only one.
    fn moves<W: GraphWalk>(&self, walk: &W, part: GraphPart) -> Option<Vec<W::Move>> {
        match part {
            GraphPart::Arrow(arrow) => {
                let begin = if self.here.is_none() { walk.begin_at(self.arrows[arrow].from) } else { None };
                Some(begin.into_iter().chain([walk.follow(arrow)]).collect())
            }
            GraphPart::Node(node) => {
                let mut ways_there = self.ways.iter().filter(|&&way| self.arrows[way].to == node);
                match (ways_there.next(), ways_there.next()) {
                    (Some(&only), None) if self.here.is_some() => Some(vec![walk.follow(only)]),
                    _ if self.path.is_empty() => walk.begin_at(node).map(|begin| vec![begin]),
                    _ => None,
                }
            }
        }
    }

    fn tone(&self, arrow: usize) -> Tone {
        if self.left[arrow] == 0 {
            Tone::Good
        } else if self.ways.is_empty() {
            Tone::Bad
        } else if self.open.contains(&GraphPart::Arrow(arrow)) {
            Tone::Gold
        } else {
            Tone::Quiet
        }
    }

    /// In full, and then in short.
    fn labels(&self, arrow: usize) -> [String; 2] {
        let GraphArrow { copies, label, short_label, .. } = &self.arrows[arrow];
        let times = match (copies, self.left[arrow]) {
            (1, _) => String::new(),
            (_, 0) => format!(" ×{copies}"),
            (_, left) => format!(" ×{left}"),
        };
        [label, short_label].map(|label| format!("{label}{times}"))
    }

    /// For a screen reader.
    fn name(&self, arrow: usize) -> String {
        let GraphArrow { copies, label, .. } = &self.arrows[arrow];
        match (copies, self.left[arrow]) {
            (_, 0) => format!("{} {label}, used", self.noun),
            (1, _) => format!("{} {label}, unused", self.noun),
            (_, left) => format!("{} {label}, {left} left", self.noun),
        }
    }
}

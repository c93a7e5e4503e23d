//! The walks along every arrow from one start, in alphabetical order, each in linear time.
//!
//! The first is Hierholzer's, always trying the earliest letter. The next differs at the last step where a later
//! letter could have been taken without stranding any arrows. So one pass backwards also decides uniqueness.

use super::Graph;

pub struct Walks<'a> {
    graph: &'a Graph,
    start: usize,
    last: Option<Vec<usize>>,
}

impl<'a> Walks<'a> {
    /// There must be a walk from `start`.
    pub fn new(graph: &'a Graph, start: usize) -> Self {
        Self { graph, start, last: None }
    }

    /// The earliest walk that begins with these arrows.
    fn complete(&self, mut walk: Vec<usize>) -> Vec<usize> {
        let arrows = &self.graph.arrows;
        let mut left: Vec<usize> = arrows.iter().map(|arrow| arrow.copies).collect();
        walk.iter().for_each(|&arrow| left[arrow] -= 1);
        let given = walk.len();
        // An arrow that leads to a dead end belongs at the end of what is still to be placed.
        let mut ending = Vec::new();
        loop {
            let here = walk.last().map_or(self.start, |&arrow| arrows[arrow].to);
            if let Some(arrow) = self.graph.arrows_from(here).find(|&arrow| left[arrow] > 0) {
                left[arrow] -= 1;
                walk.push(arrow);
            } else if walk.len() > given {
                ending.extend(walk.pop());
            } else {
                walk.extend(ending.into_iter().rev());
                return walk;
            }
        }
    }

    /// The beginning of the walk after this one, up to the arrow at which it differs.
    fn branch(&self, walk: &[usize]) -> Option<Vec<usize>> {
        let arrows = &self.graph.arrows;
        let mut last_visit = vec![0; self.graph.stops.len()];
        (1..).zip(walk).for_each(|(step, &arrow)| last_visit[arrows[arrow].to] = step);
        // A step is a bridge while no stop that the rest of the walk visits before it is visited again after it.
        let (mut bridges, mut is_bridge) = (Vec::new(), vec![true; walk.len()]);
        let mut next_use = vec![None; arrows.len()];
        for (step, &taken) in walk.iter().enumerate().rev() {
            let here = arrows[taken].from;
            bridges.push(step);
            while let Some(bridge) = bridges.pop_if(|bridge| *bridge < last_visit[here]) {
                is_bridge[bridge] = false;
            }
            let mut later = taken + 1..self.graph.arrows_from(here).end;
            if let Some(other) = later.find(|&other| next_use[other].is_some_and(|at: usize| !is_bridge[at])) {
                return Some([&walk[..step], &[other]].concat());
            }
            next_use[taken] = Some(step);
        }
        None
    }
}

impl Iterator for Walks<'_> {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        let beginning = match &self.last {
            Some(walk) => self.branch(walk)?,
            None => Vec::new(),
        };
        self.last = Some(self.complete(beginning));
        self.last.clone()
    }
}

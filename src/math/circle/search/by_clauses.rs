//! A whole puzzle as clauses for the SAT solver. It starts more slowly than backtracking, but learns from each dead
//! end, so it is what mends a long circle and what proves that nothing better exists.

use std::collections::HashMap;

use batsat::Lit;
use rand::{Rng, RngExt};

use super::puzzle::{CirclePuzzle, ValueKind};
use crate::math::circle::{CircleResult, Goal, Pattern, Survey};
use crate::math::clauses::Clauses;

/// With more patterns than this, each is spelled out only once two windows have been seen to share it.
const MOST_PATTERNS: usize = 128;
/// Places times kinds. More would take seconds merely to write down.
const MOST_CHOICES: usize = 20_000;

struct Model<'a> {
    puzzle: &'a CirclePuzzle<'a>,
    clauses: Clauses<'a>,
    /// By place and then by kind, by mark, or by the position of a height that the place reaches.
    is: Vec<Vec<Lit>>,
    marked: Vec<Vec<Lit>>,
    reaches: Vec<Vec<Lit>>,
    lower: HashMap<(usize, usize), Lit>,
}

pub fn run(puzzle: &CirclePuzzle, conflicts: usize, rng: &mut impl Rng, give_up: &dyn Fn() -> bool) -> CircleResult {
    let (rule, places) = (puzzle.wish.rule, puzzle.wish.places);
    if places * puzzle.kinds.len() > MOST_CHOICES {
        return CircleResult::NotSettled;
    }
    let mut model = Model::new(puzzle, Clauses::new(conflicts, rng.random(), give_up));
    if rule.pattern_count() <= MOST_PATTERNS {
        let readers: Vec<Vec<Lit>> = rule.patterns().map(|pattern| model.at_most_once(&pattern)).collect();
        (0..places).for_each(|start| model.clauses.add(readers.iter().map(|windows| windows[start])));
    }
    while let Some(is_solved) = model.clauses.solve().filter(|_| !give_up()) {
        if !is_solved {
            return CircleResult::Impossible(puzzle.wish.all_tried(puzzle.limits));
        }
        let chosen = |kinds: &Vec<Lit>| kinds.iter().position(|&lit| model.clauses.holds(lit));
        let circle = puzzle.circle(&model.is.iter().filter_map(chosen).collect::<Vec<_>>(), rng);
        let survey = Survey::of_checked(&circle, rule);
        if survey.clashes().is_empty() {
            return CircleResult::Found(circle);
        }
        let shared = survey.clashes().iter().filter_map(|group| survey.patterns()[group[0]].as_ref());
        shared.for_each(|pattern| _ = model.at_most_once(pattern));
    }
    CircleResult::NotSettled
}

impl<'a> Model<'a> {
    fn new(puzzle: &'a CirclePuzzle, mut clauses: Clauses<'a>) -> Self {
        let (wish, places) = (puzzle.wish, puzzle.wish.places);
        let mut choice = |place: usize| {
            let mut kinds = vec![!clauses.yes; puzzle.kinds.len()];
            for &kind in &puzzle.allowed[place] {
                // The first guess is that nothing changes.
                kinds[kind] = if puzzle.home[place] == Some(kind) { !clauses.unknown() } else { clauses.unknown() };
            }
            clauses.count(&kinds, 1, 1);
            kinds
        };
        let is = (0..places).map(&mut choice).collect();
        let mut model = Self { puzzle, clauses, is, marked: Vec::new(), reaches: Vec::new(), lower: HashMap::new() };
        for (kind, &stock) in puzzle.stock.iter().enumerate() {
            let holders: Vec<Lit> = model.is.iter().map(|kinds| kinds[kind]).collect();
            model.clauses.count(&holders, if puzzle.is_exact() { stock } else { 0 }, stock);
        }
        model.marked = model.by(0..wish.rule.reading.marks() as u8, |kind| kind.mark);
        let mut heights: Vec<u16> = puzzle.kinds.iter().map(|kind| kind.height).collect();
        heights.dedup();
        let heights = model.by(heights, |kind| kind.height);
        for has in &heights {
            let mut reaches = vec![!model.clauses.yes; has.len() + 1];
            (0..has.len()).rev().for_each(|at| reaches[at] = model.clauses.any(&[has[at], reaches[at + 1]]));
            model.clauses.add([reaches[0]]);
            model.reaches.push(reaches);
        }
        let reach = if puzzle.is_strict() { wish.rule.window.get() - 1 } else { wish.parts_equals().into() };
        for (a, b) in (0..places).flat_map(|a| (1..=reach).map(move |step| (a, (a + step) % places))) {
            let (rises, falls) = (model.is_lower(a, b), model.is_lower(b, a));
            model.clauses.count(&[rises, falls], 1, 1);
            heights[a].iter().zip(&heights[b]).for_each(|(&here, &there)| model.clauses.add([!here, !there]));
        }
        model.keep_to_limits(&heights);
        model
    }

    fn keep_to_limits(&mut self, heights: &[Vec<Lit>]) {
        let (puzzle, places) = (self.puzzle, self.is.len());
        for goal in [Goal::ColourRun, Goal::SuitRun].into_iter().filter(|&goal| puzzle.limit(goal) < places) {
            let has = self.by(0..4, |kind| kind.runs[goal as usize]);
            for (start, mark) in (0..places).flat_map(|start| (0..4).map(move |mark| (start, mark))) {
                self.clauses.add((start..=start + puzzle.limit(goal)).map(|place| !has[place % places][mark]));
            }
        }
        let holders = |height: usize| heights.iter().map(|has| has[height]).collect::<Vec<_>>();
        let occur: Vec<Lit> = (0..heights[0].len()).map(|height| self.clauses.any(&holders(height))).collect();
        self.clauses.count(&occur, 0, puzzle.limit(Goal::Values));
        let changed = |place: usize| puzzle.home[place].map_or(self.clauses.yes, |kind| !self.is[place][kind]);
        let changed: Vec<Lit> = (0..places).map(changed).collect();
        self.clauses.count(&changed, 0, puzzle.limit(Goal::Changes));
    }

    /// By place and then by trait, whether the place has a kind with that trait.
    fn by<T: PartialEq>(
        &mut self,
        all: impl IntoIterator<Item = T> + Clone,
        of: impl Fn(ValueKind) -> T,
    ) -> Vec<Vec<Lit>> {
        let mut traits = |kinds: &Vec<Lit>| {
            let with = |wanted: T| {
                kinds.iter().zip(&self.puzzle.kinds).filter(|it| of(*it.1) == wanted).map(|it| *it.0).collect()
            };
            all.clone().into_iter().map(with).map(|lits: Vec<Lit>| self.clauses.any(&lits)).collect()
        };
        self.is.iter().map(&mut traits).collect()
    }

    fn is_lower(&mut self, low: usize, high: usize) -> Lit {
        *self.lower.entry((low, high)).or_insert_with(|| {
            let (lit, low, high) = (self.clauses.unknown(), &self.reaches[low], &self.reaches[high]);
            for height in 0..low.len() - 1 {
                self.clauses.add([!lit, !low[height], high[height + 1]]);
                self.clauses.add([lit, !high[height], low[height]]);
            }
            lit
        })
    }

    /// Returns, for each window, whether it reads so.
    fn at_most_once(&mut self, pattern: &Pattern) -> Vec<Lit> {
        let places = self.is.len();
        let mut reads = |start: usize| {
            let at = |offset: usize| (start + offset) % places;
            let mut faults: Vec<Lit> = pattern.comparisons().map(|it| !self.is_lower(at(it.0), at(it.1))).collect();
            faults.extend((0..).zip(pattern.marks()).map(|(offset, &it)| !self.marked[at(offset)][usize::from(it)]));
            !self.clauses.any(&faults)
        };
        let windows: Vec<Lit> = (0..places).map(&mut reads).collect();
        self.clauses.count(&windows, (places == self.puzzle.wish.rule.pattern_count()).into(), 1);
        windows
    }
}

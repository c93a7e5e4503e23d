//! Looks for the circle that is wished for, and says no more of it than has been proved.
//!
//! Each goal is closed in on from both sides, by asking whether a circle exists within some limits. Such a puzzle goes
//! to each [`SearchStrategy`] that suits it, with allowances that double from round to round.

mod by_clauses;
mod by_patterns;
mod by_values;
mod by_windows;
mod list;
mod puzzle;
mod reasons;
mod strategy;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use list::CircleList;

use super::{Circle, CircleResult, Goal, Pack, Survey, Wish, fit};
use puzzle::{CirclePuzzle, Limits, NO_LIMITS};
use strategy::{Backtracking, SearchStrategy};

struct CircleSearch<'a> {
    wish: &'a Wish,
    rng: Xoshiro256PlusPlus,
    give_up: &'a dyn Fn() -> bool,
    /// How many times the allowances have doubled.
    effort: u32,
    best: Option<Circle>,
    /// For each goal, the least that has not been ruled out while the earlier ones are at their best, and why.
    bounds: [(usize, Option<String>); 4],
}

impl Wish {
    /// Any values or a deck, and nothing else asked for.
    fn is_plain(&self) -> bool {
        let is_ample = self.pack == Pack::Numbers || self.pack == Pack::deck(true) || self.pack == Pack::deck(false);
        is_ample && self.is_afresh() && !self.fewest_values && !self.shuffled
    }

    /// For a plain wish, by backtracking alone. `give_up` is asked between runs.
    pub fn any(&self, give_up: &dyn Fn() -> bool) -> CircleResult {
        let puzzle = CirclePuzzle::new(self, NO_LIMITS);
        verified(CircleSearch::new(self, give_up).backtrack(&puzzle, u64::MAX), &puzzle)
    }

    /// Searches until all is proved, or `give_up` says so. `improved` is shown each circle that is the best so far.
    /// The wish must have passed its check.
    pub fn search(&self, give_up: &dyn Fn() -> bool, improved: &dyn Fn(&Circle)) -> CircleResult {
        if let Err(reason) = self.check_counts() {
            return CircleResult::Impossible(reason.to_string());
        }
        let mut search = CircleSearch::new(self, give_up);
        loop {
            if search.best.is_none() {
                match search.attempt(NO_LIMITS) {
                    CircleResult::Found(circle) | CircleResult::Best(circle, _) => search.keep(circle, improved),
                    CircleResult::Impossible(reason) => return CircleResult::Impossible(reason),
                    CircleResult::NotSettled => {}
                }
            }
            for goal in self.goals() {
                search.close_in(goal, improved);
            }
            match search.best.clone() {
                Some(best) if self.goals().all(|goal| search.bounds[goal as usize].0 >= self.score(goal, &best)) => {
                    return CircleResult::Best(best, search.bounds.into_iter().filter_map(|bound| bound.1).collect());
                }
                best if give_up() => return best.map_or(CircleResult::NotSettled, CircleResult::Found),
                _ => search.effort = (search.effort + 1).min(20),
            }
        }
    }

    /// Backtracking settles small wishes first, so a test must ask for the SAT solver's own answer.
    #[cfg(test)]
    pub fn search_by_clauses(&self) -> CircleResult {
        let (mut rng, mut best, mut limits) = (Xoshiro256PlusPlus::seed_from_u64(self.seed), None, NO_LIMITS);
        let mut solve =
            |limits| by_clauses::run(&CirclePuzzle::new(self, limits), usize::MAX, &mut rng, &|| false).into_found();
        for goal in self.goals() {
            let least = (goal.enough()..=self.places.max(3)).find(|&limit| {
                limits[goal as usize] = limit;
                best = solve(limits);
                best.is_some()
            });
            limits[goal as usize] = least.unwrap_or(usize::MAX);
        }
        best.or_else(|| solve(limits))
            .map_or(CircleResult::Impossible(String::new()), |it| CircleResult::Best(it, Vec::new()))
    }

    /// What a circle is compared by.
    fn scores(&self, circle: &Circle) -> Limits {
        let mut scores = NO_LIMITS;
        self.goals().for_each(|goal| scores[goal as usize] = self.score(goal, circle).max(goal.enough()));
        scores
    }

    fn is_met_by(&self, circle: &Circle) -> bool {
        let values = circle.values();
        let is_apart = |place: usize| values[place].height() != values[(place + 1) % self.places].height();
        (0..self.places).all(|place| self.lock(place).is_none_or(|it| it == values[place]))
            && (!self.parts_equals() || (0..self.places).all(is_apart))
            && Survey::of_checked(circle, self.rule).is_distinct()
    }
}

impl<'a> CircleSearch<'a> {
    fn new(wish: &'a Wish, give_up: &'a dyn Fn() -> bool) -> Self {
        let (rng, bounds) = (Xoshiro256PlusPlus::seed_from_u64(wish.seed), Goal::ALL.map(|it| (it.enough(), None)));
        Self { wish, rng, give_up, effort: 0, best: None, bounds }
    }

    /// Raises a goal's bound for as long as that is easy, and then lowers its best.
    fn close_in(&mut self, goal: Goal, improved: &dyn Fn(&Circle)) {
        let (at, mut tried) = (goal as usize, None);
        for from_below in [true, false] {
            while !(self.give_up)() {
                let mut limits = self.best.as_ref().map_or(NO_LIMITS, |best| self.wish.scores(best));
                let (least, best) = (self.bounds[at].0, limits[at].min(self.wish.places + 1));
                let limit = if from_below { least } else { best.saturating_sub(1) };
                if least >= best || tried == Some(limit) || !from_below && self.best.is_none() {
                    break;
                }
                limits[at..].fill(usize::MAX);
                (limits[at], tried) = (limit, Some(limit));
                match self.attempt(limits) {
                    CircleResult::Found(circle) | CircleResult::Best(circle, _) => self.keep(circle, improved),
                    CircleResult::Impossible(reason) => self.bounds[at] = (limit + 1, Some(reason)),
                    CircleResult::NotSettled => break,
                }
            }
        }
    }

    /// Takes a better circle, and with it each swap that makes it better still.
    fn keep(&mut self, mut circle: Circle, improved: &dyn Fn(&Circle)) {
        let (wish, places) = (self.wish, self.wish.places);
        for (a, b) in (0..places).flat_map(|a| (0..places).map(move |b| (a, b))) {
            let old = wish.mending.as_ref().map(|old| old.values()[a]);
            if old == Some(circle.0[b]) && old != Some(circle.0[a]) {
                let mut swapped = circle.clone();
                swapped.0.swap(a, b);
                if wish.scores(&swapped) < wish.scores(&circle) && wish.is_met_by(&swapped) {
                    circle = swapped;
                }
            }
        }
        // A bound holds only while the goals before it are held as tightly as they were when it was proved.
        let (before, now) = (self.best.as_ref().map_or(NO_LIMITS, |best| wish.scores(best)), wish.scores(&circle));
        for goal in Goal::ALL.into_iter().filter(|&goal| (0..goal as usize).any(|it| now[it] > before[it])) {
            self.bounds[goal as usize] = (goal.enough(), None);
        }
        improved(self.best.insert(circle));
    }

    fn attempt(&mut self, limits: Limits) -> CircleResult {
        let puzzle = CirclePuzzle::new(self.wish, limits);
        for strategy in SearchStrategy::IN_ORDER.into_iter().filter(|strategy| strategy.suits(&puzzle)) {
            let result = self.follow(strategy, &puzzle);
            if result.found().is_some() || strategy.can_rule_out() && result != CircleResult::NotSettled {
                return verified(result, &puzzle);
            }
        }
        CircleResult::NotSettled
    }

    fn follow(&mut self, strategy: SearchStrategy, puzzle: &CirclePuzzle) -> CircleResult {
        let conflicts = 1000 << self.effort;
        // A plain wish nearly always yields to backtracking, and then has the circle that `any` finds for it.
        let rounds = if self.wish.is_plain() { 4095 } else { (32 << self.effort) - 1 };
        match strategy {
            SearchStrategy::Counting => {
                puzzle.short_reason().map_or(CircleResult::NotSettled, CircleResult::Impossible)
            }
            SearchStrategy::ChainingWindows => {
                by_windows::run(self.wish.rule.window.get(), 50 * conflicts, &mut self.rng, self.give_up)
            }
            SearchStrategy::SpreadingFourValues => self.spread_four_values(rounds),
            SearchStrategy::Recolouring => match &self.best {
                Some(best) => self.backtrack(&puzzle.with_patterns_of(best), rounds),
                None => CircleResult::NotSettled,
            },
            SearchStrategy::MendingFlaws => match puzzle.round_the_flaws() {
                Some(narrower) => by_clauses::run(&narrower, conflicts, &mut self.rng, self.give_up),
                None => CircleResult::NotSettled,
            },
            SearchStrategy::Backtracking => self.backtrack(puzzle, rounds),
            SearchStrategy::Clauses => by_clauses::run(puzzle, conflicts, &mut self.rng, self.give_up),
        }
    }

    fn spread_four_values(&mut self, rounds: u64) -> CircleResult {
        let wish = self.wish;
        let lean = Wish { pack: Pack::Numbers, fewest_values: true, ..wish.clone() };
        let mut limits = NO_LIMITS;
        limits[Goal::Values as usize] = 4;
        let CircleResult::Found(bare) = self.backtrack(&CirclePuzzle::new(&lean, limits), rounds) else {
            return CircleResult::NotSettled;
        };
        match fit(&bare, wish.rule, &[], wish.pack == Pack::deck(true), self.give_up) {
            CircleResult::Found(_) if wish.pack == Pack::Numbers => CircleResult::Found(bare),
            fitted => fitted,
        }
    }

    /// Mostly short runs, which find circles, and now and then a longer one, which might finish.
    fn backtrack(&mut self, puzzle: &CirclePuzzle, rounds: u64) -> CircleResult {
        for round in 1..=rounds {
            let steps = (4 * self.wish.places) << round.trailing_zeros().min(15);
            let result = match Backtracking::for_round(round, puzzle) {
                Backtracking::Patterns => by_patterns::run(self.wish, steps, &mut self.rng),
                Backtracking::PatternsThenPack => by_patterns::poured(self.wish, steps, &mut self.rng),
                Backtracking::Values => by_values::run(puzzle, steps, &mut self.rng),
            };
            if result != CircleResult::NotSettled || (self.give_up)() {
                return result;
            }
        }
        CircleResult::NotSettled
    }
}

/// No circle leaves the search until the checker has passed it.
fn verified(result: CircleResult, puzzle: &CirclePuzzle) -> CircleResult {
    if let Some(circle) = result.found() {
        let scores = puzzle.wish.scores(circle);
        let is_within = scores.into_iter().zip(puzzle.limits).all(|(score, limit)| score <= limit);
        assert!(is_within && puzzle.wish.is_met_by(circle), "the search made {circle}");
    }
    result
}

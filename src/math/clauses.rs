//! The SAT solver, with the few shapes of clause that the searches need.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

const CONFLICTS_FOR_HOPES: usize = 100;

/// Effort is counted in conflicts and not in time, so that a seed gives the same result on every machine.
struct Budget<'a> {
    conflicts: usize,
    /// The solver stops when only so many are left.
    kept_back: usize,
    give_up: &'a dyn Fn() -> bool,
}

impl Callbacks for Budget<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            let is_over = self.conflicts.is_multiple_of(64) && (self.give_up)();
            self.conflicts = if is_over { 0 } else { self.conflicts.saturating_sub(1) };
        }
    }

    fn stop(&self) -> bool {
        self.conflicts <= self.kept_back
    }
}

pub struct Clauses<'a> {
    solver: Solver<Budget<'a>>,
    /// It is always true.
    pub yes: Lit,
    guesses_consequences: bool,
}

impl<'a> Clauses<'a> {
    pub fn new(conflicts: usize, seed: u32, give_up: &'a dyn Fn() -> bool) -> Self {
        let random_seed = f64::from(seed >> 2) + 1.0;
        let options = SolverOpts { random_seed, rnd_init_act: true, ..SolverOpts::default() };
        let mut solver = Solver::new(options, Budget { conflicts, kept_back: 0, give_up });
        let yes = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![yes]);
        Self { solver, yes, guesses_consequences: true }
    }

    /// It leaves alone what follows from its unknowns, and so its solutions stay nearer to its first guesses.
    pub fn guessing_only_unknowns(self) -> Self {
        Self { guesses_consequences: false, ..self }
    }

    /// A new unknown, which the solver first guesses to be false.
    pub fn unknown(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::UNDEF, true), true)
    }

    fn consequence(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::UNDEF, self.guesses_consequences), true)
    }

    /// One of these holds.
    pub fn add(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut lits.into_iter().collect());
    }

    /// What is true exactly when one of these is.
    pub fn any(&mut self, lits: &[Lit]) -> Lit {
        if let [only] = lits {
            return *only;
        }
        let any = self.consequence();
        lits.iter().for_each(|&lit| self.add([!lit, any]));
        self.add(lits.iter().copied().chain([!any]));
        any
    }

    /// From `least` to `most` of these hold, by a running count in unary.
    pub fn count(&mut self, lits: &[Lit], least: usize, most: usize) {
        let top = if most < lits.len() { most + 1 } else { least };
        let mut at_least = vec![!self.yes; top + 1];
        at_least[0] = self.yes;
        for (seen, &lit) in lits.iter().enumerate() {
            for count in (1..=top.min(seen + 1)).rev() {
                let (before, fewer) = (at_least[count], at_least[count - 1]);
                let now = if count > most { !self.yes } else { self.consequence() };
                self.add([!before, now]);
                self.add([!fewer, !lit, now]);
                self.add([!now, before, lit]);
                self.add([!now, fewer]);
                at_least[count] = now;
            }
        }
        self.add([at_least[least]]);
    }

    /// Whether they can all be satisfied. None if the budget ran out.
    pub fn solve(&mut self) -> Option<bool> {
        Some(self.solver.solve_limited(&[])).filter(|&it| it != lbool::UNDEF).map(|it| it == lbool::TRUE)
    }

    /// The same, but the solution also meets as many of the first `hopes` as it easily can.
    pub fn solve_hoping(&mut self, mut hopes: &[Lit]) -> Option<bool> {
        while !hopes.is_empty() {
            let budget = self.solver.cb_mut();
            budget.kept_back = budget.conflicts.saturating_sub(CONFLICTS_FOR_HOPES);
            let result = self.solver.solve_limited(hopes);
            self.solver.cb_mut().kept_back = 0;
            if result == lbool::TRUE {
                return Some(true);
            }
            let to_blame = hopes.iter().rposition(|&hope| self.solver.unsat_core_contains_lit(!hope));
            hopes = &hopes[..to_blame.unwrap_or(hopes.len() / 2)];
        }
        self.solve()
    }

    pub fn is_spent(&self) -> bool {
        self.solver.cb().conflicts == 0
    }

    /// In the solution that has just been found.
    pub fn holds(&self, lit: Lit) -> bool {
        self.solver.value_lit(lit) == lbool::TRUE
    }
}

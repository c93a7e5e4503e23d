//! Why a puzzle has no solution. The short proofs are mostly counts, which a search would take an age to discover.

use super::puzzle::{CirclePuzzle, Limits};
use crate::math::circle::{Goal, Pack, Reading, Survey, Value, Wish};
use crate::text::counted;

impl CirclePuzzle<'_> {
    pub fn short_reason(&self) -> Option<String> {
        self.locked_flaw()
            .or_else(|| self.too_few_values())
            .or_else(|| self.too_few_of_a_mark())
            .or_else(|| [Goal::ColourRun, Goal::SuitRun].into_iter().find_map(|goal| self.run_too_short(goal)))
            .or_else(|| self.too_few_changes())
    }

    /// A tie or a clash among windows that are locked from end to end.
    fn locked_flaw(&self) -> Option<String> {
        let (wish, mut seen) = (self.wish, Vec::new());
        for start in 0..wish.places {
            let window = (start..start + wish.rule.window.get()).map(|place| wish.lock(place % wish.places));
            let Some(window) = window.collect::<Option<Vec<Value>>>() else { continue };
            let Some(pattern) = wish.rule.read(&window) else {
                return Some(format!("The locked window that starts at position {} has a tie.", start + 1));
            };
            if let Some((earlier, _)) = seen.iter().find(|(_, other)| *other == pattern) {
                let (later, said) = (start + 1, pattern.said());
                return Some(format!(
                    "The locked windows that start at positions {earlier} and {later} both have the pattern {said}."
                ));
            }
            seen.push((start + 1, pattern));
        }
        None
    }

    fn too_few_values(&self) -> Option<String> {
        let (places, size, reading) = (self.wish.places, self.wish.rule.window.get(), self.wish.rule.reading);
        let mut stocks: Vec<usize> = Vec::new();
        for (index, kind) in self.kinds.iter().enumerate() {
            let same = stocks.pop_if(|_| self.kinds[index - 1].height == kind.height);
            stocks.push(same.unwrap_or(0) + self.stock[index]);
        }
        stocks.sort_unstable_by(|a, b| b.cmp(a));
        stocks.truncate(self.limit(Goal::Values));
        let (values, held) = (self.wish.pack.different(stocks.len()), stocks.iter().sum::<usize>());
        let spacing = if reading.is_full_order() { size } else { 1 + usize::from(self.wish.parts_equals()) };
        let most = places / spacing;
        if reading.is_full_order() && stocks.len() < size {
            Some(format!("With only {values}, every window of {size} cards has a tie."))
        } else if reading == Reading::Order && stocks.len() == size && places > size {
            Some(format!(
                "With only {values}, each card must be as high as the card {size} positions before it. So the patterns repeat."
            ))
        } else if held < places {
            Some(format!("The circle needs {places} cards, and {values} give only {held}."))
        } else {
            let times = counted(most, "time");
            (stocks.iter().map(|&stock| stock.min(most)).sum::<usize>() < places).then(|| {
                format!("Equal cards must be at least {spacing} positions apart. So each rank or number can occur at most {times}, which gives fewer than {places} cards.")
            })
        }
    }

    /// Each card is in as many windows as a window has places, so the patterns used say how many of a mark there are.
    fn too_few_of_a_mark(&self) -> Option<String> {
        let (rule, places) = (self.wish.rule, self.wish.places);
        let (size, marks) = (rule.window.get(), rule.reading.marks());
        let markings = marks.pow(size as u32);
        let share = |code: usize| (0..size as u32).filter(|&at| (code / marks.pow(at)).is_multiple_of(marks)).count();
        let mut shares: Vec<usize> = (0..markings).map(share).collect();
        shares.sort_unstable();
        let orders = rule.pattern_count() / markings;
        let least = (0..places).map(|window| shares[window / orders]).sum::<usize>().div_ceil(size);
        let most = (0..places).map(|window| shares[markings - 1 - window / orders]).sum::<usize>() / size;
        (0..marks as u8).filter(|_| marks > 1).find_map(|mark| {
            let held: usize = self.kinds.iter().zip(&self.stock).filter(|it| it.0.mark == mark).map(|it| it.1).sum();
            let forced = places.saturating_sub(self.stock.iter().sum::<usize>() - held);
            let (bound, count) = if held < least { ("at least", least) } else { ("at most", most) };
            let name = rule.reading.mark_name(mark);
            (held < least || forced > most).then(|| {
                format!(
                    "A circle with {places} different patterns must have {bound} {count} {name}, and this circle would have {}.",
                    if held < least { held } else { forced }
                )
            })
        })
    }

    fn run_too_short(&self, goal: Goal) -> Option<String> {
        let (rule, places, limit) = (self.wish.rule, self.wish.places, self.limit(goal));
        let noun = if goal == Goal::SuitRun { "suit" } else { "colour" };
        let others = |mark: u8| -> usize {
            self.kinds.iter().zip(&self.stock).filter(|it| it.0.runs[goal as usize] != mark).map(|it| it.1).sum()
        };
        if limit >= places {
            return None;
        } else if (0..4).any(|mark| others(mark) * (limit + 1) < places) {
            return Some(format!("One {noun} has so many cards that more than {limit} of them must be together."));
        }
        let is_read = rule.reading.marks() >= if goal == Goal::SuitRun { 4 } else { 2 };
        let seen = |mark: u8| {
            if rule.reading == Reading::Suits { self.wish.run_mark(goal, Value::Number(mark.into())) } else { mark }
        };
        let is_short = |marks: &[u8]| marks.chunk_by(|&a, &b| seen(a) == seen(b)).all(|run| run.len() <= limit);
        let short = is_read.then(|| rule.patterns().filter(|it| is_short(it.marks())).take(places).count())?;
        (short < places)
            .then(|| format!("Only {short} patterns have at most {limit} cards of one {noun} together, and there are {places} windows."))
    }

    fn too_few_changes(&self) -> Option<String> {
        let (size, limit) = (self.wish.rule.window.get(), self.limit(Goal::Changes));
        let flaws = Survey::of_checked(self.wish.mending.as_ref()?, self.wish.rule).flaw_count();
        match limit {
            0 if flaws > 0 => Some("The circle does not work without a change.".to_owned()),
            1 if flaws > 0 && self.is_exact() && !self.home.contains(&None) => {
                Some("A new order of the same cards changes at least 2 positions.".to_owned())
            }
            _ => (limit < flaws.div_ceil(size))
                .then(|| format!("{flaws} windows must change, and each card is in only {size} windows.")),
        }
    }
}

impl Wish {
    /// What is proved by a search that has tried everything within these limits.
    pub(super) fn all_tried(&self, limits: Limits) -> String {
        if let Some(goal) = Goal::ALL.into_iter().rfind(|&goal| limits[goal as usize] < usize::MAX) {
            let limit = limits[goal as usize];
            let within = match goal {
                Goal::ColourRun => format!("at most {limit} cards of one colour together"),
                Goal::SuitRun => format!("at most {limit} cards of one suit together"),
                Goal::Values => self.pack.different(limit),
                Goal::Changes => counted(limit, "change"),
            };
            return format!("Baize tried every possibility with {within}, and none works.");
        }
        let supply = match self.pack {
            Pack::These(_) => format!(" from {}", self.pack.name()),
            Pack::Numbers if self.rule.reading.compares() && !self.locked.is_empty() => {
                " of whole numbers from 1".into()
            }
            Pack::Numbers => String::new(),
        };
        let apart = if self.parts_equals() { " and no equal neighbours" } else { "" };
        let locks = if self.locked.is_empty() { "" } else { " with the locked cards" };
        let Wish { places, rule, .. } = self;
        format!("Baize tried every possibility. No circle{supply} with {places} cards{apart} works{locks} for {rule}.")
    }
}

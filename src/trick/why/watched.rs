//! A trick with a stop after each step that moves cards, where something can be seen or claimed. It has the same cases.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::text::quote;
use crate::trick::{ANY, BlockLines, Feature, Instruction, MAX_NAMES, Note, Number, PACKET, Slot, SpectatorPick};
use crate::trick::{Tableau, Term, Trick, TrickRun, TrickStep, Whereabouts};

/// A trick with more has no stops at all.
const MAX_STOPS: usize = 400;
/// Of the cards that the claims are about and no line notes.
const MOST_CARDS_FOLLOWED: usize = 4;

pub struct WatchedTrick {
    pub trick: Trick,
    /// The first is before any card has moved.
    pub stops: Vec<WatchStop>,
    pub letters: Vec<ChoiceLetter>,
    /// From this one on, the notes are not in the text.
    first_added_note: Note,
}

#[derive(Clone, Copy)]
pub struct WatchStop {
    /// Its step, which does nothing.
    pub at: usize,
    /// The line that has just been done. After an `if` or a `repeat`, that is its first.
    pub line: usize,
    /// A case may come here several times, or never.
    pub is_conditional: bool,
    pub ends_a_block: bool,
}

/// A number that the spectator chooses, or that is read from a card, just once in every case. Its slot keeps it to the end.
pub struct ChoiceLetter {
    pub slot: Slot,
    /// The step by which it has been chosen.
    pub at: usize,
    /// What it stands for, if the text gives it no name of its own.
    meaning: Option<String>,
}

#[derive(Clone, Copy)]
pub struct StopVisit {
    pub stop: usize,
    pub tableau: Tableau,
}

impl WatchedTrick {
    pub fn of(trick: &Trick) -> Self {
        let (first_added_note, mut trick) = (trick.notes.len(), trick.clone());
        let first_line = trick.cards_line();
        let idle = |line, is_conditional| TrickStep { act: Instruction::Say, line, is_conditional };
        let mut watched = Self { trick: trick.clone(), stops: Vec::new(), letters: Vec::new(), first_added_note };
        let mut steps = Vec::new();
        for card in unnamed_claimed_cards(&trick) {
            let act = Instruction::Note(trick.notes.len(), Number::Fixed(card as u16 + 1), PACKET);
            steps.push(TrickStep { act, ..idle(first_line, false) });
            trick.notes.push(trick.cards[card].spell());
        }
        let mut stop = |steps: &mut Vec<TrickStep>, line, is_conditional, ends_a_block| {
            watched.stops.push(WatchStop { at: steps.len(), line, is_conditional, ends_a_block });
            steps.push(idle(line, is_conditional));
        };
        stop(&mut steps, first_line, false, false);

        // For each old step, where a jump forward and a jump back to it land.
        let (mut landings, mut jumps) = (Vec::new(), Vec::new());
        let (mut block, mut either_until, mut chosen) = (None, 0, None);
        for (at, step) in trick.steps.clone().into_iter().enumerate() {
            let (line, is_conditional) = (step.line, step.is_conditional);
            let forward = steps.len();
            if let Some((line, _)) = block.take_if(|&mut (_, end)| end == at) {
                stop(&mut steps, line, false, true);
            }
            landings.push([forward, steps.len()]);
            if let Some(to) = step.act.jump() {
                jumps.push((steps.len(), to, usize::from(to <= at)));
                let (_, end) = block.get_or_insert((line, to));
                *end = to.max(*end);
                if matches!(step.act, Instruction::Either(..)) || at < either_until {
                    either_until = to.max(either_until);
                }
            }
            let is_calculated =
                !is_conditional && (step.act.moves_cards() || matches!(step.act, Instruction::Work(..)));
            // Nothing may come between the choice of a line and its step.
            let is_alone = steps.last().is_none_or(|last| !last.act.is_preamble());
            for card in trick.cards_valued(&step.act).into_iter().filter(|_| is_calculated && is_alone) {
                let (value, meaning) =
                    (trick.with_sum(Term::Value(card), Vec::new()), meaning(&trick, at, "the value of the card"));
                watched.letters.extend(ChoiceLetter::keeping(&mut trick, &mut steps, value, Err(meaning)));
            }
            steps.push(step.clone());
            if let Instruction::Choose { into, .. } = step.act {
                chosen = (!is_conditional).then_some(into);
            }
            if step.act.is_preamble() || matches!(step.act, Instruction::CutForRiffle(..)) {
                continue;
            }
            if let Some(from) = chosen.take().filter(|_| !is_conditional) {
                let name =
                    own_name(&trick, from).ok_or_else(|| meaning(&trick, at, "the number that the spectator chooses"));
                watched.letters.extend(ChoiceLetter::keeping(&mut trick, &mut steps, Number::Chosen(from), name));
            }
            let is_watched = step.act.moves_cards() || matches!(step.act, Instruction::Note(..)) && !is_conditional;
            if is_watched && at >= either_until {
                stop(&mut steps, line, is_conditional, false);
            }
        }
        landings.push([steps.len(); 2]);
        block.into_iter().for_each(|(line, _)| stop(&mut steps, line, false, true));
        jumps.into_iter().for_each(|(jump, to, way)| steps[jump].act.aim_at(landings[to][way]));
        match watched.stops.len() > MAX_STOPS {
            true => Self { stops: Vec::new(), letters: Vec::new(), ..watched },
            false => Self { trick: Trick { steps, ..trick }, ..watched },
        }
    }

    pub fn stop_at(&self, step: usize) -> Option<usize> {
        self.stops.binary_search_by_key(&step, |stop| stop.at).ok()
    }

    /// Each stop that a case comes to, as far as its picks go.
    pub fn visits<'a>(&'a self, picks: &'a [SpectatorPick]) -> impl Iterator<Item = StopVisit> + 'a {
        let visit = |run: TrickRun| Some(StopVisit { stop: self.stop_at(run.at)?, tableau: run.tableau });
        self.trick.moments(picks).filter_map(visit)
    }

    /// For each row of a chart, the stop that every case comes to before it moves another card, if there is one.
    pub fn stops_of_rows(&self, rows: &[Whereabouts]) -> Vec<Option<usize>> {
        let stop = |(index, row): (usize, &Whereabouts)| {
            let stop = self.stops.iter().position(|stop| stop.at > row.step && !stop.is_conditional)?;
            rows.get(index + 1).is_none_or(|next| next.step > self.stops[stop].at).then_some(stop)
        };
        rows.iter().enumerate().map(stop).collect()
    }

    /// The step that a stop comes after, in words.
    pub fn step_before(&self, stop: usize) -> String {
        let WatchStop { line, ends_a_block, .. } = self.stops[stop];
        let is_first_line = |block: &BlockLines| block.first_line == line;
        match self.trick.line(line) {
            _ if stop == 0 => "At the start".to_owned(),
            head if ends_a_block && self.trick.blocks.iter().any(is_first_line) => format!("{head} … end"),
            step => step.to_owned(),
        }
    }

    /// `after “cut any”`
    pub fn moment_in_words(&self, stop: usize) -> String {
        match stop {
            0 => "at the start".to_owned(),
            _ if stop + 1 == self.stops.len() => "at the end".to_owned(),
            _ => format!("after {}", quote(&self.step_before(stop))),
        }
    }

    /// The line of the last claim that names a noted card.
    pub fn claim_on(&self, note: Note) -> Option<usize> {
        self.trick.claims.iter().rfind(|it| self.trick.notes_in(&it.1).contains(&note)).map(|it| it.0)
    }

    /// Whether a claim is about a noted card.
    pub fn is_claimed(&self, note: Note) -> bool {
        note >= self.first_added_note || self.claim_on(note).is_some()
    }

    /// What each invented letter stands for, of those that are `used`.
    pub fn letters_in_words(&self, is_used: impl Fn(usize) -> bool) -> String {
        let each = self.letters.iter().enumerate().filter(|it| is_used(it.0)).filter_map(|(_, letter)| {
            Some(format!("{} is {}.", self.trick.numbers[letter.slot], letter.meaning.as_ref()?))
        });
        each.collect::<Vec<_>>().join("\n")
    }
}

impl ChoiceLetter {
    /// Adds the step that keeps a number, if there is a slot for it. It has a name, or else a meaning.
    fn keeping(
        trick: &mut Trick,
        steps: &mut Vec<TrickStep>,
        number: Number,
        name: Result<String, String>,
    ) -> Option<Self> {
        let (slot, line) = (Some(trick.numbers.len()).filter(|&slot| slot < MAX_NAMES)?, steps.last()?.line);
        let is_free = |name: &String| [&trick.numbers, &trick.piles, &trick.notes].iter().all(|it| !it.contains(name));
        let mut letters = "kmnpqrstuvwxyz".chars().map(String::from).chain((1..).map(|number| format!("k{number}")));
        let letter = name.clone().ok().or_else(|| letters.find(is_free))?;
        trick.numbers.push(letter);
        steps.push(TrickStep { act: Instruction::Work(slot, number), line, is_conditional: false });
        Some(Self { slot, at: steps.len(), meaning: name.err() })
    }
}

/// None if that name also stands for another number.
fn own_name(trick: &Trick, slot: Slot) -> Option<String> {
    let sets = |step: &&TrickStep| matches!(step.act, Instruction::Choose { into, .. } | Instruction::Work(into, _) if into == slot);
    (slot != ANY && trick.steps.iter().filter(sets).count() == 1).then(|| trick.numbers[slot].clone())
}

/// `what` a step has, with its line and its round.
fn meaning(trick: &Trick, at: usize, what: &str) -> String {
    let (step, line) = (&trick.steps[at], quote(trick.line(trick.steps[at].line)));
    let rounds = |steps: &[TrickStep]| steps.iter().filter(|it| *it == step).count();
    match rounds(&trick.steps) {
        1 => format!("{what} in {line}"),
        _ => format!("{what} in round {} of {line}", rounds(&trick.steps[..=at])),
    }
}

/// The few cards that the claims are about in each of some random cases, such as the four aces.
fn unnamed_claimed_cards(trick: &Trick) -> Vec<usize> {
    const MOST_STEPS: usize = 2000;
    if !trick.notes.is_empty() || trick.has_loop() || trick.steps.len() > MOST_STEPS {
        return Vec::new();
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut claimed = || {
        let (picks, mut cards) = (trick.case_by_chance(&mut rng).0, Vec::new());
        for run in trick.moments(&picks) {
            if let Some(&Instruction::Claim(claim)) = run.step(trick).map(|step| &step.act) {
                cards.extend(trick.cards_claimed(claim, &run.tableau).into_iter().map(|it| it.0));
            }
        }
        cards.sort_unstable();
        cards.dedup();
        cards
    };
    // A count is also about the cards that should have been counted.
    let counted = |card: &usize| {
        let terms = || trick.sums.iter().flat_map(|sum| sum.terms());
        terms().any(|term| matches!(term, Term::Count(it @ Feature::Rank(_), _) if it.is_on(trick.cards[*card], false)))
    };
    let counted: Vec<usize> = (0..trick.cards.len()).filter(counted).collect();
    if (1..=MOST_CARDS_FOLLOWED).contains(&counted.len()) && !trick.shuffles_first() {
        return counted;
    }
    let first = claimed();
    let are_few = first.len() <= MOST_CARDS_FOLLOWED && first.len() < trick.cards.len();
    if are_few && (0..8).all(|_| claimed() == first) { first } else { Vec::new() }
}

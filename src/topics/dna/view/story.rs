//! The lesson: reads become arrows, and arrows a sequence, or two.

use crate::figures::graph;
use crate::page::prelude::*;
use crate::topics::dna::model::{ONE_LOOP, ReadWalk, ReadsSource};

/// It misses the loop of `ONE_LOOP`.
const FIRST_TRY: &str = "GATG";

pub struct ReadsStory {
    pub tour: Tour<ReadWalk>,
    pub figures: Vec<(&'static str, String)>,
}

impl Default for ReadsStory {
    fn default() -> Self {
        let sources = [
            ReadsSource::five_reads(),
            ReadsSource::with_a_twin(3),
            ReadsSource::with_a_twin(4),
            ReadsSource::impossible(),
        ];
        let [five, twins, longer, fork] = sources.map(|source| ReadWalk::start(&source));
        let looped = ReadWalk::start(&ReadsSource::with_one_loop());
        let sequence = |walk: &ReadWalk, which: usize| walk.puzzle.assembly.sequences[which].clone();
        let along = |walk: &ReadWalk, letters: &str| {
            let states = walk.trace(&walk.puzzle.spelling(letters)).unwrap_or_default();
            [walk.clone()].into_iter().chain(states).map(|state| (state, Beat::Slow)).collect::<Vec<_>>()
        };
        let tour = Tour::new(include_str!("../lessons/lesson.md"), five.clone(), |step, _| match step {
            "arrows" => along(&five, &sequence(&five, 0)[..3]),
            "walk" => along(&five, &sequence(&five, 0)).split_off(3),
            "euler" => vec![(looped.clone(), Beat::Slow)],
            "splice" => [along(&looped, FIRST_TRY), along(&looped, ONE_LOOP)].concat(),
            "first" => along(&twins, &sequence(&twins, 0)),
            "second" => along(&twins, &sequence(&twins, 1)),
            "anywhere" => along(&twins, &sequence(&twins, 2)),
            "longer" => along(&longer, &sequence(&longer, 0)),
            "impossible" => along(&fork, "ATGCT"),
            _ => Vec::new(),
        });
        let figures = vec![
            ("five", sequence(&five, 0)),
            ("first", sequence(&twins, 0)),
            ("second", sequence(&twins, 1)),
            ("third", sequence(&twins, 2)),
            ("elsewhere", sequence(&twins, 2)[..2].to_owned()),
            ("looped", sequence(&looped, 0)),
            ("start", ONE_LOOP[..2].to_owned()),
            ("end", ONE_LOOP[ONE_LOOP.len() - 2..].to_owned()),
            ("stuck", FIRST_TRY.to_owned()),
            ("all", twins.puzzle.assembly.sequences.len().to_string()),
            ("obstacle", fork.puzzle.assembly.obstacle.clone().unwrap_or_default()),
        ];
        Self { tour, figures }
    }
}

impl TourPage for ReadsStory {
    type State = ReadWalk;

    fn tour(&mut self) -> &mut Tour<Self::State> {
        &mut self.tour
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        self.figures.clone()
    }

    fn show_stage(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let walk = self.tour.shown();
        let caption = match walk
            .arrows
            .last()
            .map(|&arrow| (walk.puzzle.graph.read(arrow), walk.puzzle.graph.arrows[arrow].letter))
        {
            Some(_) if walk.reads_left() == 0 => {
                say!(every_read_is_used, spelled = walk.spelled())
            }
            Some(_) if walk.ways().is_empty() => say!(stuck_with_reads).to_owned(),
            Some((read, letter)) => say!(read_adds_letter, read, letter),
            None => say!(each_read_is_drawn).to_owned(),
        };
        if self.tour.shown_step().id == "reads" {
            // The graph would give the answer away.
            let room = cx.prompt(ui, say!(reads_come_in_no_order), Tone::Plain);
            super::tape::reads_alone(ui, room, walk);
            return false;
        }
        let room = cx.prompt(ui, &caption, Tone::Plain);
        graph::show(ui, super::tapes(ui, room, walk), walk);
        false
    }
}

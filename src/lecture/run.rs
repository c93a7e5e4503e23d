//! A lecture being given. Each step that has been reached keeps its own table, so going back shows just what was left.

use std::ops::Range;

use egui::{Context, Key};

use super::fade::FigureFade;
use super::ink::Ink;
use super::script::Lecture;
use super::step::{LectureStep, SetStep};
use super::words::SlideWords;
use crate::lesson::fill;
use crate::page::PageContext;
use crate::page::cue::{Answers, Cued};
use crate::topics;
use crate::ui::pictures::PictureFiles;
use crate::work::Work;

pub struct LectureRun {
    pub lecture: Lecture,
    ctx: Context,
    answers: Answers,
    at: usize,
    tables: Vec<Option<LiveTable>>,
}

pub struct LiveTable {
    pub work: Work,
    pub cx: PageContext,
    pub cued: Cued,
    pub words: SlideWords,
    pub ink: Ink,
    pub figure_fade: FigureFade,
    /// The stretch of its history that the clicker plays.
    moves: Range<usize>,
    /// Where its history stood when it was set, or last listened to.
    mark: TablePosition,
    /// Where its scene begins, for when a question beside it is asked again.
    opening: usize,
    /// It has been drawn as it starts, and can now play.
    pub is_drawn: bool,
    /// It is on paper without its answers, and so never plays.
    is_withheld: bool,
    /// The letters that its scene has taken.
    pub own_keys: Vec<Key>,
}

type TablePosition = (usize, usize, usize);

fn mark(work: &mut Work) -> TablePosition {
    let (section, track) = (work.section(), work.track());
    (section, track.cursor(), track.end())
}

impl LiveTable {
    pub fn set(ctx: &Context, step: &LectureStep, answers: &Answers) -> Self {
        let SetStep { mut work, cued, slide } =
            step.set(answers).expect("a lecture's steps were all set when it was read");
        let end = work.track().cursor();
        let moves = step.plays_from.map_or(0..0, |from| from.min(end)..end);
        step.plays_from.inspect(|_| work.track().jump(moves.start));
        Self {
            words: SlideWords::new(&slide, &step.macros),
            ink: Ink::default(),
            figure_fade: FigureFade::default(),
            moves,
            mark: mark(&mut work),
            opening: work.track().playhead(),
            work,
            cx: PageContext::new(ctx, topics::designs(), topics::syllabus()),
            cued,
            is_drawn: false,
            is_withheld: false,
            own_keys: Vec::new(),
        }
    }

    /// Ends whatever is being played out. A scene beside a question waits for the answer.
    pub fn finish(&mut self) -> bool {
        !self.words.is_asking() && self.work.finish()
    }

    /// How many presses there are before the next step.
    pub fn presses_left(&mut self) -> usize {
        let (track, moves) = (self.work.track(), &self.moves);
        let stops = track
            .stops()
            .iter()
            .filter(|&&stop| stop > track.cursor() && track.cursor() < moves.end && stop <= moves.end);
        self.words.pauses() - self.words.shown + stops.count()
    }

    /// Its points come first, and then its moves. Returns whether there was one to go to.
    fn go(&mut self, is_forward: bool) -> bool {
        let (has_more, track, words) = (self.presses_left() > 0, self.work.track(), &mut self.words);
        match is_forward {
            true if words.shown < words.pauses() => words.shown += 1,
            true if has_more => track.redo(),
            false if !self.moves.is_empty() && track.cursor() > self.moves.start => track.undo(),
            false if words.shown > 0 => {
                words.shown -= 1;
                if words.is_asking() {
                    let cursor = track.cursor();
                    track.jump(self.opening);
                    track.run_to(cursor);
                }
            }
            _ => return false,
        }
        self.mark = mark(&mut self.work);
        true
    }

    /// As it is when it has all been played.
    pub fn play_out(&mut self) {
        if !self.is_withheld {
            while self.go(true) {}
            self.finish();
        }
    }

    /// As students are to work on it: its questions without their answers, and the cards as they lie until then.
    pub fn withhold_answers(&mut self) {
        if self.words.is_asking() {
            self.words.withhold_answers();
            self.is_withheld = true;
        }
    }

    pub fn is_touched(&mut self) -> bool {
        mark(&mut self.work) != self.mark
    }

    pub fn filled(&self, text: &str) -> String {
        fill(text, &self.cued.figures)
    }
}

impl LectureRun {
    /// None for a lecture with no steps.
    pub fn new(ctx: &Context, lecture: Lecture, at: usize) -> Option<Self> {
        let tables = lecture.steps.iter().map(|_| None).collect();
        (at < lecture.steps.len()).then(|| Self { lecture, ctx: ctx.clone(), answers: Answers::default(), at, tables })
    }

    pub fn position(&self) -> usize {
        self.at
    }

    pub fn step(&self) -> &LectureStep {
        &self.lecture.steps[self.at]
    }

    pub fn table(&mut self) -> &mut LiveTable {
        self.tables[self.at]
            .get_or_insert_with(|| LiveTable::set(&self.ctx, &self.lecture.steps[self.at], &self.answers))
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn has_shown(&self, position: usize) -> bool {
        self.tables[position].is_some()
    }

    /// A line about a step, with its figures if it has been set.
    pub fn label(&self, position: usize) -> String {
        self.lecture.steps[position].label(self.tables[position].as_ref().map_or(&[], |table| &table.cued.figures))
    }

    /// Takes up a new version of its file, and keeps its place.
    pub fn reload(&mut self, lecture: Lecture) {
        let shown = self.table().words.shown;
        self.tables.resize_with(lecture.steps.len(), || None);
        for (position, table) in self.tables.iter_mut().enumerate() {
            table.take_if(|_| self.lecture.steps.get(position) != lecture.steps.get(position));
        }
        (self.at, self.lecture) = (self.at.min(lecture.steps.len() - 1), lecture);
        let words = &mut self.table().words;
        words.shown = shown.min(words.pauses());
    }

    /// The step on show, its table, and the lecture's pictures.
    pub fn parts(&mut self) -> (&LectureStep, &mut LiveTable, &PictureFiles) {
        self.table();
        (
            &self.lecture.steps[self.at],
            self.tables[self.at].as_mut().expect("it has just been set"),
            &self.lecture.files,
        )
    }

    /// A clicker's press. During an animation it only finishes that.
    pub fn press(&mut self, steps: isize) {
        if !self.table().finish() && !self.table().go(steps > 0) {
            self.go_to(self.at.saturating_add_signed(steps));
        }
    }

    pub fn go_to(&mut self, position: usize) {
        let mut answers = self.answers.clone();
        let table = self.table();
        table.finish();
        table.cx.jobs.interrupt();
        if table.cued.asks.is_some() && table.is_touched() {
            table.work.hear(&mut answers);
            table.mark = mark(&mut table.work);
        }
        self.adopt(answers);
        self.at = position.min(self.lecture.steps.len() - 1);
    }

    /// Takes what the room has called out. A step that only asks for it gives way to the one that plays it.
    pub fn call(&mut self, answers: Answers) {
        let only_asks = !self.table().cued.plays_it;
        self.adopt(answers);
        self.return_to_script();
        if only_asks {
            self.go_to(self.at + 1);
        }
    }

    fn adopt(&mut self, answers: Answers) {
        if std::mem::replace(&mut self.answers, answers) != self.answers {
            self.tables[self.at + 1..].fill_with(|| None);
        }
    }

    pub fn return_to_script(&mut self) {
        let old = self.tables[self.at].take();
        old.into_iter().for_each(|old| self.table().words = old.words);
    }
}

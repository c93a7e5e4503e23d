//! The marking of what students hand back. Only their typed answers are believed.

use rayon::prelude::*;

use crate::Refusal;
use crate::class::assignment::{Assignment, folded};
use crate::class::handed::Handed;
use crate::class::{self, Class, HandInFault, HandedIn, Script};
use crate::course::Syllabus;
use crate::print::spreadsheet;
use crate::text::{listed, quote};
use crate::timeline::save;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScriptStatus {
    Marked,
    /// It has the name of an earlier file, and is marked too.
    Repeated,
    Foreign,
    Damaged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerMark {
    Right,
    Wrong,
    Blank,
    /// It is not wrong, so the teacher must judge it.
    Unreadable,
    /// The student's Baize asked something else, so the teacher must judge it.
    OtherQuestion,
}

pub struct MarkedScript {
    pub file: String,
    pub student: String,
    pub status: ScriptStatus,
    pub note: String,
    /// One for each question, unless the file could not be marked.
    pub marks: Vec<AnswerMark>,
    /// As typed.
    pub answers: Vec<String>,
}

impl ScriptStatus {
    pub fn name(self) -> &'static str {
        ["marked", "repeated", "foreign", "damaged"][self as usize]
    }
}

impl AnswerMark {
    pub fn is_for_the_teacher(self) -> bool {
        matches!(self, Self::Unreadable | Self::OtherQuestion)
    }

    fn cell(self) -> &'static str {
        match self {
            Self::Right => "1",
            Self::Wrong => "0",
            Self::Blank => "",
            Self::Unreadable | Self::OtherQuestion => "?",
        }
    }
}

impl MarkedScript {
    pub fn score(&self) -> Option<usize> {
        (!self.marks.is_empty()).then(|| self.marks.iter().filter(|&&mark| mark == AnswerMark::Right).count())
    }

    /// How many of its answers the teacher must judge.
    pub fn doubts(&self) -> usize {
        self.marks.iter().filter(|mark| mark.is_for_the_teacher()).count()
    }
}

fn read(file: &str, text: &Result<String, Refusal>) -> Result<Script, HandInFault> {
    let is_meant_as_a_save =
        file.to_lowercase().ends_with(".ron") || text.as_ref().is_ok_and(|text| text.trim_start().starts_with('('));
    let damaged = |refusal: Refusal| HandInFault::Damaged(refusal.to_string());
    match text.clone().and_then(|text| Ok((save::topic(&text)?, text))) {
        Ok((topic, text)) if topic == super::HOMEWORK => Script::read(&text).map_err(damaged),
        Ok(_) => Err(HandInFault::Foreign("The file is a save of something else, not of homework.".to_owned())),
        Err(refusal) if is_meant_as_a_save => Err(damaged(refusal)),
        Err(_) => Err(HandInFault::Foreign("This is not a file of answers.".to_owned())),
    }
}

fn handed_in(homework: &Assignment, file: &str, script: Result<Script, HandInFault>) -> HandedIn {
    let nothing = HandedIn { file: file.to_owned(), ..HandedIn::default() };
    let Script { homework: theirs, student, answers, asked } = match script {
        Ok(script) => script,
        Err(fault) => return HandedIn { fault: Some(fault), ..nothing },
    };
    let named = HandedIn { student: student.trim().to_owned(), ..nothing };
    let foreign = if theirs != *homework {
        format!("The file answers other homework, called {}.", quote(theirs.name()))
    } else if named.student.is_empty() {
        "The file has no student's name, so nobody has started this homework.".to_owned()
    } else {
        return HandedIn { answers, asked, ..named };
    };
    HandedIn { fault: Some(HandInFault::Foreign(foreign)), ..named }
}

/// Puts each file with the homework that it answers, and opens the list that gained most. Returns how many went to
/// other lists. The questions are never taken from a student's file: only from homework that was given out.
pub fn take_in(class: &mut Class, syllabus: Syllabus, files: &Handed) -> Option<usize> {
    let scripts: Vec<Result<Script, HandInFault>> = files.par_iter().map(|(file, text)| read(file, text)).collect();
    let is_handout = |script: &Script| script.student.trim().is_empty() && script.homework.check(syllabus).is_ok();
    let handouts: Vec<Assignment> =
        scripts.iter().flatten().filter(|script| is_handout(script)).map(|script| script.homework.clone()).collect();
    let known: Vec<Assignment> = class.known_homework().chain(&handouts).cloned().collect();
    let takers = |homework: &&Assignment| {
        scripts.iter().flatten().filter(|script| script.homework == **homework && !is_handout(script)).count()
    };
    let most_taken = known.iter().max_by_key(takers).filter(|homework| takers(homework) > 0);
    // Files that answer nothing at all join the open list, and say there what is wrong with them.
    let open = class.marks.opened().map(|marks| &marks.homework).filter(|_| scripts.iter().all(Result::is_err));
    let chief = most_taken.or(handouts.first()).or(open)?.clone();
    for homework in &handouts {
        class.open_marks(homework);
    }
    let mut piles: Vec<(&Assignment, Vec<HandedIn>)> = vec![(&chief, Vec::new())];
    for ((file, _), script) in files.iter().zip(scripts) {
        if script.as_ref().is_ok_and(is_handout) {
            continue;
        }
        let own = known.iter().find(|homework| script.as_ref().is_ok_and(|script| script.homework == **homework));
        let homework = own.unwrap_or(&chief);
        let handed_in = handed_in(homework, file, script);
        match piles.iter_mut().find(|pile| pile.0 == homework) {
            Some((_, pile)) => pile.push(handed_in),
            None => piles.push((homework, vec![handed_in])),
        }
    }
    let elsewhere = piles[1..].iter().map(|(_, pile)| pile.len()).sum();
    for (homework, pile) in piles.into_iter().rev() {
        class.open_marks(homework);
        class.hand_in(pile);
    }
    Some(elsewhere)
}

/// Files as they are handed in for this homework alone.
pub fn for_homework(homework: &Assignment, files: &Handed) -> Vec<HandedIn> {
    files.par_iter().map(|(file, text)| handed_in(homework, file, read(file, text))).collect()
}

fn mark_one(syllabus: Syllabus, homework: &Assignment, handed_in: &HandedIn) -> MarkedScript {
    let HandedIn { file, student, answers, asked, fault } = handed_in.clone();
    let mark = |position: usize| {
        let Some(typed) = answers.get(position).filter(|typed| !typed.trim().is_empty()) else {
            return AnswerMark::Blank;
        };
        let Ok((_, exercise)) = homework.exercise(syllabus, position, &student) else {
            return AnswerMark::OtherQuestion;
        };
        match exercise.accepts(typed) {
            _ if !class::was_asked(&asked, position, &exercise) => AnswerMark::OtherQuestion,
            Ok(true) => AnswerMark::Right,
            Ok(false) => AnswerMark::Wrong,
            Err(_) => AnswerMark::Unreadable,
        }
    };
    let (status, note, marks) = match fault {
        Some(HandInFault::Foreign(note)) => (ScriptStatus::Foreign, note, Vec::new()),
        Some(HandInFault::Damaged(note)) => (ScriptStatus::Damaged, note, Vec::new()),
        None => {
            let marks: Vec<AnswerMark> = (0..homework.questions.len()).map(mark).collect();
            (ScriptStatus::Marked, doubts_in_words(&marks), marks)
        }
    };
    MarkedScript { file, student, status, note, marks, answers }
}

fn doubts_in_words(marks: &[AnswerMark]) -> String {
    let causes = [
        (AnswerMark::Unreadable, "Unreadable or incomplete"),
        (AnswerMark::OtherQuestion, "The student had another question"),
    ];
    let sentence = |(doubt, cause): (AnswerMark, &str)| {
        let numbers: Vec<_> = (1..).zip(marks).filter(|it| *it.1 == doubt).map(|it| format!("Q{}", it.0)).collect();
        (!numbers.is_empty()).then(|| format!("{cause}: {}.", listed(numbers)))
    };
    causes.into_iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

/// A row for each file, in their order.
pub fn mark(syllabus: Syllabus, homework: &Assignment, files: &[HandedIn]) -> Vec<MarkedScript> {
    let mut rows: Vec<MarkedScript> = files.par_iter().map(|file| mark_one(syllabus, homework, file)).collect();
    let mut firsts = std::collections::HashMap::new();
    for (position, row) in rows.iter_mut().enumerate().filter(|it| it.1.status == ScriptStatus::Marked) {
        let first = *firsts.entry(folded(&row.student)).or_insert(position);
        if first != position {
            row.status = ScriptStatus::Repeated;
            row.note = format!("It came after {}, which has the same name. {}", files[first].file, row.note)
                .trim_end()
                .to_owned();
        }
    }
    rows
}

pub fn csv(homework: &Assignment, rows: &[MarkedScript]) -> Vec<u8> {
    let count = homework.questions.len();
    let headings = ["File", "Name", "Status", "Score", "Out of"].map(String::from).into_iter();
    let headings = headings.chain((1..=count).map(|number| format!("Q{number}"))).chain(["Note".to_owned()]);
    let number = |it: Option<usize>| it.map(|it| it.to_string()).unwrap_or_default();
    let cells = |row: &MarkedScript| {
        let marks = (0..count).map(|at| row.marks.get(at).map_or("", |mark| mark.cell()).to_owned());
        let about = [
            row.file.clone(),
            row.student.clone(),
            row.status.name().to_owned(),
            number(row.score()),
            number(row.score().and(Some(count))),
        ];
        about.into_iter().chain(marks).chain([row.note.clone()]).collect()
    };
    spreadsheet::csv([headings.collect()].into_iter().chain(rows.iter().map(cells)))
}

//! Work that is set: its marking, its sheets, and its exercises as questions to a room.

use rand::SeedableRng;

use crate::exercise::{Dice, Level};
use crate::print::{Paper, convert};
use crate::topic::assignment::{self, Assignment, Plan};
use crate::topic::worksheet;
use crate::topics::CATALOGUE;
use crate::topics::marking::{self, Script, Status};
use crate::ui::pictures::Picture;

fn every_kind(level: Level) -> Assignment {
    Assignment {
        questions: assignment::kinds(CATALOGUE).map(|it| (it.1.id.to_owned(), level)).collect(),
        ..Assignment::default()
    }
}

pub fn perfect(homework: &Assignment, student: &str) -> Script {
    let answer = |at| homework.exercise(CATALOGUE, at, student).map(|it| it.1.form.spell(&it.1.answer)).unwrap();
    Script {
        homework: homework.clone(),
        student: student.to_owned(),
        answers: (0..homework.questions.len()).map(answer).collect(),
    }
}

#[test]
fn each_file_gets_its_own_row_and_only_its_answers_are_believed() {
    let homework = every_kind(Level::Medium);
    let (own, all) = (perfect(&homework, "Student One"), homework.questions.len());
    let files = [
        own.write(),
        Script { student: "Student Two".to_owned(), ..own.clone() }.write().replace("answers:", "score: 100, answers:"),
        Script { student: " student  ONE".to_owned(), ..own.clone() }.write(),
        perfect(&every_kind(Level::Easy), "Student Three").write(),
        include_str!("../../saves/dna-repeat.ron").to_owned(),
        own.write()[..200].to_owned(),
    ];
    let rows = marking::mark(CATALOGUE, &homework, &files.into_iter().map(|text| (String::new(), Ok(text))).collect());
    use Status::*;
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.status)),
        [Marked, Marked, Repeated, Foreign, Foreign, Damaged]
    );
    assert_eq!([rows[0].score(), rows[2].score(), rows[3].score()], [Some(all), Some(all), None]);
    assert!(rows[1].score().unwrap() < all / 2, "copied answers scored {:?}", rows[1].score());
}

/// Homework that was given out before must have the same numbers when it is marked.
#[test]
fn a_name_gives_the_pinned_questions() {
    let (path, now) = (
        "tests/fixtures/record/homework.ron",
        Level::ALL.map(|level| perfect(&every_kind(level), "A student").write()).join("\0"),
    );
    if std::env::var_os("BAIZE_RECORD").is_some() {
        std::fs::write(path, now.replace('\0', "// next\n")).unwrap();
    }
    for text in std::fs::read_to_string(path).unwrap().split("// next\n") {
        let row = marking::mark(
            CATALOGUE,
            &Script::read(text).unwrap().homework,
            &vec![(String::new(), Ok(text.to_owned()))],
        )
        .remove(0);
        assert_eq!(row.score(), Some(row.marks.len()));
    }
}

#[test]
fn a_plan_keeps_to_its_topics_and_levels() {
    let plan =
        Plan { topics: vec!["dna".to_owned(), "floor".to_owned()], levels: vec![Level::Hard], ..Plan::default() };
    let questions = plan.assignment(CATALOGUE).unwrap().questions;
    let topics: Vec<&str> = questions.iter().map(|it| assignment::kind(CATALOGUE, &it.0).unwrap().0.id).collect();
    assert_eq!(topics, [["floor"; 4], ["dna"; 4]].concat());
    assert!(questions.iter().all(|it| it.1 == Level::Hard));
    let chosen = Plan { kinds: [(2, "break-it".to_owned())].into(), ..plan }.assignment(CATALOGUE).unwrap().questions;
    assert_eq!((&*chosen[2].0, &chosen[3..]), ("break-it", &questions[3..]));
}

#[test]
fn every_kind_goes_on_a_worksheet_and_in_its_key() {
    for is_key in [false, true] {
        let pdf = worksheet::pdf(CATALOGUE, &every_kind(Level::Hard), 1, is_key, Paper::A4).unwrap();
        assert!(Picture::new(pdf.clone()).pdf().unwrap().pages().len() > 5);
        assert!(convert::svg(pdf).unwrap().starts_with(b"<svg"));
    }
}

#[test]
fn every_kind_offers_a_room_a_right_answer_among_wrong_ones() {
    for ((_, kind), seed) in assignment::kinds(CATALOGUE).flat_map(|kind| (0..6).map(move |seed| (kind, seed))) {
        let exercise = kind.make(Level::ALL[seed as usize % 3], seed);
        let choices = exercise.choices(&mut Dice::seed_from_u64(seed));
        let other = exercise.another_answer(&mut Dice::seed_from_u64(seed));
        assert!(other.is_some() || kind.id != "break-it" || seed > 0, "most riffles break the promise at that split");
        assert!(choices.len() > 1 && choices.iter().filter(|it| it.1).count() == 1, "{} {seed}: {choices:?}", kind.id);
    }
}

//! An exercise as a question to the room: a few answers to vote on, and then the right one played out.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::fade::FigurePlace;
use crate::course::exercise::{
    Board, BoardRow, CHOOSE_FROM, Dice, Exercise, ExerciseKind, Level, Shot, Thing, YOUR_ANSWER,
};
use crate::page::prelude::*;
use crate::timeline::Reel;
use crate::ui::board::BoardView;
use crate::work::Work;
use crate::{lesson, topics};

#[derive(Clone, PartialEq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomQuestion {
    pub kind: String,
    pub level: Level,
    pub seed: u64,
}

impl RoomQuestion {
    fn kind(&self) -> Result<&'static ExerciseKind, Refusal> {
        topics::syllabus().kind(&self.kind).map(|it| it.1)
    }

    pub fn title(&self) -> &str {
        self.kind().map_or(&self.kind, |kind| kind.page().title)
    }

    /// Its table, its secret and its slide. The lecturer's `own` words, if any, stand in for the exercise's.
    pub fn pose(&self, own: &str) -> Result<(Work, Cued, String), Refusal> {
        let exercise = self.kind()?.make(self.level, self.seed);
        let choices = exercise.choices(&mut Dice::seed_from_u64(self.seed));
        let line = |(words, is_right): &(String, bool)| format!("- [{}] {words}\n", if *is_right { 'x' } else { ' ' });
        let asked = if own.trim().is_empty() { exercise.question() } else { own.to_owned() };
        let slide = format!("{asked}\n\n<!-- -->\n\n{}", choices.iter().map(line).collect::<String>());
        let cued = Cued { secret: lesson::plain(&exercise.solution()), ..Cued::default() };
        Ok((Work::of(&ENTRY, Box::new(Asked { film: AnswerFilm::of(&exercise), ..Asked::default() })), cued, slide))
    }
}

/// Where a live step's table goes just now. Once the answer to an exercise has needed more room, it keeps that.
pub fn figure_place(work: &mut Work) -> FigurePlace {
    let Some(Asked { film: AnswerFilm { reel, .. }, .. }) = work.topic_as() else { return FigurePlace::Beside };
    let places = (0..=reel.track().playhead()).map(|shot| place_for(&reel.at(shot).board));
    places.max().unwrap_or(FigurePlace::Beside)
}

fn place_for(board: &Board) -> FigurePlace {
    /// A sequence of more letters than this would be a thin line in half of the screen.
    const MOST_LETTERS_BESIDE: usize = 7;
    let things = board.iter().flat_map(|row| &row.items).map(|item| &item.thing);
    match things.filter(|&thing| *thing != Thing::Gap).collect::<Vec<_>>()[..] {
        [] => FigurePlace::Nowhere,
        [Thing::Read(letters)] if letters.len() > MOST_LETTERS_BESIDE => FigurePlace::Below,
        _ => FigurePlace::Beside,
    }
}

/// It stands where another step has a topic.
static ENTRY: TopicEntry = TopicEntry { title: "A question", ..TopicEntry::of::<Asked>() };

#[derive(Default)]
struct Asked {
    section: Section,
    film: AnswerFilm,
}

#[derive(SmartDefault)]
struct AnswerFilm {
    #[default(Reel::new(Shot::default()))]
    reel: Reel<Shot>,
    given: Board,
    view: BoardView,
}

sections! { Asked:
    Own: Question "Question" => film {}
}

impl Topic for Asked {}

impl AnswerFilm {
    fn of(exercise: &Exercise) -> Self {
        let (mut given, mut film) = (exercise.given(), exercise.mark(&exercise.answer).film);
        let laid = film.iter_mut().flat_map(|shot| &mut shot.board).filter(|row| row.label == YOUR_ANSWER);
        laid.for_each(|row| row.label = "The answer".to_owned());
        // The slide has the answers to choose from.
        given.retain(|row| {
            row.used == crate::course::exercise::RowRole::Given
                || !matches!(
                    exercise.form,
                    crate::course::exercise::AnswerForm::Choice(_) | crate::course::exercise::AnswerForm::Letters(..)
                )
        });
        let (mut reel, beat) =
            (Reel::new(Shot::new("", given.clone())), if film.len() > 12 { Beat::Move } else { Beat::Hold });
        // Words that have the whole width show their answer where they are, before they make room for the cards.
        let pause = (place_for(&given) != FigurePlace::Beside).then(|| (Shot::new("", given.clone()), Beat::Hold));
        reel.record(pause.into_iter().chain(film.into_iter().map(|shot| (shot, beat))));
        Self { reel, given, view: BoardView::default() }
    }
}

/// A page shows only the end, and its reader must be able to work the question from the start.
fn with_what_was_given(given: &Board, shown: &Board) -> Board {
    let things = |row: &BoardRow| row.items.iter().map(|item| item.thing.clone()).collect::<Vec<_>>();
    let has_things = |row: &&BoardRow| row.items.iter().any(|it| it.thing != Thing::Gap);
    let is_asked_about = |row: &&BoardRow| row.label != CHOOSE_FROM || given.len() == 1 && row.has_cards();
    let gone = given.iter().filter(is_asked_about).filter(|row| shown.iter().all(|it| things(it) != things(row)));
    let first = |row: &BoardRow| {
        if row.label == CHOOSE_FROM { "At first".to_owned() } else { format!("At first: {}", row.label) }
    };
    let gone = gone.filter(has_things).map(|row| BoardRow { label: first(row), ..row.clone() });
    gone.chain(shown.iter().filter(has_things).cloned()).collect()
}

impl Page for AnswerFilm {
    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let shot = self.reel.shown();
        let room = cx.prompt(ui, &shot.caption, Tone::Plain);
        let is_played = self.reel.track().playhead() > 0;
        let printed = (Look::of(ui.ctx()).paper && is_played).then(|| with_what_was_given(&self.given, &shot.board));
        self.view.show(ui, room, printed.as_ref().unwrap_or(&shot.board), false);
    }

    fn track(&mut self) -> Option<&mut Track> {
        Some(self.reel.track_mut())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_printed_answer_comes_with_the_packet_as_it_lay_before_the_cut() {
        let exercise = topics::syllabus().kind("after-the-cut").unwrap().1.make(Level::Easy, 1);
        let mut film = AnswerFilm::of(&exercise);
        film.reel.track_mut().catch_up();
        let page = with_what_was_given(&film.given, &film.reel.shown().board);
        let labels: Vec<&str> = page.iter().map(|row| &*row.label).collect();
        assert_eq!(labels, ["At first: The packet, from the top", "The packet, from the top", "The answer"]);
        assert_eq!(page[0].items, exercise.given()[0].items);
    }
}

//! An exercise as a question to the room: a few answers to vote on, and then the right one played out.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::exercise::{Dice, Exercise, Kind, Level, Shot};
use crate::timeline::Reel;
use crate::topic::prelude::*;
use crate::topic::{Work, assignment};
use crate::ui::board::BoardView;
use crate::{lesson, topics};

#[derive(Clone, PartialEq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub kind: String,
    pub level: Level,
    pub seed: u64,
}

impl Question {
    fn kind(&self) -> Result<&'static Kind, Refusal> {
        assignment::kind(topics::CATALOGUE, &self.kind).map(|it| it.1)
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
        Ok((Work::of(&ENTRY, Box::new(Asked { film: Film::of(&exercise), ..Asked::default() })), cued, slide))
    }
}

/// It stands where another step has a topic.
static ENTRY: Entry = Entry { title: "A question", ..Entry::of::<Asked>() };

#[derive(Default)]
struct Asked {
    section: Section,
    film: Film,
}

#[derive(SmartDefault)]
struct Film {
    #[default(Reel::new(Shot::default()))]
    reel: Reel<Shot>,
    view: BoardView,
}

sections! { Asked:
    Question "Question" => film {}
}

impl Topic for Asked {}

impl Film {
    fn of(exercise: &Exercise) -> Self {
        let (mut given, film) = (exercise.given(), exercise.mark(&exercise.answer).film);
        // The slide has the answers to choose from.
        given.retain(|row| {
            row.used == crate::exercise::Use::Given
                || !matches!(exercise.form, crate::exercise::Form::Choice(_) | crate::exercise::Form::Letters(..))
        });
        let (mut reel, beat) = (Reel::new(Shot::new("", given)), if film.len() > 12 { Beat::Move } else { Beat::Hold });
        reel.record(film.into_iter().map(|shot| (shot, beat)));
        Self { reel, view: BoardView::default() }
    }
}

impl Page for Film {
    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let shot = self.reel.shown();
        let room = cx.prompt(ui, &shot.caption, Tone::Plain);
        self.view.show(ui, room, &shot.board, false);
    }

    fn track(&mut self) -> Option<&mut Track> {
        Some(self.reel.track_mut())
    }
}

//! `baize exercises`.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::CommandAnswer;
use crate::course::exercise::{Dice, Level};
use crate::text::{listed, quote};
use crate::topics::{self, CATALOGUE};
use crate::{Refusal, lesson};

const MOST: usize = 1000;

#[derive(clap::Args)]
pub struct ExercisesCommand {
    /// Take exercises only from this topic
    #[arg(long, value_name = "ID")]
    topic: Option<String>,
    /// Make only this kind of exercise. --json shows the names of the kinds
    #[arg(long, value_name = "KIND")]
    kind: Option<String>,
    /// How many exercises, up to 1,000
    #[arg(long, value_name = "N", default_value_t = 10, allow_negative_numbers = true)]
    count: usize,
    /// The same seed gives the same exercises
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
    /// 1 for easy, 2 for medium or 3 for hard. Without this option, the levels are mixed
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: Option<u8>,
}

impl ExercisesCommand {
    pub fn answer(self) -> Result<CommandAnswer, Refusal> {
        Refusal::unless(
            (1..=MOST).contains(&self.count),
            format!("The count must be from 1 to {MOST}, not {}.", self.count),
        )?;
        let wanted = self.topic.as_deref().map(topics::find).transpose()?;
        let teaching = || CATALOGUE.iter().filter_map(|entry| Some((entry.id, entry.unit?.kinds)));
        let units = teaching().filter(|it| wanted.is_none_or(|wanted| wanted.id == it.0));
        let mut kinds: Vec<_> = units.flat_map(|(topic, kinds)| kinds.iter().map(move |kind| (topic, kind))).collect();
        Refusal::unless(
            !kinds.is_empty(),
            format!(
                "That topic has no exercises. The topics with exercises are {}.",
                listed(teaching().map(|it| it.0))
            ),
        )?;
        if let Some(wanted) = &self.kind {
            let known = listed(kinds.iter().map(|it| it.1.id));
            kinds.retain(|it| it.1.id.eq_ignore_ascii_case(wanted.trim()));
            Refusal::unless(
                !kinds.is_empty(),
                format!("There is no kind {} here. The kinds are {known}.", quote(wanted)),
            )?;
        }
        kinds.retain(|(_, kind)| !kind.is_extra || self.kind.is_some());
        let mut dice = Dice::seed_from_u64(self.seed);
        kinds.shuffle(&mut dice);
        let (mut questions, mut answers, mut list) = (String::new(), String::new(), Vec::new());
        for (number, (topic, kind)) in (1..=self.count).zip(kinds.iter().cycle()) {
            let level = self.level.unwrap_or(dice.random_range(1..=3));
            let exercise = kind.make(Level::ALL[usize::from(level) - 1], dice.random::<u32>().into());
            // An answer that is printed has passed the marker that a learner's must.
            assert!(exercise.mark(&exercise.answer).fault.is_none(), "{} refuses its own answer", kind.id);
            let (question, solution) = (exercise.in_plain_text(), lesson::plain(&exercise.solution()));
            let answer = lesson::plainly_spaced(&exercise.form.spell(&exercise.answer));
            questions += &format!("{number}. {}\n{question}\n\n", kind.page().title);
            answers += &format!("{number}. {answer}\n");
            let hints: Vec<String> = exercise.hints().iter().map(|hint| lesson::plain(hint)).collect();
            list.push(json!({
                "topic": topic, "kind": kind.id, "level": level, "question": question, "answer": answer, "hints": hints,
                "solution": solution,
            }));
        }
        Ok(CommandAnswer { text: format!("{questions}Answers\n{answers}"), json: json!({ "exercises": list }) })
    }
}

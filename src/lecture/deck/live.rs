//! A `baize` block, which puts live cards on a slide.

use crate::course::exercise::Level;
use crate::lecture::question::RoomQuestion;
use crate::lecture::step::LectureStep;
use crate::text::{listed, quote};
use crate::{Refusal, platform, topics};

const KEYS: [&str; 8] = ["topic", "scene", "caption", "exercise", "level", "seed", "table", "moves"];

/// Gives the file at a path that is relative to the lecture's.
pub type Fetch<'a> = dyn Fn(&str) -> Option<Vec<u8>> + 'a;

/// `Key: value`, with the key in small letters and the value without quotation marks.
pub fn setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':').or_else(|| line.split_once('='))?;
    let (key, value) = (key.trim().to_lowercase(), value.trim());
    let bare = ['"', '\''].into_iter().find_map(|mark| value.strip_prefix(mark)?.strip_suffix(mark));
    key.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c)).then(|| (key, bare.unwrap_or(value)))
}

/// Puts on the step what the block's lines ask for.
pub fn obey<'a>(step: &mut LectureStep, lines: impl Iterator<Item = &'a str>, fetch: &Fetch) -> Result<(), Refusal> {
    let (mut question, mut table, mut plays) =
        (RoomQuestion { kind: String::new(), level: Level::Easy, seed: 1 }, None, false);
    for line in lines.filter(|line| !line.trim().is_empty()) {
        let unknown = || {
            Refusal::new(format!(
                "A live block cannot have the line {}. It can have {}.",
                quote(line.trim()),
                listed(KEYS)
            ))
        };
        let (key, value) = setting(line).ok_or_else(unknown)?;
        match &*key {
            "topic" => step.topic = topics::find(value)?.id.to_owned(),
            "scene" => step.scene = value.to_owned(),
            "caption" => step.caption = value.to_owned(),
            "exercise" => {
                let (entry, kind) = topics::syllabus().kind(value)?;
                (step.topic, question.kind) = (entry.id.to_owned(), kind.id.to_owned());
            }
            "level" => question.level = Level::named(value)?,
            "seed" => question.seed = value.parse().map_err(|_| Refusal::new("The seed must be a whole number."))?,
            "table" => {
                table = Some(
                    fetch(value).ok_or_else(|| Refusal::new(format!("The save {} was not found.", quote(value))))?,
                )
            }
            "moves" => plays = !["no", "false"].contains(&&*value.to_lowercase()),
            _ => return Err(unknown()),
        }
    }
    if let Some(save) = table {
        let mut work = topics::load(&platform::decoded(&save))
            .and_then(topics::as_a_table)
            .map_err(Refusal::within("its table"))?;
        let made = if plays { LectureStep::of_moves(&mut work) } else { LectureStep::of_table(&mut work) };
        (step.topic, step.table, step.plays_from) = (made.topic, made.table, made.plays_from);
    }
    step.exercise = Some(question).filter(|question| !question.kind.is_empty());
    Refusal::unless(!step.topic.is_empty(), "A live block needs a topic, an exercise or a table.")?;
    if step.scene.is_empty() && step.table.is_none() && step.exercise.is_none() {
        step.scene = (topics::find(&step.topic)?.start)().sections()[0].id.to_owned();
    }
    Ok(())
}

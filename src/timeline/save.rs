//! The save format: a version and a topic, round that topic's own work. See `assets/manual/formats.md`.

use std::marker::PhantomData;

use ron::ser::PrettyConfig;
use serde::de::{DeserializeOwned, DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// The format that this Baize writes, and the newest that it reads.
pub const VERSION: u32 = 3;
/// These stand where a save has its topic.
pub const LECTURE: &str = "lecture";
pub const COURSE: &str = "course";

pub fn write(topic: &str, work: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Save<'a, W> {
        version: u32,
        topic: &'a str,
        work: W,
    }
    pretty(&Save { version: VERSION, topic, work })
}

/// The id of the topic that a save belongs to.
pub fn topic(text: &str) -> Result<String, Refusal> {
    heading(text)?.topic.ok_or_else(|| Refusal::new("The file names no topic, so it is not a save."))
}

/// The format that a file was written in.
pub fn version(text: &str) -> Result<u32, Refusal> {
    Ok(heading(text)?.version)
}

/// The work in a save whose topic is known already.
pub fn read<W>(text: &str, work: impl for<'de> DeserializeSeed<'de, Value = W>) -> Result<W, Refusal> {
    from_ron(text, Envelope(Some(work)))
}

/// One of Baize's files that has a version, but no topic.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    heading(text).and_then(|_| from_ron(text, PhantomData))
}

#[derive(Deserialize)]
#[serde(rename = "Save")]
struct Heading {
    version: u32,
    #[serde(default)]
    topic: Option<String>,
}

/// The version is checked before anything else, so that a newer file is called newer and not broken.
fn heading(text: &str) -> Result<Heading, Refusal> {
    Refusal::unless(!text.trim().is_empty(), "The file is empty.")?;
    let heading: Heading = from_ron(text, PhantomData)?;
    match heading.version {
        1..=VERSION => Ok(heading),
        0 => Err(Refusal::new("The file gives its format as version 0, but versions start at 1.")),
        newer => Err(Refusal::new(format!(
            "The file was written by a newer Baize, in format version {newer}. This Baize reads up to version {VERSION}."
        ))),
    }
}

fn from_ron<T>(text: &str, seed: impl for<'de> DeserializeSeed<'de, Value = T>) -> Result<T, Refusal> {
    // RON ends a comment, and counts a line, only at a line feed. Baize itself writes a return as `\r`.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Settings have an optional topic, and saves a plain one.
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str_seed(&text, seed).map_err(|error| match (error.span.end, error.code) {
        (at, ron::Error::ExceededRecursionLimit) => {
            Refusal::new(format!("Line {}: its brackets are nested far deeper than in any save.", at.line))
        }
        (at, cause) => {
            Refusal::new(format!("Line {}, column {}: {}.", at.line, at.col, cause.to_string().trim_end_matches('.')))
        }
    })
}

/// Hands a save's `work` to its reader.
struct Envelope<S>(Option<S>);

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum SaveField {
    Version,
    Topic,
    Work,
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Envelope<S> {
    type Value = S::Value;

    fn deserialize<D: serde::Deserializer<'de>>(self, from: D) -> Result<S::Value, D::Error> {
        from.deserialize_struct("Save", &["version", "topic", "work"], self)
    }
}

impl<'de, S: DeserializeSeed<'de>> Visitor<'de> for Envelope<S> {
    type Value = S::Value;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a save")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<S::Value, A::Error> {
        let mut work = None;
        while let Some(field) = fields.next_key()? {
            match field {
                SaveField::Version | SaveField::Topic => _ = fields.next_value::<IgnoredAny>()?,
                SaveField::Work => {
                    work = Some(fields.next_value_seed(self.0.take().ok_or(Error::duplicate_field("work"))?)?)
                }
            }
        }
        work.ok_or(Error::missing_field("work"))
    }
}

/// Lays a file out with one step of undo to a line.
pub fn pretty(value: &impl Serialize) -> String {
    let layout = PrettyConfig::new().depth_limit(4).indentor("  ").new_line("\n");
    ron::ser::to_string_pretty(value, layout).expect("Baize's files hold only plain data") + "\n"
}

pub fn one_line(value: &impl Serialize) -> String {
    ron::to_string(value).expect("a move is plain data")
}

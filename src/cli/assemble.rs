//! `baize assemble`.

use std::path::PathBuf;

use serde_json::json;

use super::Answer;
use crate::Refusal;
use crate::math::assembly::{self, Assembly};
use crate::text::{counted, grouped};

const MOST_LISTED: usize = 1000;

#[derive(clap::Args)]
pub struct Assemble {
    /// Reads of one length, as words or FASTA, or - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

impl Assemble {
    pub fn answer(self) -> Result<Answer, Refusal> {
        let (reads, notes) = assembly::read(&super::text_of(&self.file)?)?;
        let Assembly { sequences, more, obstacle } = reads.assemble(MOST_LISTED);
        let reads = counted(reads.count(), "read");
        let mut text = match (&obstacle, sequences.len()) {
            (Some(obstacle), _) => format!("No sequence fits the {reads}. {obstacle}\n"),
            (None, 1) => format!("Exactly one sequence fits the {reads}:\n"),
            (None, listed) if more => {
                format!("More than {} sequences fit the {reads}. The first are:\n", grouped(listed as u64))
            }
            (None, listed) => format!("{} fit the {reads}:\n", counted(listed, "sequence")),
        };
        text.extend(sequences.iter().flat_map(|sequence| [sequence, "\n"]));
        let mut json = json!({ "more": more, "reason": obstacle });
        json["sequences"] = sequences.into();
        Ok(Answer { text, json }.with_notes(notes))
    }
}

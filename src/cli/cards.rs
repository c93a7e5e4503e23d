//! `baize cards`, and the reading of card files for the other commands.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::Answer;
use crate::cards::{self, Reading, plainly};
use crate::text;
use crate::timeline::Refusal;

#[derive(clap::Args)]
pub struct Cards {
    /// A text file of cards, or - for standard input
    file: PathBuf,
}

impl Cards {
    pub fn answer(self) -> Result<Answer, Refusal> {
        let Reading { cards, notes } = read(&self.file)?;
        let text = format!("{}, from the top:\n{}\n", text::counted(cards.len(), "card"), plainly(&cards));
        Ok(Answer { text, json: json!({ "cards": cards }) }.with_notes(notes))
    }
}

pub fn read(file: &Path) -> Result<Reading, Refusal> {
    let text = if file == Path::new("-") { text::read(std::io::stdin()) } else { text::read_file(file) };
    let text = text.map_err(|error| Refusal::new(format!("Cannot read {}: {error}.", file.display())))?;
    cards::read(&text).map_err(|error| Refusal::new(error.to_string()))
}

//! Files that are handed in by the folder, for a topic to go through.

use crate::Refusal;
use crate::platform::System;

/// Each file's name, with its text or why it has none.
pub type Handed = Vec<(String, Result<String, Refusal>)>;

pub const MOST_FILES: usize = 5000;
const MOST_BYTES: u64 = 256 << 10;

pub fn read_file(system: &dyn System, path: &std::path::Path) -> Result<String, Refusal> {
    let start = system.open(path).and_then(|file| crate::platform::text_of(std::io::Read::take(file, MOST_BYTES)));
    let text = start.map_err(crate::platform::refusal)?;
    Refusal::unless((text.len() as u64) < MOST_BYTES, "The file is far larger than a file of answers.").map(|()| text)
}

//! Finds the file that some work resumes from. One that cannot be read is never written over.

use std::path::{Path, PathBuf};

use super::kept::{KeptText, spare};
use super::{Kept, Provenance, Store};
use crate::Refusal;

pub struct Resumed<T, K> {
    pub value: Option<T>,
    pub file: Kept<K>,
    /// What to tell the user, if the file could not be used.
    pub problem: Option<String>,
}

impl Store {
    /// Reads `STEM.ron`. If that cannot be used it is left alone, and `STEM-2.ron` takes its place, and so on. The new
    /// file starts from the spare copy of the old, if that is whole.
    pub fn resume<T, K>(&self, stem: &str, load: impl Fn(&str) -> Result<T, Refusal>) -> Resumed<T, K> {
        let (folder, platform) = (&self.folder, &self.folder.platform);
        let read = |path: &Path| platform.read_text(path).and_then(|text| Ok((load(&text)?, text)));
        let mut fault: Option<(PathBuf, Refusal)> = None;
        for attempt in 1.. {
            let name = if attempt == 1 { format!("{stem}.ron") } else { format!("{stem}-{attempt}.ron") };
            let path = folder.path.join(name);
            if platform.exists(&path) {
                match read(&path) {
                    // The faults before it were reported when this file was started.
                    Ok((value, text)) => {
                        let stored = KeptText { text, origin: Provenance::of_file(folder, &path) };
                        return Resumed {
                            value: Some(value),
                            file: Kept::new(path, true, Some(stored)),
                            problem: None,
                        };
                    }
                    Err(refusal) => fault = Some((path, refusal)),
                }
                continue;
            }
            let file = Kept::new(path, true, None);
            let Some((damaged, refusal)) = fault else { return Resumed { value: None, file, problem: None } };
            let (value, text) = read(&spare(&damaged)).ok().unzip();
            let outcome = if value.is_some() {
                "Baize restored your work from a spare copy"
            } else {
                "This topic starts again from the beginning"
            };
            let problem = format!(
                "Baize could not resume from {}. {refusal} The file is left as it is. {outcome}. Your work now goes into a new file in the same folder.",
                platform.describe(&damaged)
            );
            if let Some(text) = text {
                let clash = super::Clash::set_aside(super::FILES, "A spare copy");
                file.write(self, clash, super::Contents::of(move || text.clone()));
            }
            return Resumed { value, file, problem: Some(problem) };
        }
        unreachable!("a folder holds only so many files")
    }
}

//! What a command may write over. Each asks here about all its outputs, before it writes any.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::Refusal;
use crate::cards::stackview;
use crate::file_name::has_extension;
use crate::platform::desktop::Desktop;
use crate::platform::desktop::paths::{has_folder, is_same_file};
use crate::platform::{self, System};
use crate::print::spreadsheet;
use crate::timeline::save;

/// How much of a file is looked at. A PDF names its maker near its end.
const MOST_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
pub struct ForceFlag {
    /// Replace the file even if it is not an earlier output of the same kind. An input is never replaced
    #[arg(long)]
    force: bool,
}

/// What is about to be written.
#[derive(Clone, Copy)]
pub enum OutputKind<'a> {
    Pdf,
    Picture,
    Spreadsheet,
    StackView,
    /// With its text, since it may replace only the same homework.
    Homework(&'a str),
}

impl OutputKind<'_> {
    /// Its extension, and what it is called.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Pdf => ("pdf", "a PDF that Baize wrote"),
            Self::Picture => ("png", "a picture that Baize drew"),
            Self::Spreadsheet => ("csv", "a spreadsheet as Baize wrote it"),
            Self::StackView => ("svf", "a StackView file that Baize wrote"),
            Self::Homework(_) => ("ron", "this same homework, with no answers in it"),
        }
    }

    /// Whether a file is an earlier output of this kind, which a command can make again.
    fn is_like(self, old: &[u8]) -> bool {
        let has = |mark: &[u8]| old.windows(mark.len()).rev().any(|bytes| bytes == mark);
        match self {
            Self::Pdf => old.starts_with(b"%PDF") && has(b"/Creator(Baize)"),
            // Eight bits each of red, green and blue, and then the pixels. Other programs say more before theirs.
            Self::Picture => {
                old.starts_with(b"\x89PNG") && old.get(24..26) == Some(&[8, 2]) && old.get(37..41) == Some(b"IDAT")
            }
            Self::Spreadsheet => spreadsheet::is_as_written(old),
            Self::StackView => stackview::is_as_written(&platform::decoded(old)),
            Self::Homework(new) => without_version(&platform::decoded(old)).eq(without_version(new)),
        }
    }
}

fn without_version(save: &str) -> impl Iterator<Item = &str> {
    save.lines().map(str::trim).filter(|line| !line.starts_with("version:"))
}

impl ForceFlag {
    /// `inputs` are all the files that the command reads.
    pub fn check(&self, outputs: &[(&Path, OutputKind)], inputs: &[PathBuf]) -> Result<(), Refusal> {
        for (position, &(path, contents)) in outputs.iter().enumerate() {
            let name = path.display();
            if inputs.iter().any(|input| is_same_file(behind(input), path)) {
                return Err(Refusal::new(format!(
                    "{name} is named twice: this command reads it. Give the output a name of its own."
                )));
            }
            if outputs[..position].iter().any(|(earlier, _)| is_same_file(earlier, path)) {
                return Err(Refusal::new(format!("{name} is named twice. Give each output a name of its own.")));
            }
            if !has_folder(path) {
                return Err(Refusal::new(format!("Cannot write {name}: there is no such folder.")));
            }
            if Desktop::default().exists(path) && !path.is_file() {
                return Err(Refusal::new(format!("Cannot write {name}: it is not an ordinary file.")));
            }
            if !self.force {
                check_nothing_is_lost(path, contents)?;
            }
        }
        Ok(())
    }
}

fn check_nothing_is_lost(path: &Path, contents: OutputKind) -> Result<(), Refusal> {
    let (name, (extension, wanted)) = (path.display(), contents.names());
    if has_extension(path, "ron") && extension != "ron" {
        return Err(Refusal::new(format!("{name} has the ending of a save. End the name in .{extension}.")));
    }
    if !path.is_file() {
        return Ok(());
    }
    let mut old = Vec::new();
    let fault = match Desktop::default().open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut old)) {
        Err(error) => format!("cannot be read: {error}"),
        Ok(_) if old.is_empty() || contents.is_like(&old) => return Ok(()),
        Ok(_) if extension != "ron" && old.starts_with(b"(") && save::topic(&platform::decoded(&old)).is_ok() => {
            "is a save".to_owned()
        }
        Ok(_) => format!("is not {wanted}"),
    };
    Err(Refusal::new(format!(
        "{name} is there already, and {fault}. Choose another name, or add --force to replace it."
    )))
}

/// Standard input may be a file too.
fn behind(input: &Path) -> &Path {
    if input == Path::new("-") { Path::new("/dev/stdin") } else { input }
}

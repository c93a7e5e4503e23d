//! Changes to the data folder, which several windows may share.

use std::io;
use std::path::PathBuf;

use super::FileBytes;

/// A list of these is made in order, and stops at the first that fails. So a copy goes before what it protects.
#[derive(Clone)]
pub enum Change {
    /// The file is these parts, one after another.
    Write(PathBuf, Vec<FileBytes>),
    Move {
        from: PathBuf,
        to: PathBuf,
    },
    Remove(PathBuf),
    /// Removes a file that is no longer needed. If that fails, no harm is done, and the rest goes on.
    Tidy(PathBuf),
}

impl Change {
    pub fn text(path: PathBuf, text: &str) -> Self {
        Self::Write(path, vec![Vec::from(text).into()])
    }
}

/// Reads the folder, and says what is to change in it. It is asked again if another window gets in first.
pub type Planner = Box<dyn FnMut() -> io::Result<Vec<Change>> + Send>;

/// Hears whether the changes are on the disk.
pub type Listener = Box<dyn FnOnce(io::Result<()>) + Send>;

/// It differs after any window has changed the folder.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Revision(pub i128);

//! What a file is to hold.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::{Folder, pictures};
use crate::platform::{self, Change, FileBytes, System};

#[derive(Clone)]
pub struct Contents {
    /// It is made only when it is about to be written, and not on the interface's thread.
    text: Arc<dyn Fn() -> String + Send + Sync>,
    /// The pictures that the text names, each with its id.
    pictures: Vec<(String, FileBytes)>,
    /// What follows the text in the file. Only a save may have any.
    attached: Vec<FileBytes>,
}

impl Contents {
    pub fn of(text: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self { text: Arc::new(text), pictures: Vec::new(), attached: Vec::new() }
    }

    pub fn with_pictures(self, pictures: Vec<(String, FileBytes)>) -> Self {
        Self { pictures, ..self }
    }

    /// The text must tell these from any others.
    pub fn with_attached(self, attached: Vec<FileBytes>) -> Self {
        Self { attached, ..self }
    }

    pub fn has_attached(&self) -> bool {
        !self.attached.is_empty()
    }

    /// The whole file, unless it could not be read again.
    pub fn parts(&self) -> io::Result<Vec<FileBytes>> {
        let text = self.text();
        platform::check_size(text.len()).map(|()| self.parts_with(text))
    }

    pub(super) fn parts_with(&self, text: String) -> Vec<FileBytes> {
        [text.into_bytes().into()].into_iter().chain(self.attached.iter().cloned()).collect()
    }

    /// Whether a file holds just this already.
    pub fn is_in(&self, system: &dyn System, path: &Path) -> bool {
        let text = self.text();
        let size = text.len() as u64 + self.attached.iter().map(FileBytes::size).sum::<u64>();
        system.info(path).is_some_and(|file| file.bytes == size)
            && system.first_bytes(path, text.len()).is_ok_and(|old| old == text.as_bytes())
    }

    pub fn text(&self) -> String {
        (self.text)()
    }

    /// Its text, and the changes that must come before any file holds that.
    pub(super) fn prepare(&self, folder: &Folder) -> io::Result<(String, Vec<Change>)> {
        let text = self.text();
        platform::check_size(text.len())?;
        Ok((text, pictures::missing(folder, &self.pictures)))
    }
}

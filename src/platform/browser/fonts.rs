//! The site's fonts, which `.ci/fonts.py` cuts and lists. Nothing is fetched until a letter needs it.

use std::cell::Cell;
use std::sync::OnceLock;

use serde::Deserialize;

use super::host;
pub use super::host::{font_arrivals as arrivals, fonts_are_coming as are_coming};
use crate::platform::FontTraits;

/// What the user can do about a letter that no font has.
pub const ADVICE: &str =
    "Check your connection. If it works, use the desktop program, which can use every font on your computer.";
const LIST: &str = "list.json";

thread_local! {
    static MUST_WAIT: Cell<bool> = const { Cell::new(false) };
}

#[derive(Deserialize)]
pub struct SiteFont {
    pub traits: FontTraits,
    name: String,
    /// Where each stretch of its letters begins, and where the next gap does.
    edges: Vec<u32>,
    #[serde(skip)]
    file: OnceLock<Vec<u8>>,
}

impl SiteFont {
    pub fn has(&self, letter: char) -> bool {
        self.edges.partition_point(|&edge| edge <= letter.into()) % 2 == 1
    }

    /// None while it is on its way.
    pub fn file(&'static self) -> Option<&'static [u8]> {
        kept(&self.file, || fetched(&self.name)).map(Vec::as_slice)
    }

    /// It could not be fetched when that was last tried.
    pub fn is_lost(&self) -> bool {
        self.file.get().is_none() && host::font_is_lost(&self.name)
    }
}

pub fn listings() -> Option<&'static [SiteFont]> {
    static ALL: OnceLock<Vec<SiteFont>> = OnceLock::new();
    kept(&ALL, || Some(serde_json::from_slice(&fetched(LIST)?).unwrap_or_default())).map(Vec::as_slice)
}

/// Does work that cannot be done again when a font arrives. A worker always waits.
pub fn waiting<T>(work: impl FnOnce() -> T) -> T {
    let before = MUST_WAIT.replace(true);
    let result = work();
    MUST_WAIT.set(before);
    result
}

fn fetched(name: &str) -> Option<Vec<u8>> {
    host::font(name, MUST_WAIT.get() || host::is_worker())
}

fn kept<T>(place: &OnceLock<T>, fetch: impl FnOnce() -> Option<T>) -> Option<&T> {
    place.get().or_else(|| fetch().map(|it| place.get_or_init(|| it)))
}

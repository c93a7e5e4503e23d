//! The fonts that are installed on this computer. Nobody looks for them until a letter needs one.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use skrifa::attribute::{Stretch, Style};
use skrifa::charmap::Charmap;
use skrifa::raw::{FileRef, TableProvider};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use crate::platform::FontTraits;

/// What the user can do about a letter that no font has.
pub const ADVICE: &str = "Install a font for this writing, such as one of the free Noto fonts. Then start Baize again.";
/// Links can make a circle of folders.
const DEEPEST: usize = 6;

pub struct InstalledFont {
    pub traits: FontTraits,
    file: &'static [u8],
    letters: Charmap<'static>,
}

impl InstalledFont {
    pub fn has(&self, letter: char) -> bool {
        self.letters.map(letter).is_some_and(|glyph| glyph.to_u32() != 0)
    }

    /// None while it is on its way, which only a browser's can be.
    pub fn file(&self) -> Option<&'static [u8]> {
        Some(self.file)
    }

    pub fn is_lost(&self) -> bool {
        false
    }
}

pub fn listings() -> Option<&'static [InstalledFont]> {
    static ALL: LazyLock<Vec<InstalledFont>> = LazyLock::new(|| listings_in(&folders()));
    Some(&ALL)
}

pub fn are_coming() -> bool {
    false
}

/// It grows whenever text should be set again.
pub fn arrivals() -> u32 {
    0
}

/// Does work that cannot be done again when a font arrives.
pub fn waiting<T>(work: impl FnOnce() -> T) -> T {
    work()
}

fn folders() -> Vec<PathBuf> {
    let under = |variable: &str, folder: &str| std::env::var_os(variable).map(|root| Path::new(&root).join(folder));
    let (shared, own): (&[&str], _) = if cfg!(windows) {
        (&[], vec![under("SystemRoot", "Fonts"), under("LOCALAPPDATA", r"Microsoft\Windows\Fonts")])
    } else if cfg!(target_os = "macos") {
        (&["/System/Library/Fonts", "/Library/Fonts"], vec![under("HOME", "Library/Fonts")])
    } else {
        let data = under("XDG_DATA_HOME", "fonts").or_else(|| under("HOME", ".local/share/fonts"));
        let shared = &["/usr/share/fonts", "/usr/local/share/fonts", "/run/current-system/sw/share/X11/fonts"];
        (shared, vec![data, under("HOME", ".fonts")])
    };
    shared.iter().map(PathBuf::from).chain(own.into_iter().flatten()).collect()
}

fn listings_in(folders: &[PathBuf]) -> Vec<InstalledFont> {
    let mut paths: Vec<PathBuf> = folders.iter().flat_map(|folder| files_in(folder, DEEPEST)).collect();
    paths.sort();
    let in_file = |file: &'static [u8]| {
        let fonts = FileRef::new(file).map(|fonts| fonts.fonts().collect::<Vec<_>>()).unwrap_or_default();
        (0..).zip(fonts).filter_map(move |(index, font)| listing(file, index, font.ok()?))
    };
    paths.iter().filter_map(|path| mapped(path)).flat_map(in_file).collect()
}

fn files_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let found = |path: PathBuf| match path.extension().and_then(|it| it.to_str()).map(str::to_lowercase).as_deref() {
        Some("ttf" | "otf" | "ttc" | "otc") if path.is_file() => vec![path],
        _ if depth > 0 && path.is_dir() => files_in(&path, depth - 1),
        _ => Vec::new(),
    };
    folder.read_dir().into_iter().flatten().flatten().flat_map(|entry| found(entry.path())).collect()
}

/// A system can have gigabytes of fonts, of which only a few pages are ever read.
fn mapped(path: &Path) -> Option<&'static [u8]> {
    // SAFETY: an installed font is replaced by a new file, and is not written over.
    let map = unsafe { memmap2::Mmap::map(&std::fs::File::open(path).ok()?) }.ok()?;
    Some(Box::leak(Box::new(map)))
}

fn listing(file: &'static [u8], index: u32, font: FontRef<'static>) -> Option<InstalledFont> {
    let name = |id| font.localized_strings(id).english_or_first();
    let family = name(StringId::TYPOGRAPHIC_FAMILY_NAME).or_else(|| name(StringId::FAMILY_NAME))?.to_string();
    let is_colour = font.colr().is_ok() || font.cbdt().is_ok() || font.sbix().is_ok();
    // One font of macOS has a box for every letter.
    let is_of_use = (is_colour || font.outline_glyphs().format().is_some()) && !family.contains("LastResort");
    let look = font.attributes();
    let is_upright = look.style == Style::Normal && look.stretch == Stretch::NORMAL;
    let traits = FontTraits { family, index, weight: look.weight.value() as u16, is_upright, is_colour };
    is_of_use.then(|| InstalledFont { traits, file, letters: font.charmap() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fonts_are_found_in_folders_within_folders_and_damaged_ones_are_passed_over() {
        let (folder, font) = (tempfile::tempdir().unwrap(), dejavu::sans::bold());
        std::fs::create_dir(folder.path().join("inner")).unwrap();
        for (name, bytes) in [("inner/a.TTF", font), ("cut.ttf", &font[..300]), ("empty.otf", &[]), ("a.txt", font)] {
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        let found = listings_in(&[folder.path().to_owned(), folder.path().join("none")]);
        let [only] = &found[..] else { panic!("{} fonts", found.len()) };
        assert_eq!((&*only.traits.family, only.traits.weight), ("DejaVu Sans", 700));
        assert!(only.has('ש') && !only.has('牌'));
    }
}

//! A web page. It has three folders: the data folder is the browser's storage, whatever is written in the home
//! folder is downloaded, and a file that the user has chosen or dropped is in a third.

pub mod host;
pub mod queue;
pub mod workers;

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::{Arrival, Awake, Chosen, FileInfo, System, Window, packed};
use crate::file_name::name_of;

pub const DATA: &str = "/baize";
const DOWNLOADS: &str = "/downloads";
const GIVEN: &str = "/given";

pub struct Browser;

fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// The name of a file that is directly in this folder.
fn name_in<'a>(folder: &str, path: &'a Path) -> Option<&'a str> {
    path.file_name()?.to_str().filter(|_| path.parent() == Some(folder.as_ref()))
}

fn keep(path: &Path, text: &str) -> io::Result<()> {
    host::keep(&key(path), text).map_err(|reason| io::Error::other(reason.as_string().unwrap_or_default()))
}

fn kept(path: &Path) -> io::Result<String> {
    host::kept(&key(path)).ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "there is no such file"))
}

/// A file is kept as its time in milliseconds, a space, and its bytes packed: storage holds only a few million letters.
impl System for Browser {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        // A page is given files without their folders, so a lecture's pictures are known by name alone.
        match path.file_name().filter(|_| path.starts_with(GIVEN)).and_then(|name| host::given(name.to_str()?)) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes))),
            None => Ok(Box::new(packed::unpack(kept(path)?.split_once(' ').unwrap_or_default().1)?)),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Some(name) = name_in(DOWNLOADS, path) {
            // The browser itself makes the name safe.
            host::download(&percent_encoding::percent_decode_str(name).decode_utf8_lossy(), bytes);
            return Ok(());
        }
        keep(path, &format!("{} {}", self.now().timestamp().as_millisecond(), packed::pack(bytes)))
    }

    /// The old goes first, so that a file can be moved when storage is all but full.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let text = kept(from)?;
        host::forget(&key(from));
        keep(to, &text).inspect_err(|_| _ = keep(from, &text))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        host::forget(&key(path));
        Ok(())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        kept(path).is_ok()
    }

    fn list(&self, folder: &Path) -> Vec<FileInfo> {
        if folder == Path::new(GIVEN) {
            let info = |name| FileInfo { path: folder.join(name), modified: Default::default(), bytes: 0 };
            return host::given_names().into_iter().map(info).collect();
        }
        let info = |path: PathBuf| {
            let text = kept(&path).ok()?;
            let modified = jiff::Timestamp::from_millisecond(text.split_once(' ')?.0.parse().ok()?).ok()?;
            Some(FileInfo { path, modified, bytes: text.len() as u64 })
        };
        host::keys()
            .into_iter()
            .map(PathBuf::from)
            .filter(|path| path.parent() == Some(folder))
            .filter_map(info)
            .collect()
    }

    fn claim(&self, _: &Path) -> bool {
        host::is_alone()
    }

    fn home(&self) -> PathBuf {
        DOWNLOADS.into()
    }

    fn has_paths(&self) -> bool {
        false
    }

    fn now(&self) -> jiff::ZonedDateTime {
        let since = web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let zone = jiff::tz::Offset::from_seconds(host::zone_seconds()).unwrap_or(jiff::tz::Offset::UTC);
        let now = jiff::Timestamp::from_millisecond(since.as_millis() as i64).unwrap_or_default();
        now.to_zoned_datetime(zone.to_time_zone())
    }

    fn describe(&self, path: &Path) -> String {
        match path.parent().and_then(Path::file_name).and_then(|folder| folder.to_str()) {
            Some("saves" | "given" | "downloads") => crate::text::quote(&name_of(path)),
            _ => "its own record of your work".to_owned(),
        }
    }
}

impl Window for Browser {
    fn choose(&self, _: &Path, _: &str, suggestion: Option<&str>, chosen: Chosen) {
        if let Some(name) = suggestion {
            return chosen(Some(self.home().join(name)));
        }
        wasm_bindgen_futures::spawn_local(async move {
            chosen(host::choose().await.as_string().map(|name| Path::new(GIVEN).join(name)));
        });
    }

    fn arrival(&self) -> Option<Arrival> {
        let dropped = host::dropped().map(|name| Arrival::File(Path::new(GIVEN).join(name)));
        dropped.or_else(|| host::visited().map(Arrival::Address))
    }

    fn site(&self) -> Option<String> {
        Some(host::site())
    }

    fn show_address(&self, place: &str, title: &str, is_new: bool) {
        host::show_address(place, title, is_new);
    }

    fn keep_awake(&self) -> Awake {
        host::keep_awake(true);
        Awake::until(|| host::keep_awake(false))
    }

    fn has_page_for_notes(&self) -> bool {
        true
    }

    fn show_notes(&self, panels: &[(&str, String)]) -> Option<Vec<String>> {
        host::show_notes(panels.iter().flat_map(|(title, text)| [(*title).to_owned(), text.clone()]).collect())
    }
}

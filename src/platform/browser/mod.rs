//! A web page. It has three folders: the data folder is the browser's storage, whatever is written in the home
//! folder is downloaded, and a file that the user has chosen or dropped is in a third.

pub mod fonts;
pub mod format_2;
pub mod host;
pub mod queue;
pub mod workers;

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::parked::blob::BlobPlace;
use super::{
    Arrival, Awake, Bytes, Change, FileBytes, FileInfo, FileKey, Listener, OnChosen, ParkedFile, Planner, Revision,
    System, Window,
};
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

/// Plans and makes some changes, as often as it takes to get in before another tab.
async fn change(mut planner: Planner) -> io::Result<()> {
    loop {
        let (changes, millis) = (planner()?, Browser.now().timestamp().as_millisecond() as f64);
        for change in changes {
            match change {
                Change::Write(path, parts) => match &parts[..] {
                    [FileBytes::InMemory(Bytes(bytes))] => host::plan_write(&key(&path), bytes.to_vec(), millis),
                    parts => host::plan_write_blob(&key(&path), &BlobPlace::of_parts(parts).0, millis),
                },
                Change::Move { from, to } => host::plan_move(&key(&from), &key(&to)),
                Change::Remove(path) | Change::Tidy(path) => host::plan_removal(&key(&path)),
            }
        }
        if commit().await? {
            return Ok(());
        }
    }
}

async fn commit() -> io::Result<bool> {
    match host::commit().await {
        Ok(is_made) => Ok(is_made.is_truthy()),
        Err(reason) => Err(io::Error::other(reason.as_string().unwrap_or_default())),
    }
}

fn missing() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "there is no such file")
}

/// It is read a part at a time, since memory that the program has once taken is never given back.
struct GivenFile {
    name: String,
    position: u32,
    has_ended: bool,
}

impl Read for GivenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended || buffer.is_empty() {
            return Ok(0);
        }
        let count = host::read_given(&self.name, self.position, buffer).ok_or_else(missing)?;
        (self.position, self.has_ended) = (self.position + count, count == 0);
        Ok(count as usize)
    }
}

fn download(path: &Path, blob: &wasm_bindgen::JsValue) -> io::Result<()> {
    let name = name_in(DOWNLOADS, path).ok_or_else(|| io::Error::other("a page can only download a file"))?;
    // The browser itself makes the name safe.
    host::download(&percent_encoding::percent_decode_str(name).decode_utf8_lossy(), blob);
    Ok(())
}

impl System for Browser {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let Ok(name) = path.strip_prefix(GIVEN).map(key) else {
            return Ok(Box::new(Cursor::new(host::stored(&key(path)).ok_or_else(missing)?)));
        };
        host::read_given(&name, 0, &mut [0]).ok_or_else(missing)?;
        Ok(Box::new(GivenFile { name, position: 0, has_ended: false }))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        download(path, &host::blob_of(bytes))
    }

    fn write_parts(&self, path: &Path, parts: &[FileBytes]) -> io::Result<()> {
        download(path, &BlobPlace::of_parts(parts).0)
    }

    fn parked(&self, path: &Path, start: u64, file_key: FileKey) -> io::Result<ParkedFile> {
        // The storage has each large file by itself.
        let blob = Some(host::stored_blob(&key(path))).filter(|blob| start == 0 && !blob.is_undefined());
        Ok(ParkedFile { key: file_key, place: BlobPlace(blob.ok_or_else(missing)?) })
    }

    fn change(&self, _: &Path, planner: Planner, listener: Listener) {
        wasm_bindgen_futures::spawn_local(async move { listener(change(planner).await) });
    }

    fn changes_at_once(&self) -> bool {
        false
    }

    fn revision(&self, _: &Path) -> Revision {
        Revision(host::revision() as i128)
    }

    fn exists(&self, path: &Path) -> bool {
        self.info(path).is_some()
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let [millis, bytes] = host::stored_info(&key(path))?[..] else { return None };
        let modified = jiff::Timestamp::from_millisecond(millis as i64).unwrap_or_default();
        Some(FileInfo { path: path.to_owned(), modified, bytes: bytes as u64 })
    }

    fn list(&self, folder: &Path) -> Vec<FileInfo> {
        if folder == Path::new(GIVEN) {
            let info = |name| FileInfo { path: folder.join(name), modified: Default::default(), bytes: 0 };
            return host::given_names().into_iter().map(info).collect();
        }
        host::stored_in(&key(folder)).iter().filter_map(|path| self.info(path.as_ref())).collect()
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
            _ if path.starts_with(GIVEN) => crate::text::quote(&name_of(path)),
            Some("saves" | "downloads") => crate::text::quote(&name_of(path)),
            _ => "its own record of your work".to_owned(),
        }
    }
}

impl Window for Browser {
    fn choose(&self, _: &Path, _: &str, suggestion: Option<&str>, chosen: OnChosen) {
        if let Some(name) = suggestion {
            return chosen(Some(self.home().join(name)));
        }
        wasm_bindgen_futures::spawn_local(async move {
            chosen(host::choose().await.as_string().map(|name| Path::new(GIVEN).join(name)));
        });
    }

    fn arrival(&self) -> Option<Arrival> {
        let dropped = host::dropped().map(|first| {
            let others = host::given_names().into_iter().filter(|name| *name != first);
            Arrival::Files([first.clone()].into_iter().chain(others).map(|name| Path::new(GIVEN).join(name)).collect())
        });
        dropped.or_else(|| host::visited().map(Arrival::Address))
    }

    fn guard_against_leaving(&self, has_unkept_work: bool) {
        host::guard_against_leaving(has_unkept_work);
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

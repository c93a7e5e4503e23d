//! Reading and writing the user's files.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

/// Holds a save in which every run is at its limit of moves.
const MAX_FILE_BYTES: usize = 16 << 20;

/// What some system would not allow in a file's name, or would take for a path.
const RESERVED: &AsciiSet =
    &CONTROLS.add(b'/').add(b'\\').add(b':').add(b'*').add(b'?').add(b'"').add(b'<').add(b'>').add(b'|').add(b'%');

/// A user's name for something, as the name of one ordinary file. [`name_of`] gives it back.
pub fn file_name(name: &str) -> String {
    let escape = |(at, letter): (usize, char)| match letter {
        '.' if at == 0 => "%2E".to_owned(),
        _ if letter.is_ascii() => percent_encode(&[letter as u8], RESERVED).to_string(),
        _ => letter.to_string(),
    };
    name.char_indices().map(escape).collect()
}

pub fn name_of(path: &Path) -> String {
    percent_decode_str(&path.file_stem().unwrap_or_default().to_string_lossy()).decode_utf8_lossy().into_owned()
}

/// A folder that does not exist yet has none.
pub fn saves_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    files.filter(|path| path.extension().is_some_and(|it| it == "ron"))
}

pub fn read_text(path: &Path) -> io::Result<String> {
    text_of(File::open(path)?)
}

pub fn text_of(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Replaces a file with work that must outlive even a power cut.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, |file| file.write_all(bytes).and_then(|()| file.sync_all()))
}

/// At every instant the file is either wholly the old one or wholly the new. The place is tried before `fill` runs.
pub fn write(path: &Path, fill: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any other file is, and not private as a temporary one would be.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    fill(draft.as_file_mut())?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_source_is_refused() {
        assert!(text_of(io::repeat(b'a')).unwrap_err().to_string().contains("16 MiB"));
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        write_bytes(&path, b"old").unwrap();
        assert!(write(&path, |_| Err(io::Error::other("full"))).is_err());
        assert_eq!((read_text(&path).unwrap(), folder.path().read_dir().unwrap().count()), ("old".to_owned(), 1));
    }
}

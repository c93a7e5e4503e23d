//! Large files, which the system holds for the program: on a desktop's disk, or as a browser's blobs. They take none
//! of the program's memory, and go to a worker or another process without being copied.

#[cfg(target_arch = "wasm32")]
pub mod blob;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[cfg(target_arch = "wasm32")]
use blob::BlobPlace as ParkingPlace;
#[cfg(not(target_arch = "wasm32"))]
use disk::DiskPlace as ParkingPlace;

use super::Bytes;
use crate::Refusal;

/// The contents of a file, or of a part of one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum FileBytes {
    InMemory(Bytes),
    Parked(ParkedFile),
}

impl From<Vec<u8>> for FileBytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self::InMemory(Bytes(bytes.into()))
    }
}

impl FileBytes {
    pub fn size(&self) -> u64 {
        match self {
            Self::InMemory(Bytes(bytes)) => bytes.len() as u64,
            Self::Parked(file) => file.key.size,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn copy_to(&self, sink: &mut dyn io::Write) -> io::Result<()> {
        match self {
            Self::InMemory(Bytes(bytes)) => sink.write_all(bytes),
            Self::Parked(file) => file.place.copy_to(file.key.size, sink),
        }
    }
}

/// Tells one file's contents from another's.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct FileKey {
    pub hash: u64,
    pub size: u64,
}

impl FileKey {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self { hash: hasher.finish(), size: bytes.len() as u64 }
    }

    /// The inverse of `to_string`.
    pub fn read(text: &str) -> Option<Self> {
        let (hash, size) = text.split_once('-')?;
        Some(Self { hash: u64::from_str_radix(hash, 16).ok()?, size: size.parse().ok()? })
    }
}

impl std::fmt::Display for FileKey {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}-{}", self.hash, self.size)
    }
}

/// It never changes. On the wire it is only a ticket, and its place travels beside the message.
#[derive(Clone)]
pub struct ParkedFile {
    pub key: FileKey,
    pub(super) place: ParkingPlace,
}

impl PartialEq for ParkedFile {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl ParkedFile {
    /// Only a little of the source is in memory at any time.
    pub fn copy_of(source: impl Read) -> io::Result<Self> {
        let mut source = HashedReader { source, hasher: DefaultHasher::new(), size: 0 };
        let place = ParkingPlace::filled_from(&mut source)?;
        Ok(Self { key: FileKey { hash: source.hasher.finish(), size: source.size }, place })
    }

    /// For work that is done `apart`. A desktop reads only the parts that are looked at.
    pub fn whole(&self) -> io::Result<Arc<impl AsRef<[u8]> + Send + Sync + use<>>> {
        self.place.whole(self.key)
    }

    /// It stands for the file in a message that is being written within [`with_enclosed`].
    pub fn ticket(&self) -> Result<String, Refusal> {
        ENCLOSED.with_borrow_mut(|enclosed| {
            let enclosed = enclosed.as_mut().ok_or_else(|| Refusal::new("A large file cannot be written as text."))?;
            enclosed.push(self.place.clone());
            Ok(format!("{} {}", enclosed.len() - 1, self.key))
        })
    }

    pub fn of_ticket(ticket: &str) -> Result<Self, Refusal> {
        let found = ticket.split_once(' ').and_then(|(position, key)| {
            let place = enclosed().into_iter().nth(position.parse().ok()?)?;
            Some(Self { key: FileKey::read(key)?, place })
        });
        found.ok_or_else(|| Refusal::new("A file that it names is missing."))
    }
}

impl Serialize for ParkedFile {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.ticket().map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ParkedFile {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of_ticket(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

thread_local! {
    /// What travels beside the message that is being written or read.
    static ENCLOSED: RefCell<Option<Vec<ParkingPlace>>> = const { RefCell::new(None) };
}

/// Tickets that `work` reads are for these places. Those that it writes add to them, and all are given back.
pub(super) fn with_enclosed<T>(places: Vec<ParkingPlace>, work: impl FnOnce() -> T) -> (T, Vec<ParkingPlace>) {
    let outer = ENCLOSED.replace(Some(places));
    let outcome = work();
    (outcome, ENCLOSED.replace(outer).unwrap_or_default())
}

pub(super) fn enclosed() -> Vec<ParkingPlace> {
    ENCLOSED.with_borrow(|enclosed| enclosed.clone().unwrap_or_default())
}

struct HashedReader<R> {
    source: R,
    hasher: DefaultHasher,
    size: u64,
}

impl<R: Read> Read for HashedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.hasher.write(&buffer[..count]);
        self.size += count as u64;
        Ok(count)
    }
}

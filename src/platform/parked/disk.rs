//! A large file is parked in an open file. One that Baize makes for this has no name, so it cannot be left behind.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use memmap2::{Mmap, MmapOptions};

use crate::platform::FileKey;

const CHUNK_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct DiskPlace {
    file: Arc<Mutex<File>>,
    pub start: u64,
}

fn cut_short() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, "the end of the file is missing")
}

impl DiskPlace {
    pub fn new(file: File, start: u64) -> Self {
        Self { file: Arc::new(Mutex::new(file)), start }
    }

    pub fn filled_from(source: &mut dyn Read) -> io::Result<Self> {
        // On many systems the usual folder for temporary files is itself in memory.
        let mut file = tempfile::tempfile_in("/var/tmp").or_else(|_| tempfile::tempfile())?;
        io::copy(&mut BufReader::with_capacity(CHUNK_BYTES, source), &mut file)?;
        Ok(Self::new(file, 0))
    }

    pub fn file(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn check_holds(&self, size: u64) -> io::Result<()> {
        if self.file().metadata()?.len() < self.start.saturating_add(size) { Err(cut_short()) } else { Ok(()) }
    }

    pub fn whole(&self, key: FileKey) -> io::Result<Arc<Mmap>> {
        self.check_holds(key.size)?;
        // SAFETY: Baize replaces its files by renaming, and never writes into one. If another program does, only the
        // process that reads it apart is lost.
        unsafe { MmapOptions::new().offset(self.start).len(key.size as usize).map(&*self.file()) }.map(Arc::new)
    }

    pub fn copy_to(&self, size: u64, sink: &mut dyn Write) -> io::Result<()> {
        let mut chunk = vec![0; CHUNK_BYTES];
        for done in (0..size).step_by(CHUNK_BYTES) {
            let chunk = &mut chunk[..CHUNK_BYTES.min((size - done) as usize)];
            // It is let go between chunks, so that a page need not wait for the whole copy.
            let mut file = self.file();
            file.seek(SeekFrom::Start(self.start + done))?;
            file.read_exact(chunk).map_err(|_| cut_short())?;
            drop(file);
            sink.write_all(chunk)?;
        }
        Ok(())
    }
}

//! A large file is parked as a blob, which the browser keeps where it likes. Only a worker can read one at once.

use std::cell::RefCell;
use std::io::{self, Read};
use std::sync::Arc;

use wasm_bindgen::JsValue;

use crate::platform::browser::host;
use crate::platform::{Bytes, FileBytes, FileKey};

const CHUNK_BYTES: u64 = 4 << 20;
/// All the files of the largest lecture.
const MOST_BYTES_KEPT: u64 = 200 << 20;

thread_local! {
    /// The files that this worker has read, with the last to be used at the end.
    static READ: RefCell<Vec<(FileKey, Arc<Vec<u8>>)>> = RefCell::default();
}

#[derive(Clone)]
pub struct BlobPlace(pub JsValue);

impl BlobPlace {
    pub fn filled_from(source: &mut dyn Read) -> io::Result<Self> {
        let (mut blobs, mut chunk) = (Vec::new(), Vec::new());
        while source.take(CHUNK_BYTES).read_to_end(&mut chunk)? > 0 {
            blobs.push(host::blob_of(&chunk));
            chunk.clear();
        }
        Ok(Self(host::joined(blobs)))
    }

    pub fn of_parts(parts: &[FileBytes]) -> Self {
        let blob = |part: &FileBytes| match part {
            FileBytes::InMemory(Bytes(bytes)) => host::blob_of(bytes),
            FileBytes::Parked(file) => file.place.0.clone(),
        };
        Self(host::joined(parts.iter().map(blob).collect()))
    }

    /// It is read once, and then serves for every page.
    pub fn whole(&self, key: FileKey) -> io::Result<Arc<Vec<u8>>> {
        READ.with_borrow_mut(|read| {
            let known = read.extract_if(.., |(other, _)| *other == key).next();
            while !read.is_empty() && key.size + read.iter().map(|it| it.0.size).sum::<u64>() > MOST_BYTES_KEPT {
                read.remove(0);
            }
            let bytes = match known {
                Some((_, bytes)) => bytes,
                None => Arc::new(self.read(key.size)?),
            };
            read.push((key, bytes.clone()));
            Ok(bytes)
        })
    }

    fn read(&self, size: u64) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; size as usize];
        for (start, chunk) in (0..).step_by(CHUNK_BYTES as usize).zip(bytes.chunks_mut(CHUNK_BYTES as usize)) {
            host::read_blob(&self.0, start, chunk).map_err(|_| io::Error::other("the browser has lost the file"))?;
        }
        Ok(bytes)
    }
}

//! A picture's file, or a PDF, as a lecture holds it.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::kind::PictureKind;
use crate::platform::{Bytes, FileBytes, FileKey, ParkedFile};

/// A PDF of more than this is parked. A smaller one is copied for each page in a moment.
pub const LARGE_PDF_BYTES: usize = 1 << 20;
/// Base64 lacks it.
const TICKET_MARK: char = '@';

/// As text it is base64, or on the wire, the ticket of a parked PDF.
#[derive(Clone)]
pub struct Picture {
    contents: FileBytes,
    pub hash: u64,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&match &self.contents {
            FileBytes::InMemory(Bytes(bytes)) => STANDARD.encode(&**bytes),
            FileBytes::Parked(file) => format!("{TICKET_MARK}{}", file.ticket().map_err(ser::Error::custom)?),
        })
    }
}

impl<'de> Deserialize<'de> for Picture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.strip_prefix(TICKET_MARK) {
            Some(ticket) => Ok(FileBytes::Parked(ParkedFile::of_ticket(ticket).map_err(de::Error::custom)?).into()),
            None => STANDARD.decode(text).map(Self::new).map_err(de::Error::custom),
        }
    }
}

/// Only a PDF may be parked.
impl From<FileBytes> for Picture {
    fn from(contents: FileBytes) -> Self {
        match contents {
            FileBytes::InMemory(bytes) => bytes.into(),
            FileBytes::Parked(ref file) => Self { hash: file.key.hash, contents },
        }
    }
}

impl From<Bytes> for Picture {
    fn from(Bytes(bytes): Bytes) -> Self {
        let is_large_pdf = bytes.len() > LARGE_PDF_BYTES && PictureKind::of(&bytes) == Some(PictureKind::Pdf);
        // With no room on the disk, it stays where it is.
        match is_large_pdf.then(|| ParkedFile::copy_of(&bytes[..]).ok()).flatten() {
            Some(file) => FileBytes::Parked(file).into(),
            None => Self { hash: FileKey::of(&bytes).hash, contents: FileBytes::InMemory(Bytes(bytes)) },
        }
    }
}

impl Picture {
    pub fn new(bytes: Vec<u8>) -> Self {
        Bytes(Arc::new(bytes)).into()
    }

    /// A large PDF has none at hand.
    pub fn bytes(&self) -> &[u8] {
        if let FileBytes::InMemory(Bytes(bytes)) = &self.contents { bytes } else { &[] }
    }

    pub fn contents(&self) -> &FileBytes {
        &self.contents
    }

    pub fn key(&self) -> FileKey {
        FileKey { hash: self.hash, size: self.contents.size() }
    }

    pub fn size(&self) -> usize {
        self.contents.size() as usize
    }

    /// Whether it begins as a picture or a PDF does, whatever its name may be.
    pub fn is_picture(&self) -> bool {
        self.is_pdf() || PictureKind::of(self.bytes()).is_some()
    }

    pub fn is_pdf(&self) -> bool {
        matches!(self.contents, FileBytes::Parked(_)) || PictureKind::of(self.bytes()) == Some(PictureKind::Pdf)
    }

    pub fn is_large_pdf(&self) -> bool {
        self.size() > LARGE_PDF_BYTES && self.is_pdf()
    }

    #[cfg(test)]
    pub fn pdf(&self) -> Result<hayro::hayro_syntax::Pdf, crate::Refusal> {
        super::open(&match &self.contents {
            FileBytes::InMemory(Bytes(bytes)) => bytes.clone().into(),
            FileBytes::Parked(file) => file.whole().map_err(crate::platform::refusal)?.into(),
        })
    }
}

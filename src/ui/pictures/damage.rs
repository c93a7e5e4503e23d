//! Tells a PDF that has lost a part from one that is only untidy. The reader mends both in silence.

use std::collections::HashSet;

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::dict::keys::{KIDS, PAGES};
use hayro::hayro_syntax::object::{Array, Dict, MaybeRef};

use crate::Refusal;

pub fn cut_short() -> Refusal {
    Refusal::new("It is damaged: a part of the file is missing. Make the PDF again, or copy it again.")
}

/// A whole file has a closing mark after its last object. Padding or a mail's footer may follow that.
pub fn check_ending(bytes: &[u8]) -> Result<(), Refusal> {
    for at in (0..bytes.len()).rev() {
        let (before, rest) = bytes.split_at(at);
        if rest.starts_with(b"%%EOF") || rest.starts_with(b"startxref") {
            return Ok(());
        }
        if rest.starts_with(b"endobj") || rest.starts_with(b" obj") && before.last().is_some_and(u8::is_ascii_digit) {
            break;
        }
    }
    Err(cut_short())
}

/// The reader skips a page that it cannot find.
pub fn check_pages(pdf: &Pdf) -> Result<(), Refusal> {
    let root: Dict = pdf.xref().get(pdf.xref().root_id()).unwrap_or_default();
    let (mut waiting, mut seen) = (Vec::from_iter(root.get::<Dict>(PAGES)), HashSet::new());
    while let Some(node) = waiting.pop() {
        for kid in node.get::<Array>(KIDS).unwrap_or_default().raw_iter() {
            if let MaybeRef::Ref(id) = kid
                && seen.insert(id)
            {
                waiting.push(pdf.xref().get(id.into()).ok_or_else(cut_short)?);
            }
        }
    }
    Ok(())
}

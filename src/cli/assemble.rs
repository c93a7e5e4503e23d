//! `baize assemble`.

use std::io;
use std::path::PathBuf;

use serde_json::json;

use crate::Refusal;
use crate::math::assembly::{self, Assembly, ReadGraph};
use crate::text::{counted, grouped};

const MOST_LISTED: usize = 1000;

#[derive(clap::Args)]
pub struct Assemble {
    /// A file of reads that all have the same length: a list (with or without counts), FASTA or FASTQ. Use - for standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// The DNA is a circle: its last letter is joined to its first letter
    #[arg(long)]
    circular: bool,
}

impl Assemble {
    /// A thousand long sequences are hundreds of megabytes, so each is printed as it is found.
    pub fn print(self, as_json: bool) -> Result<(), Refusal> {
        let (reads, notes) = assembly::read(&super::text_of(&self.file)?)?;
        let graph = ReadGraph::of(&reads);
        let (count, more, obstacle, sequences): (_, _, _, Box<dyn Iterator<Item = String>>) = if self.circular {
            let Assembly { sequences, more, obstacle } = graph.assemble_circles(MOST_LISTED);
            (sequences.len(), more, obstacle, Box::new(sequences.into_iter()))
        } else {
            let count = graph.sequences(MOST_LISTED + 1).count();
            (count.min(MOST_LISTED), count > MOST_LISTED, graph.starts().err(), Box::new(graph.sequences(MOST_LISTED)))
        };
        let (noun, reads) = (if self.circular { "circle" } else { "sequence" }, counted(reads.count(), "read"));
        let verdict = match (&obstacle, count) {
            (Some(obstacle), _) => format!("No {noun} fits the {reads}. {obstacle}"),
            _ if more && self.circular => {
                format!("More than {} circles fit the {reads}. Here are some of them:", grouped(count as u64))
            }
            _ if more => format!(
                "More than {} sequences fit the {reads}. Here are the first, in alphabetical order:",
                grouped(count as u64)
            ),
            (None, 1) => format!("Exactly one {noun} fits the {reads}:"),
            _ => format!("{} fit the {reads}:", counted(count, noun)),
        };
        let is_closed = !self.circular && graph.starts().is_ok_and(|starts| starts.len() > 1);
        super::print_with(|out| -> io::Result<()> {
            if as_json {
                let head = json!({ "more": more, "notes": notes, "reason": obstacle }).to_string();
                write!(out, "{},\"sequences\":[", &head[..head.len() - 1])?;
                for (index, sequence) in sequences.enumerate() {
                    write!(out, "{}\"{sequence}\"", if index > 0 { "," } else { "" })?;
                }
                return writeln!(out, "]}}");
            }
            let hint = is_closed.then(|| "Each sequence ends with the same letters that it starts with. If the DNA is a circle, add --circular.".to_owned());
            let notes = notes.into_iter().chain(hint).map(|note| format!("Note: {note}"));
            [verdict].into_iter().chain(sequences).chain(notes).try_for_each(|line| writeln!(out, "{line}"))
        })
    }
}

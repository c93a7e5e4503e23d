//! The dialog for the user's own sequence or reads.

use crate::math::assembly;
use crate::page::prelude::*;
use crate::text::MAX_TYPED_BYTES;
use crate::topics::dna::model::ReadsSource;

/// Returns whether the strand is a circle, if that has been changed.
pub fn shape_choice(ui: &mut Ui, circular: bool) -> Option<bool> {
    widgets::choice(ui, &circular, [(false, "A sequence with two ends"), (true, "A circle")])
}

#[derive(SmartDefault)]
pub struct EntryDialog {
    typing: Typing,
    is_sequence: bool,
    circular: bool,
    #[default("3".to_owned())]
    length: String,
}

impl EntryDialog {
    /// Opens on what is on the table, so that it can be changed without typing it again.
    pub fn open_for(&mut self, is_sequence: bool, source: &ReadsSource) {
        let text = if is_sequence { source.sequence.clone().unwrap_or_default() } else { source.reads.to_string() };
        (self.is_sequence, self.circular, self.length) =
            (is_sequence, source.circular, source.reads.length().to_string());
        self.typing.open_at(if text.len() <= MAX_TYPED_BYTES { text } else { String::new() });
    }

    /// One long word is a sequence, and anything else is reads.
    pub fn open_with(&mut self, text: String) {
        self.is_sequence = assembly::read(&text).is_ok_and(|(reads, _)| reads.count() == 1);
        self.typing.open_with(text);
    }

    pub fn show(&mut self, ctx: &Context) -> Option<ReadsSource> {
        self.typing.show(ctx, "Your own DNA", "Use these reads", |ui, field| {
            let kinds = [(true, "Break a sequence into reads"), (false, "Find a sequence from reads")];
            self.is_sequence = widgets::choice(ui, &self.is_sequence, kinds).unwrap_or(self.is_sequence);
            self.circular = shape_choice(ui, self.circular).unwrap_or(self.circular);
            let hint = if self.is_sequence { "ATGCTAC" } else { "GCT TAC ATG, or the text of a FASTA or FASTQ file" };
            field.open_ended = true;
            let text = field.show(ui, "The letters A, C, G and T", hint);

            let read = if self.is_sequence {
                ui.horizontal(|ui| widgets::small_field(ui, "Letters in a read", &mut self.length, 56.0));
                let length = self
                    .length
                    .trim()
                    .parse()
                    .map_err(|_| Refusal::new(say!(read_length_must_be_whole, length = quote(&self.length))));
                assembly::read_sequence(text)
                    .and_then(|(sequence, notes)| Ok((ReadsSource::cut(&sequence, length?, self.circular)?, notes)))
            } else {
                assembly::read(text).map(|(reads, notes)| (ReadsSource::of(reads, self.circular), notes))
            };
            if let Ok((ReadsSource { reads, .. }, notes)) = &read {
                let echo = format!("{} of {} letters.", counted(reads.count(), "read"), reads.length());
                prose::plain_note(ui, Tone::Quiet, &[&[echo], &notes[..]].concat().join(" "));
            }
            read.map(|(source, _)| source)
        })
    }
}

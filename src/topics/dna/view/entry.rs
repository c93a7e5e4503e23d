//! The dialog for the user's own sequence or reads.

use egui::Context;

use crate::Refusal;
use crate::math::assembly;
use crate::text::{counted, quote};
use crate::topics::dna::model::Source;
use crate::ui::theme::Tone;
use crate::ui::typing::Typing;
use crate::ui::{prose, widgets};

pub struct EntryDialog {
    typing: Typing,
    is_sequence: bool,
    length: String,
    /// The field opens on this, so that a sequence can be changed without typing it again.
    last_text: String,
}

impl EntryDialog {
    pub fn new() -> Self {
        Self { typing: Typing::default(), is_sequence: false, length: "3".to_owned(), last_text: String::new() }
    }

    pub fn open_for(&mut self, is_sequence: bool) {
        self.is_sequence = is_sequence;
        self.typing.open_at(self.last_text.clone());
    }

    /// One long word is a sequence, and anything else is reads.
    pub fn open_with(&mut self, text: String) {
        self.is_sequence = assembly::read(&text).is_ok_and(|(reads, _)| reads.count() == 1);
        self.typing.open_with(text);
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Source> {
        self.typing.show(ctx, "Your own DNA", "Use these reads", |ui, field| {
            let kinds = [(true, "A sequence, to cut into reads"), (false, "Reads, to assemble")];
            self.is_sequence = widgets::choice(ui, &self.is_sequence, kinds).unwrap_or(self.is_sequence);
            let hint = if self.is_sequence { "ATGCTAC" } else { "GCT TAC ATG, on lines, with commas, or as FASTA" };
            field.open_ended = true;
            let text = field.show(ui, "The letters A, C, G and T", hint);
            text.clone_into(&mut self.last_text);
            let read = if self.is_sequence {
                ui.horizontal(|ui| widgets::small_field(ui, "Read length", &mut self.length, 56.0));
                let length = self.length.trim().parse().map_err(|_| {
                    Refusal::new(format!("The read length must be a whole number, not {}.", quote(&self.length)))
                });
                assembly::read_sequence(text)
                    .and_then(|(sequence, notes)| Ok((Source::cut(&sequence, length?)?, notes)))
            } else {
                assembly::read(text).map(|(reads, notes)| (Source { reads, sequence: None }, notes))
            };
            if let Ok((Source { reads, .. }, notes)) = &read {
                let echo = format!("{} of {} letters.", counted(reads.count(), "read"), reads.length());
                prose::plain_note(ui, Tone::Quiet, &[&[echo], &notes[..]].concat().join(" "));
            }
            read.map(|(source, _)| source)
        })
    }
}

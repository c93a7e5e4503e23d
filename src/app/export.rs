//! The dialog that prints a handout, or takes a picture of the table.

use std::path::PathBuf;

use egui::{Context, Margin, TextEdit};

use super::destination::Destination;
use crate::Refusal;
use crate::print::{Handout, Paper};
use crate::topics::errand::{Errand, Shelf};
use crate::topics::{Entry, HAVE_HANDOUTS, Topic};
use crate::ui::theme::Tone;
use crate::ui::widgets::{self, Button, caption};
use crate::ui::{dialog, prose};

pub struct ExportDialog {
    handout: Option<Result<Handout, Refusal>>,
    title: String,
    paper: Paper,
    destination: Destination,
    /// The shell takes the picture, once the dialog is out of the way.
    pub wants_picture: bool,
}

/// Where files for other programs go, unless the user gives a path.
pub fn folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}

impl ExportDialog {
    pub fn new(entry: &Entry, topic: &dyn Topic, shelf: &Shelf) -> Self {
        let name = topic.name(shelf);
        let handout = topic.handout().map(|handout| handout.map(|handout| handout.named(name.as_deref())));
        let title: String = handout.iter().flatten().map(|handout| handout.name.as_str()).collect();
        let destination = Destination::titled(folder(), &title, entry.id, "pdf");
        Self { handout, title, paper: Paper::A4, destination, wants_picture: false }
    }

    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context) -> bool {
        let mut wanted = None;
        let open = dialog::show(ctx, "Print and share", 560.0, |ui| {
            self.wants_picture = Button::new("Take a picture of the table, on white, for a slide…").wide().pressed(ui);
            ui.add_space(8.0);
            ui.heading("A handout to perform from");
            match &self.handout {
                None => prose::note(ui, Tone::Quiet, HAVE_HANDOUTS),
                Some(Err(refusal)) => prose::plain_note(ui, Tone::Bad, &refusal.to_string()),
                Some(Ok(handout)) => {
                    handout.warning.iter().for_each(|warning| prose::note(ui, Tone::Bad, warning));
                    caption(ui, "Heading");
                    let field = TextEdit::singleline(&mut self.title)
                        .desired_width(f32::INFINITY)
                        .margin(Margin::same(8))
                        .show(ui);
                    widgets::text_field(ui, field, "Heading", false);
                    self.paper = widgets::choice(ui, &self.paper, [(Paper::A4, "A4"), (Paper::Letter, "Letter")])
                        .unwrap_or(self.paper);
                    wanted = self.destination.show(ui, "Write the PDF");
                }
            }
        });
        if let (Some(path), Some(Ok(handout))) = (wanted.filter(|path| self.destination.is_agreed(path)), &self.handout)
        {
            match handout.pdf(&self.title, self.paper) {
                Ok(pdf) if self.destination.write(&path, &pdf) => {
                    Errand::Tell(format!("Wrote {}.", path.display())).send(ctx);
                    return false;
                }
                Ok(_) => {}
                Err(refusal) => self.destination.refuse(refusal.to_string()),
            }
        }
        open && !self.wants_picture
    }
}

//! The dialog that makes a link to the table, takes a picture of it, or prints a handout.

use egui::TextEdit;

use super::link;
use crate::platform::Platform;
use crate::print::{Form, Handout, Paper};
use crate::topic::{History, Work};
use crate::topics;
use crate::ui::prelude::*;
use crate::ui::{destination::Destination, toast::Toast};

pub struct ExportDialog {
    handout: Result<Handout, Refusal>,
    title: String,
    form: Form,
    paper: Paper,
    destination: Destination,
    /// The site that this Baize is running on.
    site: Option<String>,
    refusal: Option<Refusal>,
    /// The shell takes the picture, once the dialog is out of the way.
    pub wants_picture: bool,
}

impl ExportDialog {
    pub fn new(platform: &Platform, work: &Work) -> Self {
        let handout = topics::handout(work);
        let title: String = handout.iter().map(|handout| handout.name.as_str()).collect();
        let destination = Destination::at_home(platform, &title, work.entry.id, "pdf");
        Self {
            handout,
            title,
            form: Form::Sheet,
            paper: Paper::A4,
            destination,
            site: platform.site(),
            refusal: None,
            wants_picture: false,
        }
    }

    /// Starts on this form, if the handout has it.
    pub fn prefer(&mut self, form: Form) {
        if self.handout.as_ref().is_ok_and(|handout| handout.has(form)) {
            self.switch_to(form);
        }
    }

    /// The crib has a name of its own, so that it does not take the handout's place.
    fn switch_to(&mut self, form: Form) {
        let suffix = |form| if form == Form::BoxCrib { ", crib" } else { "" };
        self.destination.switch_to(form.extension());
        self.destination.change_suffix(suffix(self.form), suffix(form));
        self.form = form;
    }

    /// Returns whether the dialog stays open.
    /// `site` is the one that the user has given for links.
    pub fn show(&mut self, ctx: &Context, work: &mut Work, site: &mut String, toast: &mut Toast) -> bool {
        let (mut wanted, mut chosen) = (None, None);
        let open = dialog::show(ctx, "Print and share", 560.0, |ui| {
            if Button::new("Copy a link to this table").wide().pressed(ui) {
                let (site, text) = (self.site.as_ref().unwrap_or(site), work.snapshot(History::Folded).text());
                self.refusal = link::copy(ctx, site, work.entry.id, &text, toast).err();
            }
            self.refusal.iter().for_each(|refusal| prose::plain_note(ui, Tone::Bad, &refusal.to_string()));
            if self.site.is_none() {
                let field =
                    TextEdit::singleline(site).hint_text("With none, a link opens only when it is pasted into Baize");
                widgets::wide_field(ui, "The Baize site that links lead to", field, &mut false);
                ui.add_space(8.0);
            }
            self.wants_picture = Button::new("Take a picture of the table, on white, for a slide…").wide().pressed(ui);
            ui.add_space(8.0);
            ui.heading("To perform from");
            match &self.handout {
                Err(refusal) => prose::plain_note(ui, Tone::Gold, &refusal.to_string()),
                Ok(handout) => {
                    handout.warning.iter().for_each(|warning| prose::note(ui, Tone::Bad, warning));
                    let forms = Form::ALL.into_iter().filter(|&form| handout.has(form)).map(|it| (it, it.label()));
                    chosen = widgets::choice(ui, &self.form, forms);
                    if self.form != Form::StackView {
                        widgets::wide_field(ui, "Heading", TextEdit::singleline(&mut self.title), &mut false);
                    }
                    if self.form.extension() == "pdf" {
                        self.paper = widgets::choice(ui, &self.paper, [(Paper::A4, "A4"), (Paper::Letter, "Letter")])
                            .unwrap_or(self.paper);
                    }
                    wanted = self.destination.show(ui, &format!("Save the {}", self.form.extension().to_uppercase()));
                }
            }
        });
        chosen.into_iter().for_each(|form| self.switch_to(form));
        if let (Some(path), Ok(handout)) = (wanted.filter(|path| self.destination.is_agreed(path)), &self.handout) {
            return !self.destination.deliver(&path, handout.write(self.form, &self.title, self.paper), toast);
        }
        open && !self.wants_picture
    }
}

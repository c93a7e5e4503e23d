//! What the user sees for as long as some work cannot be written.

use egui::{Frame, RichText, ViewportCommand};

use super::open::OpenDialog;
use super::save::SaveDialog;
use super::{App, Dialog};
use crate::class::HOMEWORK;
use crate::store::Keeping;
use crate::ui::prelude::*;

/// What has become of the user's wish to close the window.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum WindowClosing {
    #[default]
    NotAsked,
    InDoubt,
    Agreed,
}

/// Work that is not kept, and can be saved somewhere else.
enum Rescue {
    /// By its position in the catalogue.
    Topic(usize),
    /// By its id.
    Lecture(String),
}

impl App {
    /// A lecture and a topic at most, each with its name. The topic on screen comes before the others.
    fn rescues(&self) -> Vec<(Rescue, String)> {
        let is_failing = |&at: &usize| match self.topics[at].work.entry.id == HOMEWORK {
            true => self.cx.class.is_failing(),
            false => self.topics[at].file.is_failing(),
        };
        let topic = self.current().into_iter().chain(0..self.topics.len()).find(is_failing);
        let topic = topic.map(|at| (Rescue::Topic(at), quote(self.topics[at].work.entry.title)));
        let lecture =
            self.lectures.shelf.failing().map(|it| (Rescue::Lecture(it.id.clone()), "the lecture".to_owned()));
        lecture.into_iter().chain(topic).collect()
    }

    fn rescue(&mut self, rescue: Rescue) {
        let dialog = match rescue {
            Rescue::Topic(at) => Ok(SaveDialog::of_topic(self, at)),
            Rescue::Lecture(id) => self.lectures.edit(&self.store, id).map(|()| SaveDialog::of_lecture(self)),
        };
        match dialog {
            Ok(dialog) => self.dialog = Some(Dialog::Save(dialog.away_from_the_data_folder(self))),
            Err(refusal) => self.problems.push(refusal.to_string()),
        }
    }

    /// A strip across the top of the window. Returns the room under it.
    pub(super) fn warn_of_unkept_work(&mut self, ui: &mut Ui) -> Rect {
        let (whole, page) = (ui.max_rect(), &palette(ui.ctx()).page);
        let Some((refusal, _)) = self.keeper.failure.clone() else { return whole };
        let words = format!(
            "Your latest work is not kept yet, because Baize could not write it. {refusal} Baize will keep trying."
        );
        let (mut rescued, mut clears) = (None, false);
        let strip = Frame::NONE.fill(page.fill.blend(page.wash(Tone::Bad, 0.16))).inner_margin(vec2(12.0, 4.0));
        let strip = strip.show(&mut stage::part(ui, "unkept", whole), |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().interact_size.y = widgets::CONTROL_HEIGHT;
            ui.horizontal_wrapped(|ui| {
                let label = ui.label(RichText::new(words).font(fonts::bold(14.0)).color(page.ink(Tone::Bad)));
                widgets::make_live(ui.ctx(), label.id);
                for (rescue, name) in self.rescues() {
                    let label = match self.store.folder.platform.has_paths() {
                        true => format!("Save {name} elsewhere…"),
                        false => format!("Download {name}…"),
                    };
                    rescued = Button::new(&label).pressed(ui).then_some(rescue).or(rescued.take());
                }
                clears = Button::new("Free space in History…").pressed(ui);
            });
        });
        if let Some(rescue) = rescued {
            self.rescue(rescue);
        } else if clears {
            self.dialog = Some(Dialog::Open(OpenDialog::new(self).at_the_history()));
        }
        whole.with_min_y(strip.response.rect.bottom())
    }

    /// Keeps the window open if that would lose work, until the user says otherwise. Returns whether it is asking.
    pub(super) fn ask_before_closing(&mut self, ctx: &Context) -> bool {
        if ctx.input(|input| input.viewport().close_requested()) && self.closing != WindowClosing::Agreed {
            self.keep_all();
            self.store.retry();
            self.store.wait();
            if self.store.keeping() != Keeping::Done {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                self.closing = WindowClosing::InDoubt;
            }
        }
        if self.closing != WindowClosing::InDoubt {
            return false;
        }
        let mut is_open = true;
        let words = "Baize could not write your latest work. If you quit now, you will lose that work.";
        if dialog::confirm(ctx, &mut is_open, "Some work is not kept", words, ["Quit, and lose my work", "Stay"]) {
            self.closing = WindowClosing::Agreed;
            ctx.send_viewport_cmd(ViewportCommand::Close);
        } else if !is_open {
            self.closing = WindowClosing::NotAsked;
        }
        true
    }
}

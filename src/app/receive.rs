//! What comes in from outside: pastes, files, links, and saves that have finished opening.

use egui::{Align2, Color32, Context, Event, Id, LayerId, Order, Ui};

use std::path::{Path, PathBuf};

use super::App;
use super::document::{Document, cannot_open};
use super::files::DocumentSource;
use super::gather::gather;
use super::link::{self, Link};
use crate::class::HOMEWORK;
use crate::file_name::has_extension;
use crate::lecture::{Lecture, LectureFile};
use crate::platform::Arrival;
use crate::timeline::save;
use crate::topics::{self, CATALOGUE};
use crate::ui::commands::Command;
use crate::ui::fonts;

impl App {
    /// A paste outside a field is a link, or else cards for the topic.
    pub(super) fn receive(&mut self, ui: &Ui) {
        let listening = ui.memory(|memory| memory.top_modal_layer().is_none()) && !ui.ctx().text_edit_focused();
        // The field that is about to open must not be handed the paste a second time.
        let paste = ui.input_mut(|input| {
            input.events.extract_if(.., |event| listening && matches!(event, Event::Paste(_))).last()
        });
        let dropped: Vec<PathBuf> =
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        match paste {
            _ if !dropped.is_empty() => self.take_dropped(&dropped),
            // Words that miss the editor's text box are not cards.
            Some(Event::Paste(text)) if self.editor.is_none() || link::is_link(&text) => self.offer(text),
            _ => {}
        }
        self.opener.answers().into_iter().for_each(|(opening, document)| self.take_up(opening.1, document));
    }

    /// The editor takes pictures, and a page that marks takes whatever may be students' files. Otherwise the first is
    /// opened.
    fn take_dropped(&mut self, paths: &[PathBuf]) {
        if self.takes_slides() && paths.iter().all(|path| Lecture::is_one_picture(path)) {
            return self.add_to_lecture(paths);
        }
        let platform = &self.store.folder.platform;
        let is_other_work = |path: &PathBuf| {
            let topic = platform.read_text(path).and_then(|text| save::topic(&text));
            Lecture::is_foreign(path)
                || LectureFile::is_binary(&**platform, path)
                || topic.is_ok_and(|topic| !topics::find(&topic).is_ok_and(|entry| entry.id == HOMEWORK))
        };
        if !self.cx.takes_files || paths.iter().all(is_other_work) {
            self.take_file(&paths[0]);
            return;
        }
        match gather(platform, paths) {
            Ok(files) => (self.cx.handed, self.dialog) = (Some(files), None),
            Err(refusal) => self.problems.push(refusal.to_string()),
        }
    }

    /// A save or a lecture is opened, and any other file is taken as a paste. Returns false if it was.
    pub(super) fn take_file(&mut self, path: &Path) -> bool {
        if LectureFile::is_binary(&*self.store.folder.platform, path) {
            self.start_opening(DocumentSource::file(path));
            return true;
        }
        // A list of cards may have been written as Markdown, too.
        let is_lecture = |text: &str| Lecture::is_foreign(path) && crate::cards::read(text).is_err();
        match self.store.folder.platform.read_text(path) {
            Ok(text) if has_extension(path, "ron") || is_lecture(&text) || save::topic(&text).is_ok() => {
                self.start_opening(DocumentSource::file(path))
            }
            Ok(text) => {
                self.offer(text);
                return false;
            }
            Err(refusal) => self.problems.push(cannot_open(&self.store.folder.platform.describe(path), &refusal)),
        }
        true
    }

    fn offer(&mut self, text: String) {
        if link::is_link(&text) {
            self.follow(&text);
        } else {
            let writer = topics::writer_of(&text).map(|entry| self.position_of(entry));
            let at = writer.or(self.current()).unwrap_or(0);
            self.show_topic(Some(&CATALOGUE[at]));
            self.topics[at].work.offer_text(text);
            self.dialog = None;
        }
    }

    /// Goes where a link leads. Returns whether it leads anywhere.
    pub(super) fn follow(&mut self, text: &str) -> bool {
        let (source, problems) =
            (DocumentSource { label: "the link".to_owned(), name: None, path: None }, self.problems.len());
        match Link::read(text) {
            Ok(Link::Home) => {
                self.show_topic(None);
                self.dialog = None;
            }
            Ok(Link::Editor) => {
                self.dialog = None;
                if !self.resume_editing(None) {
                    self.run(&self.ctx.clone(), Command::Lectures);
                }
            }
            Ok(Link::Topic(entry, place)) => {
                self.show_topic(Some(entry));
                self.dialog = None;
                let work = self.work().expect("it is on show");
                if let Some(place) = place.filter(|place| place.section != work.section() || place.kind.is_some()) {
                    work.go_to_place(place);
                }
            }
            Ok(Link::Save(text)) => self.take_up(source, Document::read(&text)),
            Err(refusal) => self.take_up(source, Err(refusal)),
        }
        self.problems.len() == problems
    }

    /// Takes what a browser has for the page, and keeps its address in step with the screen.
    pub(super) fn attend_to_browser(&mut self, ctx: &Context) {
        let platform = self.store.folder.platform.clone();
        while let Some(arrival) = platform.arrival() {
            self.presentation.take().into_iter().for_each(|presentation| presentation.end(ctx, &platform));
            match arrival {
                Arrival::Files(paths) => self.take_dropped(&paths),
                // What it led to takes its place, so that a reload does not open a link's table over later work.
                Arrival::Address(place) => {
                    self.follow(&format!("#{place}"));
                    self.address = None;
                }
            }
        }
        let is_editing = self.step_in_editor().is_some();
        let (place, title) = match self.work() {
            _ if is_editing => (link::EDITOR.to_owned(), "Your lecture · Baize".to_owned()),
            Some(work) => (link::place_of(work), format!("{}: {} · Baize", work.entry.title, work.label().title)),
            None => (String::new(), "Baize".to_owned()),
        };
        // A link stays in the address until it has been opened, so that a reload meanwhile does not lose it.
        if self.address.as_ref() != Some(&place) && self.replacing.is_none() {
            platform.show_address(&place, &title, self.address.is_some());
            self.address = Some(place);
        }
    }
}

pub fn drop_hint(ctx: &Context, takes_slides: bool) {
    if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
        let (painter, rect) = (ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop"))), ctx.content_rect());
        painter.rect_filled(rect, 0.0, Color32::from_black_alpha(170));
        let hint = match takes_slides {
            true => "Drop a PDF or a picture, to add it to this lecture",
            false => "Drop a save, slides, a trick, or a text file of cards",
        };
        painter.text(rect.center(), Align2::CENTER_CENTER, hint, fonts::serif(fonts::TITLE), Color32::WHITE);
    }
}

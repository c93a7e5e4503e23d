//! What a topic is, and what its pages are handed. It knows the shell only through [`PageContext`].

mod context;
pub mod cue;
mod desk;
mod part;
pub mod prelude;
mod sections;
mod shown;
mod tour;
mod turning;

use std::any::Any;

pub use context::{Designs, NamedDesign, Output, PageContext, Purpose, Request};
pub use desk::Desk;
pub use part::{History, Part, PartValue, Restored, Retired};
pub use sections::{FormerSection, SectionLabel, Sections, Tab, Visit};
pub use shown::{Excerpt, Shown};
pub use tour::TourPage;

use crate::course::Unit;
use crate::lesson::Stepped;
use crate::math::AnyDesign;
use crate::print::Handout;
use crate::timeline::Track;
use crate::trick;
use crate::ui::prelude::*;

/// A row of the gallery.
#[derive(Clone, Copy, PartialEq)]
pub struct Chapter(pub &'static str);

impl Chapter {
    pub const RIFFLES: Self = Self("What shuffles can and cannot do");
    pub const WINDOWS: Self = Self("Finding your position from a small pattern");
    pub const CODES: Self = Self("Secret messages in cards, and practice with a real deck");
    pub const OWN: Self = Self("Your own work");
}

/// What people come to Baize for.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Learn,
    Teach,
    Design,
}

/// A written trick is slow to prove, so its verdict is handed in. Until there is one, its sheet says nothing of it.
type Printing = fn(&AnyDesign, Option<&trick::CheckedTrick>) -> Option<Result<Handout, Refusal>>;

/// A topic's line in the catalogue.
pub struct TopicEntry {
    /// Names the topic in saves and on the command line. It never changes.
    pub id: &'static str,
    pub chapter: Chapter,
    pub title: &'static str,
    /// For the gallery. It gives nothing away.
    pub blurb: &'static str,
    pub picture: fn(&Painter, Rect),
    /// Its buttons at the top of Home, each with the id of the section that it opens.
    pub ways_in: &'static [(Use, &'static str, &'static str)],
    /// Its page of the manual.
    pub manual: &'static str,
    /// Its share of the course, which goes in the order of the catalogue.
    pub unit: Option<&'static Unit>,
    /// It shows somebody's answers or marks, so it is not offered as a lecture.
    pub is_private: bool,
    /// The topic's own keys, and what they do, for the help sheet.
    pub keys: &'static [(&'static str, &'static str)],
    /// Bundled saves, each with a title.
    pub examples: &'static [(&'static str, &'static str)],
    /// The designs that come with a designer. Its saves are listed with them.
    pub collection: Option<fn() -> Vec<NamedDesign>>,
    /// A sheet to perform from, for a design of the kind that the topic performs, or why that one cannot be.
    pub handout: Printing,
    /// Whether a text that is no save is in the topic's own written form, and so is to be opened by it.
    pub writes: fn(&str) -> bool,
    pub start: fn() -> Box<dyn Topic>,
}

impl TopicEntry {
    /// The rest of an entry for the topic `T`.
    pub const fn of<T: Topic + Default + 'static>() -> Self {
        Self {
            id: "",
            chapter: Chapter::CODES,
            title: "",
            blurb: "",
            picture: |_, _| {},
            ways_in: &[],
            manual: "",
            unit: None,
            is_private: false,
            keys: &[],
            examples: &[],
            collection: None,
            handout: |_, _| None,
            writes: |_| false,
            start: || Box::<T>::default(),
        }
    }
}

/// What a topic may do beyond listing its sections. None of it is required.
pub trait Topic: Sections + Send + Any {
    /// Its parts have just been read from a save in this format. Checks that they agree, and brings the rest into line.
    fn restored(&mut self, _format: u32) -> Result<(), Refusal> {
        Ok(())
    }

    /// It has been read from another window's save, and takes over whatever is under way here that no save holds.
    fn keep_unsaved(&mut self, _replaced: &mut dyn Topic) {}

    /// A section that the user left unfinished. Its tab opens there.
    fn section_under_way(&self) -> Option<usize> {
        None
    }

    /// The user has come to the present section.
    fn enter(&mut self) {}

    /// A page is about to be used. Passes on what one section takes from another.
    fn follow(&mut self) {}

    /// Text that was pasted, or dropped on the window as a file. The topic shows what it reads there.
    fn offer_text(&mut self, _text: String) {}

    /// The circle, stack or convention that is on its table, and so is the design of its save.
    fn design(&self) -> Option<NamedDesign> {
        None
    }

    /// A design may stand for many, of which the user has chosen one.
    fn design_to_print(&self) -> Option<NamedDesign> {
        self.design()
    }

    fn shown(&self) -> Shown {
        Shown::Own
    }

    /// What the present section needs besides its own parts, to look the same with the rest of the work left out.
    fn excerpt(&self, _history: History) -> Excerpt {
        Excerpt::default()
    }

    /// Returns whether it has taken the design, to do this with it.
    fn accept(&mut self, _purpose: Purpose, _design: &NamedDesign) -> bool {
        false
    }

    /// Sets a scene of a lecture, on a topic that has just been started. None if it has no such scene.
    fn cue(&mut self, _scene: &str, _answers: &cue::Answers) -> Option<cue::Cued> {
        None
    }

    /// Notes what the lecturer has done by hand, in a scene that asks the room for something.
    fn hear(&self, _answers: &mut cue::Answers) {}
}

/// One section, as the three parts of the window that it fills.
pub trait Page {
    fn lesson(&mut self, _ui: &mut Ui, _cx: &mut PageContext) {}

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext);

    /// Buttons from right to left, the primary first. Returns whether to go on to the next section.
    fn actions(&mut self, _ui: &mut Ui, _cx: &mut PageContext) -> bool {
        false
    }

    /// A page that stands in for this one for a while, with a history of its own.
    fn aside(&mut self) -> Option<&mut dyn Page> {
        None
    }

    /// For undo and the scrubber to act on, if that is not the section's run.
    fn track(&mut self) -> Option<&mut Track> {
        None
    }

    /// Undo or redo has moved that track. What a save holds must follow now, since it is written before the next frame.
    fn follow_track(&mut self) {}

    /// Its lesson, if any step of that has a question.
    fn stepped(&mut self) -> Option<&mut dyn Stepped> {
        None
    }

    /// A page of exercises puts the kind with this id on its table.
    fn turn_to_kind(&mut self, _kind: &str) {}

    /// Ends any animation that is not a run's. Returns whether there was one.
    fn finish(&mut self) -> bool {
        false
    }

    /// Where the lesson and the stage go. The lesson may lie over a corner of the stage.
    fn places(&self, room: Rect) -> (Rect, Rect) {
        usual_places(room)
    }
}

/// Where the lesson and the stage go, unless a page has its own idea.
pub fn usual_places(room: Rect) -> (Rect, Rect) {
    if let Some((stage, lesson)) = stage::stacked(room, 0.62) {
        return (lesson, stage);
    }
    room.split_left_right_at_x(room.left() + (room.width() * 0.32).clamp(280.0, 480.0).round())
}

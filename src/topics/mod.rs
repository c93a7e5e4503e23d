//! The catalogue. A topic is one folder and one line here.

mod big_deck;
mod circle_designer;
mod circles;
pub mod cue;
mod dna;
pub mod errand;
mod five_card_trick;
mod floor;
mod gilbreath_orders;
mod gold_and_silver;
mod library;
pub mod poker_deal;
mod practice;
mod quadratic_map;
mod roles;
mod sections;
mod shuffle;
mod stack_designer;

use egui::{Painter, Rect, Ui};

use crate::Refusal;
use crate::print::Handout;
use crate::text::{listed, quote};
use crate::timeline::{Track, save};

pub static CATALOGUE: [Entry; 11] = [
    poker_deal::ENTRY,
    gilbreath_orders::ENTRY,
    quadratic_map::ENTRY,
    stack_designer::ENTRY,
    gold_and_silver::ENTRY,
    circle_designer::ENTRY,
    floor::ENTRY,
    dna::ENTRY,
    five_card_trick::ENTRY,
    big_deck::ENTRY,
    practice::ENTRY,
];

/// The gallery's rows: a title, and how many of the topics it has.
pub const CHAPTERS: [(&str, usize); 3] = [
    ("What one riffle can do", 4),
    ("Windows that say where you are", 4),
    ("Four cards that name a fifth, and on to a real deck", 3),
];

pub const HAVE_HANDOUTS: &str =
    "The poker deal, Gold & Silver, the five-card trick and the two designers each have a handout.";

pub struct Entry {
    /// Names the topic in saves and on the command line. It never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// For the gallery. It gives nothing away.
    pub blurb: &'static str,
    pub picture: fn(&Painter, Rect),
    /// The topic's own keys, and what they do, for the help sheet.
    pub keys: &'static [(&'static str, &'static str)],
    /// Bundled saves, each with a title.
    pub examples: &'static [(&'static str, &'static str)],
    pub start: fn() -> Box<dyn Topic>,
    pub load: fn(&str) -> Result<Box<dyn Topic>, Refusal>,
}

/// All of the user's work on one topic.
pub trait Topic {
    fn sections(&self) -> &'static [&'static str];

    fn section(&self) -> usize;

    fn go_to(&mut self, section: usize);

    fn page(&mut self) -> &mut dyn Page;

    /// The text of a save, which [`Entry::load`] turns back into the same work.
    fn save(&self) -> String;

    /// Text that was pasted, or dropped on the window as a file. The topic shows what it reads there.
    fn offer_text(&mut self, text: String);

    /// A design that another topic has sent to be performed.
    fn accept(&mut self, _gift: errand::Gift) {}

    /// The circle, stack or convention that is on its table.
    fn design(&self) -> Option<errand::Gift> {
        None
    }

    /// What that design is called, in the collection or on the shelf.
    fn name(&self, _shelf: &errand::Shelf) -> Option<String> {
        None
    }

    /// Whenever it is opened, a topic is shown the designs on every table, each with its topic's title.
    fn notice(&mut self, _designs: &[(&'static str, errand::Gift)]) {}

    /// Sets a scene of a lecture, on a topic that has just been started. None if it has no such scene.
    fn cue(&mut self, _scene: &str, _called: &cue::Called) -> Option<cue::Cued> {
        None
    }

    /// Notes what the lecturer has done by hand, in a scene that asks the room for something.
    fn hear(&self, _called: &mut cue::Called) {}

    /// A sheet to perform from, if it is a topic that has one, or why its design cannot be performed.
    fn handout(&self) -> Option<Result<Handout, Refusal>> {
        None
    }
}

/// One section, as the three parts of the window that it fills.
pub trait Page {
    /// What undo, redo and the scrubber act on.
    fn track(&mut self) -> &mut Track;

    /// Ends whatever is being played out. Returns whether anything was.
    fn finish(&mut self) -> bool {
        self.track().finish()
    }

    /// Where the lesson and the stage go. The lesson may lie over a corner of the stage.
    fn places(&self, room: Rect) -> (Rect, Rect) {
        room.split_left_right_at_x(room.left() + (room.width() * 0.32).clamp(280.0, 480.0).round())
    }

    fn lesson(&mut self, ui: &mut Ui);

    fn stage(&mut self, ui: &mut Ui);

    /// Buttons from right to left, the primary first. Returns whether to go on to the next section.
    fn actions(&mut self, ui: &mut Ui) -> bool;
}

/// A topic's position in the catalogue.
pub fn find(id: &str) -> Result<usize, Refusal> {
    CATALOGUE
        .iter()
        .position(|entry| entry.id.eq_ignore_ascii_case(id))
        .ok_or_else(|| Refusal::new(format!("There is no topic {}. This Baize has {}.", quote(id), ids())))
}

/// Starts the searches that the topics will want, so that they can run while the window opens.
pub fn prepare() {
    std::thread::spawn(|| circles::BuiltIn::Cycle120.design());
}

pub fn ids() -> String {
    listed(CATALOGUE.iter().map(|entry| entry.id))
}

/// Replays a save of any topic. Returns the topic's position in the catalogue with the work.
pub fn load(text: &str) -> Result<(usize, Box<dyn Topic>), Refusal> {
    let position = find(&save::topic(text)?)?;
    Ok((position, (CATALOGUE[position].load)(text)?))
}

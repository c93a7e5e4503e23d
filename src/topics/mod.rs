//! The catalogue. A topic is one folder and one line here. It imports no other, and nothing else names it.

mod any_trick;
mod big_deck;
mod circle_designer;
mod dna;
mod five_card_trick;
mod floor;
mod former;
mod gilbreath_orders;
mod gold_and_silver;
mod poker_deal;
mod practice;
mod quadratic_map;
mod shuffling;
mod stack_designer;

use std::sync::LazyLock;
use std::time::Duration;

pub use former::{as_a_table, place, read};

// For the program's list of jobs.
pub use any_trick::{ClaimsJob, DeductionJob, RangesJob, ReasonsJob, TriesJob, WhereaboutsJob};
pub use circle_designer::{CircleListJob, CircleSearchJob, SwapsJob};
pub use five_card_trick::CensusJob;
pub use quadratic_map::{CentresJob, CycleCountJob, SetPictureJob};
pub use shuffling::{DistanceCurveJob, MeanScoresJob};
pub use stack_designer::StackSearchJob;

use crate::Refusal;
use crate::class::pages as homework;
use crate::course::pages::review;
use crate::course::{Subject, Syllabus};
use crate::page::{Designs, NamedDesign, TopicEntry};
use crate::platform::Stopwatch;
use crate::print::Handout;
use crate::text::{listed, quote};
use crate::timeline::save;
use crate::trick::{CheckedTrick, Stacking, Trick, TrickFault, Verdict};
use crate::work::Work;

/// In the order of the gallery.
pub static CATALOGUE: &[TopicEntry] = &[
    poker_deal::ENTRY,
    gilbreath_orders::ENTRY,
    shuffling::ENTRY,
    quadratic_map::ENTRY,
    stack_designer::ENTRY,
    gold_and_silver::ENTRY,
    circle_designer::ENTRY,
    floor::ENTRY,
    dna::ENTRY,
    five_card_trick::ENTRY,
    big_deck::ENTRY,
    practice::ENTRY,
    review::ENTRY,
    any_trick::ENTRY,
    homework::ENTRY,
];

/// The topics that teach. The course goes in the order of the catalogue.
pub fn syllabus() -> Syllabus {
    static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
        let subject = |entry: &TopicEntry| Some(Subject { id: entry.id, title: entry.title, unit: entry.unit? });
        CATALOGUE.iter().filter_map(subject).collect()
    });
    Syllabus(&SUBJECTS)
}

pub fn find(id: &str) -> Result<&'static TopicEntry, Refusal> {
    let unknown = || Refusal::new(format!("There is no topic {}. This Baize has {}.", quote(id), ids()));
    CATALOGUE.iter().find(|entry| entry.id.eq_ignore_ascii_case(id)).ok_or_else(unknown)
}

pub fn ids() -> String {
    listed(CATALOGUE.iter().map(|entry| entry.id))
}

/// The topic in whose own written form a text is.
pub fn writer_of(text: &str) -> Option<&'static TopicEntry> {
    CATALOGUE.iter().find(|entry| (entry.writes)(text)).filter(|_| save::topic(text).is_err())
}

/// Replays a save of any topic, or takes up a text in one's written form.
pub fn load(text: &str) -> Result<Work, Refusal> {
    let Some(mut work) = writer_of(text).map(Work::new) else { return read(find(&save::topic(text)?)?, text) };
    work.offer_text(text.to_owned());
    Ok(work)
}

/// Those that come with Baize. Some are found by search, the first time.
pub fn designs() -> Designs {
    static DESIGNS: LazyLock<Designs> = LazyLock::new(|| {
        let built_in = CATALOGUE.iter().filter_map(|entry| entry.collection).flat_map(|designs| designs()).collect();
        Designs { built_in, ..Designs::default() }
    });
    DESIGNS.clone()
}

/// What a handout says of a written trick: what its page says, after as long a try at a proof, and what to stack.
pub fn checked(text: &str, is_cancelled: &dyn Fn() -> bool) -> Result<CheckedTrick, TrickFault> {
    const LEAST_FOR_STACKING: Duration = Duration::from_secs(5);
    let since = Stopwatch::now();
    let trick = text.parse::<Trick>()?;
    let allowed = trick.time_allowed();
    let verdict = Verdict::within(&trick, &|| is_cancelled() || since.elapsed() > allowed)?;
    // A trick that is slow to prove is slower still with its cards shuffled first.
    let deadline = since.elapsed() + (3 * since.elapsed()).clamp(LEAST_FOR_STACKING, allowed.max(LEAST_FOR_STACKING));
    let stacking = Stacking::of(&trick, &verdict, &|| is_cancelled() || since.elapsed() > deadline);
    Ok(CheckedTrick { verdict, stacking })
}

/// The sheet for a design, from whichever topic prints that kind, under the design's own name.
pub fn sheet(named: &NamedDesign, checked: Option<&CheckedTrick>) -> Result<Handout, Refusal> {
    let sheet = CATALOGUE.iter().find_map(|entry| (entry.handout)(&named.design, checked));
    Ok(sheet.expect("each kind of design is printed by a topic")?.named(&named.name))
}

/// Why there is nothing to print in some work.
pub fn no_handout(work: &Work) -> Refusal {
    if work.design().is_some() {
        return Refusal::new("There is nothing here to perform from. Go to the design that you want to print.");
    }
    let have = CATALOGUE.iter().filter(|entry| (entry.start)().design().is_some()).map(|entry| quote(entry.title));
    Refusal::new(format!("{} has no handout. There is one in {}.", work.entry.title, listed(have)))
}

/// The sheet for the design of a save. It waits for the proof, so it is not for the window.
pub fn handout(work: &Work) -> Result<Handout, Refusal> {
    let named = work.design().ok_or_else(|| no_handout(work))?;
    let checked = named.design.trick().map(|text| checked(&text, &|| false)).transpose()?;
    sheet(&named, checked.as_ref())
}

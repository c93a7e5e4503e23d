//! The one table of sections that earlier releases had. Links, saves and lectures may still name them.

use super::practice::Practice;
use crate::Refusal;
use crate::course::pages::review::{self, Review};
use crate::page::{FormerSection, TopicEntry};
use crate::work::{SectionPlace, Work};

const fn now_a_kind(topic: &'static str, id: &'static str, title: &'static str, kind: &'static str) -> FormerSection {
    FormerSection { topic, id, title, moved_to: None, section: "Exercises", kind: Some(kind) }
}

const fn now_part_of(
    topic: &'static str,
    id: &'static str,
    title: &'static str,
    section: &'static str,
) -> FormerSection {
    FormerSection { topic, id, title, moved_to: None, section, kind: None }
}

const fn now_a_drill(id: &'static str, title: &'static str, drill: &'static str) -> FormerSection {
    FormerSection { topic: "practice", id, title, moved_to: None, section: "Drills", kind: Some(drill) }
}

const fn now_in_progress(topic: &'static str, id: &'static str, view: &'static str) -> FormerSection {
    FormerSection { topic, id, title: id, moved_to: Some(&review::ENTRY), section: "Progress", kind: Some(view) }
}

static FORMER_SECTIONS: &[FormerSection] = &[
    now_part_of("quadratic-map", "FromC", "From c to cards", "CardsAndMap"),
    now_part_of("quadratic-map", "FromCards", "From cards to c", "CardsAndMap"),
    now_part_of("poker-deal", "BreakThePromise", "Break the promise", "BreakThePromise"),
    now_a_kind("quadratic-map", "Challenge", "Challenge", "find-every-centre"),
    now_a_kind("gilbreath-orders", "Challenge", "Challenge", "make-the-order"),
    now_a_kind("gold-and-silver", "BeTheMagician", "Be the magician", "name-the-cards"),
    now_part_of("any-trick", "Follow", "Follow a card", "Follow"),
    now_part_of("floor", "Drive", "Drive", "Drive"),
    now_part_of("dna", "WalkIt", "Walk it", "WalkIt"),
    now_a_kind("floor", "BeTheRobot", "Be the robot", "find-the-robot"),
    now_a_kind("dna", "Challenge", "Challenge", "make-twins"),
    now_a_kind("five-card-trick", "BeTheAssistant", "Be the assistant", "lay-out-the-hand"),
    now_a_kind("five-card-trick", "BeTheMagician", "Be the magician", "name-the-card"),
    now_part_of("five-card-trick", "Partner", "Partner", "Partner"),
    now_part_of("big-deck", "ThreeFromEight", "Three from eight", "ThreeFromEight"),
    now_a_kind("big-deck", "BeTheAssistant", "Be the assistant", "big-encode"),
    now_a_kind("big-deck", "BeTheMagician", "Be the magician", "big-decode"),
    now_a_drill("GoldAndSilver", "Circle drill", "circle"),
    now_a_drill("FiveCards", "Five-card drill", "five-cards"),
    now_in_progress("practice", "Progress", "drills"),
    now_in_progress("review", "Mastery", "exercises"),
];

/// Where a name leads in some work: that of a section, of today or of an earlier release, or else that of a tab.
pub fn place(work: &Work, name: &str) -> Option<SectionPlace> {
    work.place(name, FORMER_SECTIONS)
}

/// Replays a save of this topic, from any release.
pub fn read(entry: &'static TopicEntry, text: &str) -> Result<Work, Refusal> {
    let mut work = Work::read(entry, text, FORMER_SECTIONS)?;
    if let Some(practice) = work.topic_as::<Practice>() {
        work.legacy.drills = practice.take_former_answers();
    }
    Ok(work)
}

/// What a save had on screen, though another topic may show that now. A lecture has no learner to take in its answers,
/// so those that were plotted go with it.
pub fn as_a_table(saved: Work) -> Result<Work, Refusal> {
    let Some(place) = saved.legacy.place else { return Ok(saved) };
    let mut table = Work::new(super::find(place.topic)?);
    table.go_to_place(place);
    if let Some((review, plotted)) = table.topic_as::<Review>().zip(saved.legacy.drills.histories().first()) {
        review.plot(plotted.clone());
    }
    Ok(table)
}

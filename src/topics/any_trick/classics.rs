//! The tricks that come with Baize. Each is a file in `saves/tricks`, with a lesson under the same name.

use crate::lesson::LessonStep;
use crate::page::prelude::*;
use crate::trick::{Trick, writing};

static LESSONS: Lesson = Lesson::new(include_str!("lessons/classics.md"));
static PRINCIPLES: Lesson = Lesson::new(include_str!("lessons/principles.md"));

pub struct Classic {
    name: &'static str,
    principle: &'static str,
    pub text: &'static str,
}

macro_rules! classics {
    ($($principle:literal: $($name:literal)*;)*) => {
        &[$($(Classic {
            name: $name,
            principle: $principle,
            text: include_str!(concat!("../../../saves/tricks/", $name, ".txt")),
        },)*)*]
    };
}

pub const ALL: &[Classic] = classics! {
    "digits": "twenty-one" "twenty-seven" "any-number" "binary" "down-under" "final-three";
    "cancelling": "nine-cards" "low-down" "placement" "clock" "ten-twenty" "count-to-13" "four-aces" "free-cut";
    "key-cards": "key-card" "cut-deeper" "gemini" "three-cards";
    "circles": "si-stebbins" "how-many-moved" "gold-and-silver" "de-bruijn" "missing-card";
    "parity": "baby-hummer" "hummer" "royal-hummer" "parity-grid" "piano";
    "invariants": "miraskill" "shuffle-bored" "out-of-this-world" "ten-cards";
    "symmetry": "mirror" "cards-match";
    "faros": "faros" "named-place" "penelope";
    "gilbreath": "gilbreath-colours" "gilbreath" "gilbreath-ranks" "poker-deal";
    "codes": "little-fibs" "mutus" "five-cards" "four-cards";
    "chance": "kruskal" "jordan" "penney";
};

impl Classic {
    /// A changed copy is no classic, since the lesson may not be true of it.
    pub fn with_text(text: &str) -> Option<&'static Self> {
        ALL.iter().find(|classic| classic.text == text)
    }

    pub fn lesson(&self) -> &'static LessonStep {
        LESSONS.step(self.name)
    }

    pub fn principle(&self) -> &'static LessonStep {
        PRINCIPLES.step(self.principle)
    }

    pub fn design(&self) -> NamedDesign {
        NamedDesign::new(self.lesson().title, AnyDesign::Trick(self.text.into()))
    }
}

pub fn principles() -> &'static [LessonStep] {
    PRINCIPLES.steps()
}

pub fn designs() -> Vec<NamedDesign> {
    ALL.iter().map(Classic::design).collect()
}

pub fn text(name: &str) -> Option<&'static str> {
    ALL.iter().find(|classic| classic.name == name).map(|classic| classic.text)
}

/// A trick with its own variation made, if it has one.
pub fn varied(text: &str) -> Option<String> {
    let trick = text.parse::<Trick>().ok()?;
    let (line, new) = trick.variation.clone()?;
    let about = Classic::with_text(text).and_then(|classic| classic.lesson().items("vary").next());
    let comments = about.map(|words| words.replace("**", "")).into_iter();
    let comments = comments.chain([format!("The next line has changed. It was: {}", trick.line(line))]);
    let changed = writing::replaced(text, line, &comments.map(|it| format!("# {it}")).chain([new]).collect::<Vec<_>>());
    Some(
        changed
            .lines()
            .filter(|line| !line.trim().to_lowercase().starts_with("vary"))
            .flat_map(|it| [it, "\n"])
            .collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::{Trials, Verdict};

    #[test]
    fn each_is_credited_and_has_patter_a_principle_and_a_lesson() {
        assert_eq!((std::fs::read_dir("saves/tricks").unwrap().count(), LESSONS.steps().len()), (ALL.len(), ALL.len()));
        for classic @ Classic { name, text, .. } in ALL {
            let (trick, lesson) = (text.parse::<Trick>().expect(name), classic.lesson());
            assert!(trick.title == lesson.title && !trick.credit.is_empty() && text.contains("\nsay "), "{name}");
            assert!(["ask", "why", "vary"].iter().all(|key| lesson.items(key).count() > 0), "{name}");
            assert!(!trick.claims.is_empty(), "{name}");
        }
        let groups = ALL.chunk_by(|a, b| a.principle == b.principle).map(|group| group[0].principle().id);
        assert!(groups.eq(principles().iter().map(|principle| principle.id)));
    }

    #[test]
    fn each_fails_once_it_is_varied() {
        for Classic { name, text: own, principle } in ALL {
            let mut text = varied(own).expect(name);
            if *name == "five-cards" {
                // A hand that fails among these cards fails in the whole deck too.
                text = text.replace("cards deck", "cards AC-5C AD-5D AH-5H AS-5S");
            }
            let trick: Trick = text.parse().expect(name);
            if *principle == "chance" {
                // It can fail as it is, so it must now fail plainly more often.
                let failures = |trick: &Trick| Trials::play(trick, 0, 0..10).expect(name).failures;
                assert!(failures(&trick) > failures(&own.parse().unwrap()) * 3 / 2, "{name}");
                continue;
            }
            assert!(Verdict::proved(&trick, &|| false).expect(name).expect(name).counterexample.is_some(), "{name}");
        }
    }
}

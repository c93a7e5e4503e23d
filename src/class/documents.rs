//! The class's documents as files. Each is a save of Homework, and so can be opened from the history or passed on.

use std::collections::HashSet;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::HOMEWORK;
use crate::class::assignment::{Plan, folded};
use crate::class::{Marks, Script};
use crate::store::Shelved;
use crate::text::quote;
use crate::timeline::save;
use crate::{Refusal, merge};

/// The section of Homework at which a teacher's document opens.
#[derive(Serialize)]
enum Section {
    Set,
    Mark,
}

impl Script {
    pub fn write(&self) -> String {
        save::write(HOMEWORK, self)
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        Refusal::unless(save::topic(text)? == HOMEWORK, "The file is not homework.")?;
        let script: Self = save::read(text, PhantomData)?;
        Refusal::unless(!script.homework.questions.is_empty(), "The homework has no questions.")?;
        Ok(script)
    }
}

impl Shelved for Script {
    const FOLDER: &str = "homework/answers";
    const KIND: &str = HOMEWORK;

    fn label(&self) -> String {
        match self.student.as_str() {
            "" => format!("The homework {}", quote(self.homework.name())),
            student => format!("The answers of {student} to {}", quote(self.homework.name())),
        }
    }

    fn write(&self) -> String {
        Self::write(self)
    }

    fn read(text: &str) -> Result<Self, Refusal> {
        Self::read(text)
    }

    fn joined(base: &Self, ours: &Self, theirs: &Self) -> Option<Self> {
        if folded(&ours.student) != folded(&theirs.student) {
            return None;
        }
        let entry = |at: usize| {
            let (answer, asked) = merge::changed(base.entry(at), ours.entry(at), theirs.entry(at));
            (answer.to_owned(), asked.to_owned())
        };
        let (answers, asked) = (0..ours.homework.questions.len()).map(entry).unzip();
        Some(Self { answers, asked, ..ours.clone() })
    }
}

impl Shelved for Plan {
    const FOLDER: &str = "homework/plans";
    const KIND: &str = HOMEWORK;

    fn label(&self) -> String {
        format!("The plan {}", quote(self.name()))
    }

    fn write(&self) -> String {
        #[derive(Serialize)]
        struct Work<'a> {
            section: Section,
            plan: &'a Plan,
        }
        save::write(HOMEWORK, &Work { section: Section::Set, plan: self })
    }

    fn read(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Work {
            plan: Plan,
        }
        save::version(text)?;
        Ok(save::read(text, PhantomData::<Work>)?.plan)
    }
}

impl Shelved for Marks {
    const FOLDER: &str = "homework/marks";
    const KIND: &str = HOMEWORK;

    fn label(&self) -> String {
        format!("The marks for {}", quote(self.homework.name()))
    }

    fn write(&self) -> String {
        #[derive(Serialize)]
        struct Work<'a> {
            section: Section,
            marks: Option<&'a Marks>,
        }
        save::write(HOMEWORK, &Work { section: Section::Mark, marks: Some(self) })
    }

    fn read(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Work {
            marks: Option<Marks>,
        }
        save::version(text)?;
        save::read(text, PhantomData::<Work>)?.marks.ok_or_else(|| Refusal::new("The file has no marks."))
    }

    fn joined(base: &Self, ours: &Self, theirs: &Self) -> Option<Self> {
        let [in_base, in_ours] = [base, ours].map(|marks| marks.files.iter().collect::<HashSet<_>>());
        let not_removed = theirs.files.iter().filter(|file| in_ours.contains(file) || !in_base.contains(file));
        let added = ours.files.iter().filter(|file| !in_base.contains(file));
        let theirs = Self { homework: theirs.homework.clone(), files: not_removed.cloned().collect() };
        Some(theirs.with(added.cloned().collect()))
    }
}

//! The words of one exercise. A book has a page for each kind, with a list item for each thing that it says: `ask`, some
//! `hint`s, the steps of the `solution`, its known mistakes, perhaps why any other answer is `wrong`, and captions.

use crate::lesson::{Lesson, LessonStep, fill};

pub type Figures = Vec<(&'static str, String)>;

#[derive(Clone)]
pub struct ExerciseWords {
    pub page: &'static LessonStep,
    pub figures: Figures,
}

impl ExerciseWords {
    pub fn of(book: &'static Lesson, id: &str, figures: Figures) -> Self {
        Self { page: book.step(id), figures }
    }

    pub fn has(&self, key: &str) -> bool {
        self.page.items(key).next().is_some()
    }

    pub fn all(&self, key: &str) -> impl Iterator<Item = String> {
        self.page.items(key).map(|item| fill(&item.replace("\\n", "\n"), &self.figures))
    }

    pub fn say(&self, key: &str) -> String {
        self.all(key).next().unwrap_or_else(|| panic!("the page {} lacks `{key}`", self.page.id))
    }

    /// With figures that hang on the answer.
    pub fn with(&self, key: &str, more: Figures) -> String {
        fill(&self.say(key), &more)
    }
}

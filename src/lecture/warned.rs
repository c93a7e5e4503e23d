//! The warnings of a whole lecture, for a list.

use crate::text::listed;

/// Each sentence once, with the slides that it is about.
#[derive(Default)]
pub struct WarnedSlides(Vec<(String, Vec<usize>)>);

impl WarnedSlides {
    pub fn add(&mut self, slide: usize, warnings: Vec<String>) {
        for warning in warnings {
            match self.0.iter_mut().find(|(known, _)| *known == warning) {
                Some((_, slides)) if slides.last() == Some(&slide) => {}
                Some((_, slides)) => slides.push(slide),
                None => self.0.push((warning, vec![slide])),
            }
        }
    }

    /// `noun` is what a slide is called, such as “Page”.
    pub fn notes(&self, noun: &str) -> Vec<String> {
        let stretch = |run: &[usize]| match run {
            [first, _, .., last] => vec![format!("{first} to {last}")],
            _ => run.iter().map(usize::to_string).collect(),
        };
        let note = |(warning, slides): &(String, Vec<usize>)| {
            let numbers = listed(slides.chunk_by(|a, b| a + 1 == *b).flat_map(stretch));
            format!("{noun}{} {numbers}: {warning}", if slides.len() > 1 { "s" } else { "" })
        };
        self.0.iter().map(note).collect()
    }
}

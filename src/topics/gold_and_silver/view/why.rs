//! Why it works: the packet opens into a ring, and a window slides round it.

use egui::Ui;

use crate::lesson::Tour;
use crate::math::circle::{Rule, working_seatings};
use crate::timeline::{Beat, Track};
use crate::topics::Page;
use crate::topics::circles::slide::{Beside, Slide};
use crate::topics::circles::{BuiltIn, Design, ring};
use crate::ui::card_table::CardTable;
use crate::ui::tour;

pub struct Why {
    pub tour: Tour<Slide>,
    table: CardTable<usize>,
    pub figures: Vec<(&'static str, String)>,
}

impl Why {
    pub fn new() -> Self {
        let (six, rule) = (BuiltIn::SixCards.design(), Rule::GOLD_AND_SILVER);
        let sorted = Design::known("AC 2H 3S 4D 5C 6H", rule);
        let ring = |caption: &str| Slide { read: 0, ..Slide::of(six.clone(), caption) };
        let opening = Slide { closed: true, ..ring("The packet before any cut, spread face up.") };
        let tour = Tour::new(include_str!("../lessons/why-it-works.md"), opening, |step, _| match step {
            "ring" => vec![(ring("The bottom card comes round to meet the top."), Beat::Hold)],
            "cuts" => {
                let cut = |cut, caption| (Slide { cut, ..ring(caption) }, Beat::Hold);
                vec![
                    cut(2, "Cut two cards: the ring turns."),
                    cut(3, "Cut one more."),
                    cut(5, "Cut two more."),
                    cut(6, "No card ever gets a new neighbour."),
                ]
            }
            "pattern" => ring("").sweep(Beat::Slow).into_iter().take(1).collect(),
            "six" => vec![(
                Slide {
                    beside: Beside::Table,
                    window: Some(0),
                    read: 1,
                    ..ring("One row for each pattern. The first window fills one of them.")
                },
                Beat::Slow,
            )],
            "slide" => Slide { beside: Beside::Table, ..ring("") }.sweep(Beat::Hold).into_iter().skip(1).collect(),
            "sorted" => {
                let both = Slide { beside: Beside::Circle(sorted.clone(), "The sorted circle"), ..ring("") };
                let caption = |start| format!("The sorted circle. {}", ring::describe(&sorted, start));
                let mut film = both.sweep(Beat::Hold);
                film.iter_mut().zip(0..).for_each(|((slide, _), start)| slide.caption = caption(start));
                let caption = "Linked windows read alike, so the medals cannot tell them apart.".to_owned();
                film.push((Slide { read: six.count(), caption, ..both }, Beat::Slow));
                film
            }
            _ => vec![(
                Slide { beside: Beside::Table, ..Slide::of(six.clone(), "The whole secret: a circle, and its table.") },
                Beat::Slow,
            )],
        });
        let (working, tried) = working_seatings(six.count(), rule);
        let figures = vec![
            ("patterns", rule.pattern_count().to_string()),
            ("alike", sorted.survey().clashes()[0].len().to_string()),
            ("working", working.len().to_string()),
            ("seatings", tried.to_string()),
        ];
        Self { tour, table: CardTable::default(), figures }
    }
}

impl Page for Why {
    fn track(&mut self) -> &mut Track {
        self.tour.track()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        tour::lesson(ui, &mut self.tour, &self.figures, |_| {});
    }

    fn stage(&mut self, ui: &mut Ui) {
        if self.tour.shown().show(ui, &mut self.table) {
            self.track().catch_up();
        }
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        tour::actions(ui, &mut self.tour, Some("Be the magician"))
    }
}

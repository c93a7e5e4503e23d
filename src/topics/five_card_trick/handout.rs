//! The sheet for the assistant and the magician, in any convention.

use crate::cards::spell;
use crate::figures::five_card::{code, reasoning};
use crate::math::five_card::{Convention, Hand};
use crate::page::prelude::*;
use crate::print::{Handout, HandoutPart};

pub fn of(convention: Convention, hand: Hand) -> Handout {
    let (lesson, signal) = (Lesson::new(include_str!("lessons/handout.md")), convention.signal(hand, 1));
    let reasoning = convention.reason(signal.shown, 1);
    let moving = say!(suit_card_moves);
    let fixed = say!(suit_card_is_always, place = convention.place);
    let words = [
        ("name", convention.name().to_owned()),
        ("sorting", convention.sorting_rule()),
        ("place", if convention.moving { moving.to_owned() } else { fixed }),
        ("hand", spell(&hand.cards())),
        ("reasoning", reasoning::steps(convention, &reasoning, 4)),
    ];
    let row = move |ui: &Ui, rect: Rect| {
        let labels = code::roles(&reasoning).into_iter().chain(["Hidden"]);
        for (place, (card, label)) in signal.shown.cards().into_iter().chain([signal.hidden]).zip(labels).enumerate() {
            let centre =
                rect.center_top() + vec2(116.0 * place as f32 + if place == 4 { 40.0 } else { 0.0 } - 252.0, 70.0);
            paint_still(ui.painter(), Some(Face::Playing(card)), centre, 100.0, 0.0);
            let (ink, at) = (palette(ui.ctx()).page.text(), Rect::from_pos(centre));
            widgets::announce(
                ui,
                Id::unique(("example", place)),
                at,
                &format!("{label}: {}", Face::Playing(card).name()),
            );
            ui.painter().text(centre + vec2(0.0, 74.0), Align2::CENTER_TOP, label, fonts::bold(fonts::BODY), ink);
        }
    };
    let parts = vec![
        HandoutPart::Prose(lesson.passages(&["set-up"], &words)),
        HandoutPart::Columns([lesson.passages(&["assistant"], &words), lesson.passages(&["magician"], &words)]),
        HandoutPart::Figure(240.0, Box::new(move |ui, rect| code::reasoning(ui, rect, convention, &reasoning, 4))),
        HandoutPart::Prose(lesson.passages(&["example"], &words)),
        HandoutPart::Figure(166.0, Box::new(move |ui, rect| row(ui, rect))),
    ];
    Handout::new(super::ENTRY.title, parts)
}

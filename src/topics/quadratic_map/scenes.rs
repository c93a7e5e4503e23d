//! The bridge's scenes for a lecture.

use super::Section;
use super::model::{BridgePick, Crossing, FOLDED, Move, leftmost};
use super::view::{Explorer, lesson};
use crate::figures::showdown::called;
use crate::math::{order::Order, quadratic::Centre};
use crate::page::prelude::*;
use crate::text::scientific;

pub fn cue(topic: &mut Explorer, scene: &str, answers: &Answers) -> Option<Cued> {
    let routine = called::routine(answers);
    let own = Order::riffled(&routine.drops);
    let pick = |order: &Order| vec![Move::Pick(BridgePick::Order(order.clone()))];
    let order = match scene {
        "own" | "own-flight" => own.near_single_cycle(),
        "period-3-flight" => leftmost(3.try_into().ok()?),
        "theorem" => Order::of([4, 3, 5, 2, 1]),
        _ => Order::of([3, 4, 2, 1]),
    };
    topic.desk.perform(pick(&order), Vec::new());
    match scene.strip_prefix("lesson/") {
        // Captions of these former steps speak of the cards and their bars, which only the explorer still has.
        Some(step @ ("orbit" | "inverse")) => {
            let stage = if step == "orbit" { Crossing::Orbit(0) } else { Crossing::Inverse };
            topic.goes_to = Some(Section::CardsAndMap);
            topic.desk.play(Crossing::play(stage.stage(), &order));
        }
        Some(step) => lesson::cue(topic, step, &order)?,
        None if ["own", "own-flight", "period-3-flight", "theorem"].contains(&scene) => {
            (topic.goes_to, topic.takes_off) = (Some(Section::CardsAndMap), scene.ends_with("-flight"));
        }
        None => {
            let stop = scene.strip_prefix("fold/")?.parse().ok().filter(|&stop| stop <= FOLDED)?;
            lesson::cue(topic, "fold", &order)?;
            topic.desk.perform(vec![Move::Show(Crossing::Fold(stop))], Vec::new());
        }
    }
    let centre = Centre::of(&order, 12).ok()?;
    let whose = if order == own {
        "Your shuffle is a single cycle"
    } else {
        "With a few cards moved, your shuffle is a single cycle"
    };
    let figures = vec![
        ("c", centre.decimal().replace('-', "−")),
        ("size", scientific(centre.size().abs())),
        ("F", format!("{:#}", centre.forward())),
        ("G", format!("{order:#}")),
        ("ranks", format!("{:#}", centre.ranks())),
        ("whose", whose.to_owned()),
    ];
    Some(Cued { figures, ..Cued::default() })
}

//! The scenes of Gold & Silver for a lecture.

use super::model::act::{MedalAct, Move};
use super::model::puzzle;
use super::{GoldAndSilver, Section};
use crate::figures::circles::{crib, spell};
use crate::page::cue::{self, AskTheRoom};
use crate::page::prelude::*;

const PERFORMANCE: [&str; 6] = ["packet", "cut", "deal", "medals", "name", "turn"];

const ASK_CUT: AskTheRoom = |ui, field, answers| {
    cue::number(field.show(ui, "How many cards to cut, from 1 to 5", ""), 1..=5).map(|cut| answers.set("cut", &cut))
};

pub fn cue(topic: &mut GoldAndSilver, scene: &str, answers: &Answers) -> Option<Cued> {
    let fresh = topic.try_it.desk.state().clone();
    let cut: Vec<Move> =
        Some(answers.get("cut").unwrap_or(4)).filter(|&count| count > 0).map(Move::Cut).into_iter().collect();
    let dealt: MedalAct = fresh.after(&[&cut[..], &fresh.deals()].concat());
    let parts = [Vec::new(), cut, fresh.deals(), dealt.honest_awards(), vec![Move::Name], dealt.turns()];
    let position = PERFORMANCE.iter().position(|&part| part == scene);
    match (position, scene.split_once('/')) {
        (Some(at), _) => topic.try_it.desk.perform(parts[..at].concat(), parts[at].clone()),
        (_, Some(("why", step))) => topic.section = topic.why.tour.cue(step).map(|()| Section::WhyItWorks)?,
        (_, Some(("perform", step))) => topic.section = topic.perform.tour.cue(step).map(|()| Section::PerformIt)?,
        (_, Some(("fix", part @ ("start" | "done")))) => {
            let swaps = if part == "done" { vec![puzzle::Move::Swap(2, 4)] } else { Vec::new() };
            topic.fix_it.desk.perform(Vec::new(), swaps);
            topic.section = Section::FixTheCircle;
        }
        _ => return None,
    }
    let crib: Vec<String> = crib::rows(&fresh.design)[1..]
        .iter()
        .map(|row| format!("Gold at {}, silver at {}:{WIDE_SPACE}{}", row[0], row[1], row[3]))
        .collect();
    let mut figures = topic.why.figures.clone();
    figures.extend([("dealt", spell(&dealt.dealt_values())), ("pattern", dealt.truth()?.said())]);
    let secret = format!("Dealt: {}\n\n{}", spell(&dealt.dealt_values()), crib.join("\n"));
    Some(Cued {
        asks: position.filter(|&at| at < 2).and(Some(ASK_CUT)),
        plays_it: position == Some(1),
        figures,
        secret,
    })
}

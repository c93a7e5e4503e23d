//! One tie or clash at a time, with the swaps that cure it.

use crate::math::circle::{self, CircleDesign, Swap};
use crate::page::prelude::*;
use crate::platform::{Job, JobKind, Worker};
use crate::topics::circle_designer::model::draft::{CircleDraft, Move};

const MOST_SWAPS: usize = 4;

/// A draft, and the starts of the windows that are wrong.
type FaultyDraft = (CircleDraft, Vec<usize>);

#[derive(SmartDefault)]
pub struct Faults {
    /// Among the circle's faults.
    position: usize,
    #[default(Job::of::<SwapsJob>())]
    job: Job<FaultyDraft, Vec<Swap>>,
    cures: Option<(FaultyDraft, Vec<Swap>)>,
    /// The places of the swap that is pointed at.
    pub picked: Vec<usize>,
}

pub struct SwapsJob;

impl JobKind for SwapsJob {
    type Question = FaultyDraft;
    type Answer = Vec<Swap>;

    fn work((draft, fault): &Self::Question, worker: &Worker<Self::Answer>) {
        let is_free = |place: usize| !draft.seats[place].locked;
        let mut swaps = circle::swaps(draft.design.circle(), draft.design.rule(), fault, is_free);
        swaps.retain(|swap| swap.flaws <= draft.design.survey().flaw_count());
        swaps.truncate(MOST_SWAPS);
        worker.answer(swaps);
    }
}

impl Faults {
    /// The starts of its windows, or none if all is well.
    pub fn current(&self, design: &CircleDesign) -> Vec<usize> {
        let mut faults = design.survey().faults();
        if faults.is_empty() { Vec::new() } else { faults.swap_remove(self.position % faults.len()) }
    }

    pub fn turn_to(&mut self, design: &CircleDesign, start: usize) {
        self.position = design.survey().faults().iter().position(|fault| fault.contains(&start)).unwrap_or(0);
    }

    /// `design` is the one on the table, or the one that the card in the hand would make.
    pub fn show(&mut self, ui: &mut Ui, cx: &PageContext, desk: &mut Desk<CircleDraft>, design: &CircleDesign) {
        let (survey, fault, mut picked) = (design.survey(), self.current(design), Vec::new());
        let count = survey.flaw_count();
        let words = match (&fault[..], fault.first().and_then(|&start| survey.patterns()[start].as_ref())) {
            (&[a, b], Some(pattern)) => {
                say!(these_clash, a = survey.span(a), b = survey.span(b), pattern = pattern.said())
            }
            (&[tie], _) => say!(this_ties, span = survey.span(tie)),
            _ => return self.picked.clear(),
        };
        widgets::row(ui, widgets::CONTROL_HEIGHT, |ui| {
            for (label, step) in [("Next problem", 1), ("Back", count - 1)].into_iter().filter(|_| count > 1) {
                self.position = (self.position + usize::from(Button::new(label).flat().pressed(ui)) * step) % count;
            }
            ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
                widgets::caption(ui, &format!("Problem {} of {count}", self.position % count + 1));
            });
            Some(())
        });
        prose::plain_note(ui, Tone::Bad, &words);
        if let Err(refusal) = design.rule().check_room(design.count()) {
            return prose::plain_note(ui, Tone::Bad, &refusal.to_string());
        }
        let question = (desk.state().clone(), fault);
        if question.0.design == *design {
            self.job.ask(&cx.jobs, question.clone());
            cx.jobs.wait_briefly();
        }
        self.cures = self.job.answers().pop().or(self.cures.take());
        let Some((_, swaps)) = self.cures.as_ref().filter(|it| it.0 == question && question.0.design == *design) else {
            return self.picked.clear();
        };
        if swaps.is_empty() {
            prose::note(ui, Tone::Quiet, say!(no_single_swap));
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        for &Swap { places: places @ [a, b], flaws } in swaps {
            let after = if flaws == 0 { "it works".to_owned() } else { format!("{} left", counted(flaws, "problem")) };
            let response = Button::new(&format!("Swap positions {} and {}: {after}", a + 1, b + 1)).wide().show(ui);
            if response.clicked() {
                desk.play(vec![Move::Swap(a + 1, b + 1)]);
            } else if response.hovered() || response.has_focus() {
                picked = places.into();
            }
        }
        widgets::update(ui, &mut self.picked, picked);
    }
}

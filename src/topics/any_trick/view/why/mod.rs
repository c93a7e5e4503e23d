//! Why it works: the reasons that Baize finds for the trick in Design. One that is about a single card is shown by its
//! `places`, and any other by the `groups` of one case. Both are a `chart` of the steps.

mod chart;
mod groups;
pub mod places;
mod principles;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::figures::written_trick::table;
use crate::page::prelude::*;
use crate::platform::{Job, JobKind, Worker};
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::trick::{
    ExplainedTrick, Note, PileIndex, SpectatorPick, StopVisit, TrickFault, TrickReason, TryOutcome, WatchedTrick,
};

/// The rest of a longer case is left out of the chart.
const MOST_VISITS: usize = 2000;

type Explaining = Result<Arc<ExplainedTrick>, TrickFault>;

pub struct ReasonsJob;

impl JobKind for ReasonsJob {
    type Question = Arc<str>;
    type Answer = Explaining;

    fn work(text: &Arc<str>, worker: &Worker<Explaining>) {
        let explained = ExplainedTrick::of(text, &|| (!worker.is_cancelled()).then(|| worker.elapsed()));
        if !worker.is_cancelled() {
            worker.answer(explained.map(Arc::new));
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum ShownReason {
    #[default]
    Best,
    /// A position among the reasons.
    Numbered(usize),
    /// The places of the followed card, whether or not they are a reason.
    Card,
}

#[derive(SmartDefault)]
pub struct WhyPage {
    pub note: Note,
    pub shown: ShownReason,
    pub played: PlayedTrick,

    #[default(Job::of::<ReasonsJob>().or_else(|why| Err(why.into())))]
    job: Job<Arc<str>, Explaining>,
    known: Option<(Arc<str>, Explaining)>,
    /// A text, and what it reads as.
    watched: Option<(Arc<str>, Arc<WatchedTrick>)>,
    case: Option<WatchedCase>,
    groups: groups::GroupChart,
    places: places::PlaceChart,
    principle: principles::PrincipleLesson,
    table: CardTable<PileIndex>,
}

struct WatchedCase {
    /// The text, the reason's position, and the case in Design.
    made_for: (Arc<str>, Option<usize>, Vec<SpectatorPick>),
    picks: Vec<SpectatorPick>,
    visits: Vec<StopVisit>,
    /// The visit at which it loses the pattern.
    lost: Option<usize>,
}

/// All that the page is about in one frame.
struct WhyView {
    text: Arc<str>,
    watched: Arc<WatchedTrick>,
    explained: Option<Arc<ExplainedTrick>>,
    /// A position among the reasons.
    reason: Option<usize>,
    followed: Option<Note>,
}

impl WhyView {
    fn reasons(&self) -> &[TrickReason] {
        self.explained.as_ref().map_or(&[], |it| &it.reasons)
    }

    fn reason(&self) -> Option<&TrickReason> {
        self.reasons().get(self.reason?)
    }

    /// For each stop, what stands beside the row of the followed card.
    fn remarks(&self) -> &[Option<String>] {
        let path = || Some(&self.explained.as_ref()?.paths.get(self.followed?)?.formulas);
        self.reason().map(|reason| &reason.facts).or_else(path).map_or(&[], Vec::as_slice)
    }
}

impl WhyPage {
    /// None for a text that cannot be read.
    fn view(&mut self, cx: &PageContext) -> Option<WhyView> {
        let typed = self.played.is_read.then(|| self.played.draft.text.clone())?;
        if self.known.as_ref().is_some_and(|known| known.0 != typed) && matches!(self.shown, ShownReason::Numbered(_)) {
            self.shown = ShownReason::Best;
        }
        let explained = self.job.keep_up(&cx.jobs, typed.clone(), &mut self.known).and_then(|it| it.clone().ok());
        let text = explained.as_ref().map_or(typed, |it| it.text.clone());
        if self.watched.as_ref().is_none_or(|watched| watched.0 != text) {
            self.watched = Some((text.clone(), WatchedTrick::of(&text.parse().ok()?).into()));
        }
        let (watched, reasons) =
            (self.watched.as_ref()?.1.clone(), explained.as_ref().map_or(&[][..], |it| &it.reasons));
        let note = watched.trick.notes.len().checked_sub(1).map(|last| self.note.min(last));
        let reason = match self.shown {
            ShownReason::Card if note.is_some() => reasons.iter().position(|reason| reason.followed() == note),
            ShownReason::Numbered(at) if at < reasons.len() => Some(at),
            _ => (!reasons.is_empty()).then_some(0),
        };
        let has_waited = self.known.is_some() || self.shown == ShownReason::Card;
        let followed = reason.map_or(note.filter(|_| has_waited), |at| reasons[at].followed());
        let view = WhyView { text, watched, explained, reason, followed };
        self.keep_case(&view);
        Some(view)
    }

    /// It is the case that loses the pattern, or else the one in Design.
    fn keep_case(&mut self, view: &WhyView) {
        let made_for = (view.text.clone(), view.reason, self.played.picks.clone());
        if self.case.as_ref().is_some_and(|case| case.made_for == made_for) {
            return;
        }
        let loss = view.reason().and_then(|reason| reason.loss.as_ref());
        let given = loss.map_or(&self.played.picks, |loss| &loss.picks).clone();
        self.take_case(view, made_for, &given);
        let has_fact = |visit: &StopVisit| view.reason().is_some_and(|reason| reason.facts[visit.stop].is_some());
        let first = self.case.iter().find_map(|case| case.lost.or_else(|| case.visits.iter().position(has_fact)));
        self.groups.choose(first.unwrap_or(0));
    }

    /// Chance makes any choice that is not `given`.
    fn take_case(
        &mut self,
        view: &WhyView,
        made_for: (Arc<str>, Option<usize>, Vec<SpectatorPick>),
        given: &[SpectatorPick],
    ) {
        let (trick, mut given, mut picks) = (&view.watched.trick, given.iter().copied(), Vec::new());
        _ = crate::trick::TrickRun::new(trick).play(trick, |run, range| {
            let pick = given.next().filter(|pick| range.contains(pick));
            picks.push(pick.unwrap_or_else(|| run.by_chance(trick, range, &mut rand::rng())));
            picks.last().copied()
        });
        let loss = view.reason().and_then(|reason| reason.loss.as_ref()).filter(|loss| loss.picks == picks);
        let has_fact = |visit: &StopVisit| view.reason().is_some_and(|reason| reason.facts[visit.stop].is_some());
        let (mut visits, mut lost) = (Vec::<StopVisit>::new(), None);
        for (index, visit) in view.watched.visits(&picks).take(MOST_VISITS).enumerate() {
            // The end of a block moves no card, so it needs a row only if more is known there.
            let is_news =
                |before: &StopVisit| has_fact(&visit) && !has_fact(before) || !before.tableau.lies_as(&visit.tableau);
            if loss.is_some_and(|loss| loss.visit == index) {
                lost = Some(visits.len());
            } else if view.watched.stops[visit.stop].ends_a_block && !visits.last().is_some_and(is_news) {
                continue;
            }
            visits.push(visit);
        }
        self.case = Some(WatchedCase { made_for, picks, visits, lost });
    }

    fn choose(&mut self, ui: &mut Ui, view: &WhyView) {
        let (reasons, notes) = (view.reasons(), &view.watched.trick.notes);
        let found = reasons.iter().enumerate().map(|(at, it)| ((Some(at), it.followed()), it.title(&view.watched)));
        let others = (0..notes.len()).filter(|&note| reasons.iter().all(|reason| reason.followed() != Some(note)));
        let others = others.map(|note| ((None, Some(note)), format!("Follow {}", quote(&notes[note]))));
        match widgets::choice(ui, &(view.reason, view.followed), found.chain(others)) {
            Some((_, Some(note))) => (self.shown, self.note) = (ShownReason::Card, note),
            Some((Some(at), None)) => self.shown = ShownReason::Numbered(at),
            _ => {}
        }
    }

    fn tell_reason(&mut self, ui: &mut Ui, cx: &mut PageContext, view: &WhyView, reason: &TrickReason) {
        prose::boxed(ui, Tone::Gold, |ui| {
            prose::plain(ui, &reason.summary);
            prose::small_print(ui, say!(was_checked));
        });
        match (&reason.loss, view.explained.as_ref().map(|it| it.outcome)) {
            (Some(loss), _) => prose::boxed(ui, Tone::Bad, |ui| {
                prose::plain(ui, &loss.in_words(&view.watched.trick));
                principles::what_keeps(reason.principle).for_each(|words| prose::plain(ui, words));
            }),
            (None, Some(TryOutcome::Fails)) => prose::note(ui, Tone::Bad, say!(is_not_enough)),
            (None, Some(TryOutcome::NotSettled)) => prose::note(ui, Tone::Quiet, say!(is_not_proved)),
            _ => {}
        }
        self.principle.show(ui, cx, reason.principle);
    }
}

impl Page for WhyPage {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let view = self.view(cx);
        let fails = view.iter().flat_map(|it| &it.explained).any(|it| it.outcome == TryOutcome::Fails);
        ui.heading(if fails { "Where does it go wrong?" } else { "Why does it work?" });
        let Some(view) = view else { return };
        if let Some(numbers) = &self.played.trick.tried {
            prose::plain_note(ui, Tone::Quiet, &say!(only_for, numbers));
        }
        match self.known.as_ref().map(|known| &known.1) {
            None => prose::note(ui, Tone::Quiet, say!(looking)),
            Some(Err(fault)) => prose::plain_note(ui, Tone::Bad, &fault.to_string()),
            Some(Ok(_)) if view.watched.trick.claims.is_empty() => {
                prose::note(ui, Tone::Quiet, say!(make_a_claim_first))
            }
            Some(Ok(it)) if it.reasons.is_empty() => prose::note(ui, Tone::Quiet, it.lack_in_words()),
            Some(Ok(_)) => {}
        }
        self.choose(ui, &view);
        if let Some(reason) = view.reason() {
            self.tell_reason(ui, cx, &view, reason);
        }
        if view.reason.is_some() || view.followed.is_some() {
            widgets::caption(ui, "How to read the chart");
        }
        let Some(note) = view.followed else {
            let help = [say!(how_to_read_the_groups), say!(what_a_tick_means)];
            return help.iter().filter(|_| view.reason.is_some()).for_each(|words| prose::show(ui, words));
        };
        let path = view.explained.as_ref().and_then(|it| it.paths.get(note)).filter(|it| it.formulas == view.remarks());
        if let Some(path) = path.filter(|it| it.formulas.iter().any(Option::is_some)) {
            let has_mod = path.formulas.iter().flatten().any(|formula| formula.contains("(mod "));
            let letters = Some(&*path.letters).filter(|it| !it.is_empty() && view.reason.is_none());
            let words = [Some(say!(what_the_formula_means)), letters, has_mod.then_some(say!(what_mod_means))];
            prose::plain(ui, &words.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        }
        let question = view.reason.is_none().then_some(say!(which_steps));
        let help = [say!(how_to_read_the_chart), say!(what_the_gold_means), say!(what_the_shade_means)];
        help.into_iter().chain(question).for_each(|words| prose::show(ui, words));
        prose::small_print(ui, &self.played.trick.assumption());
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let view = self.view(cx);
        let words = match (&view, &self.case) {
            (Some(view @ WhyView { followed: Some(note), .. }), Some(case)) => {
                return self.places.show(
                    ui,
                    cx,
                    ((view.text.clone(), *note), &view.watched),
                    &case.picks,
                    view.remarks(),
                );
            }
            (Some(view), Some(case)) if let Some(reason) = view.reason() => {
                let room = cx.prompt(ui, &reason.title(&view.watched), Tone::Gold);
                return self.groups.show(ui, room, &view.watched, reason, &case.visits, case.lost);
            }
            (Some(_), _) if self.known.is_none() => say!(looking),
            (Some(WhyView { explained: Some(_), watched, .. }), _) if watched.trick.claims.is_empty() => {
                say!(make_a_claim_first)
            }
            (Some(WhyView { explained: Some(_), .. }), _) => say!(no_reason),
            _ => say!(has_a_mistake),
        };
        let (room, PlayedTrick { trick, run, .. }) = (cx.prompt(ui, words, Tone::Plain), &self.played);
        self.table.show_only(ui, room, &table::scene(room, trick, &run.tableau, false, false));
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let Some((view, case)) = self.view(cx).zip(self.case.as_ref()) else { return false };
        let (made_for, has_choices) = (case.made_for.clone(), !case.picks.is_empty());
        let loss = view.reason().and_then(|reason| reason.loss.as_ref()).filter(|loss| loss.picks != case.picks);
        if view.reason.is_some() && view.followed.is_none() {
            self.groups.buttons(ui, case.visits.len());
        }
        if (view.reason.is_some() || view.followed.is_some())
            && has_choices
            && Button::new("Another case").key(Key::A).pressed(ui)
        {
            self.take_case(&view, made_for, &[]);
        }
        if loss.is_some() && Button::new("Show the failure").pressed(ui) {
            self.case = None;
        }
        false
    }
}

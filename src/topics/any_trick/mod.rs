//! Any trick: a free table that writes down what the hands do, and proves it over everything a spectator might choose.

mod classics;
mod handout;
mod model;
mod paste;
mod shelves;
mod telling;
mod view;

pub use view::trying::{TriesJob, ranges::RangesJob};
pub use view::why::{ReasonsJob, places::WhereaboutsJob};
pub use view::{claiming::ClaimsJob, perform::deducing::DeductionJob};

use model::draft::{Move, TrickDraft};
use view::CaseToPlay;
use view::perform::readying::{Readying, TrickOrigin};
use view::why::ShownReason;

use crate::page::prelude::*;
use crate::trick;

pub const ENTRY: TopicEntry = TopicEntry {
    id: "any-trick",
    chapter: Chapter::OWN,
    title: "Any trick",
    blurb: "Invent your own trick. Baize writes down your moves, and checks whether the trick always works.",
    picture: view::picture,
    ways_in: &[(Use::Design, "A trick", "Design")],
    manual: include_str!("../../../assets/manual/any-trick.md"),
    keys: &[("Enter on a card", "Take that card and the cards above it, so that the buttons move them")],
    collection: Some(classics::designs),
    handout: |design, checked| design.trick().map(|text| handout::of(&text, checked)),
    writes: trick::is_trick,
    ..TopicEntry::of::<AnyTrick>()
};

#[derive(Default)]
struct AnyTrick {
    section: Section,
    bench: view::bench::TrickBench,
    why: view::why::WhyPage,
    /// It holds the trick for all three ways to perform.
    performance: view::perform::try_it::Performance,
    real_cards: view::perform::real_cards::RealCardsPage,
    rehearsal: view::perform::rehearsing::RehearsalPage,
    /// The trick stays the same while the user goes from one of those ways to another.
    was_performing: bool,
    last_way: Option<Section>,
    /// The text in Design when the user last performed. Until it changes, coming back keeps the performance.
    draft_passed_over: Option<std::sync::Arc<str>>,
    collection: view::collection::TrickCollection,
}

sections! { AnyTrick:
    Design: Design "Design" => bench { "trick": desk }
    Explore: Follow "Why it works" => why { "followed": note, "reason": shown }
    Perform: TryIt "Try it" => performance { "performance": desk, "see_through": sees_through, "rival": rival }
    Perform: RealCards "With real cards" => real_cards { "real_cards": desk }
    Perform: YouPerform "You perform" => rehearsal {}
    Collection: Collection "Collection" => collection {}
}

impl AnyTrick {
    fn is_performing(&self) -> bool {
        matches!(self.section, Section::TryIt | Section::RealCards | Section::YouPerform)
    }

    fn lay(&mut self, text: &str, name: &str) {
        self.bench.desk.lay(vec![Move::Lay(text.replace("\r\n", "\n").replace('\r', "\n"))], name);
        (self.section, self.draft_passed_over) = (Section::Design, None);
    }

    fn readyings(&mut self) -> [&mut Readying; 3] {
        [&mut self.performance.readying, &mut self.real_cards.readying, &mut self.rehearsal.readying]
    }

    fn say_where_the_trick_is_from(&mut self) {
        let (text, draft) = (self.performance.text(), self.bench.chosen_text());
        let is_chosen =
            self.collection.library.chosen.as_ref().and_then(|it| it.design.trick()).is_some_and(|it| *it == *text);
        let origin = match text == &**draft {
            true => TrickOrigin::Design,
            false if is_chosen || classics::Classic::with_text(text).is_some() => TrickOrigin::Collection,
            false => TrickOrigin::Elsewhere,
        };
        let offers_draft = origin != TrickOrigin::Design && *draft != TrickDraft::start(&()).text;
        for readying in self.readyings() {
            (readying.origin, readying.offers_draft) = (origin, offers_draft);
        }
    }
}

impl Topic for AnyTrick {
    fn restored(&mut self, format: u32) -> Result<(), Refusal> {
        if format <= 2 {
            self.why.shown = ShownReason::Card;
            self.bench.desk.timeline = model::format_2::drafts(&self.bench.desk.timeline)?;
        }
        if self.performance.script().is_of_format_2 {
            self.performance.desk.timeline = model::format_2::performance(&self.performance.desk.timeline)?;
        }
        // A performance of a square has its numbers.
        self.bench.choose(&self.performance.script().trick.combination);
        // A save does not say which is newer. But a well-known trick is no earlier form of the draft.
        let is_begun = self.performance.desk.track().end() > 0 || self.real_cards.desk.state().at.is_some();
        if self.is_performing() || is_begun && classics::Classic::with_text(self.performance.text()).is_some() {
            self.draft_passed_over = Some(self.bench.chosen_text().clone());
        }
        Ok(())
    }

    fn keep_unsaved(&mut self, replaced: &mut dyn Topic) {
        let Some(old) = (replaced as &mut dyn std::any::Any).downcast_mut::<Self>() else { return };
        if !old.rehearsal.is_under_way() && old.section != Section::YouPerform {
            return;
        }
        self.rehearsal = std::mem::take(&mut old.rehearsal);
        if self.performance.text() != old.performance.text() {
            self.performance = std::mem::take(&mut old.performance);
        }
        self.performance.is_of_draft = false;
        self.draft_passed_over = Some(self.bench.chosen_text().clone());
    }

    fn section_under_way(&self) -> Option<usize> {
        let is_kept = self.draft_passed_over.as_ref() == Some(self.bench.chosen_text());
        self.last_way.filter(|_| is_kept).map(|section| section as usize)
    }

    fn enter(&mut self) {
        self.bench.catch_up();
        let is_draft_new = self.draft_passed_over.as_ref() != Some(self.bench.chosen_text());
        match self.section {
            _ if self.is_performing() && !self.was_performing && is_draft_new => {
                self.performance.take_up(self.bench.chosen_text())
            }
            Section::Collection => self.collection.library.start_from(self.bench.named()),
            _ => {}
        }
    }

    fn follow(&mut self) {
        if let Some(NamedDesign { name, design: AnyDesign::Trick(text), .. }) = self.collection.library.opened.take() {
            self.lay(&text, &name);
        }
        self.bench.catch_up();
        if [&mut self.bench.wants_reason, &mut self.collection.wants_reason].map(std::mem::take).contains(&true) {
            (self.section, self.why.shown) = (Section::Follow, ShownReason::Best);
        }
        if let Some((text, case)) = self.bench.to_perform.take().or(self.collection.to_perform.take()) {
            self.performance.begin(&text, case);
            self.performance.is_of_draft = text == *self.bench.chosen_text();
            self.section = Section::TryIt;
        }
        if self.section == Section::Collection {
            self.collection.library.arrive_with(|| self.bench.named());
        }
        self.was_performing = self.is_performing();
        if self.is_performing() {
            let is_asked_for = self.readyings().map(|it| std::mem::take(&mut it.wants_draft)).contains(&true);
            if is_asked_for || self.performance.is_of_draft || self.performance.is_blank() {
                self.performance.take_up(self.bench.chosen_text());
            }
            self.draft_passed_over = Some(self.bench.chosen_text().clone());
            self.last_way = Some(self.section);
            self.say_where_the_trick_is_from();
            let is_performed =
                |it: &NamedDesign| it.design.trick().is_some_and(|text| *self.performance.text() == *text);
            let named = [self.bench.chosen_design()]
                .into_iter()
                .chain(self.collection.library.chosen.clone())
                .find(is_performed);
            if let Some(named) = named {
                self.performance.name = named.name;
            }
            self.real_cards.follow(self.performance.text(), &self.performance.name);
            self.rehearsal.follow(self.performance.text(), &self.performance.name);
        }
        if self.section == Section::Follow {
            self.why.played.follow(&self.bench.chosen_draft());
        }
    }

    fn offer_text(&mut self, text: String) {
        self.section = Section::Design;
        self.bench.paste(&text);
    }

    fn accept(&mut self, purpose: Purpose, given: &NamedDesign) -> bool {
        let Some(text) = given.design.trick() else { return false };
        match purpose {
            Purpose::Edit => self.lay(&text, &given.name),
            Purpose::Rehearse => {
                self.performance.begin(&text, None);
                (self.performance.name, self.performance.is_of_draft) = (given.name.clone(), false);
                self.rehearsal.bring_back_missed_call();
                (self.section, self.was_performing) = (Section::YouPerform, true);
            }
            _ => return false,
        }
        true
    }

    fn design(&self) -> Option<NamedDesign> {
        match self.shown() {
            Shown::Other(performed) if self.is_performing() => Some(performed),
            _ => Some(self.bench.named()),
        }
    }

    fn design_to_print(&self) -> Option<NamedDesign> {
        Some(self.bench.chosen_design())
    }

    fn shown(&self) -> Shown {
        let performance = &self.performance;
        match self.section {
            Section::Collection => self.collection.library.chosen.clone().into(),
            _ if self.is_performing()
                && !performance.is_blank()
                && *performance.text() != **self.bench.chosen_text() =>
            {
                Shown::Other(NamedDesign::new(&performance.name, AnyDesign::Trick(performance.script().text.clone())))
            }
            _ => Shown::Own,
        }
    }

    /// The text of the trick on show. Only Why it works shows the case that is on the table in Design as well.
    fn excerpt(&self, _: History) -> Excerpt {
        let (draft, name) = (&self.bench.chosen_draft(), self.bench.desk.timeline.name());
        let text_alone = |text| TrickDraft { text, ..TrickDraft::start(&()) };
        let desk = match (self.shown(), self.section) {
            (Shown::Other(NamedDesign { name, design: AnyDesign::Trick(text), .. }), _) => {
                Desk::holding(&text_alone(text), &name)
            }
            _ if self.is_performing() => Desk::holding(&text_alone(draft.text.clone()), name),
            (_, Section::Follow) => Desk::holding(draft, name),
            _ => return Excerpt::default(),
        };
        Excerpt::of("trick", desk)
    }

    /// `perform/NAME` plays one case of a classic, `break/NAME` the simplest failure of its variation,
    /// `follow/NAME` charts its marked card, and `why/NAME` shows its reason.
    fn cue(&mut self, scene: &str, _: &Answers) -> Option<Cued> {
        let (kind, name) = scene.split_once('/')?;
        let text = classics::text(name)?;
        match kind {
            "follow" | "why" => {
                self.lay(text, "");
                self.section = Section::Follow;
                self.why.shown = if kind == "follow" { ShownReason::Card } else { ShownReason::Best };
            }
            "perform" | "break" => {
                let text = if kind == "break" { classics::varied(text)? } else { text.to_owned() };
                self.performance
                    .begin(&text, Some(if kind == "break" { CaseToPlay::Failure } else { CaseToPlay::ANY }));
                self.section = Section::TryIt;
            }
            _ => return None,
        }
        Some(Cued::default())
    }
}

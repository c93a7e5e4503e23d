//! Collection: the classic tricks, each with its lesson, and the user's own.

use std::sync::Arc;

use egui::{Frame, ScrollArea};

use super::trick_list::TrickList;
use super::{ToPerform, finding, proof};
use crate::figures::collection::Library;
use crate::figures::odds::TrickJudge;
use crate::figures::written_trick::table;
use crate::page::prelude::*;
use crate::topics::any_trick::classics::Classic;
use crate::topics::any_trick::model::script::TrickScript;
use crate::topics::any_trick::{classics, handout, telling};
use crate::trick::{PileIndex, Tableau};

/// Of a trick that has no lesson, so many steps are told.
const MOST_LINES: usize = 40;

#[derive(SmartDefault)]
pub struct TrickCollection {
    #[default(Library::of(AnyDesign::trick))]
    pub library: Library<Arc<str>>,
    pub to_perform: ToPerform,
    /// For the trick that it has just opened.
    pub wants_reason: bool,

    list: TrickList,
    /// The chosen text, as read.
    read: Option<(Arc<str>, Result<TrickScript, Refusal>)>,
    /// Its steps in words, once they have been wanted.
    routine: Option<Vec<String>>,
    is_told: bool,
    judge: TrickJudge,
    table: CardTable<PileIndex>,
}

impl TrickCollection {
    fn chosen(&mut self, cx: &mut PageContext) -> (NamedDesign, Result<TrickScript, Refusal>) {
        let (named, text) = self.library.chosen(cx);
        if self.read.take_if(|read| read.0 != text).is_some() {
            (self.is_told, self.routine) = (false, None);
        }
        (named, self.read.get_or_insert_with(|| (text.clone(), text.parse())).1.clone())
    }

    fn page(&mut self, ui: &mut Ui, cx: &PageContext, script: &TrickScript) {
        if !script.trick.credit.is_empty() {
            prose::show(ui, &say!(credited_to, credit = crate::lesson::literal(&script.trick.credit)));
        }
        if let Some(classic) = Classic::with_text(&script.text) {
            let (lesson, principle) = (classic.lesson(), classic.principle());
            lesson.items("ask").for_each(|words| prose::show(ui, words));
            if self.is_told {
                prose::show(ui, &format!("**{}.** {}", principle.title, principle.text(&[])));
                lesson.items("why").chain(lesson.items("vary")).for_each(|words| prose::show(ui, words));
            } else {
                self.is_told = Button::new("Tell me why").key(Key::W).pressed(ui);
            }
        } else {
            let routine = self.routine.get_or_insert_with(|| handout::routine(&script.trick, &script.text));
            routine.iter().take(MOST_LINES).for_each(|line| prose::show(ui, line));
        }
        for (_, claim) in script.trick.closing_claims().iter().take(MOST_LINES) {
            prose::show(ui, &say!(the_claim, claim = crate::lesson::literal(&telling::claim(&script.trick, claim))));
        }
        proof::show(ui, cx, &mut self.judge, (&script.text, &script.trick), |_, _| {}, |_| None);
    }
}

impl Page for TrickCollection {
    fn lesson(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        ui.scope(|ui| self.list.show(ui, cx, &mut self.library));
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let (named, script) = self.chosen(cx);
        let script = match script {
            Ok(script) => script,
            Err(refusal) => {
                cx.prompt(ui, &refusal.to_string(), Tone::Bad);
                return;
            }
        };
        let room = cx.prompt(ui, &named.name, Tone::Gold);
        let (felt, paper) = room.split_top_bottom_at_fraction(if cx.is_presented { 1.0 } else { 0.3 });
        let judged = script.trick.wanted_order.as_ref().and_then(|_| self.judge.verdict(cx, &script.text));
        let mut alone = script.trick.as_found(judged.as_deref().and_then(finding::found_in)).into_owned();
        alone.piles.truncate(1);
        let mut scene = table::scene(felt, &alone, &Tableau::laid(&alone), false, false);
        scene.cards_mut().for_each(|card| card.face_up = true);
        if judged.is_some() || script.trick.wanted_order.is_none() {
            self.table.show_only(ui, felt, &scene);
        }
        if !cx.is_presented {
            let mut ui = stage::controls(ui, "about the trick", paper);
            ui.painter().rect_filled(paper, 10.0, palette(ui.ctx()).page.fill);
            ScrollArea::vertical().id_salt(&named.name).auto_shrink(false).show(&mut ui, |ui| {
                Frame::NONE.inner_margin(18).show(ui, |ui| self.page(ui, cx, &script));
            });
        }
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let (named, script) = self.chosen(cx);
        let script = script.ok();
        if Button::primary("Try the trick").enabled(script.is_some()).pressed(ui) {
            self.to_perform = script.as_ref().map(|script| (script.text.clone(), None));
        }
        self.library.open_button(ui);
        if Button::new("Find the reason").enabled(script.is_some()).pressed(ui) {
            (self.library.opened, self.wants_reason) = (Some(named.clone()), true);
        }
        let varies = script.filter(|script| script.trick.variation.is_some());
        if varies.is_some() && Button::new("Make it fail").pressed(ui) {
            let varied = varies.and_then(|script| classics::varied(&script.text));
            self.library.opened = varied.map(|text| NamedDesign::new(&named.name, AnyDesign::Trick(text.into())));
        }
        if self.library.opened.is_some() {
            cx.request(Request::Tell(say!(undo_restores).to_owned()));
        }
        false
    }
}

//! Makes a text ready to be performed. What a `find` line asks for is searched for in the background.

use crate::figures::odds::TrickJudge;
use crate::page::prelude::*;
use crate::topics::any_trick::model::script::TrickScript;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum TrickOrigin {
    #[default]
    Design,
    Collection,
    Elsewhere,
}

#[derive(Default)]
pub struct Readying {
    pub origin: TrickOrigin,
    /// Design has another trick, and the user has asked to perform that one.
    pub offers_draft: bool,
    pub wants_draft: bool,
    text: Option<String>,
    ready: Option<Result<TrickScript, Refusal>>,
    /// While the search goes on.
    unfilled: Option<TrickScript>,
    pub judge: TrickJudge,
}

impl Readying {
    pub fn follow(&mut self, text: &str) {
        if self.text.as_deref() != Some(text) {
            self.text = Some(text.to_owned());
            self.ready = Some(text.parse());
            let has_gap =
                |read: &mut Result<TrickScript, _>| read.as_ref().is_ok_and(|it| it.trick.find_line().is_some());
            self.unfilled = self.ready.take_if(has_gap).and_then(Result::ok);
        }
    }

    /// The text that it was given, before any gap was filled.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub fn mistake(&self) -> Option<&Refusal> {
        self.ready.as_ref()?.as_ref().err()
    }

    /// With no waiting, so None for a trick whose gap has not been filled yet.
    pub fn at_once(&self) -> Option<TrickScript> {
        self.ready.clone()?.ok()
    }

    /// Until there is a trick to perform, it says why not on the stage.
    pub fn script(&mut self, ui: &Ui, cx: &mut PageContext) -> Option<TrickScript> {
        if let Some(script) = &self.unfilled
            && let Some(judged) = self.judge.verdict(cx, &script.text)
        {
            let found = judged.as_ref().as_ref().ok().and_then(|verdict| verdict.found.as_ref());
            let settled = found.and_then(|found| found.written_into(&script.text, &script.trick));
            self.ready = Some(settled.map_or_else(|| Ok(script.clone()), |text| text.parse()));
            self.unfilled = None;
        }
        match &self.ready {
            Some(Ok(script)) => return Some(script.clone()),
            Some(Err(_)) => cx.prompt(ui, say!(cannot_perform), Tone::Bad),
            None => cx.prompt(ui, say!(finding_steps), Tone::Plain),
        };
        None
    }

    /// The head of the column. Returns whether there is a trick to say more about.
    pub fn introduce(&mut self, ui: &mut Ui, name: &str) -> bool {
        let script = self.at_once().or(self.unfilled.clone()).unwrap_or_default();
        ui.heading(title(&script, name));
        let origin = match self.origin {
            TrickOrigin::Design => say!(from_design),
            TrickOrigin::Collection => say!(from_the_collection),
            TrickOrigin::Elsewhere => say!(not_from_design),
        };
        if !script.trick.steps.is_empty() {
            prose::show(ui, origin);
        }
        if let Some(numbers) = &script.trick.tried {
            prose::plain(ui, &say!(one_combination, numbers));
        }
        self.wants_draft |= self.offers_draft && Button::new("Use my trick from Design").pressed(ui);
        if let Some(mistake) = self.mistake() {
            prose::plain_note(ui, Tone::Bad, &mistake.to_string());
        } else if script.trick.steps.is_empty() {
            prose::show(ui, say!(nothing_to_perform));
        }
        self.ready.is_some() && !script.trick.steps.is_empty()
    }
}

/// `name` is that of the save.
pub fn title<'a>(script: &'a TrickScript, name: &'a str) -> &'a str {
    [&script.trick.title, name].into_iter().find(|it| !it.is_empty()).unwrap_or("Your trick")
}

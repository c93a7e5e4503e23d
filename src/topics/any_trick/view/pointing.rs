//! The line that is pointed at, by the pointer or the text cursor, and what is said of its table.

use std::sync::Arc;

use egui::{Event, Modifiers};

use crate::page::prelude::*;
use crate::topics::any_trick::model::draft::TrickDraft;
use crate::topics::any_trick::model::moment::{MomentKind, TrickMoment};
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::trick::{Trick, TrickRun};

/// A pointer that only crosses the text must not set the cards flying.
const REST_SECS: f64 = 0.25;

#[derive(Default)]
pub struct LinePointing {
    /// The line under the pointer, and since when.
    hovered: Option<(usize, f64)>,
    /// The line that the pointer has rested on since the last key.
    rested: Option<usize>,
    /// A draft, a line and a time, of which `moment` is the table.
    asked: Option<(TrickDraft, usize, usize)>,
    time: usize,
    pub moment: Option<TrickMoment>,
    /// That of the moment, which the text may since have left behind.
    trick: Arc<Trick>,
    is_by_cursor: bool,
}

impl LinePointing {
    /// While the text does not read, the cards stay as they are.
    pub fn follow(
        &mut self,
        ui: &Ui,
        played: &PlayedTrick,
        is_read: bool,
        hovered: Option<usize>,
        cursor: Option<usize>,
    ) {
        // Whatever is pressed or dragged must stay what it was when the press began.
        if ui.input(|input| input.pointer.any_down()) {
            return;
        }
        self.follow_pointer(ui, hovered);
        let line = self.rested.or(cursor).filter(|_| played.riffling().is_none());
        widgets::update(ui, &mut self.is_by_cursor, line.is_some() && line == cursor);
        let Some(line) = line else {
            (self.asked, self.time) = (None, 0);
            return widgets::update(ui, &mut self.moment, None);
        };
        let asked = Some((played.draft.clone(), line, self.time));
        if is_read && asked != self.asked {
            let mut moment = TrickMoment::of(played, line, self.time);
            // Within one repeat, the next line is best seen in the same round.
            if self.time > 0 && moment.map(|it| it.times) != self.moment.map(|it| it.times) {
                (self.time, moment) = (0, TrickMoment::of(played, line, 0));
            }
            widgets::update(ui, &mut self.moment, moment);
            (self.asked, self.trick) = (asked, played.trick.clone());
        }
    }

    fn follow_pointer(&mut self, ui: &Ui, hovered: Option<usize>) {
        let has = |is_it: fn(&Event) -> bool| ui.input(|input| input.events.iter().any(is_it));
        let now = ui.input(|input| input.time);
        let is_typing =
            has(|event| matches!(event, Event::Key { pressed: true, .. } | Event::Text(_) | Event::Paste(_)));
        match hovered.filter(|_| !is_typing && !has(|event| matches!(event, Event::Touch { .. }))) {
            None => (self.hovered, self.rested) = (None, None),
            Some(line)
                if has(|event| matches!(event, Event::PointerMoved(_)))
                    && self.hovered.is_none_or(|it| it.0 != line) =>
            {
                self.hovered = Some((line, now));
            }
            Some(_) => {}
        }
        match self.hovered {
            Some((line, since)) if now - since >= REST_SECS => self.rested = Some(line),
            Some((_, since)) => ui.ctx().request_repaint_after_secs((since + REST_SECS - now) as f32),
            None => {}
        }
    }

    pub fn table(&self) -> Option<(Arc<Trick>, TrickRun)> {
        self.moment.map(|moment| (self.trick.clone(), moment.run))
    }

    /// Goes back to the last table.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    pub fn prompt(&self, played: &PlayedTrick) -> Option<String> {
        let TrickMoment { line, kind, time, times, .. } = self.moment?;
        let what = match kind {
            MomentKind::Start => say!(at_the_start).to_owned(),
            MomentKind::After => say!(after_line, line),
            MomentKind::Test(true) => say!(test_is_true, line),
            MomentKind::Test(false) => say!(test_is_false, line),
            MomentKind::Skipped if played.picks.is_empty() => say!(line_is_never_used, line),
            MomentKind::Skipped => say!(line_is_skipped, line),
            MomentKind::Stopped => say!(stops_before, line),
        };
        let which =
            (times > 1).then(|| say!(which_time, times = grouped(times as u64), time = grouped(time as u64 + 1)));
        let next =
            if self.is_by_cursor { Some(say!(press_the_table)) } else { (times > 1).then_some(say!(press_the_line)) };
        let is_past_gap = !played.trick.steps_to_find().is_empty() && played.trick.find_line() <= Some(line);
        let next = if is_past_gap { Some(say!(without_found_steps)) } else { next };
        Some([Some(what), which, next.map(str::to_owned)].into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    /// Buttons that step through the times, and go round at the ends. Returns whether one was pressed.
    pub fn step_buttons(&mut self, ui: &mut Ui) -> bool {
        let Some(TrickMoment { time, times: times @ 2.., .. }) = self.moment else { return false };
        let mut is_pressed = false;
        for (label, key, step) in [("Earlier time", Key::PageUp, times - 1), ("Later time", Key::PageDown, 1)] {
            // The text has no use for these keys, so they work while it has the focus.
            if Button::new(label).key(key).pressed(ui) || ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
            {
                (self.time, is_pressed) = ((time + step) % times, true);
            }
        }
        is_pressed
    }
}

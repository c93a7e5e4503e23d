//! Cards and map: change either side, and the other follows.

use super::words::{self, TEXTS};
use super::{Explorer, Selection};
use crate::figures::riffling::model::Size;
use crate::math::order::Order;
use crate::math::quadratic::{Centre, ListedCentre, MOST_DIGITS};
use crate::page::prelude::*;
use crate::topics::quadratic_map::model::{BridgePick, Crossing, Move};
use crate::ui::prose::passage;

/// The passage for each stage of the crossing but the last, and the button that leads on from it.
const STAGES: [(&str, &str); Crossing::STAGES.len() - 1] = [
    ("orbit", "Number the points"),
    ("ranks", "Fold the line"),
    ("fold", "Shuffle the cards"),
    ("shuffle", "Follow the orbit backwards"),
    ("inverse", "Show the inverse"),
    ("forward", "Finish"),
];

/// More than this would be a chore to riffle by hand.
const MOST_BY_HAND: usize = 13;

pub fn paper(explorer: &mut Explorer, ui: &mut Ui, selection: &Selection) {
    let Some(centre) = &selection.centre else {
        return words::why_not(ui, &selection.bridge);
    };
    let figures = words::figures(selection);
    match selection.bridge.crossing {
        Crossing::Across => {
            passage(ui, &TEXTS, "centre", &figures);
            address(explorer, ui, centre);
            prose::show(ui, &TEXTS.step("other-way").text(&figures));
        }
        partway => passage(ui, &TEXTS, STAGES[partway.stage()].0, &figures),
    }
}

/// The value of c, to as many places as the user asks for.
fn address(explorer: &mut Explorer, ui: &mut Ui, centre: &Centre) {
    egui::ScrollArea::vertical().id_salt("digits").max_height(54.0).show(ui, |ui| {
        let mut job = egui::text::LayoutJob::simple(
            format!("c = {}", centre.decimal()),
            fonts::code(),
            ui.visuals().text_color(),
            ui.available_width() - 8.0,
        );
        job.wrap.break_anywhere = true;
        ui.label(ui.painter().layout_job(job));
    });
    ui.horizontal(|ui| {
        widgets::small_field(ui, "Decimal places", &mut explorer.typed_digits, 56.0);
        if Button::new("Copy c").pressed(ui) {
            ui.ctx().copy_text(centre.decimal().to_owned());
        }
    });
    match explorer.typed_digits.trim().replace(',', "").parse() {
        Ok(digits) if Centre::check_digits(digits).is_ok() => widgets::update(ui, &mut explorer.digits, digits),
        _ => prose::note(ui, Tone::Bad, &say!(ask_for_whole, most_digits = grouped(MOST_DIGITS as u64))),
    }
}

pub fn buttons(explorer: &mut Explorer, ui: &mut Ui, selection: &Selection) {
    let bridge = explorer.desk.state();
    let crossing = bridge.crossing;
    match bridge.pick.centre_order().cloned() {
        Some(order) if crossing != Crossing::Across => step_across(explorer, ui, &order, crossing.stage()),
        Some(order) => {
            fly(explorer, ui, selection);
            if Button::new("Explain in steps").pressed(ui) {
                explorer.set.shrink();
                explorer.desk.play(Crossing::play(0, &order));
            }
        }
        None => to_a_centre(explorer, ui, selection),
    }
    let wants_to_type = widgets::dropdown(ui, "Other cards", |ui| other_cards(explorer, ui)) == Some(true);
    if wants_to_type || widgets::take_key(ui, Key::T) {
        let order = explorer.desk.state().pick.order();
        explorer.typing.open_at(order.map_or_else(String::new, Order::to_string));
        ui.ctx().request_repaint();
    }
}

/// Returns whether a flight has begun.
pub fn fly(explorer: &mut Explorer, ui: &mut Ui, selection: &Selection) -> bool {
    let pressed = Button::primary("Zoom to this centre").enabled(selection.centre.is_some()).pressed(ui);
    if pressed && let Some(centre) = selection.centre.clone() {
        explorer.fly_to(ui.ctx(), centre);
    }
    pressed
}

fn step_across(explorer: &mut Explorer, ui: &mut Ui, order: &Order, stage: usize) {
    if Button::primary(STAGES[stage].1).pressed(ui) {
        explorer.set.shrink();
        explorer.desk.play(Crossing::play(stage + 1, order));
    }
    if Button::new("Back").enabled(stage > 0).pressed(ui) {
        explorer.desk.play(Crossing::play(stage - 1, order));
    }
    if stage + 1 < STAGES.len() {
        explorer.desk.button(ui, Button::new("Stop explaining"), vec![Move::Show(Crossing::Across)]);
    }
}

/// The primary button for a selection that is no centre.
fn to_a_centre(explorer: &mut Explorer, ui: &mut Ui, selection: &Selection) {
    let near = match &explorer.desk.state().pick {
        BridgePick::Order(order) => {
            Button::primary("Use the similar order").pressed(ui).then(|| order.near_single_cycle())
        }
        BridgePick::Point(c) if Button::primary("Go to the nearest marked centre").pressed(ui) => {
            let distance = |mark: &ListedCentre| (mark.c() - c.re).abs();
            let marks = selection.marks.as_deref().unwrap_or_default();
            marks.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(ListedCentre::order)
        }
        BridgePick::Point(_) => None,
    };
    if let Some(order) = near {
        explorer.desk.play(vec![Move::Pick(BridgePick::Order(order))]);
    }
}

/// The ways to a new order, besides dragging. Returns whether the user wants to type one.
fn other_cards(explorer: &mut Explorer, ui: &mut Ui) -> bool {
    let count = explorer.desk.state().pick.order().map(Order::count);
    let wants_to_type = Button::new("Type an order…").key(Key::T).chosen(ui);
    if Button::new("Riffle the cards yourself").chosen(ui) {
        let size = count.filter(|&count| count <= MOST_BY_HAND).and_then(|count| Size::try_from(count).ok());
        explorer.set.show_whole();
        explorer.desk.play(vec![Move::TakeUp(size.unwrap_or(Size::USUAL))]);
    }
    let count = count.unwrap_or(Size::USUAL.get());
    if count != Order::MOST_CARDS && Button::new(&format!("Riffle {} at random", counted(count, "card"))).chosen(ui) {
        explorer.riffle(count);
    }
    if Button::new("Riffle 52 cards at random").chosen(ui) {
        explorer.riffle(Order::MOST_CARDS);
    }
    egui::Frame::NONE.inner_margin(egui::Margin::symmetric(12, 4)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        if let Some(size) = widgets::settling_slider(ui, "Cards to riffle", count, Size::all()) {
            explorer.riffle(size.get());
        }
    });
    wants_to_type
}

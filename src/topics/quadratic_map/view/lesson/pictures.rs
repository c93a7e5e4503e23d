//! The stage of each step: its one picture, with at most one thing to handle.

use super::slider::{self, CSlider};
use super::steps::{self, StepPicture};
use super::{colour_key, ladder, points, squaring};
use crate::figures::riffling::model::{Shuffle, ShufflePile};
use crate::figures::{self, riffling, row};
use crate::math::order::Order;
use crate::math::quadratic::{Centre, Complex, ListedCentre};
use crate::page::prelude::*;
use crate::topics::quadratic_map::model::{BridgePick, Crossing, HUNTED, Move, leftmost, real_orbit, shuffle_for};
use crate::topics::quadratic_map::view::{Explorer, Pointed, Selection, fold, map, table, words};

/// A last step that ends this near to 0 counts as the centre, which no slider could hit exactly.
const NEAR_ENOUGH: f64 = 0.1;

pub fn show(explorer: &mut Explorer, ui: &mut Ui, cx: &mut PageContext, selection: &Selection) -> Pointed {
    match steps::picture(&selection.bridge) {
        StepPicture::Rule => {
            let room = cx.prompt(ui, say!(orbit_of_minus_one), Tone::Plain);
            ladder::show(ui, room, &real_orbit(-1.0, 4), false);
            None
        }
        StepPicture::Hunt => hunt(ui, cx, selection),
        StepPicture::Fates => fates(ui, cx, selection),
        StepPicture::OwnRiffle => {
            own_riffle(explorer, ui, cx, selection);
            None
        }
        StepPicture::ListedCentres => {
            let room = cx.prompt(ui, &say!(all_of_period, period = selection.bridge.marked), Tone::Plain);
            let sheet = Align2::CENTER_TOP.align_size_within_rect(room.size().min(vec2(520.0, 400.0)), room);
            table::show(&mut stage::part(ui, "list", sheet), selection).map(|order| (BridgePick::Order(order), true))
        }
        StepPicture::Square => squaring::with_grid(ui, cx, selection.c().unwrap_or_default()),
        StepPicture::Angles => squaring::with_angles(ui, cx, selection.c().unwrap_or_default()),
        picture @ (StepPicture::Set | StepPicture::Colours) => {
            let mut room = cx.prompt(ui, &fate(selection), Tone::Plain);
            if picture == StepPicture::Colours {
                room.max.y -= colour_key::HEIGHT;
                colour_key::show(ui, Rect::from_min_size(room.left_bottom(), vec2(room.width(), colour_key::HEIGHT)));
            }
            map::alone(ui, cx, &mut explorer.set, room, selection, picture == StepPicture::Colours)
        }
        picture => of_a_centre(explorer, ui, cx, selection, selection.centre.as_deref()?, picture),
    }
}

fn of_a_centre(
    explorer: &mut Explorer,
    ui: &mut Ui,
    cx: &mut PageContext,
    selection: &Selection,
    centre: &Centre,
    picture: StepPicture,
) -> Pointed {
    let (order, bridge) = (centre.order(), &selection.bridge);
    match picture {
        StepPicture::CardsOnPoints => {
            let room = cx.prompt(ui, say!(cards_before), Tone::Plain);
            points::show(ui, room, centre, Some(&Order::sorted(order.count())), true);
        }
        StepPicture::Fold => {
            if let Some(stop) = fold::show(ui, cx, centre, steps::fold_stop(bridge)) {
                explorer.desk.perform(vec![Move::Show(Crossing::Fold(stop))], Vec::new());
                ui.ctx().request_repaint();
            }
        }
        StepPicture::Shuffle => {
            let (above, below) = cx.prompt(ui, say!(same_row_twice), Tone::Plain).split_top_bottom_at_fraction(0.38);
            points::show(ui, above, centre, Some(&order), false);
            let actions = if let Crossing::Shuffle(actions) = bridge.crossing { actions } else { usize::MAX };
            let shuffle = Shuffle::partway(&shuffle_for(&order)?, actions);
            still(explorer, ui, below, &row::riffle(&shuffle, below.size(), 0.1, false));
        }
        StepPicture::Landed => {
            let room = cx.prompt(ui, say!(cards_after), Tone::Plain);
            points::show(ui, room, centre, Some(&order), true);
        }
        StepPicture::Cycle => {
            let room = cx.prompt(ui, say!(one_path), Tone::Plain);
            row_and_ring(explorer, ui, room, &order);
        }
        StepPicture::MarkedCentres => {
            let room = cx.prompt(ui, &say!(row_of_centre, c = words::c_in_short(centre)), Tone::Plain);
            let (room, rail) = slider::under(room);
            still_row(explorer, ui, room, &order, "G");
            let listed = selection.marks.as_deref()?;
            let marks: Vec<f64> = listed.iter().map(ListedCentre::c).collect();
            let (c, is_let_go) =
                CSlider { range: -2.0..=-1.0, stops_to_a_unit: 100.0, marks: &marks }.show(ui, rail, centre.c())?;
            return listed.iter().find(|mark| mark.c() == c).map(|mark| (BridgePick::Order(mark.order()), is_let_go));
        }
        StepPicture::Forward => {
            let (above, below) = cx.prompt(ui, say!(f_follows_arrows), Tone::Plain).split_top_bottom_at_fraction(0.5);
            points::show(ui, above, centre, None, true);
            still_row(explorer, ui, below, &centre.forward(), "F");
        }
        _ => {
            let (above, below) = cx.prompt(ui, say!(ring_marks), Tone::Plain).split_top_bottom_at_fraction(0.7);
            // The row stays the same, so a point that is chosen here counts for nothing.
            map::alone(ui, cx, &mut explorer.set, above, selection, false);
            still_row(explorer, ui, below, &order, "G");
        }
    }
    None
}

/// Cards that are only to be looked at.
fn still(explorer: &mut Explorer, ui: &mut Ui, room: Rect, scene: &Scene<ShufflePile>) {
    explorer.table.show(ui, room, scene, &|_| Ok(()));
}

fn still_row(explorer: &mut Explorer, ui: &mut Ui, room: Rect, order: &Order, label: &str) {
    let scene = row::row(order.values().map(row::numbered).collect(), order.count(), room.size(), label);
    still(explorer, ui, room, &Scene { travel: Travel::Deliberate, ..scene });
}

fn row_and_ring(explorer: &mut Explorer, ui: &mut Ui, room: Rect, order: &Order) {
    let (above, below) = room.split_top_bottom_at_fraction(0.45);
    still_row(explorer, ui, above, order, "The row, with the position of each card");
    let ring = Rect::from_center_size(below.center(), vec2(below.width(), (below.height() - 8.0).min(280.0)));
    figures::cycles(ui, ring, order);
}

/// The first steps of the orbit of a real c. That of a centre ends exactly on 0.
fn orbit(selection: &Selection, steps: usize) -> Vec<f64> {
    match &selection.centre {
        Some(centre) => centre.orbit().iter().copied().cycle().take(steps + 1).collect(),
        None => real_orbit(selection.c().unwrap_or_default().re, steps),
    }
}

fn hunt(ui: &mut Ui, cx: &mut PageContext, selection: &Selection) -> Pointed {
    let step = HUNTED.get();
    let points = orbit(selection, step);
    let room = if selection.bridge.pick.centre_order().is_some_and(|order| order.count() == step) {
        cx.prompt(ui, &say!(step_ends_on_zero, step), Tone::Good)
    } else {
        let (end, side) = (Complex::real(points[step]).spell(2), if points[step] < 0.0 { "below" } else { "above" });
        cx.prompt(ui, &say!(three_steps_end_at, step, end, side), Tone::Plain)
    };
    let (room, rail) = slider::under(room);
    ladder::show(ui, room, &points, false);
    let (c, is_let_go) =
        CSlider { range: -2.0..=-1.0, stops_to_a_unit: 100.0, marks: &[] }.show(ui, rail, points[1])?;
    let is_found = real_orbit(c, step)[step].abs() < NEAR_ENOUGH;
    Some((if is_found { BridgePick::Order(leftmost(HUNTED)) } else { BridgePick::at(Complex::real(c)) }, is_let_go))
}

fn fate(selection: &Selection) -> String {
    match (&selection.centre, selection.c()) {
        (Some(centre), _) => say!(comes_back, c = words::c_in_short(centre)),
        (None, Some(c)) => say!(with_this_c, c = c.spell(5), fate = words::fate(c)),
        (None, None) => say!(choose_a_c).to_owned(),
    }
}

fn fates(ui: &mut Ui, cx: &mut PageContext, selection: &Selection) -> Pointed {
    let (room, rail) = slider::under(cx.prompt(ui, &fate(selection), Tone::Plain));
    let points = orbit(selection, 5);
    ladder::show(ui, room, &points, true);
    let (c, is_let_go) = CSlider { range: -2.5..=1.5, stops_to_a_unit: 20.0, marks: &[] }.show(ui, rail, points[1])?;
    Some((BridgePick::at(Complex::real(c)), is_let_go))
}

fn own_riffle(explorer: &mut Explorer, ui: &mut Ui, cx: &mut PageContext, selection: &Selection) {
    let bridge = &selection.bridge;
    if let Some(shuffle) = &bridge.shuffle {
        let room = explorer.desk.prompt(ui, cx, riffling::prompt(shuffle).unwrap_or_default());
        let (before, scene) = (explorer.desk.state().clone(), row::riffle(shuffle, room.size(), 0.1, true));
        explorer.desk.table(ui, &mut explorer.table, room, &scene, |bridge, gesture| bridge.riffling(gesture));
        explorer.own_drops.follow(cx, &before, explorer.desk.state());
    } else if let Some(order) = bridge.pick.order().filter(|order| order.first_hole().is_none()) {
        let room = match order.cycles().len() {
            1 => cx.prompt(ui, say!(row_is_one_cycle), Tone::Good),
            cycles => cx.prompt(ui, &say!(row_has_cycles, cycles), Tone::Plain),
        };
        row_and_ring(explorer, ui, room, order);
    } else {
        cx.prompt(ui, say!(no_row_yet), Tone::Plain);
    }
}

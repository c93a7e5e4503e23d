//! A circle on the felt: its thread, each window's pattern inside it, and links between those that clash.

use egui::{WidgetInfo, epaint::QuadraticBezierShape};

use super::{glyph, labels::PatternLabels, spell};
use crate::math::circle::{CircleDesign, Flaw, Value};
use crate::page::prelude::*;
use crate::ui::card_table::{Camera, Ring, UNIT};
use crate::ui::theme::HIGHLIGHTER;

/// Room outside the cards for the place numbers.
const MARGIN: Vec2 = vec2(30.0, 22.0);

/// `area` is in the units of [`super::canvas`].
pub fn fit(area: Rect, values: &[Value]) -> Ring {
    let area = area.shrink2(MARGIN / UNIT);
    let widest = (area.height() / 6.0).min(area.width() / 5.4).max(0.1);
    Ring::within(area, values.len(), widest, values.len() > 60)
}

pub struct RingFigure<'a> {
    pub design: &'a CircleDesign,
    pub ring: &'a Ring,
    /// The window to pick out. It may count on past the end, so that it slides on and not back.
    pub window: Option<usize>,
    /// How many of the windows show their patterns.
    pub read: usize,
    /// The windows of a tie or a clash that is being pointed out.
    pub fault: &'a [usize],
    /// Whether the places are numbered. Something else may need that room.
    pub is_numbered: bool,
}

/// What the pointer is doing to the windows' patterns.
#[derive(Default)]
pub struct Pointing {
    pub hovered: Option<usize>,
    /// Only a window that is wrong can be clicked, and only while a fault is pointed out.
    pub clicked: Option<usize>,
}

impl<'a> RingFigure<'a> {
    pub fn whole(design: &'a CircleDesign, ring: &'a Ring) -> Self {
        Self { design, ring, window: None, read: design.count(), fault: &[], is_numbered: true }
    }

    /// Paint it before the cards.
    pub fn show(&self, ui: &Ui, name: &str, camera: Camera) -> Pointing {
        let (ring, count, survey) = (self.ring, self.design.count(), self.design.survey());
        let (painter, felt, id) = (ui.painter(), &palette(ui.ctx()).table, Id::unique(name));
        let labels = PatternLabels::fit(painter, self.design, ring, camera);
        let label = |start: usize| labels.rects[start];
        let (mut hovered, mut clicked) = (None, None);
        for start in 0..self.read {
            let is_live = !self.fault.is_empty() && survey.flaw(start).is_some();
            let response = ui.interact(
                label(start).expand(2.0),
                id.with(start),
                if is_live { Sense::CLICK } else { Sense::hover() },
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, describe(self.design, start)));
            hovered = response.hovered().then_some(start).or(hovered);
            clicked = response.clicked().then_some(start).or(clicked);
        }

        let thread = (0..120).map(|step| camera.point(ring.point(step as f32 / 120.0))).collect();
        painter.add(Shape::closed_line(thread, Stroke::new(2.0, felt.text().gamma_multiply(0.22))));
        let slid = self
            .window
            .map(|start| ui.ctx().animate_value_with_time(id, start as f32, pace::secs(ui.ctx(), pace::PROOF_SECS)));
        let picked = hovered.or(self.window.map(|start| start % count));
        if let Some(start) = hovered.map(|start| start as f32).or(slid) {
            self.band(painter, camera, start, felt.fill.lerp_to_gamma(HIGHLIGHTER, 0.45));
        }
        self.fault.iter().for_each(|&start| self.band(painter, camera, start as f32, felt.wash(Tone::Bad, 0.28)));
        let every = if count > 32 { 5 } else { 1 };
        let is_numbered = |place: &usize| *place == 1 || place.is_multiple_of(every) && (every == 1 || *place < count);
        for place in (1..=count).filter(is_numbered).filter(|_| self.is_numbered) {
            let at = camera.point(outside(ring, place - 1, count));
            painter.text(at, Align2::CENTER_CENTER, place, fonts::small(), felt.text());
        }

        let centre = camera.point(ring.centre());
        for group in survey.clashes() {
            let lit = picked.or(self.fault.first().copied()).is_none_or(|start| group.contains(&start));
            let stroke = Stroke::new(
                if count > 32 { 1.2 } else { 2.0 },
                felt.ink(Tone::Bad).gamma_multiply(if lit { 0.8 } else { 0.2 }),
            );
            for pair in group.windows(2).filter(|pair| pair[1] < self.read) {
                let ends = [pair[0], pair[1]].map(|start| edge_towards(label(start).expand(4.0), centre));
                let bow = (ends[0].distance(ends[1]) / ends[0].distance(centre).max(1.0) * 0.6).min(0.8);
                let points = [ends[0], ends[0].lerp(ends[1], 0.5).lerp(centre, bow), ends[1]];
                painter.add(QuadraticBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke));
            }
        }
        for (start, pattern) in survey.patterns().iter().enumerate().take(self.read) {
            let (rect, flaw) = (label(start), survey.flaw(start));
            let clashes = matches!(flaw, Some(Flaw::Clash(group)) if survey.clashes()[group][1] < self.read);
            let tone = match () {
                () if pattern.is_none() => Tone::Right,
                () if clashes => Tone::Bad,
                () if picked == Some(start) => Tone::Gold,
                () => Tone::Plain,
            };
            let ink = felt.ink(tone);
            if clashes || pattern.is_none() {
                painter.rect(rect.expand(labels.margin()), 4.0, felt.wash(tone, 0.12), (1.0, ink), StrokeKind::Middle);
            }
            let Some(pattern) = pattern else {
                let text = if labels.letters.is_some() { "tie" } else { "=" };
                painter.text(rect.center(), Align2::CENTER_CENTER, text, fonts::bold(fonts::CONTROL), ink);
                continue;
            };
            if let Some(bars) = labels.bars {
                glyph::paint(painter, Align2::CENTER_TOP.anchor_size(rect.center_top(), bars), pattern, ink, felt);
            }
            if let Some(size) = labels.letters {
                painter.text(rect.center_bottom(), Align2::CENTER_BOTTOM, pattern.said(), fonts::bold(size), ink);
            }
        }
        Pointing { hovered, clicked }
    }

    /// A strip of colour under the cards of one window: the cards' own outline, swept along it.
    fn band(&self, painter: &Painter, camera: Camera, start: f32, colour: Color32) {
        let (length, width) = (self.design.rule().window.get() - 1, self.ring.card_width * UNIT);
        let size = vec2(1.0, CARD_ASPECT) * width + Vec2::splat((width * 0.14).max(6.0));
        let point = |places: f32| camera.point(self.ring.point((start + places) / self.design.count() as f32));
        // Fewer would leave a scalloped edge.
        let steps = (point(0.0).distance(point(1.0)) / 4.0).ceil().clamp(4.0, 40.0) as usize;
        for step in 0..=length * steps {
            painter.rect_filled(Rect::from_center_size(point(step as f32 / steps as f32), size), width * 0.2, colour);
        }
    }
}

/// Where a place's number goes.
pub fn outside(ring: &Ring, place: usize, count: usize) -> Pos2 {
    ring.beside(place as f32 / count as f32, vec2(28.0, 20.0) / UNIT + Vec2::splat(ring.card_width * 0.1), -1.0)
}

fn edge_towards(rect: Rect, target: Pos2) -> Pos2 {
    let way = target - rect.center();
    rect.center() + way * (rect.size() / 2.0 / way.abs().max(Vec2::splat(0.01))).min_elem().min(1.0)
}

/// One window in a sentence.
pub fn describe(design: &CircleDesign, start: usize) -> String {
    let survey = design.survey();
    let (cards, span) = (spell(&design.window(start)), survey.span(start));
    let Some(pattern) = &survey.patterns()[start] else { return say!(window_ties, cards, span) };
    let own = say!(window_has, cards, span, pattern = pattern.said());
    let Some(Flaw::Clash(group)) = survey.flaw(start) else { return own };
    let others = survey.clashes()[group].iter().filter(|&&other| other != start);
    let clash = match others.map(|&other| survey.span(other)).collect::<Vec<_>>() {
        spans if spans.len() > 4 => say!(so_do_many, count = spans.len()),
        spans => say!(so_do_these, spans = listed(spans)),
    };
    format!("{own} {clash}")
}

/// The places whose values tie inside some window.
pub fn tied_places(design: &CircleDesign) -> Vec<usize> {
    let in_window = |start: usize| {
        let window = design.window(start);
        let twinned =
            move |offset: &usize| window.iter().filter(|it| it.height() == window[*offset].height()).count() > 1;
        (0..design.rule().window.get()).filter(twinned).map(move |offset| (start + offset) % design.count())
    };
    design.survey().ties().into_iter().flat_map(in_window).collect()
}

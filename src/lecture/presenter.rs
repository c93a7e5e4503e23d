//! The lecturer's own window: what the room sees, the next step, notes, the secret, and the time against the plan.

use base64::Engine;
use egui::{ViewportBuilder, ViewportId, emath::TSTransform, epaint::ClippedShape};

use super::keys::Keystroke;
use super::preview::{PreviewUse, Previews};
use super::run::{LectureRun, LiveTable};
use super::script::Lecture;
use super::step::LectureStep;
use super::{pdf, slide, words};
use crate::platform::{Job, JobKind, Platform, Worker};
use crate::print::convert;
use crate::ui::pictures::{self, Picture};
use crate::ui::prelude::*;

pub struct Presenter {
    /// Fixed when it opens, since the room's zoom would otherwise resize it.
    pub builder: ViewportBuilder,
    pub id: ViewportId,
    /// The next step's caption, with the step that it follows.
    next: Option<(usize, String)>,
    /// It may open in front of the room, so it says nothing until asked.
    is_private: bool,
    has_own_screen: bool,
    previews: Previews,
    /// For a browser's page: the next step and the notes' half of a PDF, each as the address of a picture.
    pictures: [(Job<Lecture, String>, String); 2],
}

/// What the room's window has drawn, and the part of it that is the slide.
pub type Mirror = (Rect, Vec<ClippedShape>);

#[derive(Clone, Copy)]
pub struct Room {
    pub secs: f64,
    pub is_blank: bool,
    pub has_pen: bool,
}

/// Draws a lecture of one step, and gives the address of the picture.
pub struct NextStepJob;

impl JobKind for NextStepJob {
    type Question = Lecture;
    type Answer = String;

    fn work(step: &Self::Question, worker: &Worker<Self::Answer>) {
        let pdf = pdf::pdf_of(step, Look::default(), &mut |_, _| {}, &|| worker.is_cancelled());
        let drawn = pdf.and_then(|pdf| Picture::new(pdf.ok()?).draw(1, slide::SIZE * 0.75).ok());
        let png = drawn.map(|drawing| base64::engine::general_purpose::STANDARD.encode(convert::png(&drawing.image())));
        if let Some(png) = png {
            worker.answer(format!("data:image/png;base64,{png}"));
        }
    }
}

/// The time so far, against the stretch of the plan that this step has.
fn timing(run: &LectureRun, secs: u64) -> String {
    let (lecture, at, clock) = (&run.lecture, run.position(), format!("{}:{:02}", secs / 60, secs % 60));
    let [from, to, all] = [at, at + 1, lecture.steps.len()].map(|position| lecture.minutes_before(position));
    let now = secs as f32 / 60.0;
    match (now - now.clamp(from, to)).round() {
        _ if all == 0.0 => clock,
        0.0 => format!("{clock} of {all:.0}, on time"),
        late => format!("{clock} of {all:.0}, {} min {}", late.abs(), if late > 0.0 { "behind" } else { "ahead" }),
    }
}

/// The address of the notes that a PDF has beside the step's slide. Their words alone would lose formulas and figures.
fn notes_half(step: &LectureStep) -> Option<String> {
    step.pictures().iter().find_map(|url| pictures::other_half(url))
}

/// The step and the time, and then four panels, each after its title.
type PresenterWords = [(&'static str, String); 6];

impl Presenter {
    /// It fills a screen of its own, if there is one.
    pub fn new(ctx: &Context, screen: Option<usize>) -> Self {
        // The zoom is the room's, so a dialog needs most of the room that the room's window has.
        let size = (vec2(900.0, 600.0) / ctx.zoom_factor()).max(ctx.content_rect().size() * 0.8);
        let builder = ViewportBuilder::default().with_title("Baize: presenter").with_app_id("baize");
        Self {
            builder: ViewportBuilder { monitor: screen, ..builder.with_inner_size(size) },
            id: ViewportId::from_hash_of(("presenter", screen)),
            next: None,
            is_private: false,
            has_own_screen: screen.is_some(),
            previews: Previews::new(ctx),
            pictures: [(); 2].map(|()| (Job::of::<NextStepJob>().or_else(|_| String::new()), String::new())),
        }
    }

    fn words(&mut self, ctx: &Context, run: &mut LectureRun, Room { secs, is_blank, .. }: Room) -> PresenterWords {
        ctx.request_repaint_after_for(std::time::Duration::from_secs_f64(1.0 - secs.fract()), ViewportId::ROOT);
        let (at, count, step, secs) = (run.position(), run.lecture.steps.len(), run.step().clone(), secs as u64);
        self.next.take_if(|(after, _)| *after != at);
        let foretell = |next| LectureStep::label(next, &LiveTable::set(ctx, next, run.answers()).cued.figures);
        let next = self
            .next
            .get_or_insert_with(|| (at, run.lecture.steps.get(at + 1).map_or("The end.".to_owned(), foretell)));
        let (now, timing, table) = (run.label(at), timing(run, secs), run.table());
        let asks = match () {
            () if table.words.awaits_answer() => {
                "\n\nPress E to type the votes. The next press of the clicker shows the answer."
            }
            () if table.cued.asks.is_some() => "\n\nPress E to type what the class calls out, or drag the cards.",
            () => "",
        };
        let left = Some(table.presses_left())
            .filter(|&left| left > 0)
            .map(|left| format!("{left} more in this step, and then: "));
        let answer = table.words.answer().map(|letters| format!("The answer is {letters}. "));
        [
            ("", format!("Step {} of {count}{}", at + 1, if is_blank { " (blanked)" } else { "" })),
            ("", timing),
            ("On the screen", now),
            ("Next", left.unwrap_or_default() + &next.1),
            ("Notes", table.filled(&step.notes) + asks),
            ("Secret", answer.unwrap_or_default() + &table.cued.secret),
        ]
    }

    /// In a browser, where it is a plain page and so can show no dialog. Returns the keys that were pressed there,
    /// or None once it has been closed.
    pub fn show_on_page(
        &mut self,
        ctx: &Context,
        platform: &Platform,
        run: &mut LectureRun,
        room: Room,
    ) -> Option<Vec<Keystroke>> {
        let notes = notes_half(run.step()).map(|url| LectureStep::of_slide(format!("![](<{url}>)")));
        let mut pictures = Vec::new();
        for ((job, address), step) in
            self.pictures.iter_mut().zip([run.lecture.steps.get(run.position() + 1), notes.as_ref()])
        {
            step.into_iter()
                .for_each(|step| job.ask(&self.previews.jobs, run.lecture.part(std::slice::from_ref(step))));
            *address = job.answers().pop().map_or(std::mem::take(address), |answer| answer.1);
            pictures.push(("", step.map_or(String::new(), |_| address.clone())));
        }
        let keys = platform.show_notes(&[&self.words(ctx, run, room)[..], &pictures].concat())?;
        let strokes = keys.as_chunks().0.iter().filter_map(Keystroke::named);
        Some(strokes.filter(|stroke| stroke.order(true).is_none_or(|order| !order.opens_dialog())).collect())
    }

    /// Whether it waits for Enter or a click before it shows the notes.
    pub fn is_covered(&self) -> bool {
        !self.is_private
    }

    pub fn show(&mut self, ui: &Ui, run: &mut LectureRun, room: Room, mirror: &Mirror) {
        let (whole, page) = (ui.max_rect(), &palette(ui.ctx()).page);
        ui.painter().rect_filled(whole, 0.0, page.fill);
        if self.is_private {
            let half = notes_half(run.step());
            let [showing, coming, notes] = draw(ui, self.words(ui.ctx(), run, room), half.is_some());
            half.iter().for_each(|url| _ = words::picture(ui, notes, &run.lecture.files, url, "Your notes"));
            let copy = reflect(ui, showing, mirror);
            room.has_pen.then(|| run.table().ink.follow_pen(ui, copy));
            if run.position() + 1 < run.lecture.steps.len() {
                let rect =
                    Rect::from_center_size(coming.center(), slide::SIZE * (coming.size() / slide::SIZE).min_elem());
                self.previews.paint(ui, rect, &run.lecture, run.position() + 1, PreviewUse::Large);
            }
            return self.previews.attend(ui.ctx());
        }
        let words = match self.has_own_screen {
            true => {
                "If the room can see this screen, press S to swap the screens.\nIf not, click here or press Enter to see your notes."
            }
            false => {
                "Move this window to a screen that the room cannot see.\nThen click here or press Enter to see your notes."
            }
        };
        let font = fonts::regular((whole.width() / 36.0).max(1.0));
        ui.painter().text(whole.center(), Align2::CENTER_CENTER, words, font, page.text());
        widgets::announce(ui, Id::unique("presenter's warning"), whole, words);
        let cover =
            widgets::area(ui, whole, Id::unique("presenter's cover"), Sense::CLICK, Role::Button, "Show my notes");
        self.is_private = cover.clicked() || widgets::take_key(ui, Key::Enter);
        self.is_private.then(|| ui.ctx().request_repaint());
    }
}

/// Draws the room's shapes again, as large as fits. Returns where.
fn reflect(ui: &Ui, room: Rect, (slide, shapes): &Mirror) -> Rect {
    if !slide.is_positive() {
        return room;
    }
    let scale = (room.size() / slide.size()).min_elem().max(0.01);
    let rect = Rect::from_center_size(room.center(), slide.size() * scale);
    let place = TSTransform::new(rect.min.to_vec2() - slide.min.to_vec2() * scale, scale);
    for ClippedShape { clip_rect, mut shape, .. } in shapes.iter().cloned() {
        shape.transform(place);
        ui.painter().with_clip_rect(rect.intersect(place * clip_rect.intersect(*slide))).add(shape);
    }
    ui.painter().rect_stroke(rect, 0.0, ui.visuals().window_stroke, StrokeKind::Outside);
    rect
}

/// Returns the room for a picture of this step, of the next, and of the notes.
fn draw(ui: &Ui, [place, time, panels @ ..]: PresenterWords, has_picture_of_notes: bool) -> [Rect; 3] {
    let (whole, page) = (ui.max_rect(), &palette(ui.ctx()).page);
    // The zoom is the room's, so everything here is sized by this window instead.
    let unit = (whole.size() / vec2(900.0, 600.0)).min_elem();
    let (head, body) = whole.shrink(14.0 * unit).split_top_bottom_at_fraction(0.08);
    for (corner, anchor, text) in
        [(head.left_top(), Align2::LEFT_TOP, place.1), (head.right_top(), Align2::RIGHT_TOP, time.1)]
    {
        let rect = ui.painter().text(corner, anchor, &text, fonts::bold(28.0 * unit), page.text());
        widgets::announce(ui, Id::unique(("presenter", anchor)), rect, &text);
    }
    let (left, right) = body.split_left_right_at_fraction(0.58);
    let ((showing, mut notes), (coming, secret)) =
        (left.split_top_bottom_at_fraction(0.68), right.split_top_bottom_at_fraction(0.6));
    // With no secret, the notes have its room too.
    let count = if panels[3].1.is_empty() { 3 } else { 4 };
    let mut picture = secret;
    match (count, has_picture_of_notes) {
        (3, true) => {}
        (3, false) => notes.max.x = body.right(),
        (_, true) => (notes, picture) = notes.split_left_right_at_fraction(0.5),
        (_, false) => {}
    }
    let [(showing, mirror), (coming, preview)] =
        [(showing, 66.0), (coming, 100.0)].map(|(it, height)| it.split_top_bottom_at_y(it.top() + height * unit));
    let places = [
        (showing, 14.0, Tone::Quiet),
        (coming, 16.0, Tone::Quiet),
        (notes, 22.0, Tone::Left),
        (secret, 19.0, Tone::Bad),
    ];
    for ((title, text), (rect, size, tone)) in panels.into_iter().zip(places).take(count) {
        let rect = rect.shrink(5.0 * unit);
        ui.painter().rect_filled(rect, 8.0 * unit, page.wash(tone, 0.07));
        let (inside, painter) = (rect.shrink(9.0 * unit), ui.painter().with_clip_rect(rect));
        painter.text(inside.min, Align2::LEFT_TOP, title, fonts::bold(14.0 * unit), page.ink(tone));
        let galley = prose::shrunk(size * unit, inside.height() - 16.0 * unit, |size| {
            let galley =
                prose::wrapped(ui, &text, fonts::regular(size), page, Tone::Plain, (inside.width(), Align::Min));
            (galley.clone(), galley.size().y)
        });
        painter.galley(inside.min + vec2(0.0, 19.0 * unit), galley, page.text());
        widgets::announce(ui, Id::unique(("presenter", title)), rect, &format!("{title}: {text}"));
    }
    [mirror, preview, picture].map(|rect| rect.shrink(5.0 * unit))
}

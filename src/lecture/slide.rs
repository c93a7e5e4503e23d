//! What the room sees: words, a figure or both, and a caption under them.

use egui::epaint::ClippedShape;

use super::run::LiveTable;
use super::step::LectureStep;
use super::words;
use crate::ui::pictures::PictureFiles;
use crate::ui::prelude::*;

use crate::page::cue::Answers;
use crate::print::Offscreen;

/// The least room, in points. The zoom makes it fill the screen, so at 1280 × 720 a caption is 28 pixels high.
pub const SIZE: Vec2 = vec2(853.0, 480.0);
const CAPTION: f32 = 19.0;
/// Two lines, with their margin.
const BAND: f32 = 60.0;
const MARGIN: f32 = 12.0;

/// Where the parts of a step were drawn. One that it lacks has no room.
#[derive(Clone, Copy)]
pub struct StepPlaces {
    pub words: Rect,
    pub figure: Rect,
    pub caption: Rect,
}

/// The caption may hold the step's figures, and `{stage}` for the line that the stage itself would show.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    (step, table, files): (&LectureStep, &mut LiveTable, &PictureFiles),
    corner: &str,
) -> StepPlaces {
    let (page, mut places) =
        (&palette(ui.ctx()).page, StepPlaces { words: Rect::NOTHING, figure: Rect::NOTHING, caption: Rect::NOTHING });
    ui.painter().rect_filled(rect, 0.0, page.fill);
    table.is_drawn = true;
    if let Some(url) = step.page() {
        // It says for itself if it cannot be shown.
        table.words.missing = words::picture(ui, rect, files, &url, &step.label(&[]));
        return StepPlaces { figure: rect, ..places };
    }
    // An exercise's film has captions of its own.
    let caption = if step.exercise.is_some() && step.caption.is_empty() { "{stage}" } else { step.underneath() };
    let widest = rect.width().min(SIZE.x) - 96.0;
    let set = |words: &str, tone, size, width| {
        prose::wrapped(ui, words.trim(), fonts::regular(size), page, tone, (width, Align::Center))
    };
    // A long caption takes room from the figure, and after that is set smaller. The stage's own line does not
    // count, or the cards would jump as it changed.
    let tall = set(&table.filled(caption), Tone::Plain, CAPTION, widest).size().y + MARGIN;
    let has_band = table.words.is_empty() && (step.is_live() || step.is_title()) || !caption.is_empty();
    let tall = if has_band { tall.clamp(BAND, (rect.height() * 0.4).max(BAND)) } else { 0.0 };
    let (above, band) = rect.split_top_bottom_at_y(rect.bottom() - tall);
    (places.words, places.figure, places.caption) =
        match (table.words.is_empty() && (step.is_live() || step.is_title()), step.is_live()) {
            (true, _) => (Rect::NOTHING, above, band),
            (false, false) => (above, Rect::NOTHING, band),
            (false, true) => {
                let (left, right) = above.split_left_right_at_fraction(0.45);
                (left, right, band)
            }
        };
    if places.figure.is_positive() {
        stage::paint_felt(ui.painter(), places.figure);
        table.cx.is_presented = true;
        table.work.page().stage(&mut stage::part(ui, "stage", places.figure), &mut table.cx);
    }
    if places.words.is_positive() {
        let margin = if step.is_live() { vec2(20.0, 16.0) } else { vec2(48.0, 26.0) };
        table.words.show(ui, places.words, margin, files);
    }

    let (words, tone) = match table.cx.commentary.take().unwrap_or((String::new(), Tone::Plain)) {
        (refusal, Tone::Bad) => (refusal, Tone::Bad),
        (line, _) => (table.filled(caption).replace("{stage}", &line), Tone::Plain),
    };
    let set = |words: &str, size, width| {
        prose::wrapped(ui, words.trim(), fonts::regular(size), page, tone, (width, Align::Center))
    };
    let length = |words: &str| set(words, CAPTION, f32::INFINITY).size().x;
    // Two lines part at a stop if they can. If not they are made about equal, so that no word is left alone.
    let stops = [". ", "? "].into_iter().flat_map(|stop| words.match_indices(stop)).map(|(at, _)| at);
    let parted = stops.take(8).map(|at| format!("{}\n{}", &words[..=at], &words[at + 2..]));
    let full = if length(&words) <= widest || words.contains('\n') {
        set(&words, CAPTION, widest)
    } else if let Some(lines) = parted.min_by_key(|lines| length(lines) as u32).filter(|lines| length(lines) <= widest)
    {
        set(&lines, CAPTION, widest)
    } else {
        set(&words, CAPTION, (length(&words) / 2.0 + 70.0).min(widest))
    };
    let measured = |size| {
        let galley = set(&words, size, widest);
        (galley.clone(), galley.size().y)
    };
    let (name, galley) = match full.size().y <= band.height() - MARGIN / 2.0 {
        true => ("Caption", full),
        false => ("Long caption", prose::shrunk(CAPTION, band.height() - MARGIN / 2.0, measured)),
    };
    if has_band {
        ui.painter().galley(band.center() - vec2(0.0, galley.size().y / 2.0), galley, page.text());
        widgets::speak(ui, Id::unique("caption"), band, &format!("{name}: {}", words.trim()));
    }
    let at = band.right_bottom() - vec2(8.0, 5.0);
    let ink = if places.words.contains(at) { table.words.quiet_ink() } else { page.ink(Tone::Quiet) };
    ui.painter().text(at, Align2::RIGHT_BOTTOM, corner, fonts::regular(11.0), ink);
    places
}

pub struct PlayedStep {
    pub shapes: Vec<ClippedShape>,
    pub places: StepPlaces,
    /// What the lecturer should mend.
    pub warnings: Vec<String>,
}

/// A step as it looks when it has played, drawn with no window. None if the job is cancelled first.
pub fn played_out(
    offscreen: &mut Offscreen,
    step: &LectureStep,
    files: &PictureFiles,
    corner: &str,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<PlayedStep> {
    let (mut table, mut calm_frames, mut played) = (LiveTable::set(&offscreen.ctx, step, &Answers::default()), 0, None);
    // A figure may have asked for a picture, and takes it in the frame after it comes.
    while calm_frames < 3 && !is_cancelled() {
        table.play_out();
        let mut places = None;
        let shapes = offscreen.run(SIZE, |ui| {
            places = Some(show(ui, Rect::from_min_size(Pos2::ZERO, SIZE), (step, &mut table, files), corner))
        });
        let warnings = [table.words.warnings(), step.left_out.clone(), crate::ui::scripts::warnings(&shapes)].concat();
        played = places.map(|places| PlayedStep { shapes, places, warnings });
        calm_frames = if table.cx.jobs.wait(is_cancelled) { 0 } else { calm_frames + 1 };
    }
    played.filter(|_| !is_cancelled())
}

//! What the room sees: words, a figure or both, and a caption under them.

use egui::epaint::ClippedShape;

use super::fade::FigurePlace;
use super::question;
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
    let is_all_figure = table.words.is_empty() && (step.is_live() || step.is_title());
    let has_band = is_all_figure || !caption.is_empty();
    let tall = if has_band { tall.clamp(BAND, (rect.height() * 0.4).max(BAND)) } else { 0.0 };
    let (above, band) = rect.split_top_bottom_at_y(rect.bottom() - tall);
    let wanted = if step.is_live() { question::figure_place(&mut table.work) } else { FigurePlace::Nowhere };
    let (place, opacity) = table.figure_fade.follow(ui, wanted);
    places.caption = band;
    (places.words, places.figure) = match place {
        _ if is_all_figure => (Rect::NOTHING, above),
        FigurePlace::Nowhere => (above, Rect::NOTHING),
        FigurePlace::Below => above.split_top_bottom_at_fraction(0.74),
        FigurePlace::Beside => above.split_left_right_at_fraction(0.45),
    };
    let full_opacity = ui.opacity();
    ui.multiply_opacity(opacity);
    if places.figure.is_positive() {
        stage::paint_felt(ui.painter(), places.figure);
        table.cx.is_presented = true;
        table.work.page().stage(&mut stage::part(ui, "stage", places.figure), &mut table.cx);
    }
    if places.words.is_positive() {
        let margin = if places.figure.is_positive() { vec2(20.0, 16.0) } else { vec2(48.0, 26.0) };
        table.words.show(ui, places.words, margin, files);
    }
    ui.set_opacity(full_opacity);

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
    let table = LiveTable::set(&offscreen.ctx, step, &Answers::default());
    draw_to_its_end(offscreen, (step, table, files), corner, is_cancelled)
}

/// The same for a table that has been set already.
pub fn draw_to_its_end(
    offscreen: &mut Offscreen,
    (step, mut table, files): (&LectureStep, LiveTable, &PictureFiles),
    corner: &str,
    is_cancelled: &dyn Fn() -> bool,
) -> Option<PlayedStep> {
    let (mut calm_frames, mut played) = (0, None);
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

#[cfg(test)]
mod tests {
    use super::question::RoomQuestion;
    use super::*;
    use crate::course::exercise::Level;

    /// The same step before its answer and after it.
    fn asked_and_answered(offscreen: &mut Offscreen, step: &LectureStep) -> [PlayedStep; 2] {
        [true, false].map(|is_withheld| {
            let mut table = LiveTable::set(&offscreen.ctx, step, &Answers::default());
            if is_withheld {
                table.withhold_answers();
            }
            let played = draw_to_its_end(offscreen, (step, table, &PictureFiles::new()), "", &|| false).unwrap();
            assert!(!is_withheld || table_tells_nothing(&played), "{}", step.label(&[]));
            played
        })
    }

    fn table_tells_nothing(played: &PlayedStep) -> bool {
        played.shapes.iter().all(|clipped| match &clipped.shape {
            Shape::Text(text) if text.galley.text().trim().is_empty() => true,
            Shape::Text(text) => {
                let words = text.galley.text();
                !words.contains('✓') && words != "The answer" && !played.places.caption.contains(text.pos)
            }
            _ => true,
        })
    }

    /// How much of a place's width and height is taken by what is drawn inside it.
    fn share_of(played: &PlayedStep, place: Rect) -> Vec2 {
        let bounds = played.shapes.iter().map(|clipped| clipped.shape.visual_bounding_rect());
        let inside = bounds.filter(|it| it.is_positive() && place.contains(it.center()) && !it.contains_rect(place));
        inside.fold(Rect::NOTHING, Rect::union).size().max(Vec2::ZERO) / place.size()
    }

    #[test]
    fn no_kind_of_question_leaves_half_the_screen_empty_or_moves_its_words_for_nothing() {
        let (mut offscreen, mut faults) = (Offscreen::new(Look { lecture: true, ..Look::default() }), Vec::new());
        let kinds = crate::topics::syllabus().kinds();
        for (kind, level) in kinds.flat_map(|(_, kind)| [(kind.id, Level::Easy), (kind.id, Level::Hard)]) {
            let exercise = Some(RoomQuestion { kind: kind.to_owned(), level, seed: 1 });
            let [asked, answered] = asked_and_answered(&mut offscreen, &LectureStep { exercise, ..Default::default() });
            assert!(asked.places.words == answered.places.words || asked.places.words.width() == SIZE.x, "{kind}");
            for played in [asked, answered] {
                let (words, figure) = (share_of(&played, played.places.words), share_of(&played, played.places.figure));
                let is_small = figure.max_elem() < 0.5 || figure.min_elem() < 0.2;
                if words.min_elem() < 0.75 || played.places.figure.is_positive() && is_small {
                    faults.push(format!("{kind}, {level:?}: words {words}, figure {figure}"));
                }
            }
        }
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn a_typed_question_fills_the_screen_and_keeps_still_for_its_answer() {
        let mut offscreen = Offscreen::new(Look { lecture: true, ..Look::default() });
        for slide in ["Is it?\n- [x] Yes\n- [ ] No", "## Quiz\n\nHow many?\n- [ ] 1\n- [x] 2\n- [ ] 3\n\nCount them."] {
            let [asked, answered] = asked_and_answered(&mut offscreen, &LectureStep::of_slide(slide.to_owned()));
            assert_eq!(asked.places.words, answered.places.words);
            assert!([asked, answered].iter().all(|it| share_of(it, it.places.words).min_elem() > 0.65), "{slide}");
        }
    }
}

//! These need the Noto fonts, which `.ci/run` installs.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Color32, Event, Galley, Pos2, RawInput, Shape, Ui};
use proptest::prelude::*;

use super::*;

fn shapes(ctx: &Context, events: Vec<Event>, draw: impl FnMut(&mut Ui)) -> Vec<Shape> {
    let mut output = ctx.run_ui(RawInput { events, ..RawInput::default() }, draw);
    output.textures_delta.clear();
    output.shapes.into_iter().map(|it| it.shape).collect()
}

fn context() -> Context {
    let ctx = Context::default();
    install(&ctx);
    ctx
}

/// As it is painted by code that knows nothing of scripts.
fn painted(ctx: &Context, job: LayoutJob) -> Arc<Galley> {
    let paint = |ui: &mut Ui| ui.painter().galley(Pos2::ZERO, ui.painter().layout_job(job.clone()), Color32::RED);
    let text = |shape| if let Shape::Text(text) = shape { Some(text.galley) } else { None };
    shapes(ctx, Vec::new(), paint).into_iter().find_map(text).unwrap()
}

fn job(text: &str, width: f32) -> LayoutJob {
    LayoutJob::simple(text.to_owned(), regular(20.0), Color32::BLACK, width)
}

/// The letters of each row, from the left.
fn seen(text: &str, width: f32) -> Vec<String> {
    let from_left = |row: &egui::epaint::text::PlacedRow| {
        let mut glyphs: Vec<_> = row.glyphs.iter().filter(|glyph| !lookup::is_unseen(glyph.chr)).collect();
        glyphs.sort_by(|a, b| (a.pos.x + a.max_x()).total_cmp(&(b.pos.x + b.max_x())));
        glyphs.iter().map(|glyph| glyph.chr).collect::<String>().trim().to_owned()
    };
    painted(&context(), job(text, width)).rows.iter().map(from_left).collect()
}

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

/// Each with its face, in the order of the text.
fn glyphs(job: &LayoutJob) -> Vec<(&'static FontFace, u32)> {
    let clusters = letters(job).into_iter().filter_map(|it| it.cluster);
    clusters.flat_map(|it| it.glyphs.into_iter().map(move |glyph| (it.face, glyph.0))).collect()
}

#[test]
fn words_are_in_their_order_of_reading_among_numbers_and_latin() {
    let [deck, cards, david] = ["חבילה", "קלפים", "דוד"];
    let [kced, sdrac, divad] = [deck, cards, david].map(backwards);
    assert_eq!(seen(&format!("{deck} 52 {cards} Si Stebbins"), 900.0), [format!("Si Stebbins {sdrac} 52 {kced}")]);
    assert_eq!(
        seen(&format!("The words {deck} {cards} are two"), 900.0),
        [format!("The words {sdrac} {kced} are two")]
    );
    assert_eq!(seen(&format!("{deck} {cards} {david}"), 130.0), [format!("{sdrac} {kced}"), divad.clone()]);
    assert_eq!(seen(&format!("{david} is in Your saves again."), 900.0), [format!("{divad} is in Your saves again.")]);
    assert_eq!(seen(&format!("{deck}\n52 - 4 = 48"), 900.0), [&*kced, "52 - 4 = 48"]);
    let name = crate::ui::scripts::isolated(david);
    assert_eq!(seen(&format!("{name}: 3 of 5 answered"), 900.0), [format!("{divad}: 3 of 5 answered")]);
    assert_eq!(seen(&format!("“{david}” 3 times"), 900.0), [format!("“{divad}” 3 times")]);
}

#[test]
fn rows_that_run_leftward_share_their_right_edge_and_their_brackets_are_mirrored() {
    let galley = painted(&context(), job("חבילה קלפים (דוד)", 130.0));
    let starts: Vec<f32> = galley.rows.iter().map(|row| row.pos.x + row.glyphs[0].pos.x).collect();
    assert!(starts.len() == 2 && starts.iter().all(|x| (x - galley.rect.right()).abs() < 1.0), "{starts:?}");
    let (face, opening) = glyphs(&job("(דוד)", 900.0))[0];
    assert_eq!(Some(opening), face.glyph(')'));
}

#[test]
fn letters_are_joined_and_reordered_as_their_script_asks() {
    let ids = |job: &LayoutJob| glyphs(job).iter().map(|it| it.1).collect::<Vec<_>>();
    let joined = ids(&job("ععع", 900.0));
    assert!(joined[0] != joined[1] && joined[1] != joined[2] && !joined.contains(&ids(&job("ع", 900.0))[0]));
    let mut in_two_colours = job("ع", 900.0);
    in_two_colours.append("عع", 0.0, egui::TextFormat::simple(regular(20.0), Color32::RED));
    assert_eq!(ids(&in_two_colours), joined);
    // The vowel is typed second, and written first.
    let [_, (face, consonant)] = glyphs(&job("कि", 900.0))[..] else { panic!() };
    assert_eq!(Some(consonant), face.glyph('क'));
    assert_eq!(ids(&job("क्ष", 900.0)).len(), 1);
}

#[test]
fn a_font_is_chosen_by_the_language_and_the_weight() {
    let face = |text: &str, font| glyphs(&LayoutJob::simple(text.into(), font, Color32::RED, 900.0))[0].0.number;
    assert_ne!(face("直", regular(20.0)), face("直す", regular(20.0)));
    assert_ne!(face("שלום", regular(20.0)), face("שלום", bold(20.0)));
}

#[test]
fn chinese_wraps_between_letters_but_not_inside_its_punctuation() {
    assert_eq!(seen("洗牌以后，牌的「顺序」变了。", 82.0), ["洗牌以", "后，牌的", "「顺序」", "变了。"]);
    assert_eq!(seen("洗牌以「顺序」", 82.0), ["洗牌以", "「顺序」"]);
}

#[test]
fn measuring_draws_nothing_and_gives_the_size_that_is_drawn() {
    let ctx = context();
    shapes(&ctx, Vec::new(), |_| {
        let job = job("洗牌以后牌的顺序变了 خلط الأوراق", 150.0);
        let ink = || ctx.fonts(|fonts| fonts.image().pixels().iter().filter(|pixel| pixel.a() > 0).count());
        let (before, size) = (ink(), measured(&ctx, job.clone()).size());
        assert_eq!(ink(), before);
        assert!(galley(&ctx, job).size() == size && ink() > before + 1000);
    });
}

#[test]
fn an_emoji_is_one_picture_in_its_own_colours() {
    for emoji in ["✅", "😀", "⚠️", "👍🏽", "👩‍🏫", "🇮🇳", "1️⃣"] {
        let ctx = context();
        let galley = painted(&ctx, job(emoji, 900.0));
        let (glyph, atlas) = (galley.rows[0].glyphs[0], ctx.fonts(|fonts| fonts.image()));
        let [corner, end] = [glyph.uv_rect.min, glyph.uv_rect.max].map(|it| it.map(usize::from));
        let picture = atlas.region_by_pixels(corner, [end[0] - corner[0], end[1] - corner[1]]);
        let coloured = picture.pixels().iter().filter(|it| it.r().abs_diff(it.b()) > 30).count();
        assert!(glyph.is_color && coloured > 60 && galley.size().x < 30.0 && galley.num_vertices == 4, "{emoji}");
    }
}

#[test]
fn a_press_in_a_field_puts_the_cursor_by_the_letter_under_it() {
    let (ctx, mut text) = (context(), "אבגד הוזח".to_owned());
    let mut frame = |events| {
        let mut before_third = Pos2::ZERO;
        shapes(&ctx, events, |ui| {
            let field = crate::ui::widgets::show_field(ui, egui::TextEdit::singleline(&mut text));
            before_third =
                field.galley_pos + field.galley.pos_from_cursor(egui::text::CCursor::new(2)).center().to_vec2();
        });
        before_third
    };
    let (_, pos) = (frame(Vec::new()), frame(Vec::new()));
    frame(vec![Event::PointerMoved(pos)]);
    for pressed in [true, false] {
        let (button, modifiers) = (egui::PointerButton::Primary, Default::default());
        frame(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
    }
    frame(vec![Event::Text("ט".to_owned())]);
    assert_eq!(text, "אבטגד הוזח");
}

#[test]
fn baizes_own_words_need_no_font_of_the_system() {
    fn check(path: &std::path::Path) {
        if path.is_dir() {
            return path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path()));
        }
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let is_foreign = |&it: &char| !lookup::is_plain(it, &FontFamily::Proportional);
        // These name letters that they read, and never show them.
        let readers = ["src/ui/fonts", "src/cards/notation", "src/course/exercise/reading"];
        let is_exempt = readers.iter().any(|it| path.starts_with(it)) || path.ends_with("tests.rs");
        assert!(is_exempt || !code.chars().any(|it| is_foreign(&it)), "{path:?} {:?}", code.chars().find(is_foreign));
    }
    ["src", "assets/manual"].iter().for_each(|folder| check(folder.as_ref()));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn any_text_has_one_glyph_for_each_letter(
        text in "([aé1 (“”\t\r\nאعّकि्中。👩🏽\u{200D}\u{FE0F}\u{301}\u{202E}\u{2068}\u{2029}\u{DFFFD}\u{E0031}]|\\PC){0,24}",
        width in 1.0..300.0f32,
        is_cut: bool,
    ) {
        let mut job = job(&format!("ש{text}"), width);
        job.wrap.max_rows = if is_cut { 1 } else { usize::MAX };
        let galley = painted(&context(), job);
        prop_assert!(galley.rows.iter().all(|row| row.visuals.mesh.is_valid()));
        prop_assert!(galley.elided || galley.end().index.0 == galley.text().chars().count());
    }
}

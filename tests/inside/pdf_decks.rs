//! Slides that come as a PDF: with notes beside them, damaged, very large, and printed for students.

use std::path::Path;
use std::sync::Arc;

use egui::{Key, Modifiers};
use hayro::hayro_interpret::font::GlyphRun;
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{self as interpret, Device, InterpreterCache, TransformExt};
use hayro::hayro_syntax::object::Object;
use hayro::kurbo::{BezPath, Rect};

use super::pdfs;
use super::windows::{Window, both_kinds, files_in, give};
use crate::Refusal;
use crate::app::document::{Document, file_of};
use crate::lecture::{Lecture, LectureFile, LectureStep};
use crate::platform::memory::Memory;
use crate::platform::{FileBytes, Platform};
use crate::store::{Store, saves};
use crate::ui::pictures::Picture;

/// Two of Beamer's slides side by side, in points.
const BEAMER: [f32; 2] = [725.669, 272.126];
const WIDE: [f32; 2] = [1280.0, 360.0];
const PLAIN: [f32; 2] = [640.0, 360.0];
const GREY_RIGHT: &str = "0.8 g 640 0 640 360 re f 0 g ";

fn text(words: &str, size: f32, x: f32, y: f32) -> String {
    format!("BT /F {size} Tf {x} {y} Td ({words}) Tj ET ")
}

/// `ballast` is so many bytes that no page shows.
fn weighted_deck([width, height]: [f32; 2], pages: &[String], ballast: usize) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 4 + 2 * page)).collect();
    let shared =
        format!("/MediaBox[0 0 {width} {height}]/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>");
    let tree = format!("<</Type/Pages/Count {}/Kids[{kids}]{shared}>>", pages.len());
    let mut objects = vec!["<</Type/Catalog/Pages 2 0 R>>".into(), tree.into(), pdfs::stream("", vec![b'x'; ballast])];
    for page in pages {
        let own = format!("<</Type/Page/Parent 2 0 R/Contents {} 0 R>>", objects.len() + 2);
        objects.extend([own.into(), pdfs::stream("", page)]);
    }
    pdfs::file(&objects)
}

fn deck(size: [f32; 2], pages: &[String]) -> Vec<u8> {
    weighted_deck(size, pages, 0)
}

fn numbered(count: usize, word: &str) -> Vec<String> {
    (1..=count).map(|page| text(&format!("{word}{page}"), 30.0, 50.0, 200.0)).collect()
}

fn open(bytes: Vec<u8>) -> Result<Lecture, Refusal> {
    Lecture::of_file(&Memory::default(), Path::new("a.pdf"), bytes)
}

fn printed(lecture: &Lecture) -> Vec<u8> {
    crate::lecture::pdf_of(lecture, Default::default(), &mut |_, _| {}, &|| false).unwrap().unwrap()
}

/// Takes every letter of a page, whether or not it is seen.
#[derive(Default)]
struct Searcher(String);

impl<'a> Device<'a> for Searcher {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, _: interpret::DrawProps<'a>, _: &interpret::DrawMode) {
        for letter in run.glyphs().iter().filter_map(|glyph| glyph.as_unicode()) {
            match letter {
                BfString::Char(letter) => self.0.push(letter),
                BfString::String(letters) => self.0 += &letters,
            }
        }
        self.0.push(' ');
    }

    fn draw_image(&mut self, _: interpret::Image<'a, '_>, _: interpret::ImageDrawProps<'a>) {}
    fn draw_path(&mut self, _: &BezPath, _: interpret::DrawProps<'a>, _: &interpret::DrawMode) {}
    fn push_clip_path(&mut self, _: &interpret::ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<interpret::SoftMask<'a>>, _: interpret::BlendMode) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}

/// What a search of the students' copy can find.
fn searchable(lecture: &Lecture) -> String {
    let (pdf, mut found) = (Picture::new(printed(lecture)).pdf().unwrap(), Searcher::default());
    for page in pdf.pages().iter() {
        let (place, whole) = (page.initial_transform(true).to_kurbo(), Rect::new(0.0, 0.0, 9999.0, 9999.0));
        let mut context =
            interpret::Context::new(place, whole, &InterpreterCache::new(), page.xref(), Default::default());
        interpret::interpret_page(page, &mut context, &mut found);
    }
    found.0.trim().to_owned()
}

#[test]
fn beamers_notes_go_to_the_presenter_from_either_side_without_their_heading() {
    for (slide_x, notes_x, half) in [(0.0, 363.0, "left"), (363.0, 0.0, "right")] {
        let page = |note: &str| {
            let heading =
                text("Section", 9.0, notes_x + 30.0, 255.0) + &text("Which card?", 3.0, notes_x + 290.0, 250.0);
            let power = text("2", 11.0, notes_x + 30.0, 150.0) + &text("10", 8.0, notes_x + 36.2, 154.0);
            text("Which card?", 12.0, slide_x + 30.0, 200.0)
                + &heading
                + &text(note, 11.0, notes_x + 30.0, 180.0)
                + &power
        };
        let lecture = open(deck(BEAMER, &[page("King of clubs"), page("Smile")])).unwrap();
        assert_eq!(lecture.steps[1].slide, format!("![Page 2](a.pdf#page=2&half={half})"));
        assert_eq!([&lecture.steps[0].notes, &lecture.steps[1].notes], ["King of clubs\n2^10", "Smile\n2^10"]);
        assert!(lecture.steps[0].left_out[0].contains(&format!("only the {half} half")));
        assert_eq!(searchable(&lecture), "Which card? Which card?");
        let second = lecture.part(&lecture.steps[1..]).to_pass_on().unwrap();
        assert_eq!(second.steps[0].slide, format!("![Page 2](a.pdf#page=1&half={half})"));
    }
}

#[test]
fn the_students_copy_has_no_pixel_of_notes_that_are_only_a_drawing() {
    let with_note = |note: &str| open(deck(WIDE, &[format!("{GREY_RIGHT} 50 50 99 99 re f {note}")])).unwrap();
    let [one, other] = ["700 50 99 99 re f", "1 0 0 rg 700 0 500 300 re f"].map(with_note);
    assert_eq!(one.steps[0].slide, "![Page 1](a.pdf#page=1&half=left)");
    assert!(printed(&one) == printed(&other));
    let whole =
        |lecture: Lecture| Lecture { steps: vec![LectureStep::of_slide("![](a.pdf#page=1)".to_owned())], ..lecture };
    assert!(printed(&whole(one)) != printed(&whole(other)));
}

#[test]
fn a_wide_deck_with_no_notes_is_shown_whole() {
    let columns = text("Left", 30.0, 50.0, 200.0) + &text("Right", 30.0, 700.0, 200.0);
    let across = text("A title in the middle", 30.0, 520.0, 200.0);
    for (size, pages, is_unclear) in [
        (WIDE, vec![columns.clone()], true),
        (WIDE, vec![format!("{GREY_RIGHT}{columns}"), across], false),
        (BEAMER, vec![text("A title in the middle", 20.0, 280.0, 200.0)], false),
        ([595.0, 842.0], vec![format!("0.8 g 0 0 595 421 re f 0 g {columns}")], false),
    ] {
        let first = open(deck(size, &pages)).unwrap().steps.remove(0);
        assert_eq!((&*first.slide, &*first.notes), ("![Page 1](a.pdf#page=1)", ""));
        assert_eq!(first.left_out.concat().contains("&half=left"), is_unclear);
    }
}

#[test]
fn markdown_that_shows_a_page_hides_its_notes_and_a_stored_lecture_stays_as_it_was() {
    let (memory, page) = (Memory::default(), format!("{GREY_RIGHT}{}", text("Secret", 30.0, 700.0, 200.0)));
    give(&memory, "/a.pdf", deck(WIDE, &vec![page; 12]));
    let markdown = "![](a.pdf#page=1)\n\n![](a.pdf#page=12&half=both)\n\n<!-- Mine -->";
    let mut lecture = Lecture::of_file(&memory, Path::new("/week.md"), markdown.into()).unwrap();
    assert_eq!(lecture.steps[0].pictures(), ["a.pdf#page=1&half=left", "a.pdf#page=12&half=both"]);
    assert_eq!(lecture.steps[0].notes, "Mine\n\nSecret");
    lecture.steps = vec![LectureStep::of_slide("![](a.pdf#page=1)".to_owned())];
    assert!(Lecture::of_file(&memory, Path::new("/old.ron"), lecture.write().into()).unwrap() == lecture);
}

#[test]
fn a_pdf_that_is_cut_anywhere_is_refused_and_an_untidy_one_opens() {
    let whole = deck(PLAIN, &numbered(5, "page"));
    let text = String::from_utf8(whole.clone()).unwrap();
    let refusal = |bytes: &[u8]| open(bytes.to_vec()).err().map(|why| why.to_string()).unwrap_or_default();
    for length in (9..text.find("startxref").unwrap()).step_by(7) {
        assert!(refusal(&whole[..length]).contains("damaged"), "{length}");
    }
    for damaged in [format!("{text}14 0 obj\n<</Type/Pa"), text.replace("Kids[4 0 R", "Kids[0 0 R")] {
        assert!(refusal(damaged.as_bytes()).contains("a part of the file is missing"));
    }
    for untidy in [
        format!("{text}{}", "\0".repeat(5000)),
        format!("{text}<html>Sent from my phone</html>"),
        format!("Content-Type: application/pdf\r\n\r\n{text}"),
        text.replace("%%EOF\n", ""),
        text.replace("startxref\n", "startxref\n1"),
        text.replace("/Count 5", "/Count 7"),
    ] {
        assert_eq!(open(untidy.into()).unwrap().steps.len(), 5);
    }
}

#[test]
fn while_a_pdf_is_being_rewritten_the_lecture_keeps_the_last_good_one_and_its_place() {
    for path in ["/home/a.pdf", "/home/week.md"] {
        let (memory, [old, new]) = (Arc::<Memory>::default(), ["old", "new"].map(|it| deck(PLAIN, &numbered(3, it))));
        give(&memory, "/home/a.pdf", &old);
        give(&memory, "/home/week.md", [1, 2, 3].map(|it| format!("![Page {it}](a.pdf#page={it})")).join("\n\n---\n"));
        let mut window = Window::on(&memory);
        window.open(path);
        window.click(&["Present: "]);
        (0..2).for_each(|_| window.press(Modifiers::NONE, Key::PageDown));
        for (bytes, is_whole) in [(&[][..], false), (&old[..], true), (&new[..new.len() / 2], false), (&new[..], true)]
        {
            give(&memory, "/home/a.pdf", bytes);
            window.driver.wait_until(|driver| driver.app.presentation.as_ref().unwrap().trouble.is_none() == is_whole);
            let shown = window.app().presentation.as_ref().unwrap().lecture().files["a.pdf"].clone();
            assert_eq!(shown.bytes(), if is_whole { bytes } else { &old });
            window.driver.wait_until(|driver| driver.sees("Picture: Page 3"));
        }
    }
}

#[test]
fn a_thousand_pages_open_and_more_pages_or_bytes_are_refused_by_name() {
    assert_eq!(open(deck(PLAIN, &vec![String::new(); 1000])).unwrap().steps.len(), 1000);
    let refusal = open(deck(PLAIN, &vec![String::new(); 1001])).err().unwrap();
    assert_eq!(refusal.to_string(), "The PDF has 1,001 pages, and the limit is 1,000.");
    let endless = |name: &str, start: &'static [u8]| {
        LectureFile::read(name.as_ref(), std::io::Read::chain(start, std::io::repeat(b' '))).err().unwrap().to_string()
    };
    assert!(endless("a.pdf", b"%PDF-1.7").contains("200 MiB"));
    assert!(endless("a.pdf", b"(").contains("16 MiB") && endless("a.png", b"\x89PNG").contains("16 MiB"));
}

#[test]
fn a_pdf_larger_than_any_other_file_is_kept_and_presented_without_being_in_memory() {
    let large = weighted_deck(PLAIN, &numbered(3, "page"), 17 << 20);
    for memory in both_kinds() {
        give(&memory, "/home/a.pdf", &large);
        let mut window = Window::on(&memory);
        window.app().take_file("/home/a.pdf".as_ref());
        window.driver.wait_until(|driver| driver.sees("Present: a"));
        let mut window = window.restart();
        assert_eq!(files_in(&memory, "pictures").len(), 1);
        window.click(&["Lectures", "Present: a"]);
        let lecture = window.app().presentation.as_ref().unwrap().lecture().clone();
        assert!(matches!(lecture.files["a.pdf"].contents(), FileBytes::Parked(_)));
        assert_eq!(searchable(&lecture), "page1 page2 page3");
    }
}

#[test]
fn a_saved_lecture_carries_a_large_pdf_and_is_whole_in_the_history_when_it_is_saved_over() {
    let (platform, path): (Platform, _) = (Arc::new(Memory::default()), Path::new("/data/saves/week.ron"));
    let store = Store::new(platform.clone(), "/data".into(), || {});
    let [first, second] = ["first", "second"].map(|word| {
        let mut lecture = open(weighted_deck(PLAIN, &numbered(1, word), 17 << 20)).unwrap();
        lecture.files.insert("cat.svg".to_owned(), Picture::new(b"<svg/>".to_vec()));
        lecture
    });
    for lecture in [&first, &second, &second] {
        let receipt = saves::write(&store, path.to_owned(), file_of(lecture));
        store.wait();
        assert_eq!(receipt.outcome(), Some(Ok(())));
    }
    let [old] = &store.folder.list("history/files")[..] else { panic!("one save was replaced") };
    for read in [Document::at, Document::in_place] {
        for (path, saved, word) in [(&*old.path, &first, "first1"), (path, &second, "second1")] {
            let Ok(Document::Lecture(lecture)) = read(&platform, path) else { panic!("{path:?} does not open") };
            assert!(lecture == *saved && searchable(&lecture) == word);
        }
        platform.write("/short.ron".as_ref(), &platform.first_bytes(path, 9 << 20).unwrap()).unwrap();
        assert!(read(&platform, "/short.ron".as_ref()).err().unwrap().to_string().contains("missing"));
    }
}

#[test]
fn the_students_can_search_the_words_that_a_page_shows_and_no_others() {
    let page = [
        text("Riffle shuffles", 24.0, 50.0, 300.0),
        format!("{}1 g {}0 g ", text("x=", 24.0, 50.0, 250.0), text("white", 24.0, 76.0, 250.0)),
        format!(
            "{}0.5 g 40 190 200 40 re f 0 g {}",
            text("covered", 24.0, 50.0, 200.0),
            text("cover", 24.0, 50.0, 200.0)
        ),
        format!("q 0 0 9 9 re W n {}Q ", text("clipped", 24.0, 50.0, 150.0)),
        format!("q 3 Tr {}Q ", text("unpainted", 24.0, 50.0, 100.0)),
        text("outside", 24.0, 2000.0, 100.0),
        format!("300 40 200 40 re f 1 g {}0 g {}", text("light", 9.0, 310.0, 50.0), text("dark", 24.0, 400.0, 50.0)),
        format!("{}40 56 200 2 re f", text("struck", 24.0, 50.0, 50.0)),
    ];
    let mut lecture = open(deck(PLAIN, &[page.concat()])).unwrap();
    assert_eq!(searchable(&lecture), "Riffle shuffles x= cover light struck");
    lecture.steps[0].slide = "Heading\n\n![](a.pdf#page=1)".to_owned();
    assert!(searchable(&lecture).contains("Heading Riffle shuffles x= cover"));
}

#[test]
fn a_photograph_goes_into_the_students_copy_as_a_jpeg_and_plain_words_do_not() {
    let pixels: Vec<u8> = (0..300 * 200 * 3_u32).map(|at| (at.wrapping_mul(at) / 7) as u8).collect();
    let picture = pdfs::stream(
        "/Subtype/Image/Width 300/Height 200/ColorSpace/DeviceRGB/BitsPerComponent 8/Interpolate true",
        pixels,
    );
    let photograph = pdfs::one_page("/XObject<</I 5 0 R>>", pdfs::stream("", "320 0 0 180 0 0 cm /I Do"), &[picture]);
    for (pdf, is_jpeg) in [(photograph, true), (deck(PLAIN, &numbered(1, "page")), false)] {
        let copy = Picture::new(printed(&open(pdf).unwrap())).pdf().unwrap();
        let mut streams = copy.objects().into_iter().filter_map(Object::into_stream);
        assert_eq!(streams.any(|stream| stream.raw_data().starts_with(&[0xFF, 0xD8])), is_jpeg);
    }
}

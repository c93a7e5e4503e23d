//! What a lecture holds when it is given to others.

use std::path::Path;
use std::sync::Arc;

use egui::{ColorImage, Context, vec2};
use hayro::hayro_syntax::object::Object;

use super::pdfs;
use crate::Refusal;
use crate::lecture::{Errand, Lecture, LectureStep};
use crate::platform::Platform;
use crate::platform::memory::Memory;
use crate::ui::pictures::{Picture, file_and_page};

/// Three pages with one list of resources between them. Each has words, a figure that shares that list, a figure with
/// no list, a picture, a stamp with a comment, and a link to the second page.
fn deck() -> Vec<u8> {
    let (mut objects, mut named) = (Vec::new(), String::new());
    for (page, first) in [(1, 5), (2, 12), (3, 19)] {
        let [content, outer, inner, picture, stamp, hidden] = [1, 2, 3, 4, 5, 6].map(|offset| first + offset);
        let words = |what: &str, y: u32| format!("BT /F 20 Tf 20 {y} Td ({what} {page}) Tj ET ");
        let form = "/Subtype/Form/BBox[0 0 320 180]";
        let link = "<</Subtype/Link/Rect[0 0 9 9]/Dest[12 0 R/Fit]>>";
        let note = format!("<</Subtype/Stamp/Rect[0 0 320 180]/Contents(comment)/P {first} 0 R/AP<</N {stamp} 0 R>>>>");
        let drawing = format!("{}/O{page} Do /I{page} Do /H{page} Do", words("text", 150));
        named += &format!("/O{page} {outer} 0 R/I{page} {inner} 0 R/P{page} {picture} 0 R/H{page} {hidden} 0 R");
        objects.extend([
            format!("<</Type/Page/Parent 2 0 R/Contents {content} 0 R/Annots[{link}{note}]>>").into(),
            pdfs::stream("/Filter/FlateDecode", pdfs::deflated(drawing.as_bytes())),
            pdfs::stream(&format!("{form}/Resources 3 0 R/PieceInfo<</Source(comment)>>"), words("figure", 120)),
            pdfs::stream(form, format!("{}70 0 0 20 200 20 cm /P{page} Do", words("borrower", 90))),
            pdfs::stream(
                "/Subtype/Image/Width 8/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8",
                format!("pixels {page}"),
            ),
            pdfs::stream(&format!("{form}/Resources 3 0 R"), words("stamp", 60)),
            pdfs::stream(&format!("{form}/Resources 3 0 R/OC 4 0 R"), words("layer", 30)),
        ]);
    }
    let head = [
        "<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[4 0 R]/D<</OFF[4 0 R]>>>>/Outlines<</Title(text 2)>>>>".into(),
        "<</Type/Pages/Count 3/Kids[5 0 R 12 0 R 19 0 R]/MediaBox[0 0 320 180]/Resources 3 0 R>>".into(),
        format!("<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/XObject<<{named}>>>>").into(),
        "<</Type/OCG/Name(Hidden)>>".into(),
    ];
    pdfs::file(&[&head, &objects[..]].concat())
}

fn lecture(slides: &[&str], files: &[(&str, &[u8])]) -> Lecture {
    let step = |slide: &&str| LectureStep { notes: "Smile.".to_owned(), ..LectureStep::of_slide(slide.to_string()) };
    let files = files.iter().map(|(name, bytes)| (name.to_string(), Picture::new(bytes.to_vec()))).collect();
    Lecture { title: "Week 3".to_owned(), steps: slides.iter().map(step).collect(), files }
}

/// The file, and each of its streams unpacked.
fn all_of(pdf: &Picture) -> String {
    let mut bytes = pdf.bytes().to_vec();
    for stream in pdf.pdf().unwrap().objects().into_iter().filter_map(Object::into_stream) {
        bytes.extend(&*stream.decoded().unwrap());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn pages_shown(lecture: &Lecture) -> Vec<ColorImage> {
    let draw = |url: String| {
        let (name, page) = file_and_page(&url);
        lecture.files[name].draw(page, vec2(160.0, 90.0)).unwrap().image()
    };
    lecture.steps.iter().flat_map(LectureStep::pictures).map(draw).collect()
}

fn outcome(mut errand: Errand) -> Result<Lecture, Refusal> {
    loop {
        match errand.outcome() {
            Some(outcome) => return outcome,
            None => std::thread::yield_now(),
        }
    }
}

#[test]
fn nothing_is_left_of_a_page_that_no_step_shows_and_the_others_look_the_same() {
    let quoted = "`![](a.pdf#page=3)` ![][third] ![](a.pdf)\n\n[third]: <a\\.pdf#page=03>";
    let own = lecture(&["![Page 3](a.pdf#page=3)", quoted, "<!-- ![](a.pdf#page=2) -->"], &[("a.pdf", &deck())]);
    let passed = own.to_pass_on().unwrap();
    let (before, after) = (all_of(&own.files["a.pdf"]), all_of(&passed.files["a.pdf"]));
    for what in ["text", "figure", "borrower", "pixels", "stamp", "layer"] {
        let [one, two, three] = [1, 2, 3].map(|page| format!("{what} {page}"));
        assert!(
            before.contains(&two) && !after.contains(&two) && after.contains(&one) && after.contains(&three),
            "{what}"
        );
    }
    assert!(!after.contains("comment"));
    assert_eq!(passed.files["a.pdf"].page_count(), Ok(2));
    assert_eq!(passed.steps[0].slide, "![Page 3](a.pdf#page=2)");
    assert_eq!(passed.steps[1].slide, quoted.replace("=03", "=2"));
    let shown = pages_shown(&passed);
    assert!(shown == pages_shown(&own) && shown[0] != shown[2]);
    assert!(passed.to_pass_on().unwrap() == passed);
    assert!(outcome(Errand::pass_on(&Context::default(), &own)).unwrap() == passed);
}

#[test]
fn a_pdf_that_is_shown_whole_stays_as_it_is() {
    let (memory, path): (Platform, _) = (Arc::new(Memory::default()), Path::new("/home/My deck.pdf"));
    memory.write(path, &deck()).unwrap();
    let own = outcome(Errand::open(&Context::default(), &memory, path)).unwrap();
    assert!(own == Lecture::of_file(&*memory, path, deck()).unwrap() && own.steps.len() == 3);
    assert_eq!(own.to_pass_on().unwrap().files["My-deck.pdf"].bytes(), deck());
}

#[test]
fn a_lecture_of_an_earlier_release_loses_the_files_that_are_no_pictures_or_are_not_shown() {
    let files: [(&str, &[u8]); 4] =
        [("../private.txt", b"Ann: 12"), ("cat.svg", b"<svg/>"), ("gone.svg", b"<svg/>"), ("a.pdf", &deck())];
    let stored = lecture(&["![](../private.txt) ![](cat.svg) ![](a.pdf#page=9)"], &files).write();
    let passed = Lecture::read(&stored).unwrap().to_pass_on().unwrap();
    assert_eq!(passed.files.keys().collect::<Vec<_>>(), ["cat.svg"]);
}

#[test]
fn a_pdf_whose_pages_cannot_be_told_apart_is_refused_by_name() {
    let own = lecture(&["![](exam.pdf)"], &[("exam.pdf", include_bytes!("../fixtures/locked.pdf"))]);
    let refusal = outcome(Errand::pass_on(&Context::default(), &own)).err().unwrap().to_string();
    assert!(refusal.contains("“exam.pdf”") && refusal.contains("locked"), "{refusal}");
}

#[test]
fn the_students_copy_has_no_trace_of_a_note_in_a_stored_slide_or_of_a_file_that_is_no_picture() {
    let print = |slide: &str, private: &[u8]| {
        let lecture = lecture(&[slide, "![](private.txt)"], &[("private.txt", private)]);
        crate::lecture::pdf_of(&lecture, Default::default(), &mut |_, _| {}, &|| false).unwrap().unwrap()
    };
    let with_note =
        print("# Q\n\nWhich card is next? <!-- Ask the room first.\n\nThe answer is the ace. -->", b"Ann: 12");
    assert!(with_note == print("# Q\n\nWhich card is next? <!-- -->", b""));
    assert!(with_note != print("# Q\n\nWhich card is next? The answer is the ace.", b""));
}

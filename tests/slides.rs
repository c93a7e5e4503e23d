//! Small lectures that ask for far too much, given to the real program. On Linux it has 1 GB of memory.

#[path = "support/pdfs.rs"]
mod pdfs;

use std::process::Command;

use base64::Engine;

/// Prints the first of the files, and returns all that the program says, with whether it made a PDF.
fn print(files: &[(&str, &[u8])]) -> (String, bool) {
    let (folder, program) = (tempfile::tempdir().unwrap(), env!("CARGO_BIN_EXE_baize"));
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut command = Command::new(if cfg!(target_os = "linux") { "sh" } else { program });
    if cfg!(target_os = "linux") {
        command.args(["-c", r#"ulimit -v 1000000 && exec "$0" "$@""#, program]);
    }
    let output =
        command.current_dir(&folder).args(["lecture", "pdf", files[0].0, "--out", "out.pdf"]).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)) && !said.contains("panicked"), "{said}");
    (said, output.status.success())
}

/// What the program says of the file, on the second slide of a lecture that is still printed.
fn said_of(name: &str, bytes: &[u8]) -> String {
    let (said, is_made) = print(&[("week.md", format!("One\n\n---\n![]({name})").as_bytes()), (name, bytes)]);
    assert!(is_made && said.contains(&format!("Page 2: The picture “{name}”")), "{said}");
    said
}

#[track_caller]
fn assert_says(said: &str, words: &str) {
    assert!(said.contains(words), "{words:?} is not in {said:?}");
}

fn svg(inside: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{inside}</svg>"#).into()
}

/// Its heading claims 40,000 pixels each way.
fn vast_png() -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 40_000, 40_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &pdfs::deflated(&[0; 99])).unwrap();
    drop(writer);
    bytes
}

#[test]
fn a_slide_with_too_many_cells_columns_or_formulas_says_so() {
    let table =
        |columns, rows| format!("{}|\n{}|\n{}", "|a".repeat(columns), "|-".repeat(columns), "|b\n".repeat(rows));
    let formulas: String = (0..1500).map(|number| format!("${number}$ ")).collect();
    let columns = r"$$\begin{alignat}{999999999}x&=1\end{alignat}$$".to_owned();
    let slides = [table(500, 500), table(600, 440), table(60, 600), formulas, columns, table(64, 2)];
    let (said, is_made) = print(&[("week.md", slides.join("\n\n---\n").as_bytes())]);
    assert!(is_made && !said.contains("Page 6: This slide"), "{said}");
    assert_says(&said, "Page 1: This slide has 500 columns in a table, and the limit is 64.");
    assert_says(&said, "Page 2: This slide has 600 columns");
    assert_says(&said, "Page 3: This slide has 36,060 cells");
    assert_says(&said, "Page 4: This slide has 1,500 formulas");
    assert_says(&said, "at most 99 pairs of columns");
}

#[test]
fn a_picture_of_too_many_pixels_is_refused_wherever_it_is() {
    let image = "/Subtype/Image/Width 40000/Height 40000/ColorSpace/DeviceGray/BitsPerComponent 1";
    let masked = "/Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8/SMask 6 0 R";
    let pdf =
        |images: &[Vec<u8>]| pdfs::one_page("/XObject<</I 5 0 R>>", pdfs::stream("", "99 0 0 99 0 0 cm /I Do"), images);
    let data = base64::engine::general_purpose::STANDARD.encode(vast_png());
    let mut jpeg = Vec::new();
    image::codecs::jpeg::JpegEncoder::new(&mut jpeg).encode(&[0], 1, 1, image::ExtendedColorType::L8).unwrap();
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[40_000_u16.to_be_bytes(); 2].concat());
    for (name, bytes) in [
        ("a.png", vast_png()),
        ("a.jpg", jpeg),
        ("a.pdf", pdf(&[pdfs::stream(image, "x")])),
        ("masked.pdf", pdf(&[pdfs::stream(masked, "x"), pdfs::stream(image, "x")])),
        ("a.svg", svg(&format!(r#"<image href="data:image/png;base64,{data}"/>"#))),
    ] {
        assert_says(&said_of(name, &bytes), "40,000 × 40,000 pixels, and the limit is 67 million");
    }
}

#[test]
fn an_svg_that_would_take_minutes_is_refused() {
    let filtered =
        |filter: &str| format!(r#"<filter id="f">{filter}</filter><rect width="90" height="90" filter="url(#f)"/>"#);
    let pattern =
        r#"<pattern id="p" width="9999" height="9999" patternUnits="userSpaceOnUse"><path d="M0 0H9V9Z"/></pattern>"#;
    for inside in [
        filtered(r#"<feMorphology radius="40" operator="dilate"/>"#),
        filtered(r#"<feTurbulence baseFrequency="0.1" numOctaves="99999"/>"#),
        format!(r#"{pattern}<rect width="90" height="90" fill="url(#p)"/>"#),
    ] {
        let (said, is_made) = print(&[("slow.svg", &svg(&inside))]);
        assert!(!is_made && said.contains("slow.svg") && said.contains("take too long to draw"), "{said}");
    }
    let doubled = |level: u32| format!(r##"<g id="{}"><use href="#{level}"/><use href="#{level}"/></g>"##, level + 1);
    let repeats = format!(r#"<path id="0" d="M0 0H9V9Z"/>{}"#, (0..40).map(doubled).collect::<String>());
    assert_says(&said_of("use.svg", &svg(&repeats)), "cannot be shown");
}

/// No limit of Baize's own foresees these. Only the process that reads them is lost.
#[test]
fn a_pdf_that_never_ends_or_breaks_its_reader_costs_only_its_slide() {
    let twice = |number: usize| {
        let entries = format!("/Subtype/Form/BBox[0 0 9 9]/Resources<</XObject<</X {} 0 R>>>>", number + 1);
        pdfs::stream(&entries, "/X Do /X Do")
    };
    let forms: Vec<_> = (5..45).map(twice).collect();
    let endless = pdfs::one_page("/XObject<</X 5 0 R>>", pdfs::stream("", "/X Do"), &forms);
    assert_says(&said_of("endless.pdf", &endless), "takes longer than the limit");
    if cfg!(target_os = "linux") {
        // Each layer makes 64 times as much of the one before, which comes to 4 GB. Each must end with 128.
        let ends = (0..4).fold(vec![128], |inner, _| [&[inner.len() as u8 - 1], &inner[..], &[128]].concat());
        let layers = format!("/Filter[{}]", "/RunLengthDecode".repeat(5));
        let swelling = pdfs::stream(&layers, [vec![129; 4], ends].concat());
        assert_says(&said_of("swelling.pdf", &pdfs::one_page("", swelling, &[])), "cannot be shown");
    }
}

#[test]
fn text_that_vanishes_from_a_pdf_is_named_and_other_text_is_not() {
    assert_says(&said_of("a.pdf", &pdfs::with_absent_font("Identity-H")), "the PDF does not hold “SimSun”");
    assert_says(&said_of("a.pdf", &pdfs::with_absent_font("UniGB-UCS2-H")), "Some of its text is missing");
    let garbled = pdfs::one_page("", pdfs::stream("/Filter/RunLengthDecode", [129]), &[]);
    assert_says(&said_of("a.pdf", &garbled), "This page of it is damaged.");
    let font = "/Font<</F<</Type/Font/Subtype/TrueType/BaseFont/Calibri/Encoding/WinAnsiEncoding>>>>";
    let latin = pdfs::one_page(font, pdfs::stream("", "BT /F 20 Tf 20 80 Td (One riffle) Tj ET"), &[]);
    let (said, is_made) = print(&[("a.pdf", &latin)]);
    assert!(is_made && !said.contains("Page 1"), "{said}");
}

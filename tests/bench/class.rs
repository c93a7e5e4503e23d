//! Times marking a large class, printing a lecture, and turning the pages of a long PDF.

#[path = "../support/driver.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod driver;
#[path = "../support/pdfs.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pdfs;

use std::process::Command;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers};

/// It has 1,000 pages, each with a picture of its own, and 190 MiB.
fn largest_pdf() -> Vec<u8> {
    let kids: String = (0..1000).map(|page| format!("{} 0 R ", 4 + 2 * page)).collect();
    let tree = format!("<</Type/Pages/Count 1000/Kids[{kids}]/MediaBox[0 0 960 540]>>");
    let drawing = pdfs::stream("", "640 0 0 360 160 90 cm /I Do");
    let mut objects = vec!["<</Type/Catalog/Pages 2 0 R>>".into(), tree.into(), drawing];
    for page in 0..1000 {
        let picture = format!("/Resources<</XObject<</I {} 0 R>>>>", objects.len() + 2);
        let pixels: Vec<u8> = (0..597 * 333).map(|at: usize| (at / 3 + page) as u8).collect();
        objects.push(format!("<</Type/Page/Parent 2 0 R/Contents 3 0 R{picture}>>").into());
        objects
            .push(pdfs::stream("/Subtype/Image/Width 597/Height 333/ColorSpace/DeviceGray/BitsPerComponent 8", pixels));
    }
    pdfs::file(&objects)
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let (start, mut command) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_baize")));
        assert!(command.current_dir(folder.path()).args(arguments.split(' ')).output().unwrap().status.success());
        start.elapsed()
    };
    run("homework --count 10 --out homework.ron");
    let blank = std::fs::read_to_string(folder.path().join("homework.ron")).unwrap();
    let hand_in = |number: usize| {
        let named = blank.replace("student: \"\"", &format!("student: \"Student {number}\""));
        let answered = named.replace("answers: []", &format!("answers: {:?}", ["3"; 10]));
        std::fs::write(folder.path().join(format!("{number}.ron")), answered).unwrap();
        format!(" {number}.ron")
    };
    let marking = run(&format!("mark homework.ron --out marks.csv{}", (0..300).map(hand_in).collect::<String>()));
    println!("Marking 300 files of 10 answers: {marking:.2?} (goal: under 2 s)");

    std::fs::write(folder.path().join("gilbreath.md"), include_str!("../../saves/lecture-gilbreath.md")).unwrap();
    for flags in ["", " --answers --notes --per-page 3"] {
        let mut times = [(); 5].map(|()| run(&format!("lecture pdf gilbreath.md --out gilbreath.pdf{flags}")));
        times.sort();
        println!("Printing the Gilbreath lecture{flags}: {:.2?} (goal: under 1 s)", times[2]);
    }

    let slide = "## A slide\n\n- With $\\sum_k 2^k$\n\n```baize\ntopic: poker-deal\nscene: why/regions\n```\n\n---\n";
    std::fs::write(folder.path().join("long.md"), slide.repeat(100)).unwrap();
    run("lecture pdf long.md --out long.pdf");
    println!("Printing its 100 pages again, as a PDF's: {:.2?}", run("lecture pdf long.pdf --out again.pdf"));
    std::fs::write(folder.path().join("largest.pdf"), largest_pdf()).unwrap();
    for (name, pages) in [("long", "100 pages"), ("largest", "1,000 pages in 190 MiB")] {
        let mut driver = driver::Driver::new(&folder.path().join(name));
        driver.size = egui::vec2(1920.0, 1080.0);
        let start = Instant::now();
        driver.app.open(&folder.path().join(format!("{name}.pdf")));
        driver.act([]);
        driver.click(&format!("Present: {name}"));
        driver.wait_until(|driver| driver.sees("Picture: Page 1"));
        println!("The first of {pages}: {:.2?} (goal: under 1 s)", start.elapsed());
        let mut turn = || {
            std::thread::sleep(Duration::from_millis(400));
            driver.press(Modifiers::NONE, Key::PageDown)
        };
        println!("The longest frame of 30 turns: {:.2?}", (0..30).map(|_| turn()).max().unwrap());
    }
}

//! The commands, run as a script would run them.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const DROPS: &str = "LRLRLRLRLRLRLRLRLRLRLRLRR";

fn run(arguments: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baize"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments never reads its input.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

fn answer(arguments: &str, input: &str) -> Value {
    let output = run(&format!("{arguments} --json"), input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn cards_are_echoed_with_what_was_skipped() {
    let read = answer("cards -", "Party piece\n1. a♠\n2. Ten of hearts");
    assert_eq!(read["cards"], json!(["AS", "10H"]));
    assert!(read["notes"][0].as_str().unwrap().contains("Party piece"));
}

#[test]
fn a_written_trick_is_counted_and_its_failure_named() {
    let proved = answer("trick check saves/tricks/hummer.txt", "");
    assert_eq!((&proved["failures"], &proved["exact"]), (&json!("0"), &json!(true)));
    let broken = answer("trick check -", "cards 1-3\nnote x at 1\ncut any\nclaim x at 3");
    assert_eq!((&broken["cases"], &broken["failures"]), (&json!("3"), &json!("2")));
    assert_eq!(broken["counterexample"], json!([{ "line": 3, "step": "cut any", "choice": "2" }]));
    let filled = answer("trick check -", "cards 1-4\nnote x at 1\nfind up to 3 of cut 1\nclaim x at 3");
    assert_eq!(filled["found"], json!(["cut 1", "cut 1"]));
}

#[test]
fn a_find_line_gives_an_order_or_a_table() {
    let under_down = "cards 1-13\nfind the order\nrepeat 13\ncut 1\nmove 1 to table\nend\nclaim table reads 13-1";
    let found = answer("trick check -", under_down);
    assert_eq!(found["order"], json!([7, 1, 12, 2, 8, 3, 11, 4, 9, 5, 13, 6, 10].map(|card| card.to_string())));
    assert_eq!((&found["failures"], &found["exact"]), (&json!("0"), &json!(true)));
    let locked = answer("trick check -", &under_down.replace("order", "order keeping 1"));
    assert_eq!((&locked["order"], &locked["exact"], &locked["failures"]), (&json!(null), &json!(true), &json!("1")));

    let text = "cards 1-4\nnote x at 1\nchoose k from 1-3\nfind up to 1 of undo cut 1 for each k\nclaim x at k";
    let table = answer("trick check -", text);
    let rows =
        json!([{ "value": 1, "steps": [] }, { "value": 2, "steps": ["undo cut 1"] }, { "value": 3, "steps": null }]);
    assert_eq!(table["found_for_each"], json!({ "number": "k", "known": false, "rows": rows }));
    assert_eq!(table["counterexample"], json!([{ "line": 3, "step": "choose k from 1-3", "choice": "3" }]));
}

/// The browser's test and the run under Wine hold their builds to the same file.
#[test]
fn a_seed_deals_the_pinned_cards() {
    let (found, pinned) = (run("circle find --window 4 --one-deck --seed 7", ""), include_str!("fixtures/seed-7.txt"));
    assert_eq!(pinned.split_whitespace().count(), 24);
    assert!(String::from_utf8_lossy(&found.stdout).contains(pinned.trim()));
}

#[test]
fn circles_are_steered_mended_and_listed() {
    let fewest = answer("circle find --window 4 --fewest-values", "");
    assert_eq!((&fewest["different_values"], &fewest["optimal"]), (&json!(5), &json!(true)));
    let mut cards = answer("circle find --window 3 --using AS 2S 3H 4H 5C 6D", "")["cards"].as_array().unwrap().clone();
    cards.sort_by_key(Value::to_string);
    assert_eq!(json!(cards), json!(["2S", "3H", "4H", "5C", "6D", "AS"]));
    assert_eq!(answer("circle find --window 3 --using AS,AH,AD,2C,3C,4C", "")["outcome"], "impossible");
    let mended = answer("circle mend --window 3 --lock 1,4 164253", "");
    assert_eq!((&mended["changes"], &mended["optimal"]), (&json!(2), &json!(true)));
    assert_eq!((&mended["values"][0], &mended["values"][3]), (&json!(1), &json!(2)));
    let six = answer("circle list --window 3 123456", "");
    assert_eq!(
        (&six["count"], &six["classes"], &six["circles"][0]),
        (&json!(20), &json!(5), &json!([1, 2, 5, 4, 3, 6]))
    );
    for (window, count) in (2..).zip([1, 2, 16, 2048, 67_108_864]) {
        let all = answer(&format!("circle list --window {window} --reading colours"), "");
        assert_eq!((&all["count"], all["circles"].as_array().unwrap().len()), (&json!(count), count.min(1000)));
    }
}

#[test]
fn a_circle_that_counting_rules_out_is_an_answer() {
    for (flags, reason) in [("--window 3 --cards 7", "only 6 patterns"), ("--window 5 --one-deck", "has only 52")] {
        let found = answer(&format!("circle find {flags}"), "");
        assert!(found["outcome"] == "impossible" && found["reason"].as_str().unwrap().contains(reason));
    }
}

#[test]
fn a_saved_stack_is_proved_against_its_own_promise_whatever_its_line_endings() {
    let save = std::fs::read_to_string("saves/stack-designer-outright.ron").unwrap();
    let proof = answer("prove --design -", &format!("// From an old Mac\n{save}").replace('\n', "\r"));
    assert_eq!([&proof["failures"], &proof["shuffles"]], [29_525, 25_852_920]);
    assert_eq!(answer("prove --design - --splits 12", &save)["shuffles"], 5_200_300);
}

#[test]
fn published_variants_of_the_five_card_trick_are_offered() {
    assert_eq!(answer("five-card decode 8H KD 10S AC --suit-place 3", "")["hidden"], "3S");
    let rows = answer("five-card encode AC 3S KD 10S 8H --suit-place 4", "");
    assert_eq!(rows["rows"][0]["shown"], json!(["8H", "KD", "AC", "10S"]));
    let deal = answer("big-deck encode 24 28 60 88 94 --from 1", "");
    assert_eq!([&deal["shown"], &deal["hidden"]], [&json!([60, 88, 28, 24]), &json!(94)]);
    assert_eq!(answer("big-deck decode 60 88 28 24 --from 1", "")["hidden"], 94);
}

#[test]
fn reads_that_close_up_are_one_circle_or_a_sequence_from_each_stop() {
    let reads = "ACG,1\nCGT,1\nGTA,1\nTAC,1";
    assert_eq!(answer("assemble - --circular", reads)["sequences"], json!(["ACGT"]));
    assert_eq!(answer("assemble -", reads)["sequences"], json!(["ACGTAC", "CGTACG", "GTACGT", "TACGTA"]));
}

#[test]
fn deal_plays_the_worked_example() {
    let deal = answer(&format!("deal --split 12 --drops {DROPS}"), "");
    assert_eq!(deal["shuffled"][0], "KC");
    assert_eq!(deal["hands"][0], json!({ "cards": ["10S", "9S", "2S", "8S", "3S"], "category": "flush", "place": 1 }));
    assert_eq!([&deal["hands"][3]["place"], &deal["hands"][4]["place"]], [2, 2]);
    assert_eq!(deal["prediction_holds"], true);
    assert_eq!(answer("deal --split 12 --drops lrlrl,rlrlr lrlrl rlrlr lrlrr", ""), deal);
}

#[test]
fn a_counterexample_from_prove_fails_in_deal() {
    let proof = answer("prove --splits 9, 10 to 11", "");
    assert_eq!([&proof["failures"], &proof["splits"][2]["split"]], [4_845, 11]);
    assert!(proof["splits"][1]["counterexample"].is_null());
    let drops = proof["splits"][0]["counterexample"].as_str().unwrap();
    assert_eq!(answer(&format!("deal --split 9 --drops {drops}"), "")["prediction_holds"], false);
    assert_eq!(answer("prove", "")["hands"][4], json!({ "straight": 25_852_920 }));
    assert_eq!(answer("prove --turn-pile 3", "")["failures"], 25_852_920);
}

#[test]
fn order_describes_a_shuffle_and_finds_its_centre() {
    let three = answer("order 2,3,1 --digits 20", "");
    let expected = json!({ "gilbreath": true, "single_cycle": true, "split": 1, "drops": "RRL", "c": "-1.75487766624669276005", "notes": [] });
    assert_eq!(three, expected);
    assert_eq!(answer("order 9 8 7 6 10 11 12 13 5 4 3 2 1", "")["c"].as_str().unwrap().len(), 18);
    let holed = answer("order 3 1 2", "");
    assert_eq!([&holed["gilbreath"], &holed["single_cycle"]], [false, true]);
    assert!(holed["c"].is_null() && holed["drops"].is_null() && answer("order 1 2", "")["c"].is_null());
}

#[test]
fn centres_come_one_to_a_line_in_ascending_order() {
    let text = String::from_utf8(run("centres --period 5", "").stdout).unwrap();
    assert_eq!(text, "-1.985424253054205\t2 3 4 5 1\n-1.860782522204855\t3 4 2 5 1\n-1.625413725123304\t4 3 5 2 1\n");
    assert_eq!(answer("centres --period 2", ""), json!({ "centres": [{ "c": "-1.000000000000000", "g": [2, 1] }] }));
}

#[test]
fn mandelbrot_writes_the_picture_that_it_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("set.png");
    let arguments = "mandelbrot --re -0.75 --im -1e-1 --width 3 --pixels 203x301 --iterations 50 --json --out";
    let output = Command::new(env!("CARGO_BIN_EXE_baize")).args(arguments.split(' ')).arg(&out).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["out"], out.to_str().unwrap());
    let expected = baize::PlanePicture::new(-0.75, -0.1, 3.0, [203, 301], 50).unwrap().render_rows(0..301);
    assert!(image::open(out).unwrap().to_rgb8() == image::RgbImage::from_raw(203, 301, expected).unwrap());
}

#[test]
fn a_circle_that_is_found_passes_the_check() {
    let verdict = |arguments: &str| {
        let checked = answer(&format!("circle check {arguments}"), "");
        ["distinct", "complete", "one_deck"].map(|key| checked[key] == true)
    };
    assert_eq!(verdict("--window 3 1, 4, 6, 2, 5, 3"), [true, true, true]);
    assert_eq!(verdict("--window 3 123456"), [false, false, true]);
    assert_eq!(verdict("--window 4 123412534153214532413254"), [true, true, false]);
    assert_eq!(verdict("--window 4 --reading extremes 10 3 2 4 9 Q 8 J 5 K 6 7"), [true, true, true]);
    let found = answer("circle find --window 5 --cards 52 --one-deck --seed 7", "");
    let cards: Vec<&str> = found["cards"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!(verdict(&format!("--window 5 {}", cards.join(" "))), [true, false, true]);
    assert!(answer("circle find --window 5", "")["cards"].is_null());
}

#[test]
fn assemble_lists_every_sequence_or_says_why_there_is_none() {
    assert_eq!(answer("assemble -", "gct, tac, atg, cta, tgc")["sequences"], json!(["ATGCTAC"]));
    let twins = answer("assemble -", "AAC\nACA\nCAA\nAAG\nAGA\nGAA\n");
    assert_eq!((twins["sequences"].as_array().unwrap().len(), &twins["more"]), (6, &json!(false)));
    let apart = answer("assemble -", "ACG TTT");
    assert!(apart["sequences"] == json!([]) && apart["reason"].is_string());
}

#[test]
fn five_cards_and_the_big_deck_go_there_and_back() {
    let rows = json!([{ "shown": ["10S", "8H", "KD", "AC"], "hidden": "3S" }]);
    assert_eq!(answer("five-card encode ac, 3s, kd, ts, 8h", "")["rows"], rows);
    assert_eq!(answer("five-card encode AS 2S 3S 4S KS", "")["rows"].as_array().unwrap().len(), 10);
    assert_eq!(answer("five-card decode 7S QH 8C 3D --convention rank-first", "")["hidden"], "KS");
    assert_eq!(answer("five-card decode 8H KD 10S AC --performance 7", "")["hidden"], "3S");
    let deal = answer("big-deck encode 23,27,59,87,93", "");
    assert_eq!([&deal["shown"], &deal["hidden"]], [&json!([59, 87, 27, 23]), &json!(93)]);
    assert_eq!(answer("big-deck decode 59 87 27 23", "")["hidden"], 93);
}

#[test]
fn each_kind_of_handout_fits_one_page_unless_its_table_is_long() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("sheet.pdf");
    let pages = |save: &str, paper: &str, input: &str| {
        assert_eq!(
            answer(&format!("handout {save} --paper {paper} --out {}", out.display()), input)["out"],
            out.to_str().unwrap()
        );
        let pdf = String::from_utf8_lossy(&std::fs::read(&out).unwrap()).replace(' ', "");
        assert!(!pdf.contains("/Subtype/Image"));
        pdf.matches("/Type/Page").count() - pdf.matches("/Type/Pages").count()
    };
    for save in
        ["poker-deal-split-9", "stack-designer-outright", "gold-and-silver-wrong-award", "five-card-trick-custom"]
    {
        assert_eq!(["a4", "letter"].map(|paper| pages(&format!("saves/{save}.ron"), paper, "")), [1, 1], "{save}");
    }
    // The second page is the cue card, which is cut out.
    assert_eq!(pages("saves/tricks/twenty-one.txt", "a4", ""), 2);
    let circle = |values: &str, window: usize| {
        let setup = format!("(circle: {values:?}, window: {window}, reading: Order)");
        format!("(version: 1, topic: \"circle-designer\", work: (design: (setup: {setup}, moves: [])))")
    };
    assert_eq!(pages("-", "letter", &circle("123412534153214532413254", 4)), 1);
    assert!(pages("-", "a4", &circle(&answer("circle find --window 5", "")["values"].to_string(), 5)) > 1);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, input, cause) in [
        ("cards -", "KH 2S KH", "positions 1 and 3"),
        ("cards no-such-file", "", "no-such-file"),
        ("prove --stack -", "AS KS", "2 cards"),
        ("prove --splits 15-10", "", "backwards"),
        ("prove --splits 0-30", "", "from 1 to 24"),
        ("prove --splits -3", "", "“-3”"),
        ("prove --turn-pile 6", "", "from 1 to 5"),
        ("deal --split 12 --drops LRLR", "", "25 drops"),
        (&format!("deal --split 11 --drops {DROPS}"), "", "needs 11 drops from L"),
        ("--topic whist", "", "no topic “whist”"),
        ("circle check --window 4 1 2 3", "", "window of 4"),
        ("circle check --window 7 1234567", "", "from 2 to 6"),
        ("circle check --window 3 --reading order-colours 123456", "", "need playing cards"),
        ("circle check --window 3 --reading suits 123456", "", "has no suit"),
        ("circle find --window 6", "", "the limit is 120"),
        ("circle find --window 6 --cards 99999999999 --reading suits --using AS,AS", "", "twice"),
        ("circle mend --window 3 --lock 7 123456", "", "from 1 to 6"),
        ("circle list --window 3", "", "Give the numbers or cards"),
        ("circle list --window 4 1 2 3 4 5 6 7 8 9 10 11 12 13", "", "too many to list"),
        ("circle find --window 3 --cards 2", "", "longer than a circle of 2"),
        ("five-card decode 10S 8H KD AC --suit-place 5", "", "from 1 to 4"),
        ("big-deck encode 0 1 2 --from 1", "", "from 1 to 8"),
        ("trick check -", "cards deck\ndael 2 to a", "Line 2: Baize expected a step"),
        ("prove --design saves/dna-repeat.ron", "", "has no stack"),
        ("handout tests/fixtures/format-1/lectures/lecture-gilbreath.ron --out x.pdf", "", "That is a lecture"),
        ("worksheet --count 0 --out x.pdf --key y.pdf", "", "from 1 to 100"),
        ("worksheet --topic practice --out x.pdf --key y.pdf", "", "has no exercises"),
        ("worksheet --out x.pdf --key x.pdf", "", "named twice"),
        ("mark saves/dna-repeat.ron saves/dna-repeat.ron --out x.csv", "", "The file is not homework"),
        ("lecture pdf - --out x.pdf", "```baize\ntopic: dna\nscene: none\n```", "no scene"),
        ("lecture pdf - --out x.pdf", &"word ".repeat(4000), "Slide 1 is over the limit of 16 KiB"),
        ("handout - --out x.pdf", &format!("(version: 1, work: {}", "[".repeat(500)), "nested far deeper"),
        ("assemble -", "ACG ACGT", "same length"),
        ("assemble -", "ACG AXG", "“X”"),
        ("five-card encode AS KS", "", "2 cards"),
        ("five-card decode AC 2C 3D 4H", "", "No hand gives"),
        ("five-card decode AC 5C 3D 4H --convention whist", "", "no convention “whist”"),
        ("big-deck encode 1 2 8", "", "from 0 to 7"),
        ("big-deck encode 1 2 -3", "", "“-3”"),
        ("big-deck decode 5 5", "", "twice"),
        ("big-deck decode 1 2 3 4 5 6", "", "from 1 to 5"),
        ("handout saves/dna-repeat.ron --out x.pdf", "", "has no handout"),
        ("handout saves/circle-designer-half-locked.ron --out x.pdf", "", "cannot be performed"),
        ("handout saves/poker-deal-split-9.ron --out no/such/folder.pdf", "", "Cannot write no/such/folder.pdf"),
        ("prvoe", "", "Cannot read prvoe"),
        ("order 1 2 2 4", "", "2 is repeated"),
        ("order 2 -1", "", "“-1”"),
        ("order 2 1 --digits 1001", "", "from 1 to 1000"),
        ("centres --period 25", "", "from 1 to 24"),
        ("centres --period 0", "", "from 1 to 24"),
        ("mandelbrot --re nan --out x.png", "", "finite"),
        ("mandelbrot --im -inf --out x.png", "", "finite"),
        ("mandelbrot --width 0 --out x.png", "", "more than 0"),
        ("mandelbrot --width 1e-20 --out x.png", "", "limit of precision"),
        ("mandelbrot --pixels 100000x100000 --out x.png", "", "16384"),
        ("mandelbrot --iterations 0 --out x.png", "", "from 1 to 1000000"),
        ("mandelbrot --out no/such/folder.png", "", "Cannot write no/such/folder.png"),
    ] {
        let output = run(arguments, input);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_baize")).arg("prove").stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn exercises_follow_their_seed_and_come_with_their_answers() {
    let made = answer("exercises --topic DNA --count 12 --seed 5", "");
    let all = made["exercises"].as_array().unwrap();
    assert!(all.len() == 12 && all.iter().all(|it| it["topic"] == "dna" && it["answer"].is_string()));
    assert_eq!(made, answer("exercises --topic dna --count 12 --seed 5", ""));
    assert_ne!(made, answer("exercises --topic dna --count 12 --seed 6", ""));
    let overlap = all.iter().find(|it| it["kind"] == "overlap").unwrap();
    let reads = overlap["question"].as_str().unwrap().rsplit_once("Choose from: ").unwrap().1;
    let first = overlap["answer"].as_str().unwrap().split(' ').next().unwrap();
    assert!(
        answer("assemble -", reads)["sequences"]
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it.as_str().unwrap().starts_with(first))
    );
    for (arguments, cause) in
        [("--count 0", "from 1 to 1000"), ("--topic practice", "no exercises"), ("--topic x", "no topic")]
    {
        let output = run(&format!("exercises {arguments}"), "");
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause), "{arguments}");
    }
}

#[test]
fn runs_bridge_hands_and_lengths_are_read_by_every_command() {
    assert_eq!(answer("cards AH->3H ♠K", "")["cards"], json!(["AH", "2H", "3H", "KS"]));
    assert_eq!(answer("five-card encode ♠KJ7 ♥Q8", "")["rows"], answer("five-card encode KS JS 7S QH 8H", "")["rows"]);
    assert_eq!(answer("five-card encode AS-5S", "")["rows"].as_array().unwrap().len(), 10);
    assert_eq!(answer("circle find --window 3 --using AS-6S", "")["cards"].as_array().unwrap().len(), 6);
    assert_eq!(answer("trick check -", "cards AH->KH, AS-5S\nnote x at 1\ncut any\nclaim x at 3")["cases"], "18");
    let stack = "2S-6S AC KH QD JC 10H AD KC QH JD 10C AH KD QC JH 10D AS 7S-10S";
    assert_eq!(answer("prove --stack - --splits 12", stack)["failures"], 0);
    assert_eq!(answer("assemble -", "3\nATG\nTGC\nGCA")["sequences"], json!(["ATGCA"]));
}

/// A folder in which commands are run, with a save, a trick, a lecture, homework and a student's answers.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.put("save.ron", include_str!("../saves/poker-deal-split-9.ron"));
        folder.put("trick.txt", include_str!("fixtures/tricks/elmsley.txt"));
        folder.put("talk.md", "# Talk\n![](figure.svg)");
        folder.put("figure.svg", include_str!("../assets/icon.svg"));
        folder.writes("homework --count 2 --out work.ron");
        let work = std::fs::read_to_string(folder.path("work.ron")).unwrap();
        folder.put("answers.ron", &work.replace("student: \"\"", "student: \"A student\""));
        folder
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn run(&self, arguments: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_baize")).args(arguments.split(' ')).current_dir(&self.0).output().unwrap()
    }

    fn writes(&self, arguments: &str) {
        let output = self.run(arguments);
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    }

    /// And leaves every file as it was.
    fn refuses(&self, arguments: &str, cause: &str) {
        let files = || {
            let paths = self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
            paths.map(|path| (path.clone(), std::fs::read(path).ok())).collect::<std::collections::BTreeMap<_, _>>()
        };
        let (before, output) = (files(), self.run(arguments));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.contains(cause), "{arguments}: {message}");
        assert!(files() == before, "{arguments} changed a file");
    }
}

#[test]
fn an_output_replaces_only_its_own_kind_unless_it_is_forced() {
    let folder = Folder::new();
    let read = |name: &str| std::fs::read_to_string(folder.path(name)).unwrap();
    let others = [
        read("save.ron"),
        read("trick.txt"),
        read("answers.ron"),
        "%PDF-1.7 of another program".to_owned(),
        "\u{FEFF}Name,Mark,Remark\r\nA student,2,Saved again by a spreadsheet\r\n".to_owned(),
    ];
    for (command, name) in [
        ("handout save.ron --out", "out.pdf"),
        ("handout save.ron --form svf --out", "out.svf"),
        ("mandelbrot --pixels 8x8 --out", "out.png"),
        ("worksheet --count 1 --key other.pdf --out", "sheet.pdf"),
        ("worksheet --count 1 --out other.pdf --key", "key.pdf"),
        ("homework --count 2 --out", "out.ron"),
        ("mark work.ron answers.ron --out", "out.csv"),
        ("lecture pdf talk.md --out", "talk.pdf"),
    ] {
        let command = format!("{command} {name}");
        for text in &others {
            folder.put(name, text);
            folder.refuses(&command, "--force");
        }
        folder.writes(&format!("{command} --force"));
        folder.writes(&command);
    }
    folder.refuses("homework --count 2 --seed 2 --out work.ron", "same homework");
    folder.refuses("mandelbrot --pixels 8x8 --out out.pdf", "not a picture");
    folder.refuses("mandelbrot --pixels 8x8 --out new.ron", "has the ending of a save");
    folder.refuses("worksheet --count 1 --out new.pdf --key no/key.pdf", "no such folder");
    folder.put("empty", "");
    folder.writes("mandelbrot --pixels 8x8 --out empty");
}

#[test]
fn an_input_is_never_replaced_however_it_is_named() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("inner")).unwrap();
    folder.writes("handout save.ron --out slides.pdf");
    let mut commands = vec![
        "handout trick.txt --out trick.txt",
        "handout trick.txt --out inner/../trick.txt",
        "mark work.ron answers.ron --out ./answers.ron",
        "mark work.ron answers.ron --out work.ron",
        "lecture pdf slides.pdf --out ./slides.pdf",
        "lecture pdf talk.md --out figure.svg",
        "worksheet --out new.pdf --key inner/../new.pdf",
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("trick.txt", folder.path("soft")).unwrap();
        std::os::unix::fs::symlink(".", folder.path("here")).unwrap();
        std::fs::hard_link(folder.path("trick.txt"), folder.path("hard")).unwrap();
        commands.extend([
            "handout soft --out trick.txt",
            "handout trick.txt --out soft",
            "handout hard --out trick.txt",
        ]);
        commands.push("worksheet --out new.pdf --key here/new.pdf");
    }
    for command in commands {
        folder.refuses(&format!("{command} --force"), "named twice");
    }
}

#[test]
fn a_trick_that_tries_numbers_gives_an_outcome_for_each_and_no_count() {
    let text = "try n from 1-3\ntry k from 2-n\ncards 1-n\ncut k\nclaim top is 1";
    let tried = answer("trick check -", text);
    assert_eq!(tried["tries"][1], json!({ "values": { "n": 3, "k": 2 }, "outcome": "fails" }));
    assert_eq!([&tried["exact"], &tried["failures"]], [&json!(true), &Value::Null]);
    let plain = answer("trick check -", "cards 1-3\ncut 1");
    let keys = |answer: &Value| answer.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert!(plain["tries"].is_null() && keys(&plain) == keys(&tried));
    let printed = String::from_utf8(run("trick check -", text).stdout).unwrap();
    assert!(printed.contains("  k =  2 3\nn = 2  #\nn = 3  . #\n"), "{printed}");
}

#[test]
fn a_trick_that_is_known_gives_its_look_up_list_and_one_that_is_not_gives_two_cases() {
    let fibs = std::fs::read_to_string("tests/fixtures/tricks/little-fibs.txt").unwrap();
    let known = answer("trick check -", &fibs);
    assert_eq!(known["crib"].as_array().map(Vec::len), Some(15));
    assert_eq!(known["crib"][0], serde_json::json!({ "told": ["3"], "answer": "AC 2H" }));
    let unknown = answer("trick check -", &fibs.replace("KH", "9H"));
    assert!(unknown["crib"].is_null());
    assert_eq!([&unknown["counterexample"][0]["choice"], &unknown["other_case"][0]["choice"]], ["1 6", "2 5"]);
}

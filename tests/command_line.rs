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
        ("prvoe", "", "Cannot read prvoe"),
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

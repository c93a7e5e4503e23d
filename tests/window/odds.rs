//! Asking how likely something is: exact chances, estimates, charts, and tricks of chance in performance.

use std::process::Command;

use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::user::User;

const UNEVEN: &str = "cards 1-3\nchoose k from 1-3\nchoose j from 1-k\n";
/// It looks at every card after each of its riffles, which no exact count can follow.
const HARD: &str = "cards deck\nrepeat 4\n  riffle\n  cut value of top of packet\n  take red to packet\nend\n\
    deal 20 to a\nchance total of a is even\n";

fn with_text(text: &str) -> User {
    let mut user = User::at_home();
    let path = user.write("trick.txt", text);
    user.window.state_mut().open(&path);
    user.wait_for("What can I write?");
    user
}

fn text(user: &User) -> String {
    user.window.get_by_label("The trick").value().unwrap()
}

fn sentence(user: &User, start: &str) -> String {
    user.names().into_iter().find(|name| name.starts_with(start)).unwrap_or_else(|| panic!("{:#?}", user.names()))
}

/// By the keys, since the column may have to scroll.
fn press(user: &mut User, name: &str) {
    user.window.get_by_label(name).focus();
    user.window.step();
    user.window.key_press(Key::Enter);
    user.window.run_steps(3);
}

#[test]
fn a_failing_verdict_says_how_often_and_its_claim_becomes_a_chance_line() {
    let mut user = with_text(&format!("{UNEVEN}claim j is 1\n"));
    user.wait_for("The trick fails in 3 of its 6 cases. The chance that a performance fails is exactly 7/18");
    user.assert_sees("Exact chance of failure: about 38.9%");
    user.assert_sees("This assumes that the spectator chooses at random");
    user.press(Key::L);
    user.click("Line 4: j is 1");
    assert_eq!(text(&user), format!("{UNEVEN}chance j is 1\nclaim j is 1\n"));
    user.wait_for("The chance that “j is 1” is exactly 11/18");
    assert!(user.sees("Exact: about 61.1%") && !user.sees("random trials"));
}

#[test]
fn any_number_is_charted_and_its_bars_are_read_by_the_keys() {
    let mut user = with_text(&format!("{UNEVEN}claim k plus j is at least 2\n"));
    user.press(Key::L);
    user.click("A number");
    user.click("K plus j");
    user.wait_for("“k plus j” is from 2 to 6.");
    user.tab_to("Exact chances of “k plus j”");
    user.press(Key::End);
    user.assert_sees("The chance that the number is 6 is exactly 1/9");
    user.press(Key::ArrowLeft);
    user.press(Key::ArrowLeft);
    user.assert_sees("The chance that the number is 4 is exactly 5/18");

    user.press(Key::Escape);
    user.press(Key::L);
    user.paste("histogram of k times");
    user.press(Key::Enter);
    user.assert_sees("Baize expected");
    user.type_over("histogram of k times j");
    user.press(Key::Enter);
    user.wait_for("“k times j” is from 1 to 9.");
}

#[test]
fn the_story_of_a_failure_is_in_one_note() {
    let mut user = with_text("cards 1-4\nnote t at 1\ncut any\nchart place of t\nclaim place of t is 1\n");
    user.wait_for("Exact chance of failure");
    assert!(sentence(&user, "In the first case that fails").contains("play the failure to see this one"));
}

#[test]
fn a_long_fraction_is_shown_whole() {
    let mut user = with_text("cards 1-2\nrepeat 45\n  cut any\n  claim top of packet is 1\nend\n");
    user.wait_for("(computed exactly, and then rounded)");
    let mut user =
        with_text("cards 1-2\nlet n be 0\nrepeat 45\n  choose k from 0-1\n  let n be n plus k\nend\nchance n is 1\n");
    user.wait_for("Exact: about 1 in ");
    press(&mut user, "Show the fraction: “n is 1”");
    user.assert_sees(&format!("45\n/\n{}", 1u64 << 45));
}

#[test]
fn an_estimate_can_be_stopped_and_is_what_the_command_gives_for_that_seed_and_count() {
    let mut user = with_text(HARD);
    for seed in ["0", "1"] {
        user.wait_for(&format!("random trials, with seed {seed}."));
        user.wait_for("Estimate: ");
        press(&mut user, "Stop the trials");
        user.wait_for("Continue the trials");
        assert!(user.sees("The 95% interval is ") && !user.sees("Exact: "));
        let count = sentence(&user, "Baize played ").split(' ').nth(2).unwrap().replace(',', "");
        let mut command = Command::new(env!("CARGO_BIN_EXE_baize"));
        command.args(["trick", "check", "--seed", seed, "--trials", &count]).arg(user.folder.path().join("trick.txt"));
        let (said, shown) = (command.output().unwrap().stdout, sentence(&user, "The chance that "));
        assert!(String::from_utf8(said).unwrap().contains(&shown), "{shown}");

        user.click("Why it works");
        user.click("Design");
        assert_eq!(sentence(&user, "The chance that "), shown);
        press(&mut user, "Try another seed");
    }
}

#[test]
fn each_way_to_perform_ends_with_the_outcome_and_its_chance() {
    let mut user = with_text("cards 1-4\ncut any 1-2\nchance top of packet is 4\nchart size of packet\n");
    user.wait_for("exactly 0%");
    assert!(!user.sees("no claim"));
    user.click("Try the trick");
    assert!(!user.sees("The chance that"));
    for (way, outcome) in [
        ("Try it", "This time it was false that the top card of the packet is 4."),
        ("You perform", "This time the number of cards in the packet was 4."),
        ("With real cards", "Check with your cards whether the top card of the packet is 4."),
    ] {
        user.click(way);
        for _ in 0..10 {
            if !user.sees(outcome) {
                user.press(Key::Escape);
                user.press(Key::Enter);
            }
        }
        user.assert_sees(outcome);
        user.wait_for("The chance that “top of packet is 4” is exactly 0%.");
        assert!(user.sees("This assumes that") && !user.sees("no claim"));
    }
}

#[test]
fn following_a_card_gives_the_chance_of_each_place() {
    let mut user = with_text("cards 1-3\nnote x at 1\nriffle\n");
    user.click("Why it works");
    user.wait_for("After riffle: 1 of packet (62.5%), 2 of packet (25%) and 3 of packet (12.5%)");
    let row = user.find("After riffle");
    user.click_at(row.lerp_inside([0.31, 0.5]));
    user.assert_sees("After “riffle”, the chance of position 1 of the packet is 62.5%.");
}

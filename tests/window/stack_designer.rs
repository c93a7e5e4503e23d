//! Designing a stack, playing it and printing it.

use egui::{Key, Modifiers};

use crate::user::User;

const TOPIC: &str = "Stack designer";

#[test]
fn the_verdict_follows_a_dragged_card_and_a_failure_is_dealt_out() {
    let mut user = User::in_section(TOPIC, "Design");
    user.assert_sees("Proved for splits 10 to 15.");
    user.assert_sees("Splits that never fail: 10 to 16.");
    user.assert_sees("Hand 1 can get positions 1, 2, 3, 4, 5, 21, 22, 23, 24 and 25");
    let to = user.edge_of("two of spades");
    user.carry(user.find("two of hearts, ").center(), to);
    user.wait_for("False for splits 10 to 15.");
    user.button(to, false);
    user.wait();
    assert_eq!(user.pile("Stack")[0], "two of hearts");
    user.click("Show a riffle that fails");
    user.assert_sees("The prediction fails. Hand 1 is a flush or better, and beats hand 5. Wrong.");
    user.click("Back to the stack");

    user.press(Key::L);
    user.click_at(user.edge_of("three of spades"));
    user.press(Key::Escape);
    let search = user.find("Search for a better stack").center();
    [true, false].into_iter().for_each(|pressed| user.button(search, pressed));
    user.wait_for("Found a stack that never fails");
    user.wait_for("Proved for splits 10 to 15.");
    assert_eq!(user.pile("Stack")[1], "locked three of spades");
}

#[test]
fn a_promise_is_chosen_from_the_menus() {
    let mut user = User::in_section(TOPIC, "Design");
    user.click("Hand 1 against the others");
    user.click("is never beaten");
    user.assert_sees("The prediction fails in 7,251,025 of 25,852,920 riffles");
}

#[test]
fn a_designed_stack_is_played_with_its_own_prediction() {
    let mut user = User::in_section(TOPIC, "Collection");
    user.click("A stack that is never beaten");
    user.assert_sees("No stack can have fewer than 29,525 ties.");
    user.click("Try the trick");
    let mut user = user.restart();
    (0..13).for_each(|_| user.press(Key::Enter));
    user.assert_sees("The prediction comes true. Hand 1 is a straight, and is never beaten. Right.");
    user.click("Why it works");
    user.click("Step 3: ");
    user.restart().assert_sees("designed for this prediction. Hand 1 is a straight, and is never beaten.");
}

#[test]
fn a_name_stays_a_name_and_a_failed_write_says_why() {
    let mut user = User::in_section(TOPIC, "Design");
    user.click("Name and save…");
    user.type_over("../50/50: **best**");
    user.press(Key::Enter);
    assert_eq!(user.folder.path().join("saves").read_dir().unwrap().count(), 1);
    user.click("Collection");
    user.wait_for("../50/50: **best**");

    let (missing, sheet) = (user.folder.path().join("no/such.pdf"), user.write("sheet.pdf", "old"));
    user.press_with(Modifiers::COMMAND, Key::P);
    user.type_over(missing.to_str().unwrap());
    user.press(Key::Enter);
    user.assert_sees("Baize could not write");
    user.click("A name, or a full path");
    user.type_over(sheet.to_str().unwrap());
    user.press(Key::Enter);
    assert_eq!(std::fs::read(&sheet).unwrap(), b"old");
    user.click("Replace it");
    assert!(std::fs::read(&sheet).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_saved_design_gives_its_name_to_its_handout() {
    let mut user = User::in_section(TOPIC, "Design");
    ["Hand 1 against the others", "is never beaten", "Name and save…"].into_iter().for_each(|name| user.click(name));
    user.type_over("Friday");
    user.press(Key::Enter);
    user.press_with(Modifiers::COMMAND, Key::P);
    user.assert_sees("Friday.pdf");
}

#[test]
fn a_card_is_inserted_past_a_locked_one_which_stays_in_its_place() {
    let mut user = User::in_section(TOPIC, "Design");
    let before = user.pile("Stack");
    user.press(Key::L);
    user.click_at(user.edge_of(&before[1]));
    user.press(Key::I);
    user.drag_between(user.edge_of(&before[0]), user.edge_of(&before[3]));
    assert_eq!(user.pile("Stack")[..4], [&*before[2], &format!("locked {}", before[1]), &before[3], &before[0]]);
}

#[test]
fn a_phone_shows_cards_that_can_be_dragged_or_else_the_charts() {
    let mut user = User::in_section(TOPIC, "Design");
    user.window.set_size([390.0, 664.0].into());
    user.wait();
    let [two, ten] = ["two of spades, ", "ten of spades, "].map(|card| user.find(card));
    assert!(two.width() >= 24.0 && ten.top() > two.bottom() && !user.sees("Split 9: "), "{two:?} {ten:?}");
    user.drag_between(two.center(), ten.center());
    assert_eq!(user.pile("Stack")[0], "ten of spades");
    user.click("Show the charts");
    user.assert_sees("Split 9: 4,845 of");
    user.assert_sees("Hand 1 can get positions");
}

//! The five-card trick and the big deck, in every role.

use egui::Key;

use crate::user::User;

const TOPIC: &str = "The five-card trick";
const ROW: [&str; 4] = ["ten of spades", "eight of hearts", "king of diamonds", "ace of clubs"];

fn carry(user: &mut User, card: &str, pile: &str) {
    user.drag_between(user.find(&format!("{card}, ")).center(), user.find(&format!("Place for {pile}")).center());
}

fn enter(user: &mut User, text: &str) {
    user.paste(text);
    user.press(Key::Enter);
}

#[test]
fn the_audience_drags_five_cards_and_the_proof_is_about_them() {
    let mut user = User::in_section(TOPIC, "Try it");
    for card in ["seven of spades", "queen of hearts", "eight of clubs", "three of diamonds", "queen of spades"] {
        carry(&mut user, card, "Hand");
    }
    user.click("two of clubs, ");
    user.assert_sees("You already have 5 cards.");
    user.click("Give to the assistant");
    assert_eq!(user.pile("Row"), ["seven of spades", "queen of hearts", "eight of clubs", "three of diamonds"]);
    assert!(!user.sees("queen of spades") && !user.sees("Q♠"));
    user.click("Call the magician");
    user.assert_sees("Q♠");
    user.click("Turn over the hidden card");
    assert_eq!(user.pile("Hidden"), ["queen of spades"]);

    user.click("Why does it work?");
    user.click("Step 7");
    user.drag_between(user.find("eight of clubs, ").center(), user.find("queen of hearts, ").center());
    user.assert_sees("In this order, the row means 9♠.");
    user.click("Convention");
    user.click("rank-first");
    let mut user = user.restart();
    user.click("Try it");
    user.assert_sees("Convention: rank-first");
    assert_eq!(user.pile("Row"), ["seven of spades", "queen of hearts", "three of diamonds", "eight of clubs"]);
}

#[test]
fn the_assistant_is_told_which_step_went_wrong_and_either_pair_will_do() {
    let mut user = User::in_exercise(TOPIC, "Be the assistant");
    enter(&mut user, "AC 3S KD 10S 8H");
    carry(&mut user, "three of spades", "Place 1");
    for (card, pile) in [(ROW[0], "Hidden"), (ROW[1], "Place 2"), (ROW[2], "Place 3"), (ROW[3], "Place 4")] {
        carry(&mut user, card, pile);
    }
    // What has been laid so far outlives a restart, each card in its place.
    let mut user = user.restart();
    assert_eq!(user.pile("Hidden"), [ROW[0]]);
    user.click("Check");
    user.assert_sees("✗ Means 9♠");
    user.assert_sees("The count is too long.");
    user.drag("Hidden", "Place 1");
    user.click("Check");
    user.assert_sees("✓ Means 3♠");

    for cards in [
        ["three of clubs", "two of clubs", "four of hearts", "five of hearts", "ace of spades"],
        ["five of hearts", "four of hearts", "two of clubs", "three of clubs", "ace of spades"],
    ] {
        enter(&mut user, "2C 3C 4H 5H AS");
        cards.into_iter().for_each(|card| user.click(&format!("{card}, ")));
        user.click("Check");
        user.assert_sees("This hand has 2 correct rows.");
    }
}

#[test]
fn the_magician_takes_hints_one_at_a_time_and_picks_the_card() {
    let mut user = User::in_exercise(TOPIC, "Be the magician");
    let round = r#"(kind: "name-the-card", given: "5C QH 8C 3D 6S")"#;
    let save = format!("(version: 3, topic: \"five-card-trick\", work: (section: Exercises, exercise: {round}))");
    user.drop_file(&user.write("row.ron", save));
    assert_eq!(user.pile("Hidden"), ["face-down card"]);
    user.click("Hint");
    user.assert_sees("Call the three code cards Lo, Mid and Hi");
    assert!(!user.sees("5♣") && !user.sees("Middle") && !user.sees("Marked: "), "the first hint gives only the method");
    user.click("Hint");
    user.assert_sees("The suit card is 5♣.");
    user.assert_sees("Middle");
    assert!(!user.sees("Marked: "));
    user.click("nine of clubs, ");
    user.assert_sees("You said 9♣.");
    user.click("Undo");
    carry(&mut user, "eight of clubs", "Hidden");
    user.assert_sees("The hidden card is 8♣.");
    user.assert_sees("0 of 1 right at the first try");
}

#[test]
fn the_two_parts_are_played_in_the_convention_in_force_and_each_waits_as_it_was_left() {
    let mut user = User::in_section(TOPIC, "Convention");
    ["Moves each time", "Exercises"].into_iter().for_each(|name| user.click(name));
    user.choose_exercise("Be the assistant");
    enter(&mut user, "AC 3S KD 10S 8H");
    user.assert_sees("In performance 2 the suit card is in place 2.");
    carry(&mut user, ROW[0], "Place 2");
    user.choose_exercise("Be the magician");
    let mut user = user.restart();
    user.choose_exercise("Be the assistant");
    assert_eq!(user.pile("Place 2"), [ROW[0]]);
    ["three of spades", ROW[1], ROW[2], ROW[3]].into_iter().for_each(|card| user.click(&format!("{card}, ")));
    user.click("Check");
    user.assert_sees("1 of 1 right at the first try");
}

#[test]
fn the_partner_plays_either_part_and_keeps_what_it_refuses() {
    let mut user = User::in_section(TOPIC, "With a real deck");
    for (typed, cause) in [
        ("AS KD AS 2C 3C", "twice"),
        ("AS KD", "You typed 2 cards"),
        ("AS joker 2C 3C 4C", "joker"),
        ("AC 2C 3D 4H", "No hand gives the row"),
    ] {
        enter(&mut user, typed);
        user.assert_sees(cause);
        user.assert_sees(typed);
        user.press(Key::Escape);
    }
    enter(&mut user, "ace of clubs, 3♠, kd, TS, 8h");
    assert_eq!(user.pile("Row"), ROW);
    user.click("The magician");
    ROW.into_iter().for_each(|card| user.click(&format!("{card}, ")));
    assert!(!user.sees("Three of spades"));
    user.click("Show the hidden card");
    user.assert_sees("Three of spades.");

    user.click("Next performance");
    ["Convention", "Moves each time", "With a real deck"].into_iter().for_each(|name| user.click(name));
    enter(&mut user, "AC 3S KD 10S 8H");
    assert_eq!(user.pile("Row"), [ROW[1], ROW[0], ROW[2], ROW[3]]);
}

#[test]
fn a_convention_made_by_dragging_is_checked_on_every_hand() {
    let mut user = User::in_section(TOPIC, "Convention");
    user.drag_between(user.find("card 4, ").center(), user.find("card 5, ").center());
    user.assert_sees("Convention: bridge-shortcut");
    user.drag_between(user.find("ace of clubs, ").center(), user.find("ace of spades, ").center());
    user.assert_sees("Convention: custom");
    user.window.key_press(Key::Escape);
    user.button(user.find("Check every hand").center(), true);
    user.button(user.find("Check every hand").center(), false);
    user.wait_for("All 2,598,960 hands have a correct row");
}

#[test]
fn both_parts_are_played_with_the_big_deck() {
    let mut user = User::in_exercise("The big deck", "Be the assistant, with numbers");
    enter(&mut user, "23 27 59 87 124");
    user.assert_sees("124 is outside the deck");
    user.type_over("23, 27, 59, 87, 93");
    user.press(Key::Enter);
    [93, 59, 87, 23, 27].into_iter().for_each(|card| user.click(&format!("card {card}, ")));
    user.click("Check");
    user.assert_sees("the order is wrong");
    user.drag("Place 3", "Place 4");
    user.click("Check");
    user.assert_sees("✓ Means 93");

    let round = r#"(kind: "big-decode", given: "2 9 14 21")"#;
    let save = format!("(version: 3, topic: \"big-deck\", work: (section: Exercises, exercise: {round}))");
    user.drop_file(&user.write("row.ron", save));
    assert_eq!(user.numbers("Row"), "9 21 2");
    user.click("Hint");
    assert!(!user.sees("marked"), "the first hint gives only the method");
    user.click("Hint");
    user.assert_sees("remainder 0 is marked");
    user.click("Choose card 14");
    user.assert_sees("The hidden card is 14.");
    user.click("Undo");
    user.window.event(egui::Event::Text("14".to_owned()));
    user.wait();
    user.press(Key::Enter);
    user.assert_sees("The hidden card is 14.");
    ["6", "Show me", "New question"].into_iter().for_each(|name| user.click(name));
    assert_eq!(user.pile("Row").len(), 5);
    user.click("Every hand of three");
    user.assert_sees("56 hands, each joined to one of the 56 rows");
}

#[test]
fn on_a_phone_the_whole_grid_is_drawn_and_a_touch_waits_for_check() {
    let mut user = User::in_exercise("The big deck", "Be the magician, with numbers");
    let round = r#"(kind: "big-decode", given: "23 27 59 87 93")"#;
    let save = format!("(version: 3, topic: \"big-deck\", work: (section: Exercises, exercise: {round}))");
    user.drop_file(&user.write("row.ron", save));
    user.window.set_size(egui::vec2(390.0, 664.0));
    let (device_id, id, phase) = (egui::TouchDeviceId(1), egui::TouchId(1), egui::TouchPhase::Cancel);
    user.window.event(egui::Event::Touch { device_id, id, phase, pos: egui::Pos2::ZERO, force: None });
    user.wait();
    assert_eq!(user.names().iter().filter(|name| name.starts_with("Choose card ")).count(), 120);
    user.click("Choose card 94");
    user.assert_sees("You chose card 94.");
    ["Choose card 93", "Check"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("1 of 1 right at the first try");
}

#[test]
fn a_typed_answer_that_is_refused_can_be_typed_over() {
    let mut user = User::in_exercise(TOPIC, "Be the assistant");
    enter(&mut user, "AC 3S KD 10S 8H");
    user.click("Your answer");
    for typed in ["AS 2S", "3S 10S 8H KD AC"] {
        user.type_over(typed);
        user.press(Key::Enter);
    }
    user.assert_sees("✓ Means 3♠");
}

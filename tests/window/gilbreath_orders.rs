//! Each section on Gilbreath orders, played as a user would.

use egui::Key;

use crate::user::User;

const TOPIC: &str = "Gilbreath orders";

fn keys(user: &mut User, letters: &str) {
    letters.chars().for_each(|letter| user.press(Key::from_name(&letter.to_string()).unwrap()));
}

#[test]
fn a_dragged_riffle_grows_its_bars() {
    let mut user = User::in_section(TOPIC, "Riffle");
    (0..2).for_each(|_| user.drag("Right packet", "Left packet"));
    user.click("Start the riffle");
    ["Right", "Right", "Right", "Left"].iter().for_each(|side| user.drag(&format!("{side} packet"), "Row"));
    user.assert_sees("bar 4 runs from 2 to 5");
    keys(&mut user, "RRLR");
    assert_eq!(user.numbers("Row"), "3 4 5 2 6 7 1 8");

    user.tab_to("Cards");
    user.press(Key::End);
    user.press(Key::Escape);
    (0..3).for_each(|_| user.press(Key::Enter));
    user.assert_sees("bar 52 runs from 1 to 52");
    assert_eq!(user.restart().pile("Row").len(), 52);
}

#[test]
fn any_order_is_judged_and_either_shuffle_plays() {
    let mut user = User::in_section(TOPIC, "Any order");
    user.click("Step 2: ");
    user.assert_sees("7 4 1 2 3 5 6 8");
    assert!(!user.sees("3 cycles"));
    user.click("Next step");
    user.assert_sees("3 cycles: (1 3 5 6 7) (2 4) (8)");
    user.drag_between(user.edge_of("card 1"), user.edge_of("card 5"));
    assert_eq!(user.numbers("Row"), "3 4 1 5 2 6 7 8");
    user.assert_sees("Card 1 is too early at position 3. Card 2");
    user.assert_sees("bar 3 has a hole");

    user.paste("2, 3, 3");
    user.assert_sees("3 is repeated, at positions 2 and 3, and 1 is missing");
    user.type_over("231");
    user.click("Use this order");
    for (description, dealt) in [("▶ Deal off 2, drop LRL", "2 1"), ("▶ Deal off 1, drop RRL", "1")] {
        user.window.hover_at(user.find(description).center());
        user.button(user.find(description).center(), true);
        user.button(user.find(description).center(), false);
        assert!((0..100).any(|_| {
            user.window.step();
            user.numbers("Left packet") == dealt
        }));
        user.wait();
        assert_eq!(user.numbers("Row"), "2 3 1");
    }
}

#[test]
fn each_choice_backwards_halves_the_orders() {
    let mut user = User::in_section(TOPIC, "The count");
    user.assert_sees("16 of the 16");
    user.click("card 3, ");
    user.assert_sees("would have a hole");
    user.drag_between(user.find("card 5, ").center(), user.find("Place for Order").center());
    user.assert_sees("8 of the 16");
    keys(&mut user, "LRLL");
    assert_eq!(user.numbers("Order"), "3 2 4 1 5");
    user.assert_sees("2⁴ = 16");
    user.click("Build 4 3 5 2 1");
    assert_eq!(user.numbers("Order"), "4 3 5 2 1");
    user.click("Next step");
    user.assert_sees("Deal off 3 and drop RLRLL");
}

#[test]
fn the_pattern_survives_one_shuffle_and_not_the_second() {
    for (deck, all) in [("Two colours", "6 of the 6 blocks"), ("Four suits", "3 of the 3 blocks")] {
        let mut user = User::in_section(TOPIC, "The principle");
        user.click(deck);
        (0..2).for_each(|_| user.press(Key::Enter));
        keys(&mut user, "LRRLLLRLRRRL");
        user.assert_sees(all);
        user.click("Show a second shuffle");
        ["✗ fails", "24 of the 24", "104 of the 120", "13254"].iter().for_each(|words| user.assert_sees(words));
    }
}

#[test]
fn the_challenge_is_won_by_making_the_order_or_calling_it() {
    let mut user = User::in_exercise(TOPIC, "Make this order, if you can");
    let round = r#"(kind: "make-the-order", given: "5 4 6 7 3 2 8 1")"#;
    let save = format!("(version: 3, topic: \"gilbreath-orders\", work: (section: Exercises, exercise: {round}))");
    user.drop_file(&user.write("order.ron", save));
    user.click("It is impossible");
    user.assert_sees("a Gilbreath shuffle can make it.");
    user.click("Try again");
    user.press(Key::Escape);
    keys(&mut user, "DDDD");
    user.press(Key::Enter);
    keys(&mut user, "RR");
    user.assert_sees("Position 2 needs card 4, but it has card 6.");
    user.click("Undo");
    keys(&mut user, "LRRLLRL");
    user.assert_sees("Your shuffle makes the order.");
    assert!((0..60).any(|_| {
        user.click("New question");
        user.click("It is impossible");
        user.sees("No Gilbreath shuffle makes this order.")
    }));
}

#[test]
fn a_shuffle_that_is_left_waits_and_can_still_be_undone_card_by_card() {
    let mut user = User::in_exercise(TOPIC, "Make this order, if you can");
    user.press(Key::Escape);
    keys(&mut user, "DDD");
    user.click("Medium");
    assert_eq!((user.pile("Left packet").len(), user.pile("Right packet").len()), (0, 8));
    user.click("Easy");
    user.choose_exercise("Find the drops from the order");
    let mut user = user.restart();
    user.choose_exercise("Make this order, if you can");
    assert_eq!(user.numbers("Left packet"), "3 2 1");
    user.click("Undo");
    assert_eq!(user.numbers("Left packet"), "2 1");
}

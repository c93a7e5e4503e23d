//! The card table and the timeline under it.

use egui::{Key, Modifiers, Pos2, pos2, vec2};
use proptest::prelude::*;

use crate::user::User;

const TOPIC: &str = "The poker deal";

fn edge(user: &User, rank: &str) -> Pos2 {
    user.edge_of(&format!("{rank} of spades"))
}

fn top_ranks(user: &User) -> String {
    user.pile("Stack")[..4].join(" ").replace(" of spades", "")
}

#[test]
fn a_miss_changes_nothing_and_a_wrong_pile_says_why() {
    let mut user = User::in_section(TOPIC, "Try it");
    user.drag_between(user.find("Right packet: ").center(), pos2(100.0, 600.0));
    assert_eq!(user.pile("Right packet").len(), 25);
    (0..4).for_each(|_| user.press(Key::Enter));
    user.drag("Packet", "Pile 4");
    user.assert_sees("The next card goes to place 1");
    assert_eq!(user.pile("Packet").len(), 25);
}

#[test]
fn dragging_clicking_and_keys_make_the_same_move() {
    let mut user = User::in_section(TOPIC, "Checked by computer");
    let (from, to) = (edge(&user, "three"), edge(&user, "five"));
    user.drag_between(from, to);
    assert_eq!(top_ranks(&user), "two four five three");
    user.click("Undo");

    user.click_at(from);
    user.click_at(to);
    assert_eq!(top_ranks(&user), "two four five three");
    user.click("Undo");
    assert_eq!(top_ranks(&user), "two three four five");

    user.tab_to("three of spades");
    [Key::Enter, Key::ArrowRight, Key::Escape].into_iter().for_each(|key| user.press(key));
    assert_eq!(top_ranks(&user), "two three four five");
    let keys = [Key::ArrowLeft, Key::ArrowRight, Key::Enter, Key::ArrowRight, Key::ArrowRight, Key::Enter];
    keys.into_iter().for_each(|key| user.press(key));
    assert_eq!(top_ranks(&user), "two four five three");
    assert!(user.focus().starts_with("three of spades, 4 of 25"));
}

#[test]
fn the_prover_follows_a_card_that_is_still_in_the_hand() {
    let mut user = User::in_section(TOPIC, "Checked by computer");
    let (from, to) = (edge(&user, "two"), user.find("Place for Stack").center());
    user.carry(from, to);
    user.wait_for("False for splits 10 to 15.");
    user.press(Key::Escape);
    user.button(to, false);
    user.wait();
    user.assert_sees("Proved for splits 10 to 15.");
}

#[test]
fn a_deal_goes_card_by_card_and_can_be_undone_or_scrubbed_halfway() {
    let mut user = User::in_section(TOPIC, "Try it");
    (0..4).for_each(|_| user.press(Key::Enter));
    user.window.key_press(Key::Enter);
    user.window.run_steps(8);
    assert!((5..24).contains(&user.pile("Packet").len()));
    user.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(user.pile("Packet").len(), 25);

    user.window.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    user.window.run_steps(4);
    user.click_at(user.find("Timeline").left_center() + vec2(2.0, 0.0));
    assert_eq!(user.pile("Right packet").len(), 25);
    user.tab_to("Timeline");
    [Key::End, Key::ArrowLeft].into_iter().for_each(|key| user.press(key));
    assert_eq!(user.pile("Packet").len(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn no_input_loses_or_copies_a_card_and_the_result_resumes(
        section in prop::sample::select(&["Make it fail", "Checked by computer", "Why it works"][..]),
        inputs in prop::collection::vec((0..12, 420.0..1270.0f32, 120.0..740.0f32), 120),
    ) {
        let mut user = User::in_section(TOPIC, section);
        for (input, x, y) in inputs {
            match input {
                0..=2 => user.button(pos2(x, y), true),
                3..=4 => user.button(pos2(x, y), false),
                5..=6 => user.window.hover_at(pos2(x, y)),
                7 => user.window.key_press_modifiers(Modifiers::COMMAND, Key::Z),
                8 => user.window.key_press([Key::L, Key::R, Key::D, Key::C, Key::Escape][x as usize % 5]),
                _ => user.window.key_press(Key::Enter),
            }
            user.window.step();
            let names = user.names();
            // The lesson opens with two pictures of other cards, before the stack comes.
            if user.sees(" in Suits") || user.sees(" of 5 in Straight flush") {
                continue;
            }
            let mut cards: Vec<_> = names.iter().filter(|name| name.contains(" in ")).filter_map(|name| name.split_once(", ")).map(|it| it.0).collect();
            cards.retain(|card| card.split(' ').count() == 3 && card.contains(" of "));
            let on_table = cards.len();
            cards.sort_unstable();
            cards.dedup();
            prop_assert_eq!((on_table, cards.len()), (25, 25));
        }
        user.button(pos2(0.0, 400.0), false);
        user.press(Key::Escape);
        // A counterexample on the table is a way of looking at the work, and is not kept.
        if user.sees("Back to the chart") {
            user.click("Back to the chart");
        }
        let cards = |user: &User| user.names().into_iter().filter(|name| name.contains(" of ") && name.contains(" in ")).collect::<Vec<_>>();
        let before = cards(&user);
        prop_assert_eq!(cards(&user.restart()), before);
    }
}

#[test]
fn a_screen_reader_hears_what_a_move_changed() {
    let mut user = User::in_section(TOPIC, "Checked by computer");
    user.drag_between(edge(&user, "three"), edge(&user, "five"));
    user.wait_for("Reordered Stack: three of spades to place 4.");

    user.click("Try it");
    user.drag("Right packet", "Left packet");
    user.wait_for("To Left packet: ");
    assert!(!user.names().iter().any(|name| name.starts_with("To ") && name.contains("spades")));
}

#[test]
fn a_finger_that_rests_on_a_card_can_still_drag_it() {
    let mut user = User::in_section(TOPIC, "Checked by computer");
    let (from, to) = (edge(&user, "three"), edge(&user, "five"));
    let (device_id, id, phase) = (egui::TouchDeviceId(0), egui::TouchId(0), egui::TouchPhase::Start);
    user.window.event(egui::Event::Touch { device_id, id, phase, pos: from, force: None });
    user.button(from, true);
    user.window.run_steps(40);
    user.window.hover_at(from.lerp(to, 0.5));
    user.window.hover_at(to);
    user.window.run_steps(3);
    user.button(to, false);
    user.wait();
    assert_eq!(top_ranks(&user), "two four five three");
}

//! Each section of the poker deal, played as a user would.

use egui::Key;

use crate::user::User;

const TOPIC: &str = "The poker deal";

fn assert_the_worked_example_came_true(user: &User) {
    let spades = ["ten", "nine", "two", "eight", "three"].map(|rank| format!("{rank} of spades"));
    assert_eq!(user.pile("Hand 1"), spades);
    let straight = ["ten of hearts", "jack of diamonds", "ace of diamonds", "queen of hearts", "king of clubs"];
    assert_eq!(user.pile("Hand 5"), straight);
    assert_eq!(user.pile("Hand 3"), ["face-down card"; 5]);
    user.assert_sees("The prediction comes true");
}

fn assert_nothing_is_given_away(user: &User) {
    for secret in ["of spades", "of hearts", "of clubs", "of diamonds", "Hand 1 is a flush"] {
        assert!(!user.sees(secret), "{secret}");
    }
}

#[test]
fn the_whole_trick_by_dragging() {
    let mut user = User::in_section(TOPIC, "Try it");
    (0..12).for_each(|_| user.drag("Right packet", "Left packet"));
    user.click("Start the riffle");
    for _ in 0..12 {
        user.drag("Left packet", "Shuffled row");
        user.drag("Right packet", "Shuffled row");
        assert_nothing_is_given_away(&user);
    }
    user.drag("Right packet", "Shuffled row");
    user.drag("Shuffled row", "Packet");
    (0..25).for_each(|dealt| user.drag("Packet", &format!("Pile {}", dealt % 5 + 1)));
    (1..=5).rev().for_each(|pile| user.drag(&format!("Pile {pile}"), "Packet"));
    (0..25).for_each(|dealt| user.drag("Packet", &format!("Hand {}", dealt % 5 + 1)));
    assert_nothing_is_given_away(&user);

    user.click("Hand 1: ");
    user.assert_sees("Turn over hand 5 first.");
    user.click("Hand 5: ");
    user.click("Sealed prediction");
    user.assert_sees("The envelope stays closed");
    user.click("Hand 1: ");
    user.click("Sealed prediction");
    assert_the_worked_example_came_true(&user);
}

#[test]
fn the_whole_trick_by_keyboard() {
    let mut user = User::at_home();
    let mut use_times = |name: &str, times: usize| {
        user.tab_to(name);
        (0..times).for_each(|_| user.press(Key::Enter));
    };
    use_times(TOPIC, 1);
    use_times("Right packet: ", 12);
    use_times("Start the riffle", 1);
    use_times("Left packet: ", 1);
    use_times("Right packet: ", 1);
    [Key::L, Key::R].repeat(11).into_iter().chain([Key::R]).for_each(|key| user.press(key));
    let mut use_times = |name: &str, times: usize| {
        user.tab_to(name);
        (0..times).for_each(|_| user.press(Key::Enter));
    };
    use_times("Shuffled row: ", 1);
    use_times("Packet: ", 25);
    (1..=5).rev().for_each(|pile| use_times(&format!("Pile {pile}: "), 1));
    use_times("Packet: ", 25);
    ["Hand 5: ", "Hand 1: ", "Sealed prediction"].into_iter().for_each(|name| use_times(name, 1));
    assert_the_worked_example_came_true(&user);
}

#[test]
fn enter_alone_plays_a_random_deal_and_the_proof_then_follows_it() {
    let mut user = User::in_section(TOPIC, "Try it");
    (0..10).for_each(|_| user.press(Key::Enter));
    user.assert_sees("The prediction comes true");
    let hands = [user.pile("Hand 1"), user.pile("Hand 5")];
    user.click("Why does it work?");
    (0..11).for_each(|_| user.click("Next step"));
    assert_eq!([user.pile("Hand 1"), user.pile("Hand 5")], hands);
    user.tab_to("Worked example");
    user.press(Key::Enter);
    assert_eq!(user.pile("Hand 1")[0], "ten of spades");
}

#[test]
fn a_better_hand_is_owned_up_to() {
    let mut user = User::at_home();
    user.click("Open");
    user.click("Open: A deal that hand 2 wins");
    user.assert_sees("Hand 1 loses to hand 2 (flush).");
    user.click("Undo");
    assert!(!user.sees("Hand 1 loses"));
}

#[test]
fn the_proof_shows_its_figures() {
    let mut user = User::in_section(TOPIC, "Why it works");
    user.click("Step 3: ");
    user.assert_sees("15 middle cards");
    user.click("Step 6: ");
    ["Dropped: cards 10 to 14", "Buffer: 7", "Buffer: 8"].iter().for_each(|words| user.assert_sees(words));
    user.click("Next step");
    user.assert_sees("K♣ Q♥ A♦ J♦ 10♥: a straight");
    user.click("Back");
    user.assert_sees("Buffer: 7");
}

#[test]
fn a_newcomer_meets_suits_ranks_and_hands_before_the_proof() {
    let mut user = User::in_section(TOPIC, "Why it works");
    assert_eq!((user.pile("Suits").len(), user.pile("Ranks").len()), (4, 13));
    assert_eq!(user.pile("Ranks")[11..], ["king of hearts", "ace of hearts"]);
    user.click("Next step");
    ["1. Straight", "2. Flush", "3. Straight flush"].iter().for_each(|name| user.assert_sees(name));

    user.click("Try it");
    user.click("Deal 12 cards for me");
    assert_eq!(user.pile("Left packet").len(), 12);
    while !user.sees("Turn over hand 5") {
        user.press(Key::Escape);
        user.press(Key::Enter);
    }
    user.assert_sees("A flush has five cards of the same suit. In poker, a flush beats a straight");
}

#[test]
fn the_lesson_plays_the_splits_just_outside_the_rules() {
    let mut user = User::in_section(TOPIC, "Why it works");
    user.tab_to("Step 13: ");
    user.press(Key::Enter);
    assert_eq!(user.pile("Shuffled row")[4], "six of spades");
    user.assert_sees("The other four cards need a 10");
    user.click("Next step");
    assert_eq!(user.pile("Shuffled row")[4], "ace of spades");
    user.assert_sees("K♦ Q♣ J♥ 10♦ A♠: a straight");
    user.assert_sees("reach card 22, and the 7♠");
}

fn finish_the_deals(user: &mut User) {
    while !user.sees("Try again") {
        user.press(Key::Enter);
    }
}

#[test]
fn a_short_split_breaks_the_front() {
    let mut user = User::in_section(TOPIC, "Make it fail");
    (0..9).for_each(|_| user.click("Right packet: "));
    user.click("Start the riffle");
    (0..5).for_each(|_| user.press(Key::L));
    finish_the_deals(&mut user);
    user.click("2. ");
    user.assert_sees("No, that claim was true.");
    user.click("1. ");
    user.assert_sees("Yes, that claim was false.");
    user.assert_sees("the left packet had 4 middle cards");
    [Key::Escape, Key::Enter].into_iter().for_each(|key| user.press(key));
    user.assert_sees("Check every riffle");
}

#[test]
fn a_turned_pile_breaks_the_route() {
    let mut user = User::in_section(TOPIC, "Make it fail");
    (0..4).for_each(|_| user.press(Key::Enter));
    user.tab_to("Pile 2");
    user.press(Key::Enter);
    user.press(Key::Escape);
    finish_the_deals(&mut user);
    user.click("3. ");
    user.assert_sees("Yes, that claim was false. Turning over pile 2");
}

#[test]
fn a_cut_can_break_both_ends() {
    let mut user = User::in_section(TOPIC, "Make it fail");
    user.click("Cut off 12");
    [Key::L].into_iter().chain([Key::R; 13]).for_each(|key| user.press(key));
    finish_the_deals(&mut user);
    user.click("2. ");
    user.assert_sees("Yes, that claim was false.");
    user.assert_sees("Claim 1 was false too.");
}

#[test]
fn split_16_needs_the_ace_as_the_aside_says() {
    let mut user = User::in_section(TOPIC, "Make it fail");
    (0..16).for_each(|_| user.press(Key::D));
    finish_the_deals(&mut user);
    user.assert_sees("you changed a rule that the proof uses");
    user.click("▸ Why does split 16");
    user.assert_sees("Of the 2,042,975 riffles, 0 fail.");

    user.click("Checked by computer");
    user.assert_sees("Split 16: none of");
    user.drag_between(user.edge_of("ace of spades"), user.edge_of("seven of spades"));
    user.assert_sees("Split 16: 4,845 of 2,042,975 riffles fail");
}

#[test]
fn one_click_deals_a_counterexample() {
    let mut user = User::in_section(TOPIC, "Checked by computer");
    user.assert_sees("The prediction is true in all 25,852,920 riffles.");
    user.click("Split 9: 4,845 of 2,042,975");
    user.assert_sees("The prediction fails.");
    assert!(user.pile("Hand 5").contains(&"six of spades".to_owned()));
    user.click("Back to the chart");
    user.click("Cut off");
    user.assert_sees("The prediction fails in 25,816,126 of 25,852,920 riffles");
}

#[test]
fn a_typed_stack_is_echoed_and_a_mistake_is_kept_for_mending() {
    let mut user = User::in_section(TOPIC, "Try it");
    user.paste("Mine\n2s 3s Q");
    user.assert_sees("Card 3, “Q”, has no suit");
    user.type_over("2s 3s");
    user.assert_sees("Read from the top: 2♠ 3♠");
    user.assert_sees("needs exactly 25");
    user.press(Key::Escape);
    user.press(Key::Escape);
    user.click("Type a stack…");
    user.assert_sees("Read from the top: 2♠ 3♠");
    user.type_over(&baize::Card::deck().take(25).map(|card| format!("{card:#};")).collect::<String>());
    user.click("Use this stack");
    assert_eq!(user.pile("Stack")[..2], ["ace of clubs", "two of clubs"]);
    user.assert_sees("False for splits 10 to 15.");
}

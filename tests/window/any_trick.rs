//! Inventing, proving and performing a trick, as a user would.

use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;

use crate::user::User;

const TOPIC: &str = "Any trick";

pub fn with_cards(cards: &str) -> User {
    let mut user = User::in_section(TOPIC, "Design");
    user.press(Key::N);
    user.type_over(cards);
    user.press(Key::Enter);
    user
}

pub fn with_text(text: &str) -> User {
    let mut user = User::at_home();
    user.drop_file(&user.write("trick.txt", text));
    user
}

pub fn text(user: &User) -> String {
    user.window.get_by_label("The trick").value().unwrap()
}

#[test]
fn dragged_cards_are_written_down_with_repeats_folded() {
    let mut user = with_cards("1-6");
    for _ in 0..2 {
        let end = user.find("Place for packet").right_center() - vec2(10.0, 0.0);
        user.drag_between(user.edge_of(&user.pile("packet")[1]), end);
    }
    assert_eq!(user.numbers("packet"), "5 6 1 2 3 4");
    assert_eq!(text(&user), "cards 1-6\nrepeat 2\n  cut 2\nend\n");

    user.drag_between(user.edge_of("face-down card 5"), user.find("Place for a new pile").center());
    user.drag_between(user.edge_of("face-down card 6"), user.find("Place for a").center());
    assert_eq!(user.numbers("a"), "6 5");
    assert!(text(&user).ends_with("end\ndeal 2 to a\n"));
    assert_eq!(user.restart().numbers("packet"), "1 2 3 4");
}

#[test]
fn a_claim_made_by_pointing_is_proved_and_a_free_choice_breaks_it() {
    let mut user = with_cards("1-6");
    user.click_at(user.edge_of("face-down card 2"));
    user.press(Key::C);
    user.click_at(user.edge_of("face-down card 3"));
    user.press(Key::K);
    user.click("The card “yours” is on top of the packet.");
    user.wait_for("The trick always works: proved for its one case.");

    user.press(Key::S);
    user.type_over("2-3");
    user.click("Choose in line 3: cut 2");
    user.wait_for("The trick fails in 1 of its 2 cases.");
    assert_eq!(user.numbers("packet"), "3 4 5 6 1 2");
    user.click("Play the failure");
    user.wait_for("The trick failed.");
    user.assert_sees("The card is at position 6 of the packet.");
    assert_eq!(user.numbers("packet"), "4 5 6 1 2 3");
}

#[test]
fn a_match_is_claimed_of_the_place_that_is_pointed_at_and_not_of_the_card_that_lies_there() {
    let mut user = with_text("cards AH-5H AS-5S\ncut 2\ndeal 5 to a\nnote x at 1 of a\n");
    user.click_at(user.edge_of("face-down two of hearts"));
    user.press(Key::K);
    user.click("The card “yours” and the card “x” have the same rank.");
    assert!(text(&user).ends_with("note yours at all\nclaim yours matches x in rank\n"), "{}", text(&user));
    user.press(Key::S);
    user.click("Choose in line 2: cut 2");
    user.wait_for("The trick always works: proved for all 10 cases.");
}

#[test]
fn keys_deal_gather_riffle_and_faro() {
    let mut user = with_cards("1-6");
    user.press(Key::O);
    assert_eq!(user.numbers("packet"), "1 4 2 5 3 6");
    [Key::D, Key::Enter].into_iter().for_each(|key| user.press(key));
    assert_eq!([user.numbers("a"), user.numbers("b")], ["3 2 1", "6 5 4"]);
    [Key::G, Key::Enter, Key::R, Key::R, Key::L, Key::L, Key::L].into_iter().for_each(|key| user.press(key));
    assert_eq!(user.numbers("packet"), "6 3 2 1 5 4");
    user.wait_for("The spectator's choices make 20 cases.");
}

#[test]
fn typing_replays_the_table_and_a_mistake_names_its_line() {
    let mut user = with_cards("1-4");
    user.click("The trick");
    user.type_over("cards 1-4\ncut 1\nturn tow");
    user.wait_for("Line 3: Baize expected a number");
    user.type_over("cards 1-4\nnote x at 1\nfind up to 4 of cut 1, faro in\nclaim x at 4");
    user.wait_for("The shortest list for the “find” line has 1 step: cut 1.");
    user.click("Add these steps");
    assert_eq!(user.numbers("packet"), "2 3 4 1");
}

#[test]
fn a_title_and_patter_are_added_and_a_spectator_cuts_by_dragging() {
    let mut user = with_text("cards 1-4\nrepeat 2\ncut any\nend");
    for (button, words) in [("Words…", "There it is."), ("Words…", "Cut them."), ("Title…", "Round and round")] {
        if words == "Cut them." {
            user.click_at(user.find("The trick").left_top() + vec2(200.0, 30.0));
        }
        user.click(button);
        user.type_over(words);
        user.press(Key::Enter);
    }
    assert_eq!(
        text(&user),
        "title Round and round\ncards 1-4\nsay Cut them.\nrepeat 2\ncut any\nend\nsay There it is.\n"
    );
    user.click("Try the trick");
    user.press(Key::X);
    user.drag_between(user.edge_of("face-down card 3"), user.find("Place for packet").right_center() - vec2(10.0, 0.0));
    assert_eq!(user.numbers("packet"), "4 1 2 3");
    user.assert_sees("Choice 2: ");
}

#[test]
fn a_long_proof_can_be_stopped() {
    let mut user = User::at_home();
    let path = user.write("long.txt", include_str!("../../saves/tricks/five-cards.txt"));
    user.window.state_mut().open(&path);
    user.wait_for("Checking every case");
    let stop = user.find("Stop").center();
    [true, false].into_iter().for_each(|pressed| user.button(stop, pressed));
    user.wait_for("Baize does not know yet whether this trick works.");
    user.assert_comes_to_rest();
}

#[test]
fn the_user_is_the_spectator() {
    let mut user = with_text(&include_str!("../../saves/tricks/twenty-one.txt").replace('\n', "\r\n"));
    user.click("Try the trick");
    user.assert_sees("Choose any one of these");
    user.click_at(user.edge_of("ace of spades"));
    assert_eq!(user.pile("packet")[..2], ["ace of spades", "face-down card"]);
    for _ in 0..20 {
        if !user.sees("The trick worked.") {
            user.press(Key::Enter);
        }
    }
    user.assert_sees("The trick worked.");
    assert_eq!(user.pile("packet")[10], "ace of spades");
}

#[test]
fn a_classic_is_broken_by_its_variation() {
    let mut user = User::in_section(TOPIC, "Collection");
    user.click("The 21-card trick");
    user.wait_for("The trick always works: proved for all 21 cases.");
    user.click("Make it fail");
    user.wait_for("The trick fails in 12 of its 21 cases.");
}

#[test]
fn a_card_is_followed_in_the_narrowest_window() {
    let mut user = with_text(include_str!("../../saves/tricks/twenty-one.txt"));
    user.click("Why it works");
    user.window.set_size(vec2(390.0, 700.0));
    user.wait_for("can end in 1 position");
    user.wait();
}

#[test]
fn a_pile_is_claimed_to_be_of_one_rank() {
    let mut user = with_text("cards KS QS JS KH QH JH KC QC JC KD QD JD\ncut any\ndeal all to a b c\n");
    user.press(Key::K);
    assert!(!user.sees("number of face-up cards"));
    user.click("All the cards of pile “a” have the same rank.");
    user.wait_for("The trick always works: proved for all 12 cases.");
}

#[test]
fn a_claim_stays_where_it_was_made_and_a_gap_goes_before_the_last_claims() {
    let mut user = with_text("cards 1-6\nnote x at 1\ndeal 1 to a\n");
    let claim = "The card “x” is on top of pile “a”.";
    user.press(Key::K);
    user.click(claim);
    user.drag_between(user.edge_of("face-down card 2"), user.find("Place for a new pile").center());
    user.press(Key::K);
    user.click(claim);
    user.wait_for("The trick always works: proved for its one case.");
    user.click("Find steps…");
    user.type_over("up to 1 of cut 1");
    user.press(Key::Enter);
    let steps = "deal 1 to a\nclaim x at 1 of a\ndeal 1 to b\nfind up to 1 of cut 1\nclaim x at 1 of a\n";
    assert!(text(&user).ends_with(steps), "{}", text(&user));
}

#[test]
fn a_performance_shows_each_claim_when_it_is_reached() {
    let mut user = with_text("cards 1-10\nsay Watch.\nnote x at 1\ncut 3\nclaim x at 7\ncut 7\nclaim x at 1\n");
    user.click("Try the trick");
    assert!(!user.sees("At line 5"));
    user.click("Go on");
    user.assert_sees("false: At line 5, the card “x” is at position 7 of the packet. The card was at position 8");
    assert!(user.pile("packet")[7] == "card 1" && !user.sees("is on top of the packet"), "{:?}", user.pile("packet"));
    let mut user = user.restart();
    user.click("Go on");
    user.assert_sees("The trick failed, because an earlier claim was false.");
    user.assert_sees("The card was at position 8");
    user.assert_sees("The card “x” is on top of the packet.");
}

#[test]
fn a_claim_about_an_empty_pile_is_played_up_to_its_line() {
    let mut user = with_text("cards 1-4\nmove any 3-4 to a\nclaim each 2 differ in rank\ncut 1 of a\n");
    user.wait_for("Line 3: This claim is about “packet”, which has no cards here.");
    user.click("Play that case");
    user.wait_for("Start again");
    user.assert_sees("Line 3: This claim is about “packet”");
    assert_eq!(user.numbers("a"), "1 2 3 4");
}

#[test]
fn an_amount_in_a_repeat_is_chosen_once_or_in_each_round() {
    let steps = "repeat 3\n  deal 9 to a\n  gather packet a to packet\nend\nclaim x at 1\n";
    let mut user = with_text(&format!("cards 1-13\nnote x at 13\n{steps}"));
    let cards = user.numbers("packet");
    for (rounds, range, written, verdict) in [
        ("Once, for all rounds", "7-13", "choose n from 7-13\nrepeat 3\n  deal n to a\n", "proved for all 7 cases"),
        ("Once, for all rounds", "", "choose n from 1-13\nrepeat 3\n", "of its 13 cases"),
        ("Again in each round", "7-13", "at 13\nrepeat 3\n  deal any 7-13 to a\n", "of its 343 cases"),
    ] {
        user.press(Key::S);
        user.type_over(range);
        user.click(rounds);
        user.click("Choose in line 4: deal 9 to a");
        user.wait_for(verdict);
        assert!(text(&user).contains(written), "{}", text(&user));
        assert_eq!(user.numbers("packet"), cards);
        user.press_with(egui::Modifiers::COMMAND, Key::Z);
    }
}

#[test]
fn a_lecture_of_format_2_shows_its_trick_as_it_did() {
    let mut user = User::at_home();
    user.drop_file("tests/fixtures/format-2/tricks/lecture.ron".as_ref());
    user.click("Present: ");
    user.wait_for("The trick failed. The card is at position 5 of the packet.");
    assert_eq!([user.numbers("packet"), user.numbers("a")], ["7 8 9 10 1 2 3", "6 5 4"]);
}

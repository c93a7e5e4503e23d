//! Baize performs for the user, and the user for Baize.

use egui::Key;

use crate::user::User;

const TWENTY_ONE: &str = include_str!("../../saves/tricks/twenty-one.txt");
const FIBS: &str = "title Fibs\ncards AC 2H 3S 5D 8C KH\npick 2 to hand\ntell total of hand\nclaim hand is known\n";
const FIB_CARDS: [(usize, &str); 6] = [(1, "AC"), (2, "2H"), (3, "3S"), (5, "5D"), (8, "8C"), (13, "KH")];

fn in_section(text: &str, section: &str) -> User {
    let mut user = User::at_home();
    user.drop_file(&user.write("trick.txt", text));
    user.click(section);
    user
}

pub fn answer(user: &mut User, typed: &str) {
    user.click("Your answer");
    user.type_over(typed);
    user.press(Key::Enter);
}

/// Presses the first of these buttons that is there, until some words are.
#[track_caller]
fn press_until(user: &mut User, buttons: &[&str], words: &str) {
    for _ in 0..30 {
        if user.sees(words) {
            return;
        }
        match buttons.iter().find(|button| user.names().iter().any(|name| name == *button)) {
            Some(button) => user.click(button),
            None => return user.wait_for(words),
        }
    }
    user.assert_sees(words);
}

fn point_out(user: &mut User, card: &str) {
    let has_it = |pile: &&str| user.pile(pile).iter().any(|name| name.ends_with(card));
    let pile = ["a", "b", "c"].into_iter().find(has_it).unwrap();
    user.click(&format!("Pile {pile}"));
}

/// What follows some words on the screen, up to the full stop.
fn after(user: &User, words: &str) -> String {
    let rest = user.names().into_iter().find_map(|name| Some(name.split_once(words)?.1.to_owned()));
    rest.unwrap_or_else(|| panic!("{:#?}", user.names())).split('.').next().unwrap().to_owned()
}

#[test]
fn baize_names_a_card_that_was_only_thought_of_also_after_a_changed_answer_and_a_reload() {
    let mut user = in_section(TWENTY_ONE, "Try it");
    assert_eq!(user.pile("packet")[3], "queen of diamonds");
    user.click("I have thought of a card");
    assert!(!user.sees("The card “yours” is"));
    press_until(&mut user, &["Go on"], "Tell Baize");
    user.click("Pile b");
    user.click("Change: Answer 1");
    for _ in 0..3 {
        user = user.restart();
        press_until(&mut user, &["Go on"], "Tell Baize");
        point_out(&mut user, "queen of diamonds");
    }
    user.wait_for(": Q♦. The trick worked.");
}

#[test]
fn cards_are_picked_in_any_order_and_baize_goes_by_the_answer_alone() {
    let mut user = in_section(FIBS, "Try it");
    user.press(Key::X);
    for card in ["ace of clubs", "ace of clubs", "eight of clubs", "two of hearts"] {
        user.click_at(user.edge_of(&format!("face-down {card}")));
    }
    assert_eq!(user.pile("hand"), ["two of hearts", "eight of clubs"]);
    for (total, said) in [("4", "A♣ 3♠. But the cards show 2♥ 8♣"), ("12", "These answers cannot all be true")]
    {
        answer(&mut user, total);
        user.wait_for(said);
        assert!(!user.sees("The trick worked"));
        user.click("Change: Answer 1");
    }
    answer(&mut user, "10");
    user.wait_for("2♥ 8♣. The trick worked.");
}

#[test]
fn a_claim_to_know_is_not_called_true_when_several_cases_fit() {
    let text =
        "cards 1-6\nshuffle\nmove 2 to a\nmove 2 to b\ncut 1 of either a b\ntell size of a\nclaim top of a is known\n";
    let mut user = in_section(text, "Try it");
    user.click("Shuffle");
    press_until(&mut user, &["Go on"], "Choose pile “a” or pile “b”.");
    user.click("Pile b");
    press_until(&mut user, &["Go on", "Answer for me"], "Baize cannot know");
    assert!(!user.sees("The trick worked") && !user.sees("The magician knows"));
}

#[test]
fn each_kind_of_question_has_its_own_buttons() {
    let text = "cards AC 4D 6H 2H 5C 3S\ncut any\ndeal 3 to row\ntell extremes of row\ntell colours of row\n\
        tell top of row is red\ntell row\nclaim top of packet is known\n";
    let mut user = in_section(text, "With real cards");
    press_until(&mut user, &["The cards are ready", "Done"], "Tell Baize");
    assert_eq!(user.pile("row"), ["face-down card"; 3]);
    for press in ["2: Highest", "1: Lowest", "Give this answer", "red", "red", "red", "Give this answer", "Yes"] {
        user.wait_for("Tell Baize");
        user.click(press);
    }
    for press in ["2♥", "6♥", "4♦", "Give this answer"] {
        user.wait_for("Tell Baize");
        user.click(press);
    }
    user.wait_for("the top card of the packet: 5♣.");
}

#[test]
fn with_real_cards_one_wrong_answer_is_corrected_and_the_others_stay() {
    let text = "cards 1-8\nshuffle\nnote yours at 1\ntell value of yours is even\ntell value of yours over 2\nclaim yours is known\n";
    let mut user = in_section(text, "With real cards");
    user.assert_sees("in any order");
    press_until(&mut user, &["The cards are ready", "Done"], "Tell Baize");
    user.click("No");
    user.wait_for("Your answer");
    answer(&mut user, "4");
    user.wait_for("These answers cannot all be true");
    let mut user = user.restart();
    user.wait_for("These answers cannot all be true");
    assert_eq!(user.pile("packet"), ["face-down card"; 8]);
    user.click("Change: Answer 1");
    user.click("Yes");
    user.wait_for("the card “yours”: 8.");
}

#[test]
fn two_cases_that_tell_the_same_are_played_side_by_side() {
    let mut user = in_section(&FIBS.replace("KH", "9H"), "Design");
    user.wait_for("Play both cases");
    user.click("Play both cases");
    for _ in 0..2 {
        user.wait_for("the magician cannot know");
        assert_eq!(user.pile("hand of case 1"), ["ace of clubs", "nine of hearts"]);
        assert_eq!(user.pile("hand of case 2"), ["two of hearts", "eight of clubs"]);
        user = user.restart();
    }
}

#[test]
fn design_gives_the_look_up_list_and_a_failure_stops_at_the_numbers_that_differ() {
    let mut user = in_section(FIBS, "Design");
    user.wait_for("Look-up list · 15 rows");
    user.assert_sees("8♣ K♥");

    let mut user =
        in_section("cards deck\nshuffle\nmove 5 to a\nclaim count of red in a is 6\ngather a to packet\n", "Design");
    user.wait_for("Play the failure");
    user.click("Play the failure");
    user.wait_for("A claim is false here. The number of red cards in pile “a” is ");
    assert_eq!(user.pile("a").len(), 5);
}

fn fibs_call(user: &User) -> String {
    let total: usize = after(user, "You are told: ").parse().unwrap();
    let pairs = FIB_CARDS.iter().flat_map(|a| FIB_CARDS.iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.0 < b.0 && a.0 + b.0 == total).map(|(a, b)| format!("{} {}", a.1, b.1)).next().unwrap()
}

#[test]
fn a_missed_call_comes_back_after_an_edit_and_a_reload_and_only_an_unaided_call_pays_for_it() {
    let mut user = in_section(FIBS, "You perform");
    assert!(user.pile("hand").iter().chain(&user.pile("packet")).all(|card| card == "face-down card"));
    let missed = fibs_call(&user);
    answer(&mut user, if missed == "AC 2H" { "AC 3S" } else { "AC 2H" });
    user.wait_for("This is the row of the look-up list: ");
    user.assert_sees("comes back in Review");

    user.click("Design");
    user.click("The trick");
    user.type_over("cards 1-3\ncut 1\n");
    user.click("Home");
    let mut user = user.restart();
    ["Review: 1 today", "Start"].into_iter().for_each(|name| user.click(name));
    assert_eq!(fibs_call(&user), missed);
    user.assert_sees("it is only practice");
    ["Design", "Perform"].into_iter().for_each(|name| user.click(name));
    assert_eq!(fibs_call(&user), missed);
    answer(&mut user, &missed);
    user.wait_for("You have already seen this answer today");
    user.find("Make a new call");
    ["← Back to Review", "Perform: Fibs"].into_iter().for_each(|name| user.click(name));
    assert_ne!(fibs_call(&user), missed);
    user.click("Read the steps first");
    let call = fibs_call(&user);
    answer(&mut user, &call);
    user.wait_for("You had help");

    for (is_hinted, said) in [(true, "You had help"), (false, "so it counts in Review")] {
        user.click("Perform again");
        if is_hinted {
            user.click("Hint");
            user.wait_for("Look-up list · 15 rows");
        }
        let call = fibs_call(&user);
        answer(&mut user, &call);
        user.wait_for(said);
    }
    user.click("← Back to Review");
    user.assert_sees("1 right of 2, due in 1 day");
    user.click("Remove from Review: Fibs");
    user.assert_sees("There is nothing to review yet.");
}

#[test]
fn the_magicians_steps_are_done_on_the_cards_and_a_wrong_one_is_explained() {
    let round = "deal all to a b c\ngather a b c to packet with yours in 1\n";
    let mut user =
        in_section(&format!("cards 1-9\nnote yours at any\n{round}{round}claim yours at 3\n"), "You perform");
    let buttons = ["Hint", "Show known faces"].map(|name| user.find(name));
    user.click("Faro out");
    user.assert_sees("That is not the next step.");
    assert_eq!(["Hint", "Show known faces"].map(|name| user.find(name)), buttons);
    for _ in 0..2 {
        ["Deal…", "Pile a", "Pile b", "Pile c", "Deal"].into_iter().for_each(|name| user.click(name));
        let own = after(&user, "You are told: pile “").replace('”', "");
        let others: Vec<&str> = ["a", "b", "c"].into_iter().filter(|pile| *pile != own).collect();
        for (pile, size) in [(others[0], 3), (&own, 3)] {
            let bottom = user.find(&format!("face-down card, {size} of {size} in {pile}")).center();
            user.drag_between(bottom, user.find(&format!("Place for {}", others[1])).center());
        }
    }
    user.assert_sees("Name the spectator's card");
    user.click("Give this answer");
    user.assert_sees("Type or choose your answer first.");
    user.click_at(user.find("face-down card, 1 of 9 in packet").left_center() + egui::vec2(10.0, 0.0));
    user.click("Give this answer");
    user.wait_for("You made 1 wrong step.");
}

#[test]
fn the_size_of_a_secret_pile_is_not_shown() {
    let text = "cards 1-12\nchoose k from 1-5\nmove k to pocket\ntell k is even\nclaim k is known\n";
    let mut user = in_section(text, "You perform");
    user.assert_sees("pocket · ?");
    assert!(!user.sees("k = "));
    assert_eq!(user.pile("pocket (its size is not known)").len(), 3);
    let fitting = if user.sees("You are told: yes") { "2" } else { "3" };
    answer(&mut user, fitting);
    user.wait_for("this call is not marked");
}

#[test]
fn a_lectures_scenes_play_a_case_and_a_failure() {
    for (scene, said) in [("perform", "The trick worked."), ("break", "The trick failed. ")] {
        let deck = format!("```baize\ntopic: any-trick\nscene: {scene}/twenty-one\ncaption: {{stage}}\n```\n");
        let mut user = User::at_home();
        user.drop_file(&user.write("deck.md", deck));
        user.click("Present: ");
        user.wait_for(said);
    }
}

#[test]
fn the_user_sees_the_key_card_and_finds_it_again() {
    let text = "cards 1-9\nshuffle\npick 1 to hand\nnote yours at top of hand\nnote key at bottom\n\
        move 1 of hand to packet\ncut any 2-6\ncut place of key\ntell top of packet\nclaim yours is known\n";
    let mut user = in_section(text, "You perform");
    let key = after(&user, "You secretly look at the card “key”. It is ");
    let face = user.pile("packet").pop().unwrap();
    assert!(face.ends_with(&key) && !face.contains("face-down"), "{face}");
    user.drag_between(
        user.find("face-down card, 1 of 1 in hand").center(),
        user.find("face-down card, 1 of 8").center(),
    );
    user.assert_sees("You look through the faces of the packet.");
    let cards = user.pile("packet");
    let place = cards.iter().position(|card| *card == face).unwrap();
    user.click_at(user.edge_of(&face));
    user.click("Cut");
    user.assert_sees("Name the spectator's card.");
    assert!(!user.sees("You are told") && !user.sees("assistant"));
    answer(&mut user, cards[place + 1].rsplit(' ').next().unwrap());
    user.wait_for("so it counts in Review");
}

#[test]
fn a_performance_from_the_collection_stays_until_the_draft_is_edited_or_asked_for() {
    let mut user = in_section(FIBS, "Collection");
    for edits in [false, true] {
        ["Collection", "Try the trick", "Design", "Try it"].into_iter().for_each(|name| user.click(name));
        user.assert_sees("This trick is from the Collection.");
        if edits {
            ["Design", "The trick"].into_iter().for_each(|name| user.click(name));
            user.type_over("cards 1-3\ncut 1\n");
        }
        user.click(if edits { "Try it" } else { "Use my trick from Design" });
        user.assert_sees("This is your trick from Design.");
    }
}

#[test]
fn another_window_does_not_replace_a_call_that_is_waiting() {
    let mut first = in_section(FIBS, "You perform");
    let call = fibs_call(&first);
    let mut second = User::at(first.folder.path().to_owned(), tempfile::tempdir().unwrap());
    ["Design", "The trick"].into_iter().for_each(|name| second.click(name));
    second.type_over("cards 1-3\ncut 1\n");
    second.click("Try it");
    first.wait_for("This is not the trick that is now in Design.");
    assert_eq!(fibs_call(&first), call);
    answer(&mut first, &call);
    first.wait_for("so it counts in Review");
}

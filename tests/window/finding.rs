//! Letting Baize find the order of the cards, or the steps for each number.

use crate::any_trick::{text, with_text};
use crate::performing::answer;
use crate::user::User;

fn choose(user: &mut User, card: usize) {
    let is_it = |name: &String| name.contains(&format!("card {card}, ")) && name.ends_with("in Listed order");
    user.click(&user.names().into_iter().find(is_it).unwrap());
}

#[test]
fn an_order_is_found_round_locked_cards_and_used_with_one_press() {
    let trick = "cards 1-4\ncut 1\nclaim top of packet is 4\n";
    let mut user = with_text(trick);
    user.click("Find the order");
    user.wait_for("Baize found this order");
    assert_eq!(user.numbers("Listed order"), "1 2 3 4");
    assert_eq!(user.numbers("Found order").split(' ').nth(1), Some("4"));

    choose(&mut user, 2);
    user.wait_for("no order makes the trick work with the card 2 locked");
    assert!(!user.sees("Use this order"));
    assert_eq!(user.numbers("Listed order"), "1 locked 2 3 4");
    for card in [2, 1, 3] {
        choose(&mut user, card);
    }
    assert!(text(&user).contains("find the order keeping 1 3\n"), "{}", text(&user));
    user.wait_for("from the top: 1 4 3 2.");
    user.click("Use this order");
    assert_eq!(text(&user), trick.replace("1-4", "1 4 3 2"));
    user.wait_for("The trick always works");
    user.click("Undo");
    assert!(text(&user).starts_with("cards 1-4\nfind the order keeping 1 3\n"));
    user.click("Keep the listed order");
    assert_eq!(text(&user), trick);
}

#[test]
fn a_performance_begins_from_the_order_that_was_found() {
    let mut user = with_text("cards 9 1 2 3\nfind the order\ncut value of top of packet\nclaim packet reads 9 3 1 2\n");
    user.click("Try the trick");
    user.click("With real cards");
    user.wait_for("The cards are ready");
    assert_eq!(user.numbers("packet"), "3 1 2 9");
}

#[test]
fn real_cards_get_the_steps_for_the_number_that_is_told() {
    let find = "find up to 2 of undo faro in, undo faro out for each k";
    let mut user =
        with_text(&format!("cards 1-4\nchoose k from 1-4\ntell k\nnote yours at k\n{find}\nclaim yours at 1\n"));
    user.click("Try the trick");
    user.wait_for("Choose a number");
    user.click("With real cards");
    user.wait_for("The cards are ready");
    user.click("The cards are ready");
    user.click("Done");
    answer(&mut user, "2");
    user.wait_for("The spectator looks at");
    user.click("Done");
    user.wait_for("Pull those cards out together, in the same order. Put them on top of the other cards.");
}

#[test]
fn inverse_steps_are_found_for_each_number_and_written_in() {
    let mut user = with_text("cards 1-4\nchoose k from 1-4\ntell k\nnote yours at k\nclaim yours at 1\n");
    user.click("Find steps…");
    for button in ["cut 1", "cut 2", "turn 2", "undo faro in", "undo faro out", "One for each k", "Add it to the trick"]
    {
        user.click(button);
    }
    assert!(text(&user).contains("find up to 6 of undo faro in, undo faro out for each k\nclaim"), "{}", text(&user));
    user.wait_for("Baize found steps for each value of “k”.");
    user.assert_sees("undo faro out, undo faro in");
    user.click("Add these steps");
    assert!(text(&user).contains("if k is 3\n  undo faro out\n  undo faro in\nend\n"), "{}", text(&user));
    user.wait_for("The trick always works: proved for all 4 cases.");
}

#[test]
fn steps_are_sought_before_the_claim_and_never_after_it() {
    let trick = "cards 1-4\nchoose k from 1-4\ntell k\nnote yours at k\nclaim yours at 1\n";
    let mut user = with_text(trick);
    user.click("The trick");
    user.press(egui::Key::Enter);
    assert!(!user.sees("shuffle: "));
    user.click("Find steps…");
    user.click("Add it to the trick");
    assert!(text(&user).ends_with("turn 2\nclaim yours at 1\n"), "{}", text(&user));
    user.wait_for("The table leaves out the steps that Baize finds");

    let mut user = with_text(&format!("{trick}find up to 2 of cut 1 for each k\n"));
    user.wait_for("No claim comes after the “find” line");
    assert!(!user.sees("Do nothing") && !user.names().contains(&"Add these steps".to_owned()));
}

#[test]
fn the_collection_draws_the_order_that_was_found() {
    let mut user = with_text("title Stacked\ncards 1-4\nfind the order\ncut 1\nclaim packet reads 1 2 3 4\n");
    user.click("Name and save…");
    user.press(egui::Key::Enter);
    user.click("Collection");
    user.wait_for("Baize found this order");
    user.wait();
    assert_eq!(user.numbers("packet"), "4 1 2 3");
}

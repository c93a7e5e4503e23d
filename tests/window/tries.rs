//! `try` in Design: the grid, varying a number, and the widest safe range.

use egui::{Key, vec2};

use crate::any_trick::{text, with_text};

const GRID: &str = "The squares, with one result in each";
const SCOOPS: &str = "cards 1-13\nnote yours at 13\nchoose k from 7-13\nrepeat 3\n  deal k to table\n  \
    gather packet table to packet\nend\nclaim yours at 1\n";

#[test]
fn a_square_shows_its_verdict_opens_its_trick_and_plays_its_failure() {
    let mut user = with_text(include_str!("../fixtures/tricks/low-down-grid.txt"));
    user.wait_for("The trick works for 121 of 204 combinations. It fails for 83 combinations.");
    user.click_at(user.find(GRID).left_top() + vec2(12.0, 12.0));
    user.wait_for("Here n = 4 and k = 1. The trick always works");
    user.press(Key::ArrowDown);
    user.assert_sees("n = 5 and k = 1: fails");
    user.click("Open this trick");
    assert!(text(&user).contains("\ncards 1-5\n") && text(&user).contains("deal 1 to table") && !user.sees(GRID));
    user.click("Undo");
    user.wait_for("Here n = 5 and k = 1. The trick fails in its one case.");
    user.click("Play the failure");
    user.wait_for("Try it");
    assert!(!user.sees(GRID));
}

#[test]
fn the_cards_say_which_numbers_they_show_and_a_move_keeps_the_names() {
    let mut user = with_text("try n from 4-6\ncards 1-n\ncut n-1\nclaim top is n\n");
    user.wait_for("The trick works for 3 of 3 numbers.");
    user.click("Show the cards");
    user.wait_for("Here n = 5. The trick always works");
    user.click("Turn over");
    assert!(text(&user).starts_with("try n from 4-6\ncards 1-n\ncut n-1\nclaim top is n\nturn "));
    user.click("Show the grid");
    user.wait_for("n = 5: works");
}

#[test]
fn a_third_try_is_chosen_from_a_list_and_a_mistake_is_that_of_its_square() {
    let mut user =
        with_text("try n from 1-3\ntry a from 1-2\ntry b from 1-2\ncards 1-n\ncut a\ncut b\nclaim top is 1\n");
    user.wait_for("A step cannot be done for 3 combinations.");
    user.click("n: n = 2");
    user.click("n = 1");
    user.tab_to(GRID);
    user.press(Key::End);
    user.wait_for("Here n = 1, a = 2 and b = 2. Line 5: ");
}

#[test]
fn a_number_is_varied_from_the_text_or_from_the_list() {
    let mut user = with_text(SCOOPS);
    user.click_at(user.find("The trick").left_top() + vec2(32.0 + 8.0 * 8.6, 16.0));
    user.click("Try other numbers for every 13");
    assert!(text(&user).starts_with("try n from 3-23\ncards 1-n\nnote yours at n\nchoose k from 7-n\n"));
    user.click("Try other numbers…");
    user.click("7: line 4");
    user.wait_for("n = 13 and m = 7: works");
    assert!(
        text(&user).starts_with("try n from 3-23\ntry m from 1-n\ncards 1-n\nnote yours at n\nchoose k from m-n\n")
    );
    user.wait_for(" of 273 combinations.");
}

#[test]
fn one_press_writes_the_widest_safe_range() {
    for (range, offer) in [("9-11", "also works"), ("2-13", "always works"), ("7-20", "always works")] {
        let mut user = with_text(&SCOOPS.replace("7-13", range));
        user.wait_for(&format!("The trick {offer} if the spectator chooses from 7 to 13 in line 3."));
        user.click("Use 7-13 in line 3");
        assert_eq!(text(&user), SCOOPS);
        user.wait_for("The range in line 3 is already the widest that works.");
    }
}

#[test]
fn a_varied_number_begins_at_the_number_that_it_was() {
    let mut user = with_text("cards 1-8\nrepeat 3\n  faro out\nend\nclaim packet reads 1-8\n");
    user.click("Try other numbers…");
    user.click("3: line 2");
    user.wait_for("Here rounds = 3. The trick always works");
}

#[test]
fn the_chosen_square_is_shown_printed_explained_and_performed_and_the_whole_text_is_kept() {
    let whole = "try n from 4-8\ncards 1-n\nnote yours at n\ncut n-1\nclaim yours at 1\n";
    let mut user = with_text(whole);
    user.wait_for("The trick works for 5 of 5 numbers.");
    user.tab_to(GRID);
    user.press(Key::End);
    user.click("Show the cards");
    user.wait_for("Here n = 8. The trick always works");
    assert_eq!(user.numbers("packet"), "8 1 2 3 4 5 6 7");
    user.click("Show the grid");

    let path = user.folder.path().join("square.pdf");
    ["Print…", "A name, or a full path"].into_iter().for_each(|name| user.click(name));
    user.type_over(path.to_str().unwrap());
    user.press(Key::Enter);
    user.wait_for("square.pdf");
    let sheet = std::process::Command::new("pdftotext").arg(&path).arg("-").output().unwrap().stdout;
    assert!(String::from_utf8(sheet).unwrap().contains("only for n = 8"));

    user.click("Find the reason");
    user.wait_for("the one with n = 8");
    user.click("Perform");
    user.wait_for("Here n = 8.");
    user.assert_sees("This is your trick from Design.");
    let mut user = user.restart();
    user.wait_for("This is your trick from Design.");
    user.click("Design");
    user.wait_for("n = 8: works");
    assert_eq!(text(&user), whole);
}

#[test]
fn a_tall_grid_is_turned_and_its_keys_turn_with_it() {
    let mut user = with_text("try n from 3-52\ntry k from 1-2\ncards 1-n\ncut k\nclaim top is 2\n");
    user.wait_for("The trick works for 50 of 100 combinations.");
    assert!(user.find(GRID).aspect_ratio() > 1.0);
    user.tab_to(GRID);
    [Key::Home, Key::ArrowRight, Key::ArrowDown].into_iter().for_each(|key| user.press(key));
    user.assert_sees("n = 4 and k = 2: fails");
}

//! Typing a trick: completions, indentation, mistakes, help, and the table at a line.

use egui::{Event, Key, Modifiers, Pos2, vec2};

use crate::any_trick::{text, with_text};
use crate::user::User;

fn at_line(user: &User, line: u8) -> Pos2 {
    user.find("The trick").left_top() + vec2(400.0, 20.0 * f32::from(line) - 4.0)
}

fn type_keys(user: &mut User, keys: &str) {
    for key in keys.chars() {
        match key {
            '\n' => user.window.key_press(Key::Enter),
            _ => user.window.event(Event::Text(key.to_string())),
        }
    }
    user.wait();
}

#[test]
fn typing_is_indented_and_no_completion_takes_a_key_that_it_was_not_given() {
    let mut user = with_text("cards 1-6\ncut 1\n");
    user.click("The trick");
    type_keys(&mut user, "repeat 2\nif top is 2\ncut 1\nelse\nturn 1\nend\nend\nfaro o");
    assert_eq!(
        text(&user),
        "cards 1-6\ncut 1\nrepeat 2\n  if top is 2\n    cut 1\n  else\n    turn 1\n  end\nend\nfaro o"
    );
    user.assert_sees("out: the top card stays on top");
    user.press(Key::Tab);
    assert_eq!(user.focus(), "What can I write?");
    assert!(text(&user).ends_with("faro o") && !user.sees("the top card stays on top"));
}

#[test]
fn a_line_is_completed_by_the_keys_and_by_the_pointer() {
    let mut user = with_text("cards AS-6S\nnote yours at 1\n");
    user.click("The trick");
    type_keys(&mut user, "cl");
    [Key::ArrowDown, Key::Enter].into_iter().for_each(|key| user.press(key));
    user.click("yours: a card that has been noted");
    type_keys(&mut user, "is kn");
    [Key::ArrowDown, Key::Tab].into_iter().for_each(|key| user.press(key));
    assert_eq!((text(&user).lines().last(), &*user.focus()), (Some("claim yours is known "), "The trick"));
    type_keys(&mut user, "\ns");
    user.assert_sees("shuffle: ");
    user.press(Key::Escape);
    assert!(!user.sees("shuffle: ") && user.focus() == "The trick");
    user.press_with(Modifiers::CTRL, Key::Space);
    user.assert_sees("shuffle: ");
}

#[test]
fn baize_says_how_it_has_read_a_line_or_what_to_write() {
    let mut user = with_text("cards 1-6\ncut 1\n");
    user.click("The trick");
    type_keys(&mut user, "put the top two cards on the bottom\n");
    user.assert_sees("Baize reads line 3 as “cut 2”.");
    assert_eq!(user.numbers("packet"), "4 5 6 1 2 3");
    type_keys(&mut user, "deal 2 to my friend\n");
    user.assert_sees("Please check line 4. Baize takes “my” for the name of a new pile.");
    type_keys(&mut user, "pick a card\n");
    user.assert_sees("Line 5: Say where the card goes");
}

#[test]
fn an_example_is_found_and_inserted_under_the_cursor() {
    let mut user = with_text("cards 1-6\nrepeat 2\n  cut 1\nend\n");
    user.click_at(at_line(&user, 2));
    user.click("What can I write?");
    type_keys(&mut user, "zebra");
    user.assert_sees("Nothing has all of these words.");
    user.type_over("flip");
    user.assert_sees("Insert “turn 2”");
    user.type_over("change places");
    user.click("Insert “swap 1 and 3”");
    assert_eq!(user.focus(), "The trick");
    type_keys(&mut user, " # mine");
    assert_eq!(text(&user), "cards 1-6\nrepeat 2\n  swap 1 and 3 # mine\n  cut 1\nend\n");
}

#[test]
fn the_table_follows_the_line_that_is_pointed_at_and_the_hands_wait() {
    let trick = "cards 1-6\nrepeat 3\n  cut 1\nend\nif top is 1\n  turn 1\nend\ncut 1\n";
    let mut user = with_text(trick);
    user.window.hover_at(at_line(&user, 1));
    user.wait_for("This is the table at the start");
    user.wait();
    assert_eq!(user.numbers("packet"), "1 2 3 4 5 6");

    user.click_at(at_line(&user, 3));
    user.wait_for("just after line 3. The trick gets there 3 times, and this is time 1.");
    user.click("Later time");
    assert_eq!(user.numbers("packet"), "3 4 5 6 1 2");
    user.press(Key::PageDown);
    assert_eq!(user.numbers("packet"), "4 5 6 1 2 3");
    (0..2).for_each(|_| user.press(Key::ArrowDown));
    user.assert_sees("the test in line 5 is false");
    user.press(Key::ArrowDown);
    user.assert_sees("The trick skips line 6.");

    let end = user.find("face-down card 3, ").right_center();
    user.drag_between(user.edge_of("face-down card 5"), end);
    assert_eq!((text(&user), user.numbers("packet")), (trick.to_owned(), "5 6 1 2 3 4".to_owned()));
    assert!(!user.sees("skips line"));
    user.assert_comes_to_rest();
}

#[test]
fn a_long_line_is_not_wrapped() {
    let line = "repeat until top of hand matches card 2 of hand in suit";
    let mut user =
        with_text(&format!("cards deck\nmove 5 to hand\nrepeat 1\n  {line}\n    cut 1 of hand\n  end\nend\n"));
    for size in [vec2(1280.0, 800.0), vec2(1024.0, 768.0)] {
        user.window.set_size(size);
        user.wait();
        user.click_at(at_line(&user, 5));
        user.press(Key::Home);
        type_keys(&mut user, "#");
        assert!(text(&user).contains("suit\n#"), "{}", text(&user));
        user.press(Key::Backspace);
        user.press(Key::Escape);
    }
}

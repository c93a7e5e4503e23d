//! What someone with no mouse needs.

use egui::{Key, Modifiers};

use crate::user::User;

#[test]
fn the_arrows_bring_a_tile_into_view_and_the_page_keys_scroll_a_dialog() {
    let mut user = User::at_home();
    user.tab_to("The poker deal");
    [Key::ArrowDown; 2].into_iter().for_each(|key| user.press(key));
    assert_eq!(user.focus(), "The five-card trick");
    assert!(user.find("The five-card trick").bottom() <= user.window.ctx.content_rect().bottom());

    user.press(Key::F1);
    let before = user.find("Reset the zoom").top();
    user.press(Key::PageDown);
    assert!(user.find("Reset the zoom").top() < before - 50.0);
}

#[test]
fn the_focus_stays_in_the_hand_while_a_row_is_laid_and_then_frees_enter() {
    let mut user = User::in_exercise("The five-card trick", "Be the assistant");
    user.press(Key::Escape);
    user.press(Key::Tab);
    for _ in 0..5 {
        assert!(user.focus().ends_with(" in Hand"), "{}", user.focus());
        user.press(Key::Enter);
    }
    user.press(Key::Enter);
    user.assert_sees("Means");
}

#[test]
fn a_sequence_is_spelled_by_typing_it() {
    let mut user = User::in_section("Reading DNA", "Follow the arrows");
    [Key::A, Key::A].into_iter().for_each(|key| user.press(key));
    user.assert_sees("No node begins with AA.");
    [Key::A, Key::T, Key::G, Key::C, Key::T, Key::A, Key::C].into_iter().for_each(|key| user.press(key));
    user.assert_sees("You have spelled ATGCTAC.");
}

#[test]
fn a_trick_leads_on_to_its_practice_and_a_field_does_not_trap_the_keys() {
    let mut user = User::in_section("Gold & Silver", "Perform it");
    while !user.sees("Set up a real deck") {
        user.click("Next step");
    }
    user.click("Set up a real deck");
    user.assert_sees("Stack or circle: Gold & Silver");
    ["Skip this step", "Skip this step", "Practise the trick"].into_iter().for_each(|name| user.click(name));
    user.press(Key::Enter);
    assert_eq!(user.focus(), "Your answer");
    user.press_with(Modifiers::COMMAND, Key::PageDown);
    user.assert_sees("Stack or circle: Gold & Silver");
}

#[test]
fn the_magician_can_type_the_call() {
    let mut user = User::in_exercise("The five-card trick", "Be the magician");
    user.tab_to("Your answer");
    user.type_over("7c 8c");
    user.press(Key::Enter);
    user.assert_sees("2 cards");
    user.tab_to("Your answer");
    user.type_over("ace of hearts");
    user.press(Key::Enter);
    user.assert_sees("You said A♥.");
}

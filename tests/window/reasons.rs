//! The page that says why a written trick works.

use egui::{Key, vec2};

use crate::any_trick::with_text;

#[test]
fn a_pattern_is_named_and_told_step_by_step_and_leads_to_its_topic() {
    let mut user = with_text(
        "cards AS AH 2S 2H 3S 3H\ncut any\ndeal any to a\nriffle a packet to packet\nclaim each 2 differ in colour",
    );
    user.wait_for("always works");
    user.click("Find the reason");
    user.wait_for("Gilbreath's principle: blocks of 2");
    (0..3).for_each(|_| user.press(Key::ArrowRight));
    user.assert_sees("After “riffle a packet to packet”, in every case: In “packet”, no block of 2 cards has two cards of one group.");
    user.press(Key::W);
    user.assert_sees("Dealing cards one by one reverses their order.");
    user.click("Go to the topic “Gilbreath orders”");
    assert!(!user.sees("Why does it work?"));
}

#[test]
fn a_broken_trick_shows_the_step_that_loses_its_pattern() {
    let mut user =
        with_text("cards 1-6\nrepeat 2\ncut any\nturn any 2-3\nend\ndeal all to a b\nclaim a shows as many as b");
    user.wait_for("The trick fails");
    user.click("Explore");
    user.wait_for("Line 4, “turn any 2-3”, is the step that loses the pattern");
    user.assert_sees("After “turn any 2-3”, this case no longer has the pattern.");
    user.window.set_size(vec2(390.0, 700.0));
    user.wait();
}

#[test]
fn a_formula_stands_beside_each_step_and_a_lack_of_reasons_is_said() {
    let mut user = with_text(
        "cards 1-13\nnote x at 13\nchoose k from 7-12\nrepeat 3\ndeal k to a\ngather packet a to packet\nend\nclaim x at 1",
    );
    user.click("Explore");
    user.wait_for("The position is 13 − k");
    user.assert_sees("Numbers that cancel: “x”");
    let mut user = with_text("cards 1-5\nshuffle\nclaim size of packet is 5");
    user.click("Explore");
    user.wait_for("Baize found no reason.");
}

#[test]
fn the_reason_is_for_the_order_that_was_found() {
    let mut user = with_text("cards AS 2S 3S AH 2H 3H\nfind the order\ncut any\nclaim each 2 differ in colour");
    user.click("Explore");
    user.wait_for("In “packet”, the two groups alternate.");
}

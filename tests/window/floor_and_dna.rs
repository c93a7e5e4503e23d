//! The robot's floor, and reading DNA.

use egui::Key;

use crate::user::User;

#[test]
fn the_robot_is_right_wherever_it_is_dragged_until_its_camera_turns() {
    let mut user = User::in_section("The robot's floor", "Drive");
    let robot = user.find("Robot: ");
    user.drag_between(robot.center(), robot.center() + robot.size() * egui::vec2(1.0, 0.5));
    user.assert_sees("“I am at row 2, column 3.” It is right.");
    user.assert_sees("16 of the 16");
    user.click("West");
    assert!(!user.sees("16 of the 16"));
    user.click("1 × 4 sensor instead");
    user.assert_sees("It cannot tell");
}

#[test]
fn a_flipped_tile_makes_clashes_and_flipping_it_back_clears_them() {
    let mut user = User::in_section("The robot's floor", "Edit the floor");
    user.click("Tile at row 1, column 1");
    user.assert_sees("Clash at");
    user.assert_sees("1 flip away");
    user.click("Tile at row 1, column 1");
    assert!(!user.sees("Clash at"));
    user.assert_sees("of 32.");
    user.drop_file("saves/floor-one-tile-wrong.ron".as_ref());
    user.assert_sees("1 flip away");
}

#[test]
fn the_lost_robot_is_told_where_it_was() {
    let mut user = User::in_exercise("The robot's floor", "Be the robot");
    // The robot starts at row 1, column 1, and the first round sets it down elsewhere.
    user.click("I am here");
    user.assert_sees("0 of 1 right");
    user.assert_sees("From row 1, column 1 it would read");
    user.click("Try again");
    let robot = user.find("Robot: ");
    user.drag_between(robot.center(), robot.center() + robot.size() * egui::vec2(2.5, 0.0));
    let mut user = user.restart();
    assert!(user.find("Robot: ").left() > robot.right() + robot.width() / 2.0, "it stays on the far copy");
    user.click("Show me");
    user.assert_sees("Only the patch from row");
}

#[test]
fn five_reads_are_walked_by_click_and_by_key() {
    let mut user = User::in_section("Reading DNA", "Walk it");
    user.click("Node AT");
    user.click("Read ATG");
    user.press(Key::A);
    user.assert_sees("There is no read “TGA”.");
    [Key::C, Key::T, Key::A, Key::C].into_iter().for_each(|key| user.press(key));
    user.assert_sees("You have spelled ATGCTAC.");
}

#[test]
fn both_walks_take_a_node_for_the_arrow_that_leads_to_it() {
    let mut user = User::in_section("Reading DNA", "Walk it");
    // The start can be changed until an arrow has been followed, and after that only a neighbour answers.
    ["Node CT", "Node AT", "Node TG", "Node AC"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("Node TG, where you are");
    user.assert_sees("Read ATG, used");
    user.assert_sees("Read TAC, unused");

    let mut user = User::in_section("Circle designer", "Walk");
    ["Node RR", "Arrow BBR", "Node RR", "Node BB"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("You are at RR, with 6 arrows to go");
    user.assert_sees("Arrow BRR, used");
}

#[test]
fn a_walk_may_begin_with_a_read_and_counts_its_copies() {
    let mut user = User::in_section("Reading DNA", "Walk it");
    user.paste("ACA CAC ACA");
    user.click("Use these reads");
    ["Read ACA, 2 left", "Read CAC, unused", "Read ACA, 1 left"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("You have spelled ACACA.");
}

#[test]
fn own_reads_are_unique_or_several_or_impossible() {
    let mut user = User::in_section("Reading DNA", "Walk it");
    for (reads, verdict) in [
        (">one\nacg\n>two\ncgt", "Unique."),
        ("AAC, ACA, CAA, AAG, AGA, GAA", "6 sequences fit"),
        ("ACG TTT", "Impossible."),
    ] {
        user.paste(reads);
        user.click("Use these reads");
        user.assert_sees(verdict);
    }
    user.paste("ACG ACGT");
    user.assert_sees("same length");
    user.press(Key::Escape);
    user.assert_sees("Impossible.");
}

#[test]
fn a_typed_sequence_is_still_there_to_be_changed() {
    let mut user = User::in_section("Reading DNA", "Walk it");
    user.click("Your sequence…");
    user.type_over("ATGGCGTGCA");
    ["Use these reads", "Your sequence…"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("8 reads of 3 letters.");
}

#[test]
fn many_reads_are_assembled_in_the_background_and_what_they_replace_is_kept() {
    let mut user = User::in_section("Reading DNA", "Walk it");
    user.click("Two loops");
    user.paste(&"ACG CGT GTA TAC\n".repeat(5000));
    user.wait_for("20,000");
    ["Open", "History", "Open: Reading DNA, before it was given"].into_iter().for_each(|name| user.click(name));
    user.wait_for("Read AAC");
}

//! The robot's floor, and reading DNA.

use egui::Key;

use crate::user::User;

#[test]
fn the_robot_is_right_wherever_it_is_dragged_until_its_camera_turns() {
    let mut user = User::in_section("The robot's floor", "Drive the robot");
    let robot = user.find("Robot: ");
    user.drag_between(robot.center(), robot.center() + robot.size() * egui::vec2(1.0, 0.5));
    user.assert_sees("“I am at row 2, column 3.” It is right.");
    user.click("Step 5: ");
    user.click("North");
    user.assert_sees("16 of the 16");
    user.click("West");
    assert!(!user.sees("16 of the 16"));
    user.click("Sees a strip of 4");
    user.assert_sees("It cannot tell");
}

#[test]
fn a_flipped_tile_makes_clashes_and_flipping_it_back_clears_them() {
    let mut user = User::in_section("The robot's floor", "Edit the floor");
    user.click("Tile at row 1, column 1");
    user.assert_sees("Repeated at");
    user.assert_sees("change at least 1 tile");
    user.click("Tile at row 1, column 1");
    assert!(!user.sees("Repeated at"));
    user.assert_sees("of 32.");
    user.drop_file("saves/floor-one-tile-wrong.ron".as_ref());
    user.assert_sees("change at least 1 tile");
}

#[test]
fn the_lost_robot_is_told_where_it_was() {
    let mut user = User::in_exercise("The robot's floor", "Find the robot");
    // The robot starts at row 1, column 1, and the first round sets it down elsewhere.
    user.click("I am here");
    user.assert_sees("0 of 1 right");
    user.assert_sees("At row 1, column 1 the robot would see");
    user.click("Try again");
    let robot = user.find("Robot: ");
    user.drag_between(robot.center(), robot.center() + robot.size() * egui::vec2(2.5, 0.0));
    let mut user = user.restart();
    assert!(user.find("Robot: ").left() > robot.right() + robot.width() / 2.0, "it stays on the far copy");
    user.click("Show me");
    user.assert_sees("the robot's patch is at row");
}

#[test]
fn five_reads_are_walked_by_click_and_by_key() {
    let mut user = User::in_section("Reading DNA", "Follow the arrows");
    user.click("Node AT");
    user.click("Read ATG");
    user.press(Key::A);
    user.assert_sees("There is no read “TGA”.");
    [Key::C, Key::T, Key::A, Key::C].into_iter().for_each(|key| user.press(key));
    user.assert_sees("You have spelled ATGCTAC.");
}

#[test]
fn both_walks_take_a_node_for_the_arrow_that_leads_to_it() {
    let mut user = User::in_section("Reading DNA", "Follow the arrows");
    // The start can be changed until an arrow has been followed, and after that only a neighbour answers.
    ["Node CT", "Node AT", "Node TG", "Node AC"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("Node TG, where you are");
    user.assert_sees("Read ATG, used");
    user.assert_sees("Read TAC, unused");

    let mut user = User::in_section("Circle designer", "Walk");
    ["Node RR", "Arrow BBR", "Node RR", "Node BB"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("You are at RR, with 6 arrows unused");
    user.assert_sees("Arrow BRR, used");
}

#[test]
fn a_walk_may_begin_with_a_read_and_counts_its_copies() {
    let mut user = User::in_section("Reading DNA", "Follow the arrows");
    user.paste("ACA CAC ACA");
    user.click("Use these reads");
    ["Read ACA, 2 left", "Read CAC, unused", "Read ACA, 1 left"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("You have spelled ACACA.");
}

#[test]
fn own_reads_are_unique_or_several_or_impossible() {
    let mut user = User::in_section("Reading DNA", "Follow the arrows");
    for (reads, verdict) in [
        (">one\nacg\n>two\ncgt", "Exactly one sequence fits."),
        ("AAC, ACA, CAA, AAG, AGA, GAA", "6 sequences fit"),
        ("ACG TTT", "No sequence fits."),
    ] {
        user.paste(reads);
        user.click("Use these reads");
        user.assert_sees(verdict);
    }
    user.paste("ACG ACGT");
    user.assert_sees("same length");
    user.press(Key::Escape);
    user.assert_sees("No sequence fits.");
}

#[test]
fn a_typed_sequence_is_still_there_to_be_changed() {
    let mut user = User::in_section("Reading DNA", "Follow the arrows");
    user.click("Your sequence…");
    user.type_over("ATGGCGTGCA");
    ["Use these reads", "Your sequence…"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("8 reads of 3 letters.");
}

#[test]
fn many_reads_are_assembled_in_the_background_and_what_they_replace_is_kept() {
    let mut user = User::in_section("Reading DNA", "Follow the arrows");
    user.click("Two loops");
    user.paste(&"ACG CGT GTA TAC\n".repeat(5000));
    user.wait_for("20,000");
    ["Open", "History", "Open: Reading DNA, before it was given"].into_iter().for_each(|name| user.click(name));
    user.wait_for("Read AAC");
}

#[test]
fn on_a_phone_a_finger_can_choose_a_tile_a_node_and_an_arrow() {
    let parts = [("The robot's floor", "Edit the floor", "Tile at row 2, column 2")]
        .into_iter()
        .chain(["Node AT", "Read ATG"].map(|name| ("Reading DNA", "Follow the arrows", name)));
    for (topic, section, name) in parts {
        let mut user = User::in_section(topic, section);
        user.window.set_size(egui::vec2(390.0, 664.0));
        user.wait();
        assert!(user.find(name).size().min_elem() >= 40.0, "{name}: {:?}", user.find(name));
    }
}

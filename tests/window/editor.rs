//! The page on which a lecture is edited.

use egui::{Key, Modifiers, vec2};

use crate::user::User;

const THEME: &str = "The theme is left out.";
const MISTAKE: &str = "A formula has a mistake";

/// Each slide is its own number, but for those that are given.
fn opened(count: usize, others: &[(usize, &str)]) -> User {
    let step = |number: usize| match others.iter().find(|other| other.0 == number) {
        Some((_, fields)) => format!("({fields}),"),
        None => format!("(slide: \"Slide {number}\"),"),
    };
    let steps: String = (1..=count).map(step).collect();
    let mut user = User::at_home();
    let file = format!("(version: 3, topic: \"lecture\", work: (title: \"Week\", steps: [{steps}]))");
    user.drop_file(&user.write("week.ron", file));
    user
}

fn editing(count: usize) -> User {
    let mut user = opened(count, &[]);
    user.click("Edit: Week");
    user
}

/// The slides in the list, by their own numbers.
fn order(user: &User) -> String {
    let number = |name: String| Some(name.split_once(". Slide ")?.1.to_owned());
    Vec::from_iter(user.names().into_iter().filter_map(number)).join(" ")
}

#[test]
fn steps_are_chosen_moved_removed_and_written_by_keys_alone() {
    let mut user = editing(4);
    user.press(Key::ArrowDown);
    user.press_with(Modifiers::COMMAND, Key::ArrowDown);
    assert_eq!((&*order(&user), &*user.focus()), ("1 3 2 4", "3. Slide 2"));
    user.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::ArrowUp);
    [Key::End, Key::Delete].into_iter().for_each(|key| user.press(key));
    assert_eq!((&*order(&user), &*user.focus()), ("2 1 3", "3. Slide 3"));
    user.press(Key::Enter);
    user.paste("0");
    user.press(Key::PageUp);
    user.paste("5");
    assert_eq!((&*order(&user), &*user.focus()), ("2 15 30", "Slide text"));

    user.tab_to("Title");
    user.press(Key::Enter);
    user.tab_to("Add ▾");
    user.press(Key::Enter);
    user.tab_to("A slide");
    user.press(Key::Enter);
    user.type_over("Slide 9");
    assert_eq!(order(&user), "2 15 9 30");
}

#[test]
fn a_step_is_dragged_past_the_end_of_the_view_and_only_those_in_view_are_listed() {
    let mut user = editing(60);
    assert!(user.sees("4. Slide 4") && !user.sees("20. Slide 20"));
    let from = user.find("2. Slide 2").center();
    let below = egui::pos2(from.x, 795.0);
    user.carry(from, below);
    user.window.run_steps(40);
    user.button(below, false);
    user.wait();
    assert!(user.sees("60. Slide 2") && user.sees("Step 60 of 60"), "{:?}", user.names());
    user.click("Undo");
    assert!(user.sees("2. Slide 2") && user.sees("Step 2 of 60"));
}

#[test]
fn a_rehearsal_ends_in_the_editor_at_its_last_step_with_undo_intact() {
    let mut user = editing(4);
    user.click("Slide text");
    user.type_over("Slide 7");
    user.click("Present from this step");
    [Key::PageDown, Key::PageDown, Key::Escape].into_iter().for_each(|key| user.press(key));
    assert!(!user.sees("Slide text"));
    user.click("End the lecture");
    assert_eq!((&*order(&user), &*user.focus()), ("7 2 3 4", "3. Slide 3"));
    user.click("Undo");
    assert_eq!(order(&user), "1 2 3 4");

    // A lecture that is given from the list has a class in front of it.
    user.press_with(Modifiers::COMMAND, Key::L);
    user.click("Present: Week");
    user.press(Key::Escape);
    user.click("End the lecture");
    assert!(user.sees("Give a lecture") && !user.sees("Slide text"));
}

#[test]
fn the_editor_resumes_with_all_that_was_typed_unless_the_lecture_was_being_given() {
    let mut user = editing(4);
    user.click("3. Slide 3");
    user.tab_to("Notes, which");
    user.paste("Ask who agrees");
    let mut user = user.restart();
    assert!(user.sees("Step 3 of 4") && user.sees("Ask who agrees"), "{:?}", user.names());
    user.click("Present from this step");
    let user = user.restart();
    assert!(user.sees("Give a lecture") && !user.sees("Ask who agrees"));
}

#[test]
fn the_warnings_of_steps_out_of_view_are_announced_on_opening_and_lead_to_their_steps() {
    let pictures = r#"slide: "![](a.png)\n\n![](b.png)\n\n![](c.png)""#;
    let mut user = opened(40, &[(31, r#"slide: "$x^2^3$""#), (38, pictures), (40, r#"slide: "So $x^2^3$""#)]);
    user.wait_for("Read the warnings before you present.");
    user.assert_sees("The lecture that you opened has 4 warnings.");
    assert!(!user.sees(MISTAKE));
    user.click("Read the warnings");
    assert!(user.sees(&format!("Step 31: {MISTAKE}")) && user.sees(&format!("Step 40: {MISTAKE}")));
    user.click("Step 38: ");
    for words in ["Step 38 of 40", "Step 38 has a warning", "“a.png”", "“b.png”", "“c.png”"] {
        user.assert_sees(words);
    }
    user.click("Slide text");
    user.type_over("No pictures");
    user.wait_for("Warnings: 1 warning");
    user.click("Present from this step");
    assert!(!user.sees("arning"));
}

#[test]
fn what_was_left_out_is_listed_once_and_can_be_dismissed_and_brought_back() {
    let themed = format!("slide: \"Words\", left_out: [{THEME:?}]");
    let page = format!("slide: \"![](none.png)\", left_out: [{THEME:?}]");
    let mut steps: Vec<_> = (1..=7).map(|number| (number, &*themed)).collect();
    steps.push((9, &page));
    let mut user = opened(9, &steps);
    user.wait_for("Read the warnings before you present.");
    user.assert_sees("has 2 warnings");
    ["Read the warnings", "Steps 1 to 7: ", "Warnings: 2", "Step 9: The theme"]
        .into_iter()
        .for_each(|name| user.click(name));
    assert!(user.sees("Step 9 of 9") && user.sees("“none.png”"));
    user.click("Dismiss on 8 steps");
    assert!(!user.sees(THEME) && user.sees("Warnings: 1 warning"));
    user.click("Undo");
    assert!(user.sees(THEME) && user.sees("Warnings: 2 warnings"));
    ["Warnings: 2", "Show every step", "Step 4: "].into_iter().for_each(|name| user.click(name));
    user.assert_sees("Step 4 of 9");
    ["Warnings: 2", "Dismiss all"].into_iter().for_each(|name| user.click(name));
    let mut user = user.restart();
    user.wait_for("Warnings: 1 warning");
    user.click("Warnings: ");
    assert!(user.sees("“none.png”") && !user.sees(THEME));
}

#[test]
fn dismissing_a_warning_does_not_stop_a_file_from_being_followed_but_editing_does_and_says_so() {
    let deck = |words: &str| format!("---\nmarp: true\ntheme: gaia\n---\n\n# Week\n\n---\n\n{words}\n");
    let mut user = User::at_home();
    user.drop_file(&user.write("week.md", deck("Slide 1")));
    ["Read the warnings", "Dismiss all"].into_iter().for_each(|name| user.click(name));
    user.press(Key::Escape);
    user.write("week.md", deck("Slide 22"));
    user.wait_for("2. Slide 22");
    assert!(!user.sees("Dismiss") && !user.sees("no longer"), "{:?}", user.names());
    user.press_with(Modifiers::COMMAND, Key::L);
    user.assert_sees("Not edited");
    ["Edit: Week", "Duplicate"].into_iter().for_each(|name| user.click(name));
    user.wait_for("no longer reads changes from its file");
}

#[test]
fn a_dropped_picture_becomes_a_step_and_a_stray_paste_leaves_the_editor_open() {
    let mut user = editing(2);
    user.paste("AS KD 3C");
    user.drop_file(&user.write("cat.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'/>"));
    assert!(user.sees("2. cat.svg") && user.sees("3. Slide 2"), "{:?}", user.names());
}

#[test]
fn a_phone_has_every_part_of_the_editor_within_its_screen() {
    let mut user = editing(3);
    user.window.set_size(vec2(390.0, 664.0));
    user.wait();
    ["Next step", "Slide text"].into_iter().for_each(|name| user.click(name));
    user.type_over("Slide 8");
    let bar = ["Back to Home", "Warnings: ", "Undo", "Redo", "Add ▾", "Share ▾", "Present"];
    for (tab, parts) in
        [("Slide", ["Caption", "The room"]), ("Notes", ["Notes, ", "Minutes"]), ("All steps", ["Title", "Remove"])]
    {
        user.click(tab);
        for name in bar.iter().chain(&parts) {
            let screen =
                egui::Rect::from_min_size(egui::Pos2::ZERO, vec2(390.0, 664.0) / user.window.ctx.zoom_factor());
            assert!(screen.contains_rect(user.find(name)), "{name}: {:?}", user.find(name));
        }
    }
    user.click("Move later");
    assert_eq!(order(&user), "1 3 8");
}

//! Saving, opening and resuming.

use std::fs;

use egui::{Key, Modifiers};

use crate::user::User;

const EXAMPLE: &str = include_str!("../../saves/poker-deal-hand-2-wins.ron");

fn with_dealt(count: usize) -> User {
    let mut user = User::in_section("The poker deal", "Try it");
    (0..count).for_each(|_| user.press(Key::D));
    user
}

fn save_as(user: &mut User, name: &str) {
    user.press_with(Modifiers::COMMAND, Key::S);
    user.type_over(name);
    user.press(Key::Enter);
}

#[test]
fn work_resumes_with_its_history() {
    let mut user = with_dealt(3);
    user.click("Undo");
    user.click("Perform it");
    user.click("Next step");
    let mut user = user.restart();
    user.assert_sees("You will deal the cards");
    user.click("Try it");
    assert_eq!(user.pile("Left packet").len(), 2);
    user.click("Redo");
    assert_eq!(user.pile("Left packet").len(), 3);
}

#[test]
fn a_save_opens_again_and_so_does_the_work_that_it_replaced() {
    let mut user = with_dealt(3);
    save_as(&mut user, "Week 1.2");
    assert!(user.folder.path().join("saves/Week 1.2.ron").exists());
    user.press(Key::D);
    user.click("Open");
    user.click("Open: Week 1.2");
    user.wait_for_opening();
    assert_eq!(user.pile("Left packet").len(), 3);
    let mut user = user.restart();
    user.click("Open");
    ["History", "Open: The poker deal, before opening “Week 1.2”"].into_iter().for_each(|name| user.click(name));
    user.wait_for_opening();
    assert_eq!(user.pile("Left packet").len(), 4);
}

#[test]
fn two_examples_in_a_row_leave_the_users_own_run_in_the_history() {
    let mut user = with_dealt(3);
    for example in ["Open: A deal that hand 2 wins", "Open: A split of 9"] {
        ["Open", example].into_iter().for_each(|name| user.click(name));
    }
    ["Open", "History"].into_iter().for_each(|name| user.click(name));
    assert_eq!(user.names().iter().filter(|name| name.starts_with("Open: ")).count(), 1);
    user.assert_sees("Today, ");
    user.click("Open: The poker deal, before");
    user.wait_for_opening();
    assert_eq!(user.pile("Left packet").len(), 3);
}

#[test]
fn every_file_among_the_saves_is_listed_and_can_be_renamed_or_deleted() {
    let mut user = with_dealt(1);
    let paths = [("Deck.RON", EXAMPLE), ("bare", EXAMPLE), ("bad.ron", "(version: 99)")]
        .map(|(name, text)| user.write(&format!("saves/{name}"), text));
    user.click("Open");
    user.wait_for("Cannot be opened. The file was written by a newer Baize");
    user.click("Rename: Deck");
    user.type_over("BARE");
    user.press(Key::Enter);
    user.assert_sees("There is already a file called");
    user.type_over("Monday");
    user.press(Key::Enter);
    assert!(user.sees("Open: Monday") && !paths[0].exists());
    user.click("Delete: bare");
    assert!(!user.sees("Open: bare") && !paths[1].exists());
    ["History", "Put back: bare"].into_iter().for_each(|name| user.click(name));
    assert_eq!(fs::read_to_string(paths[1].with_extension("ron")).unwrap(), EXAMPLE);
    user.click("Open: bare");
    user.wait_for("Hand 1 loses to hand 2");
}

#[test]
fn holding_enter_does_not_answer_the_warning() {
    let mut user = with_dealt(1);
    let path = user.write("saves/mine.ron", EXAMPLE);
    user.press_with(Modifiers::COMMAND, Key::S);
    user.type_over("mine");
    for _ in 0..20 {
        user.window.key_down(Key::Enter);
        user.window.run_steps(2);
    }
    user.assert_sees("There is already a file called");
    assert_eq!(fs::read_to_string(&path).unwrap(), EXAMPLE);
}

#[test]
fn replacing_a_save_takes_a_second_press() {
    let mut user = with_dealt(1);
    let path = user.write("saves/mine.ron", EXAMPLE);
    save_as(&mut user, "mine");
    assert_eq!(fs::read_to_string(&path).unwrap(), EXAMPLE);
    user.click("Replace it");
    assert!(!fs::read_to_string(&path).unwrap().contains("Reveal"));
}

#[test]
fn every_bundled_save_opens_when_dropped_even_as_windows_would_write_it() {
    let mut user = User::at_home();
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap();
    for file in files.map(Result::unwrap).filter(|file| file.path().is_file()) {
        let text = format!("\u{FEFF}{}", fs::read_to_string(file.path()).unwrap().replace('\n', "\r\n"));
        let name = file.file_name().into_string().unwrap();
        user.drop_file(&user.write(&name, text));
        user.assert_sees(&format!("Opened “{}”", name.trim_end_matches(".ron")));
    }
}

#[test]
fn a_bad_save_is_explained_and_nothing_is_harmed() {
    let mut user = with_dealt(2);
    for (text, cause) in [
        (EXAMPLE.replace("version: 1", "version: 99, novelty: Yes(1)"), "newer Baize, in format version 99"),
        (EXAMPLE.replace("mode: Trick", "mode Trick"), "Line 9"),
        (EXAMPLE.replace("mode: Trick", "mood: Trick"), "Line 9"),
        (EXAMPLE.replace("KH", "QD"), "Line 10"),
        (EXAMPLE.replace("Reveal(5)", "Reveal(6)"), "from 1 to 5, not 6"),
        (EXAMPLE.replace("StopDealing", "Square"), "In try_it: Move 13, Square, is not allowed"),
        (EXAMPLE.replace("poker-deal", "whist"), "no topic “whist”"),
        (EXAMPLE[..400].to_owned(), "Line "),
        ("(".repeat(100_000), "Line 1"),
        (String::new(), "The file is empty"),
    ] {
        let path = user.write("saves/bad.ron", &text);
        user.drop_file(&path);
        user.assert_sees(cause);
        user.click("Continue");
        assert_eq!(user.pile("Left packet").len(), 2);
        save_as(&mut user, "bad");
        user.assert_sees("does not replace a file");
        user.click("Close");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_second_window_carries_the_work_on_and_a_folder_that_cannot_be_written_is_reported() {
    let mut first = User::in_section("The poker deal", "Try it");
    first.press(Key::D);
    let mut second = User::at(first.folder.path().to_owned(), tempfile::tempdir().unwrap());
    second.wait_for("1 of 1 in Left packet");
    second.press(Key::D);
    first.wait_for("2 of 2 in Left packet");
    first.press(Key::D);
    drop(second);
    let first = first.restart();
    assert_eq!(first.pile("Left packet").len(), 3);

    let mut stuck = User::at(first.write("a file", "").join("folder"), tempfile::tempdir().unwrap());
    stuck.click("The poker deal");
    stuck.wait_for("Your latest work is not kept yet");
}

/// The parts of a save's work, less the name that a design takes from its file.
fn parts(save: &str) -> Vec<String> {
    let mut parts: Vec<String> = Vec::new();
    for line in save.lines().skip_while(|line| *line != "  work: (").filter(|line| line.starts_with("    ")) {
        match parts.last_mut().filter(|_| !line[4..].starts_with(char::is_alphabetic)) {
            Some(part) => part.push_str(line),
            None => parts.push(line.to_owned()),
        }
    }
    let nameless =
        |part: String| part.split_once("      names: {").map_or(part.clone(), |(before, _)| format!("{before}    ),"));
    parts.into_iter().map(nameless).collect()
}

/// The fixtures are a data folder as this format's first release wrote it. They must never be edited.
#[test]
fn every_kind_of_file_in_format_1_opens_whole() {
    let (folder, fixtures) = (tempfile::tempdir().unwrap(), std::path::Path::new("tests/fixtures/format-1"));
    fs::copy(fixtures.join("settings.ron"), folder.path().join("settings.ron")).unwrap();
    let mut user = User::with_folder(folder);
    assert!(
        !user.sees("There is a problem")
            && user.sees("The robot's floor")
            && user.window.ctx.theme() == egui::Theme::Dark
    );
    for file in fs::read_dir(fixtures.join("resume")).unwrap().map(|file| file.unwrap().path()) {
        user.drop_file(&file);
        if user.sees("Your lectures") {
            ["Edit: ", "Share ▾", "Save the lecture…"].into_iter().for_each(|name| user.click(name));
        } else {
            user.click("Save");
        }
        let copy = user.folder.path().join(file.file_name().unwrap());
        user.type_over(copy.to_str().unwrap());
        [Key::Enter, Key::Escape].into_iter().for_each(|key| user.press(key));
        let (old, new) = (parts(&fs::read_to_string(&file).unwrap()), parts(&fs::read_to_string(copy).unwrap()));
        // These are brought up to date, which `inside/former.rs` and `inside/drills.rs` follow.
        let retired = ["section", "be_the_assistant", "be_the_magician", "be_the_robot", "challenge", "progress"];
        let is_retired = |part: &String| retired.iter().any(|key| part.starts_with(&format!("    {key}:")));
        assert!(
            old.len() > 1 && old.iter().all(|part| is_retired(part) || new.contains(part)),
            "{old:#?} became {new:#?}"
        );
        let quizzes = old.iter().filter(|part| !new.contains(part) && part.contains("setup:")).count();
        assert_eq!(new.concat().matches("given:").count(), quizzes, "{new:#?}");
    }
}

#[test]
fn a_damaged_resume_file_is_left_alone_and_new_work_still_resumes() {
    let user = User::at_home();
    let path = user.write("resume/poker-deal.ron", "(version: 9)");
    let mut user = user.restart();
    user.assert_sees("newer Baize");
    user.click("Continue");
    user.click("The poker deal");
    user.press(Key::D);
    let user = user.restart();
    assert!(!user.sees("newer Baize"));
    assert_eq!(user.pile("Left packet").len(), 1);
    assert_eq!(fs::read_to_string(path).unwrap(), "(version: 9)");
}

#[test]
fn a_dropped_text_file_goes_to_the_card_reader() {
    let mut user = User::at_home();
    let utf16: Vec<u8> = "\u{FEFF}a♠\t10h\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    user.drop_file(&user.write("stack.txt", utf16));
    user.assert_sees("Read from the top: A♠ 10♥");
}

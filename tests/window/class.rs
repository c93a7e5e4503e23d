//! A whole class: slides, questions, recorded moves, and homework.

use std::process::Command;

use egui::{Key, Modifiers};

use crate::user::User;

const SLIDES: &str = "# Week 3\n\n* One $x^2$\n* Two\n\n<!-- Smile. -->\n\n---\n\nWhich?\n\n- [ ] Red\n- [x] Black\n\nBecause.\n\n\
    ```baize\ntopic: poker-deal\nscene: split\n```\n\n---\n\n![A cat](cat.svg) $\\frca{1}{2}$\n";

fn presenting_slides() -> User {
    let mut user = User::at_home();
    user.write("cat.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'><circle r='2'/></svg>");
    user.drop_file(&user.write("week.md", SLIDES));
    user.click("Present: Week 3");
    user
}

#[test]
fn points_come_one_by_one_and_an_answer_waits_for_the_show_of_hands() {
    let mut user = presenting_slides();
    assert!(user.sees("Week 3") && !user.sees("One") && !user.sees("Smile"));
    user.press(Key::PageDown);
    assert!(user.sees("One x^2") && !user.sees("Two"));
    [Key::PageDown, Key::PageDown, Key::E].into_iter().for_each(|key| user.press(key));
    user.type_over("A: 3, B: 12");
    user.press(Key::Enter);
    user.click("Answer A: 3 votes");
    assert!(user.sees("Answer A: 4 votes") && !user.sees("is right") && !user.sees("Because"));
    assert!(user.pile("Left packet").is_empty());
    user.press(Key::PageDown);
    assert!(user.sees("Answer B, which is right: 12 votes") && user.sees("Because"));
    assert_eq!(user.pile("Left packet").len(), 12);
    user.press(Key::PageUp);
    assert!(!user.sees("is right") && user.pile("Left packet").is_empty());
    [Key::PageDown, Key::PageDown, Key::D].into_iter().for_each(|key| user.press(key));
    assert!(user.sees("Picture: A cat") && user.sees("▶\\frca"));
    user.drag_between(egui::pos2(200.0, 200.0), egui::pos2(400.0, 300.0));
    user.assert_sees("Your drawing: 1 line");
    user.press(Key::C);
    assert!(!user.sees("Your drawing"));
}

#[test]
fn a_lecture_follows_its_file_and_keeps_its_place() {
    let mut user = presenting_slides();
    user.press(Key::PageDown);
    user.write("week.md", SLIDES.replace("One", "First of all"));
    user.wait_for("First of all");
    assert!(!user.sees("Two"));
}

#[test]
fn a_pdf_opens_as_a_lecture_with_live_steps_between_its_pages() {
    let mut user = User::at_home();
    let (slides, pdf) = (user.write("week.md", SLIDES), user.folder.path().join("My slides.pdf"));
    let made =
        Command::new(env!("CARGO_BIN_EXE_baize")).args(["lecture", "pdf"]).arg(slides).arg("--out").arg(&pdf).output();
    let said = String::from_utf8(made.unwrap().stdout).unwrap();
    assert!(said.contains("Page 3: A formula has a mistake") && said.contains("“cat.svg” cannot be shown"), "{said}");
    user.drop_file(&pdf);
    ["Edit: My slides", "1. Page 1", "Add ▾", "A question…", "Add this question", "Duplicate"]
        .into_iter()
        .for_each(|name| user.click(name));
    user.drag_between(user.find("3. Question").center(), user.find("5. Page 3").center());
    user.assert_sees("5. Question");
    user.press_with(Modifiers::COMMAND, Key::Z);
    user.assert_sees("5. Page 3");

    let mut user = user.restart();
    ["Back to Home", "Lectures", "Present: My slides"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("Picture: Page 1");
    user.press(Key::PageDown);
    assert!(user.sees("Answer A: 0 votes") && !user.sees("is right"));
    (0..4).for_each(|_| user.press(Key::PageDown));
    user.assert_sees("Picture: Page 2");
}

#[test]
fn a_damaged_or_locked_pdf_is_refused_by_name() {
    let mut user = User::at_home();
    for (bytes, cause) in [
        (&b"%PDF-1.7 and no more"[..], "damaged"),
        (include_bytes!("../fixtures/locked.pdf"), "locked with a password"),
    ] {
        user.drop_file(&user.write("Week 9.pdf", bytes));
        assert!(user.sees("Week 9.pdf") && user.sees(cause), "{:?}", user.names());
        user.click("Continue");
    }
}

#[test]
fn recorded_moves_are_played_by_clicker() {
    let mut user = User::in_section("Gold & Silver", "Fix the circle");
    for (from, to) in [("card 1, ", "card 2, "), ("card 5, ", "card 6, ")] {
        user.drag_between(user.find(from).center(), user.find(to).center());
    }
    ["Lectures", "Add my moves", "Present from this step"].into_iter().for_each(|name| user.click(name));
    for (key, circle) in [
        (Key::F5, "1 2 3 4 5 6"),
        (Key::PageDown, "2 1 3 4 5 6"),
        (Key::PageDown, "2 1 3 4 6 5"),
        (Key::PageUp, "2 1 3 4 5 6"),
    ] {
        user.press(key);
        assert_eq!(user.numbers("Circle"), circle);
    }
}

#[test]
fn homework_is_set_answered_and_marked() {
    let mut teacher = User::at_home();
    let folder = teacher.folder.path().join("class");
    std::fs::create_dir(&folder).unwrap();
    let write = |user: &mut User, name: &str| {
        user.type_over(folder.join(name).to_str().unwrap());
        user.window.key_press(Key::Enter);
        user.wait_for(&format!("Saved {}", folder.join(name).display()));
    };
    ["Lectures", "Set work…: The best card trick", "Homework…"].into_iter().for_each(|name| teacher.click(name));
    write(&mut teacher, "homework.ron");

    let mut colleague = User::at_home();
    colleague.drop_file(&folder.join("homework.ron"));
    assert!(!colleague.names().iter().any(|name| name == "Set work" || name == "Mark"), "a student sees neither");
    ["Home", "Set and mark", "Homework…"].into_iter().for_each(|name| colleague.click(name));
    write(&mut colleague, "again.ron");
    assert_eq!(std::fs::read(folder.join("again.ron")).unwrap(), std::fs::read(folder.join("homework.ron")).unwrap());
    std::fs::remove_file(folder.join("again.ron")).unwrap();

    let mut student = User::at_home();
    student.drop_file(&folder.join("homework.ron"));
    student.click("Your name");
    student.type_over("=Student");
    student.click("Begin");
    student.type_over("many");
    let mut student = student.restart();
    student.assert_sees("0 of 8 answered");
    student.click("Hand in…");
    student.assert_sees("Some questions have no answer that can be read");
    write(&mut student, "one.ron");

    std::fs::write(folder.join("two.ron"), "(").unwrap();
    std::fs::write(folder.join("slides.md"), "# Week 3").unwrap();
    ["Mark", "Choose the files…"].into_iter().for_each(|name| teacher.click(name));
    teacher.type_over(folder.to_str().unwrap());
    teacher.window.key_press(Key::Enter);
    teacher.wait_for("3 files. There is a problem with 2 of them");
    teacher.click("Answers…: =Student");
    assert!(teacher.sees("For you to judge: “many”") && teacher.sees("Left blank"));
    teacher.press(Key::Escape);
    teacher.click("Save a spreadsheet…");
    write(&mut teacher, "marks.csv");
    let marks = std::fs::read_to_string(folder.join("marks.csv")).unwrap();
    assert!(marks.contains("one.ron,'=Student,marked,0,8,?,,") && marks.contains("two.ron,,damaged"), "{marks}");

    let late = std::fs::read_to_string(folder.join("one.ron")).unwrap().replace("=Student", "Late");
    let late = teacher.write("late/one.ron", late);
    teacher.click("Add more files…");
    teacher.type_over(late.to_str().unwrap());
    teacher.window.key_press(Key::Enter);
    teacher.wait_for("4 files. There is a problem with 2 of them");
    teacher.assert_sees("This is not a file of answers.");
    teacher.click("Lectures");
    assert!(!teacher.sees("Only this topic"));
}

/// The answer to its first question is a number, and to its second, a row of reads.
fn homework_file(user: &User, week: u32) -> std::path::PathBuf {
    let homework =
        format!("(title: \"Week {week}\", seed: {week}, questions: [(\"count-cycles\", Easy), (\"overlap\", Easy)])");
    user.write(&format!("week {week}.ron"), format!("(version: 2, topic: \"homework\", work: (homework: {homework}))"))
}

fn begin(student: &mut User, week: u32) {
    student.drop_file(&homework_file(student, week));
    student.click("Your name");
    student.type_over("A student");
    student.click("Begin");
}

#[test]
fn homework_that_is_opened_again_carries_on_and_an_incomplete_answer_stays_incomplete() {
    let mut student = User::at_home();
    begin(&mut student, 1);
    student.type_over("3");
    student.wait_for("Your answer is kept.");
    student.click("Next question");
    student.type_over("acg");
    begin(&mut student, 2);
    student.assert_sees("0 of 2 answered");
    let mut student = student.restart();
    student.drop_file(&homework_file(&student, 1));
    student.assert_sees("A student: 1 of 2 answered");
    ["All your homework (2)", "Open: Week 2"].into_iter().for_each(|name| student.click(name));
    student.assert_sees("A student: 0 of 2 answered");
}

#[test]
fn one_homework_in_two_windows_has_the_answers_of_both() {
    let mut first = User::at_home();
    begin(&mut first, 1);
    first.type_over("3");
    first.wait_for("Your answer is kept.");
    let mut second = User::at(first.folder.path().to_owned(), tempfile::tempdir().unwrap());
    second.drop_file(&homework_file(&second, 1));
    second.assert_sees("A student: 1 of 2 answered");
    second.type_over("acg");
    drop(second);
    first.type_over("4");
    let mut first = first.restart();
    first.click("Hand in…");
    let path = first.folder.path().join("handed.ron");
    first.type_over(path.to_str().unwrap());
    first.window.key_press(Key::Enter);
    first.wait_for("Saved ");
    let handed = std::fs::read_to_string(path).unwrap();
    assert!(handed.contains("\"4\",") && handed.contains("\"acg\","), "{handed}");
}

#[test]
fn marks_and_plans_are_kept_and_a_late_file_joins_the_homework_that_it_answers() {
    let mut teacher = User::in_section("Homework", "I am the teacher");
    ["Homework…", "Close", "Mark"].into_iter().for_each(|name| teacher.click(name));
    assert!(!teacher.sees("All that you have set"));
    teacher.click("Set work");
    let mut handed_in = Vec::new();
    for week in ["Week 1", "Week 2"] {
        teacher.click("Title");
        teacher.type_over(week);
        teacher.click("Homework…");
        let path = teacher.folder.path().join(format!("{week}.ron"));
        teacher.type_over(path.to_str().unwrap());
        teacher.window.key_press(Key::Enter);
        teacher.wait_for(&format!("{week}.ron."));
        handed_in.push(std::fs::read_to_string(path).unwrap());
    }
    ["Lectures", "Set work…: The best card trick"].into_iter().for_each(|name| teacher.click(name));
    teacher.assert_sees("All your plans (3)");
    teacher.click("Mark");
    for (week, student, count) in [(0, "Early", "1 file,"), (1, "Other", "1 file,"), (0, "Late", "2 files,")] {
        let text = handed_in[week].replace("student: \"\"", &format!("student: \"{student}\""));
        teacher.drop_file(&teacher.write("answers.ron", text));
        teacher.wait_for(&format!("Answers…: {student}"));
        teacher = teacher.restart();
        teacher.wait_for(count);
    }
    assert!(teacher.sees("Mark “Week 1”") && teacher.sees("Answers…: Early") && !teacher.sees("Other"));
    ["All that you have set (2)", "Delete: Week 1", "Close", "Open", "History", "Open: The marks for “Week 1”"]
        .into_iter()
        .for_each(|name| teacher.click(name));
    teacher.wait_for("2 files,");
}

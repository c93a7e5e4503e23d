//! The students' copy, from its dialog and from its command.

use std::process::Command;

use egui::Key;

use crate::user::User;

const QUIZ: &str = "# Quiz\n\n---\n\nIs it?\n\n- [ ] No\n- [x] Yes\n\nBecause.\n\n<!-- Say yes. -->\n\n---\n\nThe end";

/// What the command says, and its PDF.
fn print(user: &User, slides: &str, flags: &str) -> (String, Vec<u8>) {
    let (slides, pdf) = (user.write("quiz.md", slides), user.folder.path().join("command.pdf"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_baize"));
    command.args(["lecture", "pdf"]).arg(slides).arg("--out").arg(&pdf).args(flags.split_whitespace());
    let output = command.output().unwrap();
    (String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), std::fs::read(pdf).unwrap_or_default())
}

#[test]
fn the_dialog_and_the_command_have_the_same_choices_and_the_same_defaults() {
    let mut made = Vec::new();
    for (buttons, flags, pages) in [
        (&[][..], "", 3),
        (&["With answers"], "--answers", 3),
        (&["With notes", "2", "Letter"], "--notes --per-page 2 --paper letter", 2),
    ] {
        let mut user = User::at_home();
        let ((said, printed), pdf) = (print(&user, QUIZ, flags), user.folder.path().join("dialog.pdf"));
        user.drop_file(&user.folder.path().join("quiz.md"));
        user.click("PDF…: Quiz");
        user.type_over(pdf.to_str().unwrap());
        buttons.iter().for_each(|name| user.click(name));
        let doubt = "Slide 2: The copy has your notes for a question.";
        assert_eq!([user.sees(doubt), said.contains(doubt)], [flags.contains("--notes"); 2]);
        user.tab_to("Save the PDF");
        user.window.key_press(Key::Enter);
        user.wait_for("Saved ");
        assert!(std::fs::read(pdf).unwrap() == printed && !made.contains(&printed), "{flags}");
        assert_eq!(String::from_utf8_lossy(&printed).matches("/MediaBox").count(), pages);
        made.push(printed);
    }
}

#[test]
fn a_warning_of_many_slides_is_said_once_with_their_numbers() {
    let (user, wrong) = (User::at_home(), "$\\frca$");
    let slides = [wrong, wrong, wrong, "Right", wrong].join("\n\n---\n\n");
    for (flags, start) in [("", "Pages 1 to 3 and 5: A formula"), ("--per-page 4", "Slides 1 to 3 and 5: A formula")] {
        let (said, _) = print(&user, &slides, flags);
        assert!(said.contains(start) && said.matches("Note: ").count() == 1, "{said}");
    }
    for count in ["0", "17", "many"] {
        assert!(print(&user, QUIZ, &format!("--per-page {count}")).0.contains("from 1 to 16 slides"));
    }
}

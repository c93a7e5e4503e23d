//! The bench that Checked by computer and the stack designer share opens what each of them saved on its own.

use crate::user::User;

fn opened(fixture: &str) -> User {
    let mut user = User::at_home();
    user.drop_file(format!("tests/fixtures/{fixture}.ron").as_ref());
    user
}

fn card_at(user: &User, position: usize) -> String {
    user.pile("Stack")[position - 1].clone()
}

#[test]
fn a_checked_stack_opens_on_its_failure_with_every_step_to_undo_and_redo() {
    let mut user = opened("benches/poker-deal");
    user.assert_sees("Deal five piles. Turn over pile 3.");
    user.click("Back to the chart");
    user.click("Redo");
    assert_eq!(card_at(&user, 14), "jack of clubs");
    user.click("Undo");
    assert_eq!([card_at(&user, 2), card_at(&user, 9)], ["three of spades", "jack of clubs"]);
    user.click("Undo");
    assert_eq!(card_at(&user, 6), "three of spades");

    // The cut, the turned pile and the choice of split 9 go in turn, and each changes the verdict.
    for _ in 0..3 {
        let verdict = user.names().into_iter().find(|name| name.contains("False for split 9.")).unwrap();
        user.click("Undo");
        assert!(!user.sees(&verdict), "{verdict}");
    }
    user.assert_sees("False for splits 10 to 15.");
    user.click("Undo");
    user.assert_sees("Proved for splits 10 to 15.");
}

#[test]
fn a_design_opens_on_its_failure_with_every_step_to_undo_and_redo() {
    let mut user = opened("benches/stack-designer");
    user.assert_sees("RRRRR RRRRR RRRRR LRRRR LLLLL");
    user.click("Back to the stack");
    user.assert_sees("False for split 19.");
    user.click("Redo");
    assert_eq!(card_at(&user, 15), "queen of clubs");
    user.click("Undo");
    user.click("Undo");
    user.assert_sees("False for splits 10 to 15.");
    assert_eq!([card_at(&user, 3), card_at(&user, 7)], ["locked four of spades", "three of spades"]);
    user.click("Undo");
    assert_eq!(card_at(&user, 2), "three of spades");
    user.click("Undo");
    assert_eq!([card_at(&user, 1), card_at(&user, 3)], ["queen of diamonds", "four of spades"]);
    user.click("Undo");
    user.assert_sees("Proved for splits 10 to 15.");
}

#[test]
fn both_benches_of_format_1_can_be_undone_to_the_prepared_stack() {
    for (topic, steps) in [("poker-deal", 1), ("stack-designer", 3)] {
        let mut user = opened(&format!("format-1/resume/{topic}"));
        for _ in 0..steps {
            user.assert_sees("False for splits 10 to 15.");
            user.click("Undo");
        }
        user.assert_sees("Proved for splits 10 to 15.");
    }
}

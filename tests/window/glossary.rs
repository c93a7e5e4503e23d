//! Terms that open their definitions.

use egui::{Key, Rect};

use crate::user::User;

fn dotted(user: &User) -> Vec<String> {
    user.names().into_iter().filter(|name| name.starts_with("Glossary: ")).collect()
}

/// At a question of the kind whose id this is.
fn in_homework(kind: &str) -> User {
    let mut user = User::at_home();
    let homework = format!("(title: \"Week 1\", seed: 1, questions: [({kind:?}, Easy)])");
    let file = format!("(version: 3, topic: \"homework\", work: (homework: {homework}, student: \"Ada\"))");
    user.drop_file(&user.write("week.ron", file));
    user
}

#[test]
fn a_term_opens_leads_to_others_and_closes() {
    let mut user = User::in_section("The poker deal", "Summary");
    user.tab_to("Glossary: Hand");
    user.press(Key::Enter);
    user.assert_sees("that one player");
    user.click("Glossary: Spectator");
    assert!(user.sees("A person who watches") && !user.sees("that one player"));
    user.click("Close the definition");
    assert!(!user.sees("A person who watches"));

    for close in [|user: &mut User| user.press(Key::Escape), |user: &mut User| user.click_at(egui::pos2(1200.0, 700.0))]
    {
        user.tab_to("Glossary: Hand");
        user.press(Key::Enter);
        user.assert_sees("that one player");
        close(&mut user);
        assert!(!user.sees("that one player"));
    }
}

#[test]
fn a_step_dots_each_term_once() {
    let user = User::in_section("The poker deal", "Why it works");
    let mut terms = dotted(&user);
    let count = terms.len();
    terms.sort();
    terms.dedup();
    assert!(count > 0 && terms.len() == count, "{terms:?}");
}

#[test]
fn every_definition_of_a_long_page_opens_in_view_even_on_a_phone() {
    for size in [[1280.0, 800.0], [390.0, 664.0]] {
        let mut user = User::in_section("The Mandelbrot bridge", "Summary");
        user.window.set_size(size.into());
        user.wait();
        let terms = dotted(&user);
        assert!(terms.len() > 5, "{terms:?}");
        for term in terms {
            user.tab_to(&term);
            user.press(Key::Enter);
            let id = egui::Id::unique(("definition", term.trim_start_matches("Glossary: ")));
            let card: Rect = user.window.ctx.memory(|memory| memory.area_rect(id)).unwrap();
            assert!(user.sees("Close the definition") && user.window.ctx.content_rect().contains_rect(card), "{term}");
            user.press(Key::Enter);
            assert!(!user.sees("Close the definition"), "{term}");
        }
    }
}

#[test]
fn homework_has_the_card_words_and_those_of_the_question_s_topic() {
    let terms = dotted(&in_homework("within-reach"));
    assert!(["Glossary: Riffle", "Glossary: Packet"].iter().all(|term| terms.contains(&term.to_string())), "{terms:?}");
}

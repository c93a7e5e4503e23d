//! Setting a deck up, drilling, and keeping the progress.

use egui::Key;

use crate::user::User;

const SIX: [(&str, &str); 6] = [
    ("ac", "ace of clubs"),
    ("4d", "four of diamonds"),
    ("6h", "six of hearts"),
    ("2h", "two of hearts"),
    ("5c", "five of clubs"),
    ("3s", "three of spades"),
];

/// The three cards that the medals on the table stand for.
fn dealt(user: &User) -> [(&'static str, &'static str); 3] {
    let place_of = |medal: &str| (1..=3).find(|it| user.sees(&format!("(Place {it}, {medal})"))).unwrap();
    let starts = [(3, 1), (2, 3), (1, 2), (2, 1), (1, 3), (3, 2)];
    let start = starts.iter().position(|&it| it == (place_of("gold medal"), place_of("silver medal"))).unwrap();
    [0, 1, 2].map(|place| SIX[(start + place) % 6])
}

fn answer(user: &mut User, text: &str) {
    user.type_over(text);
    user.press(Key::Enter);
}

#[test]
fn the_circle_is_drilled_by_mouse_and_keys_and_the_progress_outlives_a_damaged_file() {
    let mut user = User::in_section("Practice", "Drills");
    user.click("Start");
    dealt(&user).into_iter().for_each(|(_, card)| user.click(&format!("{card}, ")));
    user.assert_sees("Right, in");
    user.press(Key::Enter);
    answer(&mut user, "ac 4d ks");
    user.assert_sees("There is no king of spades to choose here.");
    let [a, b, c] = dealt(&user).map(|card| card.0);
    answer(&mut user, &format!("{c} {b} {a}"));
    user.assert_sees("That is wrong. A right answer is");
    user.assert_sees("Baize will ask 1 question again.");
    for _ in 0..8 {
        user.press(Key::Enter);
        let cards = dealt(&user).map(|card| card.0).join(" ");
        answer(&mut user, &cards);
    }
    user.assert_sees("The look-up list is now hidden.");
    user.click("The magician's side");
    assert!(user.find("face-down card, 1 of 3").left() > user.find("face-down card, 3 of 3").left());

    let mut user = user.restart();
    user.click("See your progress");
    user.assert_sees("9 right out of the last 10");
    let User { window, folder } = user;
    drop(window);
    let file = folder.path().join("course.ron");
    std::fs::write(&file, "(version: 1, topic: \"cou").unwrap();
    let mut user = User::with_folder(folder);
    user.assert_sees("Baize restored your work from a spare copy");
    user.click("Continue");
    user.assert_sees("9 right out of the last 10");
    assert!(std::fs::read_to_string(file).unwrap().ends_with("cou"));
    ["Reset…", "Reset every drill"].into_iter().for_each(|name| user.click(name));
    user.restart().assert_sees("None yet.");
}

#[test]
fn both_five_card_parts_are_drilled_in_the_convention_in_force() {
    let mut user = User::in_section("The five-card trick", "Convention");
    ["rank-first", "Home"].into_iter().for_each(|name| user.click(name));
    user.open("Practice");
    ["Drills", "The five-card trick", "Start"].into_iter().for_each(|name| user.click(name));
    let convention: baize::Convention = "rank-first".parse().unwrap();
    let row = user.pile("The row").join(", ");
    answer(&mut user, &convention.decode(row.parse().unwrap(), 1).unwrap().to_string());
    user.assert_sees("Right, in");

    ["Be the assistant", "Start"].into_iter().for_each(|name| user.click(name));
    let signal = convention.encode(user.pile("Choose from").join(", ").parse().unwrap(), 1).last().unwrap();
    answer(&mut user, &format!("{} {}", signal.hidden, String::from(signal.shown)));
    user.assert_sees("Right, in");

    for skill in ["Read a number", "Count forward", "Choose the card to hide", "Show a number"] {
        [skill, "Start"].into_iter().for_each(|name| user.click(name));
        while !user.sees("Next question") {
            let tray = user.pile("Choose from");
            user.click(&format!("{}, 1 of {} in Choose from", tray[0], tray.len()));
        }
        user.assert_sees("right out of 1");
    }
}

#[test]
fn a_packet_is_ticked_off_with_one_key_and_checked() {
    let mut user = User::in_section("Practice", "Set up a deck");
    ["Stack or circle: ", "Gold & Silver"].into_iter().for_each(|name| user.click(name));
    user.assert_sees("Find A♣");
    (0..7).for_each(|_| user.press(Key::Space));
    user.assert_sees("Card 2 is 4♦.");
    for (packet, verdict) in [
        ("AC 4D 2H 6H 5C 3S", "card 3: it should be 6♥, but you have 2♥"),
        ("3S 5C 2H 6H 4D AC", "in reverse order"),
        ("6H 2H 5C 3S AC 4D", "starts at another card"),
    ] {
        user.paste(packet);
        user.click("Compare the cards");
        user.assert_sees(verdict);
    }
}

#[test]
fn the_row_that_a_question_needs_is_in_view_however_long_the_crib() {
    for circle in ["The 24-cycle", "The 32-card trick", "A full deck for five spectators", "Every order of five cards"]
    {
        let mut user = User::in_section("Practice", "Drills");
        user.window.set_size(egui::vec2(1024.0, 700.0));
        user.wait();
        ["Circle: ", circle, "Start"].into_iter().for_each(|name| user.click(name));
        assert!(user.find("Circle: ").top() < 700.0, "{circle}");
    }
}

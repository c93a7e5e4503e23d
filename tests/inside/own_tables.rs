//! Answers, by touch or by keys, to the exercises that have a table of their own and no field to type in.

use egui::{Key, Rect, vec2};

use super::phone::Phone;
use crate::course::exercise::Exercise;
use crate::math::floor::SIDE;
use crate::math::quadratic::centres;

/// Returns false, and does nothing, if the exercise is answered in the usual way.
pub fn answer(phone: &mut Phone, exercise: &Exercise, by_touch: bool) -> bool {
    if phone.control(|name| name == "Your answer").is_some() {
        return false;
    }
    match exercise.words.page.id {
        "find-the-robot" => drive_the_robot(phone, exercise.answer[0] - 1, by_touch),
        "make-the-order" => riffle(phone, &exercise.answer, by_touch),
        "find-every-centre" => find_the_centres(phone, by_touch),
        other => panic!("{other} has no field for its answer"),
    }
    phone.settle();
    true
}

fn press(phone: &mut Phone, start: &str, by_touch: bool) {
    if by_touch {
        return phone.tap_on(|name| name.starts_with(start));
    }
    phone.tab_to(|name| name.starts_with(start));
    phone.press(Key::Enter);
}

fn numbers(name: &str) -> Vec<usize> {
    name.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn drive_the_robot(phone: &mut Phone, tile: usize, by_touch: bool) {
    let is_robot = |name: &str| name.starts_with("Robot: ");
    let robot = phone.control(is_robot).unwrap();
    let [row, column] = numbers(&robot.name)[..] else { panic!("{robot:?}") };
    let way = vec2((tile % SIDE + 1) as f32 - column as f32, (tile / SIDE + 1) as f32 - row as f32);
    if by_touch {
        // It stands on two tiles each way, and can be gripped a fifth of a tile beyond them.
        let (from, side) = (robot.rect.center(), robot.rect.width() / 2.4);
        phone.swipe(from, from + way * side);
    } else {
        phone.tab_to(is_robot);
        for (steps, back, on) in [(way.x, Key::ArrowLeft, Key::ArrowRight), (way.y, Key::ArrowUp, Key::ArrowDown)] {
            (0..steps.abs() as usize).for_each(|_| phone.press(if steps < 0.0 { back } else { on }));
        }
    }
    press(phone, "I am here", by_touch);
}

/// Each drop is 0 for the left packet or 1 for the right. Anything else says that no riffle will do.
fn riffle(phone: &mut Phone, drops: &[usize], by_touch: bool) {
    if drops[0] > 1 {
        return press(phone, "It is impossible", by_touch);
    }
    drops.iter().filter(|&&side| side == 0).for_each(|_| press(phone, "Deal one", by_touch));
    press(phone, "Start the riffle", by_touch);
    drops.iter().for_each(|&side| press(phone, ["Drop from left", "Drop from right"][side], by_touch));
}

/// The number and the place of each card, from the left.
fn row(phone: &Phone) -> Vec<(usize, Rect)> {
    let cards = phone.sights().into_iter().filter(|sight| sight.is_control && sight.name.ends_with(" in Row"));
    let mut cards: Vec<_> = cards.map(|card| (numbers(&card.name), card.rect)).collect();
    cards.sort_by_key(|(numbers, _)| numbers[1]);
    cards.into_iter().map(|(numbers, rect)| (numbers[0], rect)).collect()
}

fn find_the_centres(phone: &mut Phone, by_touch: bool) {
    for centre in centres(row(phone).len()).unwrap() {
        for (to, wanted) in centre.order().values().enumerate() {
            let cards = row(phone);
            let from = cards.iter().position(|&(card, _)| card == wanted).unwrap();
            if from == to {
                continue;
            } else if by_touch {
                phone.swipe(cards[from].1.center(), cards[to].1.center());
                continue;
            }
            phone.tab_to(|name| name.ends_with(" in Row"));
            let keys =
                [vec![Key::Home], vec![Key::ArrowRight; from], vec![Key::Enter], vec![Key::ArrowLeft; from - to]];
            keys.concat().into_iter().chain([Key::Enter]).for_each(|key| phone.press(key));
        }
    }
}

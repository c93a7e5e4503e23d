//! A lecture in a hall: its screens, its clicker and the screen saver.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use egui::{Event, Key, Modifiers, TouchDeviceId, TouchId, TouchPhase, ViewportCommand};

use super::driver::Driver;
use crate::app::App;
use crate::platform::{Screen, memory::Memory};

const PLAIN: Modifiers = Modifiers::NONE;

fn start(memory: &Arc<Memory>) -> Driver {
    Driver::of(|ctx| App::on(memory.clone(), ctx, "/data".into()))
}

fn lecturing() -> (Arc<Memory>, Driver) {
    let memory = Arc::<Memory>::default();
    let mut driver = start(&memory);
    driver.click("Give a lecture…");
    driver.click("Present: ");
    (memory, driver)
}

#[test]
fn the_room_gets_the_chosen_screen_which_is_remembered_even_while_it_is_unplugged() {
    let memory = Arc::<Memory>::default();
    let screen = |name: &str| Screen { name: name.to_owned(), pixels: [1920, 1080], has_window: name == "laptop" };
    let present = |names: &[&str], first: &dyn Fn(&mut Driver)| {
        *memory.screens.lock().unwrap() = names.iter().map(|name| screen(name)).collect();
        let mut driver = start(&memory);
        driver.click("Give a lecture…");
        first(&mut driver);
        driver.click("Present: ");
        driver
    };
    let last = |driver: Driver| driver.commands.last().cloned();
    let chosen = present(&["laptop", "projector"], &|driver| _ = driver.click("Screen 2, 1920 × 1080"));
    assert_eq!(last(chosen), Some(ViewportCommand::SetMonitor(1)));
    assert_eq!(last(present(&["laptop"], &|_| {})), Some(ViewportCommand::Fullscreen(true)));
    let mut again = present(&["projector", "laptop"], &|_| {});
    assert_eq!(again.commands.last(), Some(&ViewportCommand::SetMonitor(0)));
    again.press(PLAIN, Key::S);
    assert_eq!(last(again), Some(ViewportCommand::SetMonitor(1)));
    assert_eq!(last(present(&["laptop", "projector"], &|_| {})), Some(ViewportCommand::SetMonitor(0)));
}

#[test]
fn a_clicker_blanks_the_screen_on_any_layout_and_w_makes_it_white() {
    let (_, mut driver) = lecturing();
    // AZERTY, Dvorak and Bépo.
    for (key, place) in [(Key::Colon, Key::Period), (Key::V, Key::Period), (Key::K, Key::B)] {
        for is_blank in [true, false] {
            let event =
                |pressed| Event::Key { key, physical_key: Some(place), pressed, repeat: false, modifiers: PLAIN };
            driver.act([vec![event(true), event(false)]]);
            assert_eq!(driver.sees("The screen is blank"), is_blank);
        }
    }
    driver.press(Modifiers::ALT, Key::W);
    assert!(!driver.sees("The screen is white"));
    driver.press(PLAIN, Key::W);
    assert!(driver.sees("The screen is white"));
}

#[test]
fn a_finger_can_give_and_end_a_lecture_and_the_screen_is_awake_for_just_that_long() {
    let (memory, mut driver) = lecturing();
    assert!(memory.is_awake.load(Relaxed) && driver.find("Next").is_none());
    let touch = |phase| Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(0),
        phase,
        pos: egui::pos2(99.0, 99.0),
        force: None,
    };
    driver.act([vec![touch(TouchPhase::Start)], vec![touch(TouchPhase::End)]]);
    driver.click("Next");
    assert!(driver.sees("By the end you can"));
    driver.click("End the lecture");
    assert!(!memory.is_awake.load(Relaxed));
}

#[test]
fn a_mac_is_shown_its_own_shortcuts() {
    let mut driver = start(&Arc::default());
    driver.ctx.set_os(egui::os::OperatingSystem::Mac);
    driver.press(Modifiers::MAC_CMD | Modifiers::COMMAND, Key::L);
    assert!(driver.sees("Ready-made lectures"));
    driver.press(PLAIN, Key::Escape);
    driver.click("Help");
    assert!(driver.sees("⌘S") && !driver.sees("Ctrl"), "{:?}", driver.named);
    driver.click("Practice and printing");
    assert!(driver.sees("⌘P") && !driver.sees("⌘L") && !driver.sees("Ctrl"), "{:?}", driver.named);
}

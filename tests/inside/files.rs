//! The user's files, on a system that is only in memory.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use egui::{Key, Modifiers};

use super::driver::Driver;
use crate::app::{App, document, history};
use crate::lecture::{Draft, Lecture, Step};
use crate::platform::memory::Memory;
use crate::platform::{MAX_FILE_BYTES, System};
use crate::topics;

fn in_the_first_topic() -> (Arc<Memory>, Driver) {
    let memory = Arc::<Memory>::default();
    let mut driver = Driver::of(|ctx| App::on(memory.clone(), ctx, "/data".into()));
    driver.press(Modifiers::NONE, Key::Enter);
    (memory, driver)
}

#[test]
fn the_history_is_short_and_newest_first_and_one_kind_pushes_out_no_other() {
    let (_, driver) = in_the_first_topic();
    let store = &driver.app.store;
    history::remember(store, "dna", "The only one", Box::new(String::new));
    (1..=30).for_each(|number| history::remember(store, "floor", &format!("Number {number}"), Box::new(String::new)));
    let wanted = (11..=30).rev().map(|number| format!("Number {number}")).chain(["The only one".to_owned()]);
    assert!(history::list(store).into_iter().map(|it| it.label).eq(wanted));
}

#[test]
fn a_full_disk_is_reported_and_a_file_from_the_chooser_is_written_once_there_is_room() {
    let (memory, mut driver) = in_the_first_topic();
    let path = Path::new("/home/deal.ron");
    driver.press(Modifiers::NONE, Key::D);
    driver.press(Modifiers::COMMAND, Key::S);
    driver.app.store.wait();
    for is_full in [true, false] {
        memory.is_full.store(is_full, Relaxed);
        *memory.choice.lock().unwrap() = Some(path.to_owned());
        driver.click("Browse…");
        assert_eq!((driver.sees("could not write"), memory.exists(path)), (is_full, !is_full));
    }
    assert!(memory.read_text(path).unwrap().contains("[DealOff]"));
}

fn long_run(moves: usize) -> String {
    format!(
        "(version: 1, topic: \"stack-designer\", work: (design: (setup: {}, moves: [{}])))",
        crate::timeline::save::one_line(&crate::math::poker_deal::Design::default()),
        "[Swap(1, 7)],".repeat(moves)
    )
}

#[test]
fn a_step_of_a_lecture_holds_the_table_and_not_its_history() {
    let size = |moves| Step::of_table(&mut topics::load(&long_run(moves)).unwrap()).table.unwrap().get_ron().len();
    assert_eq!(size(20_000), size(0));
}

#[test]
fn nothing_is_written_that_could_not_be_read_again() {
    let mut draft = Draft::default();
    let step = Step { notes: "n".repeat(MAX_FILE_BYTES / 3), ..Step::default() };
    let outcomes =
        [(); 3].map(|()| draft.insert(Lecture::of(vec![step.clone()])).map_err(|refusal| refusal.to_string()));
    assert!(matches!(&outcomes, [Ok(()), Ok(()), Err(refusal)] if refusal.contains("limit of 16 MiB")));
    assert_eq!(Lecture::read(&document::text_of_lecture(&draft.now.lecture)()).unwrap().steps.len(), 2);
}

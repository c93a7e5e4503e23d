//! The keeping of the user's work, on both kinds of storage.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use egui::{Key, Modifiers};

use super::windows::{DATA, Window, both_kinds, files_in, give, history_of};
use crate::app::link;
use crate::course::{QuestionOutcome, Showing};
use crate::lecture::{Lecture, LectureDraft, LectureStep};
use crate::platform::memory::Memory;
use crate::platform::{MAX_FILE_BYTES, System};
use crate::store::{Contents, history};
use crate::topics;
use crate::ui::pictures::Picture;

const EXAMPLE: &str = include_str!("../../saves/poker-deal-split-9.ron");
const NOT_KEPT: &str = "Your latest work is not kept yet";

fn dealing(memory: &Arc<Memory>, count: usize) -> Window {
    give(memory, "/home/example.ron", EXAMPLE);
    let mut window = Window::on(memory);
    window.go("poker-deal/try-it");
    window.deal(count);
    window
}

fn dealt_in_the_history(memory: &Arc<Memory>) -> Vec<usize> {
    history_of(memory).iter().map(|(_, text)| text.matches("[DealOff]").count()).collect()
}

#[test]
fn the_history_drops_nothing_takes_no_unedited_file_and_keeps_its_order_when_the_clock_goes_back() {
    for memory in both_kinds() {
        let mut window = Window::on(&memory);
        let paths = [3, 4].map(|count| format!("/home/{count} cards.txt"));
        give(&memory, &paths[0], "cards 1-3\ncut any\n");
        give(&memory, &paths[1], "cards 1-4\ncut any\n");
        for number in 1..=23 {
            window.open(&paths[0]);
            window.driver.act([vec![egui::Event::Paste(format!("title Number {number}.\ncards 1-5\n"))]]);
            memory.minutes.fetch_sub(10_000, Relaxed);
            window.open(&paths[1]);
        }
        let mut window = window.restart();
        paths.iter().for_each(|path| window.open(path));
        let history = history_of(&memory);
        assert_eq!(history.len(), 23);
        assert!(
            history.iter().zip((1..=23).rev()).all(|((_, text), number)| text.contains(&format!("Number {number}.")))
        );
    }
}

#[test]
fn a_failed_write_stays_on_show_until_it_succeeds_and_so_does_the_next() {
    for memory in both_kinds() {
        let mut window = dealing(&memory, 1);
        for _ in 0..2 {
            memory.is_full.store(true, Relaxed);
            window.deal(1);
            window.linger();
            window.assert_sees(NOT_KEPT);
            memory.is_full.store(false, Relaxed);
            window.linger();
            assert!(!window.driver.sees(NOT_KEPT));
        }
        assert_eq!(Window::on(&memory).dealt(), 3);
    }
}

#[test]
fn nothing_is_replaced_while_its_copy_cannot_be_written() {
    for memory in both_kinds() {
        let mut window = dealing(&memory, 1);
        memory.is_full.store(true, Relaxed);
        window.deal(1);
        window.open("/home/example.ron");
        window.assert_sees("Nothing has been replaced");
        assert!(!window.driver.sees("is under Open, in History"));
        window.click(&["Keep my work"]);
        assert_eq!(window.dealt(), 2);
        window.open("/home/example.ron");
        memory.is_full.store(false, Relaxed);
        window.click(&["Try again"]);
        window.assert_sees("Your earlier work is under Open, in History");
        assert_eq!(dealt_in_the_history(&memory), [2]);
    }
}

#[test]
fn what_a_page_replaces_comes_back_if_it_has_no_copy() {
    for memory in both_kinds() {
        let mut window = dealing(&memory, 2);
        memory.is_full.store(true, Relaxed);
        let app = window.app();
        app.topics[0].work = crate::work::Work::new(app.topics[0].work.entry);
        app.note_replacement("a reset");
        window.settle();
        assert_eq!(window.dealt(), 2);
        memory.is_full.store(false, Relaxed);
        window.click(&["Try again"]);
        assert_eq!((window.dealt(), dealt_in_the_history(&memory)), (0, vec![2]));
    }
}

#[test]
fn a_panic_in_one_write_is_reported_and_stops_no_other() {
    let memory = Arc::<Memory>::default();
    let mut window = dealing(&memory, 0);
    let receipt = history::remember(&window.app().store, "dna", String::new(), Contents::of(|| panic!("a fault")));
    window.deal(1);
    assert!(receipt.outcome().unwrap().unwrap_err().to_string().contains("fault in Baize"));
    assert_eq!(window.restart().dealt(), 1);
}

#[test]
fn a_window_does_not_close_on_work_that_is_not_kept() {
    let memory = Arc::<Memory>::default();
    let mut window = dealing(&memory, 0);
    memory.is_full.store(true, Relaxed);
    window.deal(1);
    window.driver.wants_to_close = true;
    window.settle();
    window.assert_sees("Some work is not kept");
    assert_eq!(window.driver.commands, [egui::ViewportCommand::CancelClose]);
}

#[test]
fn a_file_from_the_chooser_is_written_once_there_is_room() {
    let memory = Arc::<Memory>::default();
    let (mut window, path) = (dealing(&memory, 1), Path::new("/home/deal.ron"));
    window.press(Modifiers::COMMAND, Key::S);
    for is_full in [true, false] {
        memory.is_full.store(is_full, Relaxed);
        *memory.choice.lock().unwrap() = Some(path.to_owned());
        window.click(&["Browse…"]);
        assert_eq!((window.driver.sees("could not write"), memory.exists(path)), (is_full, !is_full));
    }
    assert!(memory.read_text(path).unwrap().contains("[DealOff]"));
}

#[test]
fn three_windows_carry_on_one_anothers_work_and_all_their_progress_counts() {
    for memory in both_kinds() {
        let mut windows = [(); 3].map(|()| dealing(&memory, 0));
        for (round, name) in ["first", "second", "third", "fourth"].into_iter().enumerate() {
            let window = &mut windows[round % 3];
            window.settle();
            window.deal(1);
            window.app().cx.learner.record.settle(name, QuestionOutcome::Answered);
        }
        // These are made with no look at the other windows in between.
        for window in &mut windows {
            window.app().cx.learner.note("overlap", None, Showing::Unaided);
            window.app().keep_all();
            window.answer();
        }
        drop(windows);
        let mut window = Window::on(&memory);
        let record = window.app().cx.learner.record.clone();
        assert!(["first", "second", "third", "fourth"].iter().all(|name| record.outcome(name).is_some()));
        assert_eq!((record.standing("overlap").unwrap().right, window.dealt()), (3, 4));
        assert_eq!(history_of(&memory), []);
    }
}

#[test]
fn a_link_in_a_new_tab_leaves_the_first_tabs_table_alone_and_neither_floods_the_history() {
    for memory in both_kinds() {
        let (mut first, mut second) = (dealing(&memory, 2), Window::on(&memory));
        let fresh = "(version: 2, topic: \"poker-deal\", work: ())";
        second.go(link::to_save("", "poker-deal", fresh).unwrap().split_once('#').unwrap().1);
        for _ in 0..4 {
            [&mut second, &mut first].into_iter().for_each(|window| window.deal(1));
        }
        assert_eq!([first.dealt(), second.dealt()], [6, 4]);
        assert_eq!((first.restart().dealt(), dealt_in_the_history(&memory)), (6, vec![4]));
    }
}

#[test]
fn the_first_edit_to_a_table_that_another_window_has_displaced_counts_as_an_edit() {
    for memory in both_kinds() {
        let fresh = link::to_save("", "poker-deal", "(version: 2, topic: \"poker-deal\", work: ())").unwrap();
        let mut windows = [(); 2].map(|()| dealing(&memory, 0));
        windows.iter_mut().for_each(|window| window.go(fresh.split_once('#').unwrap().1));
        windows[0].deal(1);
        windows[0].open("/home/example.ron");
        assert_eq!(dealt_in_the_history(&memory), [1]);
    }
}

fn lecture_with_a_picture(title: &str) -> Lecture {
    let picture = Picture::new(b"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'/>".to_vec());
    let steps = vec![LectureStep::of_slide("![A cat](cat.svg)".to_owned())];
    Lecture { title: title.to_owned(), steps, files: [("cat.svg".to_owned(), picture)].into() }
}

#[test]
fn every_lecture_is_listed_in_every_window_and_a_picture_is_stored_once_until_nothing_shows_it() {
    for memory in both_kinds() {
        let mut windows = [(); 2].map(|()| Window::on(&memory));
        for (window, title) in windows.iter_mut().zip(["Monday", "Friday"]) {
            give(&memory, &format!("/home/{title}.ron"), lecture_with_a_picture(title).write());
            (0..2).for_each(|_| window.open(&format!("/home/{title}.ron")));
        }
        assert_eq!([files_in(&memory, "lectures").len(), files_in(&memory, "pictures").len()], [2, 1]);
        let [window, _] = &mut windows;
        window.click(&["Present: Friday"]);
        assert!(*window.app().presentation.as_ref().unwrap().lecture() == lecture_with_a_picture("Friday"));
        window.press(Modifiers::NONE, Key::Escape);
        window.click(&["End the lecture"]);

        // A full disk can be cleared.
        memory.is_full.store(true, Relaxed);
        window.click(&["Lectures", "Delete: Monday", "Close", "Open", "History", "Delete permanently", "Delete"]);
        assert_eq!(files_in(&memory, "pictures").len(), 1);
        window.click(&["Close", "Lectures", "Delete: Friday", "Close", "Open", "History"]);
        assert_eq!(history_of(&memory)[0].0, "The lecture “Friday”, deleted");
        window.click(&["Empty the History…", "Delete"]);
        assert!(["lectures", "pictures", "history"].iter().all(|folder| files_in(&memory, folder).is_empty()));
    }
}

#[test]
fn a_deleted_lecture_comes_back_from_the_history_with_its_picture() {
    for memory in both_kinds() {
        let mut window = Window::on(&memory);
        give(&memory, "/home/week.ron", lecture_with_a_picture("Monday").write());
        window.open("/home/week.ron");
        window.click(&["Delete: Monday"]);
        let mut window = window.restart();
        window.click(&["Open", "History", "Open: The lecture “Monday”"]);
        window.driver.wait_until(|driver| driver.sees("Present: Monday"));
        assert!(window.app().lectures.draft.now.lecture == lecture_with_a_picture("Monday"));
    }
}

#[test]
fn a_picture_that_was_taken_out_of_its_lecture_is_cleared_away_and_undo_still_brings_it_back() {
    for memory in both_kinds() {
        let mut window = Window::on(&memory);
        give(&memory, "/home/week.ron", lecture_with_a_picture("Monday").write());
        window.open("/home/week.ron");
        window.app().lectures.draft.remove().unwrap();
        window.press(Modifiers::NONE, Key::Escape);
        drop(Window::on(&memory));
        assert!(files_in(&memory, "pictures").is_empty());
        window.app().lectures.draft.go(true);
        window.press(Modifiers::NONE, Key::Escape);
        assert_eq!(files_in(&memory, "pictures").len(), 1);
    }
}

#[test]
fn two_editors_carry_on_one_anothers_typing_and_one_leaves_when_the_other_deletes_the_lecture() {
    for memory in both_kinds() {
        let mut first = Window::on(&memory);
        give(&memory, "/home/week.ron", lecture_with_a_picture("Monday").write());
        first.open("/home/week.ron");
        first.click(&["Edit: Monday"]);
        let mut windows = [first, Window::on(&memory)];
        for (turn, word) in ["one ", "two ", "three"].into_iter().enumerate() {
            let window = &mut windows[turn % 2];
            window.go("editor");
            window.click(&["Caption"]);
            window.driver.act([vec![egui::Event::Text(word.to_owned())]]);
            window.settle();
        }
        let [first, second] = &mut windows;
        second.settle();
        assert_eq!(second.app().lectures.draft.now.lecture.steps[0].caption, "one two three");
        assert_eq!(history_of(&memory), []);
        first.click(&["Back to Home", "Lectures", "Delete: Monday"]);
        second.settle();
        second.assert_sees("Another window deleted this lecture.");
        assert!(history_of(&memory)[0].1.contains("one two three") && files_in(&memory, "lectures").is_empty());
    }
}

#[test]
fn a_lecture_that_is_not_kept_can_be_saved_elsewhere_from_any_page() {
    let memory = Arc::<Memory>::default();
    let mut window = Window::on(&memory);
    give(&memory, "/home/week.ron", lecture_with_a_picture("Monday").write());
    memory.is_full.store(true, Relaxed);
    window.open("/home/week.ron");
    window.click(&["Close", "Save the lecture elsewhere…"]);
    memory.is_full.store(false, Relaxed);
    window.click(&["Save the lecture"]);
    let saved = Lecture::read(&memory.read_text("/home/Monday.ron".as_ref()).unwrap());
    assert!(saved.unwrap() == lecture_with_a_picture("Monday"));
}

#[test]
fn typing_is_not_lost_to_a_click_that_comes_in_the_same_frame() {
    let mut window = Window::on(&Arc::default());
    window.go("homework/set");
    window.click(&["Title"]);
    let button = window.driver.find("Pick other questions").unwrap().center();
    let clicking = [true, false].map(|is_down| super::driver::button(button, is_down)).concat();
    window.driver.act([[vec![egui::Event::Text("Week 1".to_owned())], clicking].concat()]);
    let plan = window.app().cx.class.plans.opened().unwrap();
    assert!(plan.title == "Week 1" && plan.seed != 1);
}

#[test]
fn a_lecture_that_does_not_fit_can_be_deleted_for_good_once_the_user_agrees() {
    for memory in both_kinds() {
        let mut window = Window::on(&memory);
        give(&memory, "/home/week.ron", lecture_with_a_picture("Monday").write());
        memory.is_full.store(true, Relaxed);
        window.open("/home/week.ron");
        window.click(&["Delete: Monday"]);
        window.assert_sees("could not put a copy in History");
        window.click(&["Keep", "Delete: Monday", "Delete"]);
        memory.is_full.store(false, Relaxed);
        window.linger();
        assert!(!window.driver.sees("Monday") && !window.driver.sees(NOT_KEPT));
        assert!(files_in(&memory, "lectures").is_empty() && files_in(&memory, "pictures").is_empty());
    }
}

fn give_folder(memory: &Memory, from: &Path, to: &Path) {
    for file in from.read_dir().unwrap().map(Result::unwrap) {
        match file.path().is_dir() {
            true => give_folder(memory, &file.path(), &to.join(file.file_name())),
            false => memory.put(&to.join(file.file_name()), &std::fs::read(file.path()).unwrap()),
        }
    }
}

/// The fixtures are a data folder as the release of format 2 wrote it. They must never be edited.
#[test]
fn a_data_folder_of_format_2_opens_whole_even_after_a_first_start_on_a_full_disk() {
    for memory in both_kinds() {
        give_folder(&memory, "tests/fixtures/format-2/data".as_ref(), DATA.as_ref());
        memory.is_full.store(true, Relaxed);
        drop(Window::on(&memory));
        memory.abandon();
        memory.is_full.store(false, Relaxed);
        let mut window = Window::on(&memory).restart();
        assert!(!window.driver.sees("There is a problem"));
        assert_eq!(window.app().cx.learner.record.outcome("overlap-five-reads"), Some(QuestionOutcome::Answered));
        window.go("homework/answer");
        ["A student: 2 of 4 answered", "All your homework (1)"].into_iter().for_each(|it| window.assert_sees(it));
        window.go("homework/set");
        assert_eq!(window.app().cx.class.plans.opened().unwrap().title, "Week 1, and more");
        window.go("homework/mark");
        window.assert_sees("Mark “Week 1, and more”");
        window.click(&["Lectures", "Edit: Week 3"]);
        let lecture = window.app().lectures.draft.now.lecture.clone();
        assert_eq!((lecture.steps.len(), &*lecture.steps[0].notes, lecture.files.len()), (2, "Smile.", 1));
        assert!(!memory.exists("/data/resume/lecture.ron".as_ref()) && files_in(&memory, "lectures").len() == 1);

        let old = [files_in(&memory, "history/lecture"), files_in(&memory, "history/poker-deal")].concat();
        window.open(old[0].to_str().unwrap());
        assert!(window.app().lectures.draft.now.lecture.files == lecture.files, "Week 2 has the same picture");
        for (path, dealt) in [(old[1].to_str().unwrap(), 4), ("/data/saves/Three dealt.ron", 3)] {
            window.open(path);
            assert_eq!(window.dealt(), dealt);
        }
    }
}

fn long_run(moves: usize) -> String {
    format!(
        "(version: 1, topic: \"stack-designer\", work: (design: (setup: {}, moves: [{}])))",
        crate::timeline::save::one_line(&crate::math::poker_deal::StackDesign::default()),
        "[Swap(1, 7)],".repeat(moves)
    )
}

#[test]
fn a_step_of_a_lecture_holds_the_table_and_not_its_history() {
    let size =
        |moves| LectureStep::of_table(&mut topics::load(&long_run(moves)).unwrap()).table.unwrap().get_ron().len();
    assert_eq!(size(20_000), size(0));
}

#[test]
fn nothing_is_written_that_could_not_be_read_again() {
    let mut draft = LectureDraft::default();
    let step = LectureStep { notes: "n".repeat(MAX_FILE_BYTES / 3), ..LectureStep::default() };
    let outcomes =
        [(); 3].map(|()| draft.insert(Lecture::of(vec![step.clone()])).map_err(|refusal| refusal.to_string()));
    assert!(matches!(&outcomes, [Ok(()), Ok(()), Err(refusal)] if refusal.contains("limit of 16 MiB")));
    assert_eq!(Lecture::read(&draft.now.lecture.write()).unwrap().steps.len(), 2);
}

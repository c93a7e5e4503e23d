//! Addresses and links.

use std::sync::Arc;

use egui::{Event, Key, Modifiers};

use super::driver::Driver;
use crate::app::link::{self, Link};
use crate::app::{App, history};
use crate::page::History;
use crate::platform::memory::Memory;
use crate::platform::{Arrival, MAX_FILE_BYTES, packed};
use crate::topics::{self, CATALOGUE};
use crate::work::Work;

fn refusal(text: &str) -> String {
    Link::read(text).err().expect("it is refused").to_string()
}

fn example() -> Work {
    topics::load(CATALOGUE[0].examples[0].1).unwrap()
}

#[test]
fn every_section_has_an_address_and_every_example_a_link_that_holds_it() {
    for entry in CATALOGUE {
        let mut work = Work::new(entry);
        for section in 0..work.sections().len() {
            work.go_to(section);
            for place in
                [link::place_of(&work), format!("{}/{}/", entry.id.to_uppercase(), work.sections()[section].title)]
            {
                let found = Link::read(&format!("https://example.org/baize/#{place}"));
                assert!(
                    matches!(found, Ok(Link::Topic(it, Some(at))) if it.id == entry.id && at.section == section),
                    "{place}"
                );
            }
        }
        for mut work in entry.examples.iter().map(|example| topics::load(example.1).unwrap()).chain([work]) {
            let Ok(Link::Save(text)) = Link::read(&to_table("", &mut work).unwrap()) else { panic!("{}", entry.id) };
            assert!(topics::load(&text).unwrap().on_screen(History::Folded) == work.on_screen(History::Folded));
        }
    }
}

#[test]
fn a_link_survives_the_mail_and_any_damage_to_it_is_named() {
    let link = to_table("example.org/baize/#old", &mut example()).unwrap();
    let start = "https://example.org/baize/#poker-deal=".len();
    let save = |text: &str| if let Ok(Link::Save(save)) = Link::read(text) { Some(save) } else { None };
    let whole = save(&link).unwrap();
    for sent in [
        format!(" <{link}>\n"),
        format!("{link}."),
        format!("{}\r\n  {}", &link[..70], &link[70..]),
        link.replace('=', "%3D"),
    ] {
        assert!(link::is_link(&sent) && save(&sent).as_ref() == Some(&whole), "{sent}");
    }
    for at in start..link.len() {
        let changed = format!("{}{}{}", &link[..at], if &link[at..=at] == "A" { "B" } else { "A" }, &link[at + 1..]);
        for damaged in [&link[..at], &changed] {
            assert!(
                save(damaged).map_or_else(|| refusal(damaged).contains("damaged"), |save| save == whole),
                "{damaged}"
            );
        }
    }
    assert!(refusal(&format!("#dna={}", "A".repeat(32_000))).contains("limit of 32,000"));
    assert!(refusal(&format!("#dna={}", packed::pack(&vec![b' '; MAX_FILE_BYTES + 1]))).contains("16 MiB"));
    assert!(refusal("#poker-deal/nothing").contains("It has try-it, why-it-works"));
    assert!(refusal("https://example.org/").contains("no `#`"));
}

#[test]
fn the_address_follows_the_screen_and_a_link_gives_way_to_its_section_and_loses_no_work() {
    let memory = Arc::<Memory>::default();
    let mut driver = Driver::of(|ctx| App::on(memory.clone(), ctx, "/data".into()));
    driver.press(Modifiers::NONE, Key::Enter);
    driver.press(Modifiers::NONE, Key::D);
    assert_eq!(*memory.addresses.lock().unwrap(), ["", "poker-deal/try-it"]);

    let link = to_table("", &mut example()).unwrap();
    let place = link.split_once('#').unwrap().1.to_owned();
    memory.addresses.lock().unwrap().push(place.clone());
    *memory.arrival.lock().unwrap() = Some(Arrival::Address(place));
    driver.act([]);
    assert_eq!(memory.addresses.lock().unwrap()[2..], [link::place_of(&example())]);
    assert!(driver.app.work().unwrap().on_screen(History::Folded) == example().on_screen(History::Folded));
    assert_eq!(history::list(&driver.app.store.folder)[0].label.to_string(), "The poker deal, before opening the link");

    *memory.arrival.lock().unwrap() = Some(Arrival::Files(vec!["/given/nothing".into()]));
    driver.act([vec![Event::Paste(link[..link.len() - 9].to_owned())]]);
    assert!(
        driver.sees("could not open /given/nothing") && driver.sees("could not open the link. The link is damaged")
    );
}

fn to_table(site: &str, work: &mut Work) -> Result<String, crate::Refusal> {
    link::to_save(site, work.entry.id, &work.on_screen(History::Folded).text())
}

//! Tests that need more than the window and the commands. They are built as part of `app`.

mod catalogue;
mod circles;
mod classics;
mod credit;
mod drills;
#[path = "../support/driver.rs"]
mod driver;
mod exercises;
mod files;
mod finding;
mod five_card;
mod former;
mod fuzz;
mod glossary;
mod hall;
mod homework;
mod labels;
mod links;
mod never_lost;
mod odds;
mod oracles;
mod orders;
mod own_tables;
mod passing_on;
mod pdf_decks;
#[path = "../support/pdfs.rs"]
#[expect(dead_code, reason = "other tests use the rest")]
mod pdfs;
mod phone;
mod plain_walk;
mod promises;
mod prover;
mod reach;
mod readers;
mod reasons;
mod secrets;
mod shown;
mod texts;
mod tricks;
mod tries;
#[path = "../support/walk.rs"]
mod walk;
mod windows;
mod wishes;

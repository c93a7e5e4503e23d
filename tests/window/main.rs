//! The whole app, driven through its accessibility tree with no display.

mod any_trick;
mod by_hand;
mod circle_designer;
mod class;
mod course;
mod designs;
#[path = "../support/driver.rs"]
mod driver;
mod editor;
mod finding;
mod five_card;
mod floor_and_dna;
mod gilbreath_orders;
mod glossary;
mod gold_and_silver;
mod keyboard;
mod lectures;
mod odds;
mod performing;
mod poker_deal;
mod practice;
mod quadratic_map;
mod reasons;
mod record;
mod saves;
mod shell;
mod shuffling;
mod stack_bench;
mod stack_designer;
mod students_copy;
mod table;
mod trick_collection;
mod trick_text;
mod tries;
mod user;

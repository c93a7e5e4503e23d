//! What every screen is drawn with. Nothing here knows any trick.

pub mod art;
pub mod board;
pub mod card_field;
pub mod card_table;
pub mod commands;
pub mod definition;
pub mod destination;
pub mod dialog;
pub mod fonts;
pub mod formula;
pub mod glossary;
pub mod in_order;
pub mod outline;
pub mod pace;
mod paragraph;
pub mod pictures;
pub mod prelude;
pub mod prose;
pub mod reading;
pub mod scripts;
pub mod speed;
pub mod stage;
pub mod theme;
pub mod toast;
pub mod typing;
pub mod widgets;
pub mod zoom;

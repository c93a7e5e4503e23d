//! The whole app, driven through its accessibility tree with no display.

mod poker_deal;
mod saves;
mod shell;
mod table;
mod user;

//! The whole app, driven through its accessibility tree with no display.

mod gilbreath_orders;
mod poker_deal;
mod quadratic_map;
mod saves;
mod shell;
mod table;
mod user;

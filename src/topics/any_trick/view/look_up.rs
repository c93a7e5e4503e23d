//! A trick's look-up list on the screen. It is the one that the handout has.

use crate::lesson::literal;
use crate::page::prelude::*;
use crate::topics::any_trick::handout::look_up;
use crate::trick::{Trick, Verdict};

const ROWS_ON_A_PAGE: usize = 32;

pub fn show(ui: &mut Ui, trick: &Trick, verdict: &Verdict) {
    let Some(list) = look_up::of(trick, verdict) else { return };
    show_pages(ui, "Look-up list", &list.table);
    prose::show(ui, &list.markdown());
}

/// The first row of the `table` is its headings.
pub fn show_pages(ui: &mut Ui, title: &str, table: &[Vec<String>]) {
    let Some((headings, rows)) = table.split_first() else { return };
    widgets::caption(ui, &format!("{title} · {}", counted(rows.len(), "row")));
    let (id, pages) = (ui.scope_id().with(("page of", title)), rows.len().div_ceil(ROWS_ON_A_PAGE));
    let mut page = ui.data(|data| data.get_temp(id)).filter(|&page| page < pages).unwrap_or(0);
    if pages > 1 {
        page = widgets::numbers(ui, "page", page, pages, &|_| false).unwrap_or(page);
        ui.data_mut(|data| data.insert_temp(id, page));
    }
    let line = |cells: &Vec<String>| cells.iter().map(|it| format!("| {} ", literal(it))).collect::<String>() + "|\n";
    let lines: String = rows.iter().skip(page * ROWS_ON_A_PAGE).take(ROWS_ON_A_PAGE).map(line).collect();
    prose::show(ui, &format!("{}{}|\n{lines}", line(headings), "|---".repeat(headings.len())));
}

//! Puts the cells of an HTML table on a grid.

use super::tree::{MarkupElement, MarkupNode};

/// Of the rows or the columns that one cell takes.
const WIDEST_CELL: usize = 64;

/// A cell, with the row that holds it.
pub type GridCell<'a, 'b> = Option<(&'a MarkupElement<'b>, &'a MarkupElement<'b>)>;

fn rows<'a, 'b>(element: &'a MarkupElement<'b>) -> Vec<&'a MarkupElement<'b>> {
    let own = element.elements().any(is_cell).then_some(element);
    own.into_iter().chain(element.elements().filter(|it| holds_cells(it)).flat_map(rows)).collect()
}

pub fn outside_cells<'a, 'b>(element: &'a MarkupElement<'b>) -> Vec<&'a MarkupNode<'b>> {
    let loose = |node: &'a MarkupNode<'b>| match node {
        MarkupNode::Element(inner) if is_cell(inner) => Vec::new(),
        MarkupNode::Element(inner) if holds_cells(inner) => outside_cells(inner),
        _ => vec![node],
    };
    element.children.iter().flat_map(loose).collect()
}

fn holds_cells(element: &MarkupElement) -> bool {
    ["thead", "tbody", "tfoot", "tr"].contains(&&*element.tag.name)
}

fn is_cell(element: &MarkupElement) -> bool {
    ["td", "th"].contains(&&*element.tag.name)
}

/// A cell that takes several places is in the first of them, so that the others stay under their headings.
pub fn grid<'a, 'b>(table: &'a MarkupElement<'b>) -> Vec<Vec<GridCell<'a, 'b>>> {
    // For each column, the first row that no cell from above reaches.
    let (mut grid, mut free_from) = (Vec::new(), Vec::new());
    for (number, row) in rows(table).into_iter().enumerate() {
        let mut places = Vec::new();
        for cell in row.elements().filter(|it| is_cell(it)) {
            while free_from.get(places.len()).is_some_and(|&from| from > number) {
                places.push(None);
            }
            let room = WIDEST_CELL.saturating_sub(places.len()).max(1);
            let span = |name: &str, most| cell.tag.get(name).parse().unwrap_or(1_usize).clamp(1, most);
            let (first, end) = (places.len(), places.len() + span("colspan", room));
            places.push(Some((row, cell)));
            places.resize(end, None);
            free_from.resize(free_from.len().max(end), 0);
            free_from[first..end].fill(number + span("rowspan", WIDEST_CELL));
        }
        grid.push(places);
    }
    // A table that is too wide is refused as it is.
    grid.iter_mut().for_each(|places| places.resize(free_from.len().min(WIDEST_CELL).max(places.len()), None));
    grid
}

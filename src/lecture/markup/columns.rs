//! Which elements stand side by side. Style sheets are not read, so the usual names of classes have to tell.

use super::html::HtmlTag;
use super::parser::pattern;
use super::picture::PictureLength;
use super::tree::{MarkupElement, MarkupNode};

/// In one row. More than this go on in the next.
const MOST_COLUMNS: usize = 5;

/// For an element whose children are columns: the share of the width that each column of a row has.
pub fn of_container(element: &MarkupElement) -> Option<Vec<f32>> {
    let (tag, children) = (&element.tag, element.elements().collect::<Vec<_>>());
    let has_loose_words = element.children.iter().any(|node| match node {
        MarkupNode::Words(words) => !words.trim().is_empty(),
        MarkupNode::Island(island) => island.is_formula(),
        _ => false,
    });
    if children.len() < 2 || has_loose_words || tag.property("flex-direction").starts_with("column") {
        return None;
    }
    let (class, template) = (tag.get("class").to_lowercase(), tag.property("grid-template-columns"));
    let are_parts = children.iter().all(|it| ["div", "span", "img", "figure", "section"].contains(&&*it.tag.name));
    let says_columns =
        pattern!("columns|cols|col-?[2-4]|[2-4]-?col|two-?col|three-?col|multi-?col|grid|split").is_match(&class);
    let may_be_columns = pattern!("flex|(?:^|[ _-])row|container|side-by|compar|two|three|layout|col").is_match(&class)
        && !tag.has_class("flex-col")
        && !is_column(tag);
    // A label over a list is the contents of one column, whatever its class is called.
    let is_part = |it: &MarkupElement| it.tag.name == "div" || it.elements().any(|it| it.tag.name == "image");
    let is_pair =
        matches!(children[..], [a, b] if a.tag.name == b.tag.name && a.tag.name != "p" || is_part(a) || is_part(b));
    let is_styled = tag.property("display").ends_with("flex") || !template.is_empty();
    if !(is_styled || says_columns && (are_parts || is_pair) || may_be_columns && are_parts) {
        return None;
    }
    let in_class =
        pattern!("(?:columns|cols|col|grid)-?([2-4])(?: |$)").captures(&class).and_then(|it| it[1].parse().ok());
    let repeated = pattern!(r"repeat\( *([0-9]+)").captures(template).and_then(|it| it[1].parse().ok());
    let written: Vec<f32> =
        template.split_whitespace().filter(|_| !template.contains('(')).map(share_in_template).collect();
    let usual = match children.len() {
        4 if class.contains("grid") || tag.has_class("columns") && !children.iter().all(|it| is_column(&it.tag)) => 2,
        count if count > MOST_COLUMNS => 3,
        count => count,
    };
    let count = repeated.or(Some(written.len()).filter(|&count| count > 0)).or(in_class).unwrap_or(usual);
    let count = count.clamp(1, MOST_COLUMNS);
    Some(match written.len() == count && written.iter().all(|share| *share > 0.0) {
        true => written,
        false => shares(children.iter().cycle().take(count).map(|it| &it.tag)),
    })
}

/// Nothing, unless it is a share.
fn share_in_template(width: &str) -> f32 {
    width.trim_end_matches("fr").trim_end_matches('%').parse::<f32>().ok().filter(|it| it.is_finite()).unwrap_or(0.0)
}

/// Whether it says of itself that it stands beside its neighbours.
pub fn is_column(tag: &HtmlTag) -> bool {
    let named =
        pattern!("(?:^| )(?:(?:pull-|col-|column-)?(?:left|right)(?:-col|-column)?|col|column|col-[0-9]+)(?: |$)");
    tag.name == "div"
        && (named.is_match(tag.get("class"))
            || ["left", "right"].contains(&tag.property("float"))
            || tag.property("display") == "inline-block")
}

/// Columns that give no width share what the others leave.
pub fn shares<'a>(columns: impl Iterator<Item = &'a HtmlTag>) -> Vec<f32> {
    let stated =
        |tag: &HtmlTag| match [tag.property("width"), tag.get("width")].into_iter().find_map(PictureLength::read) {
            Some(PictureLength::Share(share)) => Some(share),
            Some(PictureLength::Pixels(pixels)) => Some(pixels / 1140.0),
            None => None,
        };
    let grows = |tag: &HtmlTag| Some(share_in_template(tag.property("flex"))).filter(|it| *it > 0.0).unwrap_or(1.0);
    let columns: Vec<_> = columns.take(MOST_COLUMNS).map(|tag| (stated(tag), grows(tag))).collect();
    let left = (1.0 - columns.iter().filter_map(|it| it.0).sum::<f32>()).max(0.2);
    let growth: f32 = columns.iter().filter(|it| it.0.is_none()).map(|it| it.1).sum();
    columns.iter().map(|(stated, grows)| stated.unwrap_or(left * grows / growth).clamp(0.02, 1.0)).collect()
}

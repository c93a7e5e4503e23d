//! draw.io and Mermaid write the labels of an SVG in HTML, which only a browser draws. Here they become SVG's own text.

use std::fmt::Write;

use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use usvg::roxmltree::{Document, Node, ParsingOptions};

use crate::ui::fonts;

const DEEPEST_LABEL: usize = 40;
/// Baize's letters are wider than Helvetica's, for which the boxes were made.
const NARROWED: f32 = 0.92;
/// A line that is a little too long does less harm than one more line.
const LEEWAY: f32 = 1.1;

/// With whether some HTML is still left out.
pub fn with_plain_labels(svg: &str) -> (String, bool) {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 1_000_000, ..Default::default() };
    let Some(Ok(document)) = svg.contains("foreignObject").then(|| Document::parse_with_options(svg, options)) else {
        return (svg.to_owned(), false);
    };
    let (mut plain, mut from, mut is_some_lost) = (String::new(), 0, false);
    for node in document.descendants() {
        let switch = node.parent_element().filter(|parent| parent.has_tag_name("switch"));
        let whole = switch.unwrap_or(node);
        let offers = |name: &str| switch.is_some_and(|it| it.children().any(|other| other.has_tag_name(name)));
        let is_apology = |it: &str| it.contains("svg-export-text-problems") || it.contains("articles/16000042487");
        let replacement = if whole.range().start < from {
            continue;
        } else if node.has_tag_name("foreignObject") && !offers("image") {
            // The text that draw.io offers in its place is cut short, and has lost its lines and its powers.
            let label = label(node);
            is_some_lost |= label.is_none() && (!offers("text") || is_of_draw_io(node));
            label
        } else {
            // It says “Text is not SVG - cannot display”.
            (switch.is_some() && node.attributes().any(|it| is_apology(it.value()))).then(String::new)
        };
        if let Some(replacement) = replacement {
            plain.extend([&svg[from..whole.range().start], &replacement]);
            from = whole.range().end;
        }
    }
    (plain + &svg[from..], is_some_lost)
}

fn css<'a>(node: Node<'a, '_>, property: &str) -> Option<&'a str> {
    let mut rules = node.attribute("style")?.split(';').filter_map(|rule| rule.split_once(':'));
    let value = rules.rfind(|rule| rule.0.trim() == property)?.1;
    Some(value.trim().trim_end_matches("!important").trim())
}

fn pixels(length: &str) -> Option<f32> {
    length.trim_end_matches("px").parse().ok().filter(|it: &f32| it.is_finite())
}

fn colour(text: &str) -> Option<svgtypes::Color> {
    text.parse().ok().filter(|it: &svgtypes::Color| it.alpha > 0)
}

fn is_of_draw_io(object: Node) -> bool {
    object
        .first_element_child()
        .is_some_and(|outer| css(outer, "display") == Some("flex") && css(outer, "margin-left").is_some())
}

#[derive(Clone, Copy, Default, PartialEq)]
struct LabelStyle {
    size: f32,
    ink: Option<svgtypes::Color>,
    is_bold: bool,
    is_italic: bool,
    is_code: bool,
    /// Of the baseline, upwards.
    shift: f32,
    decoration: Option<&'static str>,
}

impl LabelStyle {
    fn within(mut self, node: Node) -> Self {
        let name = node.tag_name().name();
        let weight =
            css(node, "font-weight").map(|it| it.starts_with("bold") || pixels(it).is_some_and(|it| it >= 600.0));
        self.is_bold = weight.unwrap_or(self.is_bold || matches!(name, "b" | "strong" | "h1" | "h2" | "h3" | "h4"));
        self.is_italic =
            css(node, "font-style").map_or(self.is_italic || matches!(name, "i" | "em"), |it| it != "normal");
        let family = css(node, "font-family").or(node.attribute("face")).map(str::to_lowercase);
        let is_code = |family: String| ["mono", "courier", "consol", "menlo"].iter().any(|word| family.contains(word));
        self.is_code = family.map_or(self.is_code || matches!(name, "code" | "pre" | "tt"), is_code);
        self.ink = css(node, "color").or(node.attribute("color")).and_then(colour).or(self.ink);
        self.decoration = match css(node, "text-decoration").unwrap_or(name) {
            "u" | "underline" => Some("underline"),
            "s" | "strike" | "del" | "line-through" => Some("line-through"),
            _ => self.decoration,
        };
        let (shift, scale) = match name {
            "sup" => (0.4, 0.75),
            "sub" => (-0.2, 0.75),
            "h1" => (0.0, 2.0),
            "h2" => (0.0, 1.5),
            _ => (0.0, 1.0),
        };
        self.shift += shift * self.size;
        self.size = css(node, "font-size").and_then(pixels).filter(|&size| size > 0.0).unwrap_or(self.size * scale);
        self
    }
}

#[derive(Clone, Copy)]
struct LabelLetter {
    letter: char,
    style: LabelStyle,
    width: f32,
}

/// Adds the letters in a node. It fails at anything that is more than words.
fn gather(node: Node, style: LabelStyle, depth: usize, letters: &mut Vec<(char, LabelStyle)>) -> Option<()> {
    let ends_in = |letters: &[(char, _)], any: &[char]| letters.last().is_none_or(|last| any.contains(&last.0));
    for letter in node.text().filter(|_| node.is_text()).unwrap_or_default().chars() {
        if !letter.is_ascii_whitespace() {
            letters.push((letter, style));
        } else if !ends_in(letters, &[' ', '\n']) {
            letters.push((' ', style));
        }
    }
    let name = node.tag_name().name();
    if depth > DEEPEST_LABEL || matches!(name, "img" | "svg" | "math" | "table" | "mjx-container" | "video" | "iframe")
    {
        return None;
    }
    if matches!(name, "style" | "script") || css(node, "display") == Some("none") {
        return Some(());
    }
    let (style, is_block) =
        (style.within(node), matches!(name, "div" | "p" | "li" | "h1" | "h2" | "h3" | "h4" | "pre"));
    if name == "br" || is_block && !ends_in(letters, &['\n']) {
        letters.push(('\n', style));
    }
    // Mermaid's style sheet takes a paragraph's margin away, and draw.io leaves it.
    let has_margin =
        name == "p" && css(node, "margin").or(css(node, "margin-top")).is_none() && node.ancestors().any(is_of_draw_io);
    if has_margin && !matches!(letters[..], [.., ('\n', _), ('\n', _)]) {
        letters.push(('\n', style));
    }
    if name == "li" {
        let number = node.prev_siblings().filter(|it| it.has_tag_name("li")).count();
        let is_numbered = node.parent().is_some_and(|list| list.has_tag_name("ol"));
        let marker = if is_numbered { format!("{number}. ") } else { "• ".to_owned() };
        letters.extend(marker.chars().map(|letter| (letter, style)));
    }
    node.children().try_for_each(|child| gather(child, style, depth + 1, letters))?;
    if is_block && !ends_in(letters, &['\n']) {
        letters.extend(std::iter::repeat_n(('\n', style), 1 + usize::from(has_margin)));
    }
    Some(())
}

fn measured(letters: Vec<(char, LabelStyle)>) -> Option<Vec<LabelLetter>> {
    let font = skrifa::FontRef::new(fonts::faces()[0].data).ok()?;
    let (map, widths) = (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default()));
    let measure = |(letter, style): (char, LabelStyle)| {
        let own = map.map(letter).and_then(|glyph| widths.advance_width(glyph)).map_or(1.0, |width| width / 1000.0);
        let ems = if style.is_code {
            0.6
        } else if style.is_bold {
            1.05 * own
        } else {
            own
        };
        LabelLetter { letter, style, width: ems * style.size }
    };
    Some(letters.into_iter().map(measure).collect())
}

fn width_of(line: &[LabelLetter]) -> f32 {
    trimmed(line).iter().map(|it| it.width).sum()
}

fn trimmed(line: &[LabelLetter]) -> &[LabelLetter] {
    &line[..line.iter().rposition(|it| !it.letter.is_ascii_whitespace()).map_or(0, |last| last + 1)]
}

fn lines(letters: &[LabelLetter], room: f32) -> Vec<&[LabelLetter]> {
    let mut lines = Vec::new();
    for paragraph in letters.split_inclusive(|it| it.letter == '\n') {
        let (mut start, mut end, mut used) = (0, 0, 0.0);
        // Chinese and Japanese may break after any letter.
        for word in paragraph.split_inclusive(|it| matches!(it.letter, ' ' | '-' | '\u{3000}'..='\u{9FFF}')) {
            if end > start && width_of(word) > 0.0 && used + width_of(word) > room {
                lines.push(&paragraph[start..end]);
                (start, used) = (end, 0.0);
            }
            (end, used) = (end + word.len(), used + word.iter().map(|it| it.width).sum::<f32>());
        }
        lines.push(&paragraph[start..]);
    }
    lines
}

/// As SVG, unless it is more than words, or is placed by rules that only a browser knows.
fn label(object: Node) -> Option<String> {
    let mut letters = Vec::new();
    gather(object, LabelStyle { size: 16.0, ..LabelStyle::default() }, 0, &mut letters)?;
    if letters.iter().all(|it| it.0.is_whitespace()) {
        return Some(String::new());
    }
    let (letters, outer) = (measured(letters)?, object.first_element_child()?);
    let has_class =
        |name: &str| object.descendants().any(|it| it.attribute("class").is_some_and(|it| it.contains(name)));
    let innermost = |property| object.descendants().filter_map(|it| css(it, property)).next_back();
    let share = |place: Option<&str>| match place.unwrap_or_default() {
        place if place.ends_with("center") => 0.5,
        place if place.ends_with("end") || place == "right" => 1.0,
        _ => 0.0,
    };
    // The frame's left, top, width and height; where the words are in it, across and down; and the line's height.
    let (frame, [across, down], leading, mut ground) = if is_of_draw_io(object) {
        let frame = ["margin-left", "padding-top", "width", "height"].map(|name| css(outer, name).and_then(pixels));
        let ground =
            outer.descendants().filter(Node::is_element).take(3).find_map(|it| colour(css(it, "background-color")?));
        (frame, [share(css(outer, "justify-content")), share(css(outer, "align-items"))], 1.2, ground)
    } else if has_class("nodeLabel") || has_class("edgeLabel") || css(outer, "display") == Some("inline-block") {
        let frame = ["x", "y", "width", "height"].map(|name| object.attribute(name).and_then(pixels));
        (frame, [0.5, 0.5], 1.5, None)
    } else {
        return None;
    };
    let [left, top, width, height] = frame.map(Option::unwrap_or_default);
    let leeway = if is_of_draw_io(object) { LEEWAY } else { 1.0 };
    let room = if innermost("white-space") == Some("nowrap") || width <= 1.0 { f32::INFINITY } else { leeway * width };
    let height_of = |line: &[LabelLetter]| leading * line.iter().map(|it| it.style.size).fold(0.0, f32::max);
    let size_at = |scale: f32| {
        let lines = lines(&letters, room / scale);
        (
            lines.iter().map(|it| width_of(it)).fold(0.0, f32::max),
            lines.iter().map(|it| height_of(it)).sum::<f32>(),
            lines,
        )
    };
    // Mermaid's frame is the size of its words, in a font whose size is in a style sheet.
    let fits = |scale: &f32| {
        let (wide, high, _) = size_at(*scale);
        is_of_draw_io(object) || wide * scale <= width + 4.0 && high * scale <= height + 4.0
    };
    let scale = (0..8).map(|step| NARROWED - 0.05 * step as f32).find(fits).unwrap_or(0.55);
    let (wide, high, lines) = size_at(scale);
    let (x, y) = (left + across * width, top + down * height);
    let mut svg = format!(r#"<g xmlns="http://www.w3.org/2000/svg" transform="translate({x} {y}) scale({scale})">"#);
    // Mermaid's words on an arrow have a pale ground, even in a dark diagram.
    let ink = has_class("edgeLabel").then_some(svgtypes::Color::black());
    ground = ground.or(ink.map(|_| svgtypes::Color::new_rgb(232, 232, 232)));
    let mut y = -down * high;
    if ground.is_some() {
        let (x, fill) = (-across * wide, fill(ground));
        _ = write!(svg, r#"<path d="M{x} {y}h{wide}v{high}H{x}Z" style="{fill}stroke:none;opacity:1"/>"#);
    }
    let anchor = if across < 0.25 {
        "start"
    } else if across < 0.75 {
        "middle"
    } else {
        "end"
    };
    for line in lines {
        let baseline = y + height_of(line) * (0.5 + 0.35 / leading);
        _ = write!(
            svg,
            r#"<text xml:space="preserve" y="{baseline}" style="text-anchor:{anchor};stroke:none;{}">"#,
            fill(ink)
        );
        trimmed(line).chunk_by(|a, b| a.style == b.style).for_each(|run| svg += &span(run));
        svg += "</text>";
        y += height_of(line);
    }
    Some(svg + "</g>")
}

fn fill(colour: Option<svgtypes::Color>) -> String {
    colour.map_or_else(String::new, |it| format!("fill:rgb({},{},{});", it.red, it.green, it.blue))
}

fn span(run: &[LabelLetter]) -> String {
    let LabelStyle { size, ink, is_bold, is_italic, is_code, shift, decoration } = run[0].style;
    let words = run
        .iter()
        .map(|it| it.letter)
        .collect::<String>()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    format!(
        r#"<tspan baseline-shift="{shift}" style="{}font-size:{size}px;font-weight:{};font-style:{};font-family:{};text-decoration:{}">{words}</tspan>"#,
        fill(ink),
        if is_bold { "bold" } else { "normal" },
        if is_italic { "italic" } else { "normal" },
        if is_code { "monospace" } else { "sans-serif" },
        decoration.unwrap_or("none"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw_io(html: &str) -> String {
        let frame = "display: flex; align-items: unsafe center; justify-content: unsafe center; width: 90px; height: 1px; padding-top: 50px; margin-left: 5px;";
        format!(
            r#"<svg><switch><foreignObject><div style="{frame}"><div style="font-size: 12px">{html}</div></div></foreignObject>
            <text>Cut sh...</text></switch><switch><g/><a href="/faq/svg-export-text-problems"><text>Text is not SVG</text></a></switch></svg>"#
        )
    }

    fn lines_of(svg: &str) -> Vec<String> {
        let words = |line: Node| line.descendants().filter(Node::is_text).filter_map(|it| it.text()).collect();
        Document::parse(svg).unwrap().descendants().filter(|it| it.has_tag_name("text")).map(words).collect()
    }

    #[test]
    fn a_label_keeps_its_words_its_lines_and_its_powers() {
        let (plain, is_lost) = with_plain_labels(&draw_io("Cut short of the middle<br/>2<sup>10</sup> &lt; <b>n</b>"));
        assert!(
            !is_lost && plain.contains(r#"baseline-shift="4.8""#) && plain.contains("translate(50 50.5)"),
            "{plain}"
        );
        assert_eq!(lines_of(&plain), ["Cut short of the", "middle", "210 < n"]);

        assert_eq!(lines_of(&with_plain_labels(&draw_io("<p>a</p><p>b</p>")).0), ["", "a", "", "b", ""]);

        let mermaid = r#"<svg><foreignObject width="60" height="24"><div><span class="nodeLabel"><p>Deal</p></span></div></foreignObject></svg>"#;
        assert_eq!(lines_of(&with_plain_labels(mermaid).0), ["Deal"]);
    }

    #[test]
    fn html_that_is_more_than_a_label_is_said_to_be_lost() {
        assert!(with_plain_labels(&draw_io("<table><tr><td>1</td></tr></table>")).1);
        assert!(with_plain_labels("<svg><switch/><foreignObject><p>An essay</p></foreignObject></svg>").1);
        assert!(
            !with_plain_labels("<svg><switch><foreignObject><p>A</p></foreignObject><text>A</text></switch></svg>").1
        );
    }
}

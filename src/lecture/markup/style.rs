//! What an element's name and its own attributes say of how its words look. There are no style sheets.

use super::content::{Rgba, TextAlign, is_dark};
use super::html::HtmlTag;
use super::parser::pattern;
use crate::lesson::Span;

const HIGHLIGHT: Rgba = [255, 236, 140, 255];
/// These are followed, or change only the spacing.
const HARMLESS: [&str; 16] = [
    "color",
    "background",
    "font-weight",
    "font-style",
    "text-decoration",
    "text-align",
    "display",
    "width",
    "height",
    "max",
    "flex",
    "grid",
    "gap",
    "margin",
    "padding",
    "vertical-align",
];

#[derive(Clone, Default)]
pub struct WordStyle {
    /// With no text.
    pub span: Span,
    pub align: TextAlign,
}

pub fn colour(text: &str) -> Option<Rgba> {
    text.trim().trim_end_matches(';').parse::<svgtypes::Color>().ok().map(|it| [it.red, it.green, it.blue, it.alpha])
}

/// Of a background, which may be a gradient.
pub fn first_colour(text: &str) -> Option<Rgba> {
    let words = pattern!(r"url\([^)]*\)|(?:rgb|hsl)a?\([^)]*\)|#?[0-9A-Za-z]+").find_iter(text);
    words.filter_map(|word| colour(word.as_str())).find(|colour| colour[3] > 0)
}

pub fn is_hidden(tag: &HtmlTag) -> bool {
    tag.attributes.contains_key("hidden") || tag.property("display") == "none" || tag.property("visibility") == "hidden"
}

/// Whether its style asks for more than Baize does.
pub fn is_elaborate(tag: &HtmlTag) -> bool {
    tag.properties()
        .any(|(name, value)| value.contains("overline") || !HARMLESS.iter().any(|harmless| name.starts_with(harmless)))
}

impl WordStyle {
    /// For the words inside this element.
    pub fn inside(&self, tag: &HtmlTag) -> Self {
        let Self { mut span, mut align } = self.clone();
        let name = match tag.property("vertical-align") {
            "super" => "sup",
            "sub" => "sub",
            _ => &tag.name,
        };
        match name {
            "b" | "strong" | "th" | "dt" | "summary" => span.bold = true,
            "i" | "em" | "cite" | "var" => span.italic = true,
            "code" | "kbd" | "tt" | "samp" => span.code = true,
            "s" | "del" | "strike" => span.struck = true,
            "u" | "ins" => span.underlined = true,
            "mark" => span.wash = Some(HIGHLIGHT),
            "small" | "figcaption" => span.smaller = span.smaller.saturating_add(1),
            "sup" | "rt" | "sub" => {
                span.rise += span.scale() * if name == "sub" { -0.2 } else { 0.38 };
                span.smaller = span.smaller.saturating_add(2);
            }
            "center" => align = TextAlign::Centre,
            "table" => align = TextAlign::Start,
            "a" => span.term = tag.get("href").strip_prefix('#').map(str::to_owned),
            _ => {}
        }
        span.ink = colour(tag.property("color")).or_else(|| colour(tag.get("color"))).or(span.ink);
        let backgrounds = [tag.property("background-color"), tag.property("background"), tag.get("bgcolor")];
        span.wash = backgrounds.into_iter().find_map(first_colour).or(span.wash);
        // Words with no colour of their own must stand out from it, on any slide.
        if let Some(wash) = span.wash.filter(|wash| wash[3] > 200) {
            span.ink.get_or_insert(if is_dark(wash) { [255; 4] } else { [0, 0, 0, 255] });
        }
        span.bold |= ["bold", "bolder", "600", "700", "800", "900"].contains(&tag.property("font-weight"));
        span.italic |= tag.property("font-style") == "italic";
        let line = [tag.property("text-decoration"), tag.property("text-decoration-line")].concat();
        span.struck |= line.contains("line-through");
        span.underlined |= line.contains("underline");
        let centred = ["center", "centered", "text-center"].iter().any(|class| tag.has_class(class));
        for side in [if centred { "center" } else { "" }, tag.get("align"), tag.property("text-align")] {
            match &*side.to_lowercase() {
                "left" => align = TextAlign::Start,
                "center" if name != "table" => align = TextAlign::Centre,
                "right" => align = TextAlign::End,
                _ => {}
            }
        }
        Self { span, align }
    }
}

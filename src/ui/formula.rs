//! LaTeX mathematics. ratex lays it out, and its letters become outlines, so that it is sharp at any size and on paper.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::{Arc, LazyLock};

use egui::mutex::Mutex;
use egui::{Color32, Pos2, Rect, Ui, vec2};
use ratex_parser::macro_expander::MacroDefinition;
use ratex_parser::{ParseError, ParseNode, Parser};
use ratex_types::{DisplayItem, DisplayList, MathStyle, PathCommand};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, pen::SvgPen};

use super::art::{self, Sprite};
use super::fonts;
use super::widgets::WHOLE_TEXTURE;

const MOST_LETTERS: usize = 2000;
/// They must all be kept, or each frame would set them anew.
pub const MOST_ON_A_SLIDE: usize = 400;
const MOST_KEPT: usize = MOST_ON_A_SLIDE + 100;
/// Ems on every side, for the letters that lean out of their boxes.
const MARGIN: f32 = 0.2;
/// TeX's letters look small beside the text's.
const ENLARGED: f32 = 1.15;

/// Lengths are in ems of the text round it.
#[derive(Clone)]
pub struct Formula {
    svg: Arc<str>,
    pub width: f32,
    /// Above the baseline, and below it.
    pub height: f32,
    pub depth: f32,
}

/// The source with a mark where it goes wrong, and why.
type Mistake = String;

/// With `is_display`, as on a line of its own.
pub fn set(latex: &str, is_display: bool) -> Result<Formula, Mistake> {
    type Known = HashMap<(String, bool), Result<Formula, Mistake>>;
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock();
    if known.len() > MOST_KEPT {
        known.clear();
    }
    known.entry((latex.to_owned(), is_display)).or_insert_with(|| lay_out(latex, is_display)).clone()
}

fn lay_out(latex: &str, is_display: bool) -> Result<Formula, Mistake> {
    let mistake = |at: usize, why: &str| {
        let (before, after) = latex.split_at(latex.floor_char_boundary(at));
        format!("{before}▶{after} ({why})")
    };
    if latex.len() > MOST_LETTERS {
        return Err(format!("A formula may have {MOST_LETTERS} letters, and this has {}.", latex.len()));
    }
    let nodes = parse(latex).map_err(|it| mistake(it.loc.map_or(latex.len(), |at| at.start), &it.message))?;
    let style = if is_display { MathStyle::Display } else { MathStyle::Text };
    let laid = ratex_layout::layout(&nodes, &ratex_layout::LayoutOptions { style, ..Default::default() });
    ratex_layout::validate_layout(&laid).map_err(|why| mistake(0, &why))?;
    let list = ratex_layout::to_display_list(&laid);
    let [width, height, depth] = [list.width, list.height, list.depth].map(|length| length.max(0.0) as f32);
    // Macros can heap thousands of letters on one spot.
    let most_marks = 200 + 4 * latex.len();
    if !(width < 200.0 && height + depth < 30.0 && list.items.len() <= most_marks) {
        return Err(mistake(0, "It is too large to show"));
    }
    let lacking = |letter: char| mistake(latex.find(letter).unwrap_or(0), "The fonts lack this letter");
    let (size, paths) = (vec2(width, height + depth) + vec2(2.0, 2.0) * MARGIN, paths(&list).map_err(lacking)?);
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}"><g fill="#FFF" transform="scale(100) translate({MARGIN} {MARGIN})">{paths}</g></svg>"##,
        size.x * 100.0,
        size.y * 100.0,
    );
    Ok(Formula { svg: svg.into(), width: width * ENLARGED, height: height * ENLARGED, depth: depth * ENLARGED })
}

/// ratex makes as many columns as `alignat` asks for, before it looks at any limit. Macros can spell both that name and
/// its number, so they are checked as they are read, by a macro in the place of `\begin`.
fn parse(latex: &str) -> Result<Vec<ParseNode>, ParseError> {
    let begin = MacroDefinition::Function(|input| {
        // The tokens of an argument or an expansion are in reverse.
        let name = input.consume_arg(None)?;
        let mut arguments = vec![input.expand_tokens(name.tokens)?];
        let spelt: String = arguments[0].iter().rev().map(|token| &*token.text).collect();
        if !spelt.chars().all(|c| c.is_ascii_alphabetic() || c == '*') {
            return Err(ParseError::new("No such environment", Some(&name.start)));
        }
        if spelt.starts_with("alignat") || spelt.starts_with("alignedat") {
            let count = input.consume_arg(None)?;
            let digits = input.expand_tokens(count.tokens)?;
            let spelt: String = digits.iter().rev().map(|token| &*token.text).collect();
            if !spelt.trim().parse().is_ok_and(|pairs: u8| pairs < 100) {
                return Err(ParseError::new("It may have at most 99 pairs of columns", Some(&count.start)));
            }
            arguments.insert(0, digits);
        }
        let token = |text: &str| {
            let mut token = name.start.clone();
            (token.text, token.noexpand) = (text.to_owned(), true);
            token
        };
        let braced = arguments.into_iter().flat_map(|argument| [vec![token("}")], argument, vec![token("{")]].concat());
        Ok(braced.chain([token("\\begin")]).collect())
    });
    let mut parser = Parser::new(latex);
    parser.gullet.set_macro_global("\\begin".to_owned(), begin);
    parser.parse()
}

/// As SVG, or the letter that no font has.
fn paths(list: &DisplayList) -> Result<String, char> {
    let mut svg = String::new();
    for item in &list.items {
        _ = match *item {
            DisplayItem::GlyphPath { x, y, scale, ref font, char_code, .. } => {
                let (outline, scale) = (glyph(font, char_code)?, scale / 1000.0);
                write!(svg, r#"<path transform="matrix({scale} 0 0 -{scale} {x} {y})" d="{outline}"/>"#)
            }
            DisplayItem::Line { x, y, width, thickness, .. } => {
                write!(svg, r#"<path d="M{x} {}h{width}v{thickness}H{x}Z"/>"#, y - thickness / 2.0)
            }
            DisplayItem::Rect { x, y, width, height, .. } => {
                write!(svg, r#"<path d="M{x} {y}h{width}v{height}H{x}Z"/>"#)
            }
            DisplayItem::Path { x, y, ref commands, fill, .. } => {
                let step = |command: &PathCommand| match *command {
                    PathCommand::MoveTo { x, y } => format!("M{x} {y}"),
                    PathCommand::LineTo { x, y } => format!("L{x} {y}"),
                    PathCommand::QuadTo { x1, y1, x, y } => format!("Q{x1} {y1} {x} {y}"),
                    PathCommand::CubicTo { x1, y1, x2, y2, x, y } => format!("C{x1} {y1} {x2} {y2} {x} {y}"),
                    PathCommand::Close => "Z".to_owned(),
                };
                let paint = if fill { "" } else { r##"fill="none" stroke="#FFF" stroke-width=".04""## };
                write!(
                    svg,
                    r#"<path {paint} transform="translate({x} {y})" d="{}"/>"#,
                    commands.iter().map(step).collect::<String>()
                )
            }
        };
    }
    Ok(svg)
}

/// At 1,000 to the em, from KaTeX's font of this name, or failing that the one with the most letters.
fn glyph(font: &str, code: u32) -> Result<String, char> {
    let letter = char::from_u32(code).unwrap_or_default();
    let own = ratex_font::FontId::parse(font).map_or(letter, |id| ratex_font::katex_ttf_glyph_char(id, code));
    let outline = |data: &[u8], letter: char| {
        let (font, mut pen) = (skrifa::FontRef::new(data).ok()?, SvgPen::new());
        let glyph = font.outline_glyphs().get(font.charmap().map(letter)?)?;
        glyph.draw(DrawSettings::unhinted(Size::new(1000.0), LocationRef::default()), &mut pen).ok()?;
        Some(pen.to_string())
    };
    let katex = ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{font}.ttf"));
    let found = || fonts::face_with(letter).and_then(|face| face.outline(face.glyph(letter)?, 1000.0));
    let embedded = katex.and_then(|data| outline(&data, own)).or_else(|| outline(dejavu::sans::regular(), letter));
    embedded.or_else(found).ok_or(letter)
}

impl Formula {
    /// From the left end of its baseline, beside text of this size.
    pub fn paint(&self, ui: &Ui, start: Pos2, size: f32, ink: Color32) {
        let rect =
            Rect::from_min_max(start - vec2(0.0, self.height) * size, start + vec2(self.width, self.depth) * size);
        let (rect, scale) = (rect.expand(MARGIN * ENLARGED * size), ui.pixels_per_point());
        if ui.is_rect_visible(rect) {
            let width_px = (rect.width() * scale).round();
            let corner = egui::emath::GuiRounding::round_to_pixels(rect.min, scale);
            let texture = art::texture(ui.ctx(), Sprite::Formula(self.svg.clone()), width_px as u32).0;
            let size = (rect.size() * scale).round() / scale;
            ui.painter().image(texture, Rect::from_min_size(corner, size), WHOLE_TEXTURE, ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_set_or_its_mistake_is_marked() {
        let sum = r"\frac{1}{2n}\sum_{d \mid n} \mu(d)\, 2^{n/d} \le \sqrt{\binom{n}{2}} \in \mathbb{Z} \text{ ♠}";
        let [inline, display] = [false, true].map(|is_display| set(sum, is_display).unwrap());
        assert!(display.height + display.depth > inline.height + inline.depth + 0.5);
        assert!(art::rasterise(&display.svg, 300).pixels().iter().any(|pixel| pixel.a() == 255));
        assert!(set(r"x + \frca{1}{2}", false).err().unwrap().starts_with(r"x + ▶\frca"));
        for bad in
            [r"\frac{1}{", "x^", r"\def\a{\a\a}\a", r"\rule{9999em}{1em}", "\\text{\u{50000}}", &"{".repeat(1900)]
        {
            assert!(set(bad, true).err().unwrap().contains('▶'), "{bad}");
        }
    }

    #[test]
    fn a_few_letters_cannot_ask_for_endless_columns_or_marks() {
        for good in [
            r"\begin{alignat}{2} x&=1 & y&=2 \end{alignat}",
            r"\begin{alignedat}{ 1 } x&=\begin{pmatrix} 1 \\ 2 \end{pmatrix} \end{alignedat}",
            r"\newcommand{\m}[1]{\begin{#1} a & b \end{#1}} \m{bmatrix} \begin{array}{c|c} 1 & 2 \end{array}",
        ] {
            assert_eq!(set(good, true).err(), None);
        }
        for bad in [
            r"\begin{alignat}{999999999}x&=1\end{alignat}",
            r"\def\n{999}\begin{alignedat}{\n\n\n}x\end{alignedat}",
            r"\let\b\begin\def\e{at*}\b{align\e}{999999999}x\end{alignat*}",
        ] {
            assert!(set(bad, true).err().unwrap().contains("at most 99 pairs"), "{bad}");
        }
        let heap = r"\def\a{\rlap{xxxxxxxxxx}}\def\b{\a\a\a\a\a\a\a\a\a\a}\def\c{\b\b\b\b\b\b\b\b\b\b}\c\c";
        assert!(set(heap, true).err().unwrap().contains("too large"));
    }
}

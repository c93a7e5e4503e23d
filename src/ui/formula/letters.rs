//! Gives each letter its font. ratex forgets a font under an accent, in a fraction or in a colour, and drops the spaces
//! around signs that are inside one.

use ratex_font::{FontId, get_char_metrics};
use ratex_parser::{Mode, ParseNode};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// In the order of each Greek alphabet among Unicode's mathematical letters.
const GREEK: &str = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΘΣΤΥΦΧΨΩ∇αβγδεζηθικλμνξοπρςστυφχψω∂ϵϑϰϕϱϖ";

#[derive(Clone, Copy, Default, PartialEq)]
enum TypeFamily {
    /// Italic for letters in mathematics, and upright otherwise.
    #[default]
    Usual,
    Roman,
    Sans,
    Typewriter,
    /// By ratex's name. It has only some letters.
    Ornate(&'static str),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct LetterStyle {
    family: TypeFamily,
    is_bold: bool,
    is_italic: bool,
    /// `\boldsymbol`, which lasts through other fonts and reaches signs too.
    is_all_bold: bool,
}

impl LetterStyle {
    /// Inside a font command.
    pub fn within(self, command: &str) -> Self {
        let only = |family| Self { family, is_all_bold: self.is_all_bold, ..Self::default() };
        match command.trim_start_matches('\\') {
            "mathrm" | "textnormal" => only(TypeFamily::Roman),
            "mathbf" => Self { is_bold: true, ..only(TypeFamily::Roman) },
            "mathit" => Self { is_italic: true, ..only(TypeFamily::Roman) },
            "mathsf" => only(TypeFamily::Sans),
            "mathsfit" => Self { is_italic: true, ..only(TypeFamily::Sans) },
            "mathtt" => only(TypeFamily::Typewriter),
            "mathcal" => only(TypeFamily::Ornate("mathcal")),
            "mathscr" => only(TypeFamily::Ornate("mathscr")),
            "mathfrak" => only(TypeFamily::Ornate("mathfrak")),
            "mathbb" => only(TypeFamily::Ornate("mathbb")),
            "mathnormal" => only(TypeFamily::Usual),
            "boldsymbol" => Self { is_all_bold: true, ..self },
            "textrm" => Self { family: TypeFamily::Roman, ..self },
            "textsf" => Self { family: TypeFamily::Sans, ..self },
            "texttt" => Self { family: TypeFamily::Typewriter, ..self },
            "textbf" => Self { is_bold: true, ..self },
            "textmd" => Self { is_bold: false, ..self },
            "textit" | "textsl" => Self { is_italic: true, ..self },
            "textup" => Self { is_italic: false, ..self },
            "emph" => Self { is_italic: !self.is_italic, ..self },
            _ if matches!(self.family, TypeFamily::Ornate(_)) => only(TypeFamily::Roman),
            _ => self,
        }
    }

    /// For the name of an operator.
    pub fn upright(self) -> Self {
        if self.family == TypeFamily::Usual { self.within("mathrm") } else { self }
    }

    pub fn is_typewriter(self) -> bool {
        self.family == TypeFamily::Typewriter
    }

    /// One letter or sign, as ratex must be given it. Its class is that of a letter.
    pub fn set(self, node: ParseNode) -> ParseNode {
        let (mode, text) = (node.mode(), node.symbol_text().unwrap_or_default());
        let font_mode = if mode == Mode::Math { ratex_font::Mode::Math } else { ratex_font::Mode::Text };
        let symbol = ratex_font::get_symbol(text, font_mode);
        let letter = symbol.as_ref().and_then(|it| it.codepoint).or(text.chars().next()).unwrap_or_default();
        let is_sign = matches!(node, ParseNode::Atom { .. }) && mode == Mode::Math;
        let has = |font: FontId| get_char_metrics(font, letter.into()).is_some();
        let in_font =
            |font: &str, body| ParseNode::Font { mode, font: font.to_owned(), body: Box::new(body), loc: None };
        // KaTeX's fonts have no bold form of it.
        let thickened = |body| ParseNode::Pmb { mode, mclass: "mord".to_owned(), body: vec![body], loc: None };
        let from_alphabet = |capitals: u32, digits: u32| {
            let code = match letter {
                'A'..='Z' => capitals + (letter as u32 - 'A' as u32),
                'a'..='z' => capitals + 26 + (letter as u32 - 'a' as u32),
                _ => digits + letter.to_digit(10)?,
            };
            Some(ParseNode::TextOrd { mode, text: char::from_u32(code)?.to_string(), loc: None })
        };
        let is_variable = matches!(node, ParseNode::MathOrd { mode: Mode::Math, .. });
        let is_latin = letter.is_ascii_alphanumeric();
        let is_bold = self.is_all_bold || self.is_bold && !is_sign && (is_latin || !is_variable);
        let plain = match self.family {
            _ if is_sign || symbol.is_some_and(|it| it.font == ratex_font::SymbolFont::Ams) => node,
            // The 1 of an indicator function, and small letters, are only in the font of last resort.
            TypeFamily::Ornate("mathbb") if is_latin && !letter.is_ascii_uppercase() && letter != 'k' => {
                from_alphabet(0x1D538, 0x1D7D8).unwrap_or(node)
            }
            TypeFamily::Ornate(font) if is_latin => in_font(font, node),
            TypeFamily::Sans if is_latin && is_bold => return from_alphabet(0x1D5D4, 0x1D7EC).unwrap_or(node),
            TypeFamily::Sans if is_latin && self.is_italic => from_alphabet(0x1D608, 0x1D7E2).unwrap_or(node),
            TypeFamily::Sans => in_font("mathsf", node),
            TypeFamily::Typewriter => in_font("mathtt", node),
            _ if is_bold
                && is_variable
                && (self.family == TypeFamily::Usual || !is_latin)
                && has(FontId::MathBoldItalic) =>
            {
                return in_font("boldsymbol", node);
            }
            _ if is_bold && self.is_italic && has(FontId::MainBoldItalic) => {
                let style = ("style".to_owned(), "font-weight:bold;font-style:italic".to_owned());
                return ParseNode::Html { mode, attributes: [style].into(), body: vec![node], loc: None };
            }
            _ if is_bold && has(FontId::MainBold) => return in_font("mathbf", node),
            _ if self.is_italic => in_font("textit", node),
            TypeFamily::Roman => in_font("mathrm", node),
            _ => node,
        };
        match is_bold {
            true if is_sign && has(FontId::MainBold) => in_font("mathbf", plain),
            true => thickened(plain),
            false => plain,
        }
    }

    /// A letter that Unicode has in a mathematical style and ratex lacks, as the plain letter and that style.
    pub fn of_unicode(self, letter: char) -> Option<(char, Self)> {
        let nth =
            |start: u32, count: u32| ((letter as u32 - start) / count, ((letter as u32 - start) % count) as usize);
        let latin = |start: u32| ('A'..='Z').chain('a'..='z').nth(nth(start, 52).1);
        let bold = |style: Self| style.within("boldsymbol");
        Some(match letter as u32 {
            0x210E => ('h', self),
            0xB5 => ('μ', self),
            0x2206 => ('Δ', self),
            0x1D4D0..=0x1D503 => (latin(0x1D4D0)?, bold(self.within("mathcal"))),
            0x1D4B6..=0x1D4CF => (latin(0x1D49C)?, self.within("mathscr")),
            0x1D63C..=0x1D66F => (latin(0x1D63C)?, bold(self.within("mathsf"))),
            0x1D6A8..=0x1D7C9 => {
                let (alphabet, place) = nth(0x1D6A8, 58);
                (GREEK.chars().nth(place)?, if alphabet == 1 { self } else { bold(self) })
            }
            _ => return None,
        })
    }
}

/// The command for a mark that is typed after its letter.
pub fn accent(mark: char) -> Option<&'static str> {
    Some(match mark {
        '\u{300}' => r"\grave",
        '\u{301}' => r"\acute",
        '\u{302}' => r"\hat",
        '\u{303}' => r"\tilde",
        '\u{304}' | '\u{305}' => r"\bar",
        '\u{306}' => r"\breve",
        '\u{307}' => r"\dot",
        '\u{308}' => r"\ddot",
        '\u{30C}' => r"\check",
        '\u{20D7}' => r"\vec",
        _ => return None,
    })
}

/// A letter as one character where Unicode has one, and the marks that are left over.
pub fn composed(text: &str) -> (String, Vec<char>) {
    let (marks, letters): (Vec<char>, Vec<char>) = text.nfc().partition(|&c| is_combining_mark(c));
    (letters.into_iter().collect(), marks)
}

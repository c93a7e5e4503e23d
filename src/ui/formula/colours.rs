//! The commands that take a colour. ratex knows only a few names, so it is handed every colour in hex.

use ratex_parser::ParseResult;
use ratex_parser::macro_expander::{FnMacroHandler, MacroDefinition, MacroExpander};
use ratex_types::Color;

use super::tokens::{Tokens, argument, braced, expanded, expansion, lexed, optional, primitive, spelt, word};

/// The colours that dvips names. With their capitals they are not those of CSS: `Green` is not `green`.
const DVIPS: &str = "Apricot#FBB982 Aquamarine#00B5BE Bittersweet#C04F17 Black#221E1F Blue#2D2F92 \
    BlueGreen#00B3B8 BlueViolet#473992 BrickRed#B6321C Brown#792500 BurntOrange#F7921D CadetBlue#74729A \
    CarnationPink#F282B4 Cerulean#00A2E3 CornflowerBlue#41B0E4 Cyan#00AEEF Dandelion#FDBC42 DarkOrchid#A4538A \
    Emerald#00A99D ForestGreen#009B55 Fuchsia#8C368C Goldenrod#FFDF42 Gray#949698 Green#00A64F GreenYellow#DFE674 \
    JungleGreen#00A99A Lavender#F49EC4 LimeGreen#8DC73E Magenta#EC008C Mahogany#A9341F Maroon#AF3235 Melon#F89E7B \
    MidnightBlue#006795 Mulberry#A93C93 NavyBlue#006EB8 OliveGreen#3C8031 Orange#F58137 OrangeRed#ED135A \
    Orchid#AF72B0 Peach#F7965A Periwinkle#7977B8 PineGreen#008B72 Plum#92268F ProcessBlue#00B0F0 Purple#99479B \
    RawSienna#974006 Red#ED1B23 RedOrange#F26035 RedViolet#A1246B Rhodamine#EF559F RoyalBlue#0071BC \
    RoyalPurple#613F99 RubineRed#ED017D Salmon#F69289 SeaGreen#3FBC9D Sepia#671800 SkyBlue#46C5DD SpringGreen#C6DC67 \
    Tan#DA9D76 TealBlue#00AEB3 Thistle#D883B7 Turquoise#00B4CE Violet#58429B VioletRed#EF58A0 White#FFFFFF \
    WildStrawberry#EE2967 Yellow#FFF200 YellowGreen#98CC70 YellowOrange#FAA21A";
/// The macro that keeps a name that is no colour.
const UNKNOWN: &str = r"\unknown colour";
/// A name that ratex passes over.
const UNCHANGED: &str = "inherit";

pub const COMMANDS: [(&str, FnMacroHandler); 5] = [
    (r"\color", |input| coloured(input, r"\color", 1)),
    (r"\textcolor", |input| coloured(input, r"\textcolor", 1)),
    (r"\colorbox", |input| coloured(input, r"\colorbox", 1)),
    (r"\fcolorbox", |input| coloured(input, r"\fcolorbox", 2)),
    (r"\bbox", bbox),
];

fn macro_name(colour: &str) -> String {
    format!(r"\colour {colour}")
}

/// What `\definecolor` makes.
pub fn definition(name: &str, model: &str, value: &str) -> Option<(String, MacroDefinition)> {
    Some((macro_name(name), MacroDefinition::Text(hex(in_model(model, value)?))))
}

/// The last name in the formula that was no colour. As in MathJax, the part is shown without it.
pub fn unknown(input: &MacroExpander) -> Option<String> {
    text_of(input, UNKNOWN)
}

fn text_of(input: &MacroExpander, name: &str) -> Option<String> {
    if let MacroDefinition::Text(text) = input.get_macro(name)? { Some(text.clone()) } else { None }
}

fn in_model(model: &str, value: &str) -> Option<Color> {
    match model {
        "HTML" => Color::from_hex(value),
        "" | "named" => {
            let dvips = DVIPS.split(' ').find_map(|entry| entry.strip_prefix(value)?.strip_prefix('#'));
            // In a macro with arguments, # is doubled.
            Color::from_hex(dvips.unwrap_or(value.trim_start_matches('#'))).or_else(|| {
                let svgtypes::Color { red, green, blue, alpha } = value.parse().ok()?;
                let [r, g, b, a] = [red, green, blue, alpha].map(|part| f32::from(part) / 255.0);
                Some(Color { r, g, b, a })
            })
        }
        _ => Color::from_model(model, value),
    }
}

/// Pure black is what ratex gives to parts with no colour, so a black that was asked for is a shade off it.
fn hex(Color { r, g, b, a }: Color) -> String {
    let [r, g, b, a] = [r, g, b, a].map(|part| (part * 255.0).round() as u8);
    format!("#{r:02x}{g:02x}{:02x}{a:02x}", if r == 0 && g == 0 { b.max(1) } else { b })
}

/// Also xcolor's mixtures: `red!30` has 70% white in it, and `red!30!blue` 70% blue.
fn resolved(input: &mut MacroExpander, model: &str, value: &str) -> String {
    let single = |name: &str| match text_of(input, &macro_name(name)).filter(|_| model.is_empty()) {
        Some(defined) => Color::from_hex(&defined),
        None => in_model(model, name),
    };
    let mixture = || {
        let mut parts = value.split('!').map(str::trim);
        let mut mixed = single(parts.next()?)?;
        while let Some(percent) = parts.next() {
            let (share, other) =
                (percent.parse::<f32>().ok()? / 100.0, parts.next().map_or(Some(Color::WHITE), single)?);
            let mix = |own: f32, other: f32| own * share + other * (1.0 - share);
            mixed = Color::rgb(mix(mixed.r, other.r), mix(mixed.g, other.g), mix(mixed.b, other.b));
        }
        Some(mixed)
    };
    mixture().map(hex).unwrap_or_else(|| {
        input.set_macro_global(UNKNOWN.to_owned(), MacroDefinition::Text(value.to_owned()));
        UNCHANGED.to_owned()
    })
}

fn option(input: &mut MacroExpander) -> ParseResult<String> {
    let tokens = optional(input)?.unwrap_or_default();
    Ok(spelt(&expanded(input, tokens)?).trim().to_owned())
}

fn coloured(input: &mut MacroExpander, command: &str, count: usize) -> ParseResult<Tokens> {
    let (mut pieces, model) = (vec![vec![primitive(command)]], option(input)?);
    for _ in 0..count {
        let value = word(input)?;
        pieces.push(braced(lexed(&resolved(input, &model, &value))));
    }
    expansion(pieces)
}

/// `\bbox[yellow, 5px, border: 2px solid red]{x}`. It has ratex's own padding and thickness.
fn bbox(input: &mut MacroExpander) -> ParseResult<Tokens> {
    let (mut ground, mut border) = (UNCHANGED.to_owned(), None);
    let is_length = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    let mut is_in_brackets = false;
    let is_separator = move |c: char| {
        is_in_brackets = c == '(' || is_in_brackets && c != ')';
        !is_in_brackets && (c == ',' || c == ';')
    };
    for part in option(input)?.split(is_separator).map(str::trim).filter(|it| !it.is_empty() && !is_length(it)) {
        match part.split_once(':').map_or(("background", part), |(property, value)| (property.trim(), value.trim())) {
            ("background" | "background-color", value) => ground = resolved(input, "", value),
            ("border", value) => {
                let is_style = |word: &str| matches!(word, "solid" | "dashed" | "dotted" | "double" | "thin" | "thick");
                let colour: String = value.split(' ').filter(|word| !is_length(word) && !is_style(word)).collect();
                border = Some(if colour.is_empty() { UNCHANGED.to_owned() } else { resolved(input, "", &colour) });
            }
            _ => {}
        }
    }
    let (command, colours) = match border {
        Some(border) => (r"\fcolorbox", format!("{{{border}}}{{{ground}}}")),
        None => (r"\colorbox", format!("{{{ground}}}")),
    };
    // The box takes text. `mending` knows this shape, and gives it the size of the mathematics around it.
    let opening = lexed(&format!(r"{colours}{{$\html@mathml{{"));
    expansion([vec![primitive(command)], opening, argument(input)?, lexed("}{}$}")])
}

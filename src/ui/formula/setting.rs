//! From LaTeX to a drawing, or to a mistake that says where and why.

use super::drawing::{self, FormulaDrawing, UndrawnFormula};
use super::mending;
use super::reading::{self, FormulaFault};

const MOST_LETTERS: usize = 2000;
/// Of the definitions before it.
const MOST_IN_MACROS: usize = 10_000;

/// The source with a mark where it goes wrong, and why.
pub struct UnsetFormula {
    pub mistake: String,
    /// A letter that no font had.
    pub lacking: Option<char>,
}

impl From<String> for UnsetFormula {
    fn from(mistake: String) -> Self {
        Self { mistake, lacking: None }
    }
}

/// With the name of a colour in it that is not known.
pub fn drawing_of(latex: &str, is_display: bool) -> Result<(FormulaDrawing, Option<String>), UnsetFormula> {
    let start = reading::start_of_body(latex);
    let (macros, body) = latex.split_at(start);
    let [in_macros, letters] = [macros, body].map(|text| text.chars().count());
    if letters > MOST_LETTERS {
        return Err(format!("A formula may have {MOST_LETTERS} letters, and this has {letters}.").into());
    }
    if in_macros > MOST_IN_MACROS {
        return Err(
            format!("The macros of a formula may have {MOST_IN_MACROS} letters, and these have {in_macros}.").into()
        );
    }
    let mistake = |at: usize, why: &str| {
        let (before, after) = body.split_at(body.floor_char_boundary(at));
        format!("{}▶{after} ({why})", before.trim_start())
    };
    let tree = reading::parse(latex).map_err(|FormulaFault(at, why)| mistake(at.saturating_sub(start), &why))?;
    let nodes = mending::mended(tree.nodes, is_display).map_err(|why| mistake(0, &why))?;
    // Macros can heap thousands of letters on one spot.
    let most_marks = 200 + 4 * letters + (4 * in_macros).min(1000);
    match drawing::draw(&nodes, is_display, most_marks) {
        Ok(drawing) => Ok((drawing, tree.unknown_colour)),
        Err(UndrawnFormula::TooLarge) => Err(mistake(0, "It is too large to show").into()),
        Err(UndrawnFormula::Letter(letter)) => {
            let why = format!("The fonts for formulas lack {letter}. Write it outside the formula");
            Err(UnsetFormula { mistake: mistake(body.find(letter).unwrap_or(0), &why), lacking: Some(letter) })
        }
    }
}

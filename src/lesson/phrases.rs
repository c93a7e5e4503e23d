//! Sentences that a page picks and fills in as the user plays. They are in a `phrases.md` beside the code that says
//! them, each as a list item that begins with its key.

use std::fmt::Display;

/// `say!(key)` is a phrase as it stands. `say!(key, card, steps = 4)` fills in its `{card}` and `{steps}`.
macro_rules! say {
    ($key:ident) => {{
        let phrase = $crate::lesson::say!(@@ $key);
        debug_assert!(!phrase.contains("\\n"), "only a phrase with figures can end a line");
        phrase
    }};
    (@@ $key:ident) => {
        $crate::lesson::phrase(include_str!("phrases.md"), concat!("- `", stringify!($key), "`: "))
    };
    ($key:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::lesson::filled($crate::lesson::say!(@@ $key), &[$((stringify!($name), &$crate::lesson::say!(@ $name $($value)?))),+])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// `figures![split, left = 4]` names some values for a text's `{split}` and `{left}`.
macro_rules! figures {
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        vec![$((stringify!($name), $crate::lesson::say!(@ $name $($value)?).to_string())),*]
    };
}

pub(crate) use {figures, say};

pub fn phrase(book: &'static str, item: &str) -> &'static str {
    book.split_once(item).and_then(|(_, rest)| rest.lines().next()).expect("a test finds every key in its book")
}

/// `{card:#}` is the figure's other spelling, as in `format!`, and `\n` ends a line.
pub fn filled(phrase: &str, figures: &[(&str, &dyn Display)]) -> String {
    super::fill_with(&phrase.replace("\\n", "\n"), |wanted| {
        let (_, figure) = figures.iter().find(|figure| figure.0 == wanted.trim_end_matches(":#"))?;
        Some(if wanted.ends_with('#') { format!("{figure:#}") } else { figure.to_string() })
    })
}

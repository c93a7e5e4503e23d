//! The settings at the top of a deck.

use crate::lecture::markup::{DeckSettings, pattern, remarks};

/// They bring a look or a part that Baize does not show.
const STYLING: [&str; 9] =
    ["theme", "style", "css", "colortheme", "logo", "titlegraphic", "include-in-header", "customTheme", "toc"];
const UNREAD: &str = "Baize cannot read some of the settings between the lines “---” at the top of the file. \
    Write each setting as “name: value”.";

#[derive(Default)]
pub struct FrontMatter {
    pub settings: DeckSettings,
    pub remarks: Vec<String>,
}

/// The front matter, and the text after it.
pub fn split(text: &str) -> (FrontMatter, &str) {
    if let Some(block) = pattern!(r"^%(.*)\n(?:%(.*)\n)?(?:%(.*)\n)?").captures(text) {
        return (of_pandoc_title(&block), &text[block.get_match().end()..]);
    }
    let Some(opening) = pattern!(r"^\s*-{3,}[ \t]*\n").find(text) else { return (FrontMatter::default(), text) };
    let rest = &text[opening.end()..];
    let Some(closing) = pattern!(r"(?m)^(?: {0,3}-{3,}|\.\.\.)[ \t]*(?:\n|$)").find(rest) else {
        return (FrontMatter::default(), rest);
    };
    let (yaml, body) = (&rest[..closing.start()], &rest[closing.end()..]);
    let begins_with_setting = pattern!(r"^(?:[ \t]*(?:#.*)?\n)*[ \t]*[a-z][A-Za-z_-]*[ \t]*[:=]").is_match(yaml);
    // Marp would lose a first slide that stands between two such lines.
    let has_known_key = |it: &DeckSettings| it.all().any(|(key, _)| ["title", "marp"].contains(&&*key.to_lowercase()));
    match DeckSettings::read(yaml) {
        Some(settings) if begins_with_setting || has_known_key(&settings) => {
            let is_styled = settings.all().any(|(key, value)| {
                STYLING.contains(&key.rsplit('.').next().unwrap_or(key)) && !["", "default", "false"].contains(&value)
            });
            (
                FrontMatter { remarks: is_styled.then(|| remarks::STYLE.to_owned()).into_iter().collect(), settings },
                body,
            )
        }
        None if begins_with_setting => {
            let mut settings = DeckSettings::default();
            yaml.lines().filter_map(DeckSettings::read).for_each(|line| settings.extend(line));
            (FrontMatter { settings, remarks: vec![UNREAD.to_owned()] }, body)
        }
        _ => (FrontMatter::default(), if yaml.trim().is_empty() { body } else { rest }),
    }
}

/// Pandoc's three lines that begin with `%`.
fn of_pandoc_title(block: &regex::Captures) -> FrontMatter {
    let value = |line: usize| serde_json::Value::from(block.get(line).map_or("", |it| it.as_str().trim()));
    let yaml = format!("output: pandoc\ntitle: {}\nauthor: {}\ndate: {}", value(1), value(2), value(3));
    FrontMatter { settings: DeckSettings::read(&yaml).unwrap_or_default(), remarks: Vec::new() }
}

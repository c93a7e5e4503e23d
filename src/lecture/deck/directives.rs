//! Marp's directives, as they last from slide to slide.

use crate::lecture::markup::DeckSettings;

/// Those that change how a slide of Baize looks.
const SHOWN: [&str; 7] = ["class", "color", "backgroundColor", "backgroundImage", "backgroundSize", "header", "footer"];
const SHOWN_CLASSES: [&str; 2] = ["lead", "invert"];

pub struct Directives(DeckSettings);

impl Directives {
    pub fn new(front: &DeckSettings) -> Self {
        Self(front.clone())
    }

    pub fn obey(&mut self, settings: DeckSettings) {
        self.0.extend(settings);
    }

    /// A comment with all that holds for the slide that has been read. One with `_` in front ends there.
    pub fn end_slide(&mut self) -> String {
        let line = |name: &&str| {
            let own = format!("_{name}");
            let values =
                self.0.list(if self.0.get(&own).is_some() { &own } else { name }).collect::<Vec<_>>().join(" ");
            let value = match *name {
                "class" => {
                    values.split_whitespace().filter(|it| SHOWN_CLASSES.contains(it)).collect::<Vec<_>>().join(" ")
                }
                _ => values,
            };
            // JSON's strings are YAML too.
            let quoted = serde_json::Value::from(&*value).to_string().replace("-->", r"--\u003E");
            (!value.is_empty()).then(|| format!("{own}: {quoted}"))
        };
        let lines: Vec<String> = SHOWN.iter().filter_map(line).collect();
        self.0.retain(|key| !key.starts_with('_'));
        if lines.is_empty() { String::new() } else { format!("<!-- {} -->\n\n", lines.join("\n")) }
    }
}

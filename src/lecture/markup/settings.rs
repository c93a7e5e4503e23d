//! Front matter and Marp's directives, which are YAML.

use saphyr_parser::{Event, Parser};

use super::parser::pattern;

const DIRECTIVES: &str = "marp theme style class paginate header footer color backgroundColor backgroundImage \
    backgroundPosition backgroundRepeat backgroundSize size math headingDivider transition lang";
/// Longer text is not taken for settings.
const MOST_BYTES: usize = 256 << 10;
const DEEPEST: usize = 16;

/// Each value under its keys, such as `format.revealjs.theme`. A list gives several values under the same keys.
#[derive(Clone, Default)]
pub struct DeckSettings(Vec<YamlValue>);

#[derive(Clone)]
struct YamlValue {
    key: String,
    value: String,
    is_listed: bool,
}

enum YamlLevel {
    List,
    /// With the key whose value comes next.
    Map(Option<String>),
}

impl DeckSettings {
    /// None unless the text is keys with values.
    pub fn read(yaml: &str) -> Option<Self> {
        if yaml.len() > MOST_BYTES || !yaml.contains(':') {
            return None;
        }
        Self::of_strict_yaml(&loosened(yaml)).or_else(|| Self::of_strict_yaml(yaml))
    }

    fn of_strict_yaml(yaml: &str) -> Option<Self> {
        let (mut settings, mut levels) = (Vec::new(), Vec::new());
        for event in Parser::new_from_str(yaml) {
            let value = match event.ok()?.0 {
                _ if levels.len() > DEEPEST => return None,
                Event::MappingStart(..) => {
                    levels.push(YamlLevel::Map(None));
                    continue;
                }
                Event::SequenceStart(..) if !levels.is_empty() => {
                    levels.push(YamlLevel::List);
                    continue;
                }
                Event::MappingEnd | Event::SequenceEnd => levels.pop().and(None),
                Event::Scalar(value, ..) => Some(if value == "~" { String::new() } else { value.into_owned() }),
                Event::Alias(_) => None,
                _ => continue,
            };
            if let Some(YamlLevel::Map(key @ None)) = levels.last_mut() {
                *key = value;
                continue;
            }
            let key = |level: &YamlLevel| if let YamlLevel::Map(key) = level { key.clone() } else { None };
            let keys: Vec<String> = levels.iter().filter_map(key).collect();
            let (key, is_listed) = (keys.join("."), matches!(levels.last(), Some(YamlLevel::List)));
            settings.extend(value.filter(|_| !keys.is_empty()).map(|value| YamlValue { key, value, is_listed }));
            if let Some(YamlLevel::Map(key)) = levels.last_mut() {
                *key = None;
            }
        }
        (!settings.is_empty()).then_some(Self(settings))
    }

    /// A comment's directives, and the rest of it, which is a note. A line amid sentences is no directive.
    pub fn of_comment(words: &str) -> (Self, String) {
        let is_directive = |key: &str| DIRECTIVES.split_whitespace().any(|it| it == key.trim_start_matches('_'));
        let names_one = words.lines().any(|line| line.split_once(':').is_some_and(|it| is_directive(it.0.trim())));
        // The first line has lost its indent, and the others have not.
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let least = words.lines().skip(1).filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
        let level: Vec<&str> = words.lines().map(|line| &line[indent(line).min(least)..]).collect();
        let read = || Self::read(&level.join("\n")).or_else(|| Self::read(words));
        let Some(Self(settings)) = names_one.then(read).flatten() else { return (Self::default(), words.to_owned()) };
        let (directives, others): (Vec<_>, Vec<_>) = settings.into_iter().partition(|it| is_directive(&it.key));
        let note: Vec<String> = others.iter().map(|it| format!("{}: {}", it.key, it.value)).collect();
        (Self(directives), note.join("\n"))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Later ones take the place of earlier ones.
    pub fn extend(&mut self, Self(later): Self) {
        self.retain(|key| later.iter().all(|other| other.key != key));
        self.0.extend(later);
    }

    pub fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        self.0.retain(|it| keeps(&it.key));
    }

    pub fn is_list(&self, key: &str) -> bool {
        self.0.iter().any(|it| it.key == key && it.is_listed)
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|it| (&*it.key, it.value.trim()))
    }

    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        self.all().filter(move |it| it.0.eq_ignore_ascii_case(key)).map(|it| it.1)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.list(key).last()
    }

    /// The value under this key, however deep the key is.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.all().find(|it| it.0.rsplit('.').next() == Some(key)).map(|it| it.1)
    }

    /// Whether it has one of these keys at the top.
    pub fn has_any(&self, keys: &[&str]) -> bool {
        self.all().any(|(key, _)| keys.contains(&key.split('.').next().unwrap_or_default()))
    }
}

/// Marp lets a value have `#` and `:` in it without quotation marks.
fn loosened(yaml: &str) -> String {
    let unquoted = pattern!(r#"(?m)^([A-Za-z_-]+)[ \t]*:[ \t]*([^ \t\n\["'{|>~&*].*)$"#);
    let quoted = |line: &regex::Captures| {
        format!("{}: {}", &line[1], serde_json::Value::from(line[2].trim_start_matches("\\ ").trim()))
    };
    unquoted.replace_all(yaml, quoted).into_owned()
}

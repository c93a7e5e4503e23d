//! HTML as a list of tags and words.

use std::collections::BTreeMap;
use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};

#[derive(Clone, Debug, Default)]
pub struct HtmlTag {
    /// In small letters, as are the names of the attributes.
    pub name: String,
    pub attributes: BTreeMap<String, String>,
}

pub enum HtmlToken {
    Open(HtmlTag),
    Close(String),
    Words(String),
    Comment(String),
}

impl HtmlTag {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn with(mut self, attribute: &str, value: impl ToString) -> Self {
        self.attributes.insert(attribute.to_owned(), value.to_string());
        self
    }

    /// Empty if it has none.
    pub fn get(&self, attribute: &str) -> &str {
        self.attributes.get(attribute).map_or("", |value| value.trim())
    }

    pub fn has_class(&self, class: &str) -> bool {
        self.get("class").split_whitespace().any(|it| it == class)
    }

    /// What its `style` attribute says, as names and values.
    pub fn properties(&self) -> impl Iterator<Item = (String, &str)> {
        let pairs = self.get("style").split(';').filter_map(|property| property.split_once(':'));
        pairs.map(|(name, value)| (name.trim().to_lowercase(), value.trim().trim_end_matches("!important").trim()))
    }

    /// Empty if its style has none.
    pub fn property(&self, name: &str) -> &str {
        self.properties().filter(|property| property.0 == name).last().map_or("", |property| property.1)
    }
}

/// Each with the bytes that it came from.
pub fn tokens(html: &str) -> impl Iterator<Item = (HtmlToken, Range<usize>)> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Tokenizer::new_with_emitter(html, DefaultEmitter::<usize>::new_with_span()).flatten().filter_map(move |token| {
        let (token, at) = match token {
            Token::StartTag(tag) => {
                let attributes = tag.attributes.iter().map(|(name, value)| (text(name), text(value))).collect();
                (HtmlToken::Open(HtmlTag { name: text(&tag.name), attributes }), tag.span)
            }
            Token::EndTag(tag) => (HtmlToken::Close(text(&tag.name)), tag.span),
            Token::String(words) => (HtmlToken::Words(text(&words)), words.span),
            Token::Comment(words) => (HtmlToken::Comment(text(&words)), words.span),
            _ => return None,
        };
        Some((token, at.start..at.end))
    })
}

//! A slide's Markdown and HTML as one tree, in which each piece of Markdown is the HTML that it stands for.

use std::collections::HashSet;

use pulldown_cmark::{Alignment, CodeBlockKind, Event, Options, Tag, TagEnd};

use super::html::{HtmlTag, HtmlToken, tokens};
use super::lifted::{Island, Lifted};
use super::parser::{events, pattern};

/// Deeper elements are not told apart, so that nothing that walks the tree runs out of stack.
const DEEPEST: usize = 40;
const EMPTY_ELEMENTS: [&str; 11] =
    ["br", "hr", "img", "wbr", "col", "source", "embed", "input", "link", "meta", "track"];
/// HTML lets these go without an end tag, or authors often forget it.
const OFTEN_LEFT_OPEN: &str = "div center span font p li ul ol table thead tbody tr td th dt dd section small sup sub \
    strong em figure h1 h2 h3 h4 h5 h6 blockquote details iframe video audio";

pub enum MarkupNode<'a> {
    Element(MarkupElement<'a>),
    Words(String),
    Island(&'a Island),
    /// The box at the start of an item, and whether it is ticked.
    Box(bool),
}

#[derive(Default)]
pub struct MarkupElement<'a> {
    pub tag: HtmlTag,
    pub children: Vec<MarkupNode<'a>>,
    /// It was written as Markdown.
    pub is_markdown: bool,
}

impl<'a> MarkupElement<'a> {
    pub fn elements(&self) -> impl Iterator<Item = &MarkupElement<'a>> {
        self.children.iter().filter_map(|node| if let MarkupNode::Element(it) = node { Some(it) } else { None })
    }

    /// All that is inside it, with formulas as they were written.
    pub fn text(&self) -> String {
        let text = |node: &MarkupNode| match node {
            MarkupNode::Element(element) if element.tag.name == "br" => "\n".to_owned(),
            MarkupNode::Element(element) => element.text(),
            MarkupNode::Words(words) => words.clone(),
            MarkupNode::Island(island) if island.is_formula() => island.source.clone(),
            _ => String::new(),
        };
        self.children.iter().map(text).collect()
    }
}

struct TreeBuilder<'a> {
    lifted: &'a Lifted,
    /// The root, and the elements that are open inside it.
    open: Vec<MarkupElement<'a>>,
    /// The names that have an end tag somewhere on the slide.
    ended: HashSet<String>,
    /// For each piece of Markdown that is open, the name of its element.
    markdown: Vec<&'static str>,
    /// Of the HTML block that is being read.
    html: String,
    /// Of the table that is being read, and how many cells its row has so far.
    columns: (Vec<Alignment>, usize),
}

pub fn of(lifted: &Lifted) -> MarkupElement<'_> {
    let ends = pattern!("</([A-Za-z][A-Za-z0-9-]*)").captures_iter(&lifted.text);
    let mut builder = TreeBuilder {
        lifted,
        open: vec![MarkupElement::default()],
        ended: ends.map(|end| end[1].to_lowercase()).collect(),
        markdown: Vec::new(),
        html: String::new(),
        columns: Default::default(),
    };
    for (event, at) in events(&lifted.text, Options::ENABLE_STRIKETHROUGH) {
        builder.take(event, &lifted.text[at]);
    }
    builder.close_down_to(1);
    builder.open.pop().unwrap_or_default()
}

impl<'a> TreeBuilder<'a> {
    fn take(&mut self, event: Event, source: &str) {
        match event {
            // In Marp it takes two tildes to strike a word out.
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) if !source.starts_with("~~") => {
                self.words("~")
            }
            Event::Start(Tag::HtmlBlock) => {}
            Event::Html(line) => self.html.push_str(&line),
            Event::End(TagEnd::HtmlBlock) => {
                let html = std::mem::take(&mut self.html);
                self.read_html(&html);
            }
            Event::InlineHtml(html) => self.read_html(&html),
            Event::Start(tag) => self.start(tag, source),
            Event::End(_) => {
                let name = self.markdown.pop().unwrap_or_default();
                self.close(name, true);
            }
            Event::Text(text) if self.markdown.last() == Some(&"pre") => {
                self.add(MarkupNode::Words(self.lifted.restored(&text)))
            }
            Event::Text(text) => self.words(&with_emoji(&text)),
            Event::Code(code) => {
                let children = vec![MarkupNode::Words(self.lifted.restored(&code))];
                self.add(MarkupNode::Element(MarkupElement {
                    tag: HtmlTag::named("code"),
                    children,
                    is_markdown: true,
                }));
            }
            Event::SoftBreak | Event::HardBreak => self.open(HtmlTag::named("br"), true),
            Event::Rule => self.open(HtmlTag::named("hr"), true),
            Event::TaskListMarker(is_ticked) => self.add(MarkupNode::Box(is_ticked)),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag, source: &str) {
        let (name, attribute) = match tag {
            Tag::Heading { level, .. } => (["h1", "h2", "h3", "h4", "h5", "h6"][level as usize - 1], None),
            Tag::BlockQuote(_) => ("blockquote", None),
            Tag::CodeBlock(CodeBlockKind::Fenced(language)) => ("pre", Some(("class", language.to_string()))),
            Tag::CodeBlock(_) => ("pre", None),
            Tag::List(Some(first)) => ("ol", Some(("start", first.to_string()))),
            Tag::List(None) => ("ul", None),
            Tag::Item => {
                let sign = source.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
                ("li", sign.starts_with(['*', ')']).then(|| ("class", "fragment".to_owned())))
            }
            Tag::Table(columns) => {
                self.columns.0 = columns;
                ("table", None)
            }
            Tag::TableHead | Tag::TableRow => {
                self.columns.1 = 0;
                (if tag == Tag::TableHead { "thead" } else { "tr" }, None)
            }
            Tag::TableCell => {
                let side = match self.columns.0.get(self.columns.1) {
                    Some(Alignment::Center) => "center",
                    Some(Alignment::Right) => "right",
                    _ => "",
                };
                self.columns.1 += 1;
                (if self.markdown.last() == Some(&"thead") { "th" } else { "td" }, Some(("align", side.to_owned())))
            }
            Tag::Emphasis => ("em", None),
            Tag::Strong => ("strong", None),
            Tag::Strikethrough => ("s", None),
            Tag::Link { dest_url, .. } => ("a", Some(("href", dest_url.to_string()))),
            Tag::Image { dest_url, .. } => ("image", Some(("src", dest_url.to_string()))),
            _ => ("p", None),
        };
        self.markdown.push(name);
        let tag = attribute.into_iter().fold(HtmlTag::named(name), |tag, (key, value)| tag.with(key, value));
        self.open(tag, true);
    }

    fn read_html(&mut self, html: &str) {
        for (token, at) in tokens(html) {
            let source = html.get(at).unwrap_or_default();
            match token {
                HtmlToken::Open(tag) if self.is_element(&tag) => {
                    let name = tag.name.clone();
                    self.close_implied(&name);
                    self.open(tag, false);
                    if source.ends_with("/>") && !self.ended.contains(&name) {
                        self.close(&name, false);
                    }
                }
                // As in Marp, the `<T>` of `List<T>` is text.
                HtmlToken::Open(_) => self.words(source),
                HtmlToken::Close(name) if name == "br" => self.open(HtmlTag::named("br"), false),
                HtmlToken::Close(name) => self.close(&name, false),
                HtmlToken::Words(words) if self.open.iter().any(|it| it.tag.name == "pre") => self.words(&words),
                HtmlToken::Words(words) => self.words(&pattern!(r"[ \t\n]+").replace_all(&words, " ")),
                HtmlToken::Comment(mark) => {
                    let islands = self.lifted.pieces(&mark).into_iter().filter_map(|piece| piece.1);
                    islands.for_each(|island| self.add(MarkupNode::Island(island)));
                }
            }
        }
    }

    /// The `<b and c>` of “a<b and c>d” is none.
    fn is_element(&self, tag: &HtmlTag) -> bool {
        let is_known = OFTEN_LEFT_OPEN.split_whitespace().any(|name| name == tag.name);
        let has_loose_words = tag.attributes.values().any(String::is_empty);
        EMPTY_ELEMENTS.contains(&&*tag.name)
            || is_known && (tag.name.len() > 1 || !has_loose_words)
            || self.ended.contains(&tag.name) && (tag.name.len() > 1 || !has_loose_words)
    }

    fn words(&mut self, text: &str) {
        for (words, island) in self.lifted.pieces(text) {
            if !words.is_empty() {
                self.add(MarkupNode::Words(words.to_owned()));
            }
            island.into_iter().for_each(|island| self.add(MarkupNode::Island(island)));
        }
    }

    fn add(&mut self, node: MarkupNode<'a>) {
        self.open.last_mut().expect("the root stays open").children.push(node);
    }

    fn open(&mut self, mut tag: HtmlTag, is_markdown: bool) {
        tag.attributes.values_mut().for_each(|value| *value = self.lifted.restored(value));
        let is_empty = EMPTY_ELEMENTS.contains(&&*tag.name);
        let element = MarkupElement { tag, children: Vec::new(), is_markdown };
        if is_empty {
            self.add(MarkupNode::Element(element));
        } else if self.open.len() < DEEPEST {
            self.open.push(element);
        }
    }

    /// A cell ends where the next cell begins, and so on.
    fn close_implied(&mut self, name: &str) {
        let (alike, within): (&[&str], &[&str]) = match name {
            "li" => (&["li"], &["ul", "ol"]),
            "td" | "th" => (&["td", "th"], &["tr", "table"]),
            "tr" => (&["tr"], &["table"]),
            "dt" | "dd" => (&["dt", "dd"], &["dl"]),
            "p" | "div" => (&["p"], &["div", "td", "th", "li", "blockquote", "center"]),
            _ => return,
        };
        let has = |names: &[&str], element: &MarkupElement| names.contains(&&*element.tag.name);
        let nearest = self.open.iter().rposition(|it| has(alike, it) || has(within, it));
        if let Some(depth) = nearest.filter(|&depth| has(alike, &self.open[depth])) {
            self.close_down_to(depth);
        }
    }

    fn close(&mut self, name: &str, is_markdown: bool) {
        if let Some(depth) = self.open.iter().rposition(|it| it.tag.name == name && it.is_markdown == is_markdown) {
            self.close_down_to(depth.max(1));
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        while self.open.len() > depth {
            let element = self.open.pop().unwrap_or_default();
            self.add(MarkupNode::Element(element));
        }
    }
}

/// `:warning:` as its sign. The `:100:` of a ratio such as 1:100:2 is none.
fn with_emoji(text: &str) -> String {
    let sign = |name: &regex::Captures| {
        let at = name.get_match().range();
        let is_joined = text[..at.start].ends_with(|c: char| c.is_ascii_alphanumeric())
            && text[at.end..].starts_with(|c: char| c.is_ascii_alphanumeric());
        gh_emoji::get(&name[1]).filter(|_| !is_joined).unwrap_or(&name[0]).to_owned()
    };
    pattern!(":([a-z0-9_+-]+):").replace_all(text, sign).into_owned()
}

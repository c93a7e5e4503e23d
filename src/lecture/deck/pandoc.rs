//! Slides for pandoc and for Quarto, which begin at headings.

use pulldown_cmark::{Event, Options, Tag};

use super::{pandoc_marks, plain_habits};
use crate::lecture::markup::{DeckSettings, Island, IslandKind, Lifted, edited, events, found_outside_code, pattern};

const HIDDEN: &str = "The next slide of the file is marked as hidden, so it is left out. To show it, remove that mark.";

#[derive(Clone, Copy, PartialEq)]
enum DeckPart {
    Rule,
    Heading(usize),
    Content,
}

pub fn slides(front: &DeckSettings, lifted: &mut Lifted, is_quarto: bool) -> Vec<String> {
    let text = without_html_notes(lifted);
    let text = pandoc_marks::with_html_blocks(&text, front, lifted);
    let parts = parts(&text, lifted);
    let stated = front.find("slide-level").or(front.find("slide_level")).and_then(|level| level.parse().ok());
    let level = stated.unwrap_or_else(|| if is_quarto { 2 } else { highest_with_content(&parts) });

    let mut slides: Vec<String> = title_slide(front).map(|title| lifted.take_in(&title)).into_iter().collect();
    let (mut from, mut carried) = (0, String::new());
    let breaks = parts.iter().filter_map(|(part, at)| match *part {
        DeckPart::Rule => Some(at.clone()),
        DeckPart::Heading(own) if own <= level => Some(at.start..at.start),
        _ => None,
    });
    for at in breaks.chain(std::iter::once(text.len()..text.len())) {
        let slide = &text[from..at.start];
        from = at.end;
        // Notes and remarks that have no slide of their own go with a neighbour.
        let unseen = match pattern!(r#"^#.*\{.*visibility="?hidden"#).is_match(slide) {
            true => lifted.remark(HIDDEN),
            false if is_empty(slide, lifted) => slide.to_owned(),
            false => {
                slides.push(format!("{slide}\n\n{}", std::mem::take(&mut carried)));
                continue;
            }
        };
        *slides.last_mut().unwrap_or(&mut carried) += &format!("\n\n{unseen}");
    }
    let is_stepwise = front.find("incremental") == Some("true");
    let footnotes = pandoc_marks::footnotes(&text);
    let rewrite = |slide: String| {
        let slide = pandoc_marks::with_html_words(&slide, &footnotes, lifted);
        plain_habits::as_marp(&slide, true, |at| appears_stepwise(&slide[..at]).unwrap_or(is_stepwise))
    };
    plain_habits::each(slides, rewrite)
}

/// To pandoc, `<div class="notes">` is a note too.
fn without_html_notes(lifted: &mut Lifted) -> String {
    let (text, mut notes) = (lifted.text.clone(), Vec::new());
    // The note's opening tag, and how many divisions are open inside it.
    let mut open = None::<(std::ops::Range<usize>, usize)>;
    for tag in found_outside_code(&text, pattern!("</?div[^<>]*>")).map(|found| found.get_match()) {
        match (&mut open, tag.as_str().starts_with("</")) {
            (None, _) if pattern!(r#"class=["']?(?:[^"'>]* )?notes["' >]"#).is_match(tag.as_str()) => {
                open = Some((tag.range(), 0))
            }
            (None, _) => {}
            (Some((opening, 0)), true) => {
                notes.push((opening.clone(), tag.range()));
                open = None;
            }
            (Some((_, inside)), true) => *inside -= 1,
            (Some((_, inside)), false) => *inside += 1,
        }
    }
    let unended = open.map(|(opening, _)| (IslandKind::OpenNote, opening, text.len()..text.len()));
    let notes = notes.into_iter().map(|(opening, closing)| (IslandKind::Note, opening, closing)).chain(unended);
    let edits = notes.map(|(kind, opening, closing)| {
        let (source, words) = (text[opening.clone()].to_owned(), lifted.restored(&text[opening.end..closing.start]));
        (opening.start..closing.end, lifted.add(Island { kind, source, words }))
    });
    edited(&text, edits)
}

/// What is inside nothing else, not even a `<div>`.
fn parts(text: &str, lifted: &Lifted) -> Vec<(DeckPart, std::ops::Range<usize>)> {
    let (mut parts, mut depth, mut divisions) = (Vec::new(), 0, 0_usize);
    for (event, at) in events(text, Options::empty()) {
        if depth == 0 && divisions == 0 {
            parts.extend(match &event {
                Event::Rule => Some((DeckPart::Rule, at)),
                Event::Start(Tag::Heading { level, .. }) => Some((DeckPart::Heading(*level as usize), at)),
                _ => (!is_empty(&text[at.clone()], lifted)).then_some((DeckPart::Content, at)),
            });
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            Event::Html(html) => {
                divisions = (divisions + html.matches("<div").count()).saturating_sub(html.matches("</div").count())
            }
            _ => {}
        }
    }
    parts
}

/// Pandoc's rule: the highest level of heading that has something other than a heading straight after it.
fn highest_with_content(parts: &[(DeckPart, std::ops::Range<usize>)]) -> usize {
    let level = |pair: &[(DeckPart, _)]| match (pair[0].0, pair[1].0) {
        (DeckPart::Heading(level), DeckPart::Content) => Some(level),
        _ => None,
    };
    parts.windows(2).filter_map(level).min().unwrap_or(6)
}

fn is_empty(slide: &str, lifted: &Lifted) -> bool {
    let is_hidden = slide.trim_start().starts_with("<div hidden") && slide.trim_end().ends_with("</div>");
    is_hidden
        || lifted.pieces(slide).into_iter().all(|(words, island)| {
            let shows = |latex: &str| !crate::lesson::Macros::without_definitions(latex).trim().is_empty();
            words.trim().is_empty() && island.is_none_or(|it| !it.is_formula() || !shows(&it.words))
        })
}

fn title_slide(front: &DeckSettings) -> Option<String> {
    let one_line = |value: &str| value.split_whitespace().collect::<Vec<_>>().join(" ");
    let title = one_line(front.get("title").filter(|title| !title.is_empty())?);
    let listed =
        |keys: &[&str]| keys.iter().flat_map(|key| front.list(key)).map(one_line).collect::<Vec<_>>().join(", ");
    // A date may be a wish for today's.
    let date = Some(listed(&["date"])).filter(|date| !pattern!(r"^(?:today|now|last-modified)$|^[`\\]").is_match(date));
    let lines = [
        listed(&["author", "authors", "author.name", "authors.name"]),
        listed(&["institute"]),
        date.unwrap_or_default(),
    ];
    let lines: Vec<String> = lines.into_iter().filter(|line| !line.is_empty()).collect();
    Some(format!("# {title}\n\n{}\n\n{}", listed(&["subtitle"]), lines.join("<br>")))
}

/// What the innermost `<div>` that is open at the end of the text, and that has a wish, says of its lists.
fn appears_stepwise(before: &str) -> Option<bool> {
    let mut open = Vec::new();
    for tag in pattern!("</?div[^>]*>").find_iter(before).map(|tag| tag.as_str()) {
        match tag.starts_with("</") {
            true => _ = open.pop(),
            false => open.push(tag.contains("incremental").then(|| !tag.contains("nonincremental"))),
        }
    }
    open.into_iter().flatten().last()
}

//! Slides for reveal.js, also as HackMD and reveal-md take them, and for remark.

use std::ops::Range;

use super::plain_habits;
use crate::lecture::markup::{
    DeckSettings, HtmlTag, HtmlToken, Island, IslandKind, Lifted, found_outside_code, pattern, replaced_outside_code,
    tokens,
};

const PAUSE: &str = "<!-- pause -->";
const GUESSED: &str = "The text from “Note:” to the end of the slide is now a note for the presenter, as in reveal.js. \
    To show it to the class, write “**Note:**”.";

pub fn slides(front: &DeckSettings, lifted: &mut Lifted, is_guessed: bool) -> Vec<String> {
    let has_remark_lines =
        found_outside_code(&lifted.text, pattern!(r"(?m)^(?:\?\?\?[ \t]*$|class: )")).next().is_some();
    let is_for_remark = has_remark_lines || front.has_any(&["output"]);
    // HackMD keeps line breaks. A deck that is only thought to be for reveal.js loses less if it keeps them too.
    let joins_lines = !is_guessed && !front.has_any(&["slideOptions", "type"]);
    let parts = parts(front, lifted, is_for_remark, is_guessed);
    let rewrite = |slide: String| {
        let slide = without_notes(&slide, front, lifted, is_guessed);
        let slide = if is_for_remark { without_remark_lines(&slide) } else { slide };
        let slide = if is_guessed { slide } else { plain_habits::as_marp(&slide, joins_lines, |_| false) };
        with_attributes(&slide, lifted)
    };
    plain_habits::each(parts, rewrite)
}

/// A deck's own separators are regular expressions, of which only the plain letters count here.
fn plain_letters(separator: &str) -> String {
    pattern!(r"\\[rns][?*+]?|[\^$\\\s]").replace_all(separator, "").into_owned()
}

/// Separators are whole lines.
fn parts(front: &DeckSettings, lifted: &Lifted, is_for_remark: bool, is_guessed: bool) -> Vec<String> {
    let own: Vec<String> =
        ["separator", "verticalSeparator"].iter().filter_map(|key| front.get(key)).map(plain_letters).collect();
    let (text, mut parts, mut from) = (&lifted.text, Vec::new(), 0);
    for line in found_outside_code(text, pattern!(r"(?m)^[^\sA-Za-z0-9].{0,30}$")) {
        let (at, bare) = (line.get_match().range(), plain_letters(&lifted.restored(&line[0])));
        let is_apart = text[..at.start].ends_with("\n\n") && text[at.end..].starts_with("\n\n");
        let is_usual = ["---", "----", "<!--s-->", "<!--v-->"].contains(&&*bare)
            && (!bare.starts_with('-') || !line[0].trim().contains(' '));
        let is_marps = is_guessed && ["***", "___"].contains(&&*bare);
        if is_usual
            || is_marps
            || own.contains(&bare) && !bare.is_empty()
            || is_apart && !is_for_remark && ["--", "+++"].contains(&&*bare)
        {
            parts.push(text[from..at.start].to_owned());
            from = at.end;
        }
    }
    parts.push(text[from..].to_owned());
    parts.retain(|part| !part.trim().is_empty());
    parts
}

/// Where the slide's notes begin, with the word that begins them.
fn notes_opening(slide: &str, front: &DeckSettings) -> Option<Range<usize>> {
    let usual = found_outside_code(slide, pattern!(r"(?m)^[ \t]*(?:(?i-u:notes?):|\?\?\?[ \t]*$)")).next();
    let own =
        front.get("notesSeparator").map(plain_letters).filter(|letters| !letters.is_empty()).and_then(|letters| {
            let opening = regex::Regex::new(&format!(r"(?im)^[ \t]*{}", regex::escape(&letters))).ok()?;
            opening.find(slide).map(|it| it.range())
        });
    usual.map(|it| it.get_match().range()).into_iter().chain(own).min_by_key(|at| at.start)
}

fn without_notes(slide: &str, front: &DeckSettings, lifted: &mut Lifted, is_guessed: bool) -> String {
    let Some(at) = notes_opening(slide, front) else { return slide.to_owned() };
    // A live block is for the room, wherever on the slide it was added.
    let live = pattern!(r"(?ms)^```(?i-u:baize)[ \t]*$.*?^```");
    let (rest, mut comments) = (live.replace(&slide[at.end..], ""), String::new());
    let mut words = String::new();
    for (text, island) in lifted.pieces(&rest) {
        words.push_str(text);
        match island {
            Some(island) if island.kind == IslandKind::Comment && !island.is_pause() => comments += &island.source,
            island => words.push_str(island.map_or("", |it| &it.source)),
        }
    }
    let note = lifted.add(Island { kind: IslandKind::Note, source: String::new(), words });
    let remark = if is_guessed { lifted.remark(GUESSED) } else { String::new() };
    let live = live.find(&slide[at.end..]).map_or("", |it| it.as_str());
    format!("{}\n\n{live}\n\n{note}{remark}{}", &slide[..at.start], lifted.take_in(&comments))
}

/// Remark begins a slide with settings, and has `--` for a pause.
fn without_remark_lines(slide: &str) -> String {
    let settings = pattern!(r"^\s*(?:(?:name|class|layout|count|template|exclude|background-[a-z]+):.*(?:\n|$))+");
    replaced_outside_code(&settings.replace(slide, ""), pattern!(r"(?m)^--[ \t]*$"), |_| format!("\n{PAUSE}\n"))
}

/// Follows `<!-- .element: … -->` and `<!-- .slide: … -->`, which are no notes.
fn with_attributes(slide: &str, lifted: &mut Lifted) -> String {
    let mut made = String::new();
    let mut backgrounds = String::new();
    for (words, mark, island) in lifted.marked_pieces(slide) {
        made.push_str(words);
        let found = island.and_then(|it| pattern!(r"(?s)^\.(element|slide):?(.*)").captures(&it.words));
        let Some(found) = found else {
            made.push_str(mark);
            continue;
        };
        let tag = match tokens(&format!("<p {}>", &found[2])).next() {
            Some((HtmlToken::Open(tag), _)) => tag,
            _ => HtmlTag::default(),
        };
        if &found[1] == "slide" {
            backgrounds += &super::pandoc_marks::background(&tag);
            if !tag.get("data-notes").is_empty() {
                backgrounds += &format!("\n<aside class=\"notes\">{}</aside>", tag.get("data-notes"));
            }
            continue;
        }
        if let Some(picture) =
            pattern!(r"!\[([^\]]*)\]\([^)]*\)\s*$").captures(&made).and_then(|it| it.get(1)).map(|it| it.end())
        {
            made.insert_str(picture, &super::pandoc_marks::size_words(&tag));
        }
        if tag.has_class("fragment") {
            make_last_block_wait(&mut made);
        }
    }
    format!("{made}\n\n{}", lifted.take_in(&backgrounds))
}

/// It is the item on the last line, or else the last paragraph.
fn make_last_block_wait(text: &mut String) {
    let line = text.trim_end().rfind('\n').map_or(0, |at| at + 1);
    match pattern!(r"^[ \t>]*(?:([-+*])|[0-9]+([.)]))[ \t]").captures(&text[line..]) {
        Some(item) => {
            let (sign, new) =
                item.get(1).map(|it| (it, "*")).or(item.get(2).map(|it| (it, ")"))).expect("it has one of them");
            let at = line + sign.start();
            text.replace_range(at..at + 1, new);
        }
        None => text.insert_str(text.trim_end().rfind("\n\n").unwrap_or(0), &format!("\n\n{PAUSE}\n\n")),
    }
}

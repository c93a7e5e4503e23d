//! Slides that were saved in formats 1 and 2, rewritten so that they look as they did.
//!
//! There a paragraph's lines ran on, HTML was not shown, and a picture took all the room that the words left.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Tag, TagEnd};

use super::markup::{IslandKind, Lifted, SlidePicture, edited, events, joined_line, pattern};
use crate::ui::pictures::file_and_page;

/// The last format that read slides so.
pub const LAST_FORMAT: u32 = 2;

pub fn rewritten(slide: &str) -> String {
    // Only comments were taken out before Markdown saw the text.
    let lifted = Lifted::of(slide);
    let kept = |(words, mark, island): (&str, &str, Option<&super::markup::Island>)| match island {
        Some(island) if island.kind != IslandKind::Comment => [words, &island.source].concat(),
        _ => [words, mark].concat(),
    };
    let text: String = lifted.marked_pieces(&lifted.text).into_iter().map(kept).collect();
    let events: Vec<_> = events(&text, Options::ENABLE_MATH).collect();
    let is_one_picture = matches!(&events[..], [_, (Event::Start(Tag::Image { .. }), picture), ..] if text[picture.clone()] == *text.trim());
    let (mut edits, mut is_inline, mut is_code) = (Vec::new(), false, false);
    for (event, at) in events {
        let source = &text[at.clone()];
        match event {
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => is_code ^= true,
            Event::Start(Tag::Heading { .. }) | Event::End(TagEnd::Heading(_) | TagEnd::Table) => is_inline ^= true,
            Event::Start(Tag::Table(_)) => is_inline = true,
            // Colons in a table's rule moved nothing.
            Event::End(TagEnd::TableHead) => {
                let rule = at.end..text[at.end..].find('\n').map_or(text.len(), |length| at.end + length);
                edits.push((rule.clone(), text[rule].replace(':', "-")));
            }
            Event::SoftBreak => edits.push(joined_line(&text, at)),
            Event::Rule => edits.push((at, "<!-- -->\n".to_owned())),
            Event::Text(_) if !is_code => edits.push(as_plain_text(&text, at)),
            Event::DisplayMath(_) => edits.push((at, with_numbers(source))),
            Event::InlineMath(_) if text[at.end..].starts_with(|c: char| c.is_ascii_digit()) => {
                edits.push((at.end..at.end, "<!-- -->".to_owned()))
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) if !stays(source) => {
                let inside = lifted.restored(source.trim_end()).replace("-->", "--&gt;");
                edits.push((at.start..at.start + source.trim_end().len(), format!("<!-- {inside} -->")));
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let alt = source[2..].split(']').next().unwrap_or_default();
                let words = SlidePicture::of_markdown("", alt).alt;
                let fills_room = is_one_picture || file_and_page(&dest_url).0 != &*dest_url;
                edits.push(match is_inline {
                    true => (at, alt.to_owned()),
                    false if fills_room => (at.start + 2..at.start + 2 + alt.len(), words),
                    false => (at.start + 2..at.start + 2 + alt.len(), format!("{words} h:100%").trim().to_owned()),
                });
            }
            _ => {}
        }
    }
    lifted.restored(&edited(&text, edits))
}

/// The lines of some environments had numbers, from 1 in each formula.
fn with_numbers(latex: &str) -> String {
    let signs = pattern!(r"\\(?:begin|end)\{[a-zA-Z*]+\}|\\.|[{}]");
    let is_numbered = pattern!(r"^\\begin\{(?:equation|align|alignat|gather)\}");
    // How many things were open outside the numbered environment, and where its current line began.
    let (mut open, mut line, mut tags) = (0_usize, None::<(usize, usize)>, Vec::new());
    for sign in signs.find_iter(latex) {
        let (opens, closes) = (["{", r"\begin"], ["}", r"\end"]);
        let is = |kinds: [&str; 2]| kinds.iter().any(|kind| sign.as_str().starts_with(kind));
        open = open.saturating_sub(is(closes).into());
        let ends_line =
            |&(outside, _): &(usize, usize)| open == outside || open == outside + 1 && sign.as_str() == r"\\";
        if let Some((outside, start)) = line.filter(ends_line) {
            let words = &latex[start..sign.start()];
            if !words.trim().is_empty() && ![r"\tag", r"\notag", r"\nonumber"].iter().any(|it| words.contains(it)) {
                tags.push((sign.start()..sign.start(), format!(r"\tag{{{}}}", tags.len() + 1)));
            }
            line = (open > outside).then_some((outside, sign.end()));
        }
        if is_numbered.is_match(sign.as_str()) {
            line = Some((open, sign.end()));
        }
        open += usize::from(is(opens));
    }
    edited(latex, tags)
}

/// A break did work. Without a power, an index or a line through it, a number was shown wrongly, and so
/// was “a<b and c>d”.
fn stays(html: &str) -> bool {
    pattern!(r"^\s*(?:<!--.[0-9]+.-->\s*)+$|^(?:<br[^>]*|</?(?:sup|sub|s|del|strike)|<[a-zA-Z] [^=]*)>$").is_match(html)
}

/// The edit that keeps signs that meant nothing from meaning something now.
fn as_plain_text(text: &str, at: Range<usize>) -> (Range<usize>, String) {
    let escapes = text[..at.start].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2;
    let at = at.start - escapes..at.end;
    let signs = pattern!(r"\\[(\[]|\\.|\$|~~|:[a-z0-9_+-]+:");
    let plain = |sign: &regex::Captures| match &sign[0] {
        r"\(" => "(".to_owned(),
        r"\[" => "&#91;".to_owned(),
        "$" => r"\$".to_owned(),
        "~~" => r"\~\~".to_owned(),
        name if gh_emoji::get(name.trim_matches(':')).is_some() => name.replacen(':', "&#58;", 1),
        other => other.to_owned(),
    };
    (at.clone(), signs.replace_all(&text[at], plain).into_owned())
}

#[cfg(test)]
mod tests {
    use crate::lecture::Lecture;
    use crate::lecture::markup::tests::seen;

    fn stored(version: u32, slide: &str) -> String {
        let text = format!("(version: {version}, topic: \"lecture\", work: (steps: [(slide: {slide:?})]))");
        Lecture::read(&text).unwrap().steps.remove(0).slide
    }

    #[test]
    fn a_slide_that_was_saved_earlier_shows_what_it_showed() {
        for (slide, shown) in [
            ("One\nline  \nTwo\n\n> a\n> \\*b\n\n- c\n  d", "One line\nTwo; box(a *b); • c d"),
            ("<div>\nUnseen <!-- a -->\n</div>\n\n<b>a</b> List<T><br>b", "a List\nb"),
            (r"\(x\) \[a=1\] ~~b~~ :smile: $ \alpha $ $y$2", r"(x) [a=1] ~~b~~ :smile: $ \alpha $ $y$2"),
            ("a<b and c>d, 2<sup>3</sup>", "a<b and c>d, 2^3^"),
            ("# A ![cat](a.png)\n\n![bg w:9](a.png) ![](b.png)\n\n***", "A cat; pictures(a.png); pictures(b.png)"),
            (
                "```\na\n$b\n```\n\n* a <!-- note -->\n\n<!-- pause -->\n\n$$\nx\n$$",
                "code(a\n$b); pause; • a; pause; $$x$$",
            ),
        ] {
            assert_eq!(seen(&stored(2, slide)), shown, "{slide}");
            assert_eq!(stored(3, slide), slide);
        }
        let lines = r"$$\begin{align} a \\ b \notag \\ \begin{matrix} c \\ d \end{matrix} \end{align}$$";
        assert_eq!(stored(2, lines), lines.replace(" a ", r" a \tag{1}").replace(r"\end{al", r"\tag{2}\end{al"));
        assert_eq!(stored(1, "![Page 2](a.pdf#page=2)"), "![Page 2](a.pdf#page=2)");
        assert_eq!(stored(2, "# A\n\n![A dot](a.png)\n\n|a|\n|:-:|"), "# A\n\n![A dot h:100%](a.png)\n\n|a|\n|---|");
    }
}

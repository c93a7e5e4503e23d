//! Pandoc's and Quarto's additions to Markdown, rewritten as the HTML and the Marp that mean the same.

use std::collections::HashMap;

use pulldown_cmark::{CodeBlockKind, Event, Options, Tag};
use regex::Captures;

use crate::lecture::markup::{
    DeckSettings, HtmlTag, HtmlToken, Lifted, edited, events, found_outside_code, pattern, remarks,
    replaced_outside_code, tokens,
};

const PAUSE: &str = "\n<!-- pause -->\n";
const NOT_RUN: &str = "Baize does not run code, so what a piece of code would print or draw is left out. \
    To keep it, export the slides as a PDF, and open the PDF in Baize.";
const SHORTCODE: &str = "Something in {{< … >}}, such as a video or another file, is left out. \
    To keep it, export the slides as a PDF, and open the PDF in Baize.";
const RAW_LATEX: &str = "Baize sets LaTeX only in formulas, so other LaTeX is left out or shown as text. \
    To keep it, export the slides as a PDF, and open the PDF in Baize.";
const CITATION: &str = "A citation or a reference is shown as its key, which begins with @. Write it out in words.";
const PLAIN_TABLE: &str =
    "A table that is drawn with lines of dashes is shown as it was typed. Write it with | between the cells.";
const TABS: &str = "Tabs are shown one under another. If that is too much for one slide, give each tab a slide.";

/// `{#id .class name=value}`, without its braces.
fn attributes(written: &str) -> HtmlTag {
    let word = pattern!(r#"(?:^|[ \t])([.#])([^ \t]+)|"[^"]*"|'[^']*'"#);
    let classes: Vec<&str> = word
        .captures_iter(written)
        .filter(|it| it.get(1).is_some_and(|sign| sign.as_str() == "."))
        .filter_map(|it| Some(it.get(2)?.as_str()))
        .collect();
    match tokens(&format!("<p {written} >")).next() {
        Some((HtmlToken::Open(tag), _)) => tag.with("class", classes.join(" ")),
        _ => HtmlTag::default(),
    }
}

/// The attributes that Baize follows, as HTML.
fn as_html(tag: &HtmlTag) -> String {
    let classes = [
        tag.get("class"),
        if tag.get("layout-ncol").is_empty() && tag.get("layout").is_empty() { "" } else { "columns" },
    ];
    let is_hidden = tag.has_class("hidden") || tag.has_class("content-hidden") && tag.get("when-format") == "revealjs";
    let pairs =
        [("class", classes.join(" ")), ("style", tag.get("style").to_owned()), ("width", tag.get("width").to_owned())];
    let written = pairs
        .iter()
        .filter(|it| !it.1.trim().is_empty())
        .map(|(name, value)| format!(" {name}=\"{}\"", value.trim().replace('"', "'")));
    is_hidden.then(|| " hidden".to_owned()).into_iter().chain(written).collect()
}

/// Marp's words for the size that a picture's attributes give.
pub fn size_words(tag: &HtmlTag) -> String {
    let length = |name: &'static str| {
        [tag.get(name), tag.property(name)]
            .into_iter()
            .find(|it| !it.is_empty())
            .map(|it| format!(" {}:{it}", &name[..1]))
    };
    ["width", "height"].into_iter().filter_map(length).collect()
}

/// Marp's words for the background that a slide's attributes give.
pub fn background(tag: &HtmlTag) -> String {
    let get = |name: &str| {
        [tag.get(name), tag.get(&format!("data-{name}"))]
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default()
            .to_owned()
    };
    let is_file = get("background").contains(['.', '/']) && !get("background").contains('(');
    let (colour, image) = if is_file {
        (get("background-color"), get("background"))
    } else {
        (get("background-color") + &get("background"), get("background-image"))
    };
    let colour = (!colour.is_empty()).then(|| format!("<!-- _backgroundColor: {colour} -->\n"));
    let size = get("background-size");
    let size = size.split_whitespace().next().filter(|it| *it == "contain" || it.ends_with('%')).unwrap_or_default();
    // Words would cover a picture that stands at one side.
    let side =
        ["left", "right"].into_iter().find(|side| get("background-position").contains(side) && size.ends_with('%'));
    let size = side.map_or(size.to_owned(), |side| format!("{side}:{size} fit"));
    let image = (!image.is_empty()).then(|| format!("\n![bg {size}](<{image}>)\n"));
    colour.into_iter().chain(image).collect()
}

/// Rewrites what decides where slides begin: pieces of code, fenced parts and tables of dashes.
pub fn with_html_blocks(text: &str, front: &DeckSettings, lifted: &mut Lifted) -> String {
    let text = with_plain_code(text, front.find("echo") == Some("true"), lifted);
    let text = replaced_outside_code(&text, pattern!(r"\{\{<.*?>\}\}"), |_| lifted.remark(SHORTCODE));
    let rows = pattern!(
        r"(?m)^(?:[ \t]*-{5,}[ \t]*\n)?(?:.+\n){0,3}[ \t]*(?:-{2,}(?:[ \t]+-{2,})+|\+[-=:+]{5,}\+)[ \t]*\n(?:.+\n?)*"
    );
    let text = replaced_outside_code(&text, rows, |table| {
        format!("```\n{}\n```\n{}\n", table[0].trim_end(), lifted.remark(PLAIN_TABLE))
    });
    let mut closings = Vec::new();
    replaced_outside_code(&text, pattern!(r"(?m)^([ \t]*):::+[ \t]*(.*?)[ \t:]*$"), |fence| {
        let (indent, written) = (&fence[1], &fence[2]);
        if written.is_empty() {
            return format!("\n{indent}{}\n", closings.pop().unwrap_or_default());
        }
        let tag = match written.strip_prefix('{') {
            Some(inside) => attributes(inside.trim_end_matches('}')),
            None => HtmlTag::default().with("class", written),
        };
        let is_box =
            tag.get("class").contains("callout") || pattern!("#(?:thm|lem|def|cor|prp|exm|exr)-").is_match(written);
        let (opening, closing) = if is_box { ("<blockquote>", "</blockquote></div>") } else { ("", "</div>") };
        closings.push(closing);
        let title = Some(tag.get("title")).filter(|it| !it.is_empty()).map(|it| format!("\n{indent}**{it}**\n"));
        let tabs = if tag.has_class("panel-tabset") { lifted.remark(TABS) } else { String::new() };
        format!("\n{indent}<div{}>{opening}{tabs}\n{}", as_html(&tag), title.unwrap_or_default())
    })
}

/// Quarto runs a piece of code whose language is in braces, and shows the code itself only when asked.
fn with_plain_code(text: &str, is_echoed: bool, lifted: &mut Lifted) -> String {
    let edit = |(event, at): (Event, std::ops::Range<usize>)| {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event else { return None };
        let (language, source) =
            (language.strip_prefix('{').filter(|it| !it.starts_with(['.', '#', '{']))?, &text[at.clone()]);
        let option = |name: &str| {
            let options = pattern!(r"(?i-u)(echo|include|eval)[ \t]*[:=][ \t]*([tf])");
            options.captures_iter(source).find(|it| it[1] == *name).map(|it| it[2].eq_ignore_ascii_case("t"))
        };
        let words = match language.trim_end_matches('}') {
            "=html" => lifted.take_in(source.split_once('\n')?.1.trim_end().trim_end_matches(['`', '~'])),
            raw if raw.starts_with('=') => lifted.remark(RAW_LATEX),
            "mermaid" | "dot" => format!("{source}\n\n{}\n", lifted.remark(remarks::DIAGRAM)),
            _ if option("include") == Some(false) => String::new(),
            _ => {
                let code = pattern!(r"(?m)^[ \t]*(?:#|//|%%)\|.*\n").replace_all(source, "");
                let code = if option("echo").unwrap_or(is_echoed) { &*code } else { "" };
                let remark = if option("eval") == Some(false) { String::new() } else { lifted.remark(NOT_RUN) };
                format!("{code}\n\n{remark}\n")
            }
        };
        Some((at, words))
    };
    edited(text, events(text, Options::empty()).filter_map(edit))
}

/// By their labels.
pub fn footnotes(text: &str) -> HashMap<String, String> {
    found_outside_code(text, footnote()).map(|it| (it[1].to_owned(), it[2].trim().to_owned())).collect()
}

fn footnote() -> &'static regex::Regex {
    pattern!(r"(?m)^\[\^([^\]\s]+)\]:(.*(?:\n[ \t]+\S.*)*)")
}

/// Rewrites the rest, in one slide.
pub fn with_html_words(slide: &str, footnotes: &HashMap<String, String>, lifted: &mut Lifted) -> String {
    let mut at_foot = Vec::new();
    let slide = replaced_outside_code(slide, footnote(), |_| String::new());
    let slide =
        replaced_outside_code(&slide, pattern!(r"\[\^([^\]\s]+)\]|\^\[((?:[^\[\]]|\[[^\[\]]*\])*)\]"), |mark| {
            let words = mark.get(2).map(|it| it.as_str()).or_else(|| footnotes.get(&mark[1]).map(String::as_str));
            let Some(words) = words else { return mark[0].to_owned() };
            at_foot.push(format!("\n\n<small><sup>{}</sup> {words}</small>", at_foot.len() + 1));
            format!("<sup>{}</sup>", at_foot.len())
        });
    let mut slide = slide + &at_foot.concat();
    let mut rewrite =
        |pattern, with: &mut dyn FnMut(&Captures) -> String| slide = replaced_outside_code(&slide, pattern, with);

    rewrite(pattern!(r"(?m)^(#{1,6}(?:[ \t].*?)??)[ \t]*\{([^{}\n]*)\}[ \t]*$"), &mut |heading| {
        format!("{}\n\n{}", &heading[1], lifted.take_in(&background(&attributes(&heading[2]))))
    });
    // A picture alone in its paragraph has its description as a caption.
    rewrite(
        pattern!(
            r"(\n\n[ \t]*)?!\[((?:[^\[\]]|\[[^\[\]]*\])*)\](\([^)\n]*\))(?:\{([^{}]*)\})?([ \t]*\n(?:[ \t]*\n|$))?"
        ),
        &mut |it| {
            let part = |number| it.get(number).map_or("", |it| it.as_str());
            let is_figure =
                !part(1).is_empty() && !part(5).is_empty() && !it[2].is_empty() && !it[2].starts_with("bg ");
            let caption = if is_figure {
                format!("<figcaption align=\"center\">\n\n{}\n\n</figcaption>\n\n", &it[2])
            } else {
                String::new()
            };
            let alt = if is_figure { "" } else { &it[2] };
            format!(
                "{}![{}]{}{}{caption}",
                part(1),
                format!("{alt}{}", size_words(&attributes(part(4)))).trim(),
                &it[3],
                part(5)
            )
        },
    );
    rewrite(pattern!(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\{([^{}\n]*)\}"), &mut |span| {
        let tag = attributes(&span[2]);
        let name =
            [("underline", "u"), ("mark", "mark")].into_iter().find(|it| tag.has_class(it.0)).map_or("span", |it| it.1);
        format!("<{name}{}>{}</{name}>", as_html(&tag), &span[1])
    });
    rewrite(pattern!(r#"(\]\([^)\n]*\))\{[^{}\n]*\}|\{#(?:eq|tbl|fig)-[^{}\n]*\}"#), &mut |it| {
        it.get(1).map_or("", |link| link.as_str()).to_owned()
    });
    rewrite(pattern!(r"\\[\^~]|~~|\^([^\s\^\[\]/]+)\^|~([^\s~/]+)~"), &mut |it| match (it.get(1), it.get(2)) {
        (Some(raised), _) => format!("<sup>{}</sup>", raised.as_str()),
        (_, Some(lowered)) => format!("<sub>{}</sub>", lowered.as_str()),
        _ => it[0].to_owned(),
    });
    rewrite(pattern!(r"(?m)^[ \t]*\. \. \.[ \t]*$|\\pause\b(?:\{\})?"), &mut |_| PAUSE.to_owned());
    rewrite(pattern!(r"(?m)^:[ \t]+"), &mut |_| "\n".to_owned());
    rewrite(pattern!(r"\\includegraphics(?:\[[^\]]*\])?\{([^{}]*)\}"), &mut |picture| {
        format!("![](<{}>)", &picture[1])
    });
    rewrite(pattern!(r"\\(textbf|alert|emph|textit|underline)\{([^{}]*)\}"), &mut |words| {
        let name = [("emph", "i"), ("textit", "i"), ("underline", "u")].into_iter().find(|it| it.0 == &words[1]);
        format!("<{0}>{1}</{0}>", name.map_or("b", |it| it.1), &words[2])
    });
    rewrite(pattern!(r"(?m)\\(?:begin|end)\{(?:figure|center)\}|^[{}]$"), &mut |_| String::new());
    let spacing = pattern!(
        r"\\(?:centering|(?:big|med|small)skip|[vh]fill|noindent|tiny|small|(?:script|footnote|normal)size|[Ll]arge)\b|\\[vh]space\*?\{[^{}]*\}"
    );
    rewrite(spacing, &mut |_| String::new());
    for (pattern, remark) in [(pattern!(r"\\[a-zA-Z]{3}"), RAW_LATEX), (pattern!(r"(?:^|[\[ ])@[a-zA-Z]"), CITATION)] {
        if found_outside_code(&slide, pattern).next().is_some() {
            slide += &format!("\n\n{}", lifted.remark(remark));
        }
    }
    slide
}

//! Makes a step of one slide of a deck: its notes, its live cards and its styles come out of its text.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, RefDefs, Tag};

use super::directives::Directives;
use super::embedded;
use super::live::{self, Fetch, setting};
use crate::Refusal;
use crate::lecture::markup::{DeckSettings, Island, IslandKind, Lifted, edited, events, pattern, remarks};
use crate::lecture::step::LectureStep;
use crate::text::quote;
use crate::ui::pictures::PictureFiles;

/// It tells a blank slide from a title that has no words yet.
const BLANK: &str = "<!-- -->";
const LONG_NOTE: &str = "A note has “---” and another “<!--” inside it, so it hides the slides between them. \
    If you want those slides, end the note with “-->” before them.";

const CHECKLIST: &str = "A list with boxes, [ ] or [x], is shown as a question with answers A, B, C… \
    The students' copy leaves out the words after it. \
    For a plain list, write ☐ or ☑ in the place of each box.";

pub struct StepMaker<'a> {
    lifted: &'a Lifted,
    links: &'a RefDefs<'a>,
    directives: Directives,
    fetch: &'a Fetch<'a>,
}

impl<'a> StepMaker<'a> {
    pub fn new(lifted: &'a Lifted, links: &'a RefDefs<'a>, front: &DeckSettings, fetch: &'a Fetch<'a>) -> Self {
        Self { lifted, links, directives: Directives::new(front), fetch }
    }

    pub fn step(&mut self, slide: &str, files: &mut PictureFiles) -> Result<LectureStep, Refusal> {
        let mut step = LectureStep::default();
        let slide = self.without_live_block(slide, &mut step)?;
        // An empty line in the place of a note would end the HTML round it.
        let closed_up = |(_, at): (Event, Range<usize>)| {
            (at.clone(), pattern!("\n[ \t]*(<!--.[0-9]+.-->)").replace_all(&slide[at], "$1").into_owned())
        };
        let blocks = events(&slide, Options::empty()).filter(|(event, _)| *event == Event::Start(Tag::HtmlBlock));
        let slide = edited(&slide, blocks.map(closed_up));
        // A question has right answers and wrong ones.
        let boxes = events(&slide, Options::empty())
            .filter_map(|it| if let Event::TaskListMarker(ticked) = it.0 { Some(ticked) } else { None });
        let boxes: Vec<bool> = boxes.collect();
        if !boxes.is_empty() && boxes.iter().all(|ticked| *ticked == boxes[0]) {
            step.left_out.push(CHECKLIST.to_owned());
        }
        let mut text = String::new();
        for (words, island) in self.lifted.pieces(&slide) {
            text.push_str(words);
            if let Some(island) = island {
                text.push_str(&self.take(island, &mut step, files)?);
            }
        }
        let (directives, text) =
            (self.directives.end_slide(), pattern!(r"^(?:[ \t]*\n)+").replace(text.trim_end(), ""));
        step.slide = match (text.trim().is_empty(), step.is_live()) {
            (true, true) => String::new(),
            (true, false) if directives.is_empty() => BLANK.to_owned(),
            _ => format!("{directives}{text}{}", self.definitions(&text)).trim_end().to_owned(),
        };
        Ok(step)
    }

    fn without_live_block(&self, slide: &str, step: &mut LectureStep) -> Result<String, Refusal> {
        let is_live = |event: &Event| matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if kind.trim().eq_ignore_ascii_case("baize"));
        let mut blocks = events(slide, Options::empty()).filter(|(event, _)| is_live(event));
        let Some((_, at)) = blocks.next() else { return Ok(slide.to_owned()) };
        Refusal::unless(blocks.next().is_none(), "A slide can have only one live block.")?;
        let source = self.lifted.restored(slide[at.clone()].trim());
        live::obey(step, source.lines().skip(1).filter(|line| !line.trim().starts_with(['`', '~'])), self.fetch)?;
        Ok([&slide[..at.start], "\n", &slide[at.end..]].concat())
    }

    /// Returns what stays of it in the slide's text.
    fn take(&mut self, island: &Island, step: &mut LectureStep, files: &mut PictureFiles) -> Result<String, Refusal> {
        let mut left_out = |sentence: &str| {
            if step.left_out.iter().all(|other| other != sentence) {
                step.left_out.push(sentence.to_owned());
            }
        };
        let note = match island.kind {
            IslandKind::Formula | IslandKind::DisplayFormula => return Ok(island.source.clone()),
            IslandKind::Comment if island.is_pause() || island.words.is_empty() => return Ok(island.source.clone()),
            IslandKind::Drawing => {
                return Ok(embedded::of_drawing(&island.source, files).unwrap_or(island.source.clone()));
            }
            IslandKind::OpenNote => return Err(Refusal::new(remarks::open_note(&island.source))),
            IslandKind::Style | IslandKind::Script | IslandKind::Remark => {
                left_out(match island.kind {
                    IslandKind::Style => remarks::STYLE,
                    IslandKind::Script => remarks::SCRIPT,
                    _ => &island.words,
                });
                return Ok(String::new());
            }
            IslandKind::Note => island.words.clone(),
            IslandKind::Comment => {
                if island.words.split_once("\n---").is_some_and(|(_, later)| later.contains("<!--")) {
                    left_out(LONG_NOTE);
                }
                let (words, minutes) = without_minutes(&island.words)?;
                let (directives, note) = DeckSettings::of_comment(&words);
                if directives.get("style").is_some() || directives.get("theme").is_some_and(|theme| theme != "default")
                {
                    left_out(remarks::STYLE);
                }
                step.minutes = minutes.unwrap_or(step.minutes);
                self.directives.obey(directives);
                let is_for_a_tool =
                    pattern!("^(?:fit$|prettier-ignore|markdownlint-|lint (?:dis|en)able)").is_match(&note);
                if is_for_a_tool { String::new() } else { note }
            }
        };
        let lines = step.notes.lines().chain(note.trim().lines().map(str::trim));
        step.notes = lines.collect::<Vec<_>>().join("\n");
        Ok(String::new())
    }

    /// A link or a picture may name an address that is defined on another slide.
    fn definitions(&self, text: &str) -> String {
        let mut definitions = String::new();
        for label in pattern!(r"\[([^\[\]\n]+)\]").captures_iter(text) {
            let opening = format!("{}:", &label[0]);
            if let Some(link) = self.links.get(&label[1])
                && !text.contains(&opening)
                && !definitions.contains(&opening)
            {
                definitions += &format!("\n\n{opening} <{}>", self.lifted.restored(&link.dest));
            }
        }
        definitions
    }
}

fn without_minutes(comment: &str) -> Result<(String, Option<f32>), Refusal> {
    let (mut others, mut minutes) = (Vec::new(), None);
    for line in comment.lines() {
        match setting(line) {
            Some((key, value)) if key == "minutes" => {
                let no_number = |_| Refusal::new(format!("The minutes must be a number, not {}.", quote(value)));
                minutes = Some(value.replace(',', ".").parse().map_err(no_number)?);
            }
            _ => others.push(line),
        }
    }
    Ok((others.join("\n"), minutes))
}

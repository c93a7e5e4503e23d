//! A lecture written as Markdown, in Marp's habit: `---` between slides, and comments for notes.

use std::collections::HashSet;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use super::question::RoomQuestion;
use super::script::{Lecture, MOST_STEPS};
use super::step::LectureStep;
use crate::course::exercise::Level;
use crate::lesson::Comment;
use crate::text::{listed, quote};
use crate::ui::pictures::{Picture, file_and_page};
use crate::{Refusal, lesson, platform, topics};

/// Marp's own settings, which Baize has no use for and which are no notes.
const DIRECTIVES: &str = "marp theme style class paginate header footer color backgroundcolor backgroundimage \
    backgroundposition backgroundrepeat backgroundsize size math headingdivider transition lang";
const KEYS: [&str; 8] = ["topic", "scene", "caption", "exercise", "level", "seed", "table", "moves"];

/// Gives the file at a path that is relative to the lecture's.
pub type Fetch<'a> = dyn Fn(&str) -> Option<Vec<u8>> + 'a;

/// `Key: value`, with the key in small letters and the value without quotation marks.
fn setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':').or_else(|| line.split_once('='))?;
    let (key, value) = (key.trim().to_lowercase(), value.trim());
    let bare = ['"', '\''].into_iter().find_map(|mark| value.strip_prefix(mark)?.strip_suffix(mark));
    key.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c)).then(|| (key, bare.unwrap_or(value)))
}

/// Each slide's text, after the number of its first line.
fn slides(text: &str) -> Vec<(usize, String)> {
    let (mut slides, mut closing) = (vec![(1, String::new())], None);
    let (mut comments, mut offset) = (lesson::comments(text).into_iter().peekable(), 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        while comments.next_if(|comment| comment.at.end <= offset).is_some() {}
        let is_in_comment = comments.peek().is_some_and(|comment| comment.at.start < offset);
        offset += line.len();
        let bare = if is_in_comment { "" } else { line.trim() };
        let is_rule = ['-', '*', '_']
            .into_iter()
            .any(|mark| bare.matches(mark).count() >= 3 && bare.chars().all(|c| c == mark || c == ' '));
        if is_rule && closing.is_none() {
            slides.push((number + 1, String::new()));
            continue;
        }
        // A rule inside code or a comment parts nothing.
        closing = match closing {
            Some(mark) => Some(mark).filter(|mark| !bare.contains(mark)),
            None => {
                ["```", "~~~"].into_iter().find(|mark| bare.strip_prefix(mark).is_some_and(|rest| !rest.contains(mark)))
            }
        };
        if let Some((_, slide)) = slides.last_mut() {
            slide.push_str(line);
        }
    }
    slides
}

/// It does not set the steps. A file that cannot be fetched, or is no picture, is left out, and its slide says so.
pub fn read(text: &str, fetch: &Fetch) -> Result<Lecture, Refusal> {
    Refusal::unless(!text.contains('\0'), "The file is not text.")?;
    let (mut lecture, mut slides) = (Lecture::default(), slides(&text.replace("\r\n", "\n").replace('\r', "\n")));
    let is_settings = |text: &str| {
        text.lines().all(|line| line.starts_with([' ', '\t']) || line.is_empty() || setting(line).is_some())
    };
    if slides.len() > 2 && slides[0].1.trim().is_empty() && is_settings(&slides[1].1) {
        let front = slides.remove(1).1;
        lecture.title = front.lines().filter_map(setting).find(|it| it.0 == "title").map_or("", |it| it.1).to_owned();
    }
    slides.retain(|slide| !slide.1.trim().is_empty());
    Refusal::unless(!slides.is_empty(), "The file has no slides.")?;
    Refusal::unless(
        slides.len() <= MOST_STEPS,
        format!("The file has {} slides, and the limit is {MOST_STEPS}.", slides.len()),
    )?;
    let mut named = HashSet::new();
    for (number, (line, text)) in (1..).zip(slides) {
        let step =
            step(&text, fetch).map_err(|why| Refusal::new(format!("Slide {number}, from line {line}: {why}")))?;
        lecture.steps.push(step);
        lecture.check_limits()?;
        for url in lecture.steps[number - 1].pictures() {
            let name = file_and_page(&url).0;
            if named.insert(name.to_owned())
                && let Some(picture) = fetch(name).map(Picture::new).filter(Picture::is_picture)
            {
                lecture.files.insert(name.to_owned(), picture);
                lecture.check_limits()?;
            }
        }
    }
    if lecture.title.is_empty() {
        let first =
            lesson::blocks(&lecture.steps[0].slide).into_iter().find(|it| matches!(it, lesson::Block::Heading(..)));
        lecture.title = first.map(|heading| heading.text()).unwrap_or_default();
    }
    Ok(lecture)
}

fn step(text: &str, fetch: &Fetch) -> Result<LectureStep, Refusal> {
    let (mut step, comments) = (LectureStep::default(), lesson::comments(text));
    take_notes(&mut step, &comments)?;
    let in_its_place = |comment: &Comment| if comment.is_pause() { "\n\n<!-- pause -->\n\n" } else { "" };
    let text = lesson::replace_comments(text, &comments, in_its_place);
    let (mut slide, mut from) = (String::new(), 0);
    for (event, at) in Parser::new_ext(&text, Options::ENABLE_MATH).into_offset_iter() {
        let source = text[at.clone()].trim();
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if kind.trim().eq_ignore_ascii_case("baize") => {
                Refusal::unless(!step.is_live(), "A slide can have only one live block.")?;
                live(&mut step, source.lines().skip(1).filter(|line| !line.trim().starts_with(['`', '~'])), fetch)?;
            }
            Event::Start(Tag::HtmlBlock) if source.starts_with("<style") => {}
            _ => continue,
        }
        slide.extend([&text[from..at.start], "\n"]);
        from = at.end;
    }
    slide.push_str(&text[from..]);
    Ok(LectureStep { slide: slide.trim().to_owned(), ..step })
}

fn take_notes(step: &mut LectureStep, comments: &[Comment]) -> Result<(), Refusal> {
    let mut notes = Vec::new();
    for comment in comments.iter().filter(|comment| !comment.is_pause()) {
        // It would swallow the slides up to the end of the next note.
        let runs_on = comment.words.split_once("\n---").is_some_and(|(_, later)| later.contains("<!--"));
        if !comment.is_closed || runs_on {
            return Err(Refusal::new("A note begins with “<!--” and does not end. End it with “-->”."));
        }
        for line in comment.words.lines() {
            match setting(line) {
                Some((key, value)) if key == "minutes" => step.minutes = minutes(value)?,
                Some((key, _)) if DIRECTIVES.split_whitespace().any(|it| it == key.trim_start_matches('_')) => {}
                _ => notes.push(line.trim()),
            }
        }
    }
    step.notes = notes.join("\n");
    Ok(())
}

fn minutes(text: &str) -> Result<f32, Refusal> {
    text.replace(',', ".")
        .parse()
        .map_err(|_| Refusal::new(format!("The minutes must be a number, not {}.", quote(text))))
}

/// A block of settings that puts cards on the slide.
fn live<'a>(step: &mut LectureStep, lines: impl Iterator<Item = &'a str>, fetch: &Fetch) -> Result<(), Refusal> {
    let (mut question, mut table, mut plays) =
        (RoomQuestion { kind: String::new(), level: Level::Easy, seed: 1 }, None, false);
    for line in lines.filter(|line| !line.trim().is_empty()) {
        let unknown = || {
            Refusal::new(format!(
                "A live block cannot have the line {}. It can have {}.",
                quote(line.trim()),
                listed(KEYS)
            ))
        };
        let (key, value) = setting(line).ok_or_else(unknown)?;
        match &*key {
            "topic" => step.topic = topics::find(value)?.id.to_owned(),
            "scene" => step.scene = value.to_owned(),
            "caption" => step.caption = value.to_owned(),
            "exercise" => {
                let (entry, kind) = topics::syllabus().kind(value)?;
                (step.topic, question.kind) = (entry.id.to_owned(), kind.id.to_owned());
            }
            "level" => question.level = Level::named(value)?,
            "seed" => question.seed = value.parse().map_err(|_| Refusal::new("The seed must be a whole number."))?,
            "table" => {
                table = Some(
                    fetch(value).ok_or_else(|| Refusal::new(format!("The save {} was not found.", quote(value))))?,
                )
            }
            "moves" => plays = !["no", "false"].contains(&&*value.to_lowercase()),
            _ => return Err(unknown()),
        }
    }
    if let Some(save) = table {
        let mut work = topics::load(&platform::decoded(&save))
            .and_then(topics::as_a_table)
            .map_err(Refusal::within("its table"))?;
        let made = if plays { LectureStep::of_moves(&mut work) } else { LectureStep::of_table(&mut work) };
        (step.topic, step.table, step.plays_from) = (made.topic, made.table, made.plays_from);
    }
    step.exercise = Some(question).filter(|question| !question.kind.is_empty());
    Refusal::unless(!step.topic.is_empty(), "A live block needs a topic, an exercise or a table.")?;
    if step.scene.is_empty() && step.table.is_none() && step.exercise.is_none() {
        step.scene = (topics::find(&step.topic)?.start)().sections()[0].id.to_owned();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "---\nmarp: true\ntitle: \"Week 3\"\n---\n# One\n<!-- _class: lead -->\n<!-- Smile.\nminutes: 1,5 -->\n\n\
        ---\n\n```\n---\n```\n![A cat](cat.png)\n\n***\n```Baize\nTopic = DNA\n\nscene: walk\n```\n---\n";

    #[test]
    fn slides_notes_pictures_and_scenes_are_read_however_the_lines_end() {
        let lecture = read(TEXT, &|name| (name == "cat.png").then(|| b"<svg/>".to_vec())).unwrap();
        let [one, two, three] = &lecture.steps[..] else { panic!("not three slides") };
        assert_eq!((&*lecture.title, &*one.slide, &*one.notes, one.minutes), ("Week 3", "# One", "Smile.", 1.5));
        assert!(two.slide.contains("---") && lecture.files.contains_key("cat.png"));
        assert_eq!([&three.topic, &three.scene, &three.slide], ["dna", "walk", ""]);
        for ending in ["\r\n", "\r"] {
            assert!(read(&TEXT.replace('\n', ending), &|_| Some(b"<svg/>".to_vec())).unwrap() == lecture);
        }
    }

    #[test]
    fn a_note_that_begins_in_mid_line_is_a_note_to_its_end() {
        let lecture = read("# Q\n\nNext? <!-- Ask.\n\n---\n\nThe ace. --> Well?\n\n---\nTwo", &|_| None).unwrap();
        let [one, _] = &lecture.steps[..] else { panic!("not two slides") };
        assert_eq!((&*one.slide, &*one.notes), ("# Q\n\nNext?  Well?", "Ask.\n\n---\n\nThe ace."));
        for endless in ["One\n\n---\nNext? <!-- The ace.", "One\n\n---\nNext? <!-- The ace.\n\n---\n<!-- Smile. -->"] {
            let refusal = read(endless, &|_| None).err().unwrap().to_string();
            assert!(refusal.starts_with("Slide 2, from line 4: A note"), "{refusal}");
        }
    }

    #[test]
    fn a_file_that_is_no_picture_is_not_taken_in() {
        let lecture = read("![](../private.txt) ![](marks.png)", &|_| Some(b"Ann: 12".to_vec())).unwrap();
        assert!(lecture.files.is_empty());
    }

    #[test]
    fn a_mistake_in_a_live_block_names_its_slide_and_its_cause() {
        for (line, cause) in [
            ("scne: walk", "cannot have the line “scne: walk”"),
            ("exercise: juggling", "no kind"),
            ("", "needs a topic"),
        ] {
            let refusal = read(&format!("# One\n\n---\n```baize\n{line}\n```"), &|_| None).err().unwrap().to_string();
            assert!(refusal.starts_with("Slide 2, from line 4") && refusal.contains(cause), "{refusal}");
        }
    }
}

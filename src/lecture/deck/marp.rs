//! Where Marp begins a new slide: at a rule that is inside nothing else, and at the headings of `headingDivider`.

use pulldown_cmark::{Event, Options, Tag};

use crate::lecture::markup::{DeckSettings, Island, IslandKind, Lifted, events};

/// Each ends with as many line breaks as its rule had, so that lines can be counted.
pub fn slides(front: &DeckSettings, lifted: &Lifted) -> Vec<String> {
    let (text, levels) = (&lifted.text, dividing_levels(front, lifted));
    let (mut slides, mut from, mut depth, mut has_begun) = (Vec::new(), 0, 0, false);
    for (event, at) in events(text, Options::empty()) {
        if depth == 0 {
            match &event {
                Event::Rule => {
                    slides.push(format!("{}\n", text[from..at.start].trim_end_matches(' ')));
                    from = at.end;
                }
                Event::Start(Tag::Heading { level, .. }) if has_begun && levels.contains(&(*level as usize)) => {
                    slides.push(text[from..at.start].to_owned());
                    from = at.start;
                }
                _ => {}
            }
            has_begun = has_begun || is_seen(lifted, &text[at]);
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    slides.push(text[from..].to_owned());
    slides
}

/// Notes and styles before the first heading make no slide of their own.
fn is_seen(lifted: &Lifted, block: &str) -> bool {
    lifted
        .pieces(block)
        .into_iter()
        .any(|(words, island)| !words.trim().is_empty() || island.is_some_and(Island::is_formula))
}

/// One number stands for all the levels down to it, and a list for just those levels. The last directive holds.
fn dividing_levels(front: &DeckSettings, lifted: &Lifted) -> Vec<usize> {
    let mut settings = front.clone();
    for comment in lifted.islands.iter().filter(|island| island.kind == IslandKind::Comment) {
        settings.extend(DeckSettings::of_comment(&comment.words).0);
    }
    let level = |value: &str| value.split([' ', '#']).next()?.parse::<usize>().ok().filter(|level| *level <= 6);
    let listed: Vec<usize> = settings.list("headingDivider").filter_map(level).collect();
    if settings.is_list("headingDivider") { listed } else { listed.into_iter().flat_map(|last| 1..=last).collect() }
}

//! Addresses. After the `#` comes a topic, `poker-deal`; or one of its sections, `poker-deal/try-it`; or a whole save,
//! packed: `poker-deal=eJx…`. A browser sends that part to no server.

use std::io::ErrorKind;

use crate::Refusal;
use crate::page::TopicEntry;
use crate::platform::{self, packed};
use crate::text::grouped;
use crate::topics;
use crate::ui::toast::Toast;
use crate::work::{SectionPlace, Work, hyphenated};

/// Every browser takes an address this long.
const MOST_LETTERS: usize = 32_000;
/// Stands for the site in a link that only Baize itself can open.
const NO_SITE: &str = "baize:";

/// What follows the `#` while a lecture is being edited.
pub const EDITOR: &str = "editor";

pub enum Link {
    Home,
    Editor,
    Topic(&'static TopicEntry, Option<SectionPlace>),
    /// The text of a save.
    Save(String),
}

/// Whether text that might have been cards or a path is a link.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches(['<', '"', '(']);
    let has_scheme = |scheme: &str| text.get(..scheme.len()).is_some_and(|it| it.eq_ignore_ascii_case(scheme));
    ["http://", "https://", NO_SITE].into_iter().any(has_scheme)
}

/// What follows the `#` for the section on screen.
pub fn place_of(work: &Work) -> String {
    format!("{}/{}", work.entry.id, hyphenated(work.label().id))
}

/// Puts a link to a save on the clipboard, and says so.
pub fn copy(ctx: &egui::Context, site: &str, topic: &str, save: &str, toast: &mut Toast) -> Result<(), Refusal> {
    ctx.copy_text(to_save(site, topic, save)?);
    let opens = if site.trim().is_empty() {
        "To open the link, paste it into Baize."
    } else {
        "Open the link in a browser, or paste it into Baize."
    };
    toast.tell(format!("Copied a link. {opens}"));
    Ok(())
}

pub fn to_save(site: &str, topic: &str, save: &str) -> Result<String, Refusal> {
    let site = site.split('#').next().unwrap_or_default().trim();
    let site = match site {
        "" => NO_SITE.to_owned(),
        _ if is_link(site) => site.to_owned(),
        _ => format!("https://{site}"),
    };
    let link = format!("{site}#{topic}={}", packed::pack(save.as_bytes()));
    let limit = grouped(MOST_LETTERS as u64);
    let reason =
        format!("This work is too large for a link, which holds {limit} characters. Save the work, and send the file.");
    Refusal::unless(link.len() <= MOST_LETTERS, reason).map(|()| link)
}

impl Link {
    /// Takes a whole address or the part after its `#`, as a mail program may have wrapped it and a sentence ended it.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let text: String = text.split_whitespace().collect();
        let limit = grouped(MOST_LETTERS as u64);
        Refusal::unless(
            text.len() <= MOST_LETTERS,
            format!("The link is longer than the limit of {limit} characters."),
        )?;
        Refusal::unless(
            text.contains('#') || !is_link(&text),
            "The link has no `#`. The text after the `#` says what to open.",
        )?;
        let place = text.split_once('#').map_or(&*text, |it| it.1).trim_end_matches(['>', '"', ')', '.', ',', '/']);
        let place = percent_encoding::percent_decode_str(place).decode_utf8_lossy();
        if let Some((_, save)) = place.split_once('=') {
            return packed::unpack(save).and_then(platform::text_of).map(Self::Save).map_err(|error| {
                match error.kind() {
                    ErrorKind::FileTooLarge => Refusal::new(format!("When the link is unpacked, {error}.")),
                    _ => Refusal::new(
                        "The link is damaged: part of it has been lost or changed. Ask for the whole link again.",
                    ),
                }
            });
        }
        match place.split_once('/') {
            None if place.is_empty() => Ok(Self::Home),
            None if place == EDITOR => Ok(Self::Editor),
            None => Ok(Self::Topic(topics::find(&place)?, None)),
            Some((topic, section)) => Self::section(topics::find(topic)?, section),
        }
    }

    fn section(entry: &'static TopicEntry, typed: &str) -> Result<Self, Refusal> {
        let work = Work::new(entry);
        let place = topics::place(&work, typed).ok_or_else(|| work.no_section(typed))?;
        Ok(Self::Topic(topics::find(place.topic)?, Some(place)))
    }
}

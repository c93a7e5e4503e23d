//! A picture on a slide, with what Marp's words in its brackets, or its HTML, say of its size and place.

use super::html::HtmlTag;
use super::parser::pattern;

const FILTERS: [&str; 8] =
    ["blur", "contrast", "drop-shadow", "grayscale", "hue-rotate", "invert", "saturate", "sepia"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PictureLength {
    /// Of a slide that is 1,280 wide.
    Pixels(f32),
    /// Of the room that there is.
    Share(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackdropFit {
    /// It leaves no gap, and so may lose its edges.
    Cover,
    Whole,
    /// So many times the size at which it is whole.
    Scaled(f32),
}

/// A background beside the words, with its share of the width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PictureSide {
    Left(f32),
    Right(f32),
}

#[derive(Clone, Debug, PartialEq, smart_default::SmartDefault)]
pub struct SlidePicture {
    pub url: String,
    pub alt: String,
    pub width: Option<PictureLength>,
    pub height: Option<PictureLength>,
    /// Only a background has one.
    pub fit: Option<BackdropFit>,
    pub side: Option<PictureSide>,
    /// The backgrounds are one above another.
    pub is_vertical: bool,
    #[default(1.0)]
    pub opacity: f32,
    #[default(1.0)]
    pub brightness: f32,
    /// It asks for one that Baize does not have.
    pub has_filter: bool,
}

impl PictureLength {
    pub fn read(text: &str) -> Option<Self> {
        let parts = pattern!(r"^([0-9]*\.?[0-9]+) ?([a-z%]*);?$").captures(text.trim())?;
        let number = parts[1].parse::<f32>().ok().filter(|number| *number > 0.0)?.min(1e5);
        let pixels = match &parts[2] {
            "%" => return Some(Self::Share(number / 100.0)),
            "" | "px" => 1.0,
            "pt" => 4.0 / 3.0,
            "pc" => 16.0,
            "in" => 96.0,
            "cm" => 96.0 / 2.54,
            "mm" => 9.6 / 2.54,
            "em" | "rem" => 29.0,
            "ex" | "ch" => 15.0,
            "vw" => 12.8,
            "vh" => 7.2,
            _ => return None,
        };
        Some(Self::Pixels(number * pixels))
    }

    /// `0.4` and `40%` are the same.
    fn fraction(text: &str) -> Option<f32> {
        Self::read(text).map(|(Self::Pixels(number) | Self::Share(number))| number)
    }
}

impl SlidePicture {
    /// `![alt](url)`.
    pub fn of_markdown(url: &str, alt: &str) -> Self {
        let mut picture = Self { url: url.to_owned(), ..Self::default() };
        picture.fit = alt.split_whitespace().any(|word| word == "bg").then_some(BackdropFit::Cover);
        picture.alt = alt.split_whitespace().filter(|word| picture.obey(word).is_none()).collect::<Vec<_>>().join(" ");
        picture
    }

    /// None if it is an ordinary word.
    fn obey(&mut self, word: &str) -> Option<()> {
        let (name, value) = word.split_once(':').unwrap_or((word, ""));
        let (is_behind, fraction) = (self.fit.is_some(), PictureLength::fraction(value));
        let side = fraction.unwrap_or(0.5).min(0.95);
        match name {
            "w" | "width" | "h" | "height" if value == "auto" => {}
            "w" | "width" => self.width = Some(PictureLength::read(value)?),
            "h" | "height" => self.height = Some(PictureLength::read(value)?),
            // Without a number these may be words of a description.
            "opacity" if is_behind || fraction.is_some() => self.opacity = fraction.unwrap_or(0.5).min(1.0),
            "brightness" if fraction.is_some_and(|it| it <= 1.0) => self.brightness = fraction?,
            "brightness" if is_behind || fraction.is_some() => self.has_filter = true,
            _ if FILTERS.contains(&name) => self.has_filter = true,
            _ if !is_behind => return None,
            "bg" | "cover" | "horizontal" => {}
            "contain" | "fit" | "auto" => self.fit = Some(BackdropFit::Whole),
            "left" => self.side = Some(PictureSide::Left(side)),
            "right" => self.side = Some(PictureSide::Right(side)),
            "vertical" => self.is_vertical = true,
            _ if word.ends_with('%') => self.fit = Some(BackdropFit::Scaled(PictureLength::fraction(word)?.min(4.0))),
            _ => return None,
        }
        Some(())
    }

    /// `<img>`.
    pub fn of_html(tag: &HtmlTag) -> Self {
        let length = |name: &str| {
            let written = [tag.property(name), tag.get(name), tag.property(&format!("max-{name}"))];
            written.into_iter().find_map(PictureLength::read)
        };
        let (url, alt) = (tag.get("src").to_owned(), tag.get("alt").to_owned());
        Self { url, alt, width: length("width"), height: length("height"), ..Self::default() }
    }

    /// Marp's `backgroundImage: url(…)`, with its `backgroundSize`.
    pub fn of_directive(image: &str, size: &str) -> Option<Self> {
        let url = pattern!(r#"url\(\s*['"]?(.*?)['"]?\s*\)"#).captures(image)?;
        Some(Self { alt: String::new(), ..Self::of_markdown(&url[1], &format!("bg {size}")) })
    }

    pub fn is_on_the_web(url: &str) -> bool {
        pattern!("^(?i-u:https?:)?//").is_match(url)
    }
}

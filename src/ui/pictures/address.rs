//! What follows a file's name in the address of a picture: `slides.pdf#page=3&half=left`.

use egui::{Rect, pos2};
use serde::{Deserialize, Serialize};

const PAGE_MARK: &str = "#page=";
const HALF_MARK: &str = "&half=";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PageHalf {
    Left,
    Right,
    Top,
    Bottom,
}

impl PageHalf {
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Top => "top",
            Self::Bottom => "bottom",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Top => Self::Bottom,
            Self::Bottom => Self::Top,
        }
    }

    /// As shares of the page. It stops just short of the middle, where smoothing would bring in the other half.
    pub(super) fn area(self) -> Rect {
        let (whole, gap) = (Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), 0.001);
        match self {
            Self::Left => whole.with_max_x(0.5 - gap),
            Self::Right => whole.with_min_x(0.5 + gap),
            Self::Top => whole.with_max_y(0.5 - gap),
            Self::Bottom => whole.with_min_y(0.5 + gap),
        }
    }
}

/// Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PagePart {
    pub page: usize,
    pub half: Option<PageHalf>,
}

impl PagePart {
    /// With the name of its file. An address that cannot be read is all name, so a slip never shows a whole page.
    pub fn of(url: &str) -> (&str, Self) {
        let read = url.rsplit_once(PAGE_MARK).and_then(|(file, rest)| {
            let (page, half) = rest.split_once(HALF_MARK).unwrap_or((rest, "both"));
            let halves = [PageHalf::Left, PageHalf::Right, PageHalf::Top, PageHalf::Bottom];
            let half = if half == "both" { None } else { Some(halves.into_iter().find(|it| it.name() == half)?) };
            Some((file, Self { page: page.parse().ok()?, half }))
        });
        read.unwrap_or((url, Self { page: 1, half: None }))
    }

    pub fn address_in(self, file: &str) -> String {
        let half = self.half.map_or(String::new(), |half| format!("{HALF_MARK}{}", half.name()));
        format!("{file}{PAGE_MARK}{}{half}", self.page)
    }

    /// Whether an address names a page, and leaves it to Baize how much of that is shown.
    pub fn is_left_open(url: &str) -> bool {
        url.contains(PAGE_MARK) && !url.contains(HALF_MARK)
    }
}

/// `slides.pdf#page=3` as its file and its page.
pub fn file_and_page(url: &str) -> (&str, usize) {
    let (file, part) = PagePart::of(url);
    (file, part.page)
}

/// The address of the half that this one leaves out.
pub fn other_half(url: &str) -> Option<String> {
    let (file, part) = PagePart::of(url);
    Some(PagePart { half: Some(part.half?.other()), ..part }.address_in(file))
}

//! The user's preferences, and the dialog that changes them.

use egui::{Context, Sense, vec2};
use serde::{Deserialize, Serialize};

use crate::cards::{Card, Rank, Suit, table::Face};
use crate::timeline::save;
use crate::ui::speed::Speed;
use crate::ui::theme::{Look, Theme, Tone};
use crate::ui::widgets::{caption, choice};
use crate::ui::zoom::{least_room, window_size, zoom_to};
use crate::ui::{card_table, dialog, prose};
use crate::{Refusal, merge};

const ZOOMS: [u16; 7] = [80, 90, 100, 110, 125, 150, 200];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    theme: Theme,
    speed: Speed,
    four_colour: bool,
    pub zoom_percent: u16,
    /// The id of the topic on screen.
    pub topic: Option<String>,
    /// The name of the screen that the room sees.
    pub room_screen: Option<String>,
    /// Where links that are made on a desktop lead.
    pub site: String,
    /// Lessons stop at their questions.
    pub asks_first: bool,
    #[serde(skip_serializing_if = "crate::is_default")]
    pub open: OpenDocuments,
}

/// The id of the document of each kind that is being worked on.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OpenDocuments {
    pub lecture: Option<String>,
    /// The position of the chosen step, if the editor is on screen.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub step_in_editor: Option<usize>,
    pub answers: Option<String>,
    pub plan: Option<String>,
    pub marks: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        let Look { theme, speed, four_colour, .. } = Look::default();
        Self {
            version: save::VERSION,
            theme,
            speed,
            four_colour,
            zoom_percent: 100,
            topic: None,
            room_screen: None,
            asks_first: true,
            open: OpenDocuments::default(),
            site: option_env!("BAIZE_SITE").unwrap_or_default().to_owned(),
        }
    }
}

/// In a large window the words grow along with the cards.
fn natural_zoom(ctx: &Context) -> f32 {
    (((window_size(ctx) / vec2(1440.0, 800.0)).min_elem() * 8.0 + 0.01).floor() / 8.0).clamp(1.0, 2.0)
}

impl Settings {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        Ok(Self { version: save::VERSION, ..save::parse(text)? })
    }

    /// Each preference as it was last changed in either of two windows. The place to resume at is ours.
    pub fn joined(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self {
            theme: merge::changed(base.theme, ours.theme, theirs.theme),
            speed: merge::changed(base.speed, ours.speed, theirs.speed),
            four_colour: merge::changed(base.four_colour, ours.four_colour, theirs.four_colour),
            zoom_percent: merge::changed(base.zoom_percent, ours.zoom_percent, theirs.zoom_percent),
            room_screen: merge::changed(&base.room_screen, &ours.room_screen, &theirs.room_screen).clone(),
            site: merge::changed(&base.site, &ours.site, &theirs.site).clone(),
            asks_first: merge::changed(base.asks_first, ours.asks_first, theirs.asks_first),
            ..ours.clone()
        }
    }

    pub fn look(&self) -> Look {
        Look { theme: self.theme, speed: self.speed, four_colour: self.four_colour, ..Look::default() }
    }

    pub fn step_zoom(&mut self, steps: isize) {
        let current = ZOOMS.partition_point(|&zoom| zoom < self.zoom_percent);
        self.zoom_percent = ZOOMS[current.saturating_add_signed(steps).min(ZOOMS.len() - 1)];
    }

    /// Returns whether this frame has room to be drawn.
    pub fn apply(&self, ctx: &Context, paper: bool) -> bool {
        Look { paper, ..self.look() }.apply(ctx);
        // A tiling desktop may ignore the least size that the window asks for.
        let room = ((window_size(ctx) / least_room(ctx)).min_elem() + 0.005).max(0.25);
        zoom_to(ctx, (f32::from(self.zoom_that_fits(ctx)) / 100.0 * natural_zoom(ctx)).min(room))
    }

    /// The zoom asked for, or the largest below it that keeps every control in the window.
    fn zoom_that_fits(&self, ctx: &Context) -> u16 {
        let most = (window_size(ctx) / least_room(ctx)).min_elem() / natural_zoom(ctx) * 100.0 + 0.5;
        ZOOMS.into_iter().rfind(|&zoom| zoom <= self.zoom_percent && f32::from(zoom) <= most).unwrap_or(ZOOMS[0])
    }

    /// Returns whether the dialog stays open.
    pub fn dialog(&mut self, ctx: &Context) -> bool {
        dialog::show(ctx, "Settings", 480.0, |ui| {
            caption(ui, "Theme");
            let themes = [(Theme::Study, "Study"), (Theme::Evening, "Evening"), (Theme::Projector, "Projector")];
            self.theme = choice(ui, &self.theme, themes).unwrap_or(self.theme);
            caption(ui, "Animation");
            let speeds =
                [(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast"), (Speed::Instant, "None")];
            self.speed = choice(ui, &self.speed, speeds).unwrap_or(self.speed);
            caption(ui, "Lessons");
            let ways = [(true, "Ask me first"), (false, "Just tell me")];
            self.asks_first = choice(ui, &self.asks_first, ways).unwrap_or(self.asks_first);
            caption(ui, "Deck");
            let decks = [(false, "Two colours"), (true, "Four colours")];
            self.four_colour = choice(ui, &self.four_colour, decks).unwrap_or(self.four_colour);
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 104.0), Sense::hover());
            for (index, (suit, rank)) in
                Suit::ALL.into_iter().zip([Rank::Seven, Rank::Jack, Rank::Queen, Rank::Ace]).enumerate()
            {
                let centre = rect.left_center() + vec2(36.0 + 78.0 * index as f32, 0.0);
                card_table::paint_still(ui.painter(), Some(Face::Playing(Card { rank, suit })), centre, 70.0, 0.0);
            }
            caption(ui, "Zoom");
            let zooms = ZOOMS.map(|zoom| (zoom, format!("{zoom}%")));
            self.zoom_percent = choice(ui, &self.zoom_percent, zooms).unwrap_or(self.zoom_percent);
            let fits = self.zoom_that_fits(ctx);
            if fits < self.zoom_percent {
                prose::note(
                    ui,
                    Tone::Quiet,
                    &format!("This window has room for only {fits}%. To zoom in further, make the window larger."),
                );
            }
        })
    }
}

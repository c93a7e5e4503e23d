//! Every colour, named by its role, and the user's choices about how Baize looks.

use egui::style::ScrollStyle;
use egui::{Color32, Context, CornerRadius, Id, Margin, Shadow, Stroke, TextStyle, Visuals, vec2};
use serde::{Deserialize, Serialize};

use super::art::DeckStyle;
use super::fonts;
use super::speed::Speed;
pub use crate::lesson::Tone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Study,
    Evening,
    Projector,
}

/// A background, and each [`Tone`] as it reads on that background.
pub struct Surface {
    pub fill: Color32,
    tones: [Color32; 9],
}

impl Surface {
    /// For a user's own colours. Without an `ink`, plain words are black or white.
    pub fn of(fill: Color32, is_dark: bool, ink: Option<Color32>) -> Self {
        let mut tones = if is_dark { pale_tones(0xFFFFFF, 0xC8CCC9) } else { PROJECTOR.page.tones };
        tones[Tone::Plain as usize] = ink.unwrap_or(tones[Tone::Plain as usize]);
        Self { fill, tones }
    }

    /// The same, with plain words in the quiet tone.
    pub fn quietened(&self) -> Self {
        let mut tones = self.tones;
        tones[Tone::Plain as usize] = self.ink(Tone::Quiet);
        Self { fill: self.fill, tones }
    }

    pub fn ink(&self, tone: Tone) -> Color32 {
        self.tones[tone as usize]
    }

    pub fn text(&self) -> Color32 {
        self.ink(Tone::Plain)
    }

    /// The background with a little of a tone mixed in.
    pub fn wash(&self, tone: Tone, amount: f32) -> Color32 {
        self.fill.lerp_to_gamma(self.ink(tone), amount)
    }
}

pub struct Palette {
    pub page: Surface,
    pub table: Surface,
    /// The middle of the table, where the lamp shines.
    pub table_glow: Color32,
    /// A panel or a tile that lies on the page.
    pub panel: Color32,
    /// A control at rest, whether it lies on the page, a panel or the table.
    pub control: Color32,
    pub action: Color32,
    pub on_action: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// For dark backgrounds.
const fn pale_tones(plain: u32, quiet: u32) -> [Color32; 9] {
    [
        rgb(plain),
        rgb(quiet),
        rgb(0x7CC4F2),
        rgb(0xF5A25D),
        rgb(0xF2D15E),
        rgb(0xCDB4FF),
        rgb(0x8FE0A8),
        rgb(0xFF94DC),
        rgb(0xFF9C8F),
    ]
}

/// For pale backgrounds.
const fn deep_tones(plain: u32, quiet: u32) -> [Color32; 9] {
    [
        rgb(plain),
        rgb(quiet),
        rgb(0x005A9E),
        rgb(0xA34700),
        rgb(0x806000),
        rgb(0x6A3FB5),
        rgb(0x1C6B3C),
        rgb(0xA8157F),
        rgb(0xB3202C),
    ]
}

/// Paper that lies on the table, such as a written prediction. It is the same in every theme.
pub static PAPER: Surface = Surface { fill: rgb(0xFBF5E4), tones: deep_tones(0x1F2623, 0x5F665F) };
pub const DARK_TILE: Color32 = rgb(0x24405F);
pub const PALE_TILE: Color32 = rgb(0xF6EFDD);
pub const ROBOT: Color32 = rgb(0xF08A2C);
/// A marker pen's stroke, to be mixed with the paper under it.
pub const HIGHLIGHTER: Color32 = rgb(0xF2C14E);
pub const SEALING_WAX: Color32 = rgb(0x9E2231);

static STUDY: Palette = Palette {
    page: Surface { fill: rgb(0xF7F3EA), tones: deep_tones(0x1F2623, 0x5F665F) },
    table: Surface { fill: rgb(0x143C34), tones: pale_tones(0xE8F1EC, 0xA9C4B8) },
    table_glow: rgb(0x1E5548),
    panel: rgb(0xFBF9F4),
    control: rgb(0xDED9CD),
    action: rgb(0x1D5C8C),
    on_action: Color32::WHITE,
};

static EVENING: Palette = Palette {
    page: Surface { fill: rgb(0x1C2023), tones: pale_tones(0xE6E3DA, 0xA3A9A6) },
    table: Surface { fill: rgb(0x0D2622), tones: pale_tones(0xDCE9E2, 0x9AB5A9) },
    table_glow: rgb(0x163B34),
    panel: rgb(0x282D30),
    control: rgb(0x464D52),
    action: rgb(0x8CC4EE),
    on_action: rgb(0x0E1C27),
};

static PROJECTOR: Palette = Palette {
    page: Surface { fill: Color32::WHITE, tones: deep_tones(0x000000, 0x454C48) },
    table: Surface { fill: rgb(0xE6ECE8), tones: deep_tones(0x000000, 0x454C48) },
    table_glow: rgb(0xEEF2EF),
    panel: Color32::WHITE,
    control: rgb(0xCDD2CF),
    action: rgb(0x0B4A7A),
    on_action: Color32::WHITE,
};

static WHITE: Palette = Palette {
    page: Surface { fill: Color32::WHITE, tones: deep_tones(0x000000, 0x454C48) },
    table: Surface { fill: Color32::WHITE, tones: deep_tones(0x000000, 0x454C48) },
    table_glow: Color32::WHITE,
    ..PROJECTOR
};

/// Baize's share of egui's style, and kept beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub theme: Theme,
    pub speed: Speed,
    pub four_colour: bool,
    /// For a PDF or a picture: the table is white, and nothing speaks to the user.
    pub paper: bool,
    /// For the back row: small cards take their large index sooner, and hints for the mouse are left out.
    pub lecture: bool,
}

pub fn palette(ctx: &Context) -> &'static Palette {
    Look::of(ctx).palette()
}

impl Look {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn palette(self) -> &'static Palette {
        match self.theme {
            _ if self.paper => &WHITE,
            Theme::Study => &STUDY,
            Theme::Evening => &EVENING,
            Theme::Projector => &PROJECTOR,
        }
    }

    pub fn deck(self) -> DeckStyle {
        DeckStyle {
            four_colour: self.four_colour,
            outlined: self.theme == Theme::Projector || self.paper,
            jumbo: false,
        }
    }

    pub fn apply(self, ctx: &Context) {
        if Self::of(ctx) != self {
            self.install(ctx);
        }
    }

    pub fn install(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
        let dark = self.theme == Theme::Evening;
        ctx.set_theme(if dark { egui::Theme::Dark } else { egui::Theme::Light });
        ctx.global_style_mut(|style| {
            style.text_styles = [
                (TextStyle::Heading, fonts::heading()),
                (TextStyle::Body, fonts::body()),
                (TextStyle::Button, fonts::body()),
                (TextStyle::Small, fonts::small()),
                (TextStyle::Monospace, fonts::code()),
            ]
            .into();
            style.animation_time = self.speed.scale(super::speed::HOVER_SECS);
            style.interaction.selectable_labels = false;
            style.spacing.item_spacing = vec2(8.0, 8.0);
            style.spacing.menu_margin = Margin::same(8);
            style.spacing.scroll =
                ScrollStyle { floating_width: 5.0, dormant_handle_opacity: 0.45, ..ScrollStyle::thin() };
            style.visuals = self.visuals(if dark { Visuals::dark() } else { Visuals::light() });
        });
    }

    fn visuals(self, mut visuals: Visuals) -> Visuals {
        let Palette { page, action, .. } = self.palette();
        let rule = Stroke::new(1.0, page.wash(Tone::Plain, 0.13));
        visuals.override_text_color = Some(page.text());
        visuals.weak_text_color = Some(page.ink(Tone::Quiet));
        (visuals.panel_fill, visuals.window_fill, visuals.window_stroke) = (page.fill, page.fill, rule);
        visuals.extreme_bg_color = page.wash(Tone::Plain, 0.05);
        visuals.menu_corner_radius = CornerRadius::same(8);
        visuals.popup_shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(50) };
        visuals.selection.bg_fill = action.gamma_multiply(0.25);
        visuals.selection.stroke = Stroke::new(2.0, *action);
        // A blinking cursor would repaint a window at rest.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke.color = page.text();
        visuals.widgets.noninteractive.bg_stroke = rule;
        for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
            (widget.corner_radius, widget.bg_stroke) = (CornerRadius::same(6), rule);
            widget.bg_fill = page.wash(Tone::Plain, 0.3);
        }
        visuals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        let ratio = luminance(a) / luminance(b);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn every_tone_is_legible_on_its_surface() {
        for palette in [&STUDY, &EVENING, &PROJECTOR] {
            let (page, table) = (&palette.page, &palette.table);
            for (fill, surface) in
                [(page.fill, page), (palette.panel, page), (table.fill, table), (palette.table_glow, table)]
            {
                for tone in surface.tones {
                    assert!(contrast(tone, fill) > 4.0, "{tone:?} on {fill:?}");
                }
            }
        }
    }

    #[test]
    fn a_button_has_a_shape_on_whatever_it_lies_on_and_a_legible_label() {
        for palette in [&STUDY, &EVENING, &PROJECTOR] {
            for (fill, ink) in [(palette.control, palette.page.text()), (palette.action, palette.on_action)] {
                for ground in [palette.page.fill, palette.panel, palette.table.fill] {
                    assert!(contrast(fill, ground) > 1.25, "{fill:?} on {ground:?}");
                }
                assert!(contrast(ink, fill) > 4.5, "{ink:?} on {fill:?}");
            }
        }
    }
}

//! The help sheet: a search field over the keys, the glossary, the manual and the licences.

mod licences;
mod pages;
mod search;

use egui::text::LayoutJob;

use crate::page::TopicEntry;
use crate::ui::prelude::*;
use pages::HelpPage;
use search::{HelpMatch, HelpPassage};

const FIELD: &str = "Search Help";
const MOST_RESULTS: usize = 40;

pub struct HelpDialog {
    pages: Vec<HelpPage>,
    passages: Vec<HelpPassage>,
    /// The licences come after the last of the `pages`.
    page: usize,
    /// The licence whose text is open.
    licence: Option<usize>,
    typed: String,
    found: Vec<HelpMatch>,
    /// They are on show in place of the page.
    shows_results: bool,
    jump: Option<HelpJump>,
}

/// Where the sheet scrolls to when it is next drawn.
#[derive(Clone, Copy, PartialEq)]
enum HelpJump {
    Top,
    Title,
    Block(usize),
}

impl HelpDialog {
    /// At the topic's own page, if it has one.
    pub fn about(ctx: &Context, topic: Option<&TopicEntry>) -> Self {
        let pages = pages::all(ctx, topic);
        let own = topic.and_then(|topic| pages.iter().position(|page| page.title == pages::split(topic.manual).0));
        Self {
            passages: search::passages(&pages),
            pages,
            page: own.unwrap_or(0),
            licence: None,
            typed: String::new(),
            found: Vec::new(),
            shows_results: false,
            jump: Some(HelpJump::Top),
        }
    }

    pub fn on_page(ctx: &Context, title: &str) -> Self {
        let help = Self::about(ctx, None);
        Self { page: help.pages.iter().position(|page| page.title == title).unwrap_or(0), ..help }
    }

    /// Returns whether the sheet stays open.
    pub fn show(&mut self, ctx: &Context) -> bool {
        dialog::show(ctx, "Help", 760.0, |ui| {
            // One height for every page, so that the field and the titles stay under the pointer.
            ui.set_min_height(ctx.content_rect().height() - 140.0);
            let field = ui.horizontal(|ui| self.field(ui)).response.rect;
            dialog::above(ui, field.height() + 28.0, |ui| {
                ui.set_width(ui.available_width());
                self.scroll_here_for(ui, HelpJump::Top);
                if self.shows_results {
                    self.results(ui)
                } else {
                    self.page(ui)
                }
                widgets::scroll_by_keys(ui);
            });
        })
    }

    fn field(&mut self, ui: &mut Ui) {
        let before = self.typed.clone();
        let button = if self.shows_results { "Clear" } else { "Show results" };
        let width = ui.available_width() - if before.is_empty() { 0.0 } else { 128.0 };
        widgets::catch_typing(ui, FIELD, |c| !c.is_whitespace());
        let is_entered = widgets::entry(ui, FIELD, &mut self.typed, width, "Search: type a few words", false);
        let is_pressed = !before.is_empty() && Button::new(button).at_least(116.0).pressed(ui);
        if is_pressed && self.shows_results {
            self.typed.clear();
        }
        if is_pressed || self.typed != before {
            self.found = search::find(&self.passages, &self.typed);
            self.shows_results = !self.typed.trim().is_empty();
            self.jump = Some(HelpJump::Top);
            ui.ctx().request_repaint();
        }
        // A phone's keyboard is put away by this key, and the results must then still be there.
        if is_entered && !ui.input(|input| input.has_touch_screen()) {
            self.open_result(ui, 0);
        }
    }

    fn open_result(&mut self, ui: &Ui, position: usize) {
        let Some(found) = self.found.get(position) else { return };
        self.page = found.page;
        self.jump = Some(found.heading.map_or(HelpJump::Title, HelpJump::Block));
        self.shows_results = false;
        ui.ctx().request_repaint();
    }

    fn results(&mut self, ui: &mut Ui) {
        let summary = match self.found.len() {
            0 => "No passage has all of these words. Try fewer words, or other words.".to_owned(),
            count @ ..=MOST_RESULTS => format!("Found {}", counted(count, "passage")),
            count => format!("Found {count} passages. These are the best {MOST_RESULTS}."),
        };
        let summary = ui.label(summary);
        widgets::make_live(ui.ctx(), summary.id);
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut chosen = None;
        for (position, found) in self.found.iter().take(MOST_RESULTS).enumerate() {
            chosen = result(ui, found).then_some(position).or(chosen);
        }
        if let Some(position) = chosen {
            self.open_result(ui, position);
        }
    }

    fn page(&mut self, ui: &mut Ui) {
        let titles = self.pages.iter().map(|page| page.title).chain(["Licences"]).map(str::to_owned).enumerate();
        let chosen = match zoom::is_narrow(ui.ctx()) {
            true => widgets::menu(ui, "Page", ui.available_width(), &self.page, titles),
            false => widgets::choice(ui, &self.page, titles),
        };
        self.page = chosen.unwrap_or(self.page);
        ui.add_space(4.0);
        let Some(count) = self.pages.get(self.page).map(|page| page.blocks.len()) else {
            return licences::show(ui, &mut self.licence);
        };
        self.scroll_here_for(ui, HelpJump::Title);
        ui.label(egui::RichText::new(self.pages[self.page].title).font(fonts::serif(26.0)));
        for at in 0..count {
            self.scroll_here_for(ui, HelpJump::Block(at));
            prose::block(ui, &self.pages[self.page].blocks[at], fonts::BODY);
        }
    }

    fn scroll_here_for(&mut self, ui: &Ui, jump: HelpJump) {
        if !ui.is_sizing_pass() && self.jump.take_if(|wanted| *wanted == jump).is_some() {
            ui.scroll_to_cursor_animation(Some(Align::TOP), egui::style::ScrollAnimation::none());
        }
    }
}

/// Its title over a few of its words. Returns whether it is pressed.
fn result(ui: &mut Ui, found: &HelpMatch) -> bool {
    let (palette, padding) = (palette(ui.ctx()), vec2(12.0, 8.0));
    let mut job = LayoutJob::simple(found.title.clone(), fonts::bold(fonts::CONTROL), palette.action, 0.0);
    if !found.excerpt.is_empty() {
        let format = egui::TextFormat::simple(fonts::regular(14.0), palette.page.text());
        job.append(&format!("\n{}", found.excerpt), 0.0, format);
    }
    job.wrap.max_width = ui.available_width() - 2.0 * padding.x;
    let galley = ui.painter().layout_job(job);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), galley.size().y + 2.0 * padding.y));
    let response = widgets::area(ui, rect, id, Sense::click(), Role::Link, galley.text());
    let fill = palette.page.wash(Tone::Plain, if response.hovered() { 0.13 } else { 0.05 });
    ui.painter().rect_filled(rect, widgets::RADIUS, fill);
    ui.painter().galley(rect.min + padding, galley, palette.page.text());
    widgets::focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

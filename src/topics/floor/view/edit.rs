//! Edit the floor: flip tiles, and see the clashes come and go.

use std::sync::LazyLock;

use super::panel;
use super::tiles::{Grid, is_narrow};
use crate::math::floor::{Floor, Patch, SIDE, Sensor, Tile};
use crate::page::prelude::*;
use crate::topics::floor::model::{Move, World};
use crate::ui::theme::{PAPER, ROBOT};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/challenges.md"));

static WORKING: LazyLock<Vec<Floor>> =
    LazyLock::new(|| Floor::all().filter(|floor| floor.works(Sensor::UPRIGHT)).collect());

#[derive(Default)]
pub struct Edit {
    pub desk: Desk<World>,
    /// The topic takes this to Drive.
    pub to_drive: Option<Floor>,
}

/// How many flips away the nearest working floor is, and the first of them.
fn way_home(floor: Floor) -> (usize, Option<Tile>) {
    let differences =
        |other: &Floor| Tile::all().filter(|&tile| floor.is_dark(tile) != other.is_dark(tile)).collect::<Vec<_>>();
    WORKING
        .iter()
        .map(differences)
        .min_by_key(Vec::len)
        .map_or((0, None), |tiles| (tiles.len(), tiles.first().copied()))
}

impl Page for Edit {
    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let (floor, task) = (self.desk.shown().floor, &LESSON.steps()[1]);
        ui.heading(task.title);
        prose::show(
            ui,
            &task.text(&[("floors", grouped(Floor::all().count() as u64)), ("working", WORKING.len().to_string())]),
        );
        let missing: Vec<Patch> =
            Patch::all().filter(|&patch| floor.locate(patch, Sensor::UPRIGHT).is_empty()).collect();
        let if_not = format!("Only {} of the {} patches occur", floor.variety(Sensor::UPRIGHT), Patch::all().count());
        widgets::verdict(ui, missing.is_empty(), "Every patch occurs", &if_not);
        match WORKING.iter().position(|&it| it == floor) {
            Some(index) => {
                prose::note(ui, Tone::Good, &say!(this_is_working, number = index + 1, working = WORKING.len()))
            }
            None => {
                let tiles = counted(way_home(floor).0, "tile");
                prose::note(ui, Tone::Quiet, &say!(missing_nearest_working, tiles, missing = listed(missing)));
            }
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let world = self.desk.shown().clone();
        let room = self.desk.prompt(ui, cx, say!(choose_a_tile));
        // One more row and column, so that the patches that wrap can be seen whole.
        let shown = SIDE + 1;
        // A finger needs large tiles more than it needs the map.
        let grid = if is_narrow(room) {
            Grid::alone(room, shown)
        } else {
            let (grid, beside) = Grid::within(room, shown, Grid::USUAL_SHARE);
            panel::map(ui, beside.shrink2(vec2(0.0, beside.height() * 0.15)), world.floor, Sensor::UPRIGHT, &[]);
            grid
        };
        grid.paint(ui, &world);
        for tile in (0..=SIDE).flat_map(|row| (0..=SIDE).map(move |column| Tile { row, column })) {
            let (rect, is_copy) = (grid.rect(tile, (1, 1)), tile != tile.wrapped());
            let shade = if world.floor.is_dark(tile) { "dark" } else { "light" };
            let (sense, name) = if is_copy { (Sense::CLICK, "Copy of the tile") } else { (Sense::click(), "Tile") };
            let (id, name) = (Id::unique(("tile", tile.row, tile.column)), format!("{name} at {tile}: {shade}"));
            let response = widgets::area(ui, rect, id, sense, Role::Button, &name);
            if response.hovered() || response.has_focus() {
                let stroke =
                    if response.has_focus() { (5.0, palette(ui.ctx()).table.ink(Tone::Left)) } else { (3.0, ROBOT) };
                ui.painter().rect_stroke(rect.shrink(2.0), 6.0, stroke, StrokeKind::Middle);
            }
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                self.desk.play(vec![Move::Flip(tile.row + 1, tile.column + 1)]);
            }
        }
        for (tile, patch) in Tile::all().map(|tile| (tile, world.floor.patch(tile, Sensor::UPRIGHT))) {
            if world.floor.locate(patch, Sensor::UPRIGHT).len() > 1 {
                let tag = Rect::from_center_size(grid.rect(tile, (2, 2)).center(), vec2(48.0, 24.0));
                ui.painter().rect(tag, 12.0, PAPER.ink(Tone::Bad), (1.5, Color32::WHITE), StrokeKind::Outside);
                let font = fonts::bold(fonts::SMALL);
                ui.painter().text(tag.center(), Align2::CENTER_CENTER, patch, font, Color32::WHITE);
            }
        }
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let floor = self.desk.state().floor;
        if Button::primary("Drive on this floor").pressed(ui) {
            self.to_drive = Some(floor);
        }
        let helpful = way_home(floor).1.map(|tile| Move::Flip(tile.row + 1, tile.column + 1));
        self.desk.button(ui, Button::new("Change a tile for me"), helpful.into_iter().collect());
        self.desk.button(ui, Button::new("Make all tiles light"), vec![Move::Lay(Floor::BLANK)]);
        false
    }
}

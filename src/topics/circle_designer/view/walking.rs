//! Walk: make a circle by following the arrows of its graph.

use crate::figures::graph::{self, GraphArrow, GraphWalk};
use crate::math::circle::walk::{ClosedWalk, Walk};
use crate::math::circle::{CircleDesign, Reading};
use crate::page::prelude::*;
use crate::topics::circle_designer::model::walk::{Move, follow};

static LESSON: Lesson = Lesson::new(include_str!("../lessons/by-hand.md"));

#[derive(Default)]
pub struct Walking {
    pub desk: Desk<Walk>,
    table: CardTable<()>,
    /// The topic takes this to the designer's table.
    pub opened: Option<CircleDesign>,
}

impl GraphWalk for Walk {
    const ARROW: &str = "Arrow";

    fn nodes(&self) -> &[String] {
        &self.graph.stops
    }

    fn arrows(&self) -> Vec<GraphArrow> {
        let arrows = self.graph.arrows.iter().map(|arrow| {
            let label = arrow.pattern.said();
            // A colour or a suit is the new card's own. Its rank says little without the others.
            let short_label = if self.graph.rule.reading.compares() {
                label.clone()
            } else {
                label.chars().last().into_iter().collect()
            };
            GraphArrow { from: arrow.from, to: arrow.to, copies: 1, label, short_label }
        });
        arrows.collect()
    }

    fn path(&self) -> &[usize] {
        &self.path
    }

    fn here(&self) -> Option<usize> {
        Walk::here(self)
    }

    fn follow(&self, arrow: usize) -> Move {
        follow(self, arrow)
    }
}

fn is_stuck(walk: &Walk) -> bool {
    walk.ways(walk.here()).is_empty()
}

/// Where the walk stands, in a line for the stage and then at length.
fn standing(walk: &Walk) -> (Tone, String, String) {
    let (graph, used) = (&walk.graph, walk.path.len());
    let Some(here) = walk.here().map(|stop| &graph.stops[stop]) else {
        return (Tone::Quiet, say!(click_any_arrow).to_owned(), String::new());
    };
    let (all, left) = (graph.arrows.len(), counted(graph.arrows.len() - used, "arrow"));
    match (walk.closing(), walk.first_opening()) {
        (Some(ClosedWalk::Circle(_)), _) if !is_stuck(walk) => {
            (Tone::Quiet, say!(you_are_at, here, left), say!(back_at_the_start, used))
        }
        _ if !is_stuck(walk) => (Tone::Quiet, say!(you_are_at, here, left), String::new()),
        (_, Some(steps)) => {
            let opening = &graph.stops[graph.arrows[walk.path[steps]].from];
            (Tone::Gold, say!(stuck_at, here, left), say!(why_stuck, here, opening))
        }
        (Some(ClosedWalk::Contradiction(places)), _) => {
            let chain: Vec<String> = places.iter().chain(&places[..1]).map(|place| (place + 1).to_string()).collect();
            (Tone::Bad, say!(no_values_fit).to_owned(), say!(why_no_values, chain = chain.join(" < ")))
        }
        _ => (Tone::Good, say!(every_arrow_used, all), say!(the_last_cards_repeat, all)),
    }
}

/// The cards so far. Once the walk is over, those that only repeat the first are dim.
fn row(walk: &Walk, room: Rect) -> Scene<()> {
    let (mut scene, area) = canvas(room);
    let (size, used) = (walk.graph.rule.window.get(), walk.path.len());
    let (mut values, mut wrong) = (walk.row().values().to_vec(), Vec::new());
    let mut own = values.len();
    match walk.closing().filter(|_| is_stuck(walk)) {
        Some(ClosedWalk::Circle(design)) => (values, own) = (design.values().repeat(2)[..own].to_vec(), used),
        Some(ClosedWalk::Contradiction(places)) => wrong = places,
        _ => {}
    }
    let most = walk.graph.arrows.len() + size - 1;
    let width = (area.width() / (most as f32 * 1.08)).min((area.height() - 0.3) / CARD_ASPECT);
    let place = |index: usize| {
        let across = (index as f32 - (most - 1) as f32 / 2.0) * width * 1.08;
        Place::sized(area.center() + vec2(across, -0.1), width)
    };
    let card = |index: usize| {
        let is_newest = !is_stuck(walk) && index + size >= values.len();
        let ring = if wrong.contains(&index) { Some(Tone::Bad) } else { is_newest.then_some(Tone::Gold) };
        CardView { ring, ..CardView::new(CardId(index), values[index].face(), true) }
    };
    let number = |index: usize| {
        let text = (index % if is_stuck(walk) { used } else { usize::MAX } + 1).to_string();
        Mark::label(place(index).rect().center_bottom() + vec2(0.0, 0.1), Align2::CENTER_TOP, text)
            .tone(Tone::Quiet)
            .scale(0.7)
    };
    scene.marks.extend((0..values.len()).map(number));
    let pile = PileView::new((), "Row", Layout::Places((0..most).map(place).collect()), (0..own).map(card).collect());
    let ghosts = (own..values.len()).map(|index| (card(index), place(index))).collect();
    // The mat shows how far there is to go.
    scene.piles.push(PileView { ghosts, ..pile.side_by_side().mat_for(most) });
    scene
}

impl Walking {
    /// The circle that the walk makes, if it is back at its start.
    pub fn circle(&self) -> Option<CircleDesign> {
        if let Some(ClosedWalk::Circle(design)) = self.desk.state().closing() { Some(design) } else { None }
    }
}

impl Page for Walking {
    fn lesson(&mut self, ui: &mut Ui, _: &mut PageContext) {
        let walk = self.desk.shown().clone();
        let (rule, graph) = (walk.graph.rule, &walk.graph);
        let example = &graph.arrows[graph.arrows.len() / 3];
        let (from, to) = (graph.stops[example.from].clone(), graph.stops[example.to].clone());
        ui.heading(LESSON.step("walk").title);
        let rules = Walk::RULES.map(|rule| (rule, capitalised(&rule.to_string())));
        if let Some(rule) = widgets::menu(ui, "Graph", ui.available_width(), &rule, rules) {
            self.desk.play(vec![Move::Lay(rule)]);
        }
        let (tone, _, words) = standing(&walk);
        if !words.is_empty() {
            prose::note(ui, tone, &words);
        }
        prose::show(ui, &LESSON.step("walk").text(&[("pattern", example.pattern.said()), ("from", from), ("to", to)]));
        if rule.reading == Reading::Order {
            prose::show(ui, &LESSON.step("walk-orders").text(&[]));
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        let walk = self.desk.shown().clone();
        let room = self.desk.prompt(ui, cx, &standing(&walk).1);
        let (above, below) = room.split_top_bottom_at_y(room.bottom() - (room.height() * 0.2).clamp(70.0, 130.0));
        graph::play(ui, above, &mut self.desk);
        self.table.show_only(ui, below, &row(&walk, below));
    }

    fn actions(&mut self, ui: &mut Ui, _: &mut PageContext) -> bool {
        let walk = self.desk.state().clone();
        let turn = walk.first_opening().filter(|_| is_stuck(&walk));
        if let Some(steps) = turn {
            let label = format!("Start at {} instead", walk.graph.stops[walk.graph.arrows[walk.path[steps]].from]);
            self.desk.button(ui, Button::primary(&label), vec![Move::Turn(steps)]);
        }
        let circle = self.circle();
        let open = if turn.is_some() { Button::new } else { Button::primary };
        if open("Open in the designer").enabled(circle.is_some()).pressed(ui) {
            self.opened = circle;
        }
        if Button::new("Start again").enabled(!walk.path.is_empty()).pressed(ui) {
            self.desk.play(vec![Move::Lay(walk.graph.rule)]);
        }
        false
    }
}

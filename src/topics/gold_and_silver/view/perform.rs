//! Perform it: set-up, the table, the script, and each handling mistake played out on the cards.

use egui::Ui;

use super::scene::{self, Pile};
use super::try_it::request;
use crate::cards::table::CardId;
use crate::lesson::Tour;
use crate::math::circle::Rule;
use crate::timeline::{Beat, Rules, Track};
use crate::topics::Page;
use crate::topics::circles::{BuiltIn, Design, crib, spell};
use crate::topics::errand::{Errand, Gift};
use crate::topics::gold_and_silver::model::act::{Act, Move};
use crate::topics::shuffle::scene::fit_row;
use crate::ui::card_table::{CardTable, CardView, Mark, PileView, Scene};
use crate::ui::theme::Tone;
use crate::ui::{stage, tour};

pub struct Perform {
    pub design: Design,
    pub tour: Tour<(Act, &'static str)>,
    table: CardTable<Pile>,
}

type Film = Vec<((Act, &'static str), Beat)>;

fn film(act: &Act, moves: &[Move], caption: &'static str) -> Film {
    let states = act.trace(moves).unwrap_or_default().into_iter().zip(moves);
    states.map(|(act, step)| ((act.clone(), caption), act.beat(step))).collect()
}

/// Looks at a mishandled table, and then plays on from it to the wrong names.
fn mishap(before: Vec<(Act, &'static str)>, awards: Option<Vec<Move>>, caption: &'static str) -> Film {
    let act = before[before.len() - 1].0.clone();
    let awards = awards.unwrap_or_else(|| act.after(&act.deals()).honest_awards());
    let rest = film(&act, &[act.deals(), awards, vec![Move::Name], act.turns()].concat(), caption);
    before.into_iter().map(|state| (state, Beat::Hold)).chain(rest).collect()
}

impl Perform {
    pub fn new(design: &Design) -> Self {
        let fresh = Act::start(design);
        let six = Act::start(&BuiltIn::SixCards.design());
        let dealt = six.after(&six.deals());
        let opening = (fresh.clone(), "The packet, spread face up. The top card is on the left.");
        let tour = Tour::new(include_str!("../lessons/perform-it.md"), opening, |step, (act, _)| match step {
            "table" => vec![((fresh.clone(), "Find the row by the places that they point to."), Beat::Move)],
            "deal" => film(
                &fresh,
                &[vec![Move::Cut(design.count().div_ceil(3))], fresh.deals()].concat(),
                "A straight cut, then one card to each place.",
            ),
            "name" => film(
                act,
                &[act.honest_awards(), vec![Move::Name], act.turns()].concat(),
                "They point. You name each card, and only then is it turned.",
            ),
            "reset" => film(act, &act.returns(), "Last place first, each card by itself."),
            "swapped" => {
                let mut swapped = dealt.clone();
                swapped.dealt.swap(0, 1);
                mishap(
                    vec![(dealt.clone(), "The cards as they were dealt."), (swapped, "Two spectators change places.")],
                    None,
                    "An honest report, of the wrong order.",
                )
            }
            "block" => {
                let mut reversed = six.clone();
                reversed.packet[..3].reverse();
                mishap(
                    vec![
                        (dealt.clone(), "The three cards, about to be gathered."),
                        (reversed, "Turned over as a block, they go back reversed."),
                    ],
                    None,
                    "The circle is broken, and the next deal fails.",
                )
            }
            "tie" => {
                let stray = Act::start(&Design::known("AC 4D 4H 2H 5C 3S", Rule::GOLD_AND_SILVER));
                vec![(
                    (stray.after(&stray.deals()), "A four has strayed in for the six. Nobody can be given gold."),
                    Beat::Hold,
                )]
            }
            "ace" => {
                let awards = vec![Move::Award { medal: 1, place: 1 }, Move::Award { medal: 2, place: 2 }];
                mishap(
                    vec![(dealt.clone(), "A poker player holds the ace.")],
                    Some(awards),
                    "The ace takes gold, and the report fits another cut.",
                )
            }
            _ => vec![((fresh.clone(), "The packet, ready for another audience."), Beat::Move)],
        });
        Self { design: design.clone(), tour, table: CardTable::default() }
    }
}

impl Page for Perform {
    fn track(&mut self) -> &mut Track {
        self.tour.track()
    }

    fn lesson(&mut self, ui: &mut Ui) {
        let design = &self.design;
        let figures = [
            ("stack", spell(design.values())),
            ("rows", design.count().to_string()),
            ("places", design.rule().window.to_string()),
            ("request", request(design).to_owned()),
        ];
        tour::lesson(ui, &mut self.tour, &figures, |_| {});
    }

    fn stage(&mut self, ui: &mut Ui) {
        let ((act, caption), step) = (self.tour.shown(), self.tour.shown_step().id);
        let room = stage::prompt(ui, caption, Tone::Plain);
        let mut scene = match step {
            "table" => return crib::sheet(ui, room, &act.design, None, usize::MAX),
            "stack" | "sources" => {
                let (size, layout) = fit_row(act.design.count(), room.size(), 0.4, 0.1, 3.6);
                let cards = (0..)
                    .zip(act.design.values())
                    .map(|(index, value)| CardView::new(CardId(index), value.face(), true));
                let mut scene = Scene::new(size);
                let corner = layout.place(0, 1).rect().left_top() - egui::vec2(0.0, 0.09);
                scene.marks.push(Mark::label(corner, egui::Align2::LEFT_BOTTOM, "↓ Top").tone(Tone::Quiet));
                scene.piles.push(PileView::new(Pile::Packet, "Packet", layout, cards.collect()));
                scene
            }
            _ => scene::table(act, !matches!(step, "deal" | "name" | "reset")),
        };
        scene.piles.iter_mut().for_each(|pile| pile.grip = crate::ui::card_table::Grip::None);
        if self.table.show_only(ui, room, &scene).touched {
            self.track().catch_up();
        }
    }

    fn actions(&mut self, ui: &mut Ui) -> bool {
        if tour::actions(ui, &mut self.tour, Some("Set up a real deck")) {
            Errand::Give { to: "practice", gift: Gift::Circle(self.design.clone()) }.send(ui.ctx());
        }
        false
    }
}

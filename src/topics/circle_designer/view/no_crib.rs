//! No look-up list: the lesson on the circle whose colours spell its cards.

use crate::cards::table::Medal;
use crate::math::circle::{BuiltIn, no_crib::ColourWord};
use crate::page::prelude::*;

/// Where the example's deal starts, and where the exception comes.
const EXAMPLE: usize = 26;
const EXCEPTION: usize = 31;

#[derive(Clone, Copy, PartialEq)]
enum Working {
    Colours,
    Digits,
    FirstCard,
    NextColour,
}

/// Five neighbours, from a place that may count on past the end, and the card after them.
#[derive(Clone, Copy)]
pub struct WorkedDeal {
    start: usize,
    working: Working,
}

pub struct NoCrib {
    pub tour: Tour<WorkedDeal>,
    table: CardTable<()>,
}

fn word(start: usize) -> ColourWord {
    ColourWord::of(&BuiltIn::NoCrib.design().window(start))
}

impl Default for NoCrib {
    fn default() -> Self {
        let at = |start, working| (WorkedDeal { start, working }, Beat::Hold);
        let onward = |start| [at(start, Working::NextColour), at(start + 1, Working::FirstCard)];
        let film = |step: &str, _: &WorkedDeal| match step {
            "digits" => vec![at(EXAMPLE, Working::Digits)],
            "first" => vec![at(EXAMPLE, Working::FirstCard)],
            "next" => vec![at(EXAMPLE, Working::NextColour)],
            "slide" => vec![at(EXAMPLE + 1, Working::FirstCard)],
            "all" => (EXAMPLE + 1..EXAMPLE + 4).flat_map(onward).collect(),
            "exception" => {
                [&[at(EXCEPTION, Working::FirstCard)][..], &onward(EXCEPTION), &onward(EXCEPTION + 1)].concat()
            }
            _ => Vec::new(),
        };
        let tour = Tour::new(include_str!("../lessons/no-crib.md"), at(EXAMPLE, Working::Colours).0, film);
        Self { tour, table: CardTable::default() }
    }
}

fn design() -> NamedDesign {
    NamedDesign::new(BuiltIn::NoCrib.name(), AnyDesign::Circle(BuiltIn::NoCrib.design()))
}

fn scene(WorkedDeal { start, working }: WorkedDeal) -> (Scene<()>, String) {
    let (word, mut scene) = (word(start), Scene::new(vec2(8.4, 4.4)));
    let (digits, card) = (word.digits() + &word.next().digits()[4..], word.card());
    let (x, shown) = (
        |place: usize| 0.9 + 1.25 * place as f32 + 0.3 * (place / 5) as f32,
        5 + usize::from(working == Working::NextColour),
    );
    let (mut cards, mut places) = (Vec::new(), Vec::new());
    for (place, (word, digit)) in word.onward().zip(digits.chars()).take(shown).enumerate() {
        let is_counted = working == Working::NextColour && [0, 2, 5].contains(&place);
        let face_up = place == 0 && matches!(working, Working::FirstCard | Working::NextColour);
        cards.push(CardView {
            face_up,
            ring: is_counted.then_some(Tone::Gold),
            ..CardView::of(Face::Playing(word.card()))
        });
        places.push(Place::sized(pos2(x(place), 1.3), 1.0));
        if digit == '1' && !face_up {
            cards.push(CardView::new(CardId(usize::MAX - word.card().number()), Face::Medal(Medal::Red), true));
            places.push(Place { height: 1, ..Place::sized(pos2(x(place), 1.5), 0.62) });
        }
        let tone = if is_counted { Tone::Gold } else { Tone::Plain };
        scene
            .marks
            .extend((working != Working::Colours).then(|| Mark::centred(x(place), 2.5, digit).scale(2.4).tone(tone)));
    }
    scene.piles.push(PileView::new((), "Deal", Layout::Places(places), cards));
    let under = |first: usize, last: usize, text| {
        Mark::bracket_below((x(first) - 0.45..=x(last) + 0.45).into(), 2.9, text).scale(1.4)
    };
    let caption = match working {
        Working::Colours => say!(five_cards_and_colours).to_owned(),
        Working::Digits => say!(red_is_one).to_owned(),
        Working::FirstCard => {
            scene.marks.push(under(0, 1, card.suit.name().to_owned()).tone(Tone::Left));
            scene.marks.push(under(2, 4, card.rank.name().to_owned()).tone(Tone::Right));
            say!(digits_spell, digits = word.digits(), card)
        }
        Working::NextColour if word.is_exception() => say!(this_is_the_exception, new = &digits[5..]),
        Working::NextColour if digits.ends_with('1') => say!(first_and_third_differ).to_owned(),
        Working::NextColour => say!(first_and_third_agree).to_owned(),
    };
    scene.travel = Travel::Deliberate;
    (scene, caption)
}

impl TourPage for NoCrib {
    type State = WorkedDeal;

    fn tour(&mut self) -> &mut Tour<Self::State> {
        &mut self.tour
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let (example, blacks) = (word(EXAMPLE), word(0));
        let plain_run = blacks.next().onward().take_while(|word| !word.is_exception()).count() + 1;
        let (first, second) = (format!("{:#}", example.card()), format!("{:#}", example.next().card()));
        crate::lesson::figures![digits = example.digits(), next = example.next().digits(), first, second, plain_run]
    }

    fn show_stage(&mut self, ui: &mut Ui, cx: &mut PageContext) -> bool {
        let (scene, caption) = scene(*self.tour.shown());
        let room = cx.prompt(ui, &caption, Tone::Plain);
        self.table.show_only(ui, room, &scene).touched
    }

    fn more_buttons(&mut self, ui: &mut Ui, cx: &mut PageContext) {
        if Button::new("Try the trick").pressed(ui) {
            cx.send(Purpose::Perform, design());
        }
    }

    fn way_out(&self) -> Option<(&'static str, Request)> {
        Some(("Practise this trick", Request::Send(Purpose::Drill, Box::new(design()))))
    }
}

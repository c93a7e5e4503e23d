//! The dialogs that move cards.

use super::asking::{KeptOffers, StepAsking, StepDialog, choose, choose_number, offered};
use crate::page::prelude::*;
use crate::topics::any_trick::model::hands::{HeldCards, Moves};
use crate::topics::any_trick::model::offers::TableThing;
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::topics::any_trick::telling;
use crate::trick::{MAX_NUMBER, PACKET, PileIndex, writing};

#[derive(Clone, Copy, PartialEq)]
enum DealManner {
    Plain,
    Turning,
    Block,
    Under,
}

fn names(played: &PlayedTrick, count: usize) -> String {
    played.free_names().take(count).collect::<Vec<_>>().join(" ")
}

/// Shows the line that is to be written, and the button that writes it.
fn confirm(ui: &mut Ui, asking: &StepAsking, step: &str, entered: bool) -> Option<Moves> {
    prose::plain_note(ui, Tone::Quiet, step);
    (Button::primary("Move the cards").pressed(ui) || entered).then(|| asking.played.dealing(step))
}

fn choose_source(ui: &mut Ui, caption: &str, played: &PlayedTrick, pile: &mut PileIndex) {
    if played.piles_with_cards().nth(1).is_some() {
        let piles = played.piles_with_cards().map(|pile| (pile, played.trick.piles[pile].clone()));
        ui.push_id(caption, |ui| choose(ui, caption, pile, piles));
    }
}

/// Any pile `but` one, or a new one.
fn choose_target(ui: &mut Ui, caption: &str, played: &PlayedTrick, but: Option<PileIndex>, onto: &mut String) {
    let old = (0..played.trick.piles.len()).filter(|&pile| Some(pile) != but && played.trick.can_name(pile));
    let old = old.map(|pile| played.trick.piles[pile].clone()).map(|name| (name.clone(), name));
    let new = played.new_names().take(1).map(|name| (name, "A new pile".to_owned()));
    choose(ui, caption, onto, old.chain(new));
}

pub fn deal(played: &PlayedTrick, mut block: HeldCards) -> StepDialog {
    let mut typed = names(played, if block.count == played.size(block.pile) { 2 } else { 1 });
    let (mut manner, mut is_from_bottom) = (DealManner::Plain, false);
    StepDialog::new("Deal or move", move |ui, asking| {
        let played = asking.played;
        let manners = [
            (DealManner::Plain, "One at a time"),
            (DealManner::Turning, "Turn each over"),
            (DealManner::Block, "All together"),
            (DealManner::Under, "Under a pile"),
        ];
        manner = widgets::choice(ui, &manner, manners).unwrap_or(manner);
        let ends = [(false, "From the top"), (true, "From the bottom")];
        is_from_bottom = widgets::choice(ui, &is_from_bottom, ends).unwrap_or(is_from_bottom);
        choose_number(ui, "Cards", &mut block.count, 1..=played.size(block.pile));

        let is_together = matches!(manner, DealManner::Block | DealManner::Under);
        let most = played.free_names().take(6).count();
        if !is_together && most > 0 {
            choose(ui, "Number of empty piles", &mut typed, (1..=most).map(|it| (names(played, it), it.to_string())));
        }
        let caption = if is_together { "Which pile" } else { "Or one pile" };
        choose_target(ui, caption, played, Some(block.pile).filter(|_| !is_together), &mut typed);
        let entered = asking.spare_field(ui, "Or type the names of the piles", &mut typed);
        let onto = typed.trim().parse().map_or(typed.trim().to_owned(), |count| names(played, count));
        let onto = if is_together { onto.split([' ', ',']).next().unwrap_or_default() } else { &onto };
        let cards = played.spell(block) + if is_from_bottom { " from the bottom" } else { "" };
        let step = match manner {
            DealManner::Plain => format!("deal {cards} to {onto}"),
            DealManner::Turning => format!("deal {cards} to {onto} turning"),
            DealManner::Block => format!("move {cards} to {onto}"),
            DealManner::Under => format!("move {cards} under {onto}"),
        };
        confirm(ui, asking, &step, entered)
    })
}

pub fn gather(played: &PlayedTrick) -> StepDialog {
    let piles = played.piles_with_cards().filter(|&pile| pile != PACKET);
    let mut typed = piles.map(|pile| played.trick.piles[pile].as_str()).collect::<Vec<_>>().join(" ");
    // A noted card, and the place of its pile.
    let mut with: Option<(usize, usize)> = None;
    StepDialog::new("Put piles together", move |ui, asking| {
        let played = asking.played;
        let entered = asking.spare_field(ui, "The piles to put onto the packet, with the first on top", &mut typed);
        let mut listed: Vec<&str> = typed.split([' ', ',']).filter(|it| !it.is_empty()).collect();
        widgets::caption(ui, "To put a pile on top of the others, press it");
        let piles = played.piles_with_cards().map(|pile| played.trick.piles[pile].as_str());
        let first = listed.first().copied().unwrap_or_default();
        let count = listed.len().min(8);
        if let Some(raised) = widgets::choice(ui, &first, piles.map(|name| (name, name))) {
            listed.retain(|&name| name != raised);
            typed = [&[raised], &listed[..]].concat().join(" ");
        }
        for (note, name) in played.trick.notes.iter().enumerate().take(3) {
            widgets::caption(ui, &format!("Counted from the top, the pile that contains {} is", quote(name)));
            let places = (1..=count).map(|place| (Some((note, place)), format!("Number {place}")));
            let own = with.filter(|&(placed, _)| placed == note);
            with =
                widgets::choice(ui, &own, [(None, "As listed".to_owned())].into_iter().chain(places)).unwrap_or(with);
        }
        let with = with.map_or(String::new(), |(note, place)| format!(" with {} in {place}", played.trick.notes[note]));
        confirm(ui, asking, &format!("gather {} to {}{with}", typed.trim(), played.trick.piles[PACKET]), entered)
    })
}

/// If the spectator takes one card, in this case it is the one that was `chosen`.
pub fn pick(played: &PlayedTrick, mut from: PileIndex, chosen: Option<HeldCards>) -> StepDialog {
    let (mut count, mut onto) = (1, names(played, 1));
    StepDialog::new("The spectator takes cards", move |ui, asking| {
        let played = asking.played;
        prose::show(ui, say!(which_picked));
        choose_source(ui, "From", played, &mut from);
        choose_number(ui, "Cards", &mut count, 1..=played.size(from));
        choose_target(ui, "Onto", played, Some(from), &mut onto);
        let step = format!("pick {count}{} to {onto}", writing::of(&played.trick, from));
        prose::plain_note(ui, Tone::Quiet, &step);
        Button::primary("Move the cards").pressed(ui).then(|| match chosen.filter(|it| it.pile == from && count == 1) {
            Some(block) => played.choosing(&step, block.count),
            None => played.doing(&step),
        })
    })
}

pub fn swap(played: &PlayedTrick, block: HeldCards) -> StepDialog {
    let mut cards = [block, HeldCards { count: if block.count == 1 { played.size(block.pile) } else { 1 }, ..block }];
    StepDialog::new("Swap two cards", move |ui, asking| {
        let played = asking.played;
        for (card, which) in cards.iter_mut().zip(["first", "second"]) {
            choose_source(ui, &format!("Pile of the {which} card"), played, &mut card.pile);
            choose_number(ui, &format!("Position of the {which} card"), &mut card.count, 1..=played.size(card.pile));
        }
        let [first, second] = cards.map(|card| played.words_for(TableThing::Place(card)));
        confirm(ui, asking, &format!("swap {first} and {second}"), false)
    })
}

/// Each step in words, if it can be read.
fn in_words(played: &PlayedTrick, steps: impl IntoIterator<Item = String>) -> Vec<(String, String)> {
    let told = |step: String| {
        let trick = played.trick.read_alike(&writing::with_step(&played.draft.text, &step)).ok()?;
        Some((telling::step(&trick, trick.steps.last()?), step))
    };
    steps.into_iter().filter_map(told).collect()
}

pub fn sort(mut pile: PileIndex) -> StepDialog {
    let (mut order, mut sorts) = (2, KeptOffers::NONE);
    StepDialog::new("Sort or arrange", move |ui, asking| {
        let played = asking.played;
        choose_source(ui, "Pile", played, &mut pile);
        let name = &played.trick.piles[pile];
        let sorts =
            sorts.of(pile, || in_words(played, ["", " by suit", " as laid"].map(|how| format!("sort {name}{how}"))));
        let sorted = offered(ui, sorts).map(|step| played.doing(step));
        prose::show(ui, say!(which_order));
        let orders = (1..=played.size(pile)).fold(1, usize::saturating_mul).min(MAX_NUMBER.into());
        choose_number(ui, "Order number", &mut order, 1..=orders);
        let is_arranged = Button::new("Arrange the cards").pressed(ui);
        is_arranged.then(|| played.doing(&format!("arrange {name} in order {order}"))).or(sorted)
    })
}

pub fn take_out(played: &PlayedTrick, block: HeldCards, chosen: Option<usize>) -> StepDialog {
    let (mut onto, mut takes) = (names(played, 1), KeptOffers::NONE);
    let block = if chosen.is_some() { block } else { HeldCards { count: 1, ..block } };
    StepDialog::new("Take cards out", move |ui, asking| {
        let played = asking.played;
        choose_target(ui, "Onto", played, Some(block.pile), &mut onto);
        let takes = takes.of(onto.clone(), || {
            let things = played.things(chosen).into_iter();
            let cards = things.filter(|it| matches!(it, TableThing::Place(_) | TableThing::Marked(_))).take(4);
            let kinds = played.kinds(block).into_iter().map(|kind| kind + &writing::of(&played.trick, block.pile));
            let taken = cards.map(|card| played.words_for(card)).chain(kinds);
            in_words(played, taken.map(|taken| format!("take {taken} to {onto}")))
        });
        if takes.is_empty() {
            prose::show(ui, say!(choose_a_card_first));
        }
        offered(ui, takes).map(|step| played.doing(step))
    })
}

//! Suits, ranks and poker hands, for a reader who has never held cards.

use crate::cards::{Card, Category, Rank, Strength, Suit};
use crate::figures::showdown::model::PokerPile;
use crate::math::poker_deal::{CARDS, HAND, HandKind, Promise, Seat};
use crate::page::prelude::*;

fn meaning(category: Category) -> &'static str {
    match category {
        Category::HighCard => say!(high_card),
        Category::Pair => say!(pair),
        Category::TwoPair => say!(two_pair),
        Category::ThreeOfAKind => say!(three_of_a_kind),
        Category::Straight => say!(straight),
        Category::Flush => say!(flush),
        Category::FullHouse => say!(full_house),
        Category::FourOfAKind => say!(four_of_a_kind),
        Category::StraightFlush => say!(straight_flush),
    }
}

/// A list, from the weakest.
pub fn all_kinds() -> String {
    Category::ALL.map(|category| format!("- {}\n", meaning(category))).concat()
}

/// The kinds of hand that a prediction names, and which beats which.
pub fn kinds_in(promise: &Promise) -> String {
    let is_named = |&category: &Category| {
        promise.kinds.iter().flatten().any(|&(HandKind::Exactly(it) | HandKind::AtLeast(it))| it == category)
    };
    let named: Vec<Category> = Category::ALL.into_iter().filter(is_named).collect();
    let meanings = named.iter().map(|&category| meaning(category).to_owned());
    let ranking = named.windows(2).map(|two| say!(beats, better = two[1].in_words(), worse = two[0].in_words()));
    meanings.chain(ranking).collect::<Vec<_>>().join(" ")
}

/// Adds a row of examples. They are not the stack's cards, so none may be seen to turn into one of those.
fn add_row(scene: &mut Scene<PokerPile>, name: &str, cards: &[Card], layout: Layout) {
    let line = scene.piles.len();
    let view = |&card: &Card| CardView::new(CardId(CARDS + 52 * line + card.number()), Face::Playing(card), true);
    scene.piles.push(PileView::new(
        PokerPile::Seat(Seat::in_turn(line)),
        name,
        layout,
        cards.iter().map(view).collect(),
    ));
}

pub fn suits_and_ranks() -> Scene<PokerPile> {
    let mut scene = Scene::new(vec2(7.0, 4.9));
    let (suits, middle) = (Layout::row(pos2(1.25, 1.2), 1.5), scene.size.x / 2.0);
    for (index, suit) in Suit::ALL.into_iter().enumerate() {
        scene.marks.push(Mark::centred(suits.place(index, Suit::ALL.len()).at.x, 2.12, capitalised(suit.name())));
    }
    scene.marks.push(Mark::centred(middle, 0.25, "The four suits").tone(Tone::Quiet));
    add_row(&mut scene, "Suits", &Suit::ALL.map(|suit| Card { rank: Rank::Five, suit }), suits);

    let mut ranks = Rank::ALL.map(|rank| Card { rank, suit: Suit::Hearts });
    ranks.sort_by_key(|card| card.rank.ace_high());
    scene.marks.push(Mark::centred(middle, 3.0, "The 13 ranks, from low to high").tone(Tone::Quiet));
    add_row(&mut scene, "Ranks", &ranks, Layout::row(pos2(0.62, 3.95), 0.48));
    scene
}

/// A straight, a flush and a straight flush, each under the name that its cards earn.
pub fn three_hands() -> Scene<PokerPile> {
    let mut scene = Scene::new(vec2(6.0, 4.7));
    for (line, text) in ["4C 5H 6S 7H 8D", "2D 5D 9D JD KD", "3S 4S 5S 6S 7S"].into_iter().enumerate() {
        let cards = crate::cards::read(text).expect("the examples are cards").cards;
        let hand: [Card; HAND] = std::array::from_fn(|at| cards[at]);
        let (name, y) = (capitalised(&Strength::of(hand).category().to_string()), 0.8 + 1.55 * line as f32);
        scene.marks.push(Mark::label(pos2(0.0, y), Align2::LEFT_CENTER, format!("{}. {name}", line + 1)).scale(1.2));
        add_row(&mut scene, &name, &hand, Layout::row(pos2(2.7, y), 0.68));
    }
    scene
}

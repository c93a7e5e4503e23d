//! The two splits just outside those that are offered, each with the riffle that reaches furthest from it.

use crate::cards::{Strength, spell};
use crate::math::poker_deal::{CARDS, HAND, Routine, Split, StackDesign, proof};
use crate::math::riffle::Side;

/// The first five drops all come from this side, so a designed stack's split is kept where that side has five cards.
pub fn routine(StackDesign { stack, promise }: StackDesign, side: Side) -> Routine {
    let (first, last) = promise.splits;
    let outside = if side == Side::Left { first.get() - 1 } else { last.get() + 1 };
    let split = Split::try_from(outside.clamp(HAND, CARDS - HAND)).expect("that is among the splits");
    Routine::wished(stack, split, [side; HAND].into_iter().chain([Side::Left, Side::Right].into_iter().cycle()))
}

/// For the steps of the lesson that play them.
pub fn figures(design: StackDesign) -> Vec<(&'static str, String)> {
    let [low, high] = [Side::Left, Side::Right].map(|side| routine(design, side));
    let [(low_five, _), (high_five, _)] = [&low, &high].map(proof::ends);
    let [low_buffer, _] = proof::buffers(low.split);
    let [_, high_buffer] = proof::buffers(high.split);
    let (lowest, highest) = (low.split.get() + 1 - HAND, high.split.get() + HAND);
    let card = |position: usize| design.stack.cards()[position.min(CARDS) - 1];
    vec![
        ("low split", low.split.to_string()),
        ("low buffer", low_buffer.len().to_string()),
        ("low position", lowest.to_string()),
        ("low spade", spell(&[card(lowest)])),
        ("low five", spell(&low_five)),
        ("low rank", card(lowest + HAND).rank.index().to_owned()),
        ("high split", high.split.to_string()),
        ("high buffer", high_buffer.len().to_string()),
        ("high position", highest.to_string()),
        ("high spade", spell(&[card(highest)])),
        ("high five", spell(&high_five)),
        ("high category", Strength::of(high_five).category().in_words()),
        ("beyond split", (high.split.get() + 1).to_string()),
        ("beyond position", (highest + 1).to_string()),
        ("beyond spade", spell(&[card(highest + 1)])),
    ]
}

//! The judges for the poker deal and Gilbreath orders.

use super::*;

/// Suit by suit from clubs, and in each from the ace.
const STACK: [usize; 25] =
    [40, 41, 42, 43, 44, 0, 38, 24, 10, 35, 13, 12, 37, 23, 9, 26, 25, 11, 36, 22, 39, 45, 46, 47, 48];

fn deal(packet: &[usize], side: usize) -> Vec<Vec<usize>> {
    let mut piles = vec![Vec::new(); side];
    packet.iter().enumerate().for_each(|(at, &card)| piles[at % side].insert(0, card));
    piles
}

/// Whether five cards are a straight, and whether they are a flush.
fn poker(five: &[usize]) -> (bool, bool) {
    let ranks: HashSet<usize> = five.iter().map(|card| card % 13).collect();
    (
        (0..10).any(|low| (low..low + 5).all(|rank| ranks.contains(&(rank % 13)))),
        five.iter().all(|card| card / 13 == five[0] / 13),
    )
}

/// The one value that they all have.
fn only(values: impl Iterator<Item = usize>) -> usize {
    let values: BTreeSet<usize> = values.collect();
    assert_eq!(values.len(), 1, "the question must have exactly one answer: {values:?}");
    values.into_iter().sum()
}

fn shuffles_of(packet: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    words(packet.len(), 2).map(|drops| riffle(packet, drops.iter().filter(|&&side| side == 0).count(), &drops))
}

pub(super) fn judge(id: &str, shown: &Shown) -> Option<Judge> {
    let n = shown.numbers();
    Some(match id {
        "deal-off" => is(deal(&shown.values(0)[..n[0]], 1).concat()),
        "within-reach" => is_set(words(n[1], 2).flat_map(|drops| riffle(&shown.values(0), n[0], &drops))),
        "left-till-last" => {
            let cards = shown.values(0);
            let ending = |end: Vec<usize>| {
                let left = end.iter().filter(|&&side| side == 0).count();
                let start = [vec![0; n[0].checked_sub(left)?], vec![1; (cards.len() - n[0]).checked_sub(n[1] - left)?]];
                Some(riffle(&cards, n[0], &[start.concat(), end].concat()).split_off(cards.len() - n[1]))
            };
            is_set(words(n[1], 2).filter_map(ending).flatten())
        }
        "name-the-hand" => {
            let (straight, flush) = poker(&shown.values(0));
            shown.option([["neither", "flush"], ["straight", "both"]][usize::from(straight)][usize::from(flush)])
        }
        "which-pile" => is(deal(&upto(n[1]), n[3]).swap_remove(n[5] - 1)),
        "which-hand" => {
            let mut piles = deal(&shown.values(0), n[0]);
            shown.says("turned over").then(|| piles[n[1] - 1].reverse());
            is_set(deal(&piles.concat(), n[0]).swap_remove(n[n.len() - 1] - 1))
        }
        "break-it" => Box::new(move |drops| poker(&riffle(&STACK, n[0], drops)) != (true, false)),
        "two-deals-gap" => {
            let piles = deal(&upto(n[0]), n[1]);
            let positions = (n[3]..=n[4]).map(|card| place(&piles.concat(), card) % n[1] + 1);
            is([only(positions)])
        }
        "check-split-limit" => {
            let stack = shown.values(0);
            let is_safe = |&split: &usize| {
                words(n[0], 2).all(|drops| riffle(&stack, split, &drops).iter().all(|card| card / 13 != 3))
            };
            let mut safe = (1..stack.len()).filter(is_safe);
            is(if shown.says("smallest") { safe.next() } else { safe.next_back() })
        }
        "check-other-deals" => {
            let hands = deal(&deal(&shown.values(0), n[1]).concat(), n[3]);
            is(hands.iter().position(|hand| hand.contains(&n[4])).map(|at| at + 1))
        }
        "check-cut" => {
            let cards = shown.values(0);
            let ends = [&cards[..n[0]], &cards[n[0]..]].map(|packet| {
                let from_the_end = packet.iter().rev().copied().collect();
                if shown.says("last") { from_the_end } else { packet.to_vec() }
            });
            let drop_all = |drops: Vec<usize>| {
                let mut packets = ends.clone();
                drops.into_iter().map(|side| packets[side].remove(0)).collect::<Vec<_>>()
            };
            is_set(words(n[1], 2).flat_map(drop_all))
        }
        "check-next-spade" => {
            let is_always_straight = |&spade: &usize| {
                let part = [vec![spade], shown.values(0), vec![spade]].concat();
                words(5, 2).all(|drops| poker(&riffle(&part, n[2] + 1 - n[0], &drops)) == (true, false))
            };
            is([only(shown.values(1).into_iter().filter(is_always_straight))])
        }

        "riffle-it" => {
            let drops: Vec<usize> = shown.after("and drop").chars().filter_map(|it| "LR".find(it)).collect();
            is(riffle(&upto(n[1]), n[3], &drops))
        }
        "first-hole" => is([shown.values(0)[first_hole(&shown.values(0)).unwrap() - 1]]),
        "give-drops" => {
            let order = shown.values(0);
            Box::new(move |drops| shuffle(drops) == order)
        }
        "make-the-order" => {
            let order = shown.values(0);
            let is_impossible = !shuffles(order.len()).contains(&order);
            Box::new(move |letters| match letters.contains(&2) {
                true => is_impossible && letters.iter().all(|&letter| letter == 2),
                false => shuffle(letters) == order,
            })
        }
        "inverse" => is((1..=shown.values(0).len()).map(|card| place(&shown.values(0), card) + 1)),
        "count-cycles" => is([cycles(&shown.values(0))]),
        "can-end" => {
            let tail = shown.values(0);
            is_set(shuffles(n[0]).iter().filter(|order| order.ends_with(&tail)).map(|order| order[n[1] - 1]))
        }
        "how-many" => is([shuffles(n[0]).iter().filter(|order| order.starts_with(&n[1..])).count()]),
        "one-of-each" => {
            let (suits, seen) = (["clubs", "diamonds", "hearts", "spades"], shown.values(1));
            let by_colour = if (1..3).contains(&(seen[0] / 13)) { "black" } else { "red" };
            shown.option(if n[0] == 2 {
                by_colour
            } else {
                suits[6 - seen.iter().map(|card| card / 13).sum::<usize>()]
            })
        }
        "two-shuffles-gap" => {
            let ways = shuffles(n[0]).len().pow(2);
            assert!(ways < (1..=n[0]).product(), "the proof is false for {} cards", n[0]);
            is([ways.ilog2() as usize])
        }
        "check-early-or-late" => {
            let orders = shuffles(n[0]).into_iter().filter(|order| order[0] == n[1]);
            let positions = orders.map(|order| place(&order, n[2]) + 1);
            is(if shown.says("smallest") { positions.min() } else { positions.max() })
        }
        "check-next-card" => {
            let (packet, opening) = (shown.values(0), shown.values(1));
            is_set(shuffles_of(&packet).filter(|order| order.starts_with(&opening)).map(|order| order[n[0]]))
        }
        "check-hidden-number" => {
            let after = shown.items(1);
            let agrees = |order: &Vec<usize>| {
                order
                    .iter()
                    .zip(&after)
                    .all(|(&card, item)| !matches!(item.thing, Thing::Card(face) if face.code() != card))
            };
            is([only(shuffles_of(&shown.values(0)).filter(agrees).map(|order| order[n[2] - 1]))])
        }
        "check-ending" => is([shuffles(n[0]).iter().filter(|order| order.ends_with(&n[1..])).count()]),
        _ => return None,
    })
}

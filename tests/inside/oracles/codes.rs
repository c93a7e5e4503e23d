//! The judges for the five-card trick and the big deck.

use super::*;

/// The number that three cards send, as a dictionary lists their orders.
fn sent(three: &[usize], key: fn(usize) -> usize) -> usize {
    let pattern = ranks(&three.iter().map(|&card| key(card)).collect::<Vec<_>>());
    1 + orders(&upto(3)).iter().position(|order| *order == pattern).unwrap()
}

fn count_on(card: usize, steps: usize) -> usize {
    card / 13 * 13 + (card + steps) % 13
}

fn named(row: &[usize], suit_place: usize, key: fn(usize) -> usize) -> usize {
    count_on(row[suit_place], sent(&[&row[..suit_place], &row[suit_place + 1..]].concat(), key))
}

/// The big deck's method: the hidden card, and then the row.
fn encode(hand: &[usize]) -> Vec<usize> {
    let mut rest = hand.to_vec();
    rest.sort();
    let hidden = rest.remove(hand.iter().sum::<usize>() % hand.len());
    let new_number = (0..hidden).filter(|card| !rest.contains(card)).count();
    [vec![hidden], orders(&rest).swap_remove(new_number / hand.len())].concat()
}

fn decode(row: &[usize]) -> usize {
    (0..).find(|card| !row.contains(card) && encode(&[row, &[*card]].concat())[1..] == *row).unwrap()
}

pub(super) fn judge(id: &str, shown: &Shown) -> Option<Judge> {
    let n = shown.numbers();
    let key: fn(usize) -> usize = |card| card / 13 * 13 + (card + 12) % 13;
    Some(match id {
        "count-orders" => is([orders(&shown.values(0)).len()]),
        "pigeonhole" => is((1usize..).find(|cards| cards.div_ceil(shown.values(0).len()) == n[0])),
        "choose-the-card" => Box::new(|given| (1..=6).any(|steps| count_on(given[1], steps) == given[0])),
        "count-on" => is([count_on(shown.values(0)[0], n[0])]),
        "rank-three" => Box::new(move |given| sent(given, key) == 1),
        "read-the-code" => is([sent(&shown.last_values(), key)]),
        "lay-the-code" => Box::new(move |given| sent(given, key) == n[n.len() - 1]),
        "name-the-card" => is([named(&shown.last_values(), n[0] - 1, key)]),
        "lay-out-the-hand" => Box::new(move |given| named(&given[1..], n[0] - 1, key) == given[0]),
        "never-shown" => Box::new(move |given| given.contains(&named(given, 0, key))),

        "count-rows" => is([words(n[1], n[0]).filter(|row| all_differ(row)).count()]),
        "largest-deck" => {
            let rows = |deck: usize| (deck + 2 - n[0]..=deck).map(|it| it as u128).product::<u128>();
            let hands = |deck: usize| (1..=n[0]).fold(1, |ways, at| ways * (deck + 1 - at) as u128 / at as u128);
            is((n[0]..).find(|&deck| hands(deck + 1) > rows(deck + 1)))
        }
        "which-to-hide" => is([encode(&shown.values(0))[0]]),
        "new-number" => {
            let hidden =
                place(&shown.items(0).iter().map(|item| usize::from(item.note == "Hidden")).collect::<Vec<_>>(), 1);
            is([(0..shown.values(0)[hidden]).filter(|card| !shown.values(0).contains(card)).count()])
        }
        "lay-the-order" => is(orders(&shown.tray()).swap_remove(n[n.len() - 1])),
        "find-the-line" => {
            let row = shown.values(0);
            is([(0..decode(&row)).filter(|card| !row.contains(card)).count() % n[0]])
        }
        "big-encode" => is(encode(&shown.tray())),
        "big-decode" => is([decode(&shown.values(0))]),
        _ => return None,
    })
}

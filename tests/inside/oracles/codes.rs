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

/// The forward and the backward count between two ranks.
fn counts(ranks: usize, from: usize, to: usize) -> [usize; 2] {
    [(to + ranks - from) % ranks, (from + ranks - to) % ranks]
}

/// The longest count that an assistant can be forced to show.
fn longest_count(ranks: usize) -> usize {
    (1..ranks).filter_map(|other| counts(ranks, 0, other).into_iter().min()).max().unwrap()
}

fn sets(deck: usize, size: usize) -> u128 {
    (1..=size).fold(1, |ways, at| ways * (deck + 1 - at) as u128 / at as u128)
}

fn rows(deck: usize, hand: usize) -> u128 {
    (deck + 2 - hand..=deck).map(|it| it as u128).product()
}

/// The largest deck that has no more hands than the assistant has messages.
fn limit(hand: usize, messages: impl Fn(usize) -> u128) -> Judge {
    is((hand..).find(|&deck| sets(deck + 1, hand) > messages(deck + 1)))
}

fn list_number(card: usize, row: &[usize]) -> usize {
    (0..card).filter(|lower| !row.contains(lower)).count()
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
        "too-many-ranks" => {
            let most = orders(&upto(n[2] - 2)).len();
            is([(1..n[1]).filter(|&other| counts(n[1], 0, other).iter().all(|&count| count > most)).count()])
        }
        "other-clock" => is([longest_count(n[0])]),
        "count-backward" => Box::new(move |given| count_on(given[0], sent(&given[2..], key)) == given[1]),
        "covered-code-card" => {
            let seen = shown.values(1);
            let rows = (0..52).filter(|last| !seen.contains(last)).map(|last| [&seen[..], &[last]].concat());
            is_set(rows.filter_map(|row| Some(named(&row, 0, key)).filter(|card| !row.contains(card))))
        }
        "other-hand" => {
            let most = orders(&upto(n[1] - 2)).len();
            assert!(n[0] < n[1] && n[1] <= 2 * n[0], "two cards must share a suit, and three need not");
            is((2..).find(|&ranks| longest_count(ranks + 1) > most).map(|ranks| ranks * n[0]))
        }

        "count-rows" => is([words(n[1], n[0]).filter(|row| all_differ(row)).count()]),
        "largest-deck" => limit(n[0], |deck| rows(deck, n[0])),
        "which-to-hide" => is([encode(&shown.values(0))[0]]),
        "new-number" => {
            let hidden =
                place(&shown.items(0).iter().map(|item| usize::from(item.note == "Hidden")).collect::<Vec<_>>(), 1);
            is([(0..shown.values(0)[hidden]).filter(|card| !shown.values(0).contains(card)).count()])
        }
        "lay-the-order" => is(orders(&shown.tray()).swap_remove(n[n.len() - 1])),
        "find-the-line" => {
            let row = shown.values(0);
            is([list_number(decode(&row), &row) % n[0]])
        }
        "big-encode" => is(encode(&shown.tray())),
        "big-decode" => is([decode(&shown.values(0))]),
        "shared-row-proof" => is([sets(n[0], n[1]).div_ceil(rows(n[0], n[1])) as usize]),
        "with-a-coin" => limit(n[0], |deck| rows(deck, n[0]) * n[1] as u128),
        "sorted-row" => limit(n[0], |deck| sets(deck, n[0] - 1)),
        "mixed-row" => is_set(orders(&shown.values(0)).iter().map(|row| decode(row))),
        "added-to-the-sum" => {
            let (row, hand, extra) = (shown.values(0), n[0], n[2]);
            let is_hidden = |card: &usize| {
                let skip_count = (row.iter().sum::<usize>() + card + extra) % hand;
                !row.contains(card) && row.iter().filter(|&lower| lower < card).count() == skip_count
            };
            let remainders: BTreeSet<usize> =
                (0..124).filter(is_hidden).map(|card| list_number(card, &row) % hand).collect();
            is(remainders)
        }
        _ => return None,
    })
}

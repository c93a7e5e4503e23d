//! The judges for Gold & Silver and the circle designer.

use super::*;

fn windows(circle: &[usize], size: usize) -> Vec<Vec<usize>> {
    circle.repeat(2).windows(size).take(circle.len()).map(<[usize]>::to_vec).collect()
}

fn works(circle: &[usize], size: usize) -> bool {
    windows(circle, size).iter().all(all_differ) && all_differ(windows(circle, size).iter().map(|it| ranks(it)))
}

/// The ways to give some different medals, each to another spectator.
fn awards(spectators: usize, medals: usize) -> usize {
    words(medals, spectators).filter(|given| all_differ(given)).count()
}

fn patterns(circle: &[usize]) -> Vec<Vec<usize>> {
    windows(circle, 3).iter().map(|window| ranks(window)).collect()
}

pub(super) fn judge(id: &str, shown: &Shown) -> Option<Judge> {
    let n = shown.numbers();
    let real = |text: &str| text.replace('−', "-").parse::<f64>().unwrap();
    let exercise = shown.0;
    Some(match id {
        "after-the-cut" => {
            let mut packet = shown.values(0);
            n.iter().for_each(|&cut| packet.rotate_left(cut));
            is(packet.into_iter().take(3))
        }
        "give-pattern" | "name-the-cards" => {
            use crate::cards::table::Medal::{Gold, Silver};
            let deal = shown.items(usize::from(id == "name-the-cards"));
            let [high, low] = [Gold, Silver].map(|medal| deal.iter().position(|item| item.medals == [medal]));
            let height = |item: &Item| {
                if let Thing::Card(crate::cards::table::Face::Playing(card)) = item.thing {
                    card.rank as usize
                } else {
                    real(&item.spell()) as usize
                }
            };
            match (id, high.zip(low)) {
                ("give-pattern", None) => is(ranks(&shown.values(0)).into_iter().map(|rank| rank - 1)),
                ("give-pattern", _) => {
                    is((0..3).map(|at| 1 + usize::from(Some(at) == high) - usize::from(Some(at) == low)))
                }
                (_, medals) => {
                    let (heights, (high, low)): (Vec<usize>, _) =
                        (shown.items(0).iter().map(height).collect(), medals.unwrap());
                    let fits = |window: &Vec<usize>| {
                        (window.iter().max(), window.iter().min()) == (window.get(high), window.get(low))
                    };
                    is(windows(&shown.values(0), deal.len())
                        .swap_remove(windows(&heights, deal.len()).iter().position(fits).unwrap()))
                }
            }
        }
        "find-clash" => {
            let all = windows(&shown.values(0), 3);
            is_set(all.iter().filter(|a| all.iter().any(|b| b != *a && ranks(a) == ranks(b))).map(|window| window[0]))
        }
        "one-swap" => {
            let circle = shown.values(0);
            Box::new(move |given| {
                let mut mended = circle.clone();
                mended.swap(place(&circle, given[0]), place(&circle, given[1]));
                works(&mended, 3)
            })
        }

        "shared-pattern-gap" => {
            is([vec![n[2] - 1; awards(n[1], 2)].iter().sum::<usize>()].into_iter().filter(|&most| most < n[0]))
        }
        "from-the-bottom-card" => {
            let mut packet = shown.values(0);
            while packet.last() != Some(&n[0]) {
                packet.rotate_left(1);
            }
            is(packet.into_iter().take(4))
        }
        "other-medals" => is([awards(n[0], if shown.says("three different medals") { 3 } else { 1 })]),
        "exchanged-medals" => {
            let told: Vec<usize> = ranks(&shown.values(1)).iter().map(|rank| 4 - rank).collect();
            is(windows(&shown.values(0), 3).into_iter().find(|window| ranks(window) == told).unwrap())
        }
        "lost-medal" => {
            is_set(windows(&shown.values(0), 3).iter().filter(|it| ranks(it)[n[0] - 1] == 3).map(|it| it[0]))
        }

        "equal-groups-gap" => {
            let group: Vec<usize> = shown.after("group of colours ").chars().map_while(|it| "BR".find(it)).collect();
            is([words(n[0], 2).filter(|word| word.starts_with(&group)).count()])
        }
        "fewest-spectators" => is((1..).find(|&spectators| words(spectators, n[1]).count() >= n[0])),
        "raise-a-card" => {
            let circle = shown.values(0);
            let with =
                |new: usize| circle.iter().map(|&card| if card == n[0] { new } else { card }).collect::<Vec<_>>();
            is((n[0] + 1..100).filter(|&new| patterns(&with(new)) == patterns(&circle)).max())
        }
        "three-suits" => {
            let known: Vec<usize> = shown.texts(0).iter().filter_map(|suit| "CDH".find(suit)).collect();
            Box::new(move |given| all_differ(windows(&[&known, given].concat(), 2)))
        }
        "cards-before" => {
            let known = shown.values(0);
            Box::new(move |given| [given, &known].concat().windows(6).all(|it| it[5] == usize::from(it[0] != it[2])))
        }
        "count-patterns" if shown.says("red") => is([words(n[0], 2).count()]),
        "count-patterns" if shown.says("full order") && n[0] <= 6 => is([orders(&upto(n[0])).len()]),
        // Too many to list. Each new card can go before, between or after the cards that are there.
        "count-patterns" if shown.says("full order") => {
            is([(6..n[0]).fold(orders(&upto(6)).len(), |all, there| all * (there + 1))])
        }
        "count-patterns" => is([awards(n[0], 2)]),
        "write-ranks" => is(ranks(&shown.values(0))),
        "finish-the-circle" => {
            let items = shown.items(0);
            Box::new(move |given| {
                let mut given = given.iter();
                let value =
                    |item: &Item| if let Thing::Card(face) = item.thing { face.code() } else { *given.next().unwrap() };
                works(&items.iter().map(value).collect::<Vec<_>>(), n[0])
            })
        }
        "colour-circle" => {
            let opening = exercise.question().split("Begin with").nth(1).unwrap_or_default().to_owned();
            let opening: Vec<usize> = opening.chars().filter_map(|it| "BR".find(it)).collect();
            Box::new(move |given| given.starts_with(&opening) && all_differ(windows(given, n[1])))
        }
        "by-the-rule" => {
            let deck =
                "8C AC 2C 4C AS 2D 5C 3S 6D 4S AH 3D 7C 7S 7H 6H 4H 8H AD 3C 6C 5S 3H 7D 6S 5H 2H 5D 2S 4D 8S 8D";
            let card = |name: &str| "CDHS".find(&name[1..]).unwrap() * 13 + "A2345678".find(&name[..1]).unwrap();
            let reds: Vec<bool> = shown.items(0).iter().map(|item| item.spell() == "R").collect();
            let deals = windows(&deck.split(' ').map(card).collect::<Vec<_>>(), 5);
            let deal = deals.iter().find(|deal| deal.iter().map(|card| (13..39).contains(card)).eq(reds.clone()));
            is(deal.unwrap()[..if shown.says("all five") { 5 } else { 1 + usize::from(shown.says("first two cards")) }]
                .to_vec())
        }
        "missing-pattern" => is(words(n[1], 2).find(|word| !windows(&shown.values(0), n[1]).contains(word)).unwrap()),
        _ => return None,
    })
}

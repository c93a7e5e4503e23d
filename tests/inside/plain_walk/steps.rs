//! What each step does, in every way.

use super::{Stop, Table, Tables};

impl Table {
    fn pile(&mut self, name: &str) -> &mut Vec<(usize, bool)> {
        self.piles.entry(name.to_owned()).or_default()
    }

    pub fn picking(&self, range: std::ops::RangeInclusive<usize>) -> Result<Vec<(Self, usize)>, Stop> {
        let picked = |pick| (Self { picks: [&self.picks[..], &[pick as u16]].concat(), ..self.clone() }, pick);
        if range.is_empty() { Err(Stop::Impossible) } else { Ok(range.map(picked).collect()) }
    }

    /// `any` and its range are one word here.
    pub fn amounts(&self, word: &str, all: usize) -> Result<Vec<(Self, usize)>, Stop> {
        match word
            .strip_prefix("any")
            .map(|range| range.trim_start_matches('_').split_once('-').unwrap_or(("1", "all")))
        {
            Some((from, to)) => self.picking(self.number(from, all)?..=self.number(to, all)?),
            None => Ok(vec![(self.clone(), self.number(word, all)?)]),
        }
    }

    fn put(mut self, pile: &str, at: usize, cards: Vec<(usize, bool)>) -> Self {
        self.pile(pile).splice(at..at, cards);
        self
    }

    fn riffles(self, halves: [&[(usize, bool)]; 2], woven: Vec<(usize, bool)>, to: &str) -> Vec<Self> {
        if halves.iter().any(|half| half.is_empty()) {
            return vec![self.put(to, 0, [&woven[..], halves[0], halves[1]].concat())];
        }
        let drop = |(table, side): (Self, usize)| {
            let mut rest = halves;
            rest[side] = &rest[side][1..];
            table.riffles(rest, [&woven[..], &halves[side][..1]].concat(), to)
        };
        self.picking(0..=1).unwrap().into_iter().flat_map(drop).collect()
    }

    /// Every order, of which each card in turn is chosen from those that are left.
    fn shuffles(mut self, left: Vec<(usize, bool)>, to: &str) -> Vec<Self> {
        if left.len() < 2 {
            self.pile(to).extend(left);
            return vec![self];
        }
        let next = |(mut table, index): (Self, usize)| {
            let mut left = left.clone();
            table.pile(to).push(left.remove(index));
            table.shuffles(left, to)
        };
        self.picking(0..=left.len() - 1).unwrap().into_iter().flat_map(next).collect()
    }

    /// The steps that have no choice in them, and are not told apart by their amount.
    fn rearranged(mut self, words: &[&str]) -> Result<Self, Stop> {
        match *words {
            ["sort", of, _, how] => {
                let mut cards = self.cards(of);
                let first = |card, quality| (0..).find(|&it| self.quality(it, quality) == self.quality(card, quality));
                cards.sort_by_key(|&(card, _)| {
                    let suit = first(card, "suit").filter(|_| how == "suit");
                    (suit, (how != "laid").then(|| self.value(card)), first(card, "face"))
                });
                *self.pile(of) = cards;
            }
            ["arrange", of, "in", "order", number] => {
                let (number, cards) = (self.number(number, self.cards(of).len())?, std::mem::take(self.pile(of)));
                let mut order =
                    self.clone().shuffles(cards, of).into_iter().nth(number.wrapping_sub(1)).ok_or(Stop::Impossible)?;
                *self.pile(of) = std::mem::take(order.pile(of));
            }
            ["swap", a, "and", b] => {
                let [a, b] = [self.card(a)?, self.card(b)?];
                for card in self.piles.values_mut().flatten() {
                    *card = if *card == a {
                        b
                    } else if *card == b {
                        a
                    } else {
                        *card
                    };
                }
            }
            ["turn", card] => {
                let card = self.card(card)?;
                self.piles.values_mut().flatten().filter(|it| **it == card).for_each(|it| it.1 = !it.1);
            }
            ["take", card, "to", to] => {
                let card = self.card(card)?;
                self.piles.values_mut().for_each(|pile| pile.retain(|it| *it != card));
                return Ok(self.put(to, 0, vec![card]));
            }
            ["take", count, kind, "of", of, "to", to] => {
                let mut taken: Vec<_> =
                    self.cards(of).into_iter().filter(|&card| self.is_of_kind(card, kind)).collect();
                taken = taken.get(..self.number(count, taken.len())?).ok_or(Stop::Impossible)?.to_vec();
                self.pile(of).retain(|card| !taken.contains(card));
                return Ok(self.put(to, 0, taken));
            }
            ["faro", way, end, "of", of] => {
                let mut cards = self.cards(of);
                let flip = |cards: &mut Vec<_>| (end == "from_the_bottom").then(|| cards.reverse());
                flip(&mut cards);
                let (near, far) = cards.split_at((cards.len() + usize::from(way == "out")) / 2);
                let (first, second) = if way == "out" { (near, far) } else { (far, near) };
                *self.pile(of) =
                    (0..first.len()).flat_map(|at| [first.get(at), second.get(at)]).flatten().copied().collect();
                flip(self.pile(of));
            }
            _ => panic!("{words:?}"),
        }
        Ok(self)
    }

    /// The table that the step would make into this one.
    fn undone(mut self, step: &[&str]) -> Result<Self, Stop> {
        let (of, sources) = match *step {
            ["deal", count, "of", of, "to", first, second, ..] => {
                (of, [first, second].into_iter().cycle().take(self.number(count, 0)?).map(|pile| (pile, 0)).collect())
            }
            ["move", "1", "of", of, "to", to, "at", place] => (of, vec![(to, self.number(place, 0)?.wrapping_sub(1))]),
            ["faro", .., of] | ["arrange", of, ..] => {
                let (before, after) = (self.cards(of), self.clone().rearranged(step)?.cards(of));
                *self.pile(of) =
                    before.iter().map(|card| before[after.iter().position(|it| it == card).unwrap()]).collect();
                return Ok(self);
            }
            _ => panic!("{step:?}"),
        };
        for (pile, at) in sources.into_iter().rev() {
            let (card, is_up) = *self.pile(pile).get(at).ok_or(Stop::Impossible)?;
            self.pile(pile).remove(at);
            self.pile(of).insert(0, (card, is_up != step.contains(&"turning")));
        }
        Ok(self)
    }

    pub fn step(mut self, words: &[&str]) -> Tables {
        let mut out = Vec::new();
        if let Some(at) = words.iter().position(|&word| word == "either") {
            for (table, side) in self.picking(0..=1)? {
                out.extend(table.step(&[&words[..at], &[words[at + 1 + side]], &words[at + 3..]].concat())?);
            }
            return Ok(out);
        }
        match *words {
            ["choose", name, "from", range] => {
                for (mut table, number) in self.amounts(&format!("any_{range}"), 0)? {
                    table.names.insert(name.to_owned(), number);
                    out.push(table);
                }
            }
            ["let", name, "be", ref sum @ ..] => {
                let number = self.number(&sum.join("_"), self.cards("packet").len())?;
                self.names.insert(name.to_owned(), number);
                out.push(self);
            }
            ["tell", ref secret @ ..] => {
                self.told.push(self.secret(secret)?);
                out.push(self);
            }
            ["undo", ref step @ ..] => out.push(self.undone(step)?),
            ["sort" | "arrange" | "swap" | "take", ..] | ["turn", _] | ["faro", _, _, "of", _] => {
                out.push(self.rearranged(words)?)
            }
            ["shuffle", of] => {
                let cards = std::mem::take(self.pile(of));
                out = self.shuffles(cards, of);
            }
            ["riffle", of] => {
                let cards = std::mem::take(self.pile(of));
                for (table, cut) in self.picking(0..=cards.len())? {
                    out.extend(table.riffles([&cards[..cut], &cards[cut..]], Vec::new(), of));
                }
            }
            ["note", name, "at", place, "of", of] => {
                let cards = self.pile(of).clone();
                for (mut table, place) in self.amounts(place, cards.len())? {
                    table.names.insert(name.to_owned(), cards.get(place.wrapping_sub(1)).ok_or(Stop::Impossible)?.0);
                    out.push(table);
                }
            }
            ["riffle", a, b, "to", to] => {
                let [a, b] = [a, b].map(|pile| std::mem::take(self.pile(pile)));
                out = self.riffles([&a, &b], Vec::new(), to);
            }
            ["faro", way, "of", of] => {
                let cards = std::mem::take(self.pile(of));
                let (top, bottom) = cards.split_at(cards.len() / 2);
                let woven = top.iter().zip(bottom).flat_map(|(&a, &b)| if way == "out" { [a, b] } else { [b, a] });
                out.push(
                    (top.len() == bottom.len()).then(|| self.put(of, 0, woven.collect())).ok_or(Stop::Impossible)?,
                );
            }
            ["gather", ref piles @ .., "to", to] => {
                let cards = piles.iter().flat_map(|pile| std::mem::take(self.pile(pile))).collect();
                out.push(self.put(to, 0, cards));
            }
            ["gather", ref piles @ .., "to", to, "with", name, "in", place] => {
                let holds = |pile: &&str| self.cards(pile).iter().any(|card| card.0 == self.names[name]);
                let holder = piles.iter().position(holds).unwrap();
                self.told.push(("pile", piles[holder].to_owned()));
                for (table, place) in self.amounts(place, piles.len())? {
                    let mut order = piles.to_vec();
                    order.remove(holder);
                    (1..=piles.len()).contains(&place).then_some(()).ok_or(Stop::Impossible)?;
                    order.insert(place - 1, piles[holder]);
                    out.extend(table.step(&[&["gather"], &order[..], &["to", to]].concat())?);
                }
            }
            [verb, amount, "of", of, ref rest @ ..] => {
                let (size, is_from_bottom) = (self.pile(of).len(), rest.first() == Some(&"from_the_bottom"));
                let rest = &rest[usize::from(is_from_bottom)..];
                for (mut table, count) in self.amounts(amount, size)? {
                    let left = size.checked_sub(count).ok_or(Stop::Impossible)?;
                    if verb == "pick" {
                        let mut sets: Vec<Vec<u16>> = (0..1 << size)
                            .map(|bits| (1..=size as u16).filter(|at| bits >> (at - 1) & 1 == 1).collect())
                            .collect();
                        sets.sort();
                        for set in sets.into_iter().filter(|set| set.len() == count) {
                            let mut table = table.clone();
                            let (taken, kept): (Vec<_>, Vec<_>) =
                                (1..).zip(table.cards(of)).partition(|it| set.contains(&it.0));
                            *table.pile(of) = kept.into_iter().map(|it| it.1).collect();
                            table.picks.extend(set);
                            out.push(table.put(rest[1], 0, taken.into_iter().map(|it| it.1).collect()));
                        }
                        continue;
                    } else if verb == "deal" {
                        let targets = rest[1..].iter().filter(|&&word| word != "turning");
                        for to in targets.cycle().take(count) {
                            let index = if is_from_bottom { table.pile(of).len() - 1 } else { 0 };
                            let (card, is_up) = table.pile(of).remove(index);
                            table.pile(to).insert(0, (card, is_up != rest.contains(&"turning")));
                        }
                        out.push(table);
                        continue;
                    }
                    let block: Vec<_> =
                        table.pile(of).drain(if is_from_bottom { left..size } else { 0..count }).collect();
                    match verb {
                        "cut" => out.push(table.put(of, if is_from_bottom { 0 } else { left }, block)),
                        "turn" => {
                            out.push(table.put(of, 0, block.iter().rev().map(|&(card, up)| (card, !up)).collect()))
                        }
                        "move" => {
                            let others = table.pile(rest[1]).len();
                            let depth = match *rest {
                                ["under", _] => others,
                                [_, _, "at", place] => self.number(place, 0)?.wrapping_sub(1),
                                _ => 0,
                            };
                            out.push(
                                (depth <= others).then(|| table.put(rest[1], depth, block)).ok_or(Stop::Impossible)?,
                            )
                        }
                        _ => out.extend(
                            table
                                .picking(1..=left.saturating_sub(1))?
                                .into_iter()
                                .map(|(it, at)| it.put(of, at, block.clone())),
                        ),
                    }
                }
            }
            _ => panic!("{words:?}"),
        }
        Ok(out)
    }
}

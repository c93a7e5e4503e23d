//! The judges for the floor and DNA.

use super::*;

fn sees(floor: &[usize], tile: usize, offsets: [(usize, usize); 4]) -> [usize; 4] {
    offsets.map(|(down, across)| floor[((tile - 1) / 4 + down) % 4 * 4 + (tile - 1 + across) % 4])
}

const CAMERA: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// Every sequence that uses each read once, by trying them all.
fn spellings(reads: &[String]) -> BTreeSet<String> {
    fn extend(so_far: String, left: &[String], found: &mut BTreeSet<String>) {
        for (at, read) in
            left.iter().enumerate().filter(|it| so_far.is_empty() || so_far.ends_with(&it.1[..it.1.len() - 1]))
        {
            if !left[..at].contains(read) {
                let longer = if so_far.is_empty() { read.clone() } else { so_far.clone() + &read[read.len() - 1..] };
                extend(longer, &[&left[..at], &left[at + 1..]].concat(), found);
            }
        }
        found.extend(left.is_empty().then_some(so_far));
    }
    let mut found = BTreeSet::new();
    extend(String::new(), reads, &mut found);
    found
}

fn alike(sequence: &str, length: usize) -> BTreeSet<String> {
    spellings(&(length..=sequence.len()).map(|end| sequence[end - length..end].to_owned()).collect::<Vec<_>>())
}

fn letters(given: &[usize]) -> String {
    given.iter().map(|&at| ["A", "C", "G", "T"][at]).collect()
}

pub(super) fn judge(id: &str, shown: &Shown) -> Option<Judge> {
    let n = shown.numbers();
    let yes_if = |is_so: bool| shown.option(if is_so { "yes" } else { "no" });
    Some(match id {
        "read-patch" => is(sees(
            &shown.values(0),
            n[0],
            if shown.says("faces west") { [(1, 0), (0, 0), (1, 1), (0, 1)] } else { CAMERA },
        )),
        "find-the-robot" => is((1..=16).filter(|&tile| sees(&shown.values(1), tile, CAMERA) == *shown.values(0))),
        "count-patches" => is([words(n[0] * n[1], n[2]).count()]),
        "fill-the-tiles" => {
            let items = shown.items(0);
            Box::new(move |given| {
                let mut given = given.iter();
                let shade = |item: &Item| {
                    if let Thing::Tile(Some(it)) = item.thing { it.into() } else { *given.next().unwrap() }
                };
                let floor: Vec<usize> = items.iter().map(shade).collect();
                all_differ((1..=16).map(|tile| sees(&floor, tile, CAMERA)))
            })
        }
        "fool-the-robot" => {
            let (floor, sensor) =
                (shown.values(0), if shown.says("strip") { [(0, 0), (0, 1), (0, 2), (0, 3)] } else { CAMERA });
            Box::new(move |given| sees(&floor, given[0], sensor) == sees(&floor, given[1], sensor))
        }
        "dark-tiles-proof" => is([words(n[0] * n[1], n[2]).filter(|patch| patch[0] == 0).count()]),
        "smallest-camera" => is((1..).find(|&tiles| words(tiles, n[2]).count() >= n[0] * n[1])),
        "dirty-camera" => {
            let picture = shown.texts(0);
            let fits = |patch: &Vec<usize>| {
                patch.iter().zip(&picture).all(|(tile, seen)| seen == "?" || *seen == tile.to_string())
            };
            is([words(4, 2).filter(fits).count()])
        }
        "faulty-camera" => {
            let floor = shown.values(0);
            let [a, b, c, d] = sees(&floor, n[0], CAMERA);
            let picture = match () {
                () if shown.says("left column") => [b, a, d, c],
                () if shown.says("top row") => [c, d, a, b],
                () => [a, b, c, d].map(|tile| 1 - tile),
            };
            is((1..=16).filter(|&tile| sees(&floor, tile, CAMERA) == picture))
        }
        "small-base-grid" => {
            let wide: Vec<Vec<usize>> = shown.values(0).chunks(n[1]).map(|row| row.repeat(3)).collect();
            let floor = [wide.clone(), wide.clone(), wide].concat();
            let patches = floor.windows(2).flat_map(|rows| rows[0].windows(2).zip(rows[1].windows(2)));
            is([patches.collect::<HashSet<_>>().len()])
        }

        "overlap" => {
            let reads = shown.texts(1);
            Box::new(move |given| given.windows(2).all(|pair| reads[pair[1]].starts_with(&reads[pair[0]][1..])))
        }
        "where-to-start" => {
            let starts: Vec<String> = spellings(&shown.texts(0)).iter().map(|it| it[..2].to_owned()).collect();
            assert!(starts.iter().all(|start| *start == starts[0]));
            shown.option(starts.first().map_or("nowhere", |start| start))
        }
        "is-it-unique" => yes_if(alike(&shown.texts(0)[0], n[0]).len() > 1),
        "read-length" => is((2..).find(|&length| alike(&shown.texts(0)[0], length).len() == 1)),
        "make-twins" => Box::new(move |given| {
            let sequence = letters(given);
            alike(&sequence, n[1]).iter().filter(|other| other.starts_with(&sequence[..n[1] - 1])).count() > 1
        }),
        "repeated-node-proof" => {
            let question = shown.0.question();
            let is_dna = |word: &&str| word.len() > 1 && word.chars().all(|letter| "ACGT".contains(letter));
            let mut reads: Vec<String> = question.split([' ', ',', '.']).filter(is_dna).map(str::to_owned).collect();
            let node = reads.pop().unwrap();
            is(spellings(&reads).iter().map(|sequence| sequence.matches(&node).count()).collect::<BTreeSet<_>>())
        }
        "sequence-length" => is((1..).find(|&letters| upto(letters).windows(n[1]).count() == n[0])),
        "where-it-ends" => {
            let ends: BTreeSet<String> =
                spellings(&shown.texts(0)).iter().map(|it| it[it.len() - 3..].to_owned()).collect();
            assert_eq!(ends.len(), 1);
            shown.option(ends.first().unwrap())
        }
        "lost-read" => {
            let kept = shown.texts(0);
            Box::new(move |given| {
                let all = [kept.clone(), vec![letters(given)]].concat();
                spellings(&all).iter().any(|sequence| sequence.ends_with(&sequence[..2]))
            })
        }
        "count-sequences" => {
            let sequence = &shown.texts(0)[0];
            is([alike(sequence, n[0]).iter().filter(|other| other.starts_with(&sequence[..n[0] - 1])).count()])
        }
        _ => return None,
    })
}

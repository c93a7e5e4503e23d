//! Baize's reading of a deck beside Marp Core's. `.ci/marp` installs Marp and runs this.

use std::io::Write;
use std::process::{Command, Stdio};

use rand::prelude::*;
use serde::Deserialize;

use crate::lecture::markup::{self, SlideBlock};
use crate::lesson::Macros;

/// Whole blocks. Each `W` becomes a word that is nowhere else in the deck.
const BLOCKS: [&str; 44] = [
    "# W W",
    "## W <!-- fit -->",
    "### W *W*",
    "W\n===",
    "W W\n---",
    "W **W** `W` ~~W~~ ~W~",
    "W\nW",
    "W<br>W &amp; W &lt; 3",
    "W 2<sup>10</sup> x<sub>1</sub>",
    "W $a_1 * b_2$ W $c^*$",
    "$5 or $6, W",
    "$x = 2$\n$-y = 3$",
    "$$\na\n+ b\n=\nc\n$$",
    "$$\n\\begin{aligned}\na &= 1 \\\\\n\nb &= 2\n\\end{aligned}\n$$",
    "W\n$$ x^2 $$\nW",
    "- W\n- W\n  - W",
    "* W\n* W $y$",
    "1. W\n2. W\n\n   $$z$$",
    "- W\n\n  ---\n\n  W",
    "> W\n> W",
    "> W\n>\n> ---",
    "> $$\n> a + b\n> $$",
    "```\nW\n---\n<!-- W -->\n$W$\n```",
    "~~~js\nW\n\n***\n~~~",
    "| W | W |\n|---|:-:|\n| W | $a \\| b$ |",
    "<!-- W W -->",
    "<!--\nW\n\n---\n\nW\n-->",
    "W <!-- W --> W",
    "<!-- _class: lead -->",
    "<!-- footer: W -->",
    "<!--\n_header: \"**W** W\"\npaginate: true\n-->",
    "<!-- footer: '' -->",
    "<style scoped>\nh1 { color: red }\n\np { color: blue }\n</style>",
    "<div class=\"box\">\nW W\n</div>",
    "<div class=\"columns\">\n<div>\n\nW\n\n</div>\n<div>\n\n- W\n\n</div>\n</div>",
    "<center>W</center>",
    "<table><tr><td>W<td>W</table>",
    "<span style=\"color: red\">W</span> List<W>",
    "![bg right](W.png)",
    "![w:200 W](W.png) W",
    "[W](https://example.org/W) :smile: W",
    "W \\* W \\$W\\$ \\[1\\]",
    "[W][far]\n\n[far]: https://example.org",
    "[W][far]",
];
const BREAKS: [&str; 6] =
    ["\n\n---\n\n", "\n\n---\n", "\n\n***\n", "\n\n_ _ _\n\n", "\n\n-----  \n\n", "\n\n---\n\n---\n\n"];
const SETTINGS: [&str; 8] = [
    "# class: lead",
    "title: Riffles",
    "theme: gaia",
    "headingDivider: 2",
    "headingDivider: [1, 3]",
    "header: 'W'",
    "backgroundColor: #fff",
    "style: |\n  h1 {\n    color: red;\n  }",
];

#[derive(Debug, Deserialize, PartialEq)]
struct SeenSlide {
    words: String,
    formulas: Vec<String>,
}

impl SeenSlide {
    /// Spaces are the layout's.
    fn bare(self) -> Self {
        let bare = |text: &str| text.split_whitespace().collect::<String>();
        let shown = self.formulas.iter().filter(|latex| !Macros::without_definitions(latex).trim().is_empty());
        Self { words: bare(&self.words), formulas: shown.map(|latex| bare(latex)).collect() }
    }
}

fn generated(seed: u64) -> String {
    let dice = &mut StdRng::seed_from_u64(seed);
    let mut settings: Vec<&str> = SETTINGS.sample(dice, 3).copied().collect();
    settings.sort();
    settings.dedup_by_key(|line| line.split(':').next());
    let mut deck = format!("---\nmarp: true\n{}\n---\n\n", settings.join("\n"));
    for _ in 0..dice.random_range(3..25) {
        deck += BLOCKS.choose(dice).unwrap();
        deck += if dice.random_bool(0.3) { BREAKS.choose(dice).unwrap() } else { "\n\n" };
    }
    let mut words = (0..).map(|number| format!("word{number}"));
    deck.chars().map(|c| if c == 'W' { words.next().unwrap() } else { c.to_string() }).collect()
}

fn by_marp(decks: &[String]) -> Vec<Vec<SeenSlide>> {
    let mut command = Command::new("node");
    let mut node = command.arg("tests/marp/judge.cjs").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    node.stdin.take().unwrap().write_all(&serde_json::to_vec(decks).unwrap()).unwrap();
    let decks: Vec<Vec<SeenSlide>> = serde_json::from_slice(&node.wait_with_output().unwrap().stdout).unwrap();
    decks.into_iter().map(|slides| slides.into_iter().map(SeenSlide::bare).collect()).collect()
}

fn by_baize(deck: &str) -> Result<Vec<SeenSlide>, crate::Refusal> {
    let seen = |step: &crate::lecture::LectureStep| {
        let (content, mut seen) =
            (markup::read(&step.slide, &step.macros), SeenSlide { words: String::new(), formulas: Vec::new() });
        for block in content.all_blocks() {
            if let SlideBlock::Code(code) = block {
                seen.words += code;
            }
            for span in block.spans() {
                if span.math { seen.formulas.push(span.text.clone()) } else { seen.words += &span.text }
            }
        }
        seen.bare()
    };
    Ok(super::read(deck, false, &|_| None)?.steps.iter().map(seen).collect())
}

#[test]
#[ignore = "it needs Node and Marp Core, which .ci/marp installs"]
fn generated_decks_have_marps_slides_words_and_formulas() {
    let decks: Vec<String> = (0..600).map(generated).collect();
    let difference = |(deck, theirs): (&String, Vec<SeenSlide>)| {
        let ours = by_baize(deck).unwrap();
        let at = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at))?;
        Some(format!("Slide {}: {:?}, and Marp has {:?}, in {deck:?}", at + 1, ours.get(at), theirs.get(at)))
    };
    let mut differences: Vec<String> = decks.iter().zip(by_marp(&decks)).filter_map(difference).collect();
    differences.sort_by_key(String::len);
    assert!(
        differences.is_empty(),
        "{} decks differ:\n{}",
        differences.len(),
        differences[..differences.len().min(9)].join("\n")
    );
}

#[test]
#[ignore = "it needs Node and Marp Core, which .ci/marp installs"]
fn listed_decks_have_marps_number_of_slides() {
    let Some(list) = std::env::var("BAIZE_DECKS").ok().filter(|list| !list.is_empty()) else { return };
    let list = std::fs::read_to_string(list).unwrap();
    let decks: Vec<String> = list.lines().map(|path| crate::platform::decoded(&std::fs::read(path).unwrap())).collect();
    let (mut agreed, mut slides, mut same_words, mut same_formulas) = (0, 0, 0, 0);
    for ((path, deck), theirs) in list.lines().zip(&decks).zip(by_marp(&decks)) {
        let ours = by_baize(deck).inspect_err(|why| println!("REFUSED {path}: {why}")).unwrap_or_default();
        if ours.len() != theirs.len() {
            println!("COUNT {path}: {} slides, and Marp has {}", ours.len(), theirs.len());
            continue;
        }
        agreed += 1;
        for (number, (ours, theirs)) in (1..).zip(ours.iter().zip(&theirs)) {
            slides += 1;
            same_words += usize::from(ours.words == theirs.words);
            same_formulas += usize::from(ours.formulas == theirs.formulas);
            let alike = ours.words.chars().zip(theirs.words.chars()).take_while(|(a, b)| a == b).count();
            let near = |words: &str| words.chars().skip(alike.saturating_sub(10)).take(60).collect::<String>();
            let only_in = |one: &SeenSlide, other: &SeenSlide| {
                one.formulas.iter().find(|it| !other.formulas.contains(it)).cloned()
            };
            if ours.formulas != theirs.formulas {
                println!(
                    "FORMULAS {path} {number}: {:?}, and Marp has {:?}",
                    only_in(ours, theirs),
                    only_in(theirs, ours)
                );
            } else if ours.words != theirs.words {
                println!("WORDS {path} {number}: {:?}, and Marp has {:?}", near(&ours.words), near(&theirs.words));
            }
        }
    }
    println!("{agreed} of {} decks have Marp's number of slides.", decks.len());
    println!("Of their {slides} slides, {same_words} have the same words and {same_formulas} the same formulas.");
    assert!(agreed * 100 >= decks.len() * 98);
}

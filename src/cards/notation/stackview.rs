//! StackView's `.svf`: each card under the number of its old place, and lastly the design of the backs.

use crate::cards::Card;

pub fn write(packet: &[Card]) -> String {
    (1..).zip(packet).map(|(place, card)| format!("{place}\r\n{card}\r\n")).collect::<String>()
        + "BackDesign=PlainRed\r\n"
}

/// Takes out all but the cards, if the lines have that shape. Returns a note that says so.
pub fn strip(lines: &mut Vec<&str>) -> Option<String> {
    let number = |line: &str| line.trim_matches('"').parse::<usize>().ok();
    let names_backs = lines.last()?.trim_matches('"').to_ascii_lowercase().starts_with("backdesign");
    let body = &lines[..lines.len() - usize::from(names_backs)];
    let (title, pairs) = body.split_at(body.iter().position(|line| number(line).is_some())?);
    let mut numbers: Vec<usize> =
        pairs.chunks(2).map(|pair| pair.get(1).and(number(pair[0]))).collect::<Option<_>>()?;
    let counts_up = numbers.is_sorted();
    numbers.sort_unstable();
    // Without the last line, only a full set of places tells the numbers from cards that have lost their suits.
    let is_shuffled = !counts_up && numbers.len() > 2 && numbers.iter().copied().eq(1..=numbers.len());
    (names_backs || is_shuffled).then(|| title.iter().chain(pairs.iter().skip(1).step_by(2)).copied().collect()).map(
        |cards| {
            *lines = cards;
            "Read as a StackView file: skipped the number above each card, and any back design.".to_owned()
        },
    )
}

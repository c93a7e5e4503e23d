//! StackView's `.svf`: each card under the number of its old place, and lastly the design of the backs.

use crate::Refusal;
use crate::cards::Card;

/// StackView opens only a whole deck, so the rest of the deck lies under the packet.
pub fn write(packet: &[Card]) -> Result<String, Refusal> {
    let rest = Card::deck().filter(|card| !packet.contains(card));
    let deck: Vec<Card> = packet.iter().copied().chain(rest).collect();
    if deck.len() > Card::deck().count() {
        return Err(Refusal::new("StackView holds one deck, and this packet has a card more than once."));
    }
    let places: String = (1..).zip(deck).map(|(place, card)| format!("{place}\r\n{card}\r\n")).collect();
    Ok(places + "BackDesign=BicycleRiderRed\r\n")
}

/// Whether it is as Baize writes it. The places of a deck that StackView has shuffled do not count up.
pub fn is_as_written(text: &str) -> bool {
    let Some((places, _)) = text.split_once("BackDesign=") else { return false };
    (1..).zip(places.lines().step_by(2)).all(|(place, line)| line.parse() == Ok(place)) && super::read(text).is_ok()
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
            "Baize read this as a StackView file. It skipped the number above each card, and the design of the backs."
                .to_owned()
        },
    )
}

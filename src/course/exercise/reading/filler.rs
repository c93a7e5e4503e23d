//! The words round an answer that change nothing, as in “I think it is 24 cards”. Any other word may change its
//! meaning, as “not” and “million” do, so it is never passed over.
//!
//! None of these can be spelled with the letters of DNA, of drops or colours, or of the statements of a proof.

/// A phrase comes before any shorter one that it begins with.
const BEFORE: &str = "i think|i believe|i get|i got|i make it|i choose|we get|we have|you get|you need|it's|its|it|\
    that's|that|this|there's|there|they're|they|is|are|was|would be|will be|must be|should be|equals|exactly|so|the|my|\
    answer|ans|result|solution|total|number|order|row|sequence|pattern|colour|color|suit|hidden|swap|cards|card|\
    tiles|tile|statements|lines|drops|reads|start at|starts at|stop|node|period|length|remainder|a deck of|a total of";

const AFTER: &str = "in all|in total|altogether|exactly|i think|is the answer|different|distinct|possible|real|separate|\
    gilbreath|long|of them";

/// What the questions count. Each may have an s.
const UNITS: &str = "card|hand|row|way|order|ordering|arrangement|permutation|shuffle|pattern|patch|patche|tile|loop|\
    cycle|centre|center|letter|base|step|thing|outcome|possibility|possibilitie|combination|option";

/// What follows a word or sign at the start of some text. A word must end there.
pub fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(start.len())?;
    let runs_on = start.ends_with(char::is_alphabetic) && rest.starts_with(|c: char| c.is_alphabetic() || c == '\'');
    (head.eq_ignore_ascii_case(start) && !runs_on).then_some(rest)
}

/// `starts` are parted by `|`.
pub fn after_any<'a>(text: &'a str, starts: &str) -> Option<&'a str> {
    starts.split('|').find_map(|start| after(text, start))
}

fn before_any<'a>(text: &'a str, ends: &str) -> Option<&'a str> {
    ends.split('|').find_map(|end| {
        let (rest, tail) = text.split_at_checked(text.len().checked_sub(end.len())?)?;
        (tail.eq_ignore_ascii_case(end) && !rest.ends_with(char::is_alphabetic)).then_some(rest)
    })
}

/// The answer itself.
pub fn trimmed(mut text: &str) -> &str {
    const QUOTES: [char; 6] = ['"', '“', '”', '`', '$', ' '];
    loop {
        text = text.trim_start_matches(QUOTES).trim_end_matches(|c| QUOTES.contains(&c) || ".,?".contains(c));
        let unit = || before_any(text, UNITS).or_else(|| before_any(text.strip_suffix(['s', 'S'])?, UNITS));
        // After a digit it is a factorial.
        let exclamation = || text.strip_suffix('!').filter(|rest| rest.ends_with(char::is_alphabetic));
        let lead =
            after_any(text, BEFORE).or(text.strip_prefix('=')).map(|rest| rest.trim_start_matches([' ', ':', ',']));
        match lead.or_else(|| before_any(text, AFTER)).or_else(unit).or_else(exclamation) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// Without the letter that names some numbers, as in `G = 3 4 2 1`.
pub fn unlabelled(text: &str) -> &str {
    let rest = text.strip_prefix(char::is_alphabetic).and_then(|rest| after_any(rest, "=| =|:| is"));
    rest.map_or(text, trimmed)
}

/// Without “a” or “an”, where that cannot be an ace or a letter of the answer.
pub fn without_article(text: &str) -> &str {
    after_any(text, "a |an ").unwrap_or(text)
}

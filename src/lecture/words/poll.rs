//! The questions that a slide puts to the room. Each has its own letters and hands, and its own press for the answer.

use crate::lecture::markup::SlideBlock;

pub struct Poll {
    /// For each answer.
    pub hands: Vec<usize>,
    pub is_right: Vec<bool>,
    /// How many of the slide's pauses come before it. The next one gives its answer.
    pub after: usize,
}

pub fn pauses(blocks: &[SlideBlock]) -> usize {
    SlideBlock::all(blocks).into_iter().filter(|block| **block == SlideBlock::Pause).count()
}

/// Finds the questions, and puts the pauses where they need them.
pub fn arrange(blocks: &mut Vec<SlideBlock>) -> Vec<Poll> {
    blocks.dedup_by(|a, b| *a == SlideBlock::Pause && *b == SlideBlock::Pause);
    let (mut arranged, mut polls) = (Vec::new(), Vec::<Poll>::new());
    // The blocks since the last answer.
    let mut between = Vec::new();
    for block in std::mem::take(blocks) {
        let SlideBlock::Choice { is_right, is_apart, .. } = block else {
            between.push(block);
            continue;
        };
        // One answer is no question yet, whatever comes after it.
        if polls.last().is_none_or(|poll| is_apart && poll.hands.len() > 1) {
            if !polls.is_empty() {
                reveal(&mut arranged, &mut between);
                // The room looks at that answer before it meets the next question.
                if !between.contains(&SlideBlock::Pause) {
                    arranged.push(SlideBlock::Pause);
                }
            }
            arranged.append(&mut between);
            polls.push(Poll { hands: Vec::new(), is_right: Vec::new(), after: pauses(&arranged) });
        }
        // A question's answers are shown together.
        arranged.extend(between.drain(..).filter(|block| *block != SlideBlock::Pause));
        arranged.push(block);
        if let Some(poll) = polls.last_mut() {
            poll.hands.push(0);
            poll.is_right.push(is_right);
        }
    }
    if !polls.is_empty() {
        reveal(&mut arranged, &mut between);
    }
    arranged.append(&mut between);
    *blocks = arranged;
    polls
}

/// Adds the pause before an answer, which the lecturer may have written already.
fn reveal(arranged: &mut Vec<SlideBlock>, following: &mut Vec<SlideBlock>) {
    if following.first() == Some(&SlideBlock::Pause) {
        following.remove(0);
    }
    arranged.push(SlideBlock::Pause);
}

/// Arranged blocks with no answer marked right, and without the explanation after each question's answers. Also says
/// whether it had to guess where an explanation ends.
pub fn without_answers(blocks: &[SlideBlock]) -> (Vec<SlideBlock>, bool) {
    let is_choice = |block: &SlideBlock| matches!(block, SlideBlock::Choice { .. });
    let (Some(first), Some(last)) = (blocks.iter().position(is_choice), blocks.iter().rposition(is_choice)) else {
        return (blocks.to_vec(), false);
    };
    let is_explained = blocks[last + 1..].iter().any(|block| *block != SlideBlock::Pause);
    let (mut kept, mut is_guessed) = (blocks[..first].to_vec(), false);
    for mut run in blocks[first..=last].chunk_by(|a, b| is_choice(a) == is_choice(b)) {
        // With no pause before them, words belong to the answer above.
        if run[0] == SlideBlock::Pause {
            let start = marked_start(run, &blocks[..first]);
            is_guessed |= start.is_none() && paragraphs(run).count() > 1;
            // A slide that explains its last answer probably explains the others, and words its questions alike.
            let likely = || paragraphs(run).rev().nth(paragraphs(&blocks[..first]).count().saturating_sub(1));
            run =
                &run[start.or_else(|| likely().filter(|_| is_explained && paragraphs(run).count() > 1)).unwrap_or(0)..];
        }
        kept.extend_from_slice(run);
    }
    for block in &mut kept {
        if let SlideBlock::Choice { is_right, .. } = block {
            *is_right = false;
        }
    }
    (kept, is_guessed)
}

fn paragraphs(blocks: &[SlideBlock]) -> impl DoubleEndedIterator<Item = usize> {
    (0..blocks.len())
        .filter(|&at| matches!(blocks[at], SlideBlock::Paragraph(..) | SlideBlock::Item { .. } | SlideBlock::Quote(_)))
}

/// Where the next question begins, in what stands between two lists of answers: at its heading, at its number, or
/// after a pause that the lecturer wrote.
fn marked_start(between: &[SlideBlock], first_question: &[SlideBlock]) -> Option<usize> {
    let is_numbered =
        |block: &SlideBlock| matches!(block, SlideBlock::Item { marker, depth: 0, .. } if marker.ends_with('.'));
    let words = between.iter().position(|block| *block != SlideBlock::Pause)?;
    // An item may have brought its own pause.
    let is_written_pause = |&at: &usize| {
        between[at - 1] == SlideBlock::Pause && !matches!(between[at], SlideBlock::Item { .. } | SlideBlock::Pause)
    };
    let heading = between.iter().rposition(|block| matches!(block, SlideBlock::Heading(..)));
    let number = between.iter().rposition(is_numbered).filter(|_| first_question.iter().any(is_numbered));
    heading.or(number).or_else(|| (words + 1..between.len()).rfind(is_written_pause))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_between_answers_begin_another_question_and_an_answers_own_parts_do_not() {
        for (markdown, expected) in [
            ("One?\n- [ ] a\n- [x] b\n\nTwo?\n- [x] c\n- [ ] d\n- [ ] e", &[(0, 2), (2, 3)][..]),
            ("1. One?\n   * [ ] a\n   * [x] b\n2. Two?\n   * [x] c\n   * [ ] d", &[(1, 2), (3, 2)]),
            ("- One?\n- [ ] a\n- [x] b\n- Two?\n- [x] c\n- [ ] d", &[(0, 2), (2, 2)]),
            ("- [ ] a\n- [x] b\n\nWhy.\n\n<!-- pause -->\n\n## Two?\n- [x] c\n- [ ] d", &[(0, 2), (2, 2)]),
            ("- [ ] a\n- [x] b\n\n<!-- -->\n\n- [x] c\n- [ ] d", &[(0, 2), (2, 2)]),
            ("- [ ] a\n- [ ] b $$x$$\n  - inner\n- [ ] c ![](c.png)\n\n  More\n- [x] d", &[(0, 4)]),
            ("- [ ] a\n\n$$x$$\n\n- [x] b", &[(0, 2)]),
        ] {
            let mut blocks = crate::lecture::markup::read(markdown, "").blocks;
            let polls = arrange(&mut blocks);
            assert_eq!(polls.iter().map(|it| (it.after, it.hands.len())).collect::<Vec<_>>(), expected, "{markdown}");
            assert_eq!(pauses(&blocks), polls.last().unwrap().after + 1, "{markdown}");
        }
    }
}

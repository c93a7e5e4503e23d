//! The dialogs of the free table, for what takes more than one gesture to say.

use egui::TextEdit;

use crate::page::prelude::*;
use crate::topics::any_trick::model::draft::Move;
use crate::topics::any_trick::model::hands::{HeldCards, Moves, Rounds};
use crate::topics::any_trick::model::played::PlayedTrick;
use crate::topics::any_trick::telling;
use crate::trick::{PACKET, Trick, writing};

pub struct StepDialog {
    kind: StepQuestion,
    typed: String,
    is_fresh: bool,
    refusal: Option<Refusal>,
}

enum StepQuestion {
    Cards,
    Deal(HeldCards, DealManner),
    /// With the noted card whose pile is placed, and where.
    Gather(Option<(usize, usize)>),
    Free(Rounds),
    Claim(Vec<(String, Vec<Move>)>),
    Title,
    /// Each with the line that it is to go before, if it is not to come last.
    Patter(Option<usize>),
    Gap(Option<usize>),
}

#[derive(Clone, Copy, PartialEq)]
enum DealManner {
    Plain,
    Turning,
    Block,
}

impl StepDialog {
    fn new(kind: StepQuestion, typed: String) -> Self {
        Self { kind, typed, is_fresh: true, refusal: None }
    }

    pub fn cards() -> Self {
        Self::new(StepQuestion::Cards, "1-21".to_owned())
    }

    pub fn deal(played: &PlayedTrick, block: HeldCards) -> Self {
        let count = if block.count == played.size(block.pile) { 2 } else { 1 };
        Self::new(StepQuestion::Deal(block, DealManner::Plain), names(played, count))
    }

    pub fn gather(played: &PlayedTrick) -> Self {
        let names = played.trick.piles.iter().enumerate().filter(|&(pile, _)| pile != PACKET && played.size(pile) > 0);
        Self::new(StepQuestion::Gather(None), names.map(|it| it.1.as_str()).collect::<Vec<_>>().join(" "))
    }

    pub fn free() -> Self {
        Self::new(StepQuestion::Free(Rounds::Once), String::new())
    }

    pub fn claim(played: &PlayedTrick, block: HeldCards, is_taken: bool) -> Self {
        let told = |(trick, moves): (Trick, _)| Some((telling::claim(&trick, &trick.claims.last()?.1), moves));
        Self::new(
            StepQuestion::Claim(played.claims(block, is_taken).into_iter().filter_map(told).collect()),
            String::new(),
        )
    }

    pub fn title(played: &PlayedTrick) -> Self {
        Self::new(StepQuestion::Title, played.trick.title.clone())
    }

    pub fn patter(before: Option<usize>) -> Self {
        Self::new(StepQuestion::Patter(before), String::new())
    }

    pub fn gap(before: Option<usize>) -> Self {
        Self::new(StepQuestion::Gap(before), "up to 6 of cut 1, cut 2, turn 2".to_owned())
    }

    /// Returns the moves, if it has been answered, and whether it stays open.
    pub fn show(&mut self, ctx: &Context, stage: Rect, played: &PlayedTrick) -> (Option<Vec<Move>>, bool) {
        let title = match self.kind {
            StepQuestion::Cards => "New cards",
            StepQuestion::Deal(..) => "Deal or move",
            StepQuestion::Gather(_) => "Put piles together",
            StepQuestion::Free(_) => "The spectator's choice",
            StepQuestion::Claim(_) => "Claim",
            StepQuestion::Title => "Title",
            StepQuestion::Patter(_) => "The magician's words",
            StepQuestion::Gap(_) => "Find steps",
        };
        let mut moves = None;
        let is_about_text = matches!(self.kind, StepQuestion::Title | StepQuestion::Patter(_) | StepQuestion::Gap(_));
        let contents = |ui: &mut Ui| {
            match self.ask(ui, played) {
                Some(Ok(made)) => moves = Some(made),
                Some(Err(refusal)) => (self.refusal, self.is_fresh) = (Some(refusal), true),
                None => {}
            }
            self.refusal.iter().for_each(|refusal| prose::plain_note(ui, Tone::Bad, &refusal.to_string()));
        };
        let is_open = match is_about_text {
            true => dialog::show(ctx, title, 520.0, contents),
            false => dialog::beside(ctx, title, stage, contents),
        };
        let is_open = is_open && moves.is_none();
        (moves, is_open)
    }

    fn ask(&mut self, ui: &mut Ui, played: &PlayedTrick) -> Option<Moves> {
        let Self { kind, typed, is_fresh, .. } = self;
        let mut field = |ui: &mut Ui, name: &str, typed: &mut String| {
            widgets::wide_field(ui, name, TextEdit::singleline(typed), is_fresh).lost_focus()
                && widgets::take_key(ui, Key::Enter)
        };
        let edit = |text: String| {
            text.parse::<Trick>()
                .map(|_| vec![Move::edit(&played.draft.text, &text)])
                .map_err(|it| Refusal::new(it.message))
        };
        let (step, entered) = match kind {
            StepQuestion::Cards => {
                prose::show(ui, say!(which_cards));
                let entered = field(ui, "Cards", typed);
                let text = format!("cards {}\n", typed.trim());
                let laid = || {
                    text.parse::<Trick>().map(|_| vec![Move::Lay(text.clone())]).map_err(|it| Refusal::new(it.message))
                };
                return (Button::primary("Use these cards").pressed(ui) || entered).then(laid);
            }
            StepQuestion::Free(rounds) => {
                prose::show(ui, say!(which_amount));
                let (entered, amounts) =
                    (field(ui, "Smallest and largest number, such as 10-15", typed), played.trick.amounts());
                let mut chosen = amounts.last().filter(|_| entered);
                if amounts.iter().any(|&(line, _)| played.trick.repeat_round(line).is_some()) {
                    widgets::caption(ui, say!(which_rounds));
                    let options = [(Rounds::Once, "Once, for all rounds"), (Rounds::Each, "Again in each round")];
                    *rounds = widgets::choice(ui, rounds, options).unwrap_or(*rounds);
                }
                widgets::caption(ui, "Then press the line in which the spectator chooses");
                for amount in amounts.iter().rev() {
                    let label = format!("Choose in line {}: {}", amount.0, played.trick.line(amount.0));
                    let button =
                        if Some(amount) == amounts.last() { Button::new(&label).filled() } else { Button::new(&label) };
                    chosen = button.wide().pressed(ui).then_some(amount).or(chosen);
                }
                return chosen.map(|&(line, was)| played.freeing(line, was, typed, *rounds));
            }
            StepQuestion::Claim(claims) => {
                prose::show(ui, say!(which_claim));
                prose::show(ui, say!(other_claims));
                let offered =
                    claims.iter().filter(|it| Button::new(&it.0).wide().pressed(ui)).last().map(|it| Ok(it.1.clone()));
                let text = field(ui, "Or type a claim, such as “yours at 5”", typed)
                    .then(|| writing::with_claim(&played.draft.text, typed.trim().trim_start_matches("claim ")));
                return offered.or(text.map(edit));
            }
            StepQuestion::Title => {
                prose::show(ui, say!(which_title));
                let entered = field(ui, "The title", typed) | Button::primary("Add it to the trick").pressed(ui);
                return entered.then(|| edit(writing::with_title(&played.draft.text, typed.trim())));
            }
            &mut (StepQuestion::Patter(before) | StepQuestion::Gap(before)) => {
                let (about, name, keyword) = match kind {
                    StepQuestion::Patter(_) => (say!(which_patter), "The words", "say"),
                    _ => (say!(which_gap), "The most steps, and which steps", "find"),
                };
                let place = before.map_or(say!(goes_last).to_owned(), |line| say!(goes_before, line));
                prose::show(ui, &format!("{about} {place}"));
                let entered = field(ui, name, typed) | Button::primary("Add it to the trick").pressed(ui);
                let (text, step) = (&played.draft.text, format!("{keyword} {}", typed.trim()));
                return entered.then(|| {
                    edit(match before {
                        Some(line) => writing::with_step_after(text, line - 1, &step),
                        None if matches!(kind, StepQuestion::Gap(_)) => {
                            writing::with_step_before_closing_claims(text, &step)
                        }
                        None => writing::with_step(text, &step),
                    })
                });
            }
            StepQuestion::Deal(block, manner) => {
                let manners = [
                    (DealManner::Plain, "One at a time"),
                    (DealManner::Turning, "Turn each over"),
                    (DealManner::Block, "All together"),
                ];
                *manner = widgets::choice(ui, manner, manners).unwrap_or(*manner);
                let most = played.size(block.pile).max(1);
                widgets::caption(ui, &format!("{} of {}", block.count, counted(most, "card")));
                block.count = widgets::slider(ui, "Cards", ui.available_width(), block.count, 1..=most, &[])
                    .unwrap_or(block.count);
                widgets::caption(ui, "Number of piles");
                let counts = (1..=6).map(|count| (names(played, count), count.to_string()));
                *typed = widgets::choice(ui, typed, counts).unwrap_or(std::mem::take(typed));
                let entered = field(ui, "Or type the names of the piles", typed);
                let onto = typed.trim().parse().map_or(typed.clone(), |count| names(played, count));
                let (verb, end) = [("deal", ""), ("deal", " turning"), ("move", "")][*manner as usize];
                (format!("{verb} {} to {}{end}", played.spell(*block), onto.trim()), entered)
            }
            StepQuestion::Gather(with) => {
                let entered = field(ui, "The piles to put onto the packet, with the first on top", typed);
                let count = typed.split([' ', ',']).filter(|it| !it.is_empty()).count().min(8);
                for (note, name) in played.trick.notes.iter().enumerate().take(3) {
                    widgets::caption(ui, &format!("Counted from the top, the pile that contains {} is", quote(name)));
                    let places = (1..=count).map(|place| (Some((note, place)), format!("Number {place}")));
                    let own = with.filter(|it| it.0 == note);
                    *with = widgets::choice(ui, &own, [(None, "As listed".to_owned())].into_iter().chain(places))
                        .unwrap_or(*with);
                }
                let with = with
                    .map_or(String::new(), |(note, place)| format!(" with {} in {place}", played.trick.notes[note]));
                (format!("gather {} to {}{with}", typed.trim(), played.trick.piles[PACKET]), entered)
            }
        };
        prose::plain_note(ui, Tone::Quiet, &step);
        (Button::primary("Move the cards").pressed(ui) || entered).then(|| played.dealing(&step))
    }
}

fn names(played: &PlayedTrick, count: usize) -> String {
    played.free_names().take(count).collect::<Vec<_>>().join(" ")
}

//! Tricks that read the cards, made with no typing: once with the pointer, and once with the keys.

use egui::{Key, vec2};

use crate::any_trick::{text, with_text};
use crate::user::User;

#[derive(Clone, Copy)]
enum Means {
    Pointer,
    Keys,
}

struct Magician {
    user: User,
    means: Means,
}

impl Magician {
    fn each() -> impl Iterator<Item = Self> {
        [Means::Pointer, Means::Keys].into_iter().map(|means| Self::new(User::in_section("Any trick", "Design"), means))
    }

    fn new(user: User, means: Means) -> Self {
        Self { user, means }
    }

    fn of(text: &str) -> Self {
        Self::new(with_text(text), Means::Pointer)
    }

    #[track_caller]
    fn press(&mut self, button: &str) {
        match self.means {
            Means::Pointer => self.user.click(button),
            Means::Keys => {
                self.user.tab_to(button);
                self.user.press(Key::Enter);
            }
        }
    }

    #[track_caller]
    fn tool(&mut self, button: &str, key: Key) {
        match self.means {
            Means::Pointer if self.user.names().iter().any(|name| name == button) => self.press(button),
            Means::Pointer => self.listed("More ▾", button),
            Means::Keys => self.user.press(key),
        }
        if key == Key::K {
            self.user.wait_for("More claims");
            self.user.wait();
        }
    }

    #[track_caller]
    fn listed(&mut self, list: &str, row: &str) {
        self.press(list);
        self.press(row);
    }

    fn lay(&mut self, cards: &[(&str, &str)]) {
        self.tool("New cards…", Key::N);
        cards.iter().for_each(|(suit, card)| self.listed(suit, card));
        self.press("Use these cards");
    }

    /// By its position in a pile, from 1.
    fn choose(&mut self, pile: &str, position: usize) {
        let cards = self.user.pile(pile);
        match self.means {
            Means::Pointer => self.user.click_at(self.user.edge_of(&cards[position - 1])),
            Means::Keys => {
                let mut tabs = 0..100;
                while !self.user.focus().ends_with(&format!(" in {pile}")) {
                    tabs.next().expect("Tab reaches each pile");
                    self.user.press(Key::Tab);
                }
                let is_last = position == cards.len();
                self.user.press(if is_last { Key::End } else { Key::Home });
                (1..if is_last { 1 } else { position }).for_each(|_| self.user.press(Key::ArrowRight));
                self.user.press(Key::Enter);
            }
        }
    }

    fn cut_anywhere(&mut self, position: usize) {
        self.choose("packet", position);
        self.tool("Cut", Key::C);
        let cards = self.user.pile("packet");
        self.tool("Spectator's choice…", Key::S);
        self.press("Choose in line");
        assert_eq!(self.user.pile("packet"), cards);
    }

    #[track_caller]
    fn has_written(&self, lines: &str) {
        assert!(text(&self.user).ends_with(lines), "{}", text(&self.user));
    }
}

#[test]
fn the_key_card_trick_is_made_by_hand() {
    for mut magician in Magician::each() {
        magician.tool("Shuffle", Key::H);
        let shuffled = magician.user.pile("packet");
        for position in [1, 52] {
            magician.choose("packet", position);
            magician.tool("Mark the card", Key::M);
        }
        assert_eq!(magician.user.pile("packet"), shuffled);
        magician.cut_anywhere(3);
        magician.cut_anywhere(5);
        magician.tool("Claim…", Key::K);
        magician.user.assert_sees("true in every case that Baize tried");
        assert!(!magician.user.sees("is at position"));
        magician.press("The card “yours” is directly under the card “mine”");
        magician.has_written(
            "shuffle\nnote yours at 1\nnote mine at all\nrepeat 2\n  cut any\nend\nclaim yours follows mine\n",
        );
        magician.user.wait_for("The trick always works");
    }
}

#[test]
fn little_fibs_is_made_by_hand() {
    for mut magician in Magician::each() {
        let cards = [
            ("Clubs", "A♣"),
            ("Hearts", "2♥"),
            ("Spades", "3♠"),
            ("Diamonds", "5♦"),
            ("Clubs", "8♣"),
            ("Hearts", "K♥"),
        ];
        magician.lay(&cards);
        magician.tool("Spectator takes cards…", Key::P);
        magician.press("+: Cards");
        magician.press("Move the cards");
        magician.tool("Ask the spectator…", Key::Q);
        magician.press("The total value of the cards in pile “a”\nIn this case: ");
        magician.tool("I name this card…", Key::W);
        magician.press("I name the cards of pile “a”");
        magician.has_written("K♥\npick 2 to a\ntell total of a\nclaim a is known\n");
        magician.user.wait_for("The trick always works: proved for all 15 cases.");
    }
}

#[test]
fn gold_and_silver_is_made_by_hand() {
    for mut magician in Magician::each() {
        let cards = [
            ("Clubs", "A♣"),
            ("Diamonds", "4♦"),
            ("Hearts", "6♥"),
            ("Hearts", "2♥"),
            ("Clubs", "5♣"),
            ("Spades", "3♠"),
        ];
        magician.lay(&cards);
        magician.cut_anywhere(2);
        magician.choose("packet", 3);
        magician.tool("Deal…", Key::D);
        magician.press("Move the cards");
        magician.tool("Ask the spectator…", Key::Q);
        magician
            .press("Which card of pile “a” is the highest, and which is the lowest\nIn this case: highest 3, lowest 2");
        magician.tool("Claim…", Key::K);
        magician.press("The magician knows the cards of pile “a”");
        magician.has_written("3♠\ncut any\ndeal 3 to a\ntell extremes of a\nclaim a is known\n");
        magician.user.wait_for("The trick always works: proved for all 6 cases.");
    }
}

#[test]
fn miraskill_is_made_by_hand() {
    for mut magician in Magician::each() {
        magician.tool("Shuffle", Key::H);
        let move_two = |magician: &mut Magician, from: &str, onto: &str| {
            magician.choose(from, 2);
            magician.tool("Deal…", Key::D);
            magician.press("All together");
            magician.press(onto);
            magician.press("Move the cards");
        };
        move_two(&mut magician, "packet", "A new pile");
        for test in
            [Some("The number of red cards in pile “a” is 2"), Some("The number of black cards in pile “a” is 2"), None]
        {
            let mut tries = 0..40;
            while magician.user.pile("a").is_empty() {
                tries.next().expect("some case leaves the pair where it is");
                magician.tool("Another case", Key::A);
            }
            move_two(&mut magician, "a", "A new pile");
            magician.tool("Only if…", Key::Y);
            if magician.user.sees("Only if the test before was false") {
                magician.press("Only if the test before was false");
            }
            magician.press(test.unwrap_or("Add no other test"));
        }
        magician.tool("Repeat…", Key::U);
        magician.listed("From this line to the end: ", "Line 3: ");
        magician.press("Until a test is true");
        if !magician.user.names().contains(&"Pile “packet”".to_owned()) {
            magician.press("About: ");
        }
        magician.press("Pile “packet”");
        magician.press("The packet is empty");
        magician.tool("Claim…", Key::K);
        magician.press("The number of cards in pile “b” is the same as the number of cards in pile “c”.");
        magician.has_written(
            "shuffle\nrepeat until packet is empty\n  move 2 to a\n  if count of red in a is 2\n    move all of a to b\n  \
             else if count of black in a is 2\n    move all of a to c\n  else\n    move all of a to d\n  end\nend\n\
             claim size of b is size of c\n",
        );
        magician.user.wait_for("The trick always works");
    }
}

#[test]
fn the_rarer_moves_write_their_lines() {
    let mut magician = Magician::of("cards 3H AS 2C KD AH\ncut 0\n");
    let moves: [(&[&str], &str); 6] = [
        (&["Turn one card over"], "turn card 2 of packet\n"),
        (&["Swap two cards…", "Move the cards"], "swap card 2 of packet and top of packet\n"),
        (&["Sort or arrange…", "Sort the packet by value"], "sort packet\n"),
        (&["Sort or arrange…", "+: Order number", "Arrange the cards"], "arrange packet in order 3\n"),
        (&["Take cards out…", "Take all the aces out of the packet"], "take ace to a\n"),
        (&["Take cards out…", "Take out the card at position 2"], "take card 2 of packet to b\n"),
    ];
    for (buttons, line) in moves {
        magician.choose("packet", 2);
        magician.press("Other moves ▾");
        buttons.iter().for_each(|button| magician.press(button));
        magician.has_written(line);
    }
    magician.choose("packet", 1);
    ["Deal…", "From the bottom", "Move the cards"].into_iter().for_each(|button| magician.press(button));
    magician.has_written("deal 1 from the bottom to c\n");
    assert_eq!(magician.user.pile("c"), ["face-down king of diamonds"]);
}

#[test]
fn a_count_comes_from_a_card_or_from_a_secret_number_and_the_magician_names_it() {
    let mut magician = Magician::of("cards 3H AS 2C KD 5H 6H 7H 8H 9H 10H\ncut 1\n");
    magician.choose("packet", 10);
    magician.tool("Count from the cards…", Key::V);
    magician.press("The value of the top card of the packet\nIn this case: 3");
    magician.has_written("cut value of top of packet\n");
    assert_eq!(magician.user.pile("packet")[0], "face-down king of diamonds");

    magician.listed("More ▾", "Spectator thinks of a number…");
    magician.press("Add it to the trick");
    magician.choose("packet", 1);
    magician.tool("Cut", Key::C);
    magician.tool("Count from the cards…", Key::V);
    magician.listed("Number “n”", "The number n\nIn this case: ");
    magician.choose("packet", 1);
    magician.tool("Ask the spectator…", Key::Q);
    magician.press("The top card of the packet\nIn this case: ");
    magician.choose("packet", 2);
    magician.tool("I name this card…", Key::W);
    magician.press("I name the card at position 2");
    magician.tool("I name this card…", Key::W);
    magician.listed("Number “n”", "I name the number n.");
    magician.has_written("cut n\ntell top of packet\nnote yours at 2\nclaim yours is known\nclaim n is known\n");
    magician.user.wait_for("The trick always works: proved for all 10 cases.");
}

#[test]
fn the_case_stays_when_an_earlier_line_gains_a_choice() {
    let mut magician =
        Magician::of("cards 1-12\ndeal 6 to a b\nshuffle a\ncut 2\nbury 1\nshuffle b\nriffle\ncut any\n");
    let piles = |user: &User| ["packet", "a", "b"].map(|pile| user.numbers(pile));
    let before = piles(&magician.user);
    for line in ["Choose in line 4", "Choose in line 5"] {
        magician.tool("Spectator's choice…", Key::S);
        magician.press(line);
    }
    magician.tool("Spectator chooses a pile…", Key::E);
    magician.listed("The line: ", "Line 3: ");
    magician.press("shuffle either a b");
    magician.has_written("shuffle either a b\ncut any\nbury any\nshuffle b\nriffle\ncut any\n");
    assert_eq!(piles(&magician.user), before);
}

#[test]
fn the_case_stays_when_a_choice_is_typed_before_a_shuffle() {
    let mut user = with_text("cards 1-12\nmove 9 to a\nshuffle a\n");
    let shuffled = user.numbers("a");
    user.click("The trick");
    user.type_over("cards 1-12\nmove 9 to a\ncut any\nshuffle a\n");
    assert_eq!(user.numbers("a"), shuffled);
    user.press_with(egui::Modifiers::COMMAND, Key::Z);
    assert_eq!((text(&user).as_str(), user.numbers("a")), ("cards 1-12\nmove 9 to a\nshuffle a\n", shuffled));
}

#[test]
fn steps_do_not_fold_where_that_would_change_the_trick() {
    for (steps, folded) in [
        ("turn all\n", "repeat 2\n  turn all\nend\n"),
        ("turn all\nvary turn all -> cut 1\n", "turn all\nturn all\nvary turn all -> cut 1\n"),
        ("repeat 2\nturn all\nend\nvary repeat 2 -> repeat 1\n", "end\nturn all\nvary repeat 2 -> repeat 1\n"),
        ("if top is 1\nturn all\nend\n", "end\nturn all\n"),
    ] {
        let mut magician = Magician::of(&format!("cards 1-4\n{steps}"));
        magician.tool("Turn over", Key::T);
        magician.has_written(folded);
    }
}

#[test]
fn a_claim_that_is_true_by_accident_is_behind_a_button() {
    let mut magician = Magician::of("cards 1-9\nnote x at 1\ncut any\n");
    magician.tool("Claim…", Key::K);
    magician.user.assert_sees("nothing surprising");
    assert!(!magician.user.sees("The card “x” is"));
    magician.press("More claims");
    magician.user.assert_sees("false in other cases");
    magician.press("The card “x” is");
    magician.user.wait_for("The trick fails in 8 of its 9 cases.");
}

#[test]
fn no_dialog_of_the_hands_covers_a_card() {
    let mut user = with_text("cards AS-KS\nshuffle\nnote x at 1\ndeal 6 to a b\n");
    for size in [vec2(1280.0, 800.0), vec2(1024.0, 768.0), vec2(390.0, 664.0), vec2(664.0, 390.0)] {
        user.window.set_size(size);
        user.wait();
        for key in [Key::K, Key::D, Key::G, Key::S, Key::Q, Key::W, Key::P, Key::E, Key::V, Key::Y, Key::U] {
            user.press(key);
            if key == Key::K {
                user.wait_for("More claims");
                user.wait();
            }
            let corner = user.find("Close");
            for pile in ["packet", "a", "b"].map(|pile| user.find(&format!("Place for {pile}"))) {
                assert!(pile.left() > corner.right() || pile.bottom() < corner.top(), "{key:?} at {size:?}");
            }
            user.click("Close");
        }
    }
}

#[test]
fn a_card_is_followed_through_shuffles_conditions_and_loops() {
    for (steps, ending) in [
        ("note x at 1\nshuffle", "6 positions"),
        ("shuffle\nnote x at 1\nmove 2 to a\nshuffle a", "2 positions"),
        ("note x at 1\nshuffle\nrepeat until top is x\n  cut 1\nend", "1 position"),
        ("shuffle\nnote x at 1\nif x is red\n  cut 1\nelse\n  deal 1 to a\nend", "2 positions"),
        ("note x at 2\npick 1 to a\ncut 1 of either packet a", "4 positions"),
    ] {
        let mut user = with_text(&format!("cards AH-3H AS-3S\n{steps}"));
        user.click("Why it works");
        user.wait_for(&format!("can end in {ending}"));
    }
}

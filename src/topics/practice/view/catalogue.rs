//! Every circle and stack that can be practised: built in, named by the user, or on another topic's table.

use egui::Ui;

use crate::math::circle::Circle;
use crate::topics::circles::Design;
use crate::topics::errand::Gift;
use crate::topics::library::{Library, Named};
use crate::topics::poker_deal::model::promise;
use crate::topics::poker_deal::model::stack::Stack;
use crate::topics::practice::model::set_up::Packet;
use crate::topics::{circle_designer, stack_designer};

pub struct Catalogue {
    circles: Library<circle_designer::Draft>,
    stacks: Library<promise::Design>,
    on_tables: Vec<Named<Gift>>,
}

pub fn packet_of_stack(stack: &Stack) -> Packet {
    Packet { cards: Circle::of_cards(stack.cards().to_vec()), may_be_cut: false }
}

pub fn packet_of_circle(design: &Design) -> Packet {
    Packet { cards: design.circle().clone(), may_be_cut: true }
}

/// Keeps the first name for each.
fn distinct<T: PartialEq>(named: impl Iterator<Item = Named<T>>) -> Vec<(T, String)> {
    named.fold(Vec::new(), |mut kept, (name, design)| {
        if kept.iter().all(|(other, _)| *other != design) {
            kept.push((design, name));
        }
        kept
    })
}

impl Catalogue {
    pub fn new() -> Self {
        Self { circles: circle_designer::library(), stacks: stack_designer::library(), on_tables: Vec::new() }
    }

    pub fn notice(&mut self, designs: &[(&'static str, Gift)]) {
        self.on_tables =
            designs.iter().map(|(topic, gift)| (format!("On the table in {topic}"), gift.clone())).collect();
        self.circles.look_again();
        self.stacks.look_again();
    }

    /// Those that work, each with its name. The user's own come first.
    pub fn circles(&mut self, ui: &Ui) -> Vec<(Design, String)> {
        let (built_in, own) = self.circles.list(ui);
        let listed = own.iter().chain(built_in).map(|(name, draft)| (name.clone(), draft.design.clone()));
        let open = self.on_tables.iter().filter_map(|(name, gift)| {
            if let Gift::Circle(it) = gift { Some((name.clone(), it.clone())) } else { None }
        });
        distinct(
            listed
                .chain(open)
                .filter(|(_, design)| design.survey().is_distinct())
                .map(|(name, design)| (name, design.for_a_deck())),
        )
    }

    pub fn packets(&mut self, ui: &Ui) -> Vec<(Packet, String)> {
        let circles = self.circles(ui).into_iter().map(|(design, name)| (name, packet_of_circle(&design)));
        let (built_in, own) = self.stacks.list(ui);
        let open = self
            .on_tables
            .iter()
            .filter_map(|(name, gift)| if let Gift::Stack(it) = gift { Some((name.clone(), *it)) } else { None });
        let stacks = own
            .iter()
            .chain(built_in)
            .cloned()
            .chain(open)
            .map(|(name, design)| (name, packet_of_stack(&design.stack)));
        distinct(stacks.chain(circles))
    }
}

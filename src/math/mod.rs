//! The mathematics of the tricks.

pub mod assembly;
pub mod big_deck;
pub mod chance;
pub mod circle;
pub mod clauses;
pub mod five_card;
pub mod floor;
pub mod listing;
pub mod locks;
pub mod mandelbrot;
pub mod order;
pub mod poker_deal;
pub mod quadratic;
pub mod riffle;
pub mod shuffling;

/// What a performer prepares. It travels between topics as this, and neither knows of the other.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyDesign {
    Circle(circle::CircleDesign),
    Stack(poker_deal::StackDesign),
    Convention(five_card::Convention),
    /// As written, mistakes and all.
    Trick(std::sync::Arc<str>),
}

impl AnyDesign {
    pub fn circle(&self) -> Option<circle::CircleDesign> {
        if let Self::Circle(circle) = self { Some(circle.clone()) } else { None }
    }

    pub fn stack(&self) -> Option<poker_deal::StackDesign> {
        if let Self::Stack(stack) = *self { Some(stack) } else { None }
    }

    pub fn trick(&self) -> Option<std::sync::Arc<str>> {
        if let Self::Trick(text) = self { Some(text.clone()) } else { None }
    }

    pub fn convention(&self) -> Option<five_card::Convention> {
        if let Self::Convention(convention) = *self { Some(convention) } else { None }
    }
}

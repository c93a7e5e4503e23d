//! Paper. Pages are drawn with the same widgets as the screen, on a context with no window, and written as vectors.

mod handout;
mod pdf;
mod press;
mod svg;

pub use handout::{Handout, Paper, Part};
pub use pdf::Pdf;
pub use press::Press;

//! The pages of the course: those that every topic of it has, and Review.

mod answering;
mod asking;
mod exercises;
mod final_check;
pub mod review;
mod summary;
mod variations;

pub use answering::{AnswerVerdict, Answering, AskedFor};
pub use asking::QuestionPage;
pub use exercises::Exercises;
pub use final_check::FinalCheck;
pub use summary::Summary;
pub use variations::{Turn, Variation, Varied};

//! Questions, the record of their answers, and a packet being set up.

pub mod awkward;
pub mod progress;
pub mod question;
pub mod set_up;

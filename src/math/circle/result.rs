//! What comes of looking for circles.

use serde::{Deserialize, Serialize};

use super::Circle;

/// How a search stands, be it for one circle or for a list of them. Only a count, or a search that has tried
/// everything, says that something is the best or is impossible.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CircleResult<T = Circle> {
    /// It works. Nothing is claimed of any other.
    Found(T),
    /// It works and none is better, for these reasons.
    Best(T, Vec<String>),
    /// There is none, for this reason.
    Impossible(String),
    /// The search was stopped, or ran out of steps.
    NotSettled,
}

impl<T> CircleResult<T> {
    pub fn found(&self) -> Option<&T> {
        if let Self::Found(found) | Self::Best(found, _) = self { Some(found) } else { None }
    }

    pub fn into_found(self) -> Option<T> {
        if let Self::Found(found) | Self::Best(found, _) = self { Some(found) } else { None }
    }
}

impl CircleResult {
    pub fn standing(&self) -> &'static str {
        match self {
            Self::Found(_) => "Best found so far",
            Self::Best(..) => "Proved best",
            Self::Impossible(_) => "Proved impossible",
            Self::NotSettled => "No answer yet",
        }
    }

    /// Why it stands so.
    pub fn reason(&self) -> String {
        match self {
            Self::Found(_) => "A better circle may exist.".to_owned(),
            Self::Best(_, reasons) => reasons.join(" "),
            Self::Impossible(reason) => reason.clone(),
            Self::NotSettled => "The search was stopped, so such a circle may still exist.".to_owned(),
        }
    }
}

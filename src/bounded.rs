//! Whole numbers that are checked once, where they enter the program.

/// Declares a number type with a range. `$noun` starts the sentence that refuses a number outside it.
macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident, $range:expr, $noun:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(into = "usize", try_from = "usize")]
        pub struct $name(usize);

        impl $name {
            /// Every value, ascending.
            pub fn all() -> impl DoubleEndedIterator<Item = Self> {
                ($range).map(Self)
            }

            /// The number itself.
            pub fn get(self) -> usize {
                self.0
            }
        }

        impl TryFrom<usize> for $name {
            type Error = $crate::Refusal;

            fn try_from(number: usize) -> Result<Self, Self::Error> {
                let range = $range;
                let reason = || format!("{} must be from {} to {}, not {number}.", $noun, range.start(), range.end());
                if range.contains(&number) { Ok(Self(number)) } else { Err($crate::Refusal::new(reason())) }
            }
        }

        impl From<$name> for usize {
            fn from(value: $name) -> Self {
                value.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

pub(crate) use bounded;

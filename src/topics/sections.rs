//! A topic's tabs, each named once.

/// Declares a topic's `Section` from its variants, which saves hold, and their titles, which tabs show.
macro_rules! sections {
    ($($variant:ident = $title:literal,)+) => {
        #[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
        enum Section {
            $($variant,)+
        }

        impl Section {
            const ALL: &[Self] = &[$(Self::$variant,)+];
            const TITLES: &[&str] = &[$($title,)+];
        }
    };
}

pub(super) use sections;

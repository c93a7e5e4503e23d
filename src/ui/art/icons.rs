//! Line icons on a grid of 24, drawn in white so that they take any tint.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Home,
    Open,
    Save,
    Settings,
    Help,
    Undo,
    Redo,
    Restart,
    Close,
    Tick,
    Plus,
    Minus,
    Enlarge,
    Shrink,
    Lock,
    Print,
    Lecture,
    Rename,
    Delete,
    More,
    Back,
    Next,
    Up,
    Down,
    Duplicate,
    Warning,
}

impl Icon {
    pub(super) fn svg(self) -> String {
        let path = match self {
            Self::Home => "M3.5 11.5L12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10",
            Self::Open => "M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8Z",
            Self::Save => "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 15v5h16v-5",
            Self::Settings => "M4 7h9M18 7h2M4 17h2M11 17h9M13 7a2.5 2.5 0 1 0 0-.01M6 17a2.5 2.5 0 1 0 0-.01",
            Self::Help => "M3 12a9 9 0 1 0 0-.01M9.3 9.6c.3-3.2 5.5-3 5.4 0c0 2-2.7 2-2.7 4M12 16.7v.1",
            Self::Undo => "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
            Self::Redo => "M15 5l5 5l-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
            Self::Restart => "M6 5v14M19 5l-9 7l9 7Z",
            Self::Plus => "M5 12h14M12 5v14",
            Self::Minus => "M5 12h14",
            Self::Enlarge => "M4 10V4h6M4 4l6 6M20 14v6h-6M20 20l-6-6",
            Self::Shrink => "M10 4v6H4M4 4l6 6M14 20v-6h6M20 20l-6-6",
            Self::Lock => "M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
            Self::Print => "M7 9V4h10v5M7 16H4V9h16v7h-3M7 13h10v7H7Z",
            Self::Lecture => "M3 4h18v12H3ZM12 16v4M8 20h8M10.5 7.5l4 2.5l-4 2.5Z",
            Self::Rename => "M4 20l1-4.5L16 4.5L19.5 8L8.5 19ZM13.5 7l3.5 3.5",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
            Self::More => "M4 6h16M4 12h16M4 18h16",
            Self::Back => "M20 12H4M10 6l-6 6l6 6",
            Self::Next => "M4 12h16M14 6l6 6l-6 6",
            Self::Up => "M12 20V4M6 10l6-6l6 6",
            Self::Down => "M12 4v16M6 14l6 6l6-6",
            Self::Duplicate => "M9 9h11v11H9ZM15 9V4H4v11h5",
            Self::Warning => "M12 3.5L22 20.5H2ZM12 10v4.5M12 17.5v.1",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Tick => "M5 12.5l4.5 4.5L19 7",
        };
        let weight = if matches!(self, Self::Close | Self::Tick | Self::Lock) { 2.6 } else { 1.8 };
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{path}" fill="none" stroke="#FFF"
            stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"/></svg>"##
        )
    }
}

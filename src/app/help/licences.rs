//! The licences of Baize and of all that it is built from.

use crate::ui::prelude::*;

/// `open` is the licence whose text is shown.
pub fn show(ui: &mut Ui, open: &mut Option<usize>) {
    const OWN: [(&str, &str); 2] = [
        ("MIT: Baize", include_str!("../../../assets/licences/MIT.txt")),
        ("Apache-2.0: Baize", include_str!("../../../assets/licences/Apache-2.0.txt")),
    ];
    prose::show(
        ui,
        "You may use Baize under the MIT licence or under the Apache 2.0 licence. The list also has the notices of the fonts and the libraries that Baize is built from. Press a name to read its text.",
    );
    ui.spacing_mut().item_spacing.y = 3.0;
    let notices = include_str!("../../../assets/licences/third-party.md")
        .split("````\n\n## ")
        .filter_map(|it| it.split_once("\n\n````"));
    for (index, (title, text)) in OWN.into_iter().chain(notices).enumerate() {
        if Button::new(title.rsplit("## ").next().unwrap_or(title))
            .flat()
            .wide()
            .selected(*open == Some(index))
            .pressed(ui)
        {
            *open = Some(index).filter(|&index| *open != Some(index));
        }
        if *open == Some(index) {
            ui.small(text.trim_end_matches(['`', '\n']));
        }
    }
}

//! What Baize says of the things on a slide that it leaves out or changes. Each sentence says what to do.

pub const STYLE: &str = "Baize does not use CSS, apart from colours and simple columns written in the HTML itself. \
    To keep the exact look, export the slides as a PDF, and open the PDF in Baize.";
pub const SCRIPT: &str = "Baize does not run scripts. To show what a script draws, export the slides as a PDF.";
pub const MEDIA: &str = "A video, a sound or a web page on the slide is left out. Open it in another program.";
pub const MATHML: &str = "A formula in MathML is left out. Write it in LaTeX, between dollar signs.";
pub const DRAWING: &str =
    "An <svg> drawing in the text is left out. Save it as a file, and add that file as a picture.";
pub const DIAGRAM: &str =
    "A diagram is shown as its code, because Baize does not draw it. Save the diagram as a picture, and add that.";
pub const LINK: &str =
    "A link shows only its words, and cannot be opened. If the class needs the address, write it out.";
pub const FILTER: &str =
    "A picture is shown without its filter, such as blur. To keep the filter, export the slides as a PDF.";
pub const OPEN_FORMULA: &str = "A formula begins with $$ and does not end, so it is shown as text. End it with $$.";
pub const OPEN_NOTE: &str = "A note begins and does not end, so all that follows it is hidden. End the note.";

/// Why a file is refused. `note` is the note that swallows the rest of it.
pub fn open_note(note: &str) -> String {
    let signs = [("<!--", "-->"), (":::", ":::"), ("<div", "</div>"), (r"\note{", "}")];
    let (opening, closing) = signs.into_iter().find(|it| note.starts_with(it.0)).unwrap_or(("<aside>", "</aside>"));
    format!("A note begins with “{opening}” and does not end. End it with “{closing}”.")
}

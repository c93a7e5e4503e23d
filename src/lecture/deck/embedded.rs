//! Pictures that are written out in a deck's text become files of the lecture, so that its slides stay short.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::lecture::markup::pattern;
use crate::text::lasting_hash;
use crate::ui::pictures::{Picture, PictureFiles};

/// Returns its name. None if it is no picture.
fn keep(bytes: Vec<u8>, source: &str, files: &mut PictureFiles) -> Option<String> {
    let (name, picture) = (format!("picture-{:x}", lasting_hash(source)), Picture::new(bytes));
    picture.is_picture().then(|| files.insert(name.clone(), picture)).map(|_| name)
}

/// The text with a name in the place of each `data:` address.
pub fn without_data(text: &str, files: &mut PictureFiles) -> String {
    let named = |address: &regex::Captures| {
        let bytes = STANDARD_NO_PAD.decode(&address[1]).ok();
        bytes.and_then(|bytes| keep(bytes, &address[1], files)).unwrap_or_else(|| address[0].to_owned())
    };
    pattern!("data:image/[a-z+]+;(?:charset=[A-Za-z0-9-]+;)?base64,([A-Za-z0-9+/]+)=*")
        .replace_all(text, named)
        .into_owned()
}

/// An `<img>` to stand for an `<svg>`.
pub fn of_drawing(svg: &str, files: &mut PictureFiles) -> Option<String> {
    // In HTML it needs no namespace, and in a file it does.
    let has_namespace = svg.split('>').next().is_some_and(|tag| tag.contains("xmlns="));
    let namespace = if has_namespace { "" } else { r#" xmlns="http://www.w3.org/2000/svg""# };
    let file = format!("<svg{namespace}{}", svg.get("<svg".len()..)?);
    keep(file.into_bytes(), svg, files).map(|name| format!(r#"<img src="{name}" alt="A drawing">"#))
}

//! What a file is, by its first bytes. No reader is run, so this is safe anywhere.

use image::ImageFormat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PictureKind {
    Pdf,
    /// PNG, JPEG, GIF or WebP.
    Photograph,
    Svg,
}

impl PictureKind {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(b"%PDF") {
            return Some(Self::Pdf);
        }
        if let Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP) =
            image::guess_format(bytes)
        {
            return Some(Self::Photograph);
        }
        let element = first_element(std::str::from_utf8(bytes).ok()?)?;
        (element.rsplit(':').next() == Some("svg")).then_some(Self::Svg)
    }
}

/// Its name, past whatever XML allows before it.
fn first_element(xml: &str) -> Option<&str> {
    let mut rest = xml.trim_start_matches('\u{FEFF}');
    loop {
        let tag = rest.trim_start().strip_prefix('<')?;
        rest = if tag.starts_with("!--") {
            tag.split_once("-->")?.1
        } else if tag.starts_with('?') {
            tag.split_once("?>")?.1
        } else if tag.starts_with("!DOCTYPE") {
            // Its entities are in square brackets, and have angle brackets of their own.
            let entities = &tag[tag.find(['[', '>'])?..];
            let end = if entities.starts_with('[') { entities.split_once(']')?.1 } else { entities };
            end.split_once('>')?.1
        } else {
            return tag.split(|c: char| c.is_whitespace() || c == '>' || c == '/').next();
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_svg_is_known_by_its_first_element() {
        let prologue = "\u{FEFF}<?xml version=\"1.0\"?>\n<!-- a > b -->\n<!DOCTYPE svg [ <!ENTITY a \"b\"> ]>\n";
        for svg in ["<svg/>", "<s:svg xmlns:s=''>", "<!DOCTYPE svg PUBLIC 'a'><svg\n>", &format!("{prologue}<svg>")] {
            assert_eq!(PictureKind::of(svg.as_bytes()), Some(PictureKind::Svg), "{svg}");
        }
        for other in ["", "My marks: <svg/>", "<html><svg/></html>", "<!-- <svg>", "<svgs>", "BMW: 12 sold", "P1 wins"]
        {
            assert_eq!(PictureKind::of(other.as_bytes()), None, "{other}");
        }
    }
}

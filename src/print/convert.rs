//! A picture in the forms that other programs take.

use egui::ColorImage;

use crate::Refusal;
use crate::ui::pictures;

/// It has no transparency.
pub fn png(image: &ColorImage) -> Vec<u8> {
    let (rgb, mut png): (Vec<u8>, _) =
        (image.pixels().iter().flat_map(|it| [it.r(), it.g(), it.b()]).collect(), Vec::new());
    let mut encoder = png::Encoder::new(&mut png, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().and_then(|mut it| it.write_image_data(&rgb)).expect("a picture can be encoded in memory");
    png
}

/// The first page of a PDF. Its letters become outlines, so it needs no fonts.
pub fn svg(pdf: Vec<u8>) -> Result<Vec<u8>, Refusal> {
    let pdf = pictures::open(&pdf.into())?;
    Ok(hayro_svg::convert(&pdf.pages()[0], &Default::default(), &Default::default(), &Default::default()).into_bytes())
}

//! Draws a PNG, a JPEG, a GIF or a WebP.

use std::io::Cursor;

use egui::{ColorImage, Vec2};
use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult, Limits};

use super::{Drawing, check_pixels};
use crate::Refusal;

pub const MOVES: &str = "It moves, and Baize shows only how it begins. Put each frame that you need on a slide.";

fn damaged(error: ImageError) -> Refusal {
    Refusal::new(format!("{error}."))
}

pub fn draw(bytes: &[u8], room: Vec2) -> Result<Drawing, Refusal> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| damaged(error.into()))?;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    check_pixels("It", decoder.dimensions().into())?;
    let turn = decoder.orientation().map_err(damaged)?;
    let whole = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    // It is turned once it is small, since turning makes a copy.
    let is_upright = matches!(
        turn,
        Orientation::NoTransforms | Orientation::Rotate180 | Orientation::FlipHorizontal | Orientation::FlipVertical
    );
    let room = if is_upright { room } else { room.yx() };
    let mut small = whole.thumbnail(whole.width().min(room.x as u32), whole.height().min(room.y as u32));
    drop(whole);
    small.apply_orientation(turn);
    let size = [small.width(), small.height()];
    let image = ColorImage::from_rgba_unmultiplied(size.map(|side| side as usize), &small.into_rgba8());
    let losses = is_animated(bytes).unwrap_or(false).then(|| MOVES.to_owned()).into_iter().collect();
    Ok(Drawing::new(size, image.pixels().iter().flat_map(|pixel| pixel.to_array()).collect(), losses))
}

fn is_animated(bytes: &[u8]) -> ImageResult<bool> {
    Ok(match image::guess_format(bytes)? {
        ImageFormat::Png => PngDecoder::new(Cursor::new(bytes))?.is_apng()?,
        ImageFormat::WebP => WebPDecoder::new(Cursor::new(bytes))?.has_animation(),
        ImageFormat::Gif => {
            // A GIF does not say how many frames it has.
            let mut decoder = GifDecoder::new(Cursor::new(bytes))?;
            decoder.set_limits(Limits::default())?;
            decoder.into_frames().nth(1).is_some_and(|second| second.is_ok())
        }
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use egui::Color32;
    use image::codecs::gif::GifEncoder;
    use image::{Frame, Rgba, RgbaImage};

    use super::*;
    use crate::ui::pictures::kind::PictureKind;

    #[test]
    fn a_gif_and_a_webp_are_drawn_and_one_that_moves_says_so() {
        let [red, blue] = [[255, 0, 0, 255], [0, 0, 255, 255]].map(|colour| RgbaImage::from_pixel(6, 4, Rgba(colour)));
        let gif = |frames: &[&RgbaImage]| {
            let mut bytes = Vec::new();
            GifEncoder::new(&mut bytes).encode_frames(frames.iter().map(|&it| Frame::new(it.clone()))).unwrap();
            bytes
        };
        let mut webp = Cursor::new(Vec::new());
        red.write_to(&mut webp, ImageFormat::WebP).unwrap();
        for (bytes, losses) in [(gif(&[&red]), &[][..]), (webp.into_inner(), &[]), (gif(&[&red, &blue]), &[MOVES])] {
            assert_eq!(PictureKind::of(&bytes), Some(PictureKind::Photograph));
            let drawing = draw(&bytes, Vec2::splat(100.0)).unwrap();
            assert_eq!(
                (drawing.image().pixels(), drawing.losses),
                (&[Color32::RED; 24][..], losses.iter().map(|&it| it.into()).collect())
            );
            assert!(draw(&bytes[..20], Vec2::splat(100.0)).is_err());
        }
    }
}

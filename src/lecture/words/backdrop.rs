//! What is behind a slide's words, or beside them: a colour, and Marp's `bg` pictures.

use super::picture;
use crate::lecture::markup::{
    Backdrop, BackdropFit, PictureLength, PictureSide, Rgba, SlideContent, SlidePicture, is_dark,
};
use crate::ui::paragraph::colour;
use crate::ui::pictures::PictureFiles;
use crate::ui::prelude::*;
use crate::ui::theme::Surface;

const DARK_FILL: Color32 = Color32::from_gray(24);

fn side(backdrop: &Backdrop) -> Option<PictureSide> {
    backdrop.pictures.iter().rev().find_map(|picture| picture.side)
}

pub fn is_behind_words(backdrop: &Backdrop) -> bool {
    !backdrop.pictures.is_empty() && side(backdrop).is_none()
}

/// A theme may have given the slide its dark background, or its pale words. Whichever is missing is made to suit.
pub fn surface(content: &SlideContent) -> Surface {
    let backdrop = &content.backdrop;
    let spans = || content.all_blocks().flat_map(|block| block.spans()).filter(|span| span.wash.is_none());
    let is_pale = |ink: Rgba| ink[..3].iter().all(|&part| part > 190);
    let has_pale_words = backdrop.ink.is_some_and(is_pale)
        || is_behind_words(backdrop) && spans().any(|span| span.ink.is_some_and(is_pale));
    let usual = if backdrop.is_inverted || has_pale_words { DARK_FILL } else { Color32::WHITE };
    let fill = backdrop.fill.map_or(usual, |fill| usual.blend(colour(fill)));
    Surface::of(fill, is_dark(fill.to_array()), backdrop.ink.map(colour))
}

/// The part of the slide that has the pictures, and the part that has the words.
pub fn places(backdrop: &Backdrop, slide: Rect) -> (Rect, Rect) {
    match side(backdrop) {
        None => (slide, slide),
        Some(PictureSide::Left(share)) => slide.split_left_right_at_fraction(share),
        Some(PictureSide::Right(share)) => {
            let (words, pictures) = slide.split_left_right_at_fraction(1.0 - share);
            (pictures, words)
        }
    }
}

/// Returns the faults of its pictures. Behind words, a picture that cannot be shown is only missed.
pub fn paint(ui: &Ui, place: Rect, backdrop: &Backdrop, files: &PictureFiles, has_words: bool) -> Vec<String> {
    let (count, is_vertical) = (backdrop.pictures.len() as f32, backdrop.pictures.iter().any(|it| it.is_vertical));
    let along = if is_vertical { vec2(0.0, place.height() / count) } else { vec2(place.width() / count, 0.0) };
    let paint = |(at, picture): (usize, &SlidePicture)| {
        let part = Rect::from_min_size(place.min + along * at as f32, place.size() - along * (count - 1.0));
        let rect = Rect::from_center_size(part.center(), size(picture, files, part.size()));
        picture::paint(ui, (rect, part), files, picture, !(has_words && is_behind_words(backdrop)))
    };
    backdrop.pictures.iter().enumerate().flat_map(paint).collect()
}

fn size(picture: &SlidePicture, files: &PictureFiles, room: Vec2) -> Vec2 {
    let Some(own) = picture::own_size(picture, files) else { return room };
    let scale = |length: Option<PictureLength>, axis: usize| Some(picture::points(length?, room[axis]) / own[axis]);
    let stated = [scale(picture.width, 0), scale(picture.height, 1)].into_iter().flatten().reduce(f32::min);
    own * stated.unwrap_or(match picture.fit {
        Some(BackdropFit::Whole) => (room / own).min_elem(),
        Some(BackdropFit::Scaled(times)) => times * room.x / own.x,
        _ => (room / own).max_elem(),
    })
}

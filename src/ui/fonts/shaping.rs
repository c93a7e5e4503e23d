//! The direction of each letter of a text, and the glyphs of those that egui cannot set.

use std::ops::Range;

use egui::epaint::text::{ByteRangeExt, has_emoji_presentation};
use egui::text::LayoutJob;
use egui::{FontFamily, Vec2, vec2};
use unicode_bidi::{BidiInfo, Direction, Level, get_base_direction};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;
use vello_cpu::kurbo::{Affine, BezPath};

use super::lookup::{self, FontFace, HanStyle};
use crate::platform::fonts as installed;

/// There is one for each `char` of a job.
pub struct TextLetter {
    pub letter: char,
    pub byte: usize,
    pub section: usize,
    pub level: Level,
    /// That of its line.
    pub base: Level,
    /// None if egui sets it. The first letter of a cluster has all the glyphs, and the others have none.
    pub cluster: Option<GlyphCluster>,
}

/// Letters that are drawn as one. Lengths are in ems.
pub struct GlyphCluster {
    pub face: &'static FontFace,
    pub bytes: Range<usize>,
    pub advance: f32,
    /// Each with its place, from the left end of the cluster's baseline.
    pub glyphs: Vec<(u32, Vec2)>,
}

/// Whether egui sets all of it properly by itself.
pub fn is_plain(job: &LayoutJob) -> bool {
    job.text.is_ascii()
        || job.sections.iter().all(|section| {
            let mut letters = job.text[section.byte_range.as_usize()].chars();
            letters.all(|letter| lookup::is_plain(letter, &section.format.font_id.family))
        })
}

/// What a reader takes for one letter. Neighbours of the same kind are shaped together.
struct Grapheme {
    bytes: Range<usize>,
    kind: GraphemeKind,
}

#[derive(Clone, Copy, PartialEq)]
struct GraphemeKind {
    section: usize,
    level: Level,
    script: Script,
    is_plain: bool,
}

pub fn letters(job: &LayoutJob) -> Vec<TextLetter> {
    let ltr = Level::ltr();
    let of_section = |(section, bytes): (usize, Range<usize>)| {
        let set = move |(at, letter)| TextLetter {
            letter,
            byte: bytes.start + at,
            section,
            level: ltr,
            base: ltr,
            cluster: None,
        };
        job.text[bytes].char_indices().map(set)
    };
    let sections = job.sections.iter().map(|section| section.byte_range.as_usize());
    let mut letters: Vec<TextLetter> = sections.enumerate().flat_map(of_section).collect();
    if is_plain(job) {
        return letters;
    }
    let (levels, style) = (levels(job), HanStyle::of(&job.text));
    letters.iter_mut().for_each(|letter| (letter.level, letter.base) = levels[letter.byte]);
    for word in graphemes(job, &levels).chunk_by(|a, b| a.kind == b.kind).filter(|word| !word[0].kind.is_plain) {
        let family = &job.sections[word[0].kind.section].format.font_id.family;
        for cluster in shape_word(&job.text, word, family, style) {
            let [first, end] =
                [cluster.bytes.start, cluster.bytes.end].map(|at| letters.partition_point(|it| it.byte < at));
            for letter in &mut letters[first + 1..end] {
                letter.cluster = Some(GlyphCluster { bytes: 0..0, advance: 0.0, glyphs: Vec::new(), ..cluster });
            }
            letters[first].cluster = Some(cluster);
        }
    }
    letters
}

/// One line as an SVG path with y going up, and its width in ems. None if a letter has no font.
pub fn outline(line: &str, em: f32) -> Option<(String, f32)> {
    let letters = letters(&LayoutJob::simple_singleline(line.to_owned(), super::body(), egui::Color32::WHITE));
    let (mut whole, mut width) = (BezPath::new(), 0.0);
    for at in BidiInfo::reorder_visual(&Vec::from_iter(letters.iter().map(|it| it.level))) {
        let TextLetter { letter, cluster, .. } = &letters[at];
        let own = lookup::own_face(*letter, &FontFamily::Proportional);
        let (face, glyphs, advance) = match cluster {
            Some(it) if it.face.glyph(*letter).is_none() && !lookup::is_unseen(*letter) => return None,
            Some(it) => (it.face, it.glyphs.clone(), it.advance),
            None => (own, vec![(own.glyph(*letter)?, Vec2::ZERO)], own.advance(own.glyph(*letter)?)),
        };
        for (glyph, offset) in glyphs {
            let shift = Affine::translate((f64::from((width + offset.x) * em), f64::from(-offset.y * em)));
            whole.extend(shift * BezPath::from_svg(&face.outline(glyph, em)?).ok()?);
        }
        width += advance;
    }
    Some((whole.to_svg(), width))
}

/// About how many ems a letter takes in a word.
pub fn usual_width(grapheme: &str, family: &FontFamily) -> f32 {
    // Three together have the forms for the start, the middle and the end of a word.
    let job =
        LayoutJob::simple_singleline(grapheme.repeat(3), egui::FontId::new(1.0, family.clone()), Default::default());
    letters(&job).iter().filter_map(|it| it.cluster.as_ref()).map(|it| it.advance).sum::<f32>() / 3.0
}

/// None if it has no words. Its first word decides, unless the others outvote it: many sentences begin with a name.
pub fn runs_leftward(line: &str) -> Option<bool> {
    let first = Some(get_base_direction(line)).filter(|it| *it != Direction::Mixed)?;
    let count = |direction: Direction| line.split(' ').filter(|word| get_base_direction(*word) == direction).count();
    let (leftward, rightward) = (count(Direction::Rtl), count(Direction::Ltr));
    Some(if first == Direction::Rtl {
        rightward <= 4 * leftward
    } else {
        leftward > rightward && !line.contains('\u{2068}')
    })
}

/// For each byte, its level and that of its line.
fn levels(job: &LayoutJob) -> Vec<(Level, Level)> {
    let mut text = job.text.clone();
    // Unseen text keeps the place of a formula, which is one thing and has no say in the direction.
    let unseen = job.sections.iter().filter(|it| it.format.color == egui::Color32::TRANSPARENT);
    let unseen: Vec<Range<usize>> = unseen.map(|section| section.byte_range.as_usize()).collect();
    unseen.iter().for_each(|bytes| text.replace_range(bytes.clone(), &"!".repeat(bytes.len())));
    let (mut levels, mut base) = (Vec::new(), Level::ltr());
    for line in text.split_inclusive('\n') {
        // A quoted name must not draw the numbers after it into its own direction. The marks are as long as the quotes.
        let is_quoting = line.find('“') < line.find('”') && line.matches('“').count() == line.matches('”').count();
        let isolated =
            if is_quoting { line.replace('“', "\u{2068}").replace('”', "\u{2069}") } else { line.to_owned() };
        // A line with no words goes on as the last did, but a sum is never turned round.
        let as_before = base.is_rtl() && !line.contains(|it: char| it.is_ascii_digit());
        let is_leftward = runs_leftward(&isolated).or_else(|| runs_leftward(line)).unwrap_or(as_before);
        base = if is_leftward { Level::rtl() } else { Level::ltr() };
        levels.extend(BidiInfo::new(&isolated, Some(base)).levels.into_iter().map(|level| (level, base)));
    }
    for byte in unseen.into_iter().flatten() {
        let level = &mut levels[byte].0;
        _ = level.raise(level.is_rtl().into());
    }
    levels
}

fn graphemes(job: &LayoutJob, levels: &[(Level, Level)]) -> Vec<Grapheme> {
    let (mut graphemes, mut last_script) = (Vec::new(), Script::Common);
    for (section, it) in job.sections.iter().enumerate() {
        let (bytes, family) = (it.byte_range.as_usize(), &it.format.font_id.family);
        for (at, letters) in job.text[bytes.clone()].grapheme_indices(true) {
            let (start, first) = (bytes.start + at, letters.chars().next().unwrap_or_default());
            let (level, shared) = (levels[start].0, first.script_extension());
            let script = match first.script() {
                // Such as the comma of Arabic.
                Script::Common if !shared.is_common() && shared.contains_script(last_script) => last_script,
                Script::Common | Script::Inherited => Script::Common,
                script => {
                    last_script = script;
                    script
                }
            };
            // A bracket that runs leftward is mirrored.
            let is_simple = letters.len() == first.len_utf8() && (level.is_ltr() || first.is_whitespace());
            let is_plain = first.is_control() || is_simple && lookup::is_plain(first, family);
            let kind = GraphemeKind { section, level, script, is_plain };
            graphemes.push(Grapheme { bytes: start..start + letters.len(), kind });
        }
    }
    graphemes
}

fn shape_word(text: &str, word: &[Grapheme], family: &FontFamily, style: HanStyle) -> Vec<GlyphCluster> {
    let (kind, whole) = (word[0].kind, &text[word[0].bytes.start..word[word.len() - 1].bytes.end]);
    // Letters join only within one font.
    let may_join = kind.script != Script::Common && !whole.starts_with(lookup::is_east_asian);
    let shared = may_join.then(|| lookup::face_for(whole, family, style)).flatten();
    let face_of = |grapheme: &Grapheme| {
        let letters = &text[grapheme.bytes.clone()];
        let first = &letters[..letters.ceil_char_boundary(1)];
        let face = shared.or_else(|| lookup::face_for(letters, family, style));
        face.or_else(|| (!installed::are_coming()).then(|| lookup::face_for(first, family, style)).flatten())
    };
    let faces: Vec<_> = word.iter().map(|grapheme| (grapheme, face_of(grapheme))).collect();
    let mut clusters = Vec::new();
    for run in faces.chunk_by(|a, b| a.1.map(|face| face.number) == b.1.map(|face| face.number)) {
        match run[0].1 {
            Some(face) => {
                clusters.extend(shape(text, run[0].0.bytes.start..run[run.len() - 1].0.bytes.end, face, kind))
            }
            None => clusters.extend(run.iter().map(|(it, _)| lacking(text, it.bytes.clone(), family))),
        }
    }
    clusters
}

/// A box, or a gap while a font is on its way.
fn lacking(text: &str, bytes: Range<usize>, family: &FontFamily) -> GlyphCluster {
    let (face, letters) = (lookup::own_face(' ', family), &text[bytes.clone()]);
    let is_blank = installed::are_coming() || letters.chars().all(char::is_whitespace);
    let is_wide = letters.starts_with(lookup::is_east_asian) || has_emoji_presentation(letters);
    let advance = if is_wide { 1.0 } else { face.advance(0) };
    GlyphCluster { face, bytes, advance, glyphs: Vec::from_iter((!is_blank).then_some((0, Vec2::ZERO))) }
}

fn shape(text: &str, bytes: Range<usize>, face: &'static FontFace, kind: GraphemeKind) -> Vec<GlyphCluster> {
    let mut buffer = harfrust::Buffer::new();
    buffer.push_str(&text[bytes.clone()]);
    // A word stays joined where its colour or weight changes.
    buffer.set_pre_context(&text[..bytes.start]);
    buffer.set_post_context(&text[bytes.end..]);
    buffer.set_flags(harfrust::BufferFlags::REMOVE_DEFAULT_IGNORABLES);
    let is_leftward = kind.level.is_rtl();
    buffer.set_direction(if is_leftward { harfrust::Direction::RightToLeft } else { harfrust::Direction::LeftToRight });
    buffer.guess_segment_properties();
    if harfrust::shape(&harfrust::ShaperFont::new(&face.shaper), &mut buffer, harfrust::ShapeOptions::new()).is_err() {
        buffer.clear();
    }
    let glyphs: Vec<_> = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).collect();
    let (mut clusters, em) = (Vec::new(), face.units_per_em());
    for glyphs in glyphs.chunk_by(|a, b| a.0.cluster == b.0.cluster) {
        let start = bytes.start + glyphs[0].0.cluster as usize;
        let mut cluster = GlyphCluster { face, bytes: start..start, advance: 0.0, glyphs: Vec::new() };
        for (glyph, place) in glyphs {
            let offset = vec2(place.x_offset as f32, -place.y_offset as f32) / em;
            cluster.glyphs.push((glyph.glyph_id, vec2(cluster.advance, 0.0) + offset));
            cluster.advance += place.x_advance as f32 / em;
        }
        clusters.push(cluster);
    }
    clusters.sort_by_key(|cluster| cluster.bytes.start);
    if clusters.first().is_none_or(|first| first.bytes.start > bytes.start) {
        clusters.insert(0, GlyphCluster { face, bytes: bytes.start..bytes.start, advance: 0.0, glyphs: Vec::new() });
    }
    clusters.iter_mut().rev().fold(bytes.end, |end, cluster| {
        cluster.bytes.end = end;
        cluster.bytes.start
    });
    clusters.retain(|cluster| !cluster.bytes.is_empty());
    clusters
}

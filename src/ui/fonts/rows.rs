//! egui breaks a text into rows with gaps in the place of the letters that it cannot set. Then each row is put in its
//! order of reading, and the gaps are filled.
//!
//! A galley still has one glyph for each `char`, in the order of the text, which cursors count on. A glyph that runs
//! leftward has its right edge as its place and a negative advance, and so has a row.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::text::{Glyph, PlacedRow, RowVisuals};
use egui::text::{ByteIndex, LayoutJob};
use egui::{Align, Color32, Context, Galley, Mesh, Pos2, Rect, TextFormat, pos2, vec2};
use unicode_bidi::BidiInfo;

use super::atlas::{self, STEPS_IN_A_PIXEL};
use super::shaping::{GlyphCluster, TextLetter};

/// No row may end with one of these.
const OPENERS: &str = "「『（【〔〈《［｛“‘";

/// The job that egui is to break into rows.
pub fn with_gaps(job: &LayoutJob, letters: &[TextLetter]) -> LayoutJob {
    let (mut gapped, mut rest, mut before) = (LayoutJob { text: String::new(), ..job.clone() }, letters, ' ');
    for (number, section) in gapped.sections.iter_mut().enumerate() {
        let (start, own);
        (start, (own, rest)) = (gapped.text.len(), rest.split_at(rest.partition_point(|it| it.section == number)));
        for TextLetter { letter, cluster, .. } in own {
            let is_square = |it: &GlyphCluster| atlas::is_square(*letter) && it.bytes.len() == letter.len_utf8();
            let gap = cluster.as_ref().filter(|it| !is_square(it) || OPENERS.contains(before));
            gapped.text.push(gap.map_or(*letter, |it| atlas::gap(it.advance)));
            before = *letter;
        }
        section.byte_range = ByteIndex(start)..ByteIndex(gapped.text.len());
    }
    gapped
}

/// Each row with its letters. The last may end in an ellipsis, which takes the place of a letter.
pub fn with_letters<'a>(rows: &[PlacedRow], mut letters: &'a [TextLetter]) -> Vec<&'a [TextLetter]> {
    let take = |row: &PlacedRow| {
        let own = &letters[..row.glyphs.len().min(letters.len())];
        letters = letters.get(own.len() + usize::from(row.ends_with_newline)..).unwrap_or_default();
        own
    };
    rows.iter().map(take).collect()
}

pub fn filled(ctx: &Context, gapped: &Galley, job: Arc<LayoutJob>, letters: &[TextLetter]) -> Galley {
    let mut galley = gapped.clone();
    (galley.job, galley.mesh_bounds, galley.num_vertices, galley.num_indices) = (job.clone(), Rect::NOTHING, 0, 0);
    for (number, letters) in with_letters(&gapped.rows, letters).into_iter().enumerate() {
        let (placed, scale) = (&mut galley.rows[number], gapped.pixels_per_point);
        if let (Some(first), Some(glyph)) = (letters.first(), placed.glyphs.first().copied()) {
            if first.base.is_rtl() {
                // What comes before a label in its line stays on the left.
                let follows = number == 0 && job.sections[0].leading_space > 0.0;
                let right = match job.halign {
                    _ if follows => placed.rect().right() + glyph.pos.x,
                    Align::Min => gapped.rect.right() - placed.pos.x,
                    _ => placed.rect().right(),
                };
                placed.pos.x = right.round_to_pixels(scale);
            }
            let is_cut = gapped.elided && number + 1 == gapped.rows.len() && job.wrap.overflow_character.is_some();
            let (row, whole) = (Arc::make_mut(&mut placed.row), letters.len() - usize::from(is_cut));
            row.glyphs.truncate(letters.len());
            row.glyphs.iter_mut().zip(&letters[..whole]).for_each(|(glyph, it)| glyph.chr = it.letter);
            let before = row.glyphs.clone();
            reorder(&mut row.glyphs, letters, scale);
            row.size.x = row.glyphs[letters.len() - 1].max_x();
            row.visuals = painted(ctx, &job, &mut row.glyphs, letters, (&before, &row.visuals.mesh));
        }
        galley.mesh_bounds |= placed.visuals.mesh_bounds.translate(placed.pos.to_vec2());
        galley.num_vertices += placed.visuals.mesh.vertices.len();
        galley.num_indices += placed.visuals.mesh.indices.len();
    }
    galley
}

/// None if egui draws this glyph.
pub fn cluster_of<'a>(glyph: &Glyph, letter: &'a TextLetter) -> Option<&'a GlyphCluster> {
    letter.cluster.as_ref().filter(|_| glyph.chr == letter.letter)
}

fn reorder(glyphs: &mut [Glyph], letters: &[TextLetter], scale: f32) {
    // egui has rounded each place to a pixel, which would part joined letters.
    let mut edges = vec![glyphs[0].pos.x];
    for (at, glyph) in glyphs.iter().enumerate() {
        let end = edges[at] + glyph.advance_width;
        edges.push(glyphs.get(at + 1).map(|next| next.pos.x).filter(|x| (x - end).abs() * scale > 1.0).unwrap_or(end));
    }
    let (base, mut levels) = (letters[0].base, Vec::from_iter(letters.iter().map(|it| it.level)));
    let trailing =
        glyphs.iter().zip(letters).rev().take_while(|it| it.0.chr.is_whitespace() || it.0.chr != it.1.letter);
    levels[letters.len() - trailing.count()..].fill(base);
    let mut left = if base.is_rtl() { -edges[glyphs.len()] } else { edges[0] };
    for at in BidiInfo::reorder_visual(&levels) {
        let (glyph, width) = (&mut glyphs[at], edges[at + 1] - edges[at]);
        if levels[at].is_rtl() {
            (glyph.pos.x, glyph.advance_width) = (left + width, -glyph.advance_width);
        } else if cluster_of(glyph, &letters[at]).is_some() {
            glyph.pos.x = left;
        } else {
            glyph.pos.x += (left - edges[at]).round_to_pixels(scale);
        }
        left += width;
    }
}

/// The left end of its baseline.
pub fn origin(glyph: &Glyph) -> Pos2 {
    pos2(glyph.pos.x.min(glyph.max_x()), glyph.pos.y)
}

/// How far its top leans to the right for each unit of height. Few fonts for other scripts have an italic.
pub fn slant(cluster: &GlyphCluster, format: &TextFormat) -> f32 {
    let is_italic = format.font_id.family == super::italic(1.0).family && !cluster.face.is_own();
    if (is_italic || format.italics) && !cluster.face.is_colour { 0.2 } else { 0.0 }
}

/// What lies behind the glyphs of a row, and the lines that lie over them.
pub fn bands(job: &LayoutJob, glyphs: &[Glyph], letters: &[TextLetter]) -> [Vec<(Rect, Color32)>; 2] {
    let (mut behind, mut over) = (Vec::new(), Vec::new());
    let pairs: Vec<_> = glyphs.iter().zip(letters).collect();
    for run in pairs.chunk_by(|a, b| (a.1.section, a.1.level) == (b.1.section, b.1.level)) {
        let format = &job.sections[run[0].1.section].format;
        let boxes = run.iter().map(|(glyph, _)| Rect::from_two_pos(glyph.font_rect().min, glyph.font_rect().max));
        let rect = boxes.fold(Rect::NOTHING, Rect::union);
        behind.extend((format.background.a() > 0).then_some((rect.expand(format.expand_bg), format.background)));
        for (line, y) in [(format.underline, rect.bottom()), (format.strikethrough, rect.center().y)] {
            let band = Rect::from_center_size(pos2(rect.center().x, y), vec2(rect.width(), line.width));
            over.extend((!line.is_empty()).then_some((band, line.color)));
        }
    }
    [behind, over]
}

/// `before` is what egui made of the row.
fn painted(
    ctx: &Context,
    job: &LayoutJob,
    glyphs: &mut [Glyph],
    letters: &[TextLetter],
    before: (&[Glyph], &Mesh),
) -> RowVisuals {
    let (mut mesh, [behind, over], scale) = (Mesh::default(), bands(job, glyphs, letters), ctx.pixels_per_point());
    let add_bands = |mesh: &mut Mesh, bands: Vec<(Rect, Color32)>| {
        for (rect, ink) in bands {
            let rect = rect.round_to_pixels(scale);
            mesh.add_colored_rect(rect.with_max_y(rect.bottom().max(rect.top() + 1.0 / scale)), ink);
        }
    };
    add_bands(&mut mesh, behind);
    let (glyph_index_start, first_vertex) = (mesh.indices.len(), mesh.vertices.len());
    for ((glyph, letter), old) in glyphs.iter_mut().zip(letters).zip(before.0) {
        glyph.first_vertex = mesh.vertices.len() as u32;
        if let Some(cluster) = cluster_of(glyph, letter) {
            add_cluster(ctx, &mut mesh, glyph, cluster, (&job.text, &job.sections[letter.section].format));
        } else if !old.uv_rect.is_nothing() {
            let (first, shift) = (glyph.first_vertex, (origin(glyph) - old.pos).round_to_pixels(scale));
            let corners = before.1.vertices.iter().skip(old.first_vertex as usize).take(4);
            mesh.vertices.extend(corners.map(|&corner| egui::epaint::Vertex { pos: corner.pos + shift, ..corner }));
            mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
        }
    }
    let glyph_vertex_range = first_vertex..mesh.vertices.len();
    add_bands(&mut mesh, over);
    RowVisuals { mesh_bounds: mesh.calc_bounds(), mesh, glyph_index_start, glyph_vertex_range }
}

fn add_cluster(
    ctx: &Context,
    mesh: &mut Mesh,
    glyph: &mut Glyph,
    cluster: &GlyphCluster,
    (text, format): (&str, &TextFormat),
) {
    let (GlyphCluster { face, .. }, size, scale) = (cluster, format.font_id.size, ctx.pixels_per_point());
    let (origin, slant, first_vertex) = (origin(glyph), slant(cluster, format), mesh.vertices.len());
    glyph.uv_rect = Default::default();
    let is_whole = face.is_colour || super::lookup::is_east_asian(glyph.chr);
    for &(id, offset) in cluster.glyphs.iter().take(if face.is_colour { 1 } else { usize::MAX }) {
        let at = if face.is_colour { origin } else { origin + offset * size } * scale;
        // There are too many of those to keep each four times.
        let x = if is_whole { at.x.round() } else { (at.x * STEPS_IN_A_PIXEL).round() / STEPS_IN_A_PIXEL };
        let step = ((x - x.floor()) * STEPS_IN_A_PIXEL) as u32;
        let picture = match face.is_colour {
            true => atlas::place(ctx, face, text[cluster.bytes.clone()].chars().map(u32::from), step, size),
            false => atlas::place(ctx, face, [id].into_iter(), step, size),
        };
        let [min, max] = [picture.min, picture.max].map(|[x, y]| pos2(x.into(), y.into()));
        let rect = Rect::from_min_size(pos2(x.floor(), at.y.round()) / scale + picture.offset, picture.size);
        mesh.add_rect_with_uv(rect, Rect { min, max }, format.color);
        (glyph.uv_rect, glyph.is_color) = (picture, face.is_colour);
    }
    mesh.vertices[first_vertex..].iter_mut().for_each(|corner| corner.pos.x += (origin.y - corner.pos.y) * slant);
}

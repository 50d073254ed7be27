//! Drawings as a vector PDF with its fonts embedded. It holds no date and no random id, so the same drawings always give
//! the same bytes.

use deck::{Drawing, Mark, Rgb, Text};
use krilla::{
    Document, SerializeSettings,
    color::{luma, rgb},
    geom::{Path, PathBuilder, Point, Transform},
    metadata::{Metadata, TextDirection},
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Paint, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};
use tiny_skia::PathSegment;
use words::t;

const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// A page for each drawing, with the origin in its middle, on paper of this size in mm.
pub fn write(pages: &[Drawing], [width, height]: [f32; 2]) -> Vec<u8> {
    let fonts: Vec<_> =
        deck::TYPEFACES.iter().map(|&file| Font::new(file.into(), 0).expect("a typeface is a font")).collect();
    let settings = SerializeSettings { pretty: true, enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    document.set_metadata(Metadata::new().title(t!("print-title")).text_direction(TextDirection::LeftToRight));
    for drawing in pages {
        let paper = PageSettings::from_wh(width * POINTS_PER_MM, height * POINTS_PER_MM).expect("paper has a size");
        let mut page = document.start_page_with(paper);
        let mut surface = page.surface();
        let [x, y] = [width, height].map(|mm| mm * POINTS_PER_MM / 2.0);
        surface.push_transform(&Transform::from_row(POINTS_PER_MM, 0.0, 0.0, POINTS_PER_MM, x, y));
        drawing.marks.iter().for_each(|(mark, colour)| paint(&mut surface, mark, *colour, &fonts));
        surface.pop();
    }
    at_actual_size(document.finish().expect("paths and text in a valid font can be written"))
}

/// Asks the print dialog to start at actual size. `krilla` has no word for that, so it takes the place of a preference
/// that only states the default. The length is the same, so the file's offsets hold.
fn at_actual_size(mut pdf: Vec<u8>) -> Vec<u8> {
    const SPARE: &[u8; 20] = b"\n    /Direction /L2R";
    if let Some(start) = pdf.windows(SPARE.len()).rposition(|bytes| bytes == SPARE) {
        pdf[start..][..SPARE.len()].copy_from_slice(b" /PrintScaling /None");
    }
    pdf
}

fn paint(surface: &mut Surface, mark: &Mark, [red, green, blue]: Rgb, fonts: &[Font]) {
    // A printer makes grey with its black ink alone, which is sharper than a mix.
    let grey = red == green && green == blue;
    let paint: Paint = if grey { luma::Color::new(red).into() } else { rgb::Color::new(red, green, blue).into() };
    let stroke = match *mark {
        Mark::Stroke(_, width) => Some((width, LineJoin::Miter)),
        Mark::RoundStroke(_, width) => Some((width, LineJoin::Round)),
        Mark::Fill(_) | Mark::Text(_) => None,
    };
    surface.set_fill(stroke.is_none().then(|| Fill { paint: paint.clone(), ..Fill::default() }));
    let round = Stroke { paint, line_cap: LineCap::Round, ..Stroke::default() };
    surface.set_stroke(stroke.map(|(width, line_join)| Stroke { width, line_join, ..round }));
    match mark {
        Mark::Fill(path) | Mark::Stroke(path, _) | Mark::RoundStroke(path, _) => surface.draw_path(&trace(path)),
        Mark::Text(text) => set_text(surface, text, fonts),
    }
}

fn trace(path: &tiny_skia::Path) -> Path {
    // A hundredth of a millimetre is finer than any printer, and halves the file.
    let near = |mm: f32| (mm * 100.0).round() / 100.0;
    let mut traced = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => traced.move_to(near(to.x), near(to.y)),
            PathSegment::LineTo(to) => traced.line_to(near(to.x), near(to.y)),
            PathSegment::QuadTo(a, to) => traced.quad_to(near(a.x), near(a.y), near(to.x), near(to.y)),
            PathSegment::CubicTo(a, b, to) => {
                traced.cubic_to(near(a.x), near(a.y), near(b.x), near(b.y), near(to.x), near(to.y));
            }
            PathSegment::Close => traced.close(),
        }
    }
    traced.finish().expect("it has the segments of a finished path")
}

fn set_text(surface: &mut Surface, text: &Text, fonts: &[Font]) {
    let tiny_skia::Transform { sx, ky, kx, sy, tx, ty } = text.place;
    surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
    let (mut left, glyphs) = (-text.width() / 2.0, text.glyphs().collect::<Vec<_>>());
    for run in glyphs.chunk_by(|one, next| one.typeface == next.typeface) {
        let (start, font) = (Point::from_xy(left, 0.0), fonts[run[0].typeface].clone());
        let glyphs: Vec<_> = run
            .iter()
            .map(|it| KrillaGlyph::new(GlyphId::new(it.id), it.advance, 0.0, 0.0, 0.0, it.bytes.clone(), None))
            .collect();
        surface.draw_glyphs(start, &glyphs, font, &text.words, text.size, false);
        left += run.iter().map(|glyph| glyph.advance).sum::<f32>() * text.size;
    }
    surface.pop();
}

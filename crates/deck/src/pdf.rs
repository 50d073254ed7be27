//! Drawings as a vector PDF. It holds no date and no random id, so the same drawings always give the same bytes.

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr, types::LineCapStyle};
use tiny_skia::{Path, PathSegment, Point, Transform};

use super::{
    drawing::{Drawing, Mark, Text},
    lettering::{Typeface, printable},
};

const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// A page for each drawing, on paper of this size in mm.
pub(super) fn write(pages: &[Drawing], size: [f32; 2]) -> Vec<u8> {
    let mut next = Ref::new(1);
    let [catalog, tree, info] = [(); 3].map(|()| next.bump());
    let fonts = Typeface::ALL.map(|typeface| (Name(typeface.name().as_bytes()), next.bump()));
    let page_ids: Vec<Ref> = pages.iter().map(|_| next.bump()).collect();

    let mut pdf = Pdf::new();
    // Asks the print dialog to start at actual size.
    pdf.catalog(catalog).pages(tree).viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
    pdf.pages(tree).kids(page_ids.iter().copied()).count(pages.len() as i32);
    pdf.document_info(info).title(TextStr("Spellbox cards"));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let [width, height] = size.map(|mm| rounded(mm * POINTS_PER_MM));
    for (drawing, id) in pages.iter().zip(page_ids) {
        let stream = next.bump();
        pdf.stream(stream, &paint(drawing, height));
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        page.resources().fonts().pairs(fonts);
    }
    pdf.finish()
}

fn paint(drawing: &Drawing, page_height: f32) -> Vec<u8> {
    let mut content = Content::new();
    content.transform([POINTS_PER_MM, 0.0, 0.0, -POINTS_PER_MM, 0.0, page_height]).set_line_cap(LineCapStyle::RoundCap);
    for (mark, colour) in &drawing.marks {
        let [red, green, blue] = colour.map(|channel| rounded(f32::from(channel) / 255.0));
        // A printer makes grey with its black ink alone, which is sharper than a mix.
        match (mark, red == green && green == blue) {
            (Mark::Stroke(..), true) => content.set_stroke_gray(red),
            (Mark::Stroke(..), false) => content.set_stroke_rgb(red, green, blue),
            (_, true) => content.set_fill_gray(red),
            (_, false) => content.set_fill_rgb(red, green, blue),
        };
        match mark {
            Mark::Fill(path) => trace(&mut content, path).fill_nonzero(),
            Mark::Stroke(path, width) => trace(content.set_line_width(*width), path).stroke(),
            Mark::Text(text) => set_text(&mut content, text),
        };
    }
    content.finish().into_vec()
}

fn trace<'a>(content: &'a mut Content, path: &Path) -> &'a mut Content {
    let (x, y) = (|point: Point| rounded(point.x), |point: Point| rounded(point.y));
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(x(to), y(to)),
            PathSegment::LineTo(to) => content.line_to(x(to), y(to)),
            PathSegment::CubicTo(a, b, to) => content.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
            PathSegment::QuadTo(..) => unreachable!("the deck is drawn with lines and cubics"),
            PathSegment::Close => content.close_path(),
        };
    }
    content
}

fn set_text<'a>(content: &'a mut Content, text: &Text) -> &'a mut Content {
    // Glyphs have `y` pointing up, unlike the drawing.
    let Transform { sx, ky, kx, sy, tx, ty } = text.place.pre_translate(-text.width() / 2.0, 0.0).pre_scale(1.0, -1.0);
    content.begin_text().set_font(Name(text.typeface.name().as_bytes()), rounded(text.size));
    content.set_text_matrix([sx, ky, kx, sy, tx, ty].map(rounded));
    content.show(Str(&printable(&text.words).collect::<Vec<_>>())).end_text()
}

/// Three decimals are finer than any printer, and keep the file short.
fn rounded(value: f32) -> f32 {
    (value * 1000.0).round() / 1000.0
}

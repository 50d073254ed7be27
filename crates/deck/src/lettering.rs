//! Lines of text in the printed typeface.

use std::{ops::Range, sync::LazyLock};

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder, Transform};

/// The typeface, as a TrueType file.
pub const FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf");

static FONT: LazyLock<FontRef> = LazyLock::new(|| FontRef::new(FONT_FILE).expect("the typeface is a font"));
static UNITS_PER_EM: LazyLock<f32> = LazyLock::new(|| metrics().units_per_em.into());

fn metrics() -> skrifa::metrics::Metrics {
    FONT.metrics(Size::unscaled(), LocationRef::default())
}

/// One line of text.
#[derive(Clone, Debug)]
pub struct Text {
    pub words: String,
    /// The height of the font's em.
    pub size: f32,
    /// Takes the middle of the baseline from the origin to its place.
    pub place: Transform,
}

/// One letter of a [`Text`].
pub struct Glyph {
    /// Its number in the font: 0 if the font lacks it.
    pub id: u32,
    /// In ems.
    pub advance: f32,
    /// Where it is in the words.
    pub bytes: Range<usize>,
}

impl Text {
    /// `words` about the origin.
    pub fn new(words: &str, size: f32) -> Text {
        Text { words: words.to_owned(), size, place: Transform::identity() }
    }

    /// The same, made smaller if it is longer than `room`.
    pub fn fitted(self, room: f32) -> Text {
        Text { size: self.size * (room / self.width()).min(1.0), ..self }
    }

    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        let (letters, widths) = (FONT.charmap(), FONT.glyph_metrics(Size::unscaled(), LocationRef::default()));
        self.words.char_indices().map(move |(start, letter)| {
            let id = letters.map(letter).unwrap_or_default();
            let advance = widths.advance_width(id).unwrap_or_default() / *UNITS_PER_EM;
            Glyph { id: id.to_u32(), advance, bytes: start..start + letter.len_utf8() }
        })
    }

    /// The length of the line.
    pub fn width(&self) -> f32 {
        self.glyphs().map(|glyph| glyph.advance).sum::<f32>() * self.size
    }

    /// The height of a capital letter.
    pub fn cap_height(&self) -> f32 {
        metrics().cap_height.expect("the typeface states it") / *UNITS_PER_EM * self.size
    }

    /// The letters' outlines, in their place. `None` if they paint nothing.
    pub fn outline(&self) -> Option<Path> {
        let (outlines, scale) = (FONT.outline_glyphs(), self.size / *UNITS_PER_EM);
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
        for glyph in self.glyphs() {
            outlines.get(GlyphId::new(glyph.id))?.draw(Size::unscaled(), &mut pen).ok()?;
            pen.left += glyph.advance * *UNITS_PER_EM;
        }
        pen.path.finish()?.transform(self.place.pre_scale(scale, -scale).pre_translate(-pen.left / 2.0, 0.0))
    }
}

/// Collects outlines side by side, in the font's units.
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

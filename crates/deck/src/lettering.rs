//! Lines of text in the printed typefaces.

use std::{ops::Range, sync::LazyLock};

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// TrueType or OpenType files. A letter is set in the first that has it. Chinese is last.
pub const TYPEFACES: &[&[u8]] = &[
    include_bytes!("../../../assets/fonts/Fredoka-SemiBold.ttf"),
    include_bytes!("../../../assets/fonts/MPLUSRounded1c-Bold.ttf"),
    include_bytes!("../../../assets/fonts/Huninn-Regular.ttf"),
];

/// French sets it before some marks.
const NARROW_SPACE: char = '\u{202f}';

static FONTS: LazyLock<Vec<FontRef>> =
    LazyLock::new(|| TYPEFACES.iter().map(|file| FontRef::new(file).expect("a typeface is a font")).collect());

fn metrics(typeface: usize) -> skrifa::metrics::Metrics {
    FONTS[typeface].metrics(Size::unscaled(), LocationRef::default())
}

fn units_per_em(typeface: usize) -> f32 {
    metrics(typeface).units_per_em.into()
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
    /// Its font's place in [`TYPEFACES`].
    pub typeface: usize,
    /// Its number in that font: 0 if every font lacks it.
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

    /// The same words in lines no longer than `room`, unless one word is. A line may end wherever Unicode allows.
    pub fn wrapped(&self, room: f32) -> Vec<Text> {
        let line = |bytes: Range<usize>| Text::new(self.words[bytes].trim_end(), self.size);
        let (mut lines, mut start, mut fits_to) = (Vec::new(), 0, 0);
        for (end, opportunity) in linebreaks(&self.words) {
            if fits_to > start && line(start..end).width() > room {
                lines.push(line(start..fits_to));
                start = fits_to;
            }
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(line(start..end));
                start = end;
            }
            fits_to = end;
        }
        lines
    }

    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        self.words.char_indices().map(|(start, letter)| {
            let (shown, share) = if letter == NARROW_SPACE { (' ', 0.6) } else { (letter, 1.0) };
            // Chinese writes these twice, and half way up.
            let chinese = matches!(letter, '…' | '—') && self.words.contains(&String::from_iter([letter; 2]));
            let mut fonts = FONTS.iter().enumerate().skip(if chinese { FONTS.len() - 1 } else { 0 });
            let found = fonts.find_map(|(place, font)| Some((place, font.charmap().map(shown)?)));
            let (typeface, id) = found.unwrap_or_default();
            let widths = FONTS[typeface].glyph_metrics(Size::unscaled(), LocationRef::default());
            let advance = share * widths.advance_width(id).unwrap_or_default() / units_per_em(typeface);
            Glyph { typeface, id: id.to_u32(), advance, bytes: start..start + letter.len_utf8() }
        })
    }

    /// The letters that no typeface has.
    pub fn missing_letters(&self) -> impl Iterator<Item = char> {
        self.words.chars().zip(self.glyphs()).filter(|(_, glyph)| glyph.id == 0).map(|(letter, _)| letter)
    }

    /// The length of the line.
    pub fn width(&self) -> f32 {
        self.glyphs().map(|glyph| glyph.advance).sum::<f32>() * self.size
    }

    /// The height of a capital letter.
    pub fn cap_height(&self) -> f32 {
        metrics(0).cap_height.expect("the first typeface states it") / units_per_em(0) * self.size
    }

    /// The letters' outlines, in their place. `None` if they paint nothing.
    pub fn outline(&self) -> Option<Path> {
        let (em, mut pen) = (units_per_em(0), Pen { path: PathBuilder::new(), left: 0.0 });
        for glyph in self.glyphs() {
            let outline = FONTS[glyph.typeface].outline_glyphs().get(GlyphId::new(glyph.id))?;
            outline.draw(Size::new(em), &mut pen).ok()?;
            pen.left += glyph.advance * em;
        }
        let scale = self.size / em;
        pen.path.finish()?.transform(self.place.pre_scale(scale, -scale).pre_translate(-pen.left / 2.0, 0.0))
    }
}

/// Collects outlines side by side, in the first font's units.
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

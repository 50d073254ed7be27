//! A card as pixels, with its shadow and the fingers that hold it, drawn once for each size at which it is seen.

use std::{collections::HashMap, sync::Arc};

use deck::{Drawing, Mark, Rgb};
use spell::{Ink, Spell};
use tiny_skia::{BlendMode, FillRule, FilterQuality, LineCap, Paint, Path, Pixmap, PixmapPaint, Stroke, Transform};

use super::{
    card::{HeldCard, Style},
    crayon, doodle, emblem, handling, monster,
    scan::Scan,
    sketch::Sketch,
    wear::Wear,
    wide,
};

/// Paper reflects this share of the light, and black ink [`INK_LEVEL`].
const PAPER_LEVEL: f32 = 0.93;
const INK_LEVEL: f32 = 0.1;
/// Room round a card for its shadow, in mm.
const SHADOW_MARGIN: f32 = 4.0;
/// Textures come in this many sizes for each doubling, so that one is never much finer than the frame.
const SIZES_PER_OCTAVE: f32 = 3.0;
/// The finest and coarsest textures, in pixels to a millimetre.
const DENSITIES: [f32; 2] = [0.125, 12.0];
/// The cache is emptied when it passes this size. A dozen cards half of a 720-line frame high fit.
const CACHE_BYTES: usize = 8 << 20;

/// All that decides a texture's pixels: spell, ink, style, thumbs, finger, wear, scan and size.
type Look = (Option<Spell>, Ink, Style, [bool; 4], bool, Wear, Option<&'static Scan>, i32);

/// The textures drawn lately.
#[derive(Default)]
pub(super) struct Textures(HashMap<Look, Arc<Texture>>);

impl Textures {
    /// The texture of `card`, when seen at `scale` pixels to a millimetre.
    pub fn get(&mut self, card: &HeldCard, scale: f32) -> Arc<Texture> {
        if self.0.values().map(|texture| texture.pixmap.data().len()).sum::<usize>() > CACHE_BYTES {
            self.0.clear();
        }
        let size = (scale.clamp(DENSITIES[0], DENSITIES[1]).log2() * SIZES_PER_OCTAVE).ceil();
        let look = (card.spell, card.ink, card.style, card.thumbs, card.finger, card.wear, card.scan, size as i32);
        self.0.entry(look).or_insert_with(|| Arc::new(Texture::new(card, (size / SIZES_PER_OCTAVE).exp2()))).clone()
    }
}

/// A picture of a card on a clear ground.
pub(super) struct Texture {
    pixmap: Pixmap,
    /// Pixels to a millimetre.
    density: f32,
    /// How far the picture reaches beyond the card on each side, in mm.
    margin: f32,
}

impl Texture {
    fn new(card: &HeldCard, density: f32) -> Texture {
        let held = card.finger || card.thumbs.contains(&true);
        let margin = if held { handling::REACH } else { SHADOW_MARGIN };
        let [width, height] = card.size();
        let pixels = |mm: f32| ((mm + margin * 2.0) * density).ceil() as u32;
        let pixmap = Pixmap::new(pixels(width), pixels(height)).expect("the density is within bounds");
        let mut texture = Texture { pixmap, density, margin };
        for spread in [0.3, 0.9, 1.5] {
            let shadow = [0.6 - spread, 1.0 - spread, width + 0.6 + spread, height + 1.0 + spread];
            texture.fill(&deck::rounded_box(shadow, spread), &paint([0; 3], 28), Transform::identity());
        }
        let paper = deck::polygon(&[[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]);
        texture.fill(&paper, &paint(card.wear.paper, u8::MAX), Transform::identity());
        let mut face = face(card);
        if let Some(scan) = card.scan {
            let print = scan.of_card(card.size(), density, &card.wear, reflected);
            let place = texture.mm_to_pixels().pre_scale(width / print.width() as f32, height / print.height() as f32);
            let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            texture.pixmap.draw_pixmap(0, 0, print.as_ref(), &smooth, place, None);
            let printed = matches!(card.style, Style::Printed | Style::Emblem(_));
            face.marks.drain(..if printed { face.marks.len() } else { deck::blank_face().marks.len() });
        }
        texture.draw(&card.wear.print(&face));
        let crayon = card.wear.crayon.zip(card.spell);
        for (path, colour, opacity) in crayon.into_iter().flat_map(|(crayon, spell)| crayon::strokes(crayon, spell)) {
            // Wax lets the print show through.
            let mut wax = Paint { blend_mode: BlendMode::Multiply, ..Paint::default() };
            wax.set_color_rgba8(colour[0], colour[1], colour[2], opacity);
            texture.fill(&path, &wax, Transform::identity());
        }
        for (path, colour, opacity) in card.wear.veils(card.size()) {
            texture.fill(&path, &paint(colour, opacity), Transform::identity());
        }
        for offcut in card.wear.offcuts(card.size(), margin) {
            texture.fill(&offcut, &Paint { blend_mode: BlendMode::Clear, ..Paint::default() }, Transform::identity());
        }
        texture.draw(&handling::fingers(card));
        texture
    }

    /// Left, top, right and bottom of the picture, in mm on the card.
    pub fn extent(&self) -> [f32; 4] {
        [0, 0, self.pixmap.width(), self.pixmap.height()].map(|pixel| pixel as f32 / self.density - self.margin)
    }

    /// Premultiplied red, green, blue and alpha at a place on the card, blended from the four nearest pixels.
    pub fn sample(&self, x: f32, y: f32) -> [f32; 4] {
        let (x, y) = ((x + self.margin) * self.density - 0.5, (y + self.margin) * self.density - 0.5);
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        if !(x >= 0.0 && y >= 0.0 && x < (width - 1) as f32 && y < (height - 1) as f32) {
            return [0.0; 4];
        }
        // In 256ths of a pixel.
        let (x, y) = ((x * 256.0) as u32, (y * 256.0) as u32);
        let (pixels, _) = self.pixmap.data().as_chunks();
        let above = ((y >> 8) * width + (x >> 8)) as usize;
        let along = |first: usize| blend(spread(pixels[first]), spread(pixels[first + 1]), x & 0xFF);
        let [red, _, blue, _, green, _, alpha, _] =
            blend(along(above), along(above + width as usize), y & 0xFF).to_le_bytes();
        [red.into(), green.into(), blue.into(), alpha.into()]
    }

    fn draw(&mut self, drawing: &Drawing) {
        for (mark, colour) in &drawing.marks {
            let paint = paint(*colour, u8::MAX);
            match mark {
                Mark::Fill(path) => self.fill(path, &paint, Transform::identity()),
                Mark::Stroke(path, width) | Mark::RoundStroke(path, width) => {
                    let stroke = Stroke { width: *width, line_cap: LineCap::Round, ..Stroke::default() };
                    self.pixmap.stroke_path(path, &paint, &stroke, self.mm_to_pixels(), None);
                }
                Mark::Text(text) => {
                    text.outline().iter().for_each(|path| self.fill(path, &paint, Transform::identity()))
                }
            }
        }
    }

    fn fill(&mut self, path: &Path, paint: &Paint, place: Transform) {
        self.pixmap.fill_path(path, paint, FillRule::Winding, self.mm_to_pixels().pre_concat(place), None);
    }

    fn mm_to_pixels(&self) -> Transform {
        Transform::from_scale(self.density, self.density).pre_translate(self.margin, self.margin)
    }
}

/// The low byte of each of four 16-bit lanes.
const LANES: u64 = 0x00FF_00FF_00FF_00FF;

/// A pixel's red, blue, green and alpha, each in its own lane, so that one multiplication scales them all.
fn spread(pixel: [u8; 4]) -> u64 {
    let pixel = u64::from(u32::from_le_bytes(pixel));
    (pixel | pixel << 24) & LANES
}

/// Goes `share` 256ths of the way from one spread pixel to another.
fn blend(from: u64, to: u64, share: u32) -> u64 {
    (from * u64::from(256 - share) + to * u64::from(share)) >> 8 & LANES
}

fn face(card: &HeldCard) -> Drawing {
    match (card.style, card.spell) {
        (Style::Wide, spell) => wide::face(spell, card.ink),
        (Style::Doodle(seed), _) => doodle::face(card.ink, seed),
        (Style::Emblem(number), picture) => emblem::face(number, picture, card.ink),
        (Style::Monster(medium, seed), _) => monster::face(medium, seed),
        (Style::Scrawled(seed), _) => handling::sketched_face(&Sketch::doodle(seed), card.ink),
        (Style::RubbedOut(seed), _) => {
            handling::pencilled_face(Spell::ALL[seed as usize % 12], card.ink, 0.03..0.08, seed)
        }
        (_, None) => deck::blank_face(),
        (Style::Printed, Some(spell)) => deck::spell_face(spell, card.ink),
        (Style::Sketched(seed), Some(spell)) => handling::sketched_face(&Sketch::spell(spell, seed), card.ink),
        (Style::Pencilled(seed), Some(spell)) => handling::pencilled_face(spell, card.ink, 0.35..0.7, seed),
        (Style::HandDrawn(seed), Some(spell)) => handling::drawn_face(spell, card.ink, seed),
    }
}

fn reflected(colour: Rgb) -> Rgb {
    colour.map(|level| (255.0 * INK_LEVEL + f32::from(level) * (PAPER_LEVEL - INK_LEVEL)) as u8)
}

fn paint(colour: Rgb, alpha: u8) -> Paint<'static> {
    let [red, green, blue] = reflected(colour);
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

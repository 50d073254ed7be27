//! A picture in the palette: the screen, a sprite or a backdrop. All drawing clips to its edges.

use std::{array::from_fn, convert::Infallible};

use embedded_graphics::{
    prelude::*,
    primitives::{Circle, Ellipse, Line, PrimitiveStyle, Rectangle, Triangle},
};

use crate::{
    HEIGHT, Rect, WIDTH,
    palette::{BLACK, CLEAR, Color},
};

/// A picture in the palette.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<Color>,
}

impl Canvas {
    /// A see-through picture.
    pub fn new(width: i32, height: i32) -> Canvas {
        Canvas { width, height, pixels: vec![CLEAR; (width * height) as usize] }
    }

    /// A black picture of the screen's size.
    pub fn screen() -> Canvas {
        Canvas { width: WIDTH, height: HEIGHT, pixels: vec![BLACK; (WIDTH * HEIGHT) as usize] }
    }

    /// A picture whose every pixel is `paint(x, y)`.
    pub fn from_fn(width: i32, height: i32, mut paint: impl FnMut(i32, i32) -> Color) -> Canvas {
        let mut pixels = Vec::with_capacity((width * height).max(0) as usize);
        (0..height).for_each(|y| pixels.extend((0..width).map(|x| paint(x, y))));
        Canvas { width, height, pixels }
    }

    /// A picture of these pixels, row by row.
    pub fn from_pixels(width: i32, height: i32, pixels: Vec<Color>) -> Canvas {
        assert_eq!(pixels.len(), (width * height) as usize);
        Canvas { width, height, pixels }
    }

    /// A sprite typed as rows of characters, set apart by white space. Any character not in `legend` is see-through.
    pub fn from_ascii(art: &str, legend: &[(char, Color)]) -> Canvas {
        let rows: Vec<&[u8]> = art.split_whitespace().map(str::as_bytes).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        Canvas::from_fn(width as i32, rows.len() as i32, |x, y| {
            let sign = rows[y as usize].get(x as usize).map(|&byte| char::from(byte));
            legend.iter().find(|(key, _)| Some(*key) == sign).map_or(CLEAR, |&(_, color)| color)
        })
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// The whole picture, as a rectangle.
    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// All pixels, row by row.
    pub fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    /// One pixel; see-through outside the picture.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Color {
        if self.area().contains(x, y) { self.pixels[(y * self.width + x) as usize] } else { CLEAR }
    }

    pub fn set(&mut self, x: i32, y: i32, color: Color) {
        if self.area().contains(x, y) {
            self.pixels[(y * self.width + x) as usize] = color;
        }
    }

    /// Sets a pixel of row `y` for each bit that is set. The lowest bit is at `x`.
    pub(crate) fn set_bits(&mut self, x: i32, y: i32, mut bits: u64, color: Color) {
        if !(0..self.height).contains(&y) {
            return;
        }
        let row = &mut self.pixels[(y * self.width) as usize..][..self.width as usize];
        while bits != 0 {
            // A place left of the picture wraps round to one far past its end.
            if let Some(pixel) = row.get_mut((x + bits.trailing_zeros() as i32) as usize) {
                *pixel = color;
            }
            bits &= bits - 1;
        }
    }

    /// The visible part of each row of `area`, with the place where it starts.
    fn spans(&mut self, area: Rect) -> impl Iterator<Item = (i32, i32, &mut [Color])> {
        let (left, top) = (area.x.clamp(0, self.width), area.y.clamp(0, self.height));
        let right = area.right().clamp(left, self.width);
        let bottom = if right > left { area.bottom().min(self.height) } else { top };
        let rows = self.pixels.chunks_exact_mut(self.width.max(1) as usize).skip(top as usize);
        (top..bottom).zip(rows).map(move |(y, row)| (left, y, &mut row[left as usize..right as usize]))
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.spans(area).for_each(|(_, _, span)| span.fill(color));
    }

    /// A line one pixel wide just inside `area`.
    pub fn frame(&mut self, area: Rect, color: Color) {
        self.fill(Rect { height: 1, ..area }, color);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, color);
        self.fill(Rect { width: 1, ..area }, color);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, color);
    }

    /// Changes each pixel of `area`, as for a shadow with [`Color::darker`].
    pub fn recolor(&mut self, area: Rect, change: impl Fn(Color) -> Color) {
        const TABLE_PAYS_ABOVE_PIXELS: i32 = 512;
        if area.width * area.height > TABLE_PAYS_ABOVE_PIXELS {
            self.look_up(area, &from_fn(|index| change(Color(index as u8))));
        } else {
            self.spans(area).for_each(|(_, _, span)| span.iter_mut().for_each(|pixel| *pixel = change(*pixel)));
        }
    }

    fn look_up(&mut self, area: Rect, table: &[Color; 256]) {
        self.spans(area)
            .for_each(|(_, _, span)| span.iter_mut().for_each(|pixel| *pixel = table[usize::from(pixel.0)]));
    }

    /// Covers a share of `area`, from 0 to 1, in an even pattern.
    pub fn dither(&mut self, area: Rect, color: Color, share: f32) {
        /// A multiple of the pattern's width, and as many pixels as the processor takes at once.
        const STRETCH: usize = 16;
        if share * 16.0 <= 0.5 {
            return;
        }
        let left = area.x.max(0);
        let covered: [[bool; STRETCH]; 4] = from_fn(|y| from_fn(|x| dithered(left + x as i32, y as i32, share)));
        for (_, y, span) in self.spans(area) {
            let cover = |pixels: &mut [Color]| {
                let places = pixels.iter_mut().zip(covered[y as usize % 4]);
                places.for_each(|(pixel, is_covered)| *pixel = if is_covered { color } else { *pixel });
            };
            let (stretches, rest) = span.as_chunks_mut::<STRETCH>();
            stretches.iter_mut().for_each(|stretch| cover(stretch));
            cover(rest);
        }
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), thickness: u32, color: Color) {
        self.shape(Line::new(from.into(), to.into()).into_styled(PrimitiveStyle::with_stroke(color, thickness)));
    }

    pub fn disc(&mut self, centre: (i32, i32), radius: i32, color: Color) {
        self.shape(Circle::with_center(centre.into(), diameter(radius)).into_styled(PrimitiveStyle::with_fill(color)));
    }

    pub fn ring(&mut self, centre: (i32, i32), radius: i32, thickness: u32, color: Color) {
        let style = PrimitiveStyle::with_stroke(color, thickness);
        self.shape(Circle::with_center(centre.into(), diameter(radius)).into_styled(style));
    }

    pub fn ellipse(&mut self, centre: (i32, i32), radii: (i32, i32), color: Color) {
        let size = Size::new(diameter(radii.0), diameter(radii.1));
        self.shape(Ellipse::with_center(centre.into(), size).into_styled(PrimitiveStyle::with_fill(color)));
    }

    pub fn triangle(&mut self, [a, b, c]: [(i32, i32); 3], color: Color) {
        self.shape(Triangle::new(a.into(), b.into(), c.into()).into_styled(PrimitiveStyle::with_fill(color)));
    }

    /// Draws anything from `embedded-graphics`.
    pub fn shape(&mut self, shape: impl Drawable<Color = Color>) {
        let Ok(_) = shape.draw(self);
    }

    /// Draws `sprite` with its top left corner at `x`, `y`.
    pub fn blit(&mut self, sprite: &Canvas, x: i32, y: i32) {
        self.blit_recolored(sprite, x, y, |color| color);
    }

    /// Draws `sprite` with its middle on a point.
    pub fn blit_centred(&mut self, sprite: &Canvas, (x, y): (i32, i32)) {
        self.blit(sprite, x - sprite.width / 2, y - sprite.height / 2);
    }

    /// Draws `sprite` with each of its visible colours changed.
    pub fn blit_recolored(&mut self, sprite: &Canvas, x: i32, y: i32, change: impl Fn(Color) -> Color) {
        for (left, row, span) in self.spans(Rect::new(x, y, sprite.width, sprite.height)) {
            let source = &sprite.pixels[((row - y) * sprite.width + left - x) as usize..];
            for (pixel, &color) in span.iter_mut().zip(source) {
                *pixel = if color == CLEAR { *pixel } else { change(color) };
            }
        }
    }

    /// The picture facing the other way.
    pub fn mirrored(&self) -> Canvas {
        Canvas::from_fn(self.width, self.height, |x, y| self.get(self.width - 1 - x, y))
    }

    /// The picture with each pixel `factor` times as wide and high.
    pub fn scaled(&self, factor: i32) -> Canvas {
        Canvas::from_fn(self.width * factor, self.height * factor, |x, y| self.get(x / factor, y / factor))
    }

    /// The picture one pixel larger on every side, with a line of `color` round what is visible.
    pub fn outlined(&self, color: Color) -> Canvas {
        let mut outlined = Canvas::new(self.width + 2, self.height + 2);
        for (x, y) in [(0, 1), (2, 1), (1, 0), (1, 2)] {
            outlined.blit_recolored(self, x, y, |_| color);
        }
        outlined.blit(self, 1, 1);
        outlined
    }

    /// The smallest part of the picture that holds all that is visible, or one pixel if nothing is.
    pub fn trimmed(&self) -> Canvas {
        let span = |count: i32, is_used: &dyn Fn(i32) -> bool| {
            let first = (0..count).find(|&at| is_used(at)).unwrap_or(0);
            (first, (0..count).rfind(|&at| is_used(at)).unwrap_or(0) + 1 - first)
        };
        let (left, width) = span(self.width, &|x| (0..self.height).any(|y| self.get(x, y) != CLEAR));
        let (top, height) = span(self.height, &|y| (0..self.width).any(|x| self.get(x, y) != CLEAR));
        Canvas::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }

    /// The picture in true colour.
    pub fn to_image(&self) -> image::RgbImage {
        image::RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            self.get(x as i32, y as i32).rgb().into()
        })
    }
}

/// Whether this pixel is among an evenly spread `share` of all pixels.
pub fn dithered(x: i32, y: i32, share: f32) -> bool {
    const ORDER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    f32::from(ORDER[(y & 3) as usize][(x & 3) as usize]) + 0.5 < share * 16.0
}

fn diameter(radius: i32) -> u32 {
    (2 * radius + 1).max(0) as u32
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Canvas {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(at, color)| self.set(at.x, at.y, color));
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        self.fill(Rect::new(area.top_left.x, area.top_left.y, area.size.width as i32, area.size.height as i32), color);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::WHITE;

    fn picture(art: &str) -> Canvas {
        Canvas::from_ascii(art, &[('#', BLACK), ('o', WHITE)])
    }

    #[test]
    fn a_sprite_clips_at_the_edges_and_keeps_what_is_behind_it() {
        let mut canvas = picture("### ### ###");
        let sprite = picture("o. oo");
        for (x, y) in [(-1, -1), (1, 1), (9, 0), (-9, 0), (0, 9), (0, -9)] {
            canvas.blit(&sprite, x, y);
        }
        assert_eq!(canvas, picture("o## #o# #oo"));
    }

    #[test]
    fn an_outline_goes_round_the_visible_pixels() {
        assert_eq!(picture("o. oo").outlined(BLACK), picture(".#.. #o#. #oo# .##."));
    }
}

//! The one palette. A pixel is an index into it, which makes drawing and scaling cheap.
//!
//! Art uses the named ramps. The indices after them are for the camera's picture alone.

use std::{f32::consts::TAU, sync::LazyLock};

use embedded_graphics::pixelcolor::{PixelColor, raw::RawU8};

/// An index into the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub u8);

impl PixelColor for Color {
    type Raw = RawU8;
}

/// Five shades of one hue, from dark to light.
pub type Ramp = [Color; 5];

/// A sprite's see-through pixels.
pub const CLEAR: Color = Color(0);
/// Outlines and the darkest shadow.
pub const BLACK: Color = Color(1);
pub const WHITE: Color = Color(2);
pub const GREY: Ramp = ramp(0);
pub const RED: Ramp = ramp(1);
pub const ORANGE: Ramp = ramp(2);
pub const GOLD: Ramp = ramp(3);
pub const GREEN: Ramp = ramp(4);
pub const TEAL: Ramp = ramp(5);
pub const BLUE: Ramp = ramp(6);
pub const PURPLE: Ramp = ramp(7);
pub const PINK: Ramp = ramp(8);
pub const BROWN: Ramp = ramp(9);
pub const SKIN: Ramp = ramp(10);
pub const STONE: Ramp = ramp(11);
pub const MOSS: Ramp = ramp(12);

const RAMPS: u8 = 13;
const FIRST_RAMP: u8 = 3;
const FIRST_PHOTO_GREY: u8 = FIRST_RAMP + 5 * RAMPS;
/// The colours of `assets/palette.gpl`, which must list those named above, in their order.
const ART_RGB: &[u8; 3 * FIRST_PHOTO_GREY as usize] = include_bytes!(concat!(env!("OUT_DIR"), "/palette.rgb"));
const PHOTO_GREYS: u32 = 32;
const FIRST_PHOTO_COLOUR: u8 = FIRST_PHOTO_GREY + PHOTO_GREYS as u8;
/// The camera's picture keeps more brightness than colour, as the eye does: each hue has many levels and one strength.
const PHOTO_HUES: u32 = 12;
const PHOTO_LEVELS: u32 = 13;
/// How far a photo colour is from grey, in steps of a channel. Anything under half of this is shown as grey.
const PHOTO_CHROMA: f32 = 44.0;

const fn ramp(number: u8) -> Ramp {
    let first = FIRST_RAMP + 5 * number;
    [Color(first), Color(first + 1), Color(first + 2), Color(first + 3), Color(first + 4)]
}

/// Red, green and blue of every index.
pub static RGB: LazyLock<[[u8; 3]; 256]> = LazyLock::new(|| {
    let level = |step: u32, steps: u32| (step * 255 / (steps - 1)) as u8;
    let art = ART_RGB.as_chunks().0.iter().copied();
    let greys = (0..PHOTO_GREYS).map(|step| [level(step, PHOTO_GREYS); 3]);
    let hues = (0..PHOTO_HUES * PHOTO_LEVELS).map(|index| {
        let grey = f32::from(level(index % PHOTO_LEVELS, PHOTO_LEVELS));
        let (sin, cos) = ((index / PHOTO_LEVELS) as f32 / PHOTO_HUES as f32 * TAU).sin_cos();
        let (red, blue) = (PHOTO_CHROMA * cos, PHOTO_CHROMA * sin);
        [red, -(77.0 * red + 29.0 * blue) / 150.0, blue].map(|excess| (grey + excess) as u8)
    });
    let mut colours = art.chain(greys).chain(hues);
    std::array::from_fn(|_| colours.next().unwrap_or_default())
});

/// The photo hue, if any, for red and for blue less brightness, each in 64 steps from -256.
static PHOTO_HUE: LazyLock<[[Option<u8>; 64]; 64]> = LazyLock::new(|| {
    let hue = |red: usize, blue: usize| {
        let [red, blue] = [red, blue].map(|step| step as f32 * 8.0 - 252.0);
        let nearest = (blue.atan2(red) / TAU * PHOTO_HUES as f32).round().rem_euclid(PHOTO_HUES as f32);
        (red.hypot(blue) > PHOTO_CHROMA / 2.0).then_some(nearest as u8)
    };
    std::array::from_fn(|red| std::array::from_fn(|blue| hue(red, blue)))
});

impl Color {
    /// Red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        RGB[usize::from(self.0)]
    }

    /// The nearest colour in the whole palette, by search: for a picture that is converted once.
    pub fn nearest(rgb: [u8; 3]) -> Color {
        let distance = |color: &Color| {
            color.rgb().iter().zip(rgb).map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum::<u32>()
        };
        (BLACK.0..=u8::MAX).map(Color).min_by_key(distance).unwrap_or(BLACK)
    }

    /// The nearest of the colours kept for the camera's picture.
    #[inline]
    pub fn photo([red, green, blue]: [u8; 3]) -> Color {
        let grey = brightness([red, green, blue]);
        let step = |steps: u32| ((grey * (steps - 1) + 127) / 255) as u8;
        let difference = |part: u8| (256 + u32::from(part) - grey) as usize / 8;
        Color(match PHOTO_HUE[difference(red)][difference(blue)] {
            Some(hue) => FIRST_PHOTO_COLOUR + hue * PHOTO_LEVELS as u8 + step(PHOTO_LEVELS),
            None => FIRST_PHOTO_GREY + step(PHOTO_GREYS),
        })
    }

    /// The shade within its ramp, if it is in one.
    fn shade(self) -> Option<u8> {
        (FIRST_RAMP..FIRST_PHOTO_GREY).contains(&self.0).then(|| (self.0 - FIRST_RAMP) % 5)
    }

    /// One shade darker, ending at black.
    pub fn darker(self) -> Color {
        match self.shade() {
            Some(0) => BLACK,
            Some(_) => Color(self.0 - 1),
            None if self == CLEAR || self == BLACK => self,
            None if self == WHITE => GREY[4],
            None => Color::photo(self.rgb().map(|part| part / 3 * 2)),
        }
    }

    /// One shade lighter, ending at white.
    pub fn lighter(self) -> Color {
        match self.shade() {
            Some(4) => WHITE,
            Some(_) => Color(self.0 + 1),
            None if self == BLACK => GREY[0],
            None => self,
        }
    }

    /// The shade of `ramp` that is about as bright as this colour. Outlines stay black.
    pub fn tinted(self, ramp: Ramp) -> Color {
        if self == CLEAR || self == BLACK {
            return self;
        }
        ramp[self.shade().map_or(brightness(self.rgb()) as usize * 5 / 256, usize::from)]
    }
}

#[inline]
fn brightness([red, green, blue]: [u8; 3]) -> u32 {
    (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn darker_is_never_brighter() {
        for color in (0..=255).map(Color) {
            assert!(brightness(color.darker().rgb()) <= brightness(color.rgb()), "{color:?}");
        }
    }

    #[test]
    fn photo_colours_keep_their_brightness_and_their_strongest_channel() {
        let strongest = |rgb: [u8; 3]| (0..3).max_by_key(|&channel| rgb[channel]);
        for rgb in [[0, 0, 0], [255, 255, 255], [200, 30, 40], [20, 60, 190], [30, 150, 60], [150, 110, 70]] {
            let shown = Color::photo(rgb).rgb();
            assert!(brightness(shown).abs_diff(brightness(rgb)) <= 12, "{rgb:?} became {shown:?}");
            assert_eq!(strongest(shown), strongest(rgb), "{rgb:?} became {shown:?}");
        }
    }
}

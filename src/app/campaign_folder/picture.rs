//! Turns an author's picture into a portrait, a sprite or a monster in the screen's palette.

use anyhow::ensure;
use art::campaign::{PORTRAIT_SIZE, SPRITE_SIZE};
use cutout::Failure;
use game::monsters::Drawing;
use image::{Rgb, RgbImage, Rgba, RgbaImage};
use rules::campaign::PictureUse;
use ui::{Canvas, Color, palette::CLEAR};

use super::decode::Decoded;

/// The alpha from which a pixel is drawn.
const OPAQUE: u8 = 128;
/// A picture on a see-through ground that covers less than this share of it is a line drawing.
const MOST_LINES: f32 = 0.12;

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Campaign(PictureUse),
    Monster,
}

/// Pixel art is kept as it is, and a painting is shrunk. A drawing on paper or in lines is cut out, as in the Workshop.
pub fn sprite(Decoded { pixels, is_jpeg, .. }: &Decoded, purpose: Use) -> anyhow::Result<Canvas> {
    let (room, color): (_, fn([u8; 3]) -> Color) = match purpose {
        Use::Campaign(PictureUse::Portrait) => (PORTRAIT_SIZE, Color::nearest),
        Use::Campaign(PictureUse::Sprite) => (SPRITE_SIZE, Color::nearest),
        Use::Monster => (Drawing::ROOM, cutout::art_color),
    };
    let (area, drawn) = (pixels.pixels().len(), pixels.pixels().filter(|pixel| pixel[3] >= OPAQUE).count());
    let fits = pixels.width() <= room.0 as u32 && pixels.height() <= room.1 as u32;
    let is_on_paper = drawn == area && (!fits || *is_jpeg || purpose == Use::Monster);
    if is_on_paper || !fits && (drawn as f32) < MOST_LINES * area as f32 {
        match cutout::cut(&over_white(pixels), room) {
            Ok(sprite) => return Ok(sprite),
            Err(failure) => ensure!(
                failure == Failure::NoPaper || !is_on_paper && drawn > 0,
                "no drawing can be seen in this picture: draw it darker, or photograph it from nearer"
            ),
        }
    }
    let pixels = if fits { pixels.clone() } else { shrunk(pixels, room.0 as u32, room.1 as u32) };
    let nearest =
        |&Rgba([red, green, blue, alpha]): &Rgba<u8>| if alpha < OPAQUE { CLEAR } else { color([red, green, blue]) };
    Ok(Canvas::from_pixels(pixels.width() as i32, pixels.height() as i32, pixels.pixels().map(nearest).collect()))
}

fn over_white(picture: &RgbaImage) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let Rgba([red, green, blue, alpha]) = *picture.get_pixel(x, y);
        Rgb([red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8))
    })
}

/// Each pixel is the mean of those that can be seen in its block. It is drawn if they would make a line across the block,
/// so that a drawing in thin lines does not fade away.
fn shrunk(picture: &RgbaImage, most_width: u32, most_height: u32) -> RgbaImage {
    let scale = (picture.width() as f32 / most_width as f32).max(picture.height() as f32 / most_height as f32);
    let [width, height] = [picture.width(), picture.height()].map(|side| ((side as f32 / scale).round() as u32).max(1));
    RgbaImage::from_fn(width, height, |x, y| {
        let across = x * picture.width() / width..(x + 1) * picture.width() / width;
        let down = y * picture.height() / height..(y + 1) * picture.height() / height;
        let line = across.len().div_ceil(2);
        let block = down.flat_map(|y| across.clone().map(move |x| picture.get_pixel(x, y)));
        let seen: Vec<_> = block.filter(|pixel| pixel[3] >= OPAQUE).collect();
        let mean =
            |channel: usize| seen.iter().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / seen.len().max(1);
        Rgba([mean(0) as u8, mean(1) as u8, mean(2) as u8, if seen.len() >= line.max(1) { u8::MAX } else { 0 }])
    })
}

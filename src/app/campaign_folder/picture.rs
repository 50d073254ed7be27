//! Turns an author's PNG file into a portrait or a sprite in the screen's palette.

use std::io::Cursor;

use art::campaign::{PORTRAIT_SIZE, SPRITE_SIZE};
use image::{ImageFormat, ImageReader, Limits, Rgba, RgbaImage};
use rules::campaign::{OwnPicture, PictureUse};
use ui::{Color, palette::CLEAR};

use crate::devices::shielded;

pub const MAX_BYTES: u64 = 2 << 20;
const MAX_SIDE: u32 = 1024;
/// The largest picture at four channels of 16 bits, and a little more. It bounds a packed colour profile too.
const MAX_DECODED_BYTES: u64 = 9 << 20;

/// The alpha from which a pixel is drawn.
const OPAQUE: u8 = 128;

/// One that is too large for its place is shrunk, keeping its shape. Returns how many pixels were decoded.
pub fn fill(picture: &mut OwnPicture, purpose: PictureUse, bytes: &[u8]) -> anyhow::Result<u64> {
    let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png), Limits::default());
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    reader.limits(limits);
    // The decoder panics on a palette that ends within a colour.
    let decoded = shielded("the PNG decoder", || Ok(reader.decode()?))
        .map_err(|cause| anyhow::anyhow!("{cause}. Save it as a PNG of at most {MAX_SIDE} by {MAX_SIDE} pixels."))?;
    let (width, height) = if purpose == PictureUse::Portrait { PORTRAIT_SIZE } else { SPRITE_SIZE };
    let decoded_pixels = u64::from(decoded.width() * decoded.height());
    let fits = decoded.width() <= width as u32 && decoded.height() <= height as u32;
    let pixels = if fits { decoded.into_rgba8() } else { shrunk(&decoded.into_rgba8(), width as u32, height as u32) };
    let nearest = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| if alpha < OPAQUE { CLEAR } else { Color::nearest([red, green, blue]) }.0;
    picture.width = pixels.width() as i32;
    picture.pixels = pixels.pixels().map(nearest).collect();
    Ok(decoded_pixels)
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

//! Turns an author's PNG file into a portrait or a sprite in the screen's palette.

use std::io::Cursor;

use art::campaign::{PORTRAIT_SIZE, SPRITE_SIZE};
use image::{ImageFormat, ImageReader, Limits, Rgba};
use rules::campaign::{OwnPicture, PictureUse};
use ui::{Color, palette::CLEAR};

use crate::devices::shielded;

pub const MAX_BYTES: u64 = 2 << 20;
const MAX_SIDE: u32 = 1024;
/// The largest picture at four channels of 16 bits, and a little more. It bounds a packed colour profile too.
const MAX_DECODED_BYTES: u64 = 9 << 20;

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
    let pixels = if fits { decoded } else { decoded.thumbnail(width as u32, height as u32) }.into_rgba8();
    let nearest = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| if alpha < 128 { CLEAR } else { Color::nearest([red, green, blue]) }.0;
    picture.width = pixels.width() as i32;
    picture.pixels = pixels.pixels().map(nearest).collect();
    Ok(decoded_pixels)
}

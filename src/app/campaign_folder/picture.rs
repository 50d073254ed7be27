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

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{ImageFormat, imageops};
    use jpeg_encoder::{ColorType, Encoder};
    use ui::palette::{RED, WHITE};

    use super::*;
    use crate::app::{
        campaign_folder::tests::portrait,
        fuzzing::{fuzz, peak_bytes},
    };

    /// A ring in a thin pen, with a red spot at its top left, on paper that is lit from one side.
    fn photograph(width: u32, height: u32) -> RgbImage {
        RgbImage::from_fn(width, height, |x, y| {
            let [across, down] =
                [x as f32 - width as f32 / 2.0, y as f32 - height as f32 / 2.0].map(|it| it / width as f32);
            let colour = match (across.hypot(down) - 0.3).abs() {
                ..0.002 => [40.0; 3],
                _ if (across + 0.12).hypot(down + 0.12) < 0.06 => [215.0, 60.0, 65.0],
                _ => [255.0; 3],
            };
            Rgb(colour.map(|level| (level * (0.8 + 0.2 * across)) as u8))
        })
    }

    fn jpeg(picture: &RgbImage, orientation: u8, is_progressive: bool) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, 85);
        let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]].concat();
        encoder.add_exif_metadata(&exif).unwrap();
        encoder.set_progressive(is_progressive);
        encoder.encode(picture, picture.width() as u16, picture.height() as u16, ColorType::Rgb).unwrap();
        bytes
    }

    fn assert_is_the_drawing(bytes: &[u8], name: &str) {
        let sprite = portrait(bytes).unwrap();
        let at = |x: i32, y: i32| sprite.get(sprite.width() * x / 100, sprite.height() * y / 100);
        assert!(sprite.width() > 60 && RED.contains(&at(31, 31)), "{name}: {:?}", at(31, 31));
        assert_eq!([at(65, 31), at(31, 65), at(3, 3)], [WHITE, WHITE, CLEAR], "{name}");
    }

    #[test]
    fn a_phone_s_jpeg_is_turned_by_its_exif_and_cut_off_its_paper() {
        let upright = photograph(900, 1200);
        let turned = [imageops::rotate180(&upright), imageops::rotate270(&upright), imageops::rotate90(&upright)];
        for (stored, orientation) in [upright].into_iter().chain(turned).zip([1, 3, 6, 8]) {
            assert_is_the_drawing(&jpeg(&stored, orientation, orientation == 3), &format!("orientation {orientation}"));
        }
    }

    #[test]
    fn a_twelve_megapixel_picture_of_any_odd_size_is_shrunk_as_it_is_read() {
        let (large, mut png) = (photograph(3007, 4006), Cursor::new(Vec::new()));
        large.write_to(&mut png, ImageFormat::Png).unwrap();
        let ((), peak) = peak_bytes(|| assert_is_the_drawing(png.get_ref(), "PNG"));
        assert!(peak < 12 << 20, "{peak}");
        // Its decoder frees memory on other threads, which cannot be counted here.
        assert_is_the_drawing(&jpeg(&large, 1, false), "JPEG");
    }

    #[test]
    fn blank_paper_and_a_picture_past_the_limit_are_refused_with_the_cure() {
        let blank = RgbImage::from_pixel(2100, 2100, Rgb([230; 3]));
        let told = |is_progressive| portrait(&jpeg(&blank, 1, is_progressive)).unwrap_err().to_string();
        assert!(told(false).contains("no drawing can be seen") && told(true).contains("may have 4 megapixels"));
    }

    #[test]
    fn fuzz_photographs() {
        let originals = [false, true].map(|is_progressive| jpeg(&photograph(96, 128), 6, is_progressive));
        fuzz("photographs", &originals, 200, |_, bytes| portrait(bytes).is_ok());
    }
}

//! A picture of real print, to be filmed in place of a drawn card or table.

use std::hash::{Hash, Hasher};

use image::{DynamicImage, RgbImage, imageops};
use tiny_skia::{IntSize, Pixmap};

use super::wear::Wear;

/// Print as a scanner would see it. Each is equal only to itself.
#[derive(Debug)]
pub struct Scan(pub RgbImage);

impl PartialEq for Scan {
    fn eq(&self, other: &Scan) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Scan {}

impl Hash for Scan {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl Scan {
    /// The scan of a card `size` mm large, as `wear` leaves it and `shade` shows it, at about `density` pixels to a mm.
    pub(super) fn of_card(&self, size: [f32; 2], density: f32, wear: &Wear, shade: fn([u8; 3]) -> [u8; 3]) -> Pixmap {
        let reach = (f32::from(wear.bleed) / 10.0 * self.0.width() as f32 / size[0]).round() as i32;
        let run = if reach > 0 { spread(&spread(&self.0, [reach, 0]), [0, reach]) } else { self.0.clone() };
        let [width, height] = size.map(|mm| (mm * density).ceil() as u32);
        let small = DynamicImage::from(run).resize_exact(width, height, imageops::Triangle).into_rgb8();
        let pixels = small.pixels().map(|pixel| shade(wear.colour(pixel.0))).flat_map(|[r, g, b]| [r, g, b, u8::MAX]);
        Pixmap::from_vec(pixels.collect(), IntSize::from_wh(width, height).expect("a card has a size"))
            .expect("it fits")
    }

    /// The colour at this share of the way across and down.
    pub(super) fn at(&self, across: f32, down: f32) -> [f32; 3] {
        let pixel = imageops::sample_bilinear(&self.0, across.clamp(0.0, 1.0), down.clamp(0.0, 1.0));
        pixel.map_or([0.0; 3], |pixel| pixel.0.map(f32::from))
    }
}

/// Lets each ink run this many pixels to both sides.
fn spread(print: &RgbImage, [across, down]: [i32; 2]) -> RgbImage {
    RgbImage::from_fn(print.width(), print.height(), |x, y| {
        let offsets = (-across..=across).flat_map(|dx| (-down..=down).map(move |dy| (dx, dy)));
        let near = offsets
            .filter_map(|(dx, dy)| print.get_pixel_checked(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)));
        image::Rgb(near.fold([u8::MAX; 3], |darkest, pixel| [0, 1, 2].map(|i| darkest[i].min(pixel[i]))))
    })
}

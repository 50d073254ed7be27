//! Decodes an author's PNG or JPEG file, upright. A large one is shrunk as it is read, so that it is never in memory.

use std::io::Cursor;

use anyhow::{Context, bail, ensure};
use image::{DynamicImage, ImageFormat, RgbaImage, metadata::Orientation};
use jpeg_decoder::{CodingProcess, PixelFormat};

use crate::devices::shielded;

/// The longest side of what is given back.
const WORKING_SIDE: u32 = 480;
const MOST_MEGAPIXELS: u64 = 52;
const LONGEST_SIDE: u32 = 16_384;
/// A progressive JPEG or an interlaced PNG has to be held whole.
const MOST_MEGAPIXELS_AT_ONCE: u64 = 4;
/// It bounds a PNG's packed colour profile and texts.
const MOST_PNG_BYTES: usize = 9 << 20;

pub struct Decoded {
    pub pixels: RgbaImage,
    /// How many pixels the file has.
    pub area: u64,
    pub is_jpeg: bool,
}

/// The kind of file is told by its start, since phones and people give files any ending.
pub fn decode(bytes: &[u8]) -> anyhow::Result<Decoded> {
    let format = image::guess_format(bytes).ok();
    // The PNG decoder panics on a palette that ends within a colour.
    let read = shielded("the decoder", || match format {
        Some(ImageFormat::Png) => png(bytes),
        Some(ImageFormat::Jpeg) => jpeg(bytes),
        _ => bail!("this is not a PNG or JPEG picture"),
    });
    let (shrinker, area, exif) = read.map_err(|cause| {
        let cause = cause.to_string();
        anyhow::anyhow!(
            "{}. Save it as a PNG or JPEG again, no larger than 2000 by 2000 pixels.",
            cause.trim_end_matches('.')
        )
    })?;
    let mut picture = DynamicImage::from(shrinker.picture);
    picture.apply_orientation(
        exif.and_then(|exif| Orientation::from_exif_chunk(&exif)).unwrap_or(Orientation::NoTransforms),
    );
    Ok(Decoded { pixels: picture.into_rgba8(), area, is_jpeg: format == Some(ImageFormat::Jpeg) })
}

/// The picture, the file's pixels, and its EXIF data.
type Read = (Shrinker, u64, Option<Vec<u8>>);

fn checked_area(width: u32, height: u32, is_held_whole: bool) -> anyhow::Result<u64> {
    let area = u64::from(width) * u64::from(height);
    let (most, kind) =
        if is_held_whole { (MOST_MEGAPIXELS_AT_ONCE, "progressive or interlaced ") } else { (MOST_MEGAPIXELS, "") };
    ensure!(area > 0, "the picture is empty");
    ensure!(
        area <= most * 1_000_000 && width.max(height) <= LONGEST_SIDE,
        "this is {width} by {height}, and a {kind}picture may have {most} megapixels, and {LONGEST_SIDE} pixels on a side"
    );
    Ok(area)
}

fn png(bytes: &[u8]) -> anyhow::Result<Read> {
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: MOST_PNG_BYTES });
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let png::Info { width, height, interlaced, .. } = *reader.info();
    let (area, channels) = (checked_area(width, height, interlaced)?, reader.output_color_type().0.samples());
    let mut shrinker = Shrinker::new(width, height);
    if interlaced {
        let mut whole = vec![0; reader.output_buffer_size().context("the picture is too large")?];
        reader.next_frame(&mut whole)?;
        whole.chunks(width as usize * channels).for_each(|row| shrinker.add_row(row, channels));
    } else {
        while let Some(row) = reader.next_row()? {
            shrinker.add_row(row.data(), channels);
        }
    }
    Ok((shrinker, area, reader.info().exif_metadata.as_deref().map(<[u8]>::to_vec)))
}

fn jpeg(bytes: &[u8]) -> anyhow::Result<Read> {
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    decoder.read_info()?;
    let info = decoder.info().context("the picture has no size")?;
    let is_ordinary = matches!(info.pixel_format, PixelFormat::L8 | PixelFormat::RGB24)
        && info.coding_process != CodingProcess::Lossless;
    ensure!(is_ordinary, "this JPEG is for a printing press or a scanner, and is not in RGB");
    let area =
        checked_area(info.width.into(), info.height.into(), info.coding_process == CodingProcess::DctProgressive)?;
    // It gives the smallest of an eighth, a quarter, a half and the whole that has a side as long as this.
    let (width, height) = decoder.scale(WORKING_SIDE as u16, WORKING_SIDE as u16)?;
    let (mut shrinker, channels) = (Shrinker::new(width.into(), height.into()), info.pixel_format.pixel_bytes());
    decoder.decode()?.chunks(usize::from(width) * channels).for_each(|row| shrinker.add_row(row, channels));
    Ok((shrinker, area, decoder.exif_data().map(<[u8]>::to_vec)))
}

/// Takes a picture a row at a time, and keeps the mean of each square block.
struct Shrinker {
    picture: RgbaImage,
    block: u32,
    rows_taken: u32,
    height: u32,
    /// For each block of the row that is being taken: red, green and blue times alpha, and alpha.
    sums: Vec<[u32; 4]>,
}

impl Shrinker {
    fn new(width: u32, height: u32) -> Shrinker {
        let block = width.max(height).div_ceil(WORKING_SIDE);
        // A block that is cut short by the edge is left out, since it would seem see-through.
        let picture = RgbaImage::new((width / block).max(1), (height / block).max(1));
        Shrinker { sums: vec![[0; 4]; picture.width() as usize], picture, block, rows_taken: 0, height }
    }

    fn add_row(&mut self, row: &[u8], channels: usize) {
        for (sum, stretch) in self.sums.iter_mut().zip(row.chunks(self.block as usize * channels)) {
            for pixel in stretch.chunks_exact(channels) {
                let alpha = if channels.is_multiple_of(2) { u32::from(pixel[channels - 1]) } else { 255 };
                (0..3).for_each(|channel| {
                    sum[channel] += alpha * u32::from(pixel[if channels < 3 { 0 } else { channel }])
                });
                sum[3] += alpha;
            }
        }
        let y = self.rows_taken / self.block;
        self.rows_taken += 1;
        if y < self.picture.height() && (self.rows_taken.is_multiple_of(self.block) || self.rows_taken == self.height) {
            for (x, [red, green, blue, alpha]) in (0..).zip(self.sums.iter_mut().map(std::mem::take)) {
                let [red, green, blue] = [red, green, blue].map(|sum| (sum / alpha.max(1)) as u8);
                // A line across a block is enough to make it opaque, so that no thin line fades away.
                self.picture.put_pixel(x, y, [red, green, blue, (alpha / self.block).min(255) as u8].into());
            }
        }
    }
}

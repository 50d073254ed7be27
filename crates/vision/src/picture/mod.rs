//! Picture files as people save them.
//!
//! A file's kind is told by its content, never its name. JPEG decoders paint the missing part of a file that is cut
//! short grey and say nothing, so that is checked here. A picture's size is checked before any of it is decoded.

mod checks;
mod mjpeg;

use std::{
    fs::File,
    io::{BufRead, BufReader, Cursor, ErrorKind, Read, Seek},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, metadata::Orientation};

use crate::{Frame, PixelFormat};
pub use checks::MAX_MEGAPIXELS;
use checks::{check_size, jpeg_is_whole};
pub use mjpeg::{decode_mjpeg, encode_jpeg};

/// Room for the largest picture at four channels of 16 bits, uncompressed.
const MAX_BYTES: u64 = MAX_MEGAPIXELS * 1_000_000 * 8 + (1 << 20);

/// Enough of a file's start to tell its kind.
const SIGNATURE_BYTES: u64 = 32;

const CUT_SHORT: &str = "the picture is cut short: copy or save it again";
const NOT_A_PICTURE: &str = "this is not a JPEG, PNG, WebP, BMP, GIF or PNM picture: save it as one of those";

/// Reads a picture file, turned as its EXIF data says and with anything transparent laid over white.
pub fn load(path: &Path) -> Result<Frame> {
    read_file(path).and_then(|bytes| decode(&bytes)).with_context(|| format!("cannot read {}", path.display()))
}

/// Looks at the file's start first, so that a film or a device is refused without reading it all.
fn read_file(path: &Path) -> Result<Vec<u8>> {
    ensure!(!path.is_dir(), "it is a folder: name the pictures in it");
    let mut file = BufReader::new(File::open(path)?);
    let mut bytes = Vec::new();
    file.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut bytes)?;
    format_of(&bytes)?;
    let too_long = || anyhow!("the file is over {} MB: save the picture smaller", MAX_BYTES / 1_000_000);
    ensure!(file.get_ref().metadata()?.len() <= MAX_BYTES, too_long());
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, too_long());
    Ok(bytes)
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat> {
    ensure!(!bytes.is_empty(), "the file is empty");
    image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled).context(NOT_A_PICTURE)
}

fn decode(bytes: &[u8]) -> Result<Frame> {
    let format = format_of(bytes)?;
    if format == ImageFormat::Jpeg && !jpeg_is_whole(bytes) {
        // A picture that is also too large is better told so: copying it again would not help.
        if let Ok((width, height)) = ImageReader::with_format(Cursor::new(bytes), format).into_dimensions() {
            check_size(width, height)?;
        }
        return Err(anyhow!(CUT_SHORT));
    }
    // The PNG decoder panics at a palette that is not whole.
    std::panic::catch_unwind(|| decode_as(Cursor::new(bytes), format)).ok().context("the picture is damaged")?
}

fn decode_as(bytes: impl BufRead + Seek, format: ImageFormat) -> Result<Frame> {
    let mut reader = ImageReader::with_format(bytes, format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(explain)?;
    picture.apply_orientation(orientation);
    to_frame(picture)
}

fn explain(error: ImageError) -> anyhow::Error {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => anyhow!(CUT_SHORT),
        ImageError::Limits(_) => anyhow!("the picture is too large: the limit is {MAX_MEGAPIXELS} megapixels"),
        ImageError::Unsupported(error) => anyhow!("{error}: save it as an ordinary JPEG or PNG"),
        error => anyhow!("the picture is damaged or cut short ({})", error.to_string().trim()),
    }
}

fn to_frame(picture: DynamicImage) -> Result<Frame> {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    if picture.color().has_alpha() {
        let over_white = |value: u8, alpha: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
        let rgba = picture.into_rgba8();
        let bytes = rgba.pixels().flat_map(|pixel| [0, 1, 2].map(|channel| over_white(pixel[channel], pixel[3])));
        Frame::new(PixelFormat::Rgb, width, height, width * 3, bytes.collect())
    } else if picture.color().has_color() {
        Frame::new(PixelFormat::Rgb, width, height, width * 3, picture.into_rgb8().into_raw())
    } else {
        Frame::new(PixelFormat::Grey, width, height, width, picture.into_luma8().into_raw())
    }
}

#[cfg(test)]
mod tests {
    use image::{ImageBuffer, Luma, Rgb, RgbImage, Rgba, RgbaImage};

    use super::*;

    fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        picture.into().write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    /// 48 x 32, dark in its top left quarter.
    fn sample(format: ImageFormat) -> Vec<u8> {
        encoded(RgbImage::from_fn(48, 32, |x, y| Rgb([if x < 24 && y < 16 { 10 } else { 200 + x as u8 }; 3])), format)
    }

    fn with_segment(jpeg: &[u8], marker: u8, body: &[u8]) -> Vec<u8> {
        [&jpeg[..2], &[0xFF, marker], &(body.len() as u16 + 2).to_be_bytes(), body, &jpeg[2..]].concat()
    }

    fn find_marker(jpeg: &[u8], marker: u8) -> Option<usize> {
        jpeg.windows(2).position(|pair| pair == [0xFF, marker])
    }

    fn complaint(result: Result<Frame>) -> String {
        format!("{:#}", result.map(|_| ()).unwrap_err())
    }

    #[test]
    fn the_kind_is_told_by_content_and_errors_name_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("really a png.jpg");
        assert!(complaint(load(&path)).contains("really a png.jpg"));
        std::fs::write(&path, sample(ImageFormat::Png)).unwrap();
        assert_eq!(load(&path).unwrap().rgb(0, 0), [10; 3]);
        std::fs::write(&path, "").unwrap();
        assert!(complaint(load(&path)).contains("empty"));
        std::fs::write(&path, "a shopping list").unwrap();
        assert!(complaint(load(&path)).contains("not a JPEG"));
        assert!(complaint(load(folder.path())).contains("folder"));
    }

    #[test]
    fn transparency_lies_over_white_and_deep_grey_is_scaled() {
        let clear = RgbaImage::from_fn(3, 1, |x, _| Rgba([0, 0, 0, [0, 128, 255][x as usize]]));
        let frame = decode(&encoded(clear, ImageFormat::Png)).unwrap();
        assert_eq!([0, 1, 2].map(|x| frame.rgb(x, 0)[0]), [255, 127, 0]);
        let deep = ImageBuffer::from_pixel(1, 1, Luma([0x8080_u16]));
        assert_eq!(decode(&encoded(deep, ImageFormat::Png)).unwrap().rgb(0, 0), [128; 3]);
    }

    #[test]
    fn exif_turns_the_picture() {
        let quarter_turn = b"Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let frame = decode(&with_segment(&sample(ImageFormat::Jpeg), 0xE1, quarter_turn)).unwrap();
        assert_eq!((frame.width(), frame.height()), (32, 48));
        assert!(frame.rgb(28, 4)[0] < 40 && frame.rgb(4, 4)[0] > 180);
    }

    #[test]
    fn a_file_cut_short_is_refused_even_with_a_whole_thumbnail() {
        let jpeg = sample(ImageFormat::Jpeg);
        let jpeg = with_segment(&jpeg, 0xE2, &jpeg);
        for length in 3..jpeg.len() {
            assert!(complaint(decode(&jpeg[..length])).contains("cut short"), "at {length}");
            assert!(complaint(decode_mjpeg(&jpeg[..length])).contains("cut short"), "at {length}");
        }
        assert!(decode(&[&jpeg[..], &[0; 99]].concat()).is_ok());
        for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Pnm] {
            let bytes = sample(format);
            assert!(decode(&bytes).is_ok(), "{format:?}");
            assert!(complaint(decode(&bytes[..bytes.len() * 2 / 3])).contains("cut short"), "{format:?}");
        }
    }

    #[test]
    fn a_picture_over_the_limit_is_refused_from_its_header() {
        let mut jpeg = sample(ImageFormat::Jpeg);
        let size = find_marker(&jpeg, 0xC0).unwrap() + 5;
        jpeg[size..size + 4].fill(0x80);
        assert!(complaint(decode(&jpeg)).contains("65 megapixels"));
        assert!(complaint(decode(b"P5 9000 9000 255 ")).contains("9000 x 9000"));
    }

    #[test]
    fn a_png_with_a_palette_of_four_bytes_is_refused() {
        let png = b"\x89PNG\x0D\x0A\x1A\x0A\0\0\0\x0DIHDR\0\0\0\x01\0\0\0\x01\x08\x03\0\0\
            \0\x28\xCB\x34\xBB\0\0\0\x04PLTE\0\0\0\0\xB4\xA3\xAEz\0\0\0\x0AIDA\
            Tx\x9Cc\x60\0\0\0\x02\0\x01H\xAF\xA4q\0\0\0\0IEND\xAEB\x60\x82";
        assert!(complaint(decode(png)).contains("damaged"));
    }

    #[test]
    fn a_camera_frame_needs_no_huffman_tables() {
        let whole = sample(ImageFormat::Jpeg);
        let mut bare = whole.clone();
        while let Some(at) = find_marker(&bare, 0xC4) {
            bare.drain(at..at + 2 + usize::from(u16::from_be_bytes([bare[at + 2], bare[at + 3]])));
        }
        assert!(bare.len() < whole.len());
        assert_eq!(decode_mjpeg(&bare).unwrap(), decode_mjpeg(&whole).unwrap());
    }
}

//! A camera's frames as JPEG. They stay in YUV either way, since the reader wants brightness and hardly any colour.

use anyhow::{Context, Result, bail, ensure};
use jpeg_encoder::{Encoder, ImageBuffer, JpegColorType, SamplingFactor, rgb_to_ycbcr};
use zune_jpeg::{JpegDecoder, PlaneInfo, zune_core::bytestream::ZCursor};

use crate::{
    Frame, Levels, PixelFormat,
    picture::checks::{check_size, jpeg_is_whole},
};

/// Fine enough that a thin line keeps its colour.
const QUALITY: u8 = 90;

/// Decodes one frame of a camera's MJPEG stream, which may leave out the standard Huffman tables.
pub fn decode_mjpeg(bytes: &[u8]) -> Result<Frame> {
    ensure!(bytes.starts_with(&[0xFF, 0xD8]), "the camera's frame is not a JPEG picture");
    ensure!(jpeg_is_whole(bytes), "the camera's frame is cut short");
    let damaged = "the camera's frame is damaged";
    let mut decoder = JpegDecoder::new(ZCursor::new(bytes));
    decoder.decode_headers().context(damaged)?;
    let (width, height) = decoder.output_dimensions().context(damaged)?;
    check_size(width as u32, height as u32)?;
    let mut raw = decoder.raw_output();
    let (count, layout) = raw.num_components().zip(raw.layout()).context(damaged)?;
    let mut planes: Vec<Vec<u8>> = layout[..count].iter().map(|plane| vec![0; plane.byte_size]).collect();
    raw.decode_into_planes(&mut planes.iter_mut().map(Vec::as_mut_slice).collect::<Vec<_>>()).context(damaged)?;

    let (mut bytes, stride) = (planes.remove(0), layout[0].stride);
    bytes.truncate(stride * height);
    let format = match planes.len() {
        0 => PixelFormat::Grey,
        2 => PixelFormat::Yuv420,
        _ => bail!("the camera's frame is neither grey nor YUV"),
    };
    bytes.reserve_exact(planes.len() * stride / 2 * height.div_ceil(2));
    for (plane, about) in planes.iter().zip(&layout[1..]) {
        append_at_half_size(&mut bytes, plane, about, &layout[0]);
    }
    Ok(Frame::new(format, width, height, stride, bytes)?.with_levels(Levels::Full))
}

/// Adds one sample of a plane of colour for every two by two of `luma`.
fn append_at_half_size(bytes: &mut Vec<u8>, plane: &[u8], about: &PlaneInfo, luma: &PlaneInfo) {
    let (across, whole) = (2 * about.horizontal_sampling_factor, luma.horizontal_sampling_factor);
    for y in (0..luma.height).step_by(2) {
        let row = &plane[y * about.vertical_sampling_factor / luma.vertical_sampling_factor * about.stride..];
        if across == whole {
            bytes.extend_from_slice(&row[..luma.stride / 2]);
        } else {
            bytes.extend((0..luma.stride / 2).map(|x| row[(x * across / whole).min(about.width - 1)]));
        }
    }
}

/// A frame as a JPEG picture.
pub fn encode_jpeg(frame: &Frame) -> Result<Vec<u8>> {
    ensure!(frame.width().max(frame.height()) <= u16::MAX.into(), "the frame is too large for JPEG");
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, QUALITY);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder.encode_image(FullRange::new(frame))?;
    Ok(jpeg)
}

/// A frame in JPEG's own YUV, which runs from 0 to 255.
struct FullRange<'a> {
    frame: &'a Frame,
    luma: [u8; 256],
    chroma: [u8; 256],
}

impl FullRange<'_> {
    fn new(frame: &Frame) -> FullRange<'_> {
        let (black, white) = (f32::from(frame.black()), f32::from(frame.white()));
        let colours = if frame.levels() == Levels::Full { 255.0 } else { 224.0 };
        let luma = std::array::from_fn(|level| ((level as f32 - black) * 255.0 / (white - black)).round() as u8);
        let chroma = std::array::from_fn(|level| ((level as f32 - 128.0) * 255.0 / colours + 128.0).round() as u8);
        FullRange { frame, luma, chroma }
    }
}

impl ImageBuffer for FullRange<'_> {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        JpegColorType::Ycbcr
    }

    fn width(&self) -> u16 {
        self.frame.width() as u16
    }

    fn height(&self) -> u16 {
        self.frame.height() as u16
    }

    fn fill_buffers(&self, y: u16, [lumas, blues, reds, _]: &mut [Vec<u8>; 4]) {
        for x in 0..self.frame.width() {
            let (luma, blue, red) = match (self.frame.format(), self.frame.stored(x, y.into())) {
                (PixelFormat::Grey | PixelFormat::Rgb, [red, green, blue]) => rgb_to_ycbcr(red, green, blue),
                (_, [y, u, v]) => (self.luma[usize::from(y)], self.chroma[usize::from(u)], self.chroma[usize::from(v)]),
            };
            lumas.push(luma);
            blues.push(blue);
            reds.push(red);
        }
    }
}

#[cfg(test)]
mod tests {
    use image::RgbImage;
    use jpeg_encoder::ColorType;

    use super::*;

    fn is_close(frame: &Frame, picture: &RgbImage) -> bool {
        let seen = frame.to_image();
        seen.dimensions() == picture.dimensions() && seen.iter().zip(picture.iter()).all(|(a, b)| a.abs_diff(*b) < 14)
    }

    #[test]
    fn any_size_and_sampling_decodes_to_its_colours() {
        use SamplingFactor::{R_4_1_1, R_4_2_0, R_4_2_2, R_4_4_0, R_4_4_4};
        for (width, height) in [(1, 1), (17, 9), (40, 31), (64, 48)] {
            let picture = RgbImage::from_fn(width, height, |x, y| [30 + 2 * x as u8, 40 + 3 * y as u8, 200].into());
            for sampling in [R_4_4_4, R_4_2_2, R_4_2_0, R_4_4_0, R_4_1_1] {
                let mut jpeg = Vec::new();
                let mut encoder = Encoder::new(&mut jpeg, 98);
                encoder.set_sampling_factor(sampling);
                encoder.encode(&picture, width as u16, height as u16, ColorType::Rgb).unwrap();
                assert!(is_close(&decode_mjpeg(&jpeg).unwrap(), &picture), "{width} x {height} at {sampling:?}");
            }
        }
    }

    #[test]
    fn every_format_keeps_its_colours_through_jpeg() {
        let yuyv = Frame::new(PixelFormat::Yuyv, 4, 2, 8, [200, 110, 200, 140].repeat(4)).unwrap();
        let planar = Frame::new(PixelFormat::Yuv420, 2, 2, 2, vec![50, 50, 50, 50, 150, 120]).unwrap();
        let rgb = Frame::new(PixelFormat::Rgb, 1, 1, 3, vec![200, 30, 90]).unwrap();
        let grey = Frame::new(PixelFormat::Grey, 1, 1, 1, vec![77]).unwrap();
        for frame in [yuyv.clone().with_levels(Levels::Full), yuyv, planar, rgb, grey] {
            assert!(is_close(&decode_mjpeg(&encode_jpeg(&frame).unwrap()).unwrap(), &frame.to_image()), "{frame:?}");
        }
    }
}

//! A monster's picture, as it is stored.

use serde::{Deserialize, Serialize};
use ui::{Canvas, Color, palette::CLEAR};

/// A letter for each of the art's colours, in the palette's fixed order.
const LETTERS: &[u8; 68] = b".#_ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!$%&()*+-:;=?";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    width: u8,
    height: u8,
    /// Row by row, each run of one colour as its letter, after its length if that is more than 1.
    runs: String,
}

impl Drawing {
    /// The largest width and height, which leave a fight's panels clear.
    pub const ROOM: (i32, i32) = (116, 104);

    /// `picture` must fit in [`Drawing::ROOM`], and have only the art's colours. Any margin is cut off.
    pub fn of(picture: &Canvas) -> Drawing {
        let (picture, mut runs) = (picture.trimmed(), String::new());
        for run in picture.pixels().chunk_by(PartialEq::eq) {
            runs.extend((run.len() > 1).then(|| run.len().to_string()));
            runs.push(LETTERS[usize::from(run[0].0)].into());
        }
        Drawing { width: picture.width() as u8, height: picture.height() as u8, runs }
    }

    /// Whatever a damaged record holds, this is a picture that fits.
    pub fn picture(&self) -> Canvas {
        let (width, height) =
            (i32::from(self.width).clamp(1, Drawing::ROOM.0), i32::from(self.height).clamp(1, Drawing::ROOM.1));
        let (mut pixels, area, mut length) = (Vec::new(), (width * height) as usize, 0);
        for byte in self.runs.bytes() {
            if byte.is_ascii_digit() {
                length = (10 * length + usize::from(byte - b'0')).min(area);
            } else if pixels.len() < area {
                let color = LETTERS.iter().position(|&letter| letter == byte).map_or(CLEAR, |index| Color(index as u8));
                pixels.extend(std::iter::repeat_n(color, std::mem::take(&mut length).max(1)));
            }
        }
        pixels.resize(area, CLEAR);
        Canvas::from_pixels(width, height, pixels)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_picture_comes_back_as_it_was(runs in prop::collection::vec((0..=ui::palette::MOSS[4].0, 1..30_usize), 1..40)) {
            let pixels: Vec<Color> = runs.into_iter().flat_map(|(color, length)| vec![Color(color); length]).collect();
            let picture = Canvas::from_fn(23, 17, |x, y| pixels[(y * 23 + x) as usize % pixels.len()]);
            prop_assert_eq!(Drawing::of(&picture).picture(), picture.trimmed());
        }

        #[test]
        fn any_record_gives_a_picture_that_fits(width: u8, height: u8, runs in "[0-9A-C.é ]{0,60}") {
            let picture = Drawing { width, height, runs }.picture();
            prop_assert!((1..=Drawing::ROOM.0).contains(&picture.width()) && (1..=Drawing::ROOM.1).contains(&picture.height()));
        }
    }
}

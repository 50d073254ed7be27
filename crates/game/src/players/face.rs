//! What a player drew in their card's window.

use image::RgbImage;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use ui::{
    Canvas, Color, Rect,
    palette::{BLACK, BLUE, BROWN, GOLD, GREEN, GREY, ORANGE, PINK, PURPLE, RED, TEAL, WHITE},
    widgets,
};

use crate::Stored;

/// Pixels across and down.
pub const SIDE: u8 = 80;

const PAPER: char = '.';
/// What a pixel can be, by its letter in the file. The letters outlast any change to the palette.
const PENS: [(char, Color); 16] = [
    (PAPER, WHITE),
    ('k', BLACK),
    (PENCIL, GREY[2]),
    ('r', RED[2]),
    ('R', RED[4]),
    ('o', ORANGE[2]),
    ('y', GOLD[3]),
    ('g', GREEN[2]),
    ('G', GREEN[4]),
    ('t', TEAL[2]),
    ('b', BLUE[2]),
    ('B', BLUE[4]),
    ('p', PURPLE[2]),
    ('P', PURPLE[4]),
    ('i', PINK[3]),
    ('n', BROWN[2]),
];
/// A grey pixel this light, out of 255, is bare paper in a poor light, unless it is part of a thin line.
const DIMMEST_PAPER: u8 = 170;
/// A pixel is grey if its primaries differ by less than this, out of 255.
const GREY_SPREAD: u8 = 30;
/// A pencil's line is at least this much darker than the paper on both sides. The card's printed guides are paler.
const FAINTEST_PENCIL: i32 = 32;
/// Pixels from the middle of a pencil's line to the paper beside it.
const PENCIL_REACH: i32 = 2;
const PENCIL: char = 'e';
/// With fewer inked pixels than this, a window holds only dirt.
const LEAST_INK: usize = 40;

/// A drawing, as rows of letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    #[serde(deserialize_with = "square")]
    rows: Vec<String>,
}

impl Stored for Face {
    const NAME: &'static str = "face";
    const VERSION: u32 = 1;
}

fn square<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let whole = |rows: &Vec<String>| rows.iter().map(String::len).eq([usize::from(SIDE); SIDE as usize]);
    Some(Vec::deserialize(from)?).filter(whole).ok_or_else(|| D::Error::custom("the drawing has the wrong size"))
}

impl Face {
    /// The drawing in a photograph of a window, [`SIDE`] pixels square, unless there is none.
    pub fn traced(window: &RgbImage) -> Option<Face> {
        let window =
            Canvas::from_fn(SIDE.into(), SIDE.into(), |x, y| Color::photo(window.get_pixel(x as u32, y as u32).0));
        let lights: Vec<i32> =
            window.pixels().iter().map(|color| color.rgb().into_iter().map(i32::from).sum::<i32>() / 3).collect();
        let pen = |x, y| match nearest_pen(window.get(x, y).rgb()) {
            PAPER if is_on_pencil_line(&lights, x, y) => PENCIL,
            pen => pen,
        };
        let row = |y| (0..SIDE.into()).map(|x| pen(x, y)).collect();
        let rows: Vec<String> = (0..SIDE.into()).map(row).collect();
        let ink = rows.iter().flat_map(|row| row.chars()).filter(|&pen| pen != PAPER).count();
        (ink >= LEAST_INK).then_some(Face { rows })
    }

    /// The drawing at `1 / shrink` of its size. Ink wins over paper, so that no line is lost.
    fn picture(&self, shrink: i32) -> Canvas {
        let side = i32::from(SIDE) / shrink;
        Canvas::from_fn(side, side, |x, y| {
            let block = (0..shrink * shrink).map(|at| (x * shrink + at % shrink, y * shrink + at / shrink));
            let pens = block.map(|(x, y)| char::from(self.rows[y as usize].as_bytes()[x as usize]));
            let inked: Vec<char> = pens.filter(|&pen| pen != PAPER).collect();
            let pen = inked.get(inked.len() / 2).filter(|_| inked.len() as i32 * 2 >= shrink);
            PENS.iter().find(|(letter, _)| Some(letter) == pen).map_or(WHITE, |&(_, color)| color)
        })
    }
}

/// Whether a pixel is darker than both of its sides. Shade, and the blurred edge of a bold line, are not.
fn is_on_pencil_line(lights: &[i32], x: i32, y: i32) -> bool {
    let light = |across: i32, down: i32| {
        let [x, y] = [x + across, y + down].map(|at| at.clamp(0, i32::from(SIDE) - 1));
        lights.get((y * i32::from(SIDE) + x) as usize).copied().unwrap_or(0)
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(across, down)| {
        let side = |way: i32| light(way * across, way * down);
        side(PENCIL_REACH).min(side(-PENCIL_REACH)) - side(0) >= FAINTEST_PENCIL
    })
}

fn nearest_pen(rgb: [u8; 3]) -> char {
    let (least, most) = (rgb.into_iter().min().unwrap_or(0), rgb.into_iter().max().unwrap_or(0));
    if least >= DIMMEST_PAPER && most - least < GREY_SPREAD {
        return PAPER;
    }
    // A photograph's colours are weak, so hue counts for more than brightness, and only grey is taken for grey.
    let parts = |[red, green, blue]: [u8; 3]| {
        let [red, green, blue] = [red, green, blue].map(f32::from);
        let (across, up) = (red - (green + blue) / 2.0, (green - blue) * 0.87);
        let scale = if across.hypot(up) < f32::from(GREY_SPREAD) { 0.0 } else { 200.0 / across.hypot(up) };
        [(red + green + blue) / 3.0, across * scale, up * scale]
    };
    let own = parts(rgb);
    let distance = |color: Color| parts(color.rgb()).iter().zip(own).map(|(a, b)| (a - b).powi(2)).sum::<f32>() as u32;
    PENS[1..].iter().min_by_key(|&&(_, color)| distance(color)).map_or(PAPER, |&(letter, _)| letter)
}

/// The sizes at which a player is shown.
#[derive(Clone, Copy)]
pub enum Size {
    /// 82 pixels square.
    Large,
    /// 42, beside a fighter's health.
    Medium,
    /// 18, in a row of a table.
    Small,
}

/// A player's picture in a frame, at each size.
pub struct Portrait([Canvas; 3]);

impl Portrait {
    /// A card that has yet to be drawn on shows its number, counted from 1.
    pub fn new(face: Option<&Face>, ordinal: u8) -> Portrait {
        Portrait([(1, ui::Font::Huge), (2, ui::Font::Large), (5, ui::Font::Body)].map(|(shrink, font)| {
            let side = i32::from(SIDE) / shrink + 2;
            let (mut picture, area) = (Canvas::new(side, side), Rect::new(0, 0, side, side));
            widgets::rounded(&mut picture, area, BLACK);
            picture.fill(area.inset(1), WHITE);
            if let Some(face) = face {
                picture.blit(&face.picture(shrink), 1, 1);
            } else {
                let line = area.below((side - font.cap_height()) / 2);
                picture.write(&ordinal.to_string(), line, font.pen(BLUE[2]).flat().centred());
            }
            picture
        }))
    }

    pub fn at(&self, size: Size) -> &Canvas {
        &self.0[size as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window(paper: [u8; 3], ink: [u8; 3]) -> RgbImage {
        RgbImage::from_fn(SIDE.into(), SIDE.into(), |x, _| image::Rgb(if x / 3 == 13 { ink } else { paper }))
    }

    #[test]
    fn a_felt_pen_s_line_keeps_its_colour_at_every_size_and_grey_paper_turns_white() {
        let pens =
            [([30, 30, 35], BLACK), ([200, 40, 50], RED[2]), ([40, 80, 200], BLUE[2]), ([40, 150, 60], GREEN[2])];
        for (ink, color) in pens {
            let face = Face::traced(&window([205, 200, 195], ink)).unwrap();
            for shrink in [1, 2, 5] {
                let picture = face.picture(shrink);
                assert_eq!([picture.get(40 / shrink, 3), picture.get(0, 3)], [color, WHITE], "{ink:?} at 1/{shrink}");
            }
        }
    }

    #[test]
    fn a_pencil_s_pale_uneven_line_is_unbroken_at_every_size() {
        let level = |x: u32, y: u32| if x == 40 { 150 + (y % 7 * 10) as u8 } else { 255 };
        let window = RgbImage::from_fn(SIDE.into(), SIDE.into(), |x, y| image::Rgb([level(x, y); 3]));
        let face = Face::traced(&window).unwrap();
        for shrink in [1, 2, 5] {
            let picture = face.picture(shrink);
            assert!((0..i32::from(SIDE) / shrink).all(|y| picture.get(40 / shrink, y) != WHITE), "at 1/{shrink}");
        }
    }

    #[test]
    fn an_empty_window_is_no_face() {
        assert_eq!(Face::traced(&window([240; 3], [220; 3])), None);
        let shaded =
            RgbImage::from_fn(SIDE.into(), SIDE.into(), |x, _| image::Rgb([if x < 30 { 190 } else { 250 }; 3]));
        assert_eq!(Face::traced(&shaded), None);
    }
}

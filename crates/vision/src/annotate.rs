//! Pictures of what each stage saw, for finding out why a card fails.

use image::{GenericImage, Rgb, RgbImage, imageops};
use opencv::{
    core::{self, Scalar, Vec3b},
    imgproc,
    prelude::*,
};

use crate::{
    Frame, Reading,
    blobs::Blobs,
    find::{markers::Marker, placing::Placed},
    geometry::{Affine, SQUARE, Vec2, point},
    plane::Plane,
    pyramid::scale_of,
    read::{
        evidence::Evidence,
        ink::Tint,
        network::{Guess, Network},
        outline::Outline,
        printed,
        profile::{Profile, Role},
        shapes::Shapes,
        verdict::{Verdict, Workings},
    },
};

const GOOD: [u8; 3] = [0, 220, 0];
const DOUBTFUL: [u8; 3] = [255, 170, 0];
const TEXT: [u8; 3] = [255, 255, 255];

/// The frame is drawn no larger than this, in pixels, so that lines and words stay legible on a large photograph.
const LONGEST_SIDE: usize = 1600;

/// The side of each view of a window, and the height of a line of text, in pixels.
const PANEL: u32 = 288;
const LINE: u32 = 18;

/// What the stages saw in one frame.
#[derive(Default)]
pub struct Notes {
    levels: Vec<(usize, RgbImage, Vec<Affine>)>,
    attempts: Vec<Attempt>,
}

/// One try at reading one window.
struct Attempt {
    views: Vec<Plane>,
    outlines: Vec<Outline>,
    lines: Vec<String>,
}

impl Notes {
    pub(super) fn level(&mut self, level: usize, plane: &Plane, blobs: &Blobs, squares: &[Affine]) {
        let mut picture = RgbImage::from_pixel(plane.width as u32, plane.height as u32, Rgb([200; 3]));
        for run in blobs.all.iter().flat_map(|blob| blobs.runs(blob)) {
            (run.left..run.right).for_each(|x| picture.put_pixel(x, run.y, Rgb([0; 3])));
        }
        self.levels.push((level, picture, squares.to_vec()));
    }

    pub(super) fn attempt(&mut self, frame: &Frame, name: &str, verdict: &Verdict, workings: Option<Workings>) {
        let mut lines = vec![match verdict {
            Ok(Some((card, _))) => format!("{name}: {} in {} ink", card.spell, card.ink_id()),
            Ok(None) => format!("{name}: blank"),
            Err(refusal) => format!("{name}: refused by {}", refusal.check),
        }];
        let Some(Workings { card, window, mask, shapes }) = &workings else {
            return self.attempts.push(Attempt { views: Vec::new(), outlines: Vec::new(), lines });
        };
        lines.push(format!("out of 255: noise {}, darkest ink {}", window.noise, window.ink));
        let mut outlines = Vec::new();
        let mut describe = |role: Role, outline: &Outline| {
            let Guess { shape, chance } = Network::trained().guess(&Profile::of(outline, role));
            lines.push(format!("{role:?} shape: if drawn, {:.1}% a {}", chance * 100.0, shape.id()));
            outlines.push(outline.clone());
        };
        if let Ok(Some(Shapes { big, small, strays })) = shapes {
            describe(Role::Big, big);
            small.iter().for_each(|small| describe(Role::Small, small));
            let made = printed::big_shape(big).map_or("drawn", |_| "printed");
            lines.push(format!("{made}; {} gaps; {strays} stray marks", big.gaps_over(0.0).count()));
            let Tint { strength, error, hue, .. } = Evidence { frame, card, others: &[], window }.tint(big);
            lines.push(format!("colour: strength {strength:.2} (give or take {error:.2}) hue {hue:.0}"));
        }
        let mask = Plane { pixels: mask.pixels.iter().map(|flag| 255 - flag * 255).collect(), ..*mask };
        let views = vec![window.seen.clone(), window.paper.clone(), window.darkness.clone(), mask];
        self.attempts.push(Attempt { views, outlines, lines });
    }

    /// The pictures, each with a name that sorts in the order of the stages.
    pub(super) fn draw(
        self,
        frame: &Frame,
        cards: &[Placed],
        loose: &[Marker],
        reading: &Reading,
    ) -> opencv::Result<Vec<(String, RgbImage)>> {
        let mut pictures = Vec::new();
        for (level, mut picture, squares) in self.levels {
            for square in squares {
                polygon(&mut picture, &SQUARE.map(|corner| square.map(corner * 3.0) * scale_of(level)), DOUBTFUL)?;
            }
            pictures.push((format!("1-squares-level-{level}"), picture));
        }
        pictures.push(("2-cards".to_owned(), draw_cards(frame, cards, loose, reading)?));
        for (index, attempt) in self.attempts.iter().enumerate() {
            pictures.push((format!("3-window-{:02}", index + 1), attempt.draw()?));
        }
        Ok(pictures)
    }
}

impl Attempt {
    fn draw(&self) -> opencv::Result<RgbImage> {
        let mut picture = RgbImage::new(4 * PANEL, PANEL + LINE * (self.lines.len() as u32 + 2));
        for ((view, title), left) in self.views.iter().zip(["seen", "paper", "darkness", "ink"]).zip(0..) {
            let grey = |x: u32, y: u32| Rgb([view.row(y as usize)[x as usize]; 3]);
            let small = RgbImage::from_fn(view.width as u32, view.height as u32, grey);
            let large = imageops::resize(&small, PANEL, PANEL, imageops::FilterType::Nearest);
            picture.copy_from(&large, left * PANEL, LINE).expect("the picture is four panels wide");
            write(&mut picture, title, point((left * PANEL + 4) as f32, LINE as f32 - 5.0), TEXT)?;
        }
        let zoom = PANEL as f32 / self.views.first().map_or(1, |view| view.width) as f32;
        for outline in &self.outlines {
            let edge = outline.around(0.0).map(|at| at * zoom);
            let edge: Vec<Vec2> = edge.map(|at| at + point(3.0 * PANEL as f32, LINE as f32)).collect();
            polygon(&mut picture, &edge, GOOD)?;
        }
        for (line, row) in self.lines.iter().zip(2..) {
            write(&mut picture, line, point(4.0, (PANEL + LINE * row) as f32), TEXT)?;
        }
        Ok(picture)
    }
}

fn draw_cards(frame: &Frame, cards: &[Placed], loose: &[Marker], reading: &Reading) -> opencv::Result<RgbImage> {
    let every = frame.width().max(frame.height()).div_ceil(LONGEST_SIDE);
    let (width, height) = (frame.width().div_ceil(every) as u32, frame.height().div_ceil(every) as u32);
    let mut picture = RgbImage::from_fn(width, height, |x, y| Rgb(frame.rgb(x as usize * every, y as usize * every)));
    let scale = (every as f32).recip();
    let placed = cards.iter().flat_map(|card| &card.markers).map(|marker| (marker, GOOD));
    for (marker, colour) in placed.chain(loose.iter().map(|marker| (marker, DOUBTFUL))) {
        let place = marker.place.scaled(scale);
        polygon(&mut picture, &SQUARE.map(|corner| place.map(corner * 3.0)), colour)?;
        let label = format!("{}: {:.0}%", marker.id, marker.score * 100.0);
        write(&mut picture, &label, place.origin + point(-24.0, -4.0 * place.scale()), colour)?;
    }
    for card in cards {
        let pose = card.pose();
        let spell = reading.cards.iter().find(|read| read.pose == pose).map(|read| read.spell.to_string());
        let emblem =
            reading.emblems.iter().find(|read| read.pose == pose).map(|read| format!("emblem {}", read.number));
        let name = spell.or(emblem).or_else(|| reading.blanks.contains(&pose).then(|| "blank".to_owned()));
        let colour = if name.is_some() { GOOD } else { DOUBTFUL };
        polygon(&mut picture, &card.corners().map(|corner| corner * scale), colour)?;
        let centre = card.view.map(card.layout.window_centre) * scale;
        write(&mut picture, name.as_deref().unwrap_or("refused"), centre - point(40.0, 0.0), colour)?;
    }
    if let Some(hint) = reading.hint {
        write(&mut picture, hint.id(), point(4.0, LINE as f32), DOUBTFUL)?;
    }
    Ok(picture)
}

fn polygon(picture: &mut RgbImage, corners: &[Vec2], colour: [u8; 3]) -> opencv::Result<()> {
    let corners: core::Vector<core::Point> = corners.iter().map(|&at| pixel(at)).collect();
    imgproc::polylines(&mut canvas(picture)?, &corners, true, scalar(colour), 1, imgproc::LINE_AA, 0)
}

/// Writes on a black strip, to be legible on anything.
fn write(picture: &mut RgbImage, text: &str, at: Vec2, colour: [u8; 3]) -> opencv::Result<()> {
    let (font, size, at, mut descent) = (imgproc::FONT_HERSHEY_SIMPLEX, 0.45, pixel(at), 0);
    let extent = imgproc::get_text_size(text, font, size, 1, &mut descent)?;
    let strip = core::Rect::new(at.x, at.y - extent.height - 1, extent.width, extent.height + descent + 1);
    let mut canvas = canvas(picture)?;
    imgproc::rectangle(&mut canvas, strip, Scalar::default(), imgproc::FILLED, imgproc::LINE_8, 0)?;
    imgproc::put_text(&mut canvas, text, at, font, size, scalar(colour), 1, imgproc::LINE_AA, false)
}

fn canvas(picture: &mut RgbImage) -> opencv::Result<opencv::boxed_ref::BoxedRefMut<'_, Mat>> {
    Mat::new_rows_cols_with_bytes_mut::<Vec3b>(picture.height() as i32, picture.width() as i32, picture)
}

fn pixel(at: Vec2) -> core::Point {
    core::Point::new(at.x as i32, at.y as i32)
}

fn scalar([red, green, blue]: [u8; 3]) -> Scalar {
    Scalar::new(red.into(), green.into(), blue.into(), 0.0)
}

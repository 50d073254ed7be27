//! A card's window, seen square on and with the light taken out.
//!
//! Shadows come in from outside the window, and ink does not. So the paper's brightness is what is left after closing
//! over thin lines and filling every dark hollow that does not drain to the edge. That follows a hard shadow, the
//! shadow of a finger and the bands of a flickering lamp. A hand counts as a shadow: it shows by the lines it hides.
//! Crayon comes up to a line, which a small shape does not, so shallow hollows also drain into the lines.

use opencv::{
    core::{self, Size},
    imgproc,
    prelude::*,
};

use crate::{
    Frame,
    find::placing::Placed,
    geometry::{Affine, Homography, SQUARE, Vec2, point},
    layouts::{Layout, POCKET, Style},
    plane::{Morph, Plane, morph, part_of, quantile},
    pyramid::{Pyramid, scale_of},
    read::tuning,
    sampling::warp,
    tuning::{EVEN_LIGHT, LEAST_WINDOW_PIXEL, SAME_LIGHT, SOLID_INK},
};

/// Statistics of a window look at one pixel in this many. It shares no factor with a window's side.
const SPARSE: usize = 7;

/// The brightness to which a dark window's paper is raised, so that smoothing keeps fractions of a level.
const RAISED_PAPER: f32 = 160.0;

/// Samples along each side of a window, when looking for colour in it.
const COLOUR_SAMPLES: usize = 20;

/// The most that a noisy window is smoothed, in passes.
const MOST_SMOOTHING: i32 = 4;

/// What is done to a window before it is flattened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Plain,
    /// Strokes that lie side by side are blurred into one line, which may be too broad for any other filter.
    BroadLine,
    /// The darkest of red, green and blue is taken, in which yellow and pale colours show.
    DarkestPrimary,
}

#[derive(Clone, Default)]
pub struct Window {
    /// As the camera saw it.
    pub seen: Plane,
    /// The filter that the other planes were made with, once they have been.
    filter: Option<Filter>,
    filtered: Plane,
    /// The brightness that bare paper would have, times `gain`.
    pub paper: Plane,
    /// The share of that light which each pixel lacks, out of 255.
    pub darkness: Plane,
    /// The greatest darkness near each pixel.
    pub peaks: Plane,
    /// The darkness that noise alone gives to bare paper.
    pub noise: u8,
    /// The darkness of the darkest lines.
    pub ink: u8,
    pub gain: f32,
    /// `seen`, filtered, smoothed and times `gain`.
    pub smooth: Plane,
    /// Room to work out the paper in.
    spare: [Plane; 3],
}

/// From a window's pixels to the frame.
pub fn window_view(card: &Placed) -> Homography {
    card.view.after(card.layout.window().into())
}

impl Window {
    pub fn rectify(&mut self, pyramid: &Pyramid, card: &Placed) {
        let (side, view) = (card.layout.window_pixels, window_view(card));
        self.filter = None;
        let pixel = view.around(point(0.5, 0.5) * side as f32, 1.0).scale();
        let level = pyramid.level_for(pixel, LEAST_WINDOW_PIXEL);
        let corners = SQUARE.map(|corner| view.map((corner + point(1.0, 1.0)) * (side as f32 / 2.0)));
        let (plane, scale) = (pyramid.within(level, corners), scale_of(level));
        let to_level = Affine { origin: Vec2::default(), x: point(scale, 0.0), y: point(0.0, scale) };
        warp(&plane, &Homography::from(to_level).after(view), self.seen.reshape(side, side));
    }

    /// Works out the darkness through `filter`, unless that has just been done.
    pub fn flatten(&mut self, frame: &Frame, card: &Placed, filter: Filter) -> opencv::Result<()> {
        if self.filter.replace(filter) == Some(filter) {
            return Ok(());
        }
        self.filtered.clone_from(&self.seen);
        if filter == Filter::DarkestPrimary {
            let (view, side) = (window_view(card), self.seen.width);
            for (index, pixel) in self.filtered.pixels.iter_mut().enumerate() {
                let at = view.map(point((index % side) as f32 + 0.5, (index / side) as f32 + 0.5));
                *pixel = frame.black() + part_of(extremes(frame, at)[0], frame.white() - frame.black());
            }
        }
        self.flatten_filtered(card.layout, filter)
    }

    /// Takes a grey picture of a pocket card's window, and flattens it.
    pub fn load(&mut self, pixels: &[u8], filter: Filter) -> opencv::Result<()> {
        self.seen.reshape(POCKET.window_pixels, POCKET.window_pixels).pixels.copy_from_slice(pixels);
        self.filtered.clone_from(&self.seen);
        self.flatten_filtered(&POCKET, filter)
    }

    /// Smooths the window more and more, until its noise is low.
    fn flatten_filtered(&mut self, layout: &Layout, filter: Filter) -> opencv::Result<()> {
        let widest_line = tuning::WIDEST_LINE_PIXELS;
        let (mut smoothing, widest_line) = match filter {
            Filter::BroadLine => (2, 2 * widest_line - 1),
            Filter::DarkestPrimary => (1, widest_line),
            Filter::Plain => (0, widest_line),
        };
        loop {
            self.divide_by_paper(layout, smoothing, widest_line)?;
            if self.noise <= tuning::MOST_NOISE || smoothing >= MOST_SMOOTHING {
                return Ok(());
            }
            smoothing += 1 + i32::from(self.noise > 2 * tuning::MOST_NOISE);
        }
    }

    fn divide_by_paper(&mut self, layout: &Layout, smoothing: i32, widest_line: i32) -> opencv::Result<()> {
        let side = self.seen.width;
        self.smooth.clone_from(&self.filtered);
        self.gain = 1.0;
        if smoothing > 0 {
            self.gain = (RAISED_PAPER / f32::from(sparse_quantile(&self.filtered, 0.98).max(1))).max(1.0);
            self.filtered.mat()?.convert_to(
                &mut self.paper.reshape(side, side).mat_mut()?,
                -1,
                self.gain.into(),
                0.0,
            )?;
            let size = Size::new(2 * smoothing + 1, 2 * smoothing + 1);
            imgproc::gaussian_blur_def(&self.paper.mat()?, &mut self.smooth.mat_mut()?, size, 0.0)?;
        }
        morph(&self.smooth, &mut self.paper, Morph::Close, widest_line);
        let hollow = self.fill_hollows()?;
        if layout.style == Style::Outline && hollow > tuning::LEAST_WASHED_SHARE {
            self.drain_into_lines()?;
        }
        self.follow_shadow()?;
        let pairs = self.smooth.pixels.iter().zip(&self.paper.pixels);
        for (darkness, (&seen, &paper)) in self.darkness.reshape(side, side).pixels.iter_mut().zip(pairs) {
            *darkness = whole(255.0 * f32::from(paper.saturating_sub(seen)) / f32::from(paper.max(1)));
        }
        // The closing rides on the noise's crests, so it leaves bare paper a little dark.
        self.noise = sparse_quantile(&self.darkness, layout.bare_share / 2.0);
        self.darkness.pixels.iter_mut().for_each(|darkness| *darkness = darkness.saturating_sub(self.noise));
        self.ink = sparse_quantile(&self.darkness, 0.985);
        morph(&self.darkness, &mut self.peaks, Morph::Dilate, tuning::WIDEST_LINE_PIXELS);
        Ok(())
    }

    /// Floods `paper`, then lets the flood drain to the edges. Gives the share of the window that stays flooded.
    fn fill_hollows(&mut self) -> opencv::Result<f32> {
        let (side, [ground, turned_ground, turned_flood]) = (self.paper.width, &mut self.spare);
        std::mem::swap(&mut self.paper, ground);
        self.paper.reshape(side, side).pixels.fill(u8::MAX);
        core::transpose(&ground.mat()?, &mut turned_ground.reshape(side, side).mat_mut()?)?;
        drain_every_way([ground, turned_ground], [&mut self.paper, turned_flood])?;
        let depths = self.paper.pixels.iter().zip(&ground.pixels);
        let flooded: u16 = depths.map(|(&flood, &ground)| u16::from(flood.saturating_sub(ground) > flood / 16)).sum();
        Ok(f32::from(flooded) / (side * side) as f32)
    }

    /// Lets the last flood run off into each line that it covers, but never nearly as deep as that line's ink.
    fn drain_into_lines(&mut self) -> opencv::Result<()> {
        let ([ground, turned_ground, turned_flood], mut outlets) = (&mut self.spare, 0_u16);
        for (flood, (&ground, &seen)) in self.paper.pixels.iter_mut().zip(ground.pixels.iter().zip(&self.smooth.pixels))
        {
            let is_line = ground.saturating_sub(seen) > part_of(*flood, tuning::LEAST_OUTLET_DARKNESS);
            let lowest = *flood - part_of(flood.saturating_sub(seen), (256.0 * SOLID_INK) as u8);
            let level = if is_line { ground.max(lowest).min(*flood) } else { *flood };
            outlets += u16::from(*flood - level > *flood / 16);
            *flood = level;
        }
        if outlets == 0 { Ok(()) } else { drain_every_way([ground, turned_ground], [&mut self.paper, turned_flood]) }
    }

    /// Coloured ink in the light can be as bright as paper in the shade, so a shape on a shadow's edge drains into the
    /// shadow. Closing along that edge bridges the shape and leaves the shadow as it is.
    fn follow_shadow(&mut self) -> opencv::Result<()> {
        let Some(along) = shadow_edge(&self.paper) else { return Ok(()) };
        let (side, reach) = (self.paper.width, self.paper.width * tuning::WIDEST_SHAPE_PERCENT / 200);
        let [line, bridged, _] = &mut self.spare;
        line.reshape(2 * reach + 1, 2 * reach + 1).pixels.fill(0);
        for step in 0..=reach {
            let step = along * step as f32;
            for way in [-1.0, 1.0] {
                let [x, y] = [step.x, step.y].map(|by| (reach as f32 + way * by.round()) as usize);
                line.row_mut(y)[x] = 1;
            }
        }
        let mut closed = bridged.reshape(side, side).mat_mut()?;
        imgproc::morphology_ex_def(&self.paper.mat()?, &mut closed, imgproc::MORPH_CLOSE, &line.mat()?)?;
        // Nearer to the edge the line has no room, and would spread a bright patch outwards.
        let middle = reach..side - reach;
        middle
            .clone()
            .for_each(|y| self.paper.row_mut(y)[middle.clone()].copy_from_slice(&bridged.row(y)[middle.clone()]));
        Ok(())
    }

    /// Marks with 1 the paper that is well clear of anything darker than most of the window, be it hand or shadow.
    pub fn clear_paper(&self, clear: &mut Plane) {
        morph(&self.paper, clear, Morph::Erode, tuning::WIDEST_LINE_PIXELS);
        let least = (f32::from(sparse_quantile(&self.paper, 0.6)) * SAME_LIGHT) as u8;
        clear.pixels.iter_mut().for_each(|paper| *paper = u8::from(*paper >= least));
    }
}

/// The direction in which the light is most even, if it changes much across the middle of the window.
fn shadow_edge(paper: &Plane) -> Option<Vec2> {
    let side = paper.width;
    let grid = |margin: usize| {
        let steps = (margin..side - margin).step_by(3);
        steps.clone().flat_map(move |y| steps.clone().map(move |x| (x, y)))
    };
    let light = |x: usize, y: usize| f32::from(paper.row(y)[x]);
    let middle = grid(side / 4).map(|(x, y)| paper.row(y)[x]);
    let (darkest, brightest) = middle.fold((u8::MAX, 0), |(low, high), light| (light.min(low), light.max(high)));
    if f32::from(darkest) > f32::from(brightest) * EVEN_LIGHT {
        return None;
    }
    // Squaring doubles a slope's angle, so that the two sides of a stripe add up and do not cancel.
    let slopes =
        grid(side / 10).map(|(x, y)| point(light(x + 3, y) - light(x - 3, y), light(x, y + 3) - light(x, y - 3)));
    let doubled = slopes.fold(Vec2::default(), |sum, slope| sum + slope.times(slope));
    Some(Vec2::towards((doubled * -1.0).angle() / 2.0))
}

/// The share of a card's window that has more colour than its paper.
pub fn coloured_share(frame: &Frame, card: &Placed) -> f32 {
    let (view, pitch) = (window_view(card), card.layout.window_pixels as f32 / (COLOUR_SAMPLES + 2) as f32);
    let greyness: [u8; COLOUR_SAMPLES * COLOUR_SAMPLES] = std::array::from_fn(|index| {
        let [x, y] = [index % COLOUR_SAMPLES, index / COLOUR_SAMPLES].map(|step| (step as f32 + 1.5) * pitch);
        let [darkest, brightest] = extremes(frame, view.map(point(x, y))).map(f32::from);
        whole(255.0 * darkest / brightest.max(1.0))
    });
    let limit = f32::from(quantile(greyness.into_iter(), 0.5)) * SAME_LIGHT;
    greyness.iter().filter(|&&grey| f32::from(grey) < limit).count() as f32 / greyness.len() as f32
}

/// The darkest and the brightest primary at a place in the frame.
fn extremes(frame: &Frame, at: Vec2) -> [u8; 2] {
    let [red, green, blue] = frame.rgb((at.x as usize).min(frame.width() - 1), (at.y as usize).min(frame.height() - 1));
    [red.min(green).min(blue), red.max(green).max(blue)]
}

/// Drains up and down, and after a transposition left and right. Each pair is a plane and room for its transpose.
fn drain_every_way([ground, turned_ground]: [&Plane; 2], [flood, turned]: [&mut Plane; 2]) -> opencv::Result<()> {
    drain(ground, flood);
    core::transpose(&flood.mat()?, &mut turned.reshape(flood.width, flood.width).mat_mut()?)?;
    drain(turned_ground, turned);
    core::transpose(&turned.mat()?, &mut flood.mat_mut()?)?;
    drain(ground, flood);
    Ok(())
}

/// Lowers `flood` towards `ground` wherever it can run off upwards or downwards, straight or at a slant.
fn drain(ground: &Plane, flood: &mut Plane) {
    let (side, last) = (ground.width, ground.width - 1);
    for y in [0, last] {
        flood.row_mut(y).copy_from_slice(ground.row(y));
    }
    // With nothing beyond each end of the outlet, whole rows are worked on, and their ends drain to the ground.
    let mut outlet = vec![0; side + 2];
    for (from, to) in (1..last).map(|y| (y - 1, y)).chain((1..last).rev().map(|y| (y + 1, y))) {
        outlet[1..=side].copy_from_slice(flood.row(from));
        let outlets = outlet.iter().zip(&outlet[1..]).zip(&outlet[2..]);
        for ((level, &ground), ((&left, &middle), &right)) in
            flood.row_mut(to).iter_mut().zip(ground.row(to)).zip(outlets)
        {
            *level = ground.max(left.min(middle).min(right).min(*level));
        }
    }
}

/// Rounds a value from 0 to 255. Adding 2^23 leaves it in the low bits, which vectorises where `as u8` does not.
fn whole(value: f32) -> u8 {
    (value + 8_388_608.0).to_bits() as u8
}

fn sparse_quantile(plane: &Plane, share: f32) -> u8 {
    quantile(plane.pixels.iter().step_by(SPARSE).copied(), share)
}

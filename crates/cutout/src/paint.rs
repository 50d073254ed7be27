//! Shrinks a silhouette to a sprite, with no line lost, and dresses it like the game's own figures.

use ui::{
    Canvas, Color, Rect,
    palette::{BLACK, CLEAR, GREY, MOSS, WHITE},
};

use crate::{
    marks::{Marks, brightness, saturation},
    plane::Plane,
};

/// Pixels round the drawing, for its rim and its outline.
const MARGIN: i32 = 2;
/// Anything less saturated than this, out of 255, is pencil, black ink or paper.
const GREYEST_COLOUR: u8 = 44;
/// Crayon lets the paper through, and a camera weakens colours, so they are strengthened by this much.
const VIVIDNESS: f32 = 1.3;

/// Brightness, and how far a colour is towards red and towards blue.
fn coordinates(rgb: [u8; 3]) -> [f32; 3] {
    let light = f32::from(brightness(rgb));
    [light, f32::from(rgb[0]) - light, 0.75 * (f32::from(rgb[2]) - light)]
}

/// The nearest of the art's colours. Each of those is its own nearest.
pub fn art_color(rgb: [u8; 3]) -> Color {
    nearest(coordinates(rgb), &art_colors())
}

fn art_colors() -> [(Color, [f32; 3]); MOSS[4].0 as usize] {
    std::array::from_fn(|index| Color(index as u8 + 1)).map(|color| (color, coordinates(color.rgb())))
}

/// A wrong hue shows more than a wrong shade of the right one.
fn nearest([light, red, blue]: [f32; 3], colors: &[(Color, [f32; 3])]) -> Color {
    let strength = red.hypot(blue).max(30.0);
    let distance = |&&(_, other): &&(Color, [f32; 3])| {
        let off_hue = (other[1] * blue - other[2] * red) / strength;
        ((other[0] - light).powi(2) + (other[1] - red).powi(2) + (other[2] - blue).powi(2) + 3.0 * off_hue.powi(2))
            as u32
    };
    colors.iter().min_by_key(distance).map_or(BLACK, |&(color, _)| color)
}

/// `None` if `body` is empty.
pub fn sprite(marks: &Marks, body: &Plane<bool>, (width, height): (i32, i32)) -> Option<Canvas> {
    let (bounds, colors, lamp) = (body.bounds()?, art_colors(), lamplight(marks, body));
    let fit = |own: i32, room: i32| own as f32 / (room - 2 * MARGIN) as f32;
    let step = fit(bounds.width, width).max(fit(bounds.height, height)).max(1.0);
    let [width, height] = [bounds.width, bounds.height].map(|side| ((side as f32 / step).round() as i32).max(1));
    let flat = Canvas::from_fn(width, height, |x, y| {
        let across = bounds.x + x * bounds.width / width..bounds.x + (x + 1) * bounds.width / width;
        let down = bounds.y + y * bounds.height / height..bounds.y + (y + 1) * bounds.height / height;
        let area = across.len() * down.len();
        let block = down.flat_map(|y| across.clone().map(move |x| y as usize * body.width + x as usize));
        let among = |plane: &Plane<bool>| {
            let (mut sum, mut count) = ([0; 3], 0);
            for at in block.clone().filter(|&at| plane.cells[at]) {
                let (colour, lamp) = (marks.colours.cells[at], usize::from(lamp.cells[at].max(1)));
                sum = [0, 1, 2].map(|channel| sum[channel] + usize::from(colour[channel]) * 255 / lamp);
                count += 1;
            }
            (sum.map(|sum| (sum / count.max(1)).min(255) as u8), count)
        };
        let ((line, line_count), (ink, ink_count)) = (among(&marks.lines), among(&marks.drawn));
        let crosses = |count: usize| count as f32 >= (0.6 * step).max(0.5);
        match among(body) {
            _ if crosses(line_count) => pen(line, true, &colors),
            (_, count) if 2 * count < area && !crosses(ink_count) => CLEAR,
            (_, count) if 3 * ink_count >= count => pen(ink, false, &colors),
            (paper, _) => pen(paper, false, &colors),
        }
    });
    Some(rimmed(&shaded(&smoothed(&flat))).outlined(BLACK))
}

/// How brightly each pixel is lit. Under the drawing that is taken from the paper on either side, and above and below.
fn lamplight(marks: &Marks, body: &Plane<bool>) -> Plane<u8> {
    // Whatever is darker than this is no paper, but the table or a speck.
    let paper = body.like(|at| Some(marks.ground.cells[at]).filter(|&light| !body.cells[at] && light > 90));
    let bridged = |paper: &Plane<Option<u8>>| {
        let mut bridged = paper.map(|light| light.unwrap_or(255));
        for (row, known) in bridged.cells.chunks_mut(paper.width).zip(paper.cells.chunks(paper.width)) {
            let mut x: usize = 0;
            for run in known.chunk_by(|one, next| one.is_some() == next.is_some()) {
                // The paper next to a mark is dimmed by its blur, so the brightest of a few pixels is taken.
                let brightest =
                    |from: usize, to: usize| known[from..to.min(known.len())].iter().flatten().max().copied();
                let (before, after) = (brightest(x.saturating_sub(5), x), brightest(x + run.len(), x + run.len() + 5));
                if let (None, Some(from), Some(to)) = (run[0], before.or(after), after.or(before)) {
                    let between =
                        |step: usize| (usize::from(from) * (run.len() - step) + usize::from(to) * step) / run.len();
                    (0..run.len()).for_each(|step| row[x + step] = between(step) as u8);
                }
                x += run.len();
            }
        }
        bridged
    };
    let (across, down) = (bridged(&paper), bridged(&paper.transposed()).transposed());
    body.like(|at| across.cells[at].midpoint(down.cells[at]))
}

fn pen(rgb: [u8; 3], is_line: bool, colors: &[(Color, [f32; 3])]) -> Color {
    let [light, red, blue] = coordinates(rgb);
    match (saturation(rgb) < GREYEST_COLOUR, is_line, brightness(rgb)) {
        (false, ..) => nearest([255.0 - (255.0 - light) * 1.1, red * VIVIDNESS, blue * VIVIDNESS], colors),
        // However pale a pencil's line is, it was meant to be seen.
        (_, _, ..120) => BLACK,
        // Black crayon lets the paper through, and would be mottled if its paler grain were kept.
        (_, true, _) | (_, false, ..150) => GREY[1],
        (_, false, _) => WHITE,
    }
}

fn is_dark(color: Color) -> bool {
    color != CLEAR && brightness(color.rgb()) < 64
}

/// A pixel that is unlike nearly all round it takes their colour, unless it is part of a dark line.
fn smoothed(sprite: &Canvas) -> Canvas {
    Canvas::from_fn(sprite.width(), sprite.height(), |x, y| {
        let own = sprite.get(x, y);
        let round: [Color; 9] = std::array::from_fn(|at| sprite.get(x + at as i32 % 3 - 1, y + at as i32 / 3 - 1));
        let count = |color: Color| round.iter().filter(|&&other| other == color).count();
        if own == CLEAR || is_dark(own) || count(own) > 2 {
            return own;
        }
        let is_common = |&color: &Color| color != CLEAR && !is_dark(color) && count(color) >= 4;
        round.into_iter().find(is_common).unwrap_or(own)
    })
}

/// Light comes from the top left, so a body is a shade darker along its lower right.
fn shaded(sprite: &Canvas) -> Canvas {
    let depth = sprite.width().max(sprite.height()) / 22;
    Canvas::from_fn(sprite.width(), sprite.height(), |x, y| {
        let is_shaded = sprite.get(x + depth, y + depth) == CLEAR && sprite.get(x - depth, y - depth) != CLEAR;
        let own = sprite.get(x, y);
        if is_shaded && !is_dark(own) { own.darker() } else { own }
    })
}

/// Leaves a rim of paper round dark whiskers and legs, which would be lost against a dark backdrop.
fn rimmed(sprite: &Canvas) -> Canvas {
    let is_clear_within = |x: i32, y: i32, (across, down): (i32, i32)| {
        (1..=4).any(|step| sprite.get(x + step * across, y + step * down) == CLEAR)
    };
    let mut rimmed = Canvas::new(sprite.width() + 2, sprite.height() + 2);
    for (x, y) in (0..sprite.height()).flat_map(|y| (0..sprite.width()).map(move |x| (x, y))) {
        let is_thin = |(across, down)| is_clear_within(x, y, (across, down)) && is_clear_within(x, y, (-across, -down));
        if is_dark(sprite.get(x, y)) && [(1, 0), (0, 1)].into_iter().any(is_thin) && !has_colour_near(sprite, x, y) {
            rimmed.fill(Rect::new(x, y + 1, 3, 1), GREY[4]);
            rimmed.fill(Rect::new(x + 1, y, 1, 3), GREY[4]);
        }
    }
    rimmed.blit(sprite, 1, 1);
    rimmed
}

fn has_colour_near(sprite: &Canvas, x: i32, y: i32) -> bool {
    let near = (0..25).map(|at| sprite.get(x + at % 5 - 2, y + at / 5 - 2));
    near.filter(|&color| color != CLEAR && !is_dark(color)).count() > 3
}

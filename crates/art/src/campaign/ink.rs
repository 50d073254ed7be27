//! The letters in which this folder's small sprites are typed, and the tools that all its pictures share.

use ui::{Canvas, Color, palette::*};

use super::Colours;
use crate::arena::scatter_in;

/// One letter for each shade, from dark to light.
const LETTERS: [(&str, Ramp); 8] = [
    ("Aabcd", GREY),
    ("Mmnop", BROWN),
    ("xyzsS", SKIN),
    ("fhgGY", GOLD),
    ("EeqQP", RED),
    ("IirRO", ORANGE),
    ("JjklL", GREEN),
    ("UuvVW", STONE),
];

/// A typed sprite whose digits are the team's cloth, and whose `t` and `T` are its trim.
pub fn team_sprite(art: &str, colours: Colours) -> Canvas {
    let ramps = LETTERS.into_iter().chain([("01234", colours.cloth())]);
    let mut legend: Vec<(char, Color)> = ramps.flat_map(|(letters, ramp)| letters.chars().zip(ramp)).collect();
    legend.extend([('#', BLACK), ('w', WHITE), ('t', colours.trim()[2]), ('T', colours.trim()[3])]);
    Canvas::from_ascii(art, &legend)
}

/// A typed sprite whose digits are blue.
pub fn sprite(art: &str) -> Canvas {
    team_sprite(art, Colours::Player)
}

/// Ground in shadow. Sand borrows another ramp, because its own turns orange.
pub fn shaded(ground: Color) -> Color {
    if ground == ORANGE[4] || ground == SKIN[3] { BROWN[4] } else { ground.darker() }
}

/// Which of `count` looping frames shows at this time.
pub fn frame_at(seconds: f32, per_second: f32, count: usize) -> usize {
    (seconds * per_second) as usize % count
}

/// A number that looks random but is always the same for one place.
pub fn scatter(x: i32, y: i32) -> i32 {
    scatter_in(0..1 << 20, x, y)
}

/// Smooth bumps from -1 to 1, about `size` pixels apart.
pub fn bumps(x: i32, y: i32, size: i32) -> f32 {
    let corner = |dx, dy| (scatter(x.div_euclid(size) + dx, y.div_euclid(size) + dy) & 255) as f32 / 127.5 - 1.0;
    let [across, down] = [x, y].map(|at| at.rem_euclid(size) as f32 / size as f32);
    let row = |dy| corner(0, dy) * (1.0 - across) + corner(1, dy) * across;
    row(0) * (1.0 - down) + row(1) * down
}

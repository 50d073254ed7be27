use image::Rgb;
use ui::{
    Color,
    palette::{BLACK, CLEAR, GREY, MOSS, RED, WHITE},
};

use super::*;

const ROOM: (i32, i32) = (64, 64);

/// A photograph 240 pixels square. `ink` is given each pixel's distance from the middle, and its place.
fn photograph(light: impl Fn(u32, u32) -> [f32; 3], ink: impl Fn(f32, u32, u32) -> Option<[u8; 3]>) -> RgbImage {
    RgbImage::from_fn(240, 240, |x, y| {
        let colour = ink((x as f32 - 120.0).hypot(y as f32 - 120.0), x, y).unwrap_or([255; 3]);
        Rgb([0, 1, 2].map(|channel| (f32::from(colour[channel]) * light(x, y)[channel]) as u8))
    })
}

fn even(_: u32, _: u32) -> [f32; 3] {
    [0.9; 3]
}

/// A warm bulb, with a hand's shadow over one corner.
fn lamp(x: u32, y: u32) -> [f32; 3] {
    [0.9, 0.8, 0.6].map(|level| if x + y > 260 { level * 0.55 } else { level })
}

fn ring(colour: [u8; 3], width: f32) -> impl Fn(f32, u32, u32) -> Option<[u8; 3]> {
    move |radius, _, _| ((radius - 70.0).abs() < width / 2.0).then_some(colour)
}

fn count(sprite: &Canvas, color: Color) -> usize {
    sprite.pixels().iter().filter(|&&own| own == color).count()
}

#[test]
fn a_ring_keeps_its_white_inside_and_loses_the_paper_outside_in_any_pen_and_light() {
    for light in [even, lamp] {
        for (colour, width, pen) in [([200; 3], 2.0, GREY[1]), ([20; 3], 7.0, BLACK), ([215, 70, 75], 12.0, RED[2])] {
            let sprite = cut(&photograph(light, ring(colour, width)), ROOM).unwrap();
            assert_eq!((sprite.width(), sprite.height()), ROOM, "{colour:?}");
            let seen = [(32, 32), (42, 42), (4, 4), (60, 60), (2, 32)].map(|(x, y)| sprite.get(x, y));
            assert_eq!(seen, [WHITE, WHITE, CLEAR, CLEAR, pen], "{colour:?}");
        }
    }
}

#[test]
fn a_small_gap_in_an_outline_is_bridged_and_a_wide_one_is_not() {
    let middle = |gap: u32| {
        let open =
            |radius, x, y: u32| ring([30; 3], 4.0)(radius, x, y).filter(|_| x < 120 || y.abs_diff(120) > gap / 2);
        cut(&photograph(even, open), ROOM).unwrap().get(28, 32)
    };
    assert_eq!([middle(6), middle(50)], [WHITE, CLEAR]);
}

#[test]
fn specks_and_the_table_change_nothing() {
    let clean = cut(&photograph(even, ring([30; 3], 4.0)), ROOM);
    let on_a_table = |radius, x: u32, y: u32| match (x, y) {
        (..12, _) | (_, 230..) => Some([150, 100, 50]),
        (215..218, 20..23) => Some([40; 3]),
        _ => ring([30; 3], 4.0)(radius, x, y),
    };
    assert_eq!(cut(&photograph(even, on_a_table), ROOM), clean);
}

#[test]
fn bare_paper_and_a_painting_are_told_apart() {
    assert_eq!(cut(&photograph(lamp, |radius, _, _| (radius < 2.0).then_some([0; 3])), ROOM), Err(Failure::Blank));
    assert_eq!(cut(&photograph(even, |_, x, _| Some([30, 90, x as u8])), ROOM), Err(Failure::NoPaper));
}

#[test]
fn a_hairline_has_a_pale_rim_to_show_it_in_the_dark() {
    let sprite = cut(&photograph(even, |radius, x, _| (x == 120 && radius < 90.0).then_some([0; 3])), ROOM).unwrap();
    assert_eq!((sprite.width(), sprite.height()), (5, 64));
    assert!(count(&sprite, GREY[4]) >= 120);
}

#[test]
fn a_picture_of_any_shape_gives_a_sprite_that_fits_or_none() {
    for (width, height) in [(1, 1), (1, 500), (500, 1), (3, 7), (480, 9)] {
        let stripes = RgbImage::from_fn(width, height, |x, y| Rgb([if (x + y) % 5 == 2 { 0 } else { 255 }; 3]));
        assert!(cut(&stripes, ROOM).ok().is_none_or(|sprite| sprite.width() <= 64 && sprite.height() <= 64));
    }
}

#[test]
fn each_of_the_art_s_colours_is_its_own_nearest() {
    (BLACK.0..=MOSS[4].0).map(Color).for_each(|color| assert_eq!(art_color(color.rgb()), color));
}

//! A camera stand of corrugated cardboard: how it goes together, and its template.

pub mod measures;
mod parts;
mod steps;

use deck::{Drawing, WHITE, rounded_box};
use measures::*;
use words::t;

use crate::{
    paint::{Brush, CREAM, NAVY, PENCIL, disc, grown, rectangle},
    sheet,
};

/// The share of the tower's template that one page holds, in mm.
const TILE: [f32; 2] = [190.0, 180.0];

pub fn pages() -> Vec<Drawing> {
    let whole = |part: Drawing, x: f32| {
        let mut page = sheet::noted(&t!("stand-note"));
        page.put(&part, [x, 0.0], 1.0);
        page
    };
    let tiles = (0..4).map(tower_tile);
    let small = [whole(parts::arm(), -(ARM[0] + ARM[1]) / 2.0), whole(parts::pod(), 0.0)];
    [instructions()].into_iter().chain(tiles).chain(small).collect()
}

/// A quarter of the tower, with a map of where it goes.
fn tower_tile(index: usize) -> Drawing {
    let way = |index: usize| [index % 2, index / 2].map(|at| at as f32 - 0.5);
    let (mut page, [across, down]) = (Drawing::default(), way(index));
    page.put(&parts::tower(), [-across * TILE[0], (TOWER_HEIGHT - FOOT) / 2.0 - down * TILE[1]], 1.0);
    // A broad white line hides what belongs on the other pages.
    let (tile, hidden) = ([-TILE[0] / 2.0, -TILE[1] / 2.0, TILE[0] / 2.0, TILE[1] / 2.0], 60.0);
    page.stroke(rectangle(grown(tile, hidden / 2.0)), hidden, WHITE);
    page.stroke(rectangle(tile), 0.2, PENCIL);
    for other in 0..4 {
        let [x, y] = way(other).map(|way| way * 12.0);
        let colour = if other == index { NAVY } else { WHITE };
        page.outlined(rectangle(grown([114.0 + x, y, 114.0 + x, y], 6.0)), colour, PENCIL, 0.3);
    }
    page.paragraph(&t!("stand-tile", sheet = index + 1), 3.6, [34.0, 24.0], [114.0, 26.0], NAVY);
    page.put(&sheet::noted(&t!("stand-note")), [0.0; 2], 1.0);
    page
}

fn instructions() -> Drawing {
    let mut page = Drawing::default();
    page.label(&t!("stand-title"), 9.0, 120.0, [-66.0, -91.0], NAVY);
    page.label(&t!("stand-untried"), 4.0, 120.0, [66.0, -91.0], [200, 44, 56]);
    let (width, depth) = (BASE[2] - BASE[0], BASE[3] - BASE[1]);
    let captions = [
        t!("stand-step-tower", width = width, depth = depth, board = BOARD),
        t!("stand-step-arm"),
        t!("stand-step-wire"),
    ];
    for (index, caption) in captions.iter().enumerate() {
        let top = index as f32 * 60.0 - 82.0;
        page.outlined(rounded_box([-131.0, top, -4.0, top + 57.0], 3.0), CREAM, PENCIL, 0.3);
        page.put(&steps::picture(index + 1), [-103.0, top + 45.5], 0.105);
        page.paragraph(caption, 3.8, [60.0, 51.0], [-37.0, top + 28.5], NAVY);
        number(&mut page, index + 1, [-124.0, top + 7.0]);
    }
    page.outlined(rounded_box([0.0, -82.0, 131.0, 95.0], 3.0), CREAM, PENCIL, 0.3);
    number(&mut page, 4, [7.0, -75.0]);
    page.put(&steps::picture(4), [58.0, 26.0], 0.23);
    let gap = (SETBACK - spell::layout::MAT[1] / 2.0).round();
    page.paragraph(&t!("stand-step-mat", gap = gap), 3.8, [124.0, 14.0], [65.5, 54.0], NAVY);
    let views = CAMERAS.iter().map(|camera| {
        let ([width, depth], clear) = (camera.view().map(f32::round), camera.clearance().round());
        t!("stand-view", camera = camera.name, width = width, depth = depth, clear = clear)
    });
    let steady = t!("stand-steady", grams = CAMERA_WEIGHT, degrees = tipping_angle().floor());
    let facts: Vec<_> = [t!("stand-height", height = HEIGHT)].into_iter().chain(views).chain([steady]).collect();
    page.paragraph(&facts.join("\n"), 3.2, [126.0, 26.0], [65.5, 78.0], [96, 104, 150]);
    page
}

fn number(page: &mut Drawing, step: usize, centre: [f32; 2]) {
    page.fill(disc(centre, 4.6), NAVY);
    page.label(&step.to_string(), 6.5, 8.0, centre, WHITE);
}

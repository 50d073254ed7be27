//! What moves on several backdrops: drifting lights, fire and ripples.

use std::ops::Range;

use ui::{Canvas, Color, Rect, WIDTH, palette::*};

use crate::{
    arena::effects::twinkle,
    noise::{scatter, scatter_in},
};

/// `count` places scattered over the screen's width and the given rows, each with its index.
pub fn scattered(count: i32, rows: Range<i32>, salt: i32) -> impl Iterator<Item = (i32, i32, i32)> {
    (0..count).map(move |index| {
        let x = (index as f32 + scatter(index, salt)) * WIDTH as f32 / count as f32;
        (index, x as i32, scatter_in(rows.clone(), index, salt + 1))
    })
}

/// Specks of light that wander and wink in the given rows, and rise by `climb` pixels a second.
pub fn drift(canvas: &mut Canvas, seconds: f32, count: i32, rows: Range<i32>, climb: f32, color: Color) {
    for (index, x, y) in scattered(count, 0..rows.len() as i32, 30) {
        let phase = seconds * (0.5 + scatter(index, 32)) + index as f32;
        let height = y as f32 - climb * seconds * (0.6 + scatter(index, 33)) + 5.0 * (0.8 * phase).cos();
        let at = (x + (10.0 * phase.sin()) as i32, rows.start + (height as i32).rem_euclid(rows.len() as i32));
        twinkle(canvas, at, (1.0 + 1.3 * (2.3 * phase).sin()) as i32, color);
    }
}

/// A flickering fire, `height` tall, that stands on `x`, `y`.
pub fn fire(canvas: &mut Canvas, (x, y): (i32, i32), height: i32, seconds: f32) {
    let beat = (seconds * 10.0).floor() + x as f32;
    for (color, share) in [(RED[2], 1.0), (ORANGE[2], 0.85), (ORANGE[3], 0.62), (GOLD[4], 0.36)] {
        let half = (height as f32 * 0.4 * share) as i32;
        for column in -half..=half {
            let edge = column as f32 / (half + 1) as f32;
            let tongues = 0.8 + 0.13 * (edge * 9.0 + beat * 1.7).sin() + 0.1 * (edge * 4.0 - beat).sin();
            let reach = (height as f32 * share * (1.0 - 0.75 * edge.abs().powf(1.5)) * tongues) as i32;
            canvas.fill(Rect::new(x + column, y - reach, 1, reach - (edge * edge * half as f32 * 0.4) as i32), color);
        }
    }
    for index in 0..3 {
        let age = (seconds * 0.8 + index as f32 / 3.0 + scatter(x, 36)).fract();
        let across = (age * 7.0 + 2.0 * index as f32).sin() * height as f32 * 0.25;
        canvas.fill(Rect::new(x + across as i32, y - (height as f32 * (0.7 + age)) as i32, 1, 2), ORANGE[3]);
    }
}

/// Glints that come and go on water in `area`.
pub fn ripples(canvas: &mut Canvas, seconds: f32, area: Rect, color: Color) {
    for index in 0..area.width * area.height / 300 {
        let half = (5.0 * (1.5 * seconds + index as f32).sin()) as i32;
        let (x, y) = (scatter_in(area.x..area.right(), index, 37), scatter_in(area.y..area.bottom(), index, 38));
        canvas.fill(Rect::new(x - half, y, 2 * half, 1), color);
    }
}

//! What the maps of Quest and of the Trials are made of.

use art::arena::{Figure, Motion};
use ui::{
    Canvas, Color, Rect,
    palette::{BLACK, CLEAR},
};

/// A figure at half size, with its feet on the picture's bottom edge.
pub fn miniature(figure: Figure) -> Canvas {
    const SIDE: usize = 200;
    let mut full = Canvas::new(SIDE as i32, 160);
    figure.draw(&mut full, 100, 158, Motion::Idle, 0.0, false);
    // The outline would break up at half size, so it is left out and drawn again.
    let inside = |x: i32, y: i32| {
        let block = &full.pixels()[2 * (y as usize * SIDE + x as usize)..];
        if block[0] == CLEAR || [block[1], block[SIDE], block[SIDE + 1]].contains(&CLEAR) { CLEAR } else { block[0] }
    };
    Canvas::from_fn(100, 79, inside).outlined(BLACK)
}

/// A dotted way. Its dots move on by one place as `shift` goes from 0 to 1.
pub fn dots(canvas: &mut Canvas, from: (i32, i32), to: (i32, i32), color: Color, shift: f32) {
    let (dx, dy) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let count = (dx.hypot(dy) / 7.0).round();
    for dot in 2..count as i32 - 2 {
        let along = (dot as f32 + shift) / count;
        let (x, y) = (from.0 + (dx * along) as i32, from.1 + (dy * along) as i32);
        canvas.fill(Rect::new(x - 1, y - 1, 3, 3), color);
    }
}

//! A Pi seen from above, with one part wired to it as the manual has it.

use art::{arena::Icon, menus::Picture};
use ui::{
    Canvas, Color, Font, Rect,
    palette::{BLACK, GOLD, GREEN, GREY, ORANGE, SKIN, WHITE},
    widgets,
};

/// The distance between two pins of the header.
const PITCH: i32 = 9;

#[derive(Clone, Copy)]
pub enum Part {
    Button,
    Buzzer,
    Camera,
}

pub fn draw(canvas: &mut Canvas, area: Rect, part: Part, seconds: f32) {
    let board = area.foot(70).middle(230);
    widgets::rounded(canvas, board, GREEN[2]);
    widgets::rounded(canvas, board.inset(1), GREEN[1]);
    canvas.fill(Rect::new(board.x + 70, board.y + 38, 24, 24), GREY[0]);
    let socket = Rect::new(board.right() - 22, board.y + 40, 28, 22);
    widgets::rounded(canvas, socket, GREY[3]);
    let header = Rect::new(board.x + 12, board.y + 4, 20 * PITCH, 2 * PITCH);
    canvas.fill(header, BLACK);
    // Pin 1 is at the left of the inner row, and the even pins are along the board's edge.
    let place = |pin: i32| (header.x + (pin - 1) / 2 * PITCH + PITCH / 2, header.y + pin % 2 * PITCH + PITCH / 2);
    (1..=40).for_each(|pin| canvas.disc(place(pin), 1, GOLD[2]));

    let is_lit = seconds.fract() < 0.7;
    let (pins, picture) = match part {
        Part::Button => ([9, 11], Picture::Button),
        Part::Buzzer => ([32, 34], Picture::SoundOn),
        Part::Camera => {
            let camera = (socket.right() + 52, socket.centre_y());
            canvas.line((socket.right() + if is_lit { 0 } else { 8 }, camera.1), camera, 3, WHITE);
            canvas.blit_centred(&Icon::Camera.sprite().scaled(3), camera);
            return;
        }
    };
    let top = ((place(pins[0]).0 + place(pins[1]).0) / 2, area.y + 16);
    let wires: [(i32, Color); 2] = [(-1, ORANGE[3]), (1, SKIN[4])];
    for (pin, (side, color)) in pins.into_iter().zip(wires) {
        let (x, y) = place(pin);
        canvas.line((top.0 + 9 * side, top.1), (x, y), 2, color);
        canvas.disc((x, y), if is_lit { 4 } else { 3 }, color);
        ui::adrift(|| {
            _ = canvas.text(&pin.to_string(), x + 4 * side, header.bottom() + 3, Font::Small.pen(color).centred())
        });
    }
    canvas.blit_centred(picture.sprite(), top);
}

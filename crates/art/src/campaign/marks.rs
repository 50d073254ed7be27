//! The cursor, the range tiles and the small icons.

use std::sync::LazyLock;

use ui::{Canvas, palette::*};

use super::{
    Arm, TILE,
    ink::{frame_at, sprite},
};

/// What a marked tile means. Each has its own pattern as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    /// Blue, plain, in a whole frame.
    Move,
    /// Red, with a cross.
    Attack,
    /// Green, with a plus.
    Heal,
    /// Purple, with stripes that crawl.
    Threat,
}

/// Tints the tile whose top left corner is `x`, `y`. Draw it after the terrain and before the units.
pub fn draw_range(canvas: &mut Canvas, x: i32, y: i32, kind: Range, seconds: f32) {
    const FRAMES: usize = 8;
    static PATTERNS: LazyLock<[[Canvas; FRAMES]; 4]> = LazyLock::new(|| {
        [Range::Move, Range::Attack, Range::Heal, Range::Threat]
            .map(|kind| std::array::from_fn(|frame| pattern(kind, frame as i32)))
    });
    static TINTS: LazyLock<[[Color; 256]; 4]> = LazyLock::new(|| {
        // Pale ground takes a deeper shade, or the tint would be lost on it.
        [BLUE, RED, TEAL, PURPLE].map(|[_, dark, middle, light, _]| {
            std::array::from_fn(|index| Color(index as u8).tinted([dark, dark, middle, middle, light]))
        })
    });
    let tints = &TINTS[kind as usize];
    // Only every other pixel changes, so the ground shows through.
    for row in 1..TILE - 1 {
        for column in (1 + row % 2..TILE - 1).step_by(2) {
            let (x, y) = (x + column, y + row);
            canvas.set(x, y, tints[usize::from(canvas.get(x, y).0)]);
        }
    }
    canvas.blit(&PATTERNS[kind as usize][frame_at(seconds, 6.0, FRAMES)], x, y);
}

fn pattern(kind: Range, frame: i32) -> Canvas {
    let swell = frame / 4;
    Canvas::from_fn(TILE, TILE, |x, y| {
        // Distances from the middle, from 0 to 11.
        let [across, down] = [x, y].map(|at| (2 * at + 1 - TILE).abs() / 2);
        let (near, far) = (across.min(down), across.max(down));
        match kind {
            _ if far == 11 => CLEAR,
            Range::Move if far == 10 && (x < 2 || y < 2) => [BLUE[4], WHITE][swell as usize],
            Range::Move if far == 10 => BLUE[1],
            Range::Move if far == 9 => BLUE[3],
            Range::Attack if far == 10 => RED[2],
            Range::Attack if far - near < 2 && far < 4 + swell => RED[0],
            Range::Heal if far == 10 => TEAL[4],
            Range::Heal if near < 2 && far < 5 + swell => WHITE,
            Range::Threat if (x + y + frame) % 8 < 2 => PURPLE[1],
            _ => CLEAR,
        }
    })
}

/// Draws four pulsing brackets round the tile whose top left corner is `x`, `y`.
pub fn draw_cursor(canvas: &mut Canvas, x: i32, y: i32, seconds: f32) {
    static CURSORS: LazyLock<[Canvas; 2]> = LazyLock::new(|| {
        let corner = sprite("wwwwwww wGGGGGg wG wG wG wG wg").outlined(BLACK);
        [TILE + 4, TILE + 8]
            .map(|side| Canvas::from_fn(side, side, |x, y| corner.get(x.min(side - 1 - x), y.min(side - 1 - y))))
    });
    let cursor = &CURSORS[frame_at(seconds, 3.0, 2)];
    let margin = (cursor.width() - TILE) / 2;
    canvas.blit(cursor, x - margin, y - margin);
}

const SWORD: &str = ".........ww ........wdc .......wdc. ......wdc.. .....wdc... .G..wdc....
    .GGwdc..... ..GGc...... ..ogg...... Gon.gg..... gg.........";
const LANCE: &str = "........www ......wwwdc ......wddc. .......Gcc. ......on... .....onqq..
    ....on..q.. ...on...... ..on....... .on........ cb.........";
const AXE: &str = "....wwd.... ...wddc..o. ..wddccbon. ..wdccbbb.. ..wc..obbc. .....on.cc.
    ....on..... ...on...... ..on....... .on........ on.........";
const BOW: &str = "pooo.....ww .d..oo..cdw .d....oop.. ..d....po.. ...d..p.o.. ....dp...o.
    ....pd...o. ...p..d...n .QQ....d..n QQq.....ddn .q........n";
const STAFF: &str = ".......GGg. ......G44Gg ......Gw43g ......G433g ......oggg. .....on....
    ....on..... ...on...... ..on....... .on........ Gg.........";
const POTION: &str = "....opn.... ....onn.... ...dwddc... ....d.c.... ...d...c... ..dQQQQqc..
    .dQwQqqqec. .dQPqqqqec. .dQqqqqeec. ..cqeeeec.. ...ccccb...";
const COIN: &str = "...GGGGG... ..GYYYGGg.. .GYggggGGg. GYgGGYGGYgh GYgGGYgGYgh GGgGGYgGYgh
    GGgGGYgGYgh GGgGGGgGYgh .gGGYYYYgh. ..gggggghh. ...hhhhh...";

static ICONS: LazyLock<[Canvas; 7]> =
    LazyLock::new(|| [SWORD, LANCE, AXE, BOW, STAFF, POTION, COIN].map(|art| sprite(art).outlined(BLACK)));

/// A kind of weapon, 13 pixels square.
pub fn arm_icon(arm: Arm) -> &'static Canvas {
    &ICONS[arm as usize]
}

/// A potion, 13 pixels square.
pub fn potion_icon() -> &'static Canvas {
    &ICONS[5]
}

/// A gold coin, 13 pixels square.
pub fn coin_icon() -> &'static Canvas {
    &ICONS[6]
}

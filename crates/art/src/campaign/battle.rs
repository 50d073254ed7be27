//! The figures and missiles of the battle screen.

use ui::{Canvas, Rect, Sheet, dithered, palette::*};

use super::{
    Arm, Colours, Costume, Look, frame_at, shaded,
    sheets::{MISSILES, fighters::*},
};

/// The progress of a strike at which the blow lands.
pub const BLOW: f32 = 0.6;
/// The progress of a strike at which an arrow leaves the bow.
pub const RELEASE: f32 = 0.4;

/// What a battle figure is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    Idle,
    /// Winds up, lands the blow at [`BLOW`] and returns. A blade reaches about 65 pixels in front of the feet.
    Strike,
    /// Hops back and returns.
    Dodge,
    /// Flashes, reels and recovers.
    Hurt,
    /// Sinks down and fades to nothing.
    Fall,
}

/// Where the feet are in a cell.
const FEET: (i32, i32) = (90, 112);
/// A campaign's own sprite fights at this many times its size.
const OWN_SCALE: i32 = 3;
const IDLE_FRAMES: usize = 8;
/// Steps in any other stance. [`RELEASE`] and [`BLOW`] each fall on one.
const STEPS: usize = 20;
/// The progress of [`Stance::Hurt`] until which the fighter flashes white.
const FLASH_UNTIL: f32 = 0.15;

/// The column at which each stance starts. The idle frames come first.
const STRIKE_COLUMN: usize = IDLE_FRAMES;
const DODGE_COLUMN: usize = STRIKE_COLUMN + STEPS - 1;
const HURT_COLUMN: usize = DODGE_COLUMN + DODGE_SHIFTS.len();
const FALL_COLUMN: usize = HURT_COLUMN + HURT_SHIFTS.len();
/// The last is held while the fighter fades.
const FALL_FRAMES: usize = 6;
const UNARMED_ROW: usize = 5;

/// How far forwards the feet are, and so the shadow, in each frame of a stance.
const SLASH_SHIFTS: [i32; STEPS - 1] = [-1, -2, -3, -3, -4, -5, -5, -5, -2, 3, 9, 16, 16, 16, 16, 13, 10, 7, 3];
const THRUST_SHIFTS: [i32; STEPS - 1] = [-1, -2, -3, -3, -4, -5, -5, -5, -5, 1, 8, 16, 16, 16, 16, 13, 10, 7, 3];
const DODGE_SHIFTS: [i32; 9] = [-8, -16, -21, -24, -26, -26, -22, -15, -7];
const HURT_SHIFTS: [i32; 10] = [-8, -9, -10, -10, -11, -9, -7, -6, -4, -2];
const FALL_SHIFT: i32 = -8;

/// Draws a fighter and its shadow with the feet at `x`, `y`: about 70 pixels tall on foot, and 87 mounted.
///
/// `t` is seconds for [`Stance::Idle`], and otherwise progress from 0 to 1.
#[expect(clippy::too_many_arguments, reason = "each is a plain, independent fact about one sprite")]
pub fn draw_fighter(
    canvas: &mut Canvas,
    x: i32,
    y: i32,
    costume: impl Into<Costume>,
    colours: Colours,
    weapon: Option<Arm>,
    stance: Stance,
    t: f32,
    facing_left: bool,
) {
    let step = ((t * STEPS as f32) as usize).min(STEPS);
    // Only a strike has a frame for every step.
    let half_step = step / 2;
    let (column, forwards) = match (stance, step, half_step) {
        (Stance::Idle, ..) => (frame_at(t, 7.0, IDLE_FRAMES), 0),
        (Stance::Strike, 1..STEPS, _) => (STRIKE_COLUMN + step - 1, strike_shifts(weapon)[step - 1]),
        (Stance::Dodge, _, 1..10) => (DODGE_COLUMN + half_step - 1, DODGE_SHIFTS[half_step - 1]),
        (Stance::Hurt, _, 0..10) => (HURT_COLUMN + half_step, HURT_SHIFTS[half_step]),
        (Stance::Fall, ..) => (FALL_COLUMN + half_step.min(FALL_FRAMES - 1), FALL_SHIFT),
        // These start and end at rest.
        (Stance::Strike | Stance::Dodge | Stance::Hurt, ..) => (0, 0),
    };
    let progress = (2 * half_step) as f32 / STEPS as f32;
    let faded = if stance == Stance::Fall { (2.0 * progress - 1.0).max(0.0) } else { 0.0 };
    let flashing = stance == Stance::Hurt && progress < FLASH_UNTIL;

    let costume = costume.into();
    let radius = if matches!(costume, Costume::Look(Look::Cavalier | Look::Paladin)) { 27.0 } else { 18.0 };
    shadow(canvas, if facing_left { x - forwards } else { x + forwards }, y, radius * (1.0 - faded));

    let enemy = colours == Colours::Enemy;
    let row = weapon.map_or(UNARMED_ROW, |arm| arm as usize);
    let (mut sprite, (left, top)) = match costume {
        Costume::Look(look) => sheet(look, enemy).unpack(column, row),
        Costume::Own(picture) => {
            let large = if enemy { picture.mirrored() } else { picture }.scaled(OWN_SCALE);
            let corner =
                (FEET.0 - large.width() / 2 + if enemy { -forwards } else { forwards }, FEET.1 - large.height());
            (large, corner)
        }
    };
    let (mut left, top) = (left - FEET.0, top - FEET.1);
    // An enemy's sheet faces left.
    if facing_left != enemy {
        (left, sprite) = (-left - sprite.width(), sprite.mirrored());
    }
    if faded > 0.0 {
        let thinned = |x, y| if dithered(left + x, top + y, faded) { CLEAR } else { sprite.get(x, y) };
        sprite = Canvas::from_fn(sprite.width(), sprite.height(), thinned);
    }
    let dye = colours.dye();
    canvas.blit_recolored(&sprite, x + left, y + top, |color| match dye(color) {
        color if flashing && color != BLACK => WHITE,
        color => color,
    });
}

fn strike_shifts(weapon: Option<Arm>) -> [i32; STEPS - 1] {
    match weapon {
        Some(Arm::Sword | Arm::Axe) => SLASH_SHIFTS,
        Some(Arm::Lance) | None => THRUST_SHIFTS,
        Some(Arm::Bow | Arm::Staff) => [0; _],
    }
}

fn sheet(look: Look, enemy: bool) -> &'static Sheet {
    let sheets = match look {
        Look::Lord => [&LORD, &LORD_ENEMY],
        Look::Thief => [&THIEF, &THIEF_ENEMY],
        Look::Mercenary => [&MERCENARY, &MERCENARY_ENEMY],
        Look::Cavalier => [&CAVALIER, &CAVALIER_ENEMY],
        Look::Paladin => [&PALADIN, &PALADIN_ENEMY],
        Look::Knight => [&KNIGHT, &KNIGHT_ENEMY],
        Look::Flier => [&FLIER, &FLIER_ENEMY],
        Look::Archer => [&ARCHER, &ARCHER_ENEMY],
        Look::Hunter => [&HUNTER, &HUNTER_ENEMY],
        Look::Fighter => [&FIGHTER, &FIGHTER_ENEMY],
        Look::Pirate => [&PIRATE, &PIRATE_ENEMY],
        Look::Healer => [&HEALER, &HEALER_ENEMY],
        Look::Mage => [&MAGE, &MAGE_ENEMY],
    };
    sheets[usize::from(enemy)]
}

fn shadow(canvas: &mut Canvas, x: i32, y: i32, radius: f32) {
    for row in -3..=3 {
        let half = (radius * (1.0 - (row as f32 / 3.6).powi(2)).sqrt()) as i32;
        canvas.recolor(Rect::new(x - half, y + row, 2 * half, 1), shaded);
    }
}

/// Draws an arrow, a thrown weapon or a staff's light on its arc from `from` to `to`, at `progress` from 0 to 1.
pub fn draw_missile(canvas: &mut Canvas, arm: Arm, from: (i32, i32), to: (i32, i32), progress: f32) {
    let t = progress.clamp(0.0, 1.0);
    let (across, down) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let rise = across.abs() * if arm == Arm::Bow { 0.25 } else { 0.6 };
    let (x, y) = (from.0 + (across * t) as i32, from.1 + (down * t - rise * t * (1.0 - t)) as i32);
    let sprite = MISSILES.cell((t * (MISSILES.columns() - 1) as f32).round() as usize, arm as usize);
    let mirrored = (across < 0.0).then(|| sprite.mirrored());
    canvas.blit(mirrored.as_ref().unwrap_or(sprite), x - sprite.width() / 2, y - sprite.height() / 2);
}

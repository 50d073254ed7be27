//! The heroes and foes.

use serde::{
    Deserialize, Serialize,
    de::value::{self, StrDeserializer},
};
use strum::{IntoStaticStr, VariantArray};
use ui::{
    Canvas, Color, Rect, Sheet,
    palette::{BLACK, WHITE},
};

use super::{effects, sheets::figures::*};

/// Someone who stands on the stage. The heroes face right, and everyone else left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Figure {
    #[serde(alias = "quillon")]
    Hero,
    Rival,
    Slime,
    Toadstool,
    Wolf,
    Goblin,
    Crab,
    Wisp,
    Skeleton,
    Imp,
    Harpy,
    Knight,
    Treant,
    Serpent,
    Dragon,
    /// The rival, as a hero of Quest.
    Sorrel,
    Juniper,
    Hedgehog,
    Frog,
    Bee,
    Bat,
    Jellyfish,
    Mole,
    Salamander,
    Cauldron,
    Gargoyle,
    Owl,
    Octopus,
    Moth,
}

/// What a figure is doing, in the order of a sheet's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Idle,
    Cast,
    Hurt,
    Fall,
}

/// What goes with a figure's sheet.
struct Design {
    sheet: &'static Sheet,
    height: i32,
    /// Half the width of the shadow on the ground.
    shadow: i32,
}

/// Where the feet are in a cell.
const FEET: (i32, i32) = (120, 140);
/// The frames in each motion. A blink follows the idle ones.
const FRAMES: usize = 8;
/// Slow enough to read as breathing.
const IDLE_FRAMES_PER_SECOND: f32 = 7.0;
/// A figure blinks once in this many idle frames.
const BLINK_EVERY: usize = 3 * FRAMES;
/// The share of Hurt or Fall in which the figure flashes white.
const FLASH_UNTIL: f32 = 0.1;
/// The share of Fall after which a foe has gone in a puff of smoke.
const GONE_AT: f32 = 0.78;

impl Figure {
    /// Duel's bosses, in the order of their lands.
    pub const BOSSES: [Figure; 3] = [Figure::Treant, Figure::Serpent, Figure::Dragon];
    /// Every figure.
    pub const ALL: [Figure; Figure::VARIANTS.len()] = *Figure::VARIANTS.as_array().unwrap();

    pub fn from_id(id: &str) -> Option<Figure> {
        Figure::deserialize(StrDeserializer::<value::Error>::new(id)).ok()
    }

    fn design(self) -> Design {
        let (sheet, height, shadow) = match self {
            Figure::Hero => (&HERO, 86, 20),
            Figure::Rival => (&RIVAL, 76, 20),
            Figure::Slime => (&SLIME, 66, 32),
            Figure::Toadstool => (&TOADSTOOL, 76, 24),
            Figure::Wolf => (&WOLF, 68, 36),
            Figure::Goblin => (&GOBLIN, 74, 22),
            Figure::Crab => (&CRAB, 68, 38),
            Figure::Wisp => (&WISP, 84, 16),
            Figure::Skeleton => (&SKELETON, 86, 22),
            Figure::Imp => (&IMP, 80, 18),
            Figure::Harpy => (&HARPY, 92, 22),
            Figure::Knight => (&KNIGHT, 94, 26),
            Figure::Treant => (&TREANT, 130, 46),
            Figure::Serpent => (&SERPENT, 130, 52),
            Figure::Dragon => (&DRAGON, 132, 54),
            Figure::Sorrel => (&SORREL, 77, 20),
            Figure::Juniper => (&JUNIPER, 83, 20),
            Figure::Hedgehog => (&HEDGEHOG, 74, 28),
            Figure::Frog => (&FROG, 83, 28),
            Figure::Bee => (&BEE, 86, 18),
            Figure::Bat => (&BAT, 86, 20),
            Figure::Jellyfish => (&JELLYFISH, 86, 20),
            Figure::Mole => (&MOLE, 72, 24),
            Figure::Salamander => (&SALAMANDER, 91, 24),
            Figure::Cauldron => (&CAULDRON, 85, 26),
            Figure::Gargoyle => (&GARGOYLE, 94, 28),
            Figure::Owl => (&OWL, 128, 48),
            Figure::Octopus => (&OCTOPUS, 128, 58),
            Figure::Moth => (&MOTH, 128, 40),
        };
        Design { sheet, height, shadow }
    }

    /// The id by which files name the figure.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Pixels from the floor to the top of the figure at rest.
    pub fn height(self) -> i32 {
        self.design().height
    }

    /// Draws the figure and its shadow with its feet at `x`, `y`.
    ///
    /// `t` is seconds for [`Motion::Idle`], and progress from 0 to 1 for the others. A fallen wizard stays lying down,
    /// and a fallen foe vanishes. `enraged` is a boss's look in its later phases, and changes no one else.
    pub fn draw(self, canvas: &mut Canvas, x: i32, y: i32, motion: Motion, t: f32, enraged: bool) {
        draw_acting(canvas, (x, y), (self.design().shadow, self.height()), (motion, t), !self.is_wizard(), |t| {
            let (sprite, corner) = self.sheet(enraged).unpack(self.column(motion, t), motion as usize);
            (sprite, (corner.0 - FEET.0, corner.1 - FEET.1))
        });
    }

    pub(super) fn is_wizard(self) -> bool {
        matches!(self, Figure::Hero | Figure::Rival | Figure::Sorrel | Figure::Juniper)
    }

    fn sheet(self, enraged: bool) -> &'static Sheet {
        match (self, enraged) {
            (Figure::Treant, true) => &TREANT_ENRAGED,
            (Figure::Serpent, true) => &SERPENT_ENRAGED,
            (Figure::Dragon, true) => &DRAGON_ENRAGED,
            (Figure::Owl, true) => &OWL_ENRAGED,
            (Figure::Octopus, true) => &OCTOPUS_ENRAGED,
            (Figure::Moth, true) => &MOTH_ENRAGED,
            _ => self.design().sheet,
        }
    }

    fn column(self, motion: Motion, t: f32) -> usize {
        if motion != Motion::Idle {
            return ((t * FRAMES as f32) as usize).min(FRAMES - 1);
        }
        // Each figure starts elsewhere in the loop, so that two on stage do not move as one.
        let step = (t * IDLE_FRAMES_PER_SECOND) as usize % BLINK_EVERY + 3 * self as usize + 1;
        if step.is_multiple_of(BLINK_EVERY) { FRAMES } else { step % FRAMES }
    }
}

/// Draws a figure with its shadow, its flash when it is hit, and the smoke in which a foe goes. `frame` gives its
/// picture at a moment of the motion, and where that picture's corner is from its feet.
pub(super) fn draw_acting(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    (shadow, height): (i32, i32),
    (motion, t): (Motion, f32),
    is_foe: bool,
    frame: impl FnOnce(f32) -> (Canvas, (i32, i32)),
) {
    let vanishing = motion == Motion::Fall && is_foe;
    if !(vanishing && t >= GONE_AT) {
        let (sprite, corner) = frame(t * if vanishing { 1.0 / GONE_AT } else { 1.0 });
        let (left, top) = (x + corner.0, y + corner.1);
        draw_shadow(canvas, x, y, shadow);
        if matches!(motion, Motion::Hurt | Motion::Fall) && t < FLASH_UNTIL {
            canvas.blit_recolored(&sprite, left, top, |color| if color == BLACK { color } else { WHITE });
        } else {
            canvas.blit(&sprite, left, top);
        }
    }
    if vanishing {
        let size = height / 2;
        effects::draw_smoke(canvas, (x + size / 4, y - size / 2), size, (t - GONE_AT) / (1.0 - GONE_AT) * 0.7 + 0.3);
    }
}

fn draw_shadow(canvas: &mut Canvas, x: i32, y: i32, half_width: i32) {
    for (row, percent) in (y - 3..).zip([55, 80, 95, 100, 95, 80, 55]) {
        let half = half_width * percent / 100;
        canvas.recolor(Rect::new(x - half, row, 2 * half, 1), Color::darker);
    }
}

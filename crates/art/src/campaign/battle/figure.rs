//! A battle figure: one jointed body, dressed for its class.

use ui::{Color, palette::*};

use super::{Arm, arms, mounts, pose::Pose};
use crate::campaign::{
    Colours, Look,
    brush::{Brush, Easel, Point},
    people::{face, heads},
};

/// What a class wears.
struct Outfit {
    head: fn(&mut Easel, Ramp, Ramp),
    /// Half the width of the chest, in pixels.
    build: f32,
    chest: Color,
    sleeve: Color,
    forearm: Color,
    hand: Color,
    hose: Color,
    boot: Color,
    cape: Option<Color>,
    /// The metal on the shoulders.
    plates: Option<Color>,
}

impl Outfit {
    fn of(look: Look, colours: Colours) -> Outfit {
        let cloth = colours.cloth();
        let plain = Outfit {
            head: heads::archer,
            build: 7.0,
            chest: cloth[2],
            sleeve: cloth[3],
            forearm: BROWN[3],
            hand: face::TAN,
            hose: GREY[2],
            boot: BROWN[2],
            cape: None,
            plates: None,
        };
        let armoured = |head, metal, build| Outfit {
            head,
            build,
            sleeve: GREY[2],
            forearm: metal,
            hand: metal,
            boot: metal,
            plates: Some(metal),
            ..plain
        };
        let bare = |head, skin, build| Outfit { head, build, sleeve: skin, forearm: skin, hand: skin, ..plain };
        match look {
            Look::Lord => Outfit {
                head: heads::lord,
                sleeve: WHITE,
                forearm: WHITE,
                hose: GREY[4],
                cape: Some(cloth[2]),
                ..plain
            },
            Look::Thief => Outfit { head: heads::thief, build: 6.0, sleeve: GREY[1], hose: GREY[1], ..plain },
            Look::Mercenary => {
                Outfit { plates: Some(GREY[3]), hose: STONE[3], ..bare(heads::mercenary, face::BRONZE, 7.5) }
            }
            Look::Cavalier => armoured(heads::cavalier, GREY[3], 7.0),
            Look::Paladin => Outfit { cape: Some(cloth[2]), ..armoured(heads::paladin, GREY[4], 8.0) },
            Look::Knight => Outfit { plates: Some(cloth[2]), chest: GREY[3], ..armoured(heads::knight, GREY[3], 11.0) },
            Look::Flier => Outfit { head: heads::flier, build: 6.0, hose: STONE[4], ..plain },
            Look::Archer => Outfit { hose: BROWN[4], ..plain },
            Look::Hunter => {
                Outfit { head: heads::hunter, cape: Some(BROWN[2]), hose: MOSS[2], boot: STONE[3], ..plain }
            }
            Look::Fighter => Outfit { hose: BROWN[2], boot: BROWN[1], ..bare(heads::fighter, face::TAN, 10.5) },
            Look::Pirate => {
                let head = if colours == Colours::Enemy { heads::wrecker } else { heads::pirate };
                Outfit { chest: WHITE, hose: cloth[1], boot: GREY[1], ..bare(head, face::TAN, 8.5) }
            }
            Look::Healer => Outfit { head: heads::healer, chest: WHITE, sleeve: cloth[3], forearm: WHITE, ..plain },
        }
    }
}

/// One moment of one fighter.
pub struct Figure {
    pub look: Look,
    pub colours: Colours,
    pub weapon: Option<Arm>,
    pub pose: Pose,
    /// Whether the weapon is landing now.
    pub streak: bool,
}

const HIP_HEIGHT: f32 = 24.0;
const SHOULDER: f32 = -15.0;

impl Figure {
    /// Draws the figure with its feet at the origin, facing right.
    pub fn draw(&self, e: &mut Easel) {
        let (pose, cloth, trim) = (&self.pose, self.colours.cloth(), self.colours.trim());
        let outfit = Outfit::of(self.look, self.colours);
        let mounted = matches!(self.look, Look::Cavalier | Look::Paladin | Look::Flier);
        let hover = if self.look == Look::Flier { pose.crouch - 4.0 - (pose.flutter * 2.0).round() } else { 0.0 };
        e.placed((pose.shift.0, pose.shift.1 + hover), pose.topple, 1.0, |e| {
            let hip = if mounted { mounts::SADDLE } else { (0.0, pose.crouch - HIP_HEIGHT) };
            // A raised weapon passes behind the mount's neck; a levelled one would be lost there.
            let behind_mount = mounted && pose.aim < -45.0;
            if behind_mount {
                e.placed(hip, pose.lean, 1.0, |e| self.weapon_arm(e, &outfit));
            }
            e.placed((0.0, 0.0), 0.0, mounts::SCALE, |e| match self.look {
                Look::Cavalier => mounts::horse(e, pose, [BROWN[3], BROWN[1]], cloth, trim),
                Look::Paladin => mounts::horse(e, pose, [GREY[4], trim[2]], cloth, trim),
                Look::Flier => mounts::heron(e, pose, cloth, trim),
                _ => {}
            });
            e.placed(hip, pose.lean, 1.0, |e| self.back(e, &outfit));
            if mounted {
                leg(e, &outfit, hip, (hip.0 + 3.0, hip.1 + 18.0));
            } else {
                leg(e, &outfit, (3.0, hip.1), (pose.stride, -3.0));
                leg(e, &outfit, (-3.0, hip.1), (-pose.stride, -3.0));
            }
            if self.look == Look::Healer {
                e.placed(hip, 0.0, 1.0, |e| {
                    e.form(WHITE, "-6,-4! 6,-4! 10,8 14,20! 0,22 -15,20! -10,8");
                    e.patch(cloth[2], "1,-4! 4,-4! 7,17! 16,16! 16,24! -16,24! -16,16! 2,18!");
                });
            }
            e.placed(hip, pose.lean, 1.0, |e| {
                if !behind_mount {
                    self.weapon_arm(e, &outfit);
                }
                self.trunk(e, &outfit);
                e.placed((1.0, -18.0), -pose.lean * 0.6, 0.57, |e| {
                    e.placed((-32.0, -50.0), 0.0, 1.0, |e| (outfit.head)(e, cloth, trim));
                });
                self.free_arm(e, &outfit);
            });
        });
    }

    /// Whatever hangs behind the body.
    fn back(&self, e: &mut Easel, outfit: &Outfit) {
        let swing = 4.0 + self.pose.flutter * 5.0 + (self.pose.stride - 8.0) * 2.0;
        e.placed((-2.0, SHOULDER - 3.0), swing, 1.0, |e| {
            if let Some(cape) = outfit.cape {
                e.form(cape.darker(), "6,0! -5,0 -12,12 -18,28! -11,27! -8,32! -2,29! 6,31!");
                e.patch(cape, "-4,0! -8,14 -11,28! -20,30! -14,0!");
            }
            if matches!(self.look, Look::Thief | Look::Flier) {
                e.form(self.colours.trim()[3], "0,-2! -10,-2 -23,1! -18,3! -21,8! -10,3 0,3!");
            }
        });
        if self.look == Look::Archer {
            e.form(WHITE, "-18,-25! -12,-27! -9,-19! -14,-17!");
            e.limb(BROWN[2], ((-11.0, -17.0), 3.0), ((-6.0, -3.0), 2.5));
        }
    }

    fn trunk(&self, e: &mut Easel, outfit: &Outfit) {
        let (cloth, trim, w) = (self.colours.cloth(), self.colours.trim(), outfit.build);
        let (waist, hem) = (w - 1.5, w + 2.0);
        if !matches!(self.look, Look::Healer | Look::Pirate) {
            e.form(cloth[2], &format!("-{waist},-3! {waist},-3! {hem},6! 2,7! 1,3! -1,7! -{hem},6!"));
            e.patch(trim[3], "-15,4.5! 15,4.5! 15,9! -15,9!");
        }
        e.form(outfit.chest, &format!("-{waist},-1! -{w},-10 -{waist},-17 0,-19 {waist},-17 {w},-10 {waist},-1!"));
        match self.look {
            Look::Pirate => {
                for y in [-15.0, -11.0, -7.0] {
                    e.placed((0.0, y), 0.0, 1.0, |e| e.patch(cloth[2], "-12,0! 12,0! 12,2! -12,2!"));
                }
            }
            Look::Healer => e.patch(cloth[2], "-9,-20! 9,-20! 9,-12! 4,-10! 4,0! 1,0! 1,-10! -9,-12!"),
            Look::Lord | Look::Cavalier | Look::Paladin | Look::Knight => {
                e.patch(trim[3], "2,-14! 5,-10! 2,-6! -1,-10!")
            }
            _ => e.patch(BROWN[2], "-8,-18! -4,-18! 9,-4! 5,-3!"),
        }
        e.limb(BROWN[1], ((1.0 - waist, -2.0), 1.5), ((waist - 1.0, -2.0), 1.5));
        e.fill(GOLD[3], "1,-3.5! 4,-3.5! 4,-0.5! 1,-0.5!");
    }

    fn weapon_arm(&self, e: &mut Easel, outfit: &Outfit) {
        let pose = &self.pose;
        let hand = (pose.hand.0 + (outfit.build - 7.0) / 2.0, pose.hand.1);
        arm(e, outfit, (outfit.build - 2.0, SHOULDER), hand);
        if let Some(weapon) = self.weapon {
            e.placed(hand, pose.aim, 1.0, |e| {
                if self.streak {
                    arms::streak(e, weapon);
                }
                arms::draw(e, weapon, self.colours.cloth(), pose.charge);
            });
        }
        e.ball(outfit.hand, hand, (2.6, 2.6));
    }

    fn free_arm(&self, e: &mut Easel, outfit: &Outfit) {
        let pose = &self.pose;
        let hand = match self.weapon {
            Some(Arm::Bow) if pose.charge > 0.0 => (pose.hand.0 + arms::nock(pose.charge), pose.hand.1),
            _ => (-outfit.build - pose.lean.max(0.0) * 0.3, -1.0 - pose.lean.abs() * 0.2),
        };
        arm(e, outfit, (1.0 - outfit.build, SHOULDER), hand);
        e.ball(outfit.hand, hand, (2.6, 2.6));
        let shield = match self.look {
            Look::Knight => 1.35,
            Look::Paladin => 0.8,
            _ => return,
        };
        e.placed((hand.0 + 4.0, hand.1 - 1.0), -pose.lean / 2.0, shield, |e| {
            e.form(self.colours.trim()[3], "-8,-8! 0,-10! 8,-8! 7,4 0,12! -7,4");
            e.form(self.colours.cloth()[2], "-6,-6.5! 0,-8! 6,-6.5! 5,3 0,9! -5,3");
            e.patch(WHITE, "0,-6! 1.2,-2! 4,-1! 1.2,0! 0,6! -1.2,0! -4,-1! -1.2,-2!");
        });
    }
}

fn arm(e: &mut Easel, outfit: &Outfit, shoulder: Point, hand: Point) {
    let (elbow, thick) = (joint(shoulder, hand, 8.5), 1.0 + outfit.build / 4.0);
    e.limb(outfit.sleeve, (shoulder, thick + 0.5), (elbow, thick));
    e.limb(outfit.forearm, (elbow, thick - 0.2), (hand, thick - 0.7));
    if let Some(metal) = outfit.plates {
        e.ball(metal, shoulder, (thick + 2.2, thick + 1.2));
    }
}

fn leg(e: &mut Easel, outfit: &Outfit, hip: Point, ankle: Point) {
    let (knee, thick) = (joint(ankle, hip, 11.0), 1.6 + outfit.build / 4.0);
    e.limb(outfit.hose, (hip, thick + 0.6), (knee, thick));
    e.limb(outfit.boot, (knee, thick - 0.2), (ankle, thick - 0.8));
    e.placed(ankle, 0.0, 1.0, |e| e.swell(outfit.boot, "-3,-2! 2,-2 6,0 7,3! -3,3!"));
}

/// Where two bones of one length meet between their far ends, bending to the right of the way from `from` to `to`.
fn joint(from: Point, to: Point, bone: f32) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let bend = (bone * bone / (dx * dx + dy * dy).max(1.0) - 0.25).max(0.0).sqrt();
    (from.0 + dx / 2.0 - dy * bend, from.1 + dy / 2.0 + dx * bend)
}

//! How a battle figure holds itself at each moment.

use super::{Arm, Stance};

/// Lengths are in pixels, with x forwards and y down. Angles are in degrees, clockwise.
#[derive(Clone, Copy)]
pub struct Pose {
    /// How far the whole figure has moved.
    pub shift: (f32, f32),
    /// How far it has toppled, about its feet.
    pub topple: f32,
    pub lean: f32,
    pub crouch: f32,
    /// Half the distance between the feet.
    pub stride: f32,
    /// The weapon hand, from the hip.
    pub hand: (f32, f32),
    /// Where the weapon points: 0 is at the foe.
    pub aim: f32,
    /// How far a bow is drawn, or how brightly a staff shines, from 0 to 1.
    pub charge: f32,
    /// How far cape, tail and wings have swung, from -1 to 1.
    pub flutter: f32,
}

/// The progress of a strike at which the blow lands.
pub const BLOW: f32 = 0.6;
/// The progress of a strike at which an arrow leaves the bow.
pub const RELEASE: f32 = 0.4;

impl Pose {
    /// The pose at `t`, from 0 to 1, of a stance or of one breath.
    pub fn at(stance: Stance, weapon: Option<Arm>, t: f32) -> Pose {
        let rest = Pose::rest(weapon);
        let flinch = Pose { shift: (-8.0, 0.0), lean: -20.0, crouch: 3.0, aim: rest.aim - 20.0, flutter: -1.0, ..rest };
        match stance {
            Stance::Idle => {
                let (sin, cos) = (t * std::f32::consts::TAU).sin_cos();
                Pose { crouch: (1.0 - cos).round(), flutter: sin, ..rest }
            }
            Stance::Strike => strike(weapon, t),
            Stance::Dodge => {
                let leap = Pose { shift: (-20.0, -9.0), lean: -14.0, stride: 5.0, crouch: 3.0, ..flinch };
                let landed = Pose { shift: (-26.0, 0.0), lean: 10.0, crouch: 6.0, ..rest };
                through(&[(0.0, rest), (0.25, leap), (0.5, landed), (0.65, landed), (1.0, rest)], t)
            }
            Stance::Hurt => through(&[(0.0, flinch), (0.4, Pose { shift: (-11.0, 0.0), ..flinch }), (1.0, rest)], t),
            Stance::Fall => {
                let slump = Pose {
                    lean: 26.0,
                    crouch: 11.0,
                    hand: (17.0, -11.0),
                    aim: rest.aim / 2.0 - 14.0,
                    topple: 4.0,
                    ..flinch
                };
                through(&[(0.0, flinch), (0.45, slump), (1.0, slump)], t)
            }
        }
    }

    fn rest(weapon: Option<Arm>) -> Pose {
        let (hand, aim) = match weapon {
            Some(Arm::Sword) => ((17.0, -9.0), -55.0),
            Some(Arm::Lance) => ((15.0, -10.0), -76.0),
            Some(Arm::Axe) => ((17.0, -8.0), -66.0),
            Some(Arm::Bow) => ((20.0, -7.0), 20.0),
            Some(Arm::Staff) => ((17.0, -10.0), -85.0),
            None => ((15.0, -13.0), 0.0),
        };
        let shift = (0.0, 0.0);
        Pose { shift, topple: 0.0, lean: 0.0, crouch: 0.0, stride: 8.0, hand, aim, charge: 0.0, flutter: 0.0 }
    }
}

fn strike(weapon: Option<Arm>, t: f32) -> Pose {
    let rest = Pose::rest(weapon);
    let coiled = Pose { shift: (-5.0, 0.0), lean: -10.0, crouch: 3.0, flutter: -1.0, ..rest };
    let lunge = Pose { shift: (16.0, 0.0), lean: 18.0, crouch: 5.0, stride: 14.0, flutter: 1.0, ..rest };
    match weapon {
        Some(Arm::Sword | Arm::Axe) => {
            let raised = Pose { hand: (13.0, -31.0), aim: -125.0, ..coiled };
            let leap = Pose { shift: (6.0, -7.0), hand: (17.0, -28.0), aim: -85.0, lean: 4.0, ..lunge };
            let cut = Pose { hand: (21.0, -16.0), aim: -8.0, ..lunge };
            let after = Pose { hand: (19.0, -11.0), aim: 8.0, ..lunge };
            through(
                &[(0.0, rest), (0.3, raised), (0.42, raised), (0.53, leap), (BLOW, cut), (0.76, after), (1.0, rest)],
                t,
            )
        }
        Some(Arm::Lance) | None => {
            let drawn = Pose { hand: (3.0, -10.0), aim: 6.0, ..coiled };
            let thrust = Pose { hand: (22.0, -19.0), aim: -19.0, ..lunge };
            through(&[(0.0, rest), (0.3, drawn), (0.46, drawn), (BLOW, thrust), (0.76, thrust), (1.0, rest)], t)
        }
        Some(Arm::Bow) => {
            let aimed = Pose { hand: (22.0, -16.0), aim: 0.0, crouch: 2.0, stride: 10.0, ..rest };
            let drawn = Pose { charge: 1.0, lean: -4.0, ..aimed };
            through(
                &[
                    (0.0, rest),
                    (0.1, aimed),
                    (0.3, drawn),
                    (RELEASE - 0.01, drawn),
                    (RELEASE, aimed),
                    (0.8, aimed),
                    (1.0, rest),
                ],
                t,
            )
        }
        Some(Arm::Staff) => {
            let raised = Pose { hand: (19.0, -24.0), aim: -75.0, charge: 0.3, flutter: 1.0, ..rest };
            through(
                &[(0.0, rest), (0.3, raised), (BLOW, Pose { charge: 1.0, ..raised }), (0.8, raised), (1.0, rest)],
                t,
            )
        }
    }
}

/// The pose at `t` on the way through key poses, each given with its time.
fn through(keys: &[(f32, Pose)], t: f32) -> Pose {
    let next = keys.iter().position(|&(time, _)| time > t).unwrap_or(keys.len() - 1).max(1);
    let ((start, from), (end, to)) = (keys[next - 1], keys[next]);
    let mix = |part: fn(&Pose) -> f32| part(&from) + (part(&to) - part(&from)) * (t - start) / (end - start);
    Pose {
        shift: (mix(|pose| pose.shift.0).round(), mix(|pose| pose.shift.1).round()),
        topple: mix(|pose| pose.topple),
        lean: mix(|pose| pose.lean),
        crouch: mix(|pose| pose.crouch).round(),
        stride: mix(|pose| pose.stride),
        hand: (mix(|pose| pose.hand.0), mix(|pose| pose.hand.1)),
        aim: mix(|pose| pose.aim),
        charge: mix(|pose| pose.charge),
        flutter: mix(|pose| pose.flutter),
    }
}

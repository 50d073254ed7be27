//! Two figures on a backdrop, acting out the rounds that the rules have already resolved.

use std::rc::Rc;

use art::{
    arena::{self, Backdrop, FLOOR, Figure, LANDS_AT, Motion, SHIELD_REACH},
    tunes::Cue,
};
use rules::{
    quest::Round,
    round::{Attack, Fighter, Report},
};
use sound::Effect;
use spell::{Element, Spell};
use ui::{
    Canvas, Color, Font, WIDTH,
    palette::{GOLD, GREEN, GREY, RED, TEAL},
};
use words::t;

use super::StandIn;
use crate::screen::{
    Output,
    events::{Caster, FightEvent},
};

/// Where each side stands.
const STANDS_AT: [i32; 2] = [110, 370];
/// The height at which spells fly.
const CHEST: i32 = FLOOR - 38;
/// The height from which damage and healing figures rise.
const FLOAT_Y: i32 = 116;
const FALL_SECONDS: f32 = 0.55;
const ENTRANCE_SECONDS: f32 = 0.5;
/// Seconds that damage and healing figures float. They outlast a short exchange, so that they can still be read.
const FLOAT_SECONDS: f32 = 1.1;

/// A resolved round. Each pair is the left side, then the right.
#[derive(Clone, Copy, Debug)]
pub struct Exchange {
    pub spells: [Option<Spell>; 2],
    pub elements: [Option<Element>; 2],
    pub reports: [Report; 2],
    pub after: [Fighter; 2],
    /// How long it takes to act out.
    pub seconds: f64,
}

impl Exchange {
    /// A round under Quest's rules, in which each cast has an element.
    pub fn of(&Round { casts, reports, after, .. }: &Round, seconds: f64) -> Exchange {
        let (spells, elements) = (casts.map(|cast| Some(cast?.spell)), casts.map(|cast| Some(cast?.element)));
        Exchange { spells, elements, reports, after, seconds }
    }

    /// Reports the casts of a hero and a foe.
    pub fn announce(&self, out: &mut Output) {
        for (side, by) in [Caster::Hero, Caster::Foe].into_iter().enumerate() {
            if let Some(spell) = self.spells[side] {
                out.emit(FightEvent::Cast { by, spell, element: self.elements[side] });
            }
        }
        out.buzz(if self.spells[0].is_some() { Cue::Cast } else { Cue::Timeout });
    }
}

struct Playback {
    exchange: Exchange,
    seconds: f32,
    age: f32,
}

impl Playback {
    fn progress(&self) -> f32 {
        self.age / self.seconds
    }

    fn since_impact(&self) -> f32 {
        self.age - LANDS_AT * self.seconds
    }

    /// From 0 at the impact to 1 at the end.
    fn aftermath(&self) -> f32 {
        (self.progress() - LANDS_AT) / (1.0 - LANDS_AT)
    }
}

struct Actor {
    figure: Figure,
    /// Who is seen in the figure's place.
    stand_in: Option<Rc<StandIn>>,
    on_stage_for: f32,
    fallen_for: Option<f32>,
}

impl Actor {
    fn new(figure: Figure) -> Actor {
        Actor { figure, stand_in: None, on_stage_for: 0.0, fallen_for: None }
    }

    fn draw(&self, canvas: &mut Canvas, x: i32, (motion, t): (Motion, f32), enraged: bool) {
        match &self.stand_in {
            Some(stand_in) => stand_in.draw(canvas, x, FLOOR, motion, t),
            None => self.figure.draw(canvas, x, FLOOR, motion, t, enraged),
        }
    }
}

/// The middle of a fight's screen.
pub struct Stage {
    backdrop: Backdrop,
    /// The right side is a boss in a later phase.
    pub enraged: bool,
    actors: [Actor; 2],
    stands_at: [i32; 2],
    /// A beaten foe, finishing its fall while the next one walks on.
    leaving: Option<Actor>,
    playback: Option<Playback>,
}

impl Stage {
    /// A stage onto which both figures walk.
    pub fn new(backdrop: Backdrop, figures: [Figure; 2]) -> Stage {
        let actors = figures.map(Actor::new);
        Stage { backdrop, enraged: false, actors, stands_at: STANDS_AT, leaving: None, playback: None }
    }

    /// The same stage with its left figure somewhere else.
    pub fn standing_at(self, x: i32) -> Stage {
        Stage { stands_at: [x, STANDS_AT[1]], ..self }
    }

    /// Who stands on a side.
    pub fn figure(&self, side: usize) -> Figure {
        self.actors[side].figure
    }

    /// Has a monster from the Workshop be seen in place of the right side's figure.
    pub fn stand_in(&mut self, stand_in: Rc<StandIn>) {
        self.actors[1].stand_in = Some(stand_in);
    }

    pub fn stand_in_of(&self, side: usize) -> Option<&StandIn> {
        self.actors[side].stand_in.as_deref()
    }

    /// Brings a new figure onto the right side, in its own land.
    pub fn bring_on(&mut self, backdrop: Backdrop, figure: Figure) {
        self.backdrop = backdrop;
        self.leaving = Some(std::mem::replace(&mut self.actors[1], Actor::new(figure)));
    }

    /// Acts a round out. A fallen figure that was healed stands up for it.
    pub fn perform(&mut self, exchange: Exchange) {
        self.actors[0].fallen_for.take_if(|_| !exchange.reports[0].guarded.has_fallen());
        self.playback = Some(Playback { exchange, seconds: exchange.seconds.max(f64::EPSILON) as f32, age: 0.0 });
    }

    /// Moves on by a frame. Returns whether the stage is free: no exchange would still be running in the next frame.
    pub fn advance(&mut self, dt: f64) -> bool {
        let dt = dt as f32;
        for actor in self.actors.iter_mut().chain(&mut self.leaving) {
            actor.on_stage_for += dt;
            actor.fallen_for = actor.fallen_for.map(|seconds| seconds + dt);
        }
        let Some(playback) = self.playback.as_mut() else { return true };
        let running = playback.progress() < 1.0;
        playback.age += dt;
        // It ends early rather than late, since the rules cap its length.
        if playback.age + dt > playback.seconds {
            playback.age = playback.age.max(playback.seconds);
        }
        if running && playback.since_impact() >= 0.0 {
            for (actor, fighter) in self.actors.iter_mut().zip(playback.exchange.after) {
                actor.fallen_for = actor.fallen_for.or(fighter.has_fallen().then_some(0.0));
            }
        }
        playback.progress() >= 1.0
    }

    /// The sound of the latest exchange's blows, once they have landed.
    pub fn impact(&self) -> Option<Effect> {
        let reports = self.playback.as_ref().filter(|it| it.since_impact() >= 0.0)?.exchange.reports;
        let wounds = reports.iter().any(|report| report.wounded > 0);
        let attacks = reports.iter().any(|report| report.attack.is_some());
        attacks.then_some(if wounds { Effect::Hit } else { Effect::Block })
    }

    fn running(&self) -> Option<&Playback> {
        self.playback.as_ref().filter(|playback| playback.progress() < 1.0)
    }

    /// What the panels should show: `fighters`, except that during an exchange the figures follow the blows.
    pub fn shown(&self, fighters: [Fighter; 2]) -> [Fighter; 2] {
        let Some(playback) = self.running() else { return fighters };
        let (Exchange { reports, after, .. }, done) = (&playback.exchange, playback.aftermath());
        [0, 1].map(|side| {
            let (from, to) = (reports[side].guarded, after[side]);
            let between = |from: i32, to: i32| from + ((to - from) as f32 * done).round() as i32;
            if done < 0.0 { from } else { Fighter { health: between(from.health, to.health), mana: from.mana, ..to } }
        })
    }

    /// Paints the whole canvas. `fighters` are the rules' own, for their standing shields.
    pub fn draw(&self, canvas: &mut Canvas, fighters: [Fighter; 2], seconds: f32) {
        self.backdrop.draw(canvas, seconds);
        if let Some(actor @ &Actor { fallen_for: Some(fallen_for), .. }) = self.leaving.as_ref()
            && fallen_for < FALL_SECONDS * 1.4
        {
            actor.draw(canvas, STANDS_AT[1], (Motion::Fall, (fallen_for / FALL_SECONDS).min(1.0)), false);
        }
        for (side, fighter) in self.shown(fighters).into_iter().enumerate() {
            self.draw_actor(canvas, side, fighter, seconds);
        }
        if let Some(playback) = self.running() {
            (0..2).for_each(|side| self.draw_spell(canvas, playback, side));
        }
        if let Some(playback) = &self.playback {
            (0..2).for_each(|side| draw_figures(canvas, playback, side, (self.stands_at[side], FLOAT_Y)));
        }
    }

    /// Adds the left figure and its spell to another stage's picture, which has the same foe.
    pub fn draw_beside(&self, canvas: &mut Canvas, fighters: [Fighter; 2], seconds: f32) {
        self.draw_actor(canvas, 0, self.shown(fighters)[0], seconds);
        if let Some(playback) = self.running() {
            self.draw_spell(canvas, playback, 0);
        }
        if let Some(playback) = &self.playback {
            draw_figures(canvas, playback, 0, (self.stands_at[0], FLOAT_Y));
            draw_figures(canvas, playback, 1, (self.stands_at[1], FLOAT_Y - 14));
        }
    }

    fn draw_actor(&self, canvas: &mut Canvas, side: usize, fighter: Fighter, seconds: f32) {
        self.actors[side].draw(canvas, self.x(side), self.motion(side, seconds), side == 1 && self.enraged);
        if let Some(shield) = fighter.shield.filter(|_| !fighter.has_fallen() && !self.is_raising_shield(side)) {
            arena::draw_shield(canvas, shield, self.guard(side), side == 0, seconds);
        }
    }

    /// A spell's own effect shows its shield until the blows land.
    fn is_raising_shield(&self, side: usize) -> bool {
        let casting = self.running().filter(|now| now.aftermath() < 0.0).and_then(|now| now.exchange.spells[side]);
        casting.is_some_and(|spell| spell.effect().shield.is_some())
    }

    fn x(&self, side: usize) -> i32 {
        let to_go = (1.0 - self.actors[side].on_stage_for / ENTRANCE_SECONDS).max(0.0);
        let wings = [-60, WIDTH + 60][side];
        self.stands_at[side] + ((wings - self.stands_at[side]) as f32 * to_go * to_go) as i32
    }

    fn chest(&self, side: usize) -> (i32, i32) {
        (self.x(side), CHEST)
    }

    fn guard(&self, side: usize) -> (i32, i32) {
        (self.x(side) + [SHIELD_REACH, -SHIELD_REACH][side], CHEST)
    }

    fn motion(&self, side: usize, seconds: f32) -> (Motion, f32) {
        if let Some(fallen_for) = self.actors[side].fallen_for {
            return (Motion::Fall, (fallen_for / FALL_SECONDS).min(1.0));
        }
        match self.running() {
            Some(now) if now.aftermath() >= 0.0 && now.exchange.reports[side].wounded > 0 => {
                (Motion::Hurt, now.aftermath())
            }
            Some(now) if now.exchange.spells[side].is_some() => (Motion::Cast, now.progress()),
            _ => (Motion::Idle, seconds),
        }
    }

    fn draw_spell(&self, canvas: &mut Canvas, playback: &Playback, side: usize) {
        let (exchange, aftermath) = (&playback.exchange, playback.aftermath());
        let Some(spell) = exchange.spells[side] else { return };
        let (own, other, attack) = (self.chest(side), self.chest(1 - side), exchange.reports[side].attack);
        let guard = self.guard(1 - side);
        if aftermath < 0.0 || attack.is_none_or(Attack::hit) {
            let target = if attack.is_none_or(Attack::hit) { other } else { guard };
            arena::draw_spell(canvas, spell, exchange.elements[side], own, target, playback.progress());
        }
        match attack.filter(|_| aftermath >= 0.0) {
            Some(Attack::Stopped) => arena::draw_block(canvas, guard, aftermath),
            Some(Attack::Reflected) => arena::draw_reflection(canvas, guard, own, aftermath),
            Some(Attack::BrokeThrough) => arena::draw_shatter(canvas, guard, aftermath),
            Some(Attack::Landed) | None => {}
        }
    }
}

/// Floats what a side lost and gained above it.
fn draw_figures(canvas: &mut Canvas, playback: &Playback, side: usize, (x, y): (i32, i32)) {
    let age = playback.since_impact();
    if !(0.0..FLOAT_SECONDS).contains(&age) {
        return;
    }
    let Exchange { reports, .. } = &playback.exchange;
    let Report { wounded, healed, soaked, .. } = reports[side];
    let guard = match reports[1 - side].attack {
        Some(Attack::Stopped) => Some((t!("fight-blocked"), TEAL[4])),
        Some(Attack::Reflected) => Some((t!("fight-reflected"), TEAL[4])),
        Some(Attack::BrokeThrough) => Some((t!("fight-broken"), GOLD[3])),
        Some(Attack::Landed) | None => None,
    };
    let lines: [Option<(String, Font, Color)>; 4] = [
        (wounded > 0).then(|| (format!("-{wounded}"), Font::Large, RED[3])),
        (healed > 0).then(|| (format!("+{healed}"), Font::Large, GREEN[4])),
        (soaked > 0).then(|| (t!("fight-soaked", amount = soaked), Font::Body, GREY[4])),
        guard.map(|(word, color)| (word, Font::Body, color)),
    ];
    let mut y = y - (24.0 * (1.0 - (1.0 - age / FLOAT_SECONDS).powi(3))) as i32;
    for (text, font, color) in lines.into_iter().flatten() {
        ui::adrift(|| _ = canvas.text(&text, x, y, font.pen(color).centred()));
        y += font.cap_height() + 4;
    }
}

//! How a fight for two looks. Each player's panel is on their own side of the camera's view, and the foe has the top.

use art::arena::{Icon, element_ramp};
use rules::{
    quest::{Cast, FightRound, Intent, Run},
    round::Fighter,
};
use spell::{Spell, duel_numbers};
use ui::{
    Canvas, Font, Rect,
    input::Input,
    palette::{BLACK, BLUE, GOLD, GREEN, GREY, RED, WHITE},
    widgets::{self, CardSize},
};
use words::{Named, t};

use super::{
    battle::{Battle, STANDS_AT},
    looks,
    rebus::{self, Rebus, Sign},
    tags,
};
use crate::{
    fight::{
        Banner, Phase, Refused, Rounds, hud,
        ring::{draw_tap_prompt, forecast_sign, inked},
    },
    players::{Player, Size},
    screen::inset,
};

const INTENT: Rect = Rect::new(3, 2, 180, 49);
/// The row of the forecasts, over the heroes' heads, and the place of the foe's.
const FORECAST_Y: i32 = 97;
const FOE_FORECAST_X: i32 = 290;
/// In a run's first fight, this many rounds teach how to cover for each other.
pub const TAUGHT_ROUNDS: u32 = 3;

impl Battle {
    pub fn draw_for_two(&self, canvas: &mut Canvas, rounds: &Rounds, run: &Run, players: &[Player; 2], input: &Input) {
        let Some(partner_stage) = &self.partner_stage else { return };
        let (stage, seconds, target) = (rounds.stage(), input.animation_time(), self.known.target);
        let [aimed_at, other] = [target, 1 - target].map(|side| [self.fight.heroes[side], self.fight.foe]);
        stage.draw(canvas, aimed_at, seconds);
        partner_stage.draw_beside(canvas, other, seconds);
        let [hero, foe] = stage.shown(aimed_at);
        hud::fighter(canvas, 1, &hud::name(stage.figure(1)), None, &foe);
        hud::clock_and_score(canvas, rounds.clock(), run.score);
        inset::draw(canvas, hud::CAMERA, input);
        canvas.fill(hud::CAMERA.inset(3).middle(1).head(hud::CAMERA.height - 19), WHITE);
        for (side, fighter) in [(target, hero), (1 - target, partner_stage.shown(other)[0])] {
            self.draw_seat(canvas, side, &players[side], fighter, rounds.phase(), input);
        }
        match rounds.phase() {
            Phase::Banner(Banner { words, color, .. }) => return hud::banner(canvas, words, *color),
            Phase::Over => return,
            Phase::Round => self.draw_forecasts(canvas, run.foes_beaten == 0, seconds),
            Phase::Exchange => self.last.iter().for_each(|round| draw_help(canvas, round)),
        }
        draw_intent(canvas, self.known.opponent.intent);
        (0..2).for_each(|side| tags::draw_resting(canvas, &self.known.hands[side], 1 + 116 * side as i32, 16));
        tags::draw_foe(canvas, &self.known.opponent, self.known.hands[0].burning.max(self.known.hands[1].burning));
    }

    /// `first` is the run's first fight.
    fn draw_forecasts(&self, canvas: &mut Canvas, first: bool, seconds: f32) {
        let fight = &self.fight;
        let casts = [0, 1].map(|side| {
            let seat = &self.seats[side];
            seat.aim.cast().filter(|&cast| fight.check(side, cast).is_ok()).or(seat.ready)
        });
        let Ok(round) = fight.forecast(&casts) else { return };
        for (side, pass) in round.passes.iter().enumerate() {
            draw_change(canvas, STANDS_AT[side], forecast_sign(pass, 0), fight.heroes[side], pass.after[0]);
        }
        let sign = if round.foe.has_fallen() { Icon::Skull } else { Icon::Heart };
        draw_change(canvas, FOE_FORECAST_X, sign, fight.foe, round.foe);
        draw_help(canvas, &round);
        if self.awaits_tap() {
            draw_tap_prompt(canvas, (hud::CAMERA.right() + 22, hud::FOOT[1].y - 22), seconds);
        }
        for side in (0..2).filter(|&side| fight.threatens(side)) {
            draw_threat(canvas, STANDS_AT[side] + 40 + (2.0 * (seconds * 6.0).sin()) as i32);
        }
        // Advice shares its room with the right hero's rests.
        if Spell::ALL.into_iter().filter(|&spell| fight.hands[1].resting(spell) > 0).count() > 1 {
            return;
        }
        if first && fight.rounds < TAUGHT_ROUNDS {
            tags::draw_advice(canvas, &t!(&format!("lesson-for-two-{}", fight.rounds + 1)), GOLD);
        } else if let Some(tip) = tags::tip(&fight.opponent) {
            tags::draw_advice(canvas, &tip, GREY);
        }
    }

    /// One player's panel: their ring, health and mana, and what their card does.
    fn draw_seat(
        &self,
        canvas: &mut Canvas,
        side: usize,
        player: &Player,
        fighter: Fighter,
        phase: &Phase,
        input: &Input,
    ) {
        let (area, seat, hand) = (hud::FOOT[side], &self.seats[side], &self.fight.hands[side]);
        widgets::panel(canvas, area, looks::HALVES[side]);
        let (ring, rest) = match side {
            0 => (area.right_part(58).centre(), area.inset(5).left_part(120)),
            _ => (area.left_part(58).centre(), area.inset(5).right_part(120)),
        };
        draw_gauges(canvas, rest, &looks::hero_name(hand.hero), fighter);
        let line = rest.foot(13).moved(0, 1);
        let say = |canvas: &mut Canvas, sign: Icon, words: &str| {
            canvas.blit(sign.sprite(), line.x, line.y);
            canvas.write(words, line.past(15).below(3), Font::Small.pen(GOLD[4]));
        };
        let shown = seat.aim.cast().or(Refused::showing(seat.refused, input));
        match (phase, shown.or(seat.ready)) {
            (Phase::Exchange, _) => {
                let pass = self.last.as_ref().map(|round| round.passes[side]);
                let cast = pass.and_then(|pass| pass.casts[0]);
                draw_ring(canvas, ring, cast, if cast.is_some() { 1.0 } else { 0.0 });
            }
            _ if fighter.has_fallen() => {
                draw_ring(canvas, ring, None, 0.0);
                canvas.blit_centred(widgets::card(Spell::MEND, CardSize::Small), ring);
                say(canvas, Icon::Heart, &t!("quest-needs-healing"));
            }
            (_, None) => {
                draw_ring(canvas, ring, None, 0.0);
                match &player.portrait {
                    Some(portrait) => canvas.blit_centred(portrait.at(Size::Medium), ring),
                    None => canvas.blit_centred(&Icon::Card.sprite().scaled(2), ring),
                }
                say(canvas, Icon::Camera, &if input.sight.is_some() { t!("quest-show-card") } else { t!("no-camera") });
            }
            (_, Some(cast)) => {
                draw_ring(canvas, ring, Some(cast), if shown.is_some() { seat.aim.share() } else { 1.0 });
                match self.fight.check(side, cast) {
                    Ok(effect) => hud::effect(canvas, line, effect),
                    Err(why) => {
                        let (sign, words) = tags::refusal_cause(hand, cast.spell, why);
                        canvas.line((ring.0 - 12, ring.1 + 13), (ring.0 + 12, ring.1 - 13), 3, RED[2]);
                        say(canvas, sign, &words);
                    }
                }
            }
        }
    }
}

fn draw_gauges(canvas: &mut Canvas, area: Rect, name: &str, fighter: Fighter) {
    canvas.write(name, area.padded(1, 1), Font::Body.pen(WHITE));
    let shield = fighter.shield.map(|shield| Sign::Picture(Icon::of_shield(shield)));
    let armour = (fighter.armour > 0).then(|| [Sign::Picture(Icon::Armour), Sign::Amount(fighter.armour.to_string())]);
    let guards = Rebus(shield.into_iter().chain(armour.into_iter().flatten()).collect());
    if !guards.0.is_empty() {
        guards.draw(canvas, area.right_part(guards.width()).moved(0, -3));
    }
    let health = if 10 * fighter.health <= 3 * fighter.max_health { RED } else { GREEN };
    let gauges = [
        (Icon::Heart, fighter.health, fighter.max_health, health),
        (Icon::Mana, fighter.mana, duel_numbers().max_mana, BLUE),
    ];
    for (row, (icon, amount, most, ramp)) in area.below(13).rows(9, 2).zip(gauges) {
        canvas.blit_centred(icon.sprite(), row.left_part(13).centre());
        widgets::bar(canvas, row.past(15).left_part(80), amount as f32 / most as f32, ramp);
        canvas.write(&amount.to_string(), row, Font::Body.pen(ramp[4]).right());
    }
}

fn draw_ring(canvas: &mut Canvas, (x, y): (i32, i32), cast: Option<Cast>, share: f32) {
    widgets::dial(canvas, (x, y), 24, share, cast.map_or(WHITE, |cast| element_ramp(cast.element)[3]));
    let Some(Cast { spell, element }) = cast else { return };
    canvas.blit_centred(widgets::card(spell, CardSize::Small), (x, y + 1));
    canvas.disc((x, y - 22), 9, BLACK);
    canvas.disc((x, y - 22), 8, element_ramp(element)[1]);
    canvas.blit_centred(Icon::of_element(element).sprite(), (x, y - 22));
}

fn draw_intent(canvas: &mut Canvas, intent: Option<Intent>) {
    widgets::panel(canvas, INTENT, RED);
    let words = INTENT.past(41).below(6);
    canvas.write(&t!("quest-intent"), words, Font::Small.pen(GREY[4]));
    let Some(Intent { cast, effect }) = intent else {
        canvas.blit_centred(&Icon::Rest.sprite().scaled(2), INTENT.left_part(41).centre());
        canvas.write(&t!("quest-foe-rests"), words.below(16), Font::Body.pen(GREEN[4]));
        return;
    };
    canvas.blit(&inked(cast), INTENT.x + 3, INTENT.y + 2);
    canvas.blit(Icon::of_element(cast.element).sprite(), words.x, words.y + 10);
    let name = t!("quest-cast", element = cast.element.name(), spell = cast.spell.name());
    canvas.write(&name, words.past(15).below(12), Font::Body.pen(element_ramp(cast.element)[4]));
    hud::effect(canvas, words.below(25), effect);
}

/// What the cards in the rings would do to someone's health.
fn draw_change(canvas: &mut Canvas, x: i32, sign: Icon, before: Fighter, after: Fighter) {
    let change = after.health - before.health;
    if change != 0 || sign != Icon::Heart {
        let rebus = Rebus::new(&[], &[sign], if change == 0 { String::new() } else { format!("{change:+}") });
        rebus.draw(canvas, Rect::new(x - rebus.width() / 2, FORECAST_Y, rebus.width(), rebus::HEIGHT));
    }
}

/// A red arrow, with its point at `x`, at a hero whom the foe is about to hit.
fn draw_threat(canvas: &mut Canvas, x: i32) {
    let y = 166;
    for (margin, color) in [(2, BLACK), (0, RED[2])] {
        canvas.triangle(
            [
                (x - margin - 1, y),
                (x + 12 + margin / 2, y - 11 - 2 * margin),
                (x + 12 + margin / 2, y + 11 + 2 * margin),
            ],
            color,
        );
        canvas.fill(Rect::new(x + 12, y - 7, 20, 15).inset(-margin / 2), color);
    }
    canvas.blit_centred(Icon::Sword.sprite(), (x + 21, y));
}

/// A sign between the heroes for each shield or heal that goes from one to the other.
fn draw_help(canvas: &mut Canvas, round: &FightRound) {
    let shield = round.passes[round.target].reports[0].guarded.shield.filter(|_| round.covered);
    let gifts = (0..2).filter(|&side| round.gifts[side] > 0).map(|side| (side, Icon::Heart));
    let helps = shield.map(|shield| (round.target, Icon::of_shield(shield))).into_iter().chain(gifts);
    for (row, (to, icon)) in (0..).zip(helps) {
        let (x, y, way) = ((STANDS_AT[0] + STANDS_AT[1]) / 2, 110 + 28 * row, [-1, 1][to]);
        canvas.triangle([(x + way * 29, y), (x + way * 13, y - 12), (x + way * 13, y + 12)], BLACK);
        canvas.triangle([(x + way * 26, y), (x + way * 14, y - 9), (x + way * 14, y + 9)], GREEN[3]);
        canvas.blit_centred(&icon.sprite().scaled(2), (x, y));
    }
}

//! How one hero's fight looks. The card in view is in a ring in the middle, with its forecast on either side.

use art::arena::{Icon, element_ramp};
use rules::{
    quest::{Cast, Round},
    round::Fighter,
};
use spell::Element;
use ui::{
    Canvas, Font, Rect,
    input::Input,
    palette::{GOLD, GREEN, GREY, RED, WHITE},
    widgets,
};
use words::{Named, t};

use super::{battle::Battle, looks, tags};
use crate::{
    fight::{
        Phase, Refused, Rounds,
        elements::{element_note, spell_panel},
        hud,
        ring::{RING_CENTRE, RING_RADIUS, draw_forecast, draw_ringed_card, draw_tap_prompt},
    },
    screen::inset,
};

impl Battle {
    pub fn draw_alone(&self, canvas: &mut Canvas, rounds: &Rounds, score: u32, input: &Input) {
        rounds.draw(canvas, self.fighters(), input.animation_time());
        hud::clock_and_score(canvas, rounds.clock(), score);
        inset::draw(canvas, hud::CAMERA, input);
        match (rounds.phase(), &self.last) {
            (Phase::Round, _) => self.draw_choosing(canvas, input),
            (Phase::Exchange, Some(round)) => self.draw_spells(canvas, &round.passes[0]),
            _ => return,
        }
        tags::draw_resting(canvas, &self.known.hands[0], 1, 22);
        tags::draw_foe(canvas, &self.known.opponent, self.known.hands[0].burning);
    }

    fn fighters(&self) -> [Fighter; 2] {
        [self.fight.heroes[0], self.fight.foe]
    }

    fn draw_choosing(&self, canvas: &mut Canvas, input: &Input) {
        let seat = &self.seats[0];
        let card = seat.aim.cast().or(Refused::showing(seat.refused, input));
        let forecast = self.fight.forecast(&[card]).map(|round| round.passes[0]);
        let Ok(round) = forecast.or_else(|_| self.fight.forecast(&[None]).map(|round| round.passes[0])) else { return };
        self.draw_spells(canvas, &round);
        match (card, forecast) {
            (Some(cast), Err(why)) => {
                let (sign, words) = tags::refusal_cause(&self.fight.hands[0], cast.spell, why);
                spell_panel(canvas, 0, cast, self.fight.effect(0, cast), Some((words, RED[4])));
                let area = Rect::new(RING_CENTRE.0 - RING_RADIUS - 48, RING_CENTRE.1 - 19, 38, 38);
                widgets::panel(canvas, area, RED);
                canvas.blit_centred(&sign.sprite().scaled(2), area.centre());
            }
            (None, _) => self.draw_prompt(canvas, input),
            _ => {}
        }
        let tab = hud::FOOT[1].right_part(84).head(19).moved(0, -16);
        widgets::panel(canvas, tab, RED);
        canvas.write(&t!("quest-intent"), tab.below(5), Font::Small.pen(WHITE).centred());
        let lesson = self.fight.lesson();
        if let Some(advice) = lesson.map(|lesson| looks::lesson(&lesson.id)).or_else(|| tags::tip(&self.fight.opponent))
        {
            tags::draw_advice(canvas, &advice, if lesson.is_some() { GOLD } else { GREY });
        }
        match (card, lesson) {
            (Some(cast), _) => {
                let color = if forecast.is_ok() { element_ramp(cast.element)[3] } else { GREY[2] };
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, seat.aim.share(), color);
                draw_ringed_card(canvas, cast, !seat.aim.is_inked(), forecast.is_err());
            }
            (None, Some(lesson)) => {
                canvas.disc(RING_CENTRE, RING_RADIUS + 2 + i32::from(input.animation_time().fract() < 0.5), GOLD[3]);
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                let cast = Cast { spell: lesson.card.spell, element: lesson.card.element.unwrap_or(Element::Fire) };
                draw_ringed_card(canvas, cast, true, false);
            }
            (None, None) => {
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                canvas.blit_centred(&Icon::Camera.sprite().scaled(2), (RING_CENTRE.0, RING_CENTRE.1 - 11));
                canvas.blit_centred(&Icon::Card.sprite().scaled(2), (RING_CENTRE.0, RING_CENTRE.1 + 12));
            }
        }
        if card.is_some() && forecast.is_ok() {
            (0..2).for_each(|side| draw_forecast(canvas, self.fighters()[side], &round, side));
        }
        if self.awaits_tap() {
            draw_tap_prompt(canvas, (hud::CAMERA.right() + 22, hud::FOOT[1].y - 22), input.animation_time());
        }
    }

    fn draw_prompt(&self, canvas: &mut Canvas, input: &Input) {
        let (heading, detail) = if input.sight.is_none() {
            (t!("no-camera"), t!("quest-clock-waits"))
        } else if input.table.in_view().next().is_some() {
            (t!("quest-card-used"), t!("quest-card-used.detail"))
        } else if let Some(lesson) = self.fight.lesson() {
            (t!("quest-find", spell = lesson.card.spell.name()), t!("quest-find.detail"))
        } else {
            (t!("quest-your-move"), t!("quest-your-move.detail"))
        };
        hud::message(canvas, 0, &heading, GOLD[3], &detail);
    }

    /// Both spells of a round, in the panels at the foot.
    fn draw_spells(&self, canvas: &mut Canvas, round: &Round) {
        let targets = [Some(self.known.opponent.nature), round.casts[0].map(|cast| cast.element)];
        for (side, target) in targets.into_iter().enumerate() {
            match (round.casts[side].zip(round.effects[side]), side) {
                (Some((cast, effect)), _) => {
                    let note = (effect.damage > 0).then(|| element_note(side, cast.element, target)).flatten();
                    spell_panel(canvas, side, cast, effect, note);
                }
                (None, 0) => hud::cast(canvas, 0, None),
                (None, _) => {
                    hud::message(canvas, 1, &t!("quest-foe-rests"), GREEN[4], &t!("quest-foe-rests.detail"));
                    canvas.blit_centred(Icon::Rest.sprite(), hud::FOOT[1].foot(24).centre());
                }
            }
        }
    }
}

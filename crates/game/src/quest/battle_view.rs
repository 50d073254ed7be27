//! How a fight looks. The card in view is in a ring in the middle, with its forecast on either side.

use art::arena::{Icon, element_ramp};
use rules::quest::{Cast, Rank, Refusal, Round};
use spell::{Element, Spell};
use ui::{
    Canvas, Font, Rect,
    input::Input,
    palette::{GOLD, GREEN, GREY, ORANGE, RED, WHITE},
    widgets::{self, CardSize},
};
use words::{Named, t};

use super::{battle::Battle, looks};
use crate::{
    fight::{
        Phase, Refused, Rounds,
        elements::{element_note, nature_tag, spell_panel},
        hud,
        ring::{RING_CENTRE, RING_RADIUS, draw_forecast, draw_ringed_card},
    },
    inset,
};

/// Pixels across a line of a lesson or a tip.
pub const ADVICE_WIDTH: i32 = 184;
/// The room under the fighters' panels.
const SECOND_ROW: Rect = Rect::SCREEN.padded(3, 59);

impl Battle {
    pub fn draw(&self, canvas: &mut Canvas, rounds: &Rounds, score: u32, input: &Input) {
        rounds.draw(canvas, self.fight.fighters, input.animation_time());
        hud::clock_and_score(canvas, rounds.clock(), score);
        inset::draw(canvas, hud::CAMERA, input);
        match (rounds.phase(), &self.last) {
            (Phase::Round, _) => self.draw_choosing(canvas, input),
            (Phase::Exchange, Some(round)) => self.draw_spells(canvas, round),
            _ => return,
        }
        self.draw_resting(canvas);
        self.draw_foe_tags(canvas);
    }

    fn draw_choosing(&self, canvas: &mut Canvas, input: &Input) {
        let card = self.aim.cast().or(Refused::showing(self.refused, input));
        let forecast = self.fight.forecast(card);
        let Ok(round) = forecast.or_else(|_| self.fight.forecast(None)) else { return };
        self.draw_spells(canvas, &round);
        match (card, forecast) {
            (Some(cast), Err(why)) => {
                spell_panel(canvas, 0, cast, self.fight.effect(cast), Some((self.excuse(cast, why), RED[4])));
            }
            (None, _) => self.draw_prompt(canvas, input),
            _ => {}
        }
        let tab = hud::FOOT[1].right_part(84).head(19).moved(0, -16);
        widgets::panel(canvas, tab, RED);
        canvas.write(&t!("quest-intent"), tab.below(5), Font::Small.pen(WHITE).centred());
        let lesson = self.fight.lesson();
        let tip = || self.fight.is_phase_new().then(|| looks::tip(self.fight.foe, self.fight.phase));
        if let Some(advice) = lesson.map(|lesson| looks::lesson(&lesson.id)).or_else(tip) {
            let area = SECOND_ROW.middle(ADVICE_WIDTH + 14).head(9 + Font::Small.height(&advice, ADVICE_WIDTH));
            widgets::panel(canvas, area, if lesson.is_some() { GOLD } else { GREY });
            canvas.paragraph(&advice, area.padded(7, 0).below(7), Font::Small.pen(WHITE).centred());
        }
        match (card, lesson) {
            (Some(cast), _) => {
                let color = if forecast.is_ok() { element_ramp(cast.element)[3] } else { GREY[2] };
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, self.aim.share(), color);
                draw_ringed_card(canvas, cast, !self.aim.is_inked(), forecast.is_err());
            }
            (None, Some(lesson)) => {
                canvas.disc(RING_CENTRE, RING_RADIUS + 2 + i32::from(input.animation_time().fract() < 0.5), GOLD[3]);
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                let cast = Cast { spell: lesson.card.spell, element: lesson.card.element.unwrap_or(Element::Fire) };
                draw_ringed_card(canvas, cast, true, false);
            }
            (None, None) => {
                widgets::dial(canvas, RING_CENTRE, RING_RADIUS, 0.0, WHITE);
                let inside = Rect::centred(RING_CENTRE.1 - 12, 2 * RING_RADIUS, RING_RADIUS);
                canvas.paragraph(&t!("quest-ring-empty"), inside, Font::Body.pen(WHITE).centred());
            }
        }
        if card.is_some() && forecast.is_ok() {
            (0..2).for_each(|side| draw_forecast(canvas, self.fight.fighters[side], &round, side));
        }
    }

    fn excuse(&self, cast: Cast, why: Refusal) -> String {
        match why {
            Refusal::Cost(why) => hud::refusal(why),
            Refusal::Resting => t!("quest-resting", rounds = self.fight.resting(cast.spell)),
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
        let targets = [Some(self.known.nature), round.casts[0].map(|cast| cast.element)];
        for (side, target) in targets.into_iter().enumerate() {
            match (round.casts[side].zip(round.effects[side]), side) {
                (Some((cast, effect)), _) => {
                    let note = (effect.damage > 0).then(|| element_note(side, cast.element, target)).flatten();
                    spell_panel(canvas, side, cast, effect, note);
                }
                (None, 0) => hud::cast(canvas, 0, None),
                (None, _) => hud::message(canvas, 1, &t!("quest-foe-rests"), GREEN[4], &t!("quest-foe-rests.detail")),
            }
        }
    }

    /// The resting cards, soonest back first, each with its rounds left.
    fn draw_resting(&self, canvas: &mut Canvas) {
        let mut resting = Spell::ALL.map(|spell| (self.known.resting(spell), spell));
        resting.sort();
        let resting = resting.into_iter().filter(|(rounds, _)| *rounds > 0);
        for (place, (rounds, spell)) in SECOND_ROW.past(1).columns(21, 1).zip(resting) {
            canvas.blit_recolored(widgets::card(spell, CardSize::Small), place.x, place.y, |color| {
                color.darker().darker()
            });
            canvas.disc((place.centre_x(), place.y + 30), 6, GREY[0]);
            canvas.write(&rounds.to_string(), place.moved(1, 26), Font::Body.pen(WHITE).centred());
        }
    }

    fn draw_foe_tags(&self, canvas: &mut Canvas) {
        let fight = &self.known;
        let area = SECOND_ROW.right_part(134).head(21);
        nature_tag(canvas, area, fight.nature);

        let tags = [
            (fight.rank == Rank::Elite).then(|| (Icon::Skull, t!("quest-tag-elite"))),
            (fight.fury() > 0).then(|| (Icon::Sword, t!("quest-tag-fury", percent = fight.fury()))),
            (fight.burning > 0).then(|| (Icon::Fire, t!("quest-tag-burning", rounds = fight.burning))),
        ];
        for (row, (icon, words)) in area.below(area.height + 1).rows(14, 1).zip(tags.into_iter().flatten()) {
            let tag = row.right_part(Font::Small.width(&words) + 21);
            widgets::rounded(canvas, tag, GREY[0]);
            canvas.blit_centred(icon.sprite(), tag.right_part(16).centre());
            canvas.write(&words, tag.padded(4, 3), Font::Small.pen(ORANGE[4]));
        }
    }
}

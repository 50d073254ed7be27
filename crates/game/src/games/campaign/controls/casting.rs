//! Spell cards on the map: one is aimed at a unit or a tile, or raised against a blow that is on its way.

use art::tunes::Cue;
use rules::campaign::{AnnouncedBlow, Command, Refusal};
use spell::Spell;
use ui::input::{Action, Handling};
use words::t;

use super::Controls;
use crate::{
    games::campaign::{
        prompts::{BLOW_SECONDS, Prompt, Request},
        wording,
    },
    screen::events::Page,
};

/// Seconds in which a tap that was meant to skip a fight does not also let the next blow fall.
const DEAF_SECONDS: f32 = 0.4;

impl Controls<'_> {
    /// Takes up a spell, aimed at the nearest unit that it can be cast on.
    pub(super) fn begin_cast(&mut self, spell: Spell) {
        let (battle, tiles) = (self.game.battle(), self.game.cast_targets(spell));
        let rank = |tile: &_| (battle.unit_at(*tile).is_none(), self.viewport.cursor.distance(*tile));
        let Some(nearest) = tiles.iter().copied().min_by_key(rank) else {
            let too_dear = spell.effect().mana > battle.mana;
            let reason = if too_dear { wording::refusal(Refusal::NoMana) } else { t!("cast-no-target") };
            return self.toast.refuse(reason, self.out);
        };
        self.drop_plan();
        self.out.buzz(Cue::Select);
        self.prompts.stack.push(Prompt::Cast(spell, tiles));
        self.point_at(nearest);
    }

    /// The card that is being cast steers its own aim.
    pub fn handle_spell_card(&mut self, card: Spell, handling: Handling) {
        if matches!(self.prompts.top(), Some(Prompt::Cast(spell, _)) if *spell == card)
            && let Some(action) = handling.action()
        {
            self.act_in_cast(action);
        }
    }

    pub(super) fn act_in_cast(&mut self, action: Action) -> Option<Request> {
        let (Prompt::Cast(spell, tiles), at) = (self.prompts.top()?, self.viewport.cursor) else { return None };
        match action {
            Action::Confirm => return Some(Request::Play(Command::Cast { spell: *spell, at })),
            Action::Next => {
                let units = tiles.iter().copied().filter(|&tile| self.game.battle().unit_at(tile).is_some());
                let next = units.clone().skip_while(|&tile| tile != at).nth(1).or(units.clone().next())?;
                self.point_at(next);
            }
            _ => self.move_cursor(action.heading()?),
        }
        None
    }

    /// Holds the enemy's next attack back for a moment, in which a shield can be raised.
    pub fn announce(&mut self, blow: AnnouncedBlow) {
        self.viewport.cursor = self.game.battle().unit(blow.defender).map_or(blow.from, |unit| unit.pos);
        self.prompts.stack.push(Prompt::Blow(blow, BLOW_SECONDS));
    }

    pub(super) fn act_in_blow(&mut self, action: Action, seconds_left: f32) -> Option<Request> {
        if action == Action::Back {
            self.open(Page::Pause);
        }
        (action == Action::Confirm && seconds_left < BLOW_SECONDS - DEAF_SECONDS).then_some(Request::GoOn)
    }

    pub(super) fn raise_shield(&mut self, spell: Spell) -> Option<Request> {
        let Prompt::Blow(blow, _) = self.prompts.top()? else { return None };
        if blow.shields.contains(&spell) {
            return Some(Request::Play(Command::Cast { spell, at: self.viewport.cursor }));
        }
        let too_dear = spell.effect().mana > self.game.battle().mana;
        self.toast.refuse(if too_dear { wording::refusal(Refusal::NoMana) } else { t!("cast-not-a-shield") }, self.out);
        None
    }
}

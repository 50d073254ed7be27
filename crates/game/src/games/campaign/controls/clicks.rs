//! What a click or a touch does on the map.

use ui::input::Action;

use super::Controls;
use crate::games::campaign::{prompts::Prompt, viewport::MAP_WINDOW};

impl Controls<'_> {
    /// Points at what was clicked, and returns the action that then picks it. The bars and whatever is out of reach go back.
    pub(super) fn follow_click(&mut self, point: (i32, i32)) -> Option<Action> {
        if let Some((_, menu)) = self.prompts.menu() {
            return (!menu.covers(point)).then_some(Action::Back);
        }
        if !MAP_WINDOW.contains(point.0, point.1) {
            return Some(Action::StepOut);
        }
        if !self.is_pointing {
            return Some(Action::Confirm);
        }
        let tile = self.viewport.tile_at(point);
        let is_again = tile == self.viewport.cursor;
        let unit = self.game.battle().unit_at(tile);
        self.game.map().get(tile)?;
        match self.prompts.stack.last() {
            Some(Prompt::Move(reach)) if !reach.can_pass(tile) => return Some(Action::Back),
            Some(Prompt::Target(targets)) => {
                let Some(target) = unit.filter(|unit| targets.contains(&unit.id)) else { return Some(Action::Back) };
                self.prompts.plan.as_mut()?.target = target.id;
                self.next_target(0);
            }
            Some(Prompt::Lead(_)) if !is_again => {
                self.aim(tile);
                return None;
            }
            // The first click on open ground only scrolls there, and a second opens the menu.
            None if unit.is_none() && !is_again => {
                self.point_at(tile);
                return None;
            }
            None | Some(Prompt::Inspect(..) | Prompt::Move(_) | Prompt::Cast(..)) => self.point_at(tile),
            Some(_) => {}
        }
        Some(Action::Confirm)
    }
}

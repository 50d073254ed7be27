//! Which effect goes with each cue and event, and with a card that has just been seen.

use art::tunes::Cue;
use sound::Effect;
use ui::input::Input;

use crate::screen::events::{CampaignEvent, Caster, Event, FightEvent};

/// The speaker's sound for what the buzzer says. A cast has none, since each spell has its own.
fn effect_of_cue(cue: Cue) -> Option<Effect> {
    Some(match cue {
        Cue::Cast => return None,
        Cue::Tick => Effect::Tick,
        Cue::Timeout => Effect::Timeout,
        Cue::Refusal => Effect::Refusal,
        Cue::Victory => Effect::Victory,
        Cue::Defeat => Effect::Defeat,
        Cue::Select => Effect::Select,
        Cue::Hit => Effect::Hit,
        Cue::Reward => Effect::Reward,
    })
}

pub fn effect_of_event(event: &Event) -> Option<Effect> {
    Some(match *event {
        Event::Buzz { cue } => effect_of_cue(cue)?,
        Event::Fight(FightEvent::Cast { by: Caster::Foe, spell, .. }) => Effect::FoeSpell(spell),
        Event::Fight(FightEvent::Cast { spell, .. }) => Effect::Spell(spell),
        Event::Fight(FightEvent::Round { .. }) => Effect::Turn,
        Event::Campaign(ref event) => match *event {
            CampaignEvent::Cast { spell, .. } | CampaignEvent::CastOnMap { spell, .. } => Effect::Spell(spell),
            CampaignEvent::SpellChosen { .. } => Effect::Select,
            CampaignEvent::Phase { .. } => Effect::Turn,
            CampaignEvent::UnitMoved { .. } => Effect::Steps,
            CampaignEvent::Strike { hit: false, .. } => Effect::Miss,
            CampaignEvent::Strike { damage: 0, .. } => Effect::Block,
            CampaignEvent::Fell { .. } => Effect::Fall,
            _ => return None,
        },
        _ => return None,
    })
}

/// Tells when the camera has read a card that it had not before.
#[derive(Default)]
pub struct NewCards {
    /// The id of the newest showing so far.
    newest: Option<u64>,
}

impl NewCards {
    pub fn has_one(&mut self, input: &Input) -> bool {
        let Some(shown) = input.table.in_view().next().filter(|shown| Some(shown.id) > self.newest) else {
            return false;
        };
        self.newest = Some(shown.id);
        true
    }
}

#[cfg(test)]
mod tests {
    use rules::Pace;
    use sound::{Sounds, Tune, Volumes};
    use spell::Spell;
    use ui::input::{Action, Signals};

    use super::*;
    use crate::{
        Destination, Saves,
        testing::{HeldCard, Rig, screen},
    };

    /// Each frame's sounds while `play` runs.
    fn listen(rig: &mut Rig, play: impl FnOnce(&mut Rig)) -> Vec<Sounds> {
        rig.sounds = Some(Vec::new());
        play(rig);
        rig.sounds.take().unwrap()
    }

    fn effects(frames: &[Sounds]) -> Vec<Effect> {
        frames.iter().flat_map(|frame| frame.effects.clone()).collect()
    }

    #[test]
    fn each_spell_is_heard_as_itself_in_the_frame_of_its_event() {
        for spell in Spell::ALL {
            let mut rig = Rig::open(screen("duel"));
            rig.until("round", 5.0);
            rig.hold(&[HeldCard::new(spell)]);
            let frames = listen(&mut rig, |rig| drop(rig.until("cast", 1.0)));
            assert!(
                matches!(frames.last().unwrap().effects[..], [Effect::Spell(own), Effect::FoeSpell(_)] if own == spell)
            );
        }
    }

    #[test]
    fn a_card_is_heard_once_as_it_is_seen_and_then_its_ring_fills() {
        let mut rig = Rig::open(screen("quest"));
        rig.until("round", 5.0);
        rig.hold(&[HeldCard::new(Spell::BOLT)]);
        let frames = listen(&mut rig, |rig| drop(rig.until("cast", 2.0)));
        assert_eq!(effects(&frames)[..2], [Effect::Seen, Effect::Spell(Spell::BOLT)]);
        let rings: Vec<f32> = frames[..frames.len() - 1].iter().map(|frame| frame.ring).collect();
        assert!(rings.is_sorted() && rings[0] == 0.0 && rings[rings.len() - 1] > 0.9, "{rings:?}");
        let after = listen(&mut rig, |rig| rig.wait(1.0));
        assert!(after.iter().all(|frame| frame.ring == 0.0));
        assert_eq!(effects(&after), [Effect::Hit]);
    }

    #[test]
    fn the_duel_s_tune_quickens_and_ticks_as_its_clock_runs_out() {
        let haste = |frame: &Sounds| frame.music.unwrap().haste;
        let mut rig = Rig::open(screen("duel"));
        rig.until("round", 5.0);
        let frames = listen(&mut rig, |rig| drop(rig.until("timeout", 9.0)));
        let heard = effects(&frames);
        assert!(heard.starts_with(&[Effect::Tick; 3]) && heard.contains(&Effect::Timeout), "{heard:?}");
        assert!(haste(&frames[0]) == 1.0 && haste(&frames[frames.len() - 2]) > 1.1);

        let mut rig = Rig::open_with(screen("duel"), Pace::Untimed, Saves::default());
        assert!(listen(&mut rig, |rig| rig.wait(12.0)).iter().all(|frame| haste(frame) == 1.0));
    }

    #[test]
    fn each_game_has_its_tune_and_a_box_left_alone_falls_silent_until_it_is_touched() {
        let screens = [Destination::Title, screen("duel"), screen("quest"), screen("versus")];
        let expected = [Tune::Title, Tune::Duel, Tune::Forest, Tune::Battle];
        assert_eq!(screens.map(|screen| Rig::open(screen).tune()), expected.map(Some));

        for (screen, seconds) in [(Destination::Title, 91), (screen("duel"), 301)] {
            let mut rig = Rig::open(screen);
            (0..4 * seconds).for_each(|_| drop(rig.game.step(0.25, Signals::default())));
            assert_eq!(rig.tune(), None);
            rig.act(Action::Left);
            assert!(rig.tune().is_some());
        }
    }

    #[test]
    fn set_up_changes_each_volume_within_its_range_and_mutes_all() {
        let mut rig = Rig::open(screen("setup"));
        let pick = |rig: &mut Rig, place: usize| {
            let sign = rig.sign_at(place);
            rig.flash(sign);
        };
        let volumes = |rig: &mut Rig| rig.frame(Signals::default()).sounds.volumes;
        rig.choose(&["Volume"]);
        [0, 3, 3, 4].into_iter().for_each(|place| pick(&mut rig, place));
        assert_eq!(volumes(&mut rig), Volumes { music: 40, effects: 100, voice: 80 });
        [0, 0, 0, 1, 2].into_iter().for_each(|place| pick(&mut rig, place));
        assert_eq!(volumes(&mut rig), Volumes { music: 20, effects: 80, voice: 80 });
        rig.flash(ui::menu::signs::BACK);
        rig.choose(&["Sound"]);
        assert_eq!((volumes(&mut rig), rig.game.options().volumes.music), (Volumes::SILENT, 20));
    }
}

//! Somebody who cannot see the screen goes from a new box's first screen through the first act.

use spell::Element;

use super::*;
use crate::{Asking, Features, Languages, Start, rig::StagedSpeaker};

/// What there is to do, as it was heard.
#[derive(Debug)]
enum Deed {
    Show(Cast),
    /// Any card will do, so the skilled bot picks one.
    OwnMove,
    Tap,
    Hold,
}

fn after<'a>(heard: &'a [String], start: &str) -> Option<&'a str> {
    heard.iter().find_map(|id| id.strip_prefix(start))
}

/// It goes by the ids of the lines alone.
fn deed(heard: &[String], has_asked_for_quest: bool) -> Option<Deed> {
    let has = |start: &str| after(heard, start).is_some();
    let spell =
        |start: &str| after(heard, start).and_then(|key| Spell::ALL.into_iter().find(|spell| spell.key() == key));
    let turn = Element::ALL.into_iter().find(|element| after(heard, "say-turn-") == Some(element.id()));
    let upright = |spell| Deed::Show(Cast { spell, element: turn.unwrap_or(Element::Fire) });
    Some(match spell("say-show-").or(spell("say-sign-")) {
        _ if has("say-leave") => Deed::Hold,
        _ if heard.iter().any(|id| id == "title-quest") || has("check-button") || has("say-tap") => Deed::Tap,
        _ if has("title-") && !has_asked_for_quest => upright(ui::menu::signs::NEXT),
        Some(spell) => upright(spell),
        None if has("say-intent") || has("say-foe-rests") => Deed::OwnMove,
        None if has("say-go-on") || has("say-menu-steering") => Deed::Tap,
        None => return None,
    })
}

#[test]
fn every_screen_from_the_first_to_the_second_act_says_what_to_do() {
    let (languages, features) = (
        Languages { asking: Asking::IfNew, ..Languages::default() },
        Features { greets_newcomers: true, ..Features::default() },
    );
    let mut rig = Rig::with_speaker(Start { languages, features, seed: 1, ..Start::default() });
    let (mut screens, mut heard, mut silences) = (Vec::new(), Vec::new(), 0);
    while rig.state()["act"] != 2 {
        heard.extend(rig.listen());
        screens.push(rig.game.screen_name());
        let Some(deed) = deed(&heard, screens.contains(&"quest")) else {
            silences += 1;
            // That is time enough for a banner and a blow to play, and for a reminder.
            assert!(silences < 80, "nothing to go by in {heard:?} on {}", rig.state());
            continue;
        };
        println!("{:6.1} {heard:?} {deed:?}", rig.game.state().t);
        (heard, silences) = (Vec::new(), 0);
        let own_move = |rig: &Rig| match &rig.game.screen::<QuestScreen>()?.scene {
            Scene::Fight(fight) => skilled_cast(&fight.0.fight),
            _ => None,
        };
        match deed {
            Deed::Show(cast) => rig.show(held(cast)),
            Deed::OwnMove => own_move(&rig).into_iter().for_each(|cast| rig.show(held(cast))),
            Deed::Tap => rig.press(0.1),
            Deed::Hold => rig.press(1.0),
        }
        assert!(screens.len() < 3000, "it goes round in circles on {}", rig.state());
    }
    screens.dedup();
    assert_eq!(screens, ["language", "check", "trials", "title", "quest"]);
    assert_eq!(
        ["timeout", "game_over"].map(|event| rig.named(event).len()),
        [0, 0],
        "listening must leave time to play"
    );
}

#[test]
fn the_clock_waits_for_a_tip_however_long_it_is_and_then_runs() {
    let saves = Saves::default();
    Save { run: run_until(|run| at_fight(run, Rank::Common)), pace: Pace::Normal, entry: None }.keep(&saves);
    let mut rig = Rig::with_speaker(Start { first: screen("quest"), saves, ..Start::default() });
    rig.speaker = Some(StagedSpeaker::new(|line| if line.ids[0].contains(".tip") { 19.0 } else { 1.0 }));
    rig.flash(Spell::BOLT);
    while !rig.until("say", 10.0).fields["id"].as_str().unwrap().contains(".tip") {}
    let left = |rig: &Rig| rig.state()["fight"]["seconds_left"].as_f64().unwrap();
    let before = left(&rig);
    rig.wait(18.0);
    assert!(before - left(&rig) < 0.1);
    rig.until("timeout", 60.0);
}

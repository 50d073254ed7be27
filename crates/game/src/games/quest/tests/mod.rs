mod by_ear;
mod fights;
mod menus;
mod pairs;
mod saves;
mod wild;

use rules::quest::{Cast, Rank, bots::skilled_cast};
use serde_json::{Value, json};
use spell::Spell;

use super::*;
use crate::{
    Saves,
    fight::scores::ScoreTable,
    screen::Seeds,
    testing::{HeldCard, Rig, screen},
};

fn switch_on(saves: Saves, pace: Pace) -> Rig {
    Rig::open_with(screen("quest"), pace, saves)
}

/// The run that a box with no save begins.
fn first_run() -> Run {
    Save::afresh(Seeds::new(1).draw(), Terms::default(), true, Pace::Normal).run
}

/// A box on which the player has chosen to continue `run`.
fn continuing(run: Run, pace: Pace) -> Rig {
    let saves = Saves::default();
    Save { run, pace, entry: None }.keep(&saves);
    let mut rig = switch_on(saves, pace);
    rig.flash(Spell::BOLT);
    rig
}

/// The first run to come to `wanted`, skipping through the fights and taking every first choice.
fn run_until(wanted: impl Fn(&Run) -> bool) -> Run {
    let mut run = Run::new(1, Terms::default(), true);
    while !wanted(&run) {
        assert_ne!(run.stop, Stop::Won, "the run never came there");
        skip_ahead(&mut run);
    }
    run
}

/// Wins the fight at once, or takes the first choice.
fn skip_ahead(run: &mut Run) {
    match (run.fight(), &run.stop) {
        (Some(mut fight), _) => {
            fight.foe.health = 0;
            run.finish(&fight);
        }
        (None, Stop::Map) => run.travel(run.map.ahead()[0].0),
        (None, _) => run.take(0),
    }
}

/// Holds a card until its ring has filled, and takes it away.
fn choose(rig: &mut Rig, card: Spell) {
    rig.hold(&[HeldCard::new(card)]);
    rig.wait(0.8);
    rig.hold(&[]);
    rig.wait(0.3);
}

fn at_fight(run: &Run, wanted: Rank) -> bool {
    run.fight().is_some_and(|fight| fight.opponent.rank == wanted)
}

fn held(Cast { spell, element }: Cast) -> HeldCard {
    HeldCard { turn: element.turn().into(), height: 0.6, ..HeldCard::new(spell) }
}

/// Plays the fight on screen with the skilled bot's cards, and the same fight in `run`.
fn play_fight(rig: &mut Rig, run: &mut Run) {
    let mut fight = run.fight().unwrap();
    while !fight.is_over() {
        rig.until("round", 4.0);
        let cast = skilled_cast(&fight).unwrap();
        rig.hold(&[held(cast)]);
        rig.wait(0.8);
        if rig.state()["phase"] == "round" {
            assert_eq!(rig.state()["pace"], "untimed", "the card waits for a tap");
            rig.press(0.0);
        }
        rig.hold(&[]);
        fight.play(&[Some(cast)]).unwrap();
        let state = &rig.state()["fight"];
        assert_eq!(json!([state["hero"], state["foe"]]), json!([fight.heroes[0], fight.foe]));
    }
    run.finish(&fight);
    rig.wait(2.6);
}

#[test]
fn cards_alone_play_from_the_start_through_the_first_boss() {
    let mut rig = switch_on(Saves::default(), Pace::Normal);
    let mut run = first_run();
    let Node::Fight { foe: boss, .. } = run.map.columns.last().unwrap()[0] else { panic!("no boss") };
    while run.act == 0 {
        match &run.stop {
            Stop::Fight { .. } => play_fight(&mut rig, &mut run),
            Stop::Map => {
                let ways = run.map.ahead();
                choose(&mut rig, Spell::ALL[ways.len() - 1]);
                run.travel(ways[ways.len() - 1].0);
            }
            _ => {
                assert_eq!(rig.state()["phase"], "choice");
                choose(&mut rig, Spell::BOLT);
                run.take(0);
            }
        }
    }
    let state = rig.state();
    assert_eq!(json!([state["phase"], state["act"], state["kit"]]), json!(["map", 2, run.kit]));
    assert_eq!(rig.named("foe_down").last().unwrap().fields, json!({ "foe": boss, "score": run.score }));
    assert_eq!(["boss_phase", "timeout", "refused"].map(|event| rig.named(event).len()), [1, 0, 0]);
}

#[test]
fn each_act_has_its_tune_and_its_boss_another() {
    for (act, tune) in [Tune::Forest, Tune::Caves, Tune::Citadel].into_iter().enumerate() {
        let heard =
            |wanted: fn(&Run) -> bool| continuing(run_until(|run| run.act == act && wanted(run)), Pace::Normal).tune();
        assert_eq!(
            [heard(|run| run.stop == Stop::Map), heard(|run| at_fight(run, Rank::Boss))],
            [Some(tune), Some(Tune::Boss)]
        );
    }
}

#[test]
fn beating_the_last_boss_ends_the_run_opens_a_rank_and_scores_in_the_pace_s_own_table() {
    let mut run = run_until(|run| run.act == 2 && at_fight(run, Rank::Boss));
    // A slime in the dragon's place keeps the test short.
    let foe = &rules::quest::book::foes()[0];
    *run.map.columns.last_mut().unwrap() = vec![Node::Fight { foe, rank: Rank::Boss }];
    let mut rig = continuing(run.clone(), Pace::Relaxed);
    play_fight(&mut rig, &mut run);
    assert_eq!(rig.tune(), Some(Tune::Victory));
    assert_eq!((&rig.state()["phase"], &rig.named("game_over")[0].fields["won"]), (&json!("ending"), &json!(true)));

    let saves = rig.game.saves();
    let tables = Pace::ALL.map(|pace| ScoreTable::new(saves, "quest", pace).best().first().map(|it| it.score));
    assert_eq!((tables, saves.load::<Save>().is_none()), ([None, Some(run.score), None], true));
    assert_eq!(rig.named("rank_unlocked")[0].fields["rank"], 1);
    rig.flash(Spell::BOLT);
    assert_eq!(rig.state()["phase"], "ending", "a card does not cut the story short");
    rig.press(0.1);
    rig.flash(Spell::BOLT);
    assert_eq!(rig.state()["screen"], "title");
}

//! Heroes, ranks and difficulties, and choices that no slip can make.

use rules::{Difficulty, quest::book};

use super::*;

fn at_a_reward() -> Run {
    run_until(|run| matches!(run.stop, Stop::Choice { .. }))
}

fn won(difficulty: Difficulty, rank: usize) -> Run {
    let mut run = at_a_reward();
    run.stop = Stop::Won;
    run.terms.difficulty = difficulty;
    run.terms.rank = rank;
    run
}

#[test]
fn a_glimpse_takes_no_reward_and_no_path_and_a_held_card_does() {
    let mut rig = continuing(at_a_reward(), Pace::Normal);
    for event in ["take", "travel"] {
        Spell::ALL[..3].iter().for_each(|&card| rig.flash(card));
        assert!(rig.named(event).is_empty());
        choose(&mut rig, Spell::BOLT);
        assert_eq!(rig.named(event).len(), 1);
    }
}

#[test]
fn a_card_that_was_there_before_the_question_answers_nothing() {
    let mut rig = continuing(at_a_reward(), Pace::Normal);
    rig.hold(&[HeldCard::new(Spell::WARD)]);
    rig.wait(3.0);
    assert_eq!((rig.named("take").len(), &rig.state()["phase"]), (1, &json!("map")));

    let mut rig = switch_on(rig.game.saves().clone(), Pace::Normal);
    let at = |spell, x| HeldCard { centre: [x, 0.5], height: 0.4, ..HeldCard::new(spell) };
    rig.hold(&[at(Spell::WARD, 0.3), at(Spell::MEND, 0.7)]);
    rig.wait(2.0);
    assert_eq!(rig.state()["phase"], "paused");
    assert!(rig.named("restart").is_empty());
}

#[test]
fn leafing_through_the_deck_erases_nothing() {
    let saves = Saves::default();
    Save { run: at_a_reward(), pace: Pace::Normal, entry: None }.keep(&saves);
    let mut rig = switch_on(saves, Pace::Normal);
    Spell::ALL
        .into_iter()
        .filter(|&card| card != Spell::BOLT && card != Spell::MIRROR)
        .for_each(|card| rig.flash(card));
    assert!(rig.named("restart").is_empty() && rig.game.saves().load::<Save>().is_some());
}

#[test]
fn giving_up_a_run_that_has_beaten_nobody_leaves_a_better_one_in_the_bin() {
    let saves = &Saves::default();
    for run in [at_a_reward(), first_run()] {
        let save = Save { run, pace: Pace::Normal, entry: None };
        save.keep(saves);
        save.give_up(saves);
    }
    assert_eq!((saves.load::<Save>().is_none(), saves.erased::<Save>().unwrap().run), (true, at_a_reward()));
}

#[test]
fn after_the_lessons_a_run_begins_with_a_choice_of_hero_and_a_chest() {
    let saves = Saves::default();
    Progress::earn(&saves, &at_a_reward());
    let mut rig = switch_on(saves, Pace::Normal);
    assert_eq!(rig.state()["phase"], "hero");
    choose(&mut rig, Spell::MEND);
    let state = rig.state();
    assert_eq!(json!([state["phase"], state["place"], state["hero"]]), json!(["choice", "chest", "juniper"]));
}

#[test]
fn a_win_opens_the_next_rank_there_and_at_easier_difficulties() {
    let saves = &Saves::default();
    let wins = [(Difficulty::Normal, 0), (Difficulty::Normal, 0), (Difficulty::Gentle, 1), (Difficulty::Gentle, 5)];
    let opened = wins.map(|(difficulty, rank)| Progress::earn(saves, &won(difficulty, rank)));
    assert_eq!(opened, [Some(1), None, Some(2), Some(book::odds().ranks.len())]);
    assert_eq!(Difficulty::ALL.map(|difficulty| Progress::load(saves).highest_rank(difficulty)), [5, 1, 0]);

    let mut rig = switch_on(saves.clone(), Pace::Normal);
    choose(&mut rig, Spell::BOLT);
    rig.choose(&["Rank 2"]);
    assert_eq!(rig.state()["phase"], "rank", "the second rank is locked");
    rig.choose(&["Rank 1"]);
    assert_eq!(rig.named("set_out")[0].fields["rank"], 1);
}

#[test]
fn a_run_takes_on_an_easier_difficulty_but_not_a_harder_one() {
    let saves = Saves::default();
    Save { run: at_a_reward(), pace: Pace::Normal, entry: None }.keep(&saves);
    let loaded = Difficulty::ALL.map(|difficulty| {
        let preferences = crate::Preferences { difficulty, ..Default::default() };
        let player = Player { saves: saves.clone(), preferences, ..Player::default() };
        Save::load(&player, Party::Alone).unwrap().run.terms.difficulty
    });
    assert_eq!(loaded, [Difficulty::Gentle, Difficulty::Normal, Difficulty::Normal]);
}

//! The built-in campaign.

use std::collections::HashSet;

use super::{bot::Bot, *};

#[test]
fn the_careful_bot_mostly_wins_each_chapter_and_the_rusher_mostly_loses() {
    const RUNS: usize = 30;
    let mut companies = vec![Game::new(built_in(), Options::default(), 0)];
    for chapter in 1..=5 {
        let winners = |bot: Bot| -> Vec<Game> {
            let games = companies
                .iter()
                .cycle()
                .take(RUNS)
                .zip(0..)
                .map(|(company, run)| company.reseeded(run + 100 * chapter));
            games.filter_map(|mut game| bot.play_chapter(&mut game).then_some(game)).collect()
        };
        assert!(winners(Bot::Rusher).len() * 4 < RUNS, "chapter {chapter}");
        companies = winners(Bot::Careful);
        assert!(companies.len() * 10 >= RUNS * 7, "chapter {chapter}: {} wins", companies.len());
        companies.iter_mut().for_each(|game| _ = game.play(Command::Proceed).unwrap());
    }
    assert!(companies.iter().all(|game| game.battle().stage == Stage::Finished));
}

#[test]
fn the_first_two_chapters_bring_in_every_class_and_call_for_every_action() {
    let (mut classes, mut choices, mut talkers, mut allies_fought) =
        (HashSet::new(), Vec::new(), HashSet::new(), false);
    for seed in 0..3 {
        let mut game = Game::new(built_in(), Options::default(), seed);
        while let Some(command) = Bot::Careful.command(&game).filter(|_| game.chapter_number() <= 2) {
            if let Command::Act { unit, to, action } = command {
                let unit = game.battle().unit(unit).unwrap();
                allies_fought |= unit.team == Team::Ally && matches!(action, UnitAction::Attack { .. });
                talkers.extend(matches!(action, UnitAction::Talk { .. }).then_some(unit.class));
                if unit.team == Team::Player {
                    classes.insert(unit.class);
                    choices.extend(game.choices(unit, to));
                }
            }
            game.play(command).unwrap();
        }
    }
    assert_eq!((classes.len(), talkers, allies_fought), (12, HashSet::from([id("lord"), id("flier")]), true));
    assert!(ActionKind::ALL.iter().all(|choice| choices.contains(choice)));
    let villages = &built_in().chapters[0].villages;
    assert!(villages.iter().any(|village| village.gold > 0));
    assert!(villages.iter().any(|village| village.recruit.as_ref().is_some_and(|unit| unit.class == id("healer"))));
}

#[test]
fn a_beginner_who_wastes_the_first_turn_loses_nobody() {
    for seed in 0..50 {
        let mut game = Game::new(built_in(), Options::default(), seed);
        game.play(Command::Begin).unwrap();
        pass_turn(&mut game);
        assert_eq!(game.battle().fallen, [], "seed {seed}");
    }
}

//! The built-in campaign.

use std::collections::HashSet;

use super::{
    bot::{Bot, Survey, Tally},
    *,
};
use crate::Difficulty;

/// Twenty runs say little of one chapter, so the close bounds are on all together. See `docs/campaign-balance.md`.
#[test]
fn care_mostly_wins_each_chapter_and_recklessness_mostly_loses() {
    let mut survey = Survey::new(built_in(), Difficulty::Normal);
    let tallies: Vec<Tally> = std::iter::from_fn(|| survey.play(0..20, 2.try_into().unwrap())).collect();
    assert_eq!(tallies.len(), 8);
    for tally in &tallies {
        assert!(tally.wins >= 12 && tally.wins > tally.charger_wins && tally.rusher_wins < 5, "{tally:?}");
    }
    let share = |wins: fn(&Tally) -> u32| tallies[1..].iter().map(wins).sum::<u32>() * 100 / (7 * 20);
    assert!(share(|tally| tally.wins) >= 75 && share(|tally| tally.charger_wins) < 30, "{tallies:?}");
}

#[test]
fn side_quests_fit_one_screen_and_no_two_of_a_kind_share_a_goal() {
    let campaign = built_in();
    for (optional, count) in [(true, 3), (false, 4)] {
        let chapters = campaign.chapters[1..].iter().filter(|chapter| chapter.optional == optional);
        let goals: HashSet<_> = chapters.clone().map(|chapter| std::mem::discriminant(&chapter.goal)).collect();
        assert_eq!((goals.len(), chapters.clone().count()), (count, count));
        assert!(!optional || chapters.into_iter().all(|it| it.map.width() <= 20 && it.map.height() <= 10));
    }
}

#[test]
fn the_rapier_and_the_hammer_do_to_vask_what_the_merchant_says() {
    for difficulty in Difficulty::ALL {
        let mut game = Game::new(built_in(), RuleOptions::default(), 0).at_difficulty(difficulty);
        game.next_chapter(game.company().to_vec());
        game.play(Command::Restart).unwrap();
        let named = |who| game.battle().units.iter().find(|unit| unit.who == Some(id(who))).unwrap();
        for (who, slot) in [("wren", 0), ("hodge", 1)] {
            let (vask, beside) = (named("vask"), named("vask").pos.neighbours()[2]);
            let blows = game.forecast(named(who), beside, vask.id, slot, None).unwrap().attacker;
            assert!(blows.effective && blows.damage * blows.strikes >= 12, "{who} on {difficulty:?}: {blows:?}");
        }
    }
}

#[test]
fn the_first_two_chapters_bring_in_every_class_and_call_for_every_action() {
    let (mut classes, mut choices, mut talkers, mut allies_fought) =
        (HashSet::new(), Vec::new(), HashSet::new(), false);
    for seed in 0..3 {
        let mut game = Game::new(built_in(), RuleOptions::default(), seed);
        while let Some(command) =
            Bot::Careful.command(&game).filter(|_| game.chapter_number() <= 2 && !game.chapter().optional)
        {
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
    let villages = &built_in().chapters[0].sites;
    assert!(villages.iter().any(|village| village.gold > 0));
    assert!(villages.iter().any(|village| village.recruit.as_ref().is_some_and(|unit| unit.class == id("healer"))));
}

#[test]
fn a_beginner_who_wastes_the_first_turn_loses_nobody() {
    for seed in 0..50 {
        let mut game = Game::new(built_in(), RuleOptions::default(), seed);
        game.play(Command::Begin).unwrap();
        pass_turn(&mut game);
        assert_eq!(game.battle().fallen, [], "seed {seed}");
    }
}

#[test]
fn a_survey_gives_the_same_on_any_number_of_threads() {
    let first_chapters = |threads: usize| {
        let mut survey = Survey::new(built_in(), Difficulty::Normal);
        let tallies: Vec<_> = (0..3).map(|_| survey.play(0..5, threads.try_into().unwrap()).unwrap()).collect();
        (tallies, survey.next_up().unwrap().save().clone())
    };
    assert_eq!(first_chapters(1), first_chapters(4));
}

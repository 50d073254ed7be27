//! Defeat, victory, what carries over, rewinds, restarts and saves.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use spell::Spell;

use super::*;
use crate::Dice;

const OGRE: &str =
    "enemies = [{ class = 'knight', at = [2, 2], stats = { str = 50 }, items = ['blade'], holds = true }]\n";

fn stored(game: &Game) -> Save {
    serde_json::from_str(&serde_json::to_string(game.save()).unwrap()).unwrap()
}

#[test]
fn the_fallen_are_gone_for_good_unless_the_game_is_casual() {
    for casual in [false, true] {
        let mut game = scene("...C\n....", &format!("{OGRE}players = [{{ who = 'friend', at = [1, 2] }}]"));
        game.set_options(RuleOptions { casual, spells: false });
        assert_eq!(words(&pass_turn(&mut game)), ["Goodbye."]);
        let hero = edit(&mut game, 0);
        hero.hp = 1;
        hero.level = 4;
        hero.experience = 55;
        hero.bag[0].uses = 2;
        game.save.battle.gold = 77;
        act(&mut game, 0, at(4, 1), UnitAction::Next).unwrap();
        game.play(Command::Proceed).unwrap();

        let (battle, hero) = (game.battle(), unit(&game, 0));
        assert_eq!((game.chapter_number(), battle.stage, battle.gold), (2, Stage::Ready, 77));
        assert_eq!((hero.level, hero.experience, hero.bag[0].uses), (4, 55, 2));
        assert_eq!(battle.units.iter().filter(|unit| unit.wounds() == 0).count(), if casual { 2 } else { 1 });

        game.play(Command::Begin).unwrap();
        act(&mut game, 0, at(4, 1), UnitAction::Next).unwrap();
        let ending = game.play(Command::Proceed).unwrap();
        assert_eq!(words(&ending), ["The end.", "Hooray."][..1 + usize::from(casual)]);
        assert_eq!(game.battle().stage, Stage::Finished);
    }
}

#[test]
fn holding_out_wins_only_after_the_enemy_s_last_phase() {
    let mut game = scene("..C.\n....", &format!("hold_out = 2\n{OGRE}"));
    assert_eq!(act(&mut game, 0, at(3, 1), UnitAction::Next), Err(Refusal::NotHere));
    pass_turn(&mut game);
    let mut rash = game.clone();
    assert_eq!(pass_turn(&mut game).last(), Some(&Event::Won));
    act(&mut rash, 0, at(2, 1), UnitAction::Wait).unwrap();
    assert_eq!(pass_turn(&mut rash).last(), Some(&Event::Lost));
}

#[test]
fn a_rewind_undoes_the_lord_s_fall_three_times_and_a_restart_always_does() {
    let mut game = scene("...\n...", OGRE);
    let opening = game.clone();
    assert_eq!(game.play(Command::Rewind), Err(Refusal::NoRewind));
    pass_turn(&mut game);
    let second_turn = game.battle().clone();
    for left in [3, 2, 1, 0] {
        act(&mut game, 0, at(2, 1), attack(1)).unwrap();
        assert_eq!((game.battle().stage, game.rewinds()), (Stage::Lost, left));
        assert_eq!(game.rewind_turn(), (left > 0).then_some(2));
        assert_eq!(game.play(Command::Rewind).is_ok(), game.battle() == &second_turn);
    }
    assert_eq!(game.battle().stage, Stage::Lost);
    game.play(Command::Restart).unwrap();
    game.play(Command::Begin).unwrap();
    assert_eq!((game.battle(), game.rewinds()), (opening.battle(), 3));
}

#[test]
fn at_the_start_of_a_turn_a_rewind_goes_to_the_turn_before() {
    let mut game = scene("...\n...", &format!("{OGRE}players = [{{ who = 'friend', at = [1, 2] }}]"));
    let before = game.battle().clone();
    pass_turn(&mut game);
    assert_eq!((game.battle().fallen.len(), game.rewind_turn()), (1, Some(1)));
    game.play(Command::Rewind).unwrap();
    assert_eq!((game.battle(), game.rewind_turn()), (&before, None));
}

#[test]
fn a_save_that_no_longer_fits_is_refused_with_the_cause() {
    let game = scene("...\n...", OGRE);
    let cause = |files: &[(&str, &str)]| {
        let chapter = ("one.toml", "title = 'One'\nhold_out = 9\nstart = [[1, 1]]\nmap = \"...\\n...\"");
        let campaign = Arc::new(load(&[files, &[chapter]].concat()).unwrap());
        Game::resume(campaign, stored(&game)).map(drop)
    };
    let with_map = |map| format!("title = 'One'\nhold_out = 9\nstart = [[1, 1]]\nmap = \"{map}\"");
    assert_eq!(cause(&[]), Ok(()));
    assert_eq!(cause(&[("one.toml", &with_map("..."))]).unwrap_err(), Mismatch::OffTheMap("Knight".into()));
    assert_eq!(
        cause(&[("one.toml", &with_map("...\\n.#."))]).unwrap_err(),
        Mismatch::CannotStand("Knight".into(), Terrain::Wall)
    );
    assert_eq!(
        cause(&[("campaign.toml", &CAMPAIGN.replace("\"one\", ", ""))]).unwrap_err(),
        Mismatch::NoChapter(id("one"))
    );
    assert_eq!(
        cause(&[("campaign.toml", &CAMPAIGN.replace("hero", "lady"))]).unwrap_err(),
        Mismatch::NoCharacter(id("hero"))
    );
    let renamed = [CAMPAIGN, ITEMS].map(|text| text.replace("blade", "sabre"));
    assert_eq!(
        cause(&[("campaign.toml", &renamed[0]), ("items.toml", &renamed[1])]).unwrap_err(),
        Mismatch::NoItem(id("blade"))
    );

    let reordered = Arc::new(
        load(&[
            ("one.toml", &with_map("...\\n...")),
            ("campaign.toml", &CAMPAIGN.replace("\"one\", \"two\"", "\"two\", \"one\"")),
        ])
        .unwrap(),
    );
    assert_eq!(Game::resume(reordered, stored(&game)).unwrap().chapter_number(), 2);
}

fn any_command(game: &Game, dice: &mut Dice) -> Command {
    let mut anybody = || game.battle().units.choose(dice).unwrap();
    let (actor, target) = (anybody(), anybody().id);
    let (unit, slot) = (actor.id, dice.random_range(0..3));
    let to = *game.reach(actor).flood.tiles.choose(dice).unwrap();
    let item = id(["potion", "iron_sword", "no_such_thing"].choose(dice).unwrap());
    let spell = Spell::ALL.get(dice.random_range(0..20)).copied();
    let actions = [
        UnitAction::Next,
        UnitAction::Visit,
        UnitAction::Talk { target },
        UnitAction::Buy { item },
        UnitAction::Attack { target, slot, spell },
        UnitAction::Heal { target, slot },
        UnitAction::Use { slot },
        UnitAction::Pass { target, slot },
        UnitAction::Sell { slot },
        UnitAction::Wait,
    ];
    match dice.random_range(0..400) {
        0 => Command::Restart,
        1..4 => Command::Rewind,
        4..7 => Command::EndPhase,
        7 => Command::Choose { member: slot },
        8..12 => Command::Discard { unit, slot },
        12..30 => Command::Equip { unit, slot },
        30..50 => Command::Cast { spell: spell.unwrap_or(Spell::BOLT), at: to },
        50..250 => Command::Act { unit, to, action: *actions.choose(dice).unwrap() },
        _ => bot::Bot::Careful.command(game).unwrap_or(Command::Restart),
    }
}

#[test]
fn under_any_commands_events_tell_the_whole_story_and_a_save_resumes_exactly() {
    let mut played = 0;
    for seed in 0..built_in().chapters.len() as u64 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut game = Game::new(built_in(), RuleOptions { casual: seed % 2 == 0, spells: true }, seed);
        (0..seed).for_each(|_| game.next_chapter(game.company().to_vec()));
        game.play(Command::Restart).unwrap();
        for _ in 0..400 {
            assert!(game.computer_command().is_none_or(|command| game.check(command).is_ok()));
            let (command, before) = (any_command(&game, &mut dice), game.clone());
            let Ok(events) = game.play(command) else {
                assert_eq!(game.save(), before.save(), "a refused {command:?} changed something");
                continue;
            };
            let mut shown = before.battle().clone();
            events.iter().for_each(|event| shown.apply(event));
            assert_eq!(&shown, game.battle());

            let mut resumed = Game::resume(built_in(), stored(&before)).unwrap();
            assert_eq!((resumed.play(command).unwrap(), resumed.save()), (events, game.save()));
            played += 1;
        }
    }
    assert!(played > 1000);
}

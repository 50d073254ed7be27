//! The ways to win and lose, beyond the castle and holding out.

use spell::Spell;

use super::*;

const WEAK: &str = "class = 'thief', items = ['blade'], stats = { hp = 1 }";

#[test]
fn a_boss_s_fall_wins_at_once_even_by_a_card() {
    let rest = format!("goal = 'boss'\nenemies = [{{ {WEAK}, at = [2, 1] }}, {{ {WEAK}, at = [3, 1], boss = true }}]");
    let mut game = scene("C..", &rest);
    assert_eq!(act(&mut game, 0, at(1, 1), UnitAction::Next), Err(Refusal::NotHere));
    assert_eq!(game.play(Command::Cast { spell: Spell::BOLT, at: at(3, 1) }).unwrap().last(), Some(&Event::Won));
}

#[test]
fn a_rout_waits_for_those_still_to_come() {
    let rest = format!("goal = 'rout'\nenemies = [{{ {WEAK}, at = [2, 1] }}, {{ {WEAK}, at = [2, 1], turn = 2 }}]");
    let mut game = scene("C.", &rest);
    act(&mut game, 0, at(1, 1), attack(1)).unwrap();
    assert_eq!((game.battle().stage, game.battle().turn), (Stage::Playing, 2));
    assert_eq!(act(&mut game, 0, at(1, 1), attack(2)).unwrap().last(), Some(&Event::Won));
}

#[test]
fn the_lord_escapes_last_and_all_who_left_go_on() {
    let rest = "goal = 'escape'\nexits = [[3, 1]]\nplayers = [{ who = 'friend', at = [2, 1] }, { who = 'rogue', at = [5, 1] }]";
    let mut game = scene("C..#.", rest);
    assert_eq!(act(&mut game, 0, at(3, 1), UnitAction::Next), Err(Refusal::LordLeavesLast));
    assert_eq!(
        act(&mut game, 1, at(3, 1), UnitAction::Next).unwrap().last(),
        Some(&Event::Escaped { unit: UnitId(1) })
    );
    // The rogue is walled in, and is not waited for.
    act(&mut game, 0, at(3, 1), UnitAction::Next).unwrap();
    game.play(Command::Proceed).unwrap();
    assert_eq!(game.company().len(), 3);
}

#[test]
fn the_fall_of_the_ward_loses() {
    let ogre = "{ class = 'knight', at = [5, 1], items = ['blade'], stats = { str = 30 }, role = 'guard' }";
    let rest =
        format!("protect = 'rogue'\nallies = [{{ who = 'rogue', at = [4, 1], holds = true }}]\nenemies = [{ogre}]");
    let mut game = scene(".....", &rest);
    assert_eq!(pass_turn(&mut game).last(), Some(&Event::Lost));
    assert!(game.battle().unit(LORD).is_some());
}

#[test]
fn a_goal_that_cannot_be_met_or_a_key_that_cannot_be_meant_is_named() {
    for (rest, cause) in [
        ("goal = 'boss'", "no enemy who always comes has boss = true"),
        ("goal = 'route'", "did you mean \"rout\"?"),
        ("goal = 'rout'\nhold_out = 3", "cannot go with \"hold_out\""),
        ("goal = 'escape'", "an escape needs \"exits\""),
        ("goal = 'escape'\nexits = [[5, 1]]", "the exit at [5, 1] cannot be reached by Hero"),
        ("exits = [[2, 1]]", "needs goal = \"escape\""),
        ("protect = 'rogue'", "is not among the allies"),
        ("optional = true", "cannot be the first or the last"),
        ("replaces = 'one'", "cannot replace another"),
        ("chest = [{ at = [2, 1] }]", "this chest is empty"),
        ("chest = [{ at = [4, 1], gold = 1 }]", "cannot stand on the wall"),
        ("enemies = [{ class = 'thief', at = [2, 1], holds = true, role = 'raid' }]", "holds its tile"),
        ("enemies = [{ class = 'thief', at = [2, 1], after = 'two' }]", "an earlier chapter that has optional = true"),
    ] {
        let chapter = format!("title = 'One'\nmap = '..C#.'\nstart = [[1, 1]]\n{rest}");
        let said = load(&[("one.toml", &chapter)]).unwrap_err().to_string();
        assert!(said.contains(cause) && said.lines().count() == 1, "{rest}: {said}");
    }
}

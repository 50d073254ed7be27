//! Side quests, the choice of a party, difficulty, chapters that replace others, and warnings.

use super::*;
use crate::Difficulty;

const PLAIN: &str = "title = 'A'\nmap = 'C...'\nstart = [[1, 1]]\n";

fn game_of(chapters: &str, files: &[(&str, &str)]) -> Game {
    let main = CAMPAIGN.replace("\"one\", \"two\"", chapters).replace("[\"hero\"]", "['hero', 'friend', 'rogue']");
    let files: Vec<(&str, String)> = files.iter().map(|(name, rest)| (*name, format!("{PLAIN}{rest}"))).collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, &**text)).chain([("campaign.toml", &*main)]).collect();
    Game::new(Arc::new(load(&files).unwrap_or_else(|mistakes| panic!("{mistakes}"))), RuleOptions::default(), 1)
}

fn win(game: &mut Game) {
    game.play(Command::Begin).unwrap();
    act(game, 0, at(1, 1), UnitAction::Next).unwrap();
    game.play(Command::Proceed).unwrap();
}

#[test]
fn a_side_quest_can_be_declined_and_the_story_remembers_which() {
    let last = "allies = [{ class = 'thief', at = [4, 1], after = 'side' }]
        scene = [{ when = 'start', lines = ['hero (after side): We went.', 'hero (Without side): We did not.'] }]";
    let mut offered =
        game_of("'one', 'side', 'two'", &[("one.toml", ""), ("side.toml", "optional = true"), ("two.toml", last)]);
    assert_eq!(offered.play(Command::Decline), Err(Refusal::NotNow));
    win(&mut offered);
    let mut declined = offered.clone();
    declined.play(Command::Decline).unwrap();
    win(&mut offered);
    for (mut game, said, allies) in [(offered, "We went.", 1), (declined, "We did not.", 0)] {
        assert_eq!(words(&game.play(Command::Begin).unwrap()), [said]);
        assert_eq!((game.chapter_number(), game.battle().team(Team::Ally).count()), (2, allies));
    }
}

#[test]
fn the_player_chooses_who_goes_and_those_who_rest_come_back() {
    let mut game = game_of("'one', 'two'", &[("one.toml", "party = 2")]);
    let going = |game: &Game| game.battle().units.iter().map(|unit| unit.who.unwrap()).collect::<Vec<_>>();
    assert_eq!((game.party_limit(), going(&game)), (Some(2), vec![id("hero"), id("friend")]));
    assert_eq!(game.play(Command::Choose { member: 0 }), Err(Refusal::LordMustGo));
    assert_eq!(game.play(Command::Choose { member: 2 }), Err(Refusal::PartyFull));
    [1, 2].into_iter().for_each(|member| _ = game.play(Command::Choose { member }).unwrap());
    assert_eq!(going(&game), [id("hero"), id("rogue")]);
    win(&mut game);
    assert_eq!((game.party_limit(), going(&game).len()), (None, 3));
}

#[test]
fn difficulty_changes_the_foes_and_their_number() {
    let foes = "hard = { hp = 9 }
        enemies = [{ class = 'thief', at = [4, 1] }, { class = 'thief', at = [3, 1], difficulty = 'hard' }]";
    let game = game_of("'one'", &[("one.toml", &format!("party = 1\n{foes}"))]);
    let health = Difficulty::ALL.map(|difficulty| {
        game.clone().at_difficulty(difficulty).battle().units.iter().map(|unit| unit.hp).collect::<Vec<_>>()
    });
    assert_eq!(health, [vec![18, 13], vec![18, 16], vec![18, 25, 25]]);
}

#[test]
fn a_game_saved_in_a_replaced_chapter_plays_it_and_goes_on_to_the_next() {
    let old = game_of("'old', 'two'", &[("old.toml", "")]);
    let new = game_of("'new', 'two'", &[("old.toml", ""), ("new.toml", "replaces = 'old'\nhold_out = 5")]);
    let mut game = Game::resume(Arc::new(new.campaign().clone()), old.save().clone()).unwrap();
    game.play(Command::Restart).unwrap();
    assert_eq!((game.chapter().goal, new.chapter().goal), (Goal::Castle, Goal::HoldOut(5)));
    win(&mut game);
    assert_eq!(game.chapter().id, id("two"));
}

#[test]
fn a_useless_weapon_and_a_scene_that_can_never_play_are_warned_of() {
    let foe = "enemies = [{ class = 'thief', at = [4, 1] }]\n";
    let scene = |when: &str, speaker: &str| format!("scene = [{{ when = '{when}', lines = ['{speaker}: Hi.'] }}]");
    for (rest, warning) in [
        (
            "players = [{ class = 'archer', at = [2, 1], items = ['blade', 'potion'] }]".to_owned(),
            Some("Archer can use none"),
        ),
        ("players = [{ class = 'archer', at = [2, 1], items = ['blade', 'iron_bow'] }]".to_owned(), None),
        (foe.to_owned() + &scene("fight rogue", "hero"), Some("Rogue is not in this chapter")),
        (foe.to_owned() + &scene("fight hero", "rogue"), None),
        (format!("hold_out = 3\n{}", scene("turn 4", "hero")), Some("ends with turn 3")),
        (format!("hold_out = 3\n{}", scene("turn 3", "hero")), None),
        (scene("kill", "hero"), Some("has no enemies")),
        (foe.to_owned() + &scene("raid", "hero"), Some("whose role is raid")),
        (scene("start", "friend"), Some("has joined the company yet")),
    ] {
        let [one, two] = [&rest, "players = [{ who = 'friend', at = [2, 1] }]"].map(|rest| format!("{PLAIN}{rest}"));
        let said = load(&[("one.toml", &one), ("two.toml", &two)]).unwrap().warnings.to_string();
        let line = format!("one.toml:{}: ", one.lines().count());
        assert!(
            warning.map_or(said.is_empty(), |cause| said.starts_with(&line) && said.contains(cause)),
            "{rest}: {said}"
        );
    }
    assert_eq!(built_in().warnings.to_string(), "");
}

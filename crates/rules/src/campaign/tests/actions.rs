use super::*;

const FRIEND: &str = "players = [{ who = 'friend', at = [2, 1] }]\n";

fn bag(game: &Game, id: u16) -> Vec<String> {
    unit(game, id).bag.iter().map(|item| item.id.to_string()).collect()
}

#[test]
fn only_the_lord_on_the_castle_can_choose_next() {
    let mut game = scene("...C", &format!("{FRIEND}[[scene]]\nwhen = 'victory'\nlines = ['hero: Home.']"));
    assert_eq!(game.choices(unit(&game, 0), at(4, 1)), [ActionKind::Next, ActionKind::Item, ActionKind::Wait]);
    assert_eq!(game.choices(unit(&game, 1), at(4, 1)), [ActionKind::Item, ActionKind::Wait]);
    assert_eq!(act(&mut game, 0, at(3, 1), UnitAction::Next), Err(Refusal::NotHere));
    let events = act(&mut game, 0, at(4, 1), UnitAction::Next).unwrap();
    assert_eq!((words(&events), events.last()), (vec!["Home."], Some(&Event::Won)));
    assert_eq!(act(&mut game, 1, at(2, 1), UnitAction::Wait), Err(Refusal::NotNow));
}

#[test]
fn a_village_gives_gold_or_a_recruit_once() {
    let mut game = scene(
        ".VV.",
        "village = [{ at = [2, 1], gold = 70 }, { at = [3, 1], recruit = 'rogue', lines = ['rogue: Hello.'] }]",
    );
    act(&mut game, 0, at(2, 1), UnitAction::Visit).unwrap();
    assert_eq!((game.battle().gold, &game.battle().visited[..]), (1070, &[at(2, 1)][..]));
    assert_eq!(act(&mut game, 0, at(2, 1), UnitAction::Visit), Err(Refusal::NotHere));
    assert_eq!(words(&act(&mut game, 0, at(3, 1), UnitAction::Visit).unwrap()), ["Hello."]);
    let recruit = unit(&game, 1);
    assert_eq!((recruit.who, recruit.team, recruit.pos.distance(at(3, 1))), (Some(id("rogue")), Team::Player, 1));
}

#[test]
fn only_the_given_unit_talks_an_enemy_round() {
    let rest = "enemies = [{ who = 'rogue', at = [4, 1], holds = true }]\ntalk = [{ by = 'friend', to = 'rogue' }]";
    let mut game = scene(".....", &format!("{FRIEND}{rest}"));
    let talk = UnitAction::Talk { target: UnitId(2) };
    assert_eq!(act(&mut game, 0, at(3, 1), talk), Err(Refusal::BadTarget));
    assert_eq!(act(&mut game, 1, at(2, 1), talk), Err(Refusal::OutOfReach));
    assert_eq!(
        game.choices(unit(&game, 1), at(3, 1)),
        [ActionKind::Talk, ActionKind::Attack, ActionKind::Item, ActionKind::Wait]
    );
    act(&mut game, 1, at(3, 1), talk).unwrap();
    act(&mut game, 2, at(5, 1), UnitAction::Wait).expect("the recruit is the player's to move");
}

#[test]
fn a_shop_sells_what_the_class_can_use_until_the_unit_leaves() {
    let rest = "shop = [{ at = [3, 1], stock = ['iron_axe', 'blade', 'rapier', 'potion'] }]";
    let mut game = scene("..S", &format!("{FRIEND}{rest}"));
    assert_eq!(game.wares(unit(&game, 1), at(3, 1)), [id("blade"), id("potion")]);
    assert_eq!(game.choices(unit(&game, 0), at(3, 1))[0], ActionKind::Armory);
    let buy = |game: &mut Game, item| act(game, 0, at(3, 1), UnitAction::Buy { item: id(item) }).map(drop);
    let results = ["iron_axe", "potion", "rapier", "blade", "blade"].map(|item| buy(&mut game, item));
    assert_eq!(results, [Err(Refusal::NotHere), Ok(()), Err(Refusal::NoGold), Ok(()), Err(Refusal::BagFull)]);
    assert_eq!((game.battle().gold, bag(&game, 0).join(" ")), (300, "blade potion potion blade".to_owned()));
    assert_eq!(act(&mut game, 0, at(1, 1), UnitAction::Wait), Err(Refusal::StillShopping));
    assert_eq!(act(&mut game, 1, at(2, 1), UnitAction::Wait), Err(Refusal::StillShopping));
    act(&mut game, 0, at(3, 1), UnitAction::Wait).unwrap();
    assert_eq!((game.battle().shopper, unit(&game, 0).acted), (None, true));
}

#[test]
fn the_weapon_chosen_must_reach_and_goes_into_the_hand() {
    let rest = "players = [{ class = 'knight', at = [2, 1], items = ['blade', 'iron_bow', 'javelin'] }]
                enemies = [{ class = 'knight', at = [4, 1] }]";
    let mut game = scene("....", rest);
    assert_eq!(game.tools(unit(&game, 1), at(2, 1), ActionKind::Attack, UnitId(2)), [2]);
    assert_eq!(game.tools(unit(&game, 1), at(3, 1), ActionKind::Attack, UnitId(2)), [0, 2]);
    assert_eq!(act(&mut game, 1, at(2, 1), attack(0)), Err(Refusal::BadTarget));
    act(&mut game, 1, at(2, 1), UnitAction::Attack { target: UnitId(2), slot: 2, spell: None }).unwrap();
    assert_eq!(bag(&game, 1), ["javelin", "blade", "iron_bow"]);
}

#[test]
fn a_staff_heals_a_hurt_friend_and_earns_experience() {
    let mut game = scene("...", "players = [{ class = 'healer', at = [2, 1], items = ['healing_staff'] }]");
    assert_eq!(game.targets(unit(&game, 1), at(2, 1), ActionKind::Target), []);
    edit(&mut game, 0).hp = 3;
    assert_eq!(game.targets(unit(&game, 1), at(3, 1), ActionKind::Target), []);
    let healer = UnitId(1);
    let expected = [
        Event::Healed { unit: LORD, by: healer, amount: 10 },
        Event::Worn { unit: healer, slot: 0 },
        Event::Experience { unit: healer, amount: 12 },
        Event::Acted { unit: healer },
    ];
    assert_eq!(act(&mut game, 1, at(2, 1), UnitAction::Heal { target: LORD, slot: 0 }).unwrap(), expected);
}

#[test]
fn taking_in_hand_and_discarding_are_free_but_using_and_passing_end_the_turn() {
    let mut game = scene("...", FRIEND);
    game.play(Command::Equip { unit: LORD, slot: 1 }).unwrap();
    assert_eq!(bag(&game, 0), ["potion", "blade"]);
    assert_eq!(act(&mut game, 0, at(1, 1), UnitAction::Use { slot: 0 }), Err(Refusal::NotHurt));
    game.play(Command::Discard { unit: UnitId(1), slot: 0 }).unwrap();
    assert_eq!(game.play(Command::Discard { unit: UnitId(1), slot: 0 }), Err(Refusal::BadItem));
    act(&mut game, 0, at(1, 1), UnitAction::Pass { target: UnitId(1), slot: 0 }).unwrap();
    assert!(unit(&game, 0).acted);

    edit(&mut game, 1).hp = 12;
    edit(&mut game, 1).bag[0].uses = 1;
    act(&mut game, 1, at(2, 1), UnitAction::Use { slot: 0 }).unwrap();
    assert_eq!((unit(&game, 1).wounds(), bag(&game, 1).len(), game.battle().turn), (0, 0, 2));
}

#[test]
fn phases_go_player_enemy_ally_and_reinforcements_come_before_the_player_s() {
    let rest = "allies = [{ class = 'knight', at = [2, 1] }]
                enemies = [{ class = 'knight', at = [4, 1] }, { class = 'thief', at = [4, 1], turn = 2 }]
                scene = [{ when = 'turn 2', lines = ['hero: More!', 'friend: Unheard.'] }]
                players = [{ who = 'friend', at = [3, 1], turn = 9 }]";
    let mut game = scene("......", rest);
    assert_eq!(act(&mut game, 1, at(4, 1), UnitAction::Wait), Err(Refusal::NotItsTurn));
    let events = pass_turn(&mut game);
    let phases: Vec<&Event> = events.iter().filter(|event| matches!(event, Event::PhaseBegan { .. })).collect();
    let expected =
        [(Team::Enemy, 1), (Team::Ally, 1), (Team::Player, 2)].map(|(team, turn)| Event::PhaseBegan { team, turn });
    assert_eq!(phases, expected.each_ref());
    assert_eq!((unit(&game, 3).pos, words(&events)), (at(5, 1), vec!["More!"]));
}

#[test]
fn a_scene_plays_once() {
    let rest = "enemies = [{ who = 'rogue', at = [2, 1] }]
                scene = [{ when = 'fight rogue', lines = ['rogue: Ha!'] }, { when = 'fall rogue', lines = ['hero: There.'] }]";
    let mut game = scene("..", rest);
    edit(&mut game, 1).stats[Stat::Skl] = 0;
    assert_eq!(words(&act(&mut game, 0, at(1, 1), attack(1)).unwrap()), ["Ha!"]);
    assert_eq!(words(&pass_turn(&mut game)), ["There."]);
}

//! Chests, drops, selling, magic and promotion.

use super::*;

#[test]
fn a_find_goes_to_the_finder_or_a_friend_with_room_or_is_sold() {
    let chests = [1, 2, 3].map(|column| format!("{{ at = [{column}, 1], item = 'glass' }}")).join(",");
    let mut game = scene("....", &format!("players = [{{ who = 'friend', at = [4, 1] }}]\nchest = [{chests}]"));
    for id in [0, 1] {
        let unit = edit(&mut game, id);
        unit.bag = vec![unit.bag[0]; 3];
    }
    for (column, after) in [(3, (4, 3, 1000)), (2, (4, 4, 1000)), (1, (4, 4, 1050))] {
        act(&mut game, 0, at(column, 1), UnitAction::Visit).unwrap();
        assert_eq!((unit(&game, 0).bag.len(), unit(&game, 1).bag.len(), game.battle().gold), after);
        pass_turn(&mut game);
        assert_eq!(act(&mut game, 0, at(column, 1), UnitAction::Visit), Err(Refusal::NotHere));
    }
}

#[test]
fn a_shop_that_buys_pays_half_of_what_is_left() {
    let shops = "shop = [{ at = [1, 1], stock = ['blade'] }, { at = [2, 1], stock = ['blade'], buys = true }]";
    let mut game = scene("SS", shops);
    edit(&mut game, 0).bag[1].uses = 2;
    assert_eq!(act(&mut game, 0, at(1, 1), UnitAction::Sell { slot: 1 }), Err(Refusal::NotHere));
    act(&mut game, 0, at(2, 1), UnitAction::Sell { slot: 1 }).unwrap();
    assert_eq!((game.battle().gold, game.battle().shopper, unit(&game, 0).bag.len()), (1120, Some(LORD), 1));
    act(&mut game, 0, at(2, 1), UnitAction::Buy { item: id("blade") }).unwrap();
}

#[test]
fn magic_takes_no_account_of_armour() {
    let rest = "players = [{ class = 'mage', at = [2, 1], items = ['spark'] }]
        enemies = [{ class = 'knight', at = [4, 1], stats = { def = 50 } }]";
    let game = scene("....", rest);
    assert_eq!(game.forecast(unit(&game, 1), at(2, 1), UnitId(2), 0, None).unwrap().attacker.damage, 2 + 3);
}

#[test]
fn a_seal_promotes_a_seasoned_unit_once() {
    let mut game = scene("..", "");
    edit(&mut game, 0).bag = ["seal", "seal", "rapier"].map(|name| game.campaign().fresh(id(name))).to_vec();
    let promote = |game: &mut Game| act(game, 0, at(1, 1), UnitAction::Use { slot: 0 });
    assert_eq!(promote(&mut game), Err(Refusal::PromotionLevel(4)));
    edit(&mut game, 0).level = 4;
    promote(&mut game).unwrap();
    let hero = unit(&game, 0);
    assert_eq!((hero.hp, hero.stats[Stat::Str], hero.bag.len()), (22, 7, 2));
    assert_eq!(game.campaign().weapons(hero).count(), 1, "the lord's own weapon is still hers");
    assert_eq!(promote(&mut game), Err(Refusal::NoPromotion));
}

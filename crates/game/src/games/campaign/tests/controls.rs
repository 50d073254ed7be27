//! What each key, card and menu does.

use rules::campaign::Pos;
use serde_json::json;
use sound::Tune;
use spell::Spell;
use ui::input::{Controller, Key, Signals};

use super::{Player, at_the_menu_of, in_the_yard, yard_with};
use crate::screen::events::{Mode, Page};

const ASH: Pos = Pos::new(0, 2);
const BIRCH: Pos = Pos::new(0, 1);
const CEDAR: Pos = Pos::new(0, 3);
const SHOP: Pos = Pos::new(2, 1);
const BETWEEN_PIRATES: Pos = Pos::new(3, 2);

fn bag(player: &Player, name: &str) -> Vec<String> {
    player.unit(name).bag.iter().map(|item| item.id.to_string()).collect()
}

fn at_the_forecast() -> Player {
    to_the_forecast(in_the_yard())
}

fn to_the_forecast(mut player: Player) -> Player {
    player.walk(&[ASH, BETWEEN_PIRATES]);
    player.choose("choice-attack");
    player.key(Key::Enter);
    player.choose("iron_sword");
    player
}

#[test]
fn back_undoes_each_step_and_nothing_has_changed() {
    let (before, mut player) = (in_the_yard().state(), at_the_forecast());
    for mode in [Mode::Menu(Page::Weapon), Mode::Target, Mode::Menu(Page::Actions), Mode::Move, Mode::Map] {
        player.key(Key::Backspace);
        assert_eq!(player.mode(), mode);
    }
    assert_eq!(player.state(), before);
}

#[test]
fn the_cursor_stays_on_blue_tiles_and_an_arrow_picks_the_target_that_lies_its_way() {
    let mut player = in_the_yard();
    player.key(Key::Enter);
    player.keys(&[Key::Right; 9]);
    assert_eq!(player.cursor(), BETWEEN_PIRATES);
    player.key(Key::Enter);
    player.skip();
    assert_eq!(player.choices(), ["Attack", "Item", "Wait"]);
    player.choose("choice-attack");
    let targets = [Key::Left, Key::Right, Key::Right, Key::Down, Key::Up].map(|key| {
        player.key(key);
        player.cursor()
    });
    assert_eq!(targets, [(3, 1), (4, 2), (4, 2), (4, 2), (3, 1)].map(Pos::from));
}

#[test]
fn tab_and_each_finished_turn_lead_to_a_unit_that_has_yet_to_act() {
    let mut player = in_the_yard();
    player.walk(&[BIRCH]);
    player.choose("choice-wait");
    assert_eq!(player.cursor(), ASH);
    for next in [CEDAR, ASH] {
        player.key(Key::Tab);
        assert_eq!(player.cursor(), next);
    }
}

#[test]
fn a_shown_card_changes_the_forecast_and_is_paid_for_only_in_the_fight() {
    let mut player = at_the_forecast();
    let damage = |player: &Player| player.scene().forecast().unwrap().1.attacker.damage;
    let (plain, mana) = (damage(&player), player.scene().battle.mana);
    player.rig.flash(Spell::BOLT);
    assert!(damage(&player) > plain);
    player.rig.press(0.8);
    assert_eq!((player.mode(), damage(&player)), (Mode::Menu(Page::Forecast), plain));
    player.rig.flash(Spell::BOLT);
    assert_eq!(player.state()["mana"], mana);
    player.rig.press(0.1);
    assert_eq!(player.rig.until("cast", 5.0).fields["spell"], "triangle");
    assert_eq!(player.state()["mana"], mana - Spell::BOLT.effect().mana);
}

#[test]
fn keys_pick_a_spell_from_a_list_unless_spells_are_off() {
    let mut player = at_the_forecast();
    player.keys(&[Key::Space, Key::Right]);
    assert_eq!(player.state()["forecast"]["spell"], "rectangle");
    player.keys(&[Key::Enter, Key::Escape]);
    player.choose("campaign-rules");
    player.choose("campaign-spells");
    player.keys(&[Key::Backspace, Key::Backspace, Key::Enter]);
    player.rig.flash(Spell::BOLT);
    assert_eq!((player.choices(), &player.state()["forecast"]["spell"]), (vec!["Fight".to_owned()], &json!(null)));
    assert_eq!(player.rig.named("refused")[0].fields["reason"], "Spells are turned off");
}

#[test]
fn a_skipped_fight_ends_as_a_watched_one_does() {
    let [mut watched, mut skipped] = [at_the_forecast(), at_the_forecast()];
    watched.key(Key::Enter);
    watched.rig.until("unit_acted", 15.0);
    skipped.keys(&[Key::Enter, Key::Enter]);
    assert_eq!(skipped.state(), watched.state());
    assert_eq!(skipped.rig.named("strike").len(), 3);
}

#[test]
fn a_fight_breaks_into_the_map_s_tune_and_a_boss_s_has_its_own() {
    for (foe, tune) in [("holds = true", Tune::Battle), ("holds = true, boss = true", Tune::Boss)] {
        let mut player = at_the_menu_of(yard_with(|text| text.replace("holds = true", foe)), 1);
        player.begin();
        let mut player = to_the_forecast(player);
        player.rig.sounds = Some(Vec::new());
        player.rig.wait(0.1);
        player.key(Key::Enter);
        player.rig.until("unit_acted", 15.0);
        player.rig.wait(1.0);
        let mut tunes: Vec<_> = player.rig.sounds.unwrap().iter().map(|frame| frame.music.unwrap().tune).collect();
        tunes.dedup();
        assert_eq!(tunes, [Tune::Map, tune, Tune::Map]);
    }
}

#[test]
fn fast_animations_take_under_half_the_time() {
    let seconds = [false, true].map(|fast| {
        let mut player = at_the_forecast();
        player.key(Key::Escape);
        if fast {
            player.choose("campaign-fast-animations");
        }
        player.keys(&[Key::Escape, Key::Enter]);
        player.rig.until("unit_acted", 15.0).t - player.rig.named("fight")[0].t
    });
    assert!(seconds[1] * 2.0 < seconds[0], "{seconds:?}");
}

#[test]
fn items_are_taken_in_hand_discarded_and_passed() {
    let mut player = in_the_yard();
    player.walk(&[ASH]);
    ["choice-item", "rapier", "choice-item"].into_iter().for_each(|id| player.choose(id));
    player.keys(&[Key::Down, Key::Space]);
    assert_eq!((player.mode(), bag(&player, "Ash").join(" ").as_str()), (Mode::Menu(Page::Actions), "rapier potion"));
    ["choice-item", "potion", "bag-use"].into_iter().for_each(|id| player.choose(id));
    assert_eq!(player.rig.named("refused")[0].fields["reason"], "Already at full health");
    player.choose("bag-pass");
    player.key(Key::Enter);
    player.skip();
    assert_eq!(bag(&player, "Birch"), ["iron_lance", "potion"]);
    assert!(player.unit("Ash").acted);
}

#[test]
fn a_weapon_is_passed_from_its_own_menu() {
    let mut player = in_the_yard();
    player.walk(&[ASH]);
    player.choose("choice-item");
    player.key(Key::Tab);
    player.choose("bag-pass");
    player.key(Key::Enter);
    assert_eq!(bag(&player, "Birch"), ["iron_lance", "iron_sword"]);
}

#[test]
fn a_shop_can_be_backed_out_of_only_until_something_is_bought() {
    let mut player = in_the_yard();
    player.walk(&[ASH, SHOP]);
    player.choose("choice-armory");
    assert_eq!(player.choices(), ["Iron sword", "Potion", "Leave"]);
    player.key(Key::Backspace);
    ["choice-armory", "iron_sword", "potion"].into_iter().for_each(|id| player.choose(id));
    assert_eq!(player.rig.named("refused")[0].fields["reason"], "The bag is full");
    player.key(Key::Backspace);
    let ash = player.unit("Ash");
    assert_eq!((ash.acted, ash.pos, ash.bag.len()), (true, SHOP, 4));
}

#[test]
fn each_view_key_changes_the_picture_and_has_a_row_in_the_pause_menu() {
    let rows = [
        (Key::F1, "campaign-terrain-panel"),
        (Key::F2, "campaign-unit-sheet"),
        (Key::F3, "campaign-weapon-panel"),
        (Key::Q, "campaign-next-weapon"),
        (Key::F4, "campaign-range-tiles"),
        (Key::F5, "campaign-threat-range"),
    ];
    let [mut by_key, mut by_menu] = [in_the_yard(), in_the_yard()];
    let picture = |player: &mut Player| {
        let mut canvas = ui::Canvas::screen();
        crate::screen::Screen::draw(
            player.rig.game.screen_mut::<crate::games::campaign::CampaignScreen>(),
            &mut canvas,
            &Default::default(),
        );
        canvas
    };
    for player in [&mut by_key, &mut by_menu] {
        player.key(Key::Enter);
    }
    for (key, row) in rows {
        let before = picture(&mut by_key);
        by_key.key(key);
        assert!(picture(&mut by_key) != before, "{key:?} changed nothing");
        by_menu.key(Key::Escape);
        if key != Key::F5 {
            by_menu.choose("campaign-panels");
        }
        by_menu.choose(row);
        while by_menu.mode() != Mode::Move {
            by_menu.key(Key::Backspace);
        }
        assert!(picture(&mut by_menu) == picture(&mut by_key), "{row} is not {key:?}");
    }
}

#[test]
fn hints_follow_the_device() {
    let mut player = in_the_yard();
    let pictures = [Controller::Keyboard, Controller::Gamepad, Controller::Cards].map(|controller| {
        player.rig.game.step(0.0, Signals { actions: vec![(controller, Key::Left.action())], ..Signals::default() });
        let pixels = player.rig.game.draw().pixels();
        pixels[pixels.len() - 10 * ui::WIDTH as usize..].to_vec()
    });
    assert!(pictures[0] != pictures[1] && pictures[1] != pictures[2] && pictures[0] != pictures[2]);
}

#[test]
fn the_button_pauses_and_a_card_picks_the_row_with_its_sign() {
    let mut player = in_the_yard();
    player.rig.press(0.8);
    player.rig.flash(Spell::LEECH);
    assert_eq!(player.mode(), Mode::WholeMap);
    player.key(Key::Enter);
    player.key(Key::Zero);
    player.rig.press(0.8);
    player.rig.wait(0.1);
    assert_eq!(player.mode(), Mode::Menu(Page::Pause));
}

#[test]
fn the_enemy_freezes_only_when_debugging() {
    for debug in [false, true] {
        let mut player = at_the_menu_of(yard_with(str::to_owned), 1);
        player.rig.game.screen_mut::<crate::games::campaign::CampaignScreen>().debug = debug;
        player.begin();
        player.keys(&[Key::One, Key::Zero]);
        player.skip();
        assert_eq!(player.state()["turn"], 2);
        assert_eq!(player.rig.named("unit_acted").is_empty(), debug);
    }
}

#[test]
fn defeat_offers_a_rewind_and_a_restart() {
    for (way_back, turn, rewinds) in [("campaign-rewind", 2, 2), ("campaign-restart", 1, 3)] {
        let mut player = in_the_yard();
        player.walk(&[ASH, Pos::new(0, 4), Pos::new(5, 4)]);
        player.choose("choice-wait");
        player.key(Key::Zero);
        player.skip();
        player.walk(&[Pos::new(5, 4), Pos::new(8, 4)]);
        player.choose("choice-attack");
        player.keys(&[Key::Enter; 3]);
        player.skip();
        player.key(Key::Zero);
        player.skip();
        player.key(Key::Backspace);
        assert_eq!(player.mode(), Mode::Menu(Page::Defeat));
        assert_eq!(player.rig.tune(), Some(Tune::Defeat));
        player.choose(way_back);
        player.skip();
        let state = player.state();
        assert_eq!([&state["mode"], &state["turn"], &state["rewinds"]], [&json!("map"), &json!(turn), &json!(rewinds)]);
    }
}

use rules::trials::Verdict;
use spell::{Element, Spell};

use super::*;
use crate::{
    Options, Saves,
    monsters::{Drawing, Look},
    screen::Phrase,
    testing::{HeldCard, MemoryStorage, Rig, screen},
};

const MAKER: u8 = 5;
const SISTER: u8 = 6;

fn open(disk: &MemoryStorage, player: u8) -> Rig {
    let mut rig = Rig::open_with(crate::Destination::Title, rules::Pace::Normal, disk.saves());
    rig.game.players().change_to(Some(player));
    rig.game.open(screen("workshop"));
    rig
}

fn phase(rig: &Rig) -> String {
    rig.state()["phase"].as_str().unwrap().to_owned()
}

fn lay_drawing(rig: &mut Rig) {
    rig.hold(&[HeldCard::emblem(MONSTER)]);
    assert_eq!(rig.until("lifted", 3.0).fields["found"], true);
}

/// Makes a monster that only casts Bolt, and stops on its own page.
fn make(rig: &mut Rig) {
    lay_drawing(rig);
    rig.press(0.1);
    rig.show(HeldCard::new(Spell::BOLT));
    while phase(rig) != "monster" {
        rig.press(0.1);
    }
    rig.wait(0.5);
}

fn win(rig: &mut Rig) {
    let solution: Vec<Move> = serde_json::from_value(rig.state()["solution"].take()).unwrap();
    rig.choose(&["workshop-fight"]);
    for Move { spell, element } in solution {
        while phase(rig) != "round" {
            rig.wait(0.1);
        }
        rig.show(HeldCard { turn: element.map_or(0.0, |it| it.turn().into()), ..HeldCard::new(spell) });
    }
    assert_eq!(rig.named("monster_over").last().unwrap().fields["stars"], 3);
}

fn on_ladder(disk: &MemoryStorage, player: u8) -> u64 {
    open(disk, player).state()["monsters"].as_u64().unwrap()
}

fn a_monster(number: i32) -> Monster {
    let design = Design { foe_health: 30 + number, ..Design::default() };
    let Verdict::Beatable(solution) = design.solve() else { panic!("{design:?}") };
    Monster::new(Look::Drawing(Drawing::of(Picture::Workshop.sprite())), Backdrop::Arena, design, solution)
}

#[test]
fn cards_teach_it_and_a_hold_takes_the_last_one_back() {
    let mut rig = open(&MemoryStorage::default(), MAKER);
    lay_drawing(&mut rig);
    rig.press(0.1);
    Spell::ALL[..7].iter().for_each(|&spell| rig.show(HeldCard::new(spell)));
    assert_eq!(rig.state()["design"]["moves"].as_array().unwrap().len(), steps::MOST_MOVES);
    (0..4).for_each(|_| rig.press(1.0));
    rig.press(0.1);
    rig.show(HeldCard { turn: Element::Water.turn().into(), ..HeldCard::new(Spell::BOLT) });
    rig.press(0.1);
    rig.choose(&[&steps::health_label(2), "workshop-place-caves"]);
    [Spell::METEOR, Spell::METEOR, Spell::BOLT].into_iter().for_each(|spell| rig.show(HeldCard::new(spell)));
    rig.press(0.1);
    let state = rig.state();
    let design = &state["design"];
    assert_eq!(
        json!([state["phase"], state["place"], design["foe_health"], design["moves"], design["cards"]]),
        json!(["monster", "caves", 60, ["bolt water", "ward water"], ["meteor", "bolt"]])
    );
}

#[test]
fn others_see_it_only_once_its_maker_has_beaten_it_and_only_she_can_change_it() {
    let disk = MemoryStorage::default();
    let mut rig = open(&disk, MAKER);
    make(&mut rig);
    assert_eq!([MAKER, SISTER].map(|player| on_ladder(&disk, player)), [1, 0]);
    win(&mut rig);
    assert_eq!([MAKER, SISTER].map(|player| on_ladder(&disk, player)), [1, 1]);

    let mut rig = open(&disk, SISTER);
    rig.press(0.1);
    assert_eq!(rig.state()["menu"]["choices"], json!([t!("workshop-fight"), t!("back")]));
    win(&mut rig);

    let mut rig = open(&disk, MAKER);
    rig.press(0.1);
    rig.choose(&["workshop-change-strength", &steps::health_label(1)]);
    assert_eq!(on_ladder(&disk, SISTER), 0, "a changed monster must be beaten again");
    rig.choose(&["workshop-remove"]);
    rig.press(0.1);
    assert_eq!(on_ladder(&disk, MAKER), 1, "a tap keeps it");
    rig.choose(&["workshop-remove"]);
    let sign = rig.sign_of("workshop-remove");
    rig.hold(&[HeldCard::new(sign)]);
    rig.until("monster_removed", 4.0);
    assert_eq!(on_ladder(&disk, MAKER), 0);
}

#[test]
fn one_that_nobody_can_beat_says_so_and_cannot_be_fought() {
    let mut rig = open(&MemoryStorage::default(), MAKER);
    make(&mut rig);
    rig.choose(&["workshop-change-cards"]);
    rig.show(HeldCard::new(Spell::WARD));
    rig.press(0.1);
    rig.wait(0.5);
    assert_eq!(rig.named("verdict").last().unwrap().fields["cards"], Value::Null);
    let told = rig.game.screen::<WorkshopScreen>().unwrap().narration(&Input::default());
    assert_eq!(told, [Phrase::id("workshop-unbeatable").advice()]);
    rig.choose(&["workshop-fight"]);
    assert!(rig.named("monster_fight").is_empty());
}

#[test]
fn a_card_that_stays_on_the_table_makes_one_monster_and_a_pulled_plug_keeps_it() {
    let disk = MemoryStorage::default();
    let mut rig = open(&disk, MAKER);
    lay_drawing(&mut rig);
    while phase(&rig) != "monster" {
        rig.press(0.1);
        assert_eq!(on_ladder(&disk, MAKER), 1);
    }
    rig.press(1.0);
    rig.wait(5.0);
    assert_eq!((phase(&rig), rig.named("lifted").len()), ("ladder".to_owned(), 1));
}

#[test]
fn a_box_keeps_a_hundred_and_takes_in_no_twin() {
    let disk = MemoryStorage::default();
    let pack: Vec<Monster> = (0..=monsters::MOST as i32).map(a_monster).collect();
    let take = |pack: &[Monster]| monsters::take_in(&disk.saves(), pack, None);
    assert_eq!([take(&pack[..60]), take(&pack[..61])], [60, 1].map(|count| Ok(t!("workshop-taken", count = count))));
    assert!(take(&pack).unwrap_err().ends_with(&t!("workshop-full")));
    let mut rig = open(&disk, MAKER);
    rig.show(HeldCard::emblem(MONSTER));
    assert_eq!((phase(&rig), on_ladder(&disk, MAKER)), ("ladder".to_owned(), 100));
    assert_eq!(rig.named("notice")[0].fields["text"], t!("workshop-full"));
}

#[test]
fn a_removed_player_s_monsters_go_and_come_back_with_her() {
    let disk = MemoryStorage::default();
    let players = Players::new(disk.saves(), Options::default());
    players.change_to(Some(MAKER));
    Kept::add(a_monster(0), &players.current()).unwrap();
    let (maker, shared) = (players.member(MAKER).unwrap(), |saves: Saves| monsters::shared(&saves.records()).len());
    players.remove(maker);
    assert_eq!(shared(disk.saves()), 0);
    players.bring_back(maker);
    assert_eq!(shared(disk.saves()), 1);
}

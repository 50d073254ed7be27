//! Hero cards, order cards, signs, and spells on the map.

use rules::campaign::{Command, Order, Pos, Stage, Team, UnitAction};
use spell::{Spell, layout::CARD};
use ui::input::Key;

use super::{Player, at_the_menu_of, in_the_yard, yard_with};
use crate::{
    screen::events::{Mode, Page},
    testing::HeldCard,
};

/// In mm.
const VIEW: [f32; 2] = [280.0, 210.0];
const ASH: u8 = 20;
const BIRCH: u8 = 21;
const PIRATE: Pos = Pos::new(4, 2);

/// A player in the yard, and the cards on the table.
struct Table {
    player: Player,
    cards: Vec<HeldCard>,
}

impl Table {
    fn new() -> Table {
        Table { player: in_the_yard(), cards: Vec::new() }
    }

    fn film(&mut self, frames: u32) {
        self.player.rig.hold(&self.cards);
        (0..frames).for_each(|_| self.player.glimpse());
    }

    fn lay(&mut self, card: HeldCard, [x, y]: [f32; 2]) {
        self.cards.push(HeldCard { centre: [0.5 + x / VIEW[0], 0.5 + y / VIEW[1]], height: CARD[1] / VIEW[1], ..card });
        self.film(10);
    }

    fn hero(number: u8, at: [f32; 2]) -> Table {
        let mut table = Table::new();
        table.lay(HeldCard::emblem(number), at);
        table
    }

    fn slide(&mut self, card: usize, by: [f32; 2]) {
        for _ in 0..10 {
            (0..2).for_each(|axis| self.cards[card].centre[axis] += by[axis] / VIEW[axis] / 10.0);
            self.film(1);
        }
        self.film(12);
    }

    /// Turns the first card a quarter clockwise, about the point that is this far from its middle.
    fn turn(&mut self, [x, y]: [f32; 2], frames: u32) {
        let from = self.cards[0];
        for frame in 1..=frames {
            let degrees = 90.0 * frame as f32 / frames as f32;
            let (sin, cos) = degrees.to_radians().sin_cos();
            let moved = [x - x * cos + y * sin, y - x * sin - y * cos];
            let centre = [0, 1].map(|axis| from.centre[axis] + moved[axis] / VIEW[axis]);
            self.cards[0] = HeldCard { centre, turn: from.turn + degrees, ..from };
            self.film(1);
        }
        self.film(12);
    }

    fn cover(&mut self, seconds: f32) {
        self.player.rig.camera.cover();
        (0..(seconds * 30.0) as u32).for_each(|_| self.player.glimpse());
        self.film(10);
    }

    fn tap(&mut self) {
        self.player.rig.press(0.0);
    }

    fn offer(&self) -> Option<(Pos, UnitAction)> {
        let Command::Act { to, action, .. } = self.player.screen().glance()?.offer? else { return None };
        Some((to, action))
    }

    fn leader(&self) -> Option<u8> {
        self.player.scene().prompts.lead().map(|lead| lead.card)
    }
}

#[test]
fn a_hero_slid_on_to_a_foe_shows_the_forecast_and_one_tap_fights() {
    let mut table = Table::hero(ASH, [-60.0, 0.0]);
    table.slide(0, [40.0, 0.0]);
    assert_eq!((table.player.mode(), table.player.cursor()), (Mode::Hero, PIRATE));
    let plain = table.player.scene().forecast().unwrap().1.attacker.damage;
    table.lay(HeldCard::new(Spell::BOLT), [70.0, 0.0]);
    assert_eq!(table.player.scene().forecast().unwrap().1.attacker.damage, plain + 4);
    table.tap();
    assert_eq!(table.player.rig.until("cast", 3.0).fields["by"], "Ash");
}

#[test]
fn a_village_and_the_castle_are_entered_with_one_tap() {
    for (by, event) in [([20.0, -20.0], "visited"), ([40.0, 10.0], "chapter_won")] {
        let mut table = Table::hero(ASH, [0.0; 2]);
        table.slide(0, by);
        table.tap();
        table.player.rig.wait(0.1);
        assert_eq!(table.player.rig.named(event).len(), 1, "{event}");
    }
}

#[test]
fn turning_about_any_point_at_any_speed_goes_through_the_choices_and_keeps_the_target() {
    for (pivot, frames) in [([0.0, 0.0], 6), ([30.0, 42.0], 12), ([-30.0, 42.0], 45), ([0.0, -40.0], 90)] {
        // The slide ends just short of another step.
        let mut table = Table::hero(ASH, [-50.0, 0.0]);
        table.slide(0, [46.0, 0.0]);
        let first = table.offer().unwrap();
        table.turn(pivot, frames);
        assert_eq!(table.player.cursor(), PIRATE, "{pivot:?}");
        assert!(table.offer().is_some_and(|second| second.1 != first.1), "the second choice is the other weapon");
    }
}

#[test]
fn lifting_takes_it_back_and_a_cover_loses_nothing() {
    let mut table = Table::hero(ASH, [-60.0, 0.0]);
    let before = in_the_yard().scene().battle.clone();
    table.lay(HeldCard::new(Spell::METEOR), [100.0, 0.0]);
    table.slide(0, [40.0, 0.0]);
    table.film(60);
    for seconds in [0.5, 1.1, 3.0, 6.0] {
        table.cover(seconds);
        assert_eq!((table.leader(), table.player.cursor()), (Some(ASH), PIRATE), "{seconds} s");
        assert_eq!(table.player.scene().prompts.plan.unwrap().spell, None, "the lying card was not shown");
    }
    table.cards.clear();
    table.film(40);
    assert_eq!((table.player.mode(), table.player.scene().battle), (Mode::Map, &before));
}

#[test]
fn the_card_that_moved_last_leads_unless_its_hero_has_acted() {
    let mut table = Table::hero(ASH, [-80.0, 0.0]);
    table.lay(HeldCard::emblem(BIRCH), [40.0, 0.0]);
    assert_eq!(table.leader(), Some(BIRCH));
    table.slide(0, [20.0, 0.0]);
    assert_eq!((table.leader(), table.offer()), (Some(ASH), Some((Pos::new(2, 2), UnitAction::Wait))));
    table.tap();
    table.slide(1, [10.0, 0.0]);
    table.slide(0, [0.0, 30.0]);
    assert_eq!((table.leader(), table.player.cursor()), (Some(BIRCH), Pos::new(1, 1)));
}

#[test]
fn a_card_that_is_carried_elsewhere_picks_its_hero_or_keeps_its_aim() {
    let mut table = Table::hero(ASH, [-80.0, 0.0]);
    table.lay(HeldCard::emblem(BIRCH), [80.0, 0.0]);
    for (to, cursor) in [([-20.0, 0.0], Pos::new(0, 2)), ([-90.0, 20.0], Pos::new(1, 2))] {
        table.cards.retain(|card| card.emblem != Some(ASH));
        table.film(15);
        table.lay(HeldCard::emblem(ASH), to);
        assert_eq!((table.leader(), table.player.cursor()), (Some(ASH), cursor));
        table.slide(1, [10.0, 0.0]);
    }
}

#[test]
fn a_card_at_the_edge_runs_on_only_when_pushed_and_stops_at_a_foe() {
    let mut table = Table::hero(ASH, [106.0, 0.0]);
    table.film(60);
    assert_eq!(table.player.cursor(), Pos::new(0, 2));
    table.slide(0, [-6.0, 0.0]);
    table.slide(0, [6.0, 0.0]);
    table.film(120);
    assert_eq!(table.player.cursor(), PIRATE);
    table.slide(0, [-12.0, 0.0]);
    table.slide(0, [12.0, 0.0]);
    table.film(30);
    assert!(table.player.cursor().x > PIRATE.x, "a second push goes past");
}

#[test]
fn order_cards_wait_for_a_tap() {
    let mut table = Table::hero(ASH, [-80.0, 0.0]);
    table.slide(0, [20.0, 20.0]);
    table.tap();
    table.lay(HeldCard::emblem(Order::Follow.number()), [20.0, 0.0]);
    assert_eq!((table.player.mode(), table.player.unit("Cedar").acted), (Mode::Follow, false));
    table.tap();
    table.player.rig.until("phase", 5.0);
    assert_eq!(table.player.unit("Cedar").pos.distance(table.player.unit("Ash").pos), 1);

    let mut table = Table::hero(Order::Hold.number(), [0.0; 2]);
    assert_eq!(table.player.mode(), Mode::Menu(Page::AskEndPhase));
    table.tap();
    assert_eq!(table.player.scene().battle.phase, Team::Enemy);
}

#[test]
fn cards_are_asked_before_the_phase_ends_or_a_rewind_and_a_second_tap_says_no() {
    for (sign, question) in [(Spell::BASTION, Page::AskEndPhase), (Spell::PLATE, Page::AskRewind)] {
        let mut player = in_the_yard();
        player.walk(&[Pos::new(0, 1)]);
        player.choose("choice-wait");
        player.rig.hold(&[]);
        player.rig.press(0.8);
        player.rig.flash(sign);
        assert_eq!(player.mode(), Mode::Menu(question));
        player.rig.press(0.0);
        player.rig.flash(sign);
        player.rig.flash(Spell::PLATE);
        assert!(player.mode() == Mode::Menu(question) && player.unit("Birch").acted, "a glimpse is no yes");
        player.rig.hold(&[HeldCard::new(Spell::PLATE)]);
        player.rig.until("phase", 1.0);
    }
}

#[test]
fn a_sign_does_the_same_whatever_else_the_menu_offers() {
    for tile in [Pos::new(0, 2), Pos::new(2, 0), Pos::new(3, 2)] {
        let mut player = in_the_yard();
        player.walk(&[Pos::new(0, 2), tile]);
        player.rig.flash(Spell::LEECH);
        assert_eq!(player.mode(), Mode::Menu(Page::Bag));
        player.key(Key::Backspace);
        player.rig.flash(Spell::BASTION);
        assert!(player.unit("Ash").acted);
    }
}

#[test]
fn cards_skip_a_step_with_one_choice_both_ways_and_keys_do_not() {
    let mut player = in_the_yard();
    player.walk(&[Pos::new(0, 1), Pos::new(0, 0), Pos::new(3, 0)]);
    player.rig.flash(Spell::METEOR);
    assert_eq!(player.mode(), Mode::Menu(Page::Forecast));
    player.rig.press(0.8);
    assert_eq!((player.mode(), player.cursor()), (Mode::Menu(Page::Actions), Pos::new(3, 0)));
    player.key(Key::Enter);
    assert_eq!(player.mode(), Mode::Target);
}

#[test]
fn a_spell_is_cast_on_the_map_by_its_card_or_by_keys() {
    let mut table = Table::new();
    let hp = table.player.scene().battle.unit_at(PIRATE).unwrap().hp;
    table.lay(HeldCard::new(Spell::BOLT), [0.0; 2]);
    assert_eq!((table.player.mode(), table.player.cursor()), (Mode::Cast, Pos::new(3, 1)));
    table.slide(0, [10.0, 10.0]);
    table.tap();
    let mut by_keys = in_the_yard();
    by_keys.keys(&[Key::C, Key::Enter, Key::Tab, Key::Enter]);
    for player in [&mut table.player, &mut by_keys] {
        player.skip();
        assert_eq!(player.scene().battle.unit_at(PIRATE).unwrap().hp, hp - 5);
        assert_eq!(player.scene().battle.waiting().count(), 3);
    }
}

#[test]
fn a_shield_card_meets_an_announced_blow_and_with_spells_off_nothing_is_announced() {
    let into_harm = |player: Player| {
        let mut table = Table { player, cards: Vec::new() };
        table.lay(HeldCard::emblem(ASH), [0.0; 2]);
        table.slide(0, [30.0, 0.0]);
        table.tap();
        table.lay(HeldCard::emblem(Order::Hold.number()), [-80.0, 0.0]);
        table.tap();
        table.film(45);
        table
    };
    let mut table = into_harm(in_the_yard());
    assert_eq!(table.player.mode(), Mode::Blow);
    table.cards.clear();
    table.lay(HeldCard::new(Spell::BASTION), [0.0; 2]);
    table.player.rig.until("unit_acted", 15.0);
    assert_eq!((table.player.rig.named("cast_on_map").len(), table.player.unit("Ash").wounds()), (1, 0));

    let mut classic = at_the_menu_of(yard_with(str::to_owned), 1);
    ["campaign-new-game", "campaign-spells", "campaign-begin"].into_iter().for_each(|id| classic.choose(id));
    classic.skip();
    assert_eq!(into_harm(classic).player.mode(), Mode::Battle);
}

#[test]
fn a_nudge_to_another_card_never_takes_over_a_move_that_is_being_aimed() {
    let mut table = Table::hero(BIRCH, [40.0, 0.0]);
    table.lay(HeldCard::emblem(ASH), [-80.0, 0.0]);
    table.slide(1, [20.0, 0.0]);
    let aimed = table.offer();
    table.slide(0, [15.0, 0.0]);
    assert_eq!((table.leader(), table.offer()), (Some(ASH), aimed));
}

#[test]
fn a_new_game_is_casual_by_cards_and_not_by_keys() {
    let mut by_card =
        Player::with_card(super::open(1, crate::Destination::CampaignFolder(yard_with(str::to_owned), "yard".into())));
    by_card.begin();
    assert_eq!([by_card, in_the_yard()].map(|player| player.scene().game.options().casual), [true, false]);
}

#[test]
fn clicks_alone_walk_a_hero_and_end_her_turn() {
    let mut player = in_the_yard();
    let click = |player: &mut Player, (x, y): (i32, i32)| {
        player.rig.click([(x + 6) as f32 / ui::WIDTH as f32, (y + 6) as f32 / ui::HEIGHT as f32]);
        player.rig.wait(0.5);
    };
    for tile in [Pos::new(0, 2), Pos::new(1, 2)] {
        let place = player.scene().viewport.place(tile);
        click(&mut player, place);
    }
    let wait = player.choices().iter().position(|label| *label == words::t!("choice-wait")).unwrap();
    let row = player.scene().prompts.menu().unwrap().1.area_of(wait).unwrap();
    click(&mut player, (row.x, row.y));
    assert_eq!((player.unit("Ash").pos, player.unit("Ash").acted), (Pos::new(1, 2), true));
}

#[test]
fn a_crowd_of_foes_takes_at_most_15_seconds_unless_somebody_wants_to_watch() {
    let places = (4..=9).flat_map(|x| [1, 2, 4, 5].map(|y| [x, y])).filter(|at| ![[4, 2], [5, 4]].contains(at));
    let crowd: String =
        places.map(|at| format!("{{ class = 'pirate', at = {at:?}, items = ['iron_axe'] }},")).collect();
    let seconds = |watches: bool| {
        let edit = |text: &str| {
            text.replace("enemies = [", &format!("enemies = [{crowd}"))
                .replace("class = \"lord\"", "class = \"lord\"\nlevel = 30")
        };
        let mut table = Table { player: at_the_menu_of(yard_with(edit), 1), cards: Vec::new() };
        table.player.begin();
        if watches {
            table.player.key(Key::Escape);
            ["campaign-panels", "campaign-watch-enemy"].into_iter().for_each(|id| table.player.choose(id));
            table.player.keys(&[Key::Backspace; 2]);
        }
        table.lay(HeldCard::emblem(Order::Hold.number()), [0.0; 2]);
        table.tap();
        let is_enemy_s = |table: &Table| {
            table.player.scene().battle.phase == Team::Enemy && table.player.scene().battle.stage == Stage::Playing
        };
        let mut frames = 0;
        while is_enemy_s(&table) && frames < 700 {
            if table.player.scene().playback.is_waiting() {
                table.tap()
            } else {
                table.film(1)
            }
            frames += 1;
        }
        frames as f32 / 30.0
    };
    let (hurried, watched) = (seconds(false), seconds(true));
    assert!((5.0..=15.0).contains(&hurried) && watched > 20.0, "{hurried} and {watched}");
}

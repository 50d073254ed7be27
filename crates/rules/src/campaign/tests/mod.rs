//! Tiny scenes, written as a campaign's author would write them. Places count from 1 here, as they do in files.

mod actions;
mod cards;
mod chapters;
mod combat;
mod enemy;
mod goals;
mod limits;
mod loading;
mod movement;
mod progress;
mod properties;
mod roles;
mod saves;
mod spells;
mod spoils;
mod story;

use std::sync::{Arc, LazyLock};

use super::*;

const LORD: UnitId = UnitId::LORD;

/// The hero has no Skl or Lck, and so no criticals.
const CAMPAIGN: &str = r#"version = 1
title = "Test"
gold = 1000
company = ["hero"]
chapters = ["one", "two"]
ending = ["narrator: The end.", "friend: Hooray."]
[cast]
hero = { class = "lord", stats = { skl = 0, lck = 0 }, items = ["blade", "potion"] }
friend = { class = "flier", stats = { skl = 0 }, items = ["blade"], farewell = "Goodbye." }
rogue = { class = "thief", items = ["blade"] }
"#;

/// Weapons that never miss.
const ITEMS: &str = r#"
blade = { family = "sword", might = 5, hit = 200, uses = 9, price = 100 }
glass = { family = "sword", might = 5, hit = 200, uses = 1, price = 100 }
"#;

const SECOND_CHAPTER: &str = "title = 'Two'\nmap = '...C'\nstart = [[1, 1]]";

/// The rules need no real pictures or words: each text is the end of its id.
const ASSETS: Assets = Assets {
    portraits: &["hero", "elder", "villager"],
    looks: &[
        "lord",
        "thief",
        "mercenary",
        "cavalier",
        "paladin",
        "knight",
        "flier",
        "archer",
        "hunter",
        "fighter",
        "pirate",
        "healer",
        "mage",
    ],
    text: |id| {
        let name = id.splitn(3, '-').nth(2)?.replace('-', " ");
        Some(name[..1].to_uppercase() + &name[1..])
    },
    has_glyph: |letter| !letter.is_control() && letter != '☃',
};

pub(super) fn built_in() -> Arc<Campaign> {
    static CAMPAIGN: LazyLock<Arc<Campaign>> = LazyLock::new(|| Arc::new(Campaign::built_in(&ASSETS)));
    CAMPAIGN.clone()
}

fn load(files: &[(&str, &str)]) -> Result<Campaign, Mistakes> {
    let standard = [("campaign.toml", CAMPAIGN), ("items.toml", ITEMS), ("two.toml", SECOND_CHAPTER)];
    Campaign::load(&ASSETS, |name| {
        Ok(files.iter().chain(&standard).find(|file| file.0 == name).map(|file| file.1.to_owned()))
    })
}

/// A campaign whose first chapter has this map, with the hero at its top left unless `rest` has a `start`.
fn campaign(map: &str, rest: &str) -> Arc<Campaign> {
    let goal = if map.contains('C') || rest.contains("hold_out") { "" } else { "hold_out = 99" };
    let start = if rest.contains("start =") { "" } else { "start = [[1, 1]]" };
    let chapter = format!("title = 'One'\nmap = '''\n{map}'''\n{goal}\n{start}\n{rest}");
    Arc::new(load(&[("one.toml", &chapter)]).unwrap_or_else(|mistakes| panic!("{mistakes}")))
}

/// That chapter, begun, with spells on.
fn scene(map: &str, rest: &str) -> Game {
    let mut game = Game::new(campaign(map, rest), RuleOptions { casual: false, spells: true }, 1);
    game.play(Command::Begin).unwrap();
    game
}

fn at(column: i32, row: i32) -> Pos {
    Pos::new(column - 1, row - 1)
}

fn id(name: &str) -> Id {
    Id::new(name).unwrap()
}

fn unit(game: &Game, id: u16) -> &Unit {
    game.battle().unit(UnitId(id)).unwrap()
}

fn edit(game: &mut Game, id: u16) -> &mut Unit {
    game.save.battle.units.iter_mut().find(|unit| unit.id == UnitId(id)).unwrap()
}

fn act(game: &mut Game, unit: u16, to: Pos, action: UnitAction) -> Result<Vec<Event>, Refusal> {
    game.play(Command::Act { unit: UnitId(unit), to, action })
}

fn attack(target: u16) -> UnitAction {
    UnitAction::Attack { target: UnitId(target), slot: 0, spell: None }
}

/// Ends the player's phase if it is still on, and lets the computer play until it is the player's again.
fn pass_turn(game: &mut Game) -> Vec<Event> {
    let mut events =
        if game.battle().phase == Team::Player { game.play(Command::EndPhase).unwrap() } else { Vec::new() };
    while let Some(command) = game.computer_command() {
        events.extend(game.play(command).unwrap());
    }
    events
}

/// Who struck, and for how much.
fn blows(events: &[Event]) -> Vec<(u16, i32)> {
    events
        .iter()
        .filter_map(|event| if let Event::Struck(blow) = event { Some((blow.by.0, blow.damage)) } else { None })
        .collect()
}

fn words(events: &[Event]) -> Vec<&str> {
    let lines =
        events.iter().filter_map(|event| if let Event::Dialogue { lines, .. } = event { Some(lines) } else { None });
    lines.flatten().map(|line| line.text.as_str()).collect()
}

/// The map with `#` on the marked tiles.
fn picture(game: &Game, marked: impl Fn(Pos) -> bool) -> Vec<String> {
    let row = |y| (0..game.map().width()).map(|x| if marked(Pos::new(x, y)) { '#' } else { '.' }).collect();
    (0..game.map().height()).map(row).collect()
}

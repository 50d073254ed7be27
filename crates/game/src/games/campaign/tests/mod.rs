//! The screens, played as a person would play them.

mod briefing;
mod cards;
mod controls;
mod journeys;
mod player;
mod saving;

use std::sync::Arc;

use rules::campaign::Campaign;

use crate::testing::Rig;
use crate::{Destination, Game, Start};
use player::Player;

/// A small chapter in which every action is one move away. The company starts in the first column.
const YARD: &str = r#"
title = "The Yard"
map = '''
..V.......
..S.......
..........
....C.....
..........
'''
start = [[1, 3], [1, 2], [1, 4]]
enemies = [
  { class = "pirate", at = [5, 3], items = ["iron_axe"], holds = true },
  { class = "pirate", at = [4, 2], items = ["iron_axe"], holds = true },
  { class = "fighter", level = 30, at = [10, 5], items = ["steel_axe"], holds = true },
  { class = "archer", at = [10, 1] },
]
[[village]]
at = [3, 1]
gold = 300
lines = ["elder: Take this."]
[[shop]]
at = [3, 2]
stock = ["iron_sword", "iron_lance", "potion"]
"#;

const COMPANY: &str = r#"
version = 1
title = "A Test"
gold = 700
company = ["ash", "birch", "cedar"]
chapters = ["yard"]
ending = ["narrator: Done."]
[cast.ash]
name = "Ash"
class = "lord"
items = ["iron_sword", "rapier", "potion"]
[cast.birch]
name = "Birch"
class = "cavalier"
items = ["iron_lance"]
[cast.cedar]
name = "Cedar"
class = "healer"
items = ["healing_staff"]
[cast.elder]
name = "Elder"
"#;

/// The yard, with each file's text passed through `edit`.
fn yard_with(edit: impl Fn(&str) -> String) -> Arc<Campaign> {
    let read = |file: &str| {
        let text = [("campaign.toml", COMPANY), ("yard.toml", YARD)].into_iter().find(|(name, _)| *name == file);
        Ok(text.map(|(_, text)| edit(text)))
    };
    Arc::new(story::load(read).unwrap_or_else(|mistakes| panic!("{mistakes}")))
}

fn open(seed: u64, first: Destination) -> Rig {
    Rig::new(Game::new(Start { first, seed, ..Start::default() }))
}

/// A keyboard player on the menu of a campaign.
fn at_the_menu_of(campaign: Arc<Campaign>, seed: u64) -> Player {
    Player::with_keys(open(seed, Destination::CampaignFolder(campaign, "yard".into())))
}

/// A keyboard player on the first turn in the yard.
fn in_the_yard() -> Player {
    let mut player = at_the_menu_of(yard_with(str::to_owned), 1);
    player.begin();
    player
}

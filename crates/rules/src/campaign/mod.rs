//! The tactical campaign.
//!
//! A [`Campaign`] is what an author wrote; a [`Game`] is one play of it. The game changes only through [`Game::play`],
//! which checks a [`Command`], carries it out and returns the [`Event`]s that it came to. Players, enemies and bots
//! all go that way. A refused command changes nothing.
//!
//! A screen looks at [`Game::battle`] whenever it has no events left to show:
//!
//! | [`Stage`] | The screen |
//! |---|---|
//! | `Ready` | shows the chapter's title, then plays `Begin`; first `Choose` if there is a [`Game::party_limit`], or `Decline` a side quest |
//! | `Playing`, player's phase | builds a command from the queries below |
//! | `Playing`, another phase | plays [`Game::computer_command`], which is one unit's turn (`EndPhase` freezes the rest) |
//! | `Won` | plays `Proceed` |
//! | `Lost` | offers `Rewind` (see [`Game::rewind_turn`]) and `Restart` |
//! | `Finished` | shows the end |
//!
//! A unit's turn is one `Act`, which holds both the walk and the action. Until then nothing has happened, so the screen
//! shows the walk along [`Reach::path`] on its own and Back is free. The queries take the tile that the unit would stand
//! on: [`Game::reach`], [`Game::attack_range`], [`Game::choices`], [`Game::targets`], [`Game::tools`],
//! [`Game::forecast`] and [`Game::wares`]. [`Game::check`] says whether a command would be accepted, and why not.
//! `Equip` and `Discard` cost no turn. After a `Buy` or `Sell` the unit stays in the shop ([`Battle::shopper`]) until it `Wait`s.
//!
//! `Cast` costs mana and no turn: see [`Game::cast_targets`] and [`Game::cast_effects`]. In the enemy's phase it raises a
//! shield against the [`Game::announced_blow`].
//!
//! To animate, clone the [`Battle`] before `play`, draw the clone, and [`Battle::apply`] each event once it has been
//! shown. Store [`Game::save`] after each `play`; [`Game::resume`] takes it back.

mod advice;
mod apply;
mod battle;
pub mod bot;
mod cards;
mod check;
mod command;
mod company;
mod enemy;
mod event;
mod execute;
mod fight;
mod fight_effect;
mod forecast;
mod game;
mod goal;
mod id;
mod load;
mod map;
mod map_spell;
mod own_picture;
mod placing;
mod query;
mod reach;
mod recordings;
mod role;
mod save;
mod story;
mod tables;
#[cfg(test)]
mod tests;
mod translation;
mod unit;
mod words;

pub use battle::{Battle, MAX_MANA, Stage};
pub use cards::{CARDS_FILE, HERO_NUMBERS, Order};
pub use command::{ActionKind, Command, Refusal, UnitAction};
pub use event::{Blow, Event, Strike};
pub use fight_effect::FightEffect;
pub use forecast::{Forecast, ForecastSide};
pub use game::Game;
pub use id::Id;
pub use load::{Assets, MAX_FILE_BYTES, is_tiled_map};
pub use map::{Grid, MAX_SIDE, Map, Pos, Terrain};
pub use map_spell::{AnnouncedBlow, CAST_TILES, MapEffect};
pub use own_picture::{OwnPicture, PictureUse};
pub use reach::Reach;
pub use recordings::{Recordings, recording_key, recording_name};
pub use role::GUARD_TILES;
pub use save::{Mismatch, RuleOptions, Save};
pub use story::{Campaign, Chapter, Goal, Line, Site, Trigger};
pub use tables::{Class, Ground, ItemKind, Promotion, Purpose, Skill, Stat, Stats, Weapon};
pub use toml_fields::Mistakes;
pub use unit::{BAG_SLOTS, EXPERIENCE_PER_LEVEL, Item, Role, Team, Unit, UnitId};
pub use words::Words;

//! The whole box with no devices and no clock: actions in; pixels, events and sounds out; saves through a trait.
//!
//! This library is internal: any release may change it.

mod campaign;
pub mod duel;
pub mod events;
mod fight;
mod game;
mod guides;
mod hearing;
mod help;
#[cfg(test)]
mod imagined;
mod inset;
mod language;
mod options;
mod output;
mod overlay;
pub mod players;
mod quest;
pub mod rig;
pub mod save_files;
mod saved_games;
mod saves;
mod scores;
mod screen;
mod seeds;
mod setup;
pub mod stick;
mod title;
mod trials;
mod versus;

pub use campaign::{CampaignLoader, Library, Listing, LoadedCampaign, Loading};
pub use campaign::{CampaignScreen, Glance};
pub use game::{FRAME_RATE, FrameOutput, Game, Start};
pub use language::{Asking, Languages};
pub use options::Options;
pub use saves::{Key, Record, Records, Saves, Storage, StorageAnswer, Stored, Transaction};
pub use screen::{Destination, Screen};

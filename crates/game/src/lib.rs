//! The whole box with no devices and no clock: actions in; pixels, events and sounds out; saves through a trait.
//!
//! Each folder uses only those below it in this table.
//!
//! | Folder | Its job |
//! |---|---|
//! | [`shell`] | the frame, the stack of screens, start-up, the voice, and what shows over every screen |
//! | [`save_files`] | saves as named files, for backups |
//! | [`pages`] | the title, and the other screens that are no game |
//! | [`games`] | a folder for each game, and the table of them. No game names another |
//! | [`fight`] | what the duels share: rounds, the clock, the stage and scores |
//! | [`screen`] | what a screen is, what it is given, and what it puts out |
//! | [`stick`] | what the stick's menu and the program tell each other |
//! | [`monsters`] | the monsters that were made in the Workshop or came in packs |
//! | [`players`] | who is playing, and their preferences |
//! | [`saves`] | records, kept through a trait |
//!
//! This library is internal: any release may change it.

mod fight;
mod games;
pub mod monsters;
mod pages;
pub mod players;
pub mod save_files;
mod saves;
mod screen;
mod shell;
pub mod stick;
#[cfg(test)]
mod testing;

pub use games::{
    GAMES, Progress, Simulation,
    campaign::{CampaignScreen, Glance},
    duel,
    saved_games::hand_over,
};
pub use pages::language::{Asking, Languages};
pub use players::{Options, Preferences};
pub use saves::{Key, Record, Records, Saves, Storage, StorageAnswer, Stored, Transaction};
pub use screen::SelfCheck;
pub use screen::{
    Features, Screen, events,
    library::{CampaignLoader, Library, Listing, LoadedCampaign, Loading},
};
pub use shell::{
    Destination, FRAME_RATE, FrameOutput, Game, InputRecorder, IsRecorded, ScriptLine, Start, index_spoken_lines, rig,
    spoken_lines,
};

//! Threads, the frame loop, settings and saves.

pub mod campaign_folder;
pub mod film;
mod focus;
#[cfg(test)]
pub mod fuzzing;
pub mod languages;
pub mod live;
pub mod recording;
pub mod rig;
pub mod script;
pub mod settings;
pub mod stick;
pub mod store;
pub mod text_file;
pub mod viewer;
pub mod voices;
pub mod watch;

//! `spellbox settings`: every key as the game will use it, for the scripts that make boot options from the same file.

use std::path::PathBuf;

use crate::{
    app::{languages, settings},
    terminal,
};

#[derive(clap::Args)]
pub struct Args {
    /// The settings file
    file: PathBuf,
}

/// Succeeds whatever is wrong with the file, since the game too starts with what it can take from it.
pub fn run(args: Args) -> anyhow::Result<()> {
    languages::add_found(Some(&args.file), None);
    let parsed = settings::read(&args.file);
    parsed.problems.iter().for_each(|problem| log::warn!("{problem}"));
    for (name, value) in parsed.settings.listed() {
        let bare = value.parse::<bool>().is_ok() || value.parse::<f32>().is_ok_and(f32::is_finite);
        terminal::print(format!("{name} = {}", if bare { value } else { serde_json::to_string(&value)? }))?;
    }
    Ok(())
}

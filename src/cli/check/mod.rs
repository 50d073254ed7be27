//! `spellbox check`: validates a settings file or a campaign folder.

mod campaign;
mod settings;

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use campaign::{Checked, HOW_TO_USE_A_FILE};

const SETTINGS_FILE: &str = "spellbox.toml";

#[derive(clap::Args)]
pub struct Args {
    /// A settings file or a campaign folder
    path: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let path = &args.path;
    ensure!(path.exists(), "{} does not exist: name a settings file or a campaign folder", path.display());
    if path.is_dir() {
        return Checked::new(path).report();
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.join("campaign.toml").exists() {
        return settings::run(path);
    }
    // A campaign's files make sense only together, so naming one checks them all.
    let checked = Checked::new(folder);
    if checked.uses(path) {
        return checked.report();
    }
    match settings::run(path) {
        Err(problems) if !path.ends_with(SETTINGS_FILE) => {
            // A mistake may have ended the reading before it came to this file.
            checked.campaign?;
            bail!(
                "the campaign beside {} does not use it: {HOW_TO_USE_A_FILE}. If it holds settings:\nspellbox: {problems}",
                path.display()
            )
        }
        outcome => outcome,
    }
}

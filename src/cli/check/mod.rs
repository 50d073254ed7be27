//! `spellbox check`: validates a settings file, a campaign, a pack or a language.

mod campaign;
mod language;
mod pack;
mod settings;
mod voices;

use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::{
    app::{
        campaign_folder::{Folder, is_other_archive, is_zip, pack::is_main_file},
        languages, text_file,
    },
    terminal::ErrorLines,
};
use campaign::HOW_TO_USE_A_FILE;

#[derive(clap::Args)]
pub struct Args {
    /// A settings file, a campaign's or a pack's folder or zip file, a language's .ftl file, or a folder named voices
    path: PathBuf,
    /// Name every text that a language lacks, one a line
    #[arg(long)]
    missing: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let path = &args.path;
    let hint = match text_file::misnamed_twin(path) {
        Some(twin) => text_file::misnamed_note(&twin),
        None => "name a settings file or a campaign folder".to_owned(),
    };
    ensure!(path.exists(), "{} does not exist: {hint}", path.display());
    if let Some(top) = voices::top_folder(path) {
        return voices::run(path, &top);
    }
    ensure!(!args.missing || languages::is_catalogue(path), "--missing goes only with a language's .ftl file");
    if path.is_dir() || is_zip(path) || is_other_archive(path) {
        let folder = Folder::open(path)?;
        return if folder.is_a_pack() { pack::run(&folder) } else { campaign::report(&folder, &*folder.load()?) };
    }
    if languages::is_catalogue(path) {
        return language::run(path, args.missing);
    }
    let parent = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if let Some(folder) = Folder::open(parent).ok().filter(|folder| is_main_file(path) && folder.is_a_pack()) {
        return pack::run(&folder);
    }
    let Some(folder) = Folder::open(parent).ok().filter(Folder::is_a_campaign) else { return settings::run(path) };
    // A campaign's files make sense only together, so naming one checks them all.
    let campaign = folder.load();
    if folder.used.borrow().iter().any(|(file, _)| file.canonicalize().ok() == path.canonicalize().ok()) {
        return campaign::report(&folder, &*campaign?);
    }
    match settings::examine(path) {
        Err(ErrorLines(mut problems)) if !is_the_settings_file(path) => {
            // A mistake may have ended the reading before it came to this file.
            campaign?;
            let unused = format!("the campaign beside {} does not use it: {HOW_TO_USE_A_FILE}", path.display());
            problems[0].insert_str(0, "spellbox: ");
            problems.insert(0, format!("{unused}. If it holds settings:"));
            Err(ErrorLines(problems).into())
        }
        _ => settings::run(path),
    }
}

fn is_the_settings_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("spellbox.toml"))
}

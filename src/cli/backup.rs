//! `spellbox backup`: the same backup as a box's stick menu writes, for a desktop or a Pi that runs the package.

use std::path::PathBuf;

use anyhow::{Context, ensure};

use crate::{
    app::{
        stick::backups,
        store::{self, RealDisk},
    },
    terminal,
};

#[derive(clap::Args)]
pub struct Args {
    /// Where to put the new folder, such as the top of a USB stick
    folder: PathBuf,
    /// The folder of scores and saves [default: ~/.local/share/spellbox]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

/// It only reads the saves, so the game may be running.
pub fn run(args: Args) -> anyhow::Result<()> {
    let data_dir = args.data_dir.or_else(store::default_folder).context("there is no home folder: give --data-dir")?;
    let (records, troubles) = store::peek(data_dir.clone());
    troubles.iter().for_each(terminal::warn);
    ensure!(!records.is_empty(), "found no saves in {}", data_dir.display());
    let written = backups::write(&records, &RealDisk, &args.folder);
    let name = written.with_context(|| format!("cannot write a backup in {}", args.folder.display()))?;
    Ok(terminal::print(format!("Wrote {} files to {}", records.len(), args.folder.join(name).display()))?)
}

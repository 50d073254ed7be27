//! Reads a campaign from somebody's own folder.

use std::{path::Path, sync::Arc};

use anyhow::{anyhow, ensure};
use rules::campaign::{Campaign, MAX_FILE_BYTES};

use super::typed;

/// The campaign in `folder`. The error lists every mistake in it, one a line, as `path:line: cause`.
pub fn load(folder: &Path) -> anyhow::Result<Arc<Campaign>> {
    load_noting(folder, |_| ())
}

/// As [`load`], telling `opened` the path of each file that the campaign uses.
pub fn load_noting(folder: &Path, opened: impl Fn(&Path)) -> anyhow::Result<Arc<Campaign>> {
    ensure!(folder.is_dir(), "{} is not a folder: name the folder that holds campaign.toml", folder.display());
    let campaign = Campaign::load(|file| match folder.join(file) {
        path if !path.exists() => Ok(None),
        // Opening a pipe would wait for ever.
        path if !path.is_file() => Err("this is not a file".to_owned()),
        path => {
            opened(&path);
            typed::read(&path, MAX_FILE_BYTES).map(Some).map_err(|error| format!("{error:#}"))
        }
    });
    campaign.map(Arc::new).map_err(|mistakes| {
        let mistakes = mistakes.renamed(|file| folder.join(file).display().to_string());
        anyhow!("the campaign in {} has mistakes:\n{mistakes}", folder.display())
    })
}

//! Does what the stick's menu asks. Everything here waits for a disk, so in live play it is never on the game's thread.
//!
//! Nothing on a stick is ever overwritten, and a folder gets its name only once it is whole, so the stick may be pulled
//! at any moment.

mod backups;
mod report;
pub mod system;
#[cfg(test)]
mod tests;

use std::{io, path::Path, sync::Arc};

use game::stick::{Backup, Job, News};
pub use report::Observations;
use words::t;

use super::store::{Archive, Disk, SaveSet};

/// What the jobs need of the box.
#[derive(Clone)]
pub struct Worker {
    /// What a stick is reached through.
    pub disk: Arc<dyn Disk>,
    /// `None` where saves are kept only in memory.
    pub archive: Option<Archive>,
    /// Gives what `doctor` finds without touching the devices.
    pub findings: Arc<dyn Fn() -> String + Send + Sync>,
}

impl Worker {
    /// Does `job` with the stick that is mounted at `stick`.
    pub fn run(&self, job: Job, stick: &Path, observed: Observations) -> News {
        let kind = job.kind();
        let outcome = match job {
            Job::BackUp => self.back_up(stick),
            Job::FindBackups => match self.find_backups(stick) {
                Ok(found) => return News::Found(found),
                Err(error) => Err(stick_fault(error)),
            },
            Job::Restore(Backup { files, damaged, .. }) => {
                let archive = self.archive.as_ref().ok_or(io::ErrorKind::NotFound.into());
                let restored = archive.and_then(|archive| archive.restore(&SaveSet { files, damaged }));
                restored.map(|()| t!("stick-restored")).map_err(box_fault)
            }
            Job::Report { .. } => {
                let written = report::write(&*self.disk, stick, &(self.findings)(), &observed).map_err(stick_fault);
                written.map(|folder| t!("stick-reported", folder = folder, pictures = observed.frames.len()))
            }
            Job::Update { wanted: true } => system::request("update-yes").map(|()| t!("stick-updating")),
            Job::Update { wanted: false } => system::request("update-no").map(|()| t!("stick-update-refused")),
            Job::RemoveUpdate => system::request("update-remove").map(|()| t!("built-in.restarting")),
        };
        News::Done(kind, outcome)
    }

    fn back_up(&self, stick: &Path) -> Result<String, String> {
        let saves = self.archive.as_ref().map(Archive::saves).transpose().map_err(box_fault)?.unwrap_or_default();
        if saves.files.is_empty() {
            return Err(t!("stick-nothing-to-back-up"));
        }
        let folder = saves.add_to(&*self.disk, stick, backups::STEM).map_err(stick_fault)?;
        Ok(match &saves.damaged[..] {
            [] => t!("stick-backed-up", count = saves.files.len(), folder = folder),
            damaged => t!("stick-backed-up.in-part", folder = folder, names = damaged.join(", ")),
        })
    }

    fn find_backups(&self, stick: &Path) -> io::Result<Vec<Backup>> {
        let on_stick = backups::find(&*self.disk, stick)?.into_iter().map(|(folder, set)| (Some(folder), set));
        let replaced = self.archive.as_ref().and_then(Archive::replaced).map(|set| (None, set));
        Ok(on_stick
            .chain(replaced)
            .map(|(folder, SaveSet { files, damaged })| Backup { folder, files, damaged })
            .collect())
    }
}

fn stick_fault(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull => t!("stick-full"),
        io::ErrorKind::ReadOnlyFilesystem => t!("stick-read-only"),
        _ => t!("stick-fault", error = error.to_string()),
    }
}

fn box_fault(error: io::Error) -> String {
    t!("stick-box-fault", error = error.to_string())
}

//! Does what the stick's menu asks. Everything here waits for a disk, so in live play it is never on the game's thread.
//!
//! Nothing of a player's on a stick is ever overwritten, and a folder gets its name only once it is whole, so the stick may be pulled
//! at any moment.

mod authors;
pub mod backups;
mod packs;
mod report;
#[cfg(test)]
mod simulated_stick;
pub mod system;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use game::{
    monsters::{self, Monster},
    stick::{Backup, Job, News, Origin},
};
pub use report::Observations;
use words::t;

use super::store::{Archive, Disk};

/// What the jobs need of the box.
#[derive(Clone)]
pub struct Worker {
    /// What a stick is reached through.
    pub disk: Arc<dyn Disk>,
    /// `None` where saves are kept only in memory.
    pub archive: Option<Archive>,
    /// Where packs are looked for, besides the stick.
    pub places: Vec<PathBuf>,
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
            Job::Restore(backup) => self.restore(&backup, stick).map(|()| t!("stick-restored")),
            Job::Report { .. } => {
                let written = report::write(&*self.disk, stick, &(self.findings)(), &observed).map_err(stick_fault);
                written.map(|folder| t!("stick-reported", folder = folder, pictures = observed.frames.len()))
            }
            Job::CheckFiles => match authors::check_and_print(&*self.disk, stick).map_err(stick_fault) {
                Ok(verdicts) if verdicts.is_empty() => Err(t!("stick-nothing-to-check")),
                Ok(verdicts) => Ok(t!(
                    "stick-checked",
                    count = verdicts.len(),
                    faulty = verdicts.iter().filter(|&&is_good| !is_good).count()
                )),
                Err(fault) => Err(fault),
            },
            Job::WritePack => self.write_monsters(stick, packs::write_pack),
            Job::WriteTradingCards => self.write_monsters(stick, packs::write_trading_cards),
            Job::TakePacks => return packs::read_packs(&[&[stick.to_owned()], &self.places[..]].concat()),
            Job::Update { wanted: true } => system::request("update-yes").map(|()| t!("stick-updating")),
            Job::Update { wanted: false } => system::request("update-no").map(|()| t!("stick-update-refused")),
            Job::RemoveUpdate => system::request("update-remove").map(|()| t!("built-in.restarting")),
        };
        News::Done(kind, outcome)
    }

    fn back_up(&self, stick: &Path) -> Result<String, String> {
        let records = self.archive.as_ref().map(Archive::records).unwrap_or_default();
        if records.is_empty() {
            return Err(t!("stick-nothing-to-back-up"));
        }
        let folder = backups::write(&records, &*self.disk, stick).map_err(stick_fault)?;
        Ok(t!("stick-backed-up", count = records.len(), folder = folder))
    }

    fn write_monsters(
        &self,
        stick: &Path,
        write: fn(&[Monster], &dyn Disk, &Path) -> io::Result<String>,
    ) -> Result<String, String> {
        let monsters = monsters::shared(&self.archive.as_ref().map(Archive::records).unwrap_or_default());
        if monsters.is_empty() {
            return Err(t!("workshop-no-monsters"));
        }
        let name = write(&monsters, &*self.disk, stick).map_err(stick_fault)?;
        Ok(t!("workshop-written", count = monsters.len(), name = name))
    }

    /// Earlier restores can be undone too, as far as the menu has room for them.
    fn find_backups(&self, stick: &Path) -> io::Result<Vec<Backup>> {
        let on_stick = backups::find(&*self.disk, stick)?.into_iter();
        let replaced = (0..self.archive.as_ref().map_or(0, Archive::replaced_count)).map(Origin::Replaced);
        Ok(on_stick.chain(replaced.map(Backup::at)).take(backups::MOST_OFFERED + 1).collect())
    }

    fn restore(&self, backup: &Backup, stick: &Path) -> Result<(), String> {
        let archive = self.archive.as_ref().ok_or_else(|| box_fault(io::ErrorKind::NotFound.into()))?;
        let restored = match &backup.origin {
            Origin::Stick(folder) => {
                let files = backups::read_chosen(&*self.disk, stick, folder, backup);
                let incoming = files.ok_or_else(|| t!("stick-changed"))?.incoming();
                archive.restore(&incoming)
            }
            &Origin::Replaced(age) => archive.put_back(age),
        };
        restored.map_err(box_fault)
    }
}

fn stick_fault(error: io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull => t!("stick-full"),
        io::ErrorKind::ReadOnlyFilesystem => t!("stick-read-only"),
        io::ErrorKind::FileTooLarge => t!("stick-too-many-saves"),
        _ => t!("stick-fault", error = error.to_string()),
    }
}

fn box_fault(error: io::Error) -> String {
    t!("stick-box-fault", error = error.to_string())
}

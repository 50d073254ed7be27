//! Stops each operation at every write and sync, by a kill and by a power cut.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    os::{fd::AsRawFd, unix::fs::MetadataExt},
    path::Path,
};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    household::{Files, Operation, Running, files_in, files_with_face, folder_of, found_at_start, operations},
    system_calls::{Call, quickly, watched},
};

const SECTOR_BYTES: usize = 512;
/// The ways in which each power cut may leave the disk.
const FATES: usize = 1;

/// Follows what of a folder is safe from a power cut: a file's bytes once it is synced, and its name once the folder is.
#[derive(Default)]
struct Synced {
    /// The inode of each name.
    names: BTreeMap<String, u64>,
    bytes: BTreeMap<u64, Vec<u8>>,
    /// While a file is open, no other can get its inode.
    held_open: BTreeMap<u64, File>,
}

impl Synced {
    fn all_of(folder: &Path) -> Synced {
        let mut synced = Synced::default();
        synced.names = synced.names_now(folder);
        synced.bytes =
            synced.names.iter().map(|(name, &inode)| (inode, fs::read(folder.join(name)).unwrap())).collect();
        synced
    }

    fn names_now(&mut self, folder: &Path) -> BTreeMap<String, u64> {
        let entry = |entry: fs::DirEntry| {
            let inode = entry.metadata().unwrap().ino();
            self.held_open.entry(inode).or_insert_with(|| File::open(entry.path()).unwrap());
            (entry.file_name().into_string().unwrap(), inode)
        };
        fs::read_dir(folder).unwrap().map(Result::unwrap).map(entry).collect()
    }

    fn sync(&mut self, path: &Path, folder: &Path) {
        if path.is_dir() {
            self.names = self.names_now(folder);
        } else {
            self.bytes.insert(path.metadata().unwrap().ino(), fs::read(path).unwrap());
        }
    }

    /// Each name and each sector that was not synced is either as it was or as it is.
    fn after_a_power_cut(&mut self, folder: &Path, dice: &mut Pcg32) -> Files {
        let now = self.names_now(folder);
        let mut names: Vec<&String> = now.keys().chain(self.names.keys()).collect();
        names.sort();
        names.dedup();
        let mut files = Files::new();
        for name in names {
            let Some(inode) = (if dice.random() { &now } else { &self.names }).get(name) else { continue };
            let old = self.bytes.get(inode).cloned().unwrap_or_default();
            let mut bytes = fs::read(format!("/proc/self/fd/{}", self.held_open[inode].as_raw_fd())).unwrap();
            if bytes != old {
                for (index, sector) in bytes.chunks_mut(SECTOR_BYTES).enumerate().filter(|_| dice.random()) {
                    let before = old.iter().skip(index * SECTOR_BYTES).copied().chain(std::iter::repeat(0));
                    sector.iter_mut().zip(before).for_each(|(byte, before)| *byte = before);
                }
            }
            files.insert(name.clone(), bytes);
        }
        files
    }
}

/// Returns the number of cases, or the first that went wrong. Syncs of the files that `is_ignored` picks do nothing.
fn stop_everywhere(operation: &Operation, is_ignored: fn(&Path) -> bool) -> Result<usize, String> {
    let (before, _) = quickly(|| found_at_start(folder_of(&operation.start).path()));
    let folder = folder_of(&operation.start);
    let (path, mut dice) = (folder.path(), Pcg32::seed_from_u64(1));
    let (mut synced, mut leftovers) = (Synced::all_of(path), Vec::new());
    let watch = |call| {
        leftovers.push(files_in(path));
        leftovers.extend((0..FATES).map(|_| synced.after_a_power_cut(path, &mut dice)));
        if let Call::Sync(file) = call
            && !is_ignored(&fs::read_link(&file).unwrap())
        {
            synced.sync(&file, path);
        }
        Ok(())
    };
    assert!(watched(watch, || (operation.work)(&Running::start(path))));
    let unfinished = leftovers.len();
    leftovers.extend((0..8 * FATES).map(|_| synced.after_a_power_cut(path, &mut dice)));
    let (after, _) = quickly(|| found_at_start(path));
    let changes_saves = !["taking in", "recovering"].contains(&operation.name);
    assert_eq!(before != after, changes_saves, "{}", operation.name);

    for (index, files) in leftovers.iter().enumerate() {
        let folder = folder_of(files);
        let (found, notices) = quickly(|| found_at_start(folder.path()));
        let fault = if found != after && (index >= unfinished || found != before) {
            "the saves are neither as before nor as after"
        } else if !notices.is_empty() && operation.name != "recovering" {
            &notices
        } else if operation.name == "forgetting" && found == after && !files_with_face(folder.path(), 5).is_empty() {
            "the face is still there"
        } else {
            continue;
        };
        return Err(format!("{}, case {index} of {unfinished}: {fault}", operation.name));
    }
    Ok(leftovers.len())
}

#[test]
fn an_operation_that_is_stopped_anywhere_has_happened_whole_or_not_at_all() {
    let cases: usize = quickly(operations).iter().map(|operation| stop_everywhere(operation, |_| false).unwrap()).sum();
    println!("{cases} cases");
    assert!(cases >= 1000, "{cases}");
}

#[test]
fn without_any_one_kind_of_sync_a_power_cut_does_harm() {
    let operations = quickly(operations);
    let forgetting = operations.iter().find(|operation| operation.name == "forgetting").unwrap();
    let kinds: [fn(&Path) -> bool; 4] = [
        |path| path.ends_with("saves.db"),
        |path| path.ends_with("saves.db-journal"),
        |path| path.ends_with("saves-draft.db"),
        |path| path.is_dir(),
    ];
    let verdicts = kinds.map(|is_ignored| stop_everywhere(forgetting, is_ignored));
    assert!(verdicts.iter().all(Result::is_err), "{verdicts:?}");
}

//! Finds other people's campaigns, in the folders named `campaigns`, and reads them on a thread of their own.

use std::{
    path::{Path, PathBuf},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, SendError, Sender},
    },
    thread,
};

use game::{CampaignLoader, Library, Listing, LoadedCampaign, Loading};

use super::{Folder, compared, is_other_archive, is_zip, zip_file::MAX_ENTRIES};
use crate::{
    devices::shielded,
    terminal::{ErrorLines, escaped},
};

const FOLDER: &str = "campaigns";
const MOST_CAMPAIGNS: usize = 24;
/// Of a mistake, on the screen.
const MOST_LETTERS: usize = 300;

/// A list that has closed may still be reading. Taking turns keeps memory to what one campaign needs.
static READING: Mutex<()> = Mutex::new(());

pub(super) fn take_turn() -> MutexGuard<'static, ()> {
    READING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Looks in each of `places`, whenever it is asked. Unless it `waits`, they are read while the list is already open.
pub fn library(places: Vec<PathBuf>, waits: bool) -> Library {
    Box::new(move || {
        let paths = find_campaigns(&places);
        let names: Vec<_> = paths.iter().map(|path| name(path)).collect();
        let ((requests, wanted), (told, answers)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || serve(&paths, &wanted, &told));
        Listing { loader: Box::new(LoaderThread { requests, answers, waits, owed: names.len() }), names }
    })
}

/// The game's end of the thread that reads one list's campaigns.
struct LoaderThread {
    requests: Sender<usize>,
    answers: Receiver<Loading>,
    /// A script waits for each answer, so that it comes in the same frame in every run.
    waits: bool,
    /// How many answers are still to come.
    owed: usize,
}

impl CampaignLoader for LoaderThread {
    fn load(&mut self, index: usize) {
        self.owed += usize::from(self.requests.send(index).is_ok());
    }

    fn poll(&mut self) -> Option<Loading> {
        let answer =
            if self.waits && self.owed > 0 { self.answers.recv().ok()? } else { self.answers.try_recv().ok()? };
        self.owed -= 1;
        Some(answer)
    }
}

/// Tells each campaign's title, and loads those that are `wanted` before any further title. It ends with the list.
fn serve(paths: &[PathBuf], wanted: &Receiver<usize>, told: &Sender<Loading>) -> Result<(), SendError<Loading>> {
    let load = |index: usize| {
        read(index, &paths[index], |folder| {
            let (campaign, place) = (folder.load()?, paths[index].clone());
            Ok(Loading::Loaded(LoadedCampaign { campaign, place, texts: folder.texts.into_inner() }))
        })
    };
    for (index, path) in paths.iter().enumerate() {
        wanted.try_iter().try_for_each(|index| told.send(load(index)))?;
        told.send(read(index, path, |folder| Ok(Loading::Titled { index, title: folder.title()? })))?;
    }
    wanted.iter().try_for_each(|index| told.send(load(index)))
}

/// What `reading` makes of the campaign at `path`, or else its first mistake.
fn read(index: usize, path: &Path, reading: impl FnOnce(Folder) -> Result<Loading, ErrorLines>) -> Loading {
    let _turn = take_turn();
    // The first line only names the campaign.
    let first_mistake = |ErrorLines(mut lines)| anyhow::Error::msg(lines.swap_remove(1));
    shielded("campaigns", || reading(Folder::open(path)?.of_a_stranger()).map_err(first_mistake)).unwrap_or_else(
        |error| {
            let above = format!("{}/", path.parent().unwrap_or(path).display());
            let mistake = escaped(format!("{error:#}").replace(&above, "")).chars().take(MOST_LETTERS).collect();
            Loading::Refused { index, mistake }
        },
    )
}

/// Every mistake in the campaign at `path`, if it has any.
pub fn mistakes_of_a_stranger(path: &Path) -> Option<Vec<String>> {
    let _turn = take_turn();
    let load = || Ok(Folder::open(path)?.of_a_stranger().load().err().map(|ErrorLines(lines)| lines));
    shielded("campaigns", load).unwrap_or_else(|error| Some(vec![format!("{error:#}")]))
}

fn name(path: &Path) -> String {
    escaped(path.file_name().unwrap_or_default().display())
}

/// The first `most` things that a folder holds, in no order. Hidden files are left out.
fn entries(folder: &Path, most: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.read_dir().into_iter().flatten().take(most).flatten();
    entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).map(|entry| entry.path())
}

fn sorted(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = paths.collect();
    paths.sort();
    paths
}

/// The first `most` things that a folder holds, by name.
pub fn sorted_entries(folder: &Path, most: usize) -> Vec<PathBuf> {
    sorted(entries(folder, most))
}

/// What is in the folder of this name, in any case, in each of `places`. Hidden files are left out.
pub fn entries_of_folders_named(folder: &str, places: &[PathBuf]) -> Vec<PathBuf> {
    let is_named = |path: &PathBuf| compared(&name(path)) == folder;
    let folders = places.iter().flat_map(|place| sorted(entries(place, usize::MAX).filter(is_named)));
    folders.flat_map(|folder| sorted_entries(&folder, MAX_ENTRIES)).collect()
}

/// The folders and zip files in each place's `campaigns`.
pub fn find_campaigns(places: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in entries_of_folders_named(FOLDER, places).into_iter().filter(|path| !path.is_symlink()) {
        let path = match &entries(&path, MAX_ENTRIES)
            .filter(|inner| !is_written_by_the_box(inner))
            .take(2)
            .collect::<Vec<_>>()[..]
        {
            // Unzipping often puts a folder in a folder of the same name.
            [inner] if inner.is_dir() && !inner.is_symlink() => inner.clone(),
            _ => path,
        };
        let path = path.canonicalize().unwrap_or(path);
        if (path.is_dir() || is_zip(&path) || is_other_archive(&path)) && !found.contains(&path) {
            if found.len() == MOST_CAMPAIGNS {
                log::warn!("only the first {MOST_CAMPAIGNS} campaigns are listed");
                break;
            }
            found.push(path);
        }
    }
    found
}

/// Whether this is one of the files that the stick's menu puts beside a campaign.
fn is_written_by_the_box(path: &Path) -> bool {
    [".check.txt", ".cards.pdf"].iter().any(|ending| name(path).ends_with(ending))
}

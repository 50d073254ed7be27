//! Cuts the power at every operation of a save, of a restore, and of what follows a cut, for every stored format.

use std::{path::Path, sync::Arc};

use game::Storage;

use super::simulated::SimulatedDisk;
use crate::app::store::{RealDisk, SaveSet, Store, file};

/// Two deep, so that a first save has folders to make.
const FOLDER: &str = "/data/saves";
/// The ways in which each cut may leave the disk.
const FATES: u64 = 12;

type Disks = Arc<SimulatedDisk>;
/// The number of cases that were tried, or the first that went wrong.
type Verdict = Result<usize, String>;

/// The name, version and data of each stored format. Each has a fixture, so new ones join by themselves.
fn formats() -> Vec<(String, u32, String)> {
    let fixtures = SaveSet::read(&RealDisk, concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures").as_ref());
    let format = |(name, text): (String, String)| {
        let (version, json) = file::unseal(text.as_bytes()).unwrap();
        (name, version, json.to_owned())
    };
    let formats: Vec<_> = fixtures.unwrap().files.into_iter().map(format).collect();
    assert!(formats.len() >= 5, "the first release already had five");
    formats
}

/// Data that differs from one save to the next at both of its ends.
fn generation(json: &str, number: usize) -> String {
    format!("[{number},{json},{number}]")
}

fn open(disk: &Disks) -> Store {
    Store::on(disk.clone(), FOLDER.into())
}

/// What a new run finds. A power cut is no news, so there must be no notice.
fn load(disk: &Disks, name: &str) -> Result<Option<String>, String> {
    let mut store = open(disk);
    let json = store.read(name, u32::MAX, |_, json| Some(json.to_owned()));
    store.notices().pop().map_or(Ok(json), Err)
}

/// Runs `job` on copies of `start`, stopping it one operation later each time until it gets to its end. Gives `check`
/// each disk that could come back, and whether the job had finished.
fn cut_everywhere(start: &Disks, fates: u64, job: impl Fn(&Disks), check: impl Fn(&Disks, bool) -> Verdict) -> Verdict {
    let mut cases = 0;
    for operations in 0.. {
        let disk = start.after_cut(0);
        disk.stop_after(operations);
        job(&disk);
        for seed in (0..fates).map(|fate| fate + fates * operations as u64) {
            let verdict = check(&disk.after_cut(seed), !disk.has_stopped());
            cases += verdict.map_err(|fault| format!("stopped after {operations}, seed {seed}: {fault}"))?;
        }
        if !disk.has_stopped() {
            break;
        }
    }
    Ok(cases)
}

/// Cuts a save short, and then `more` further saves on whatever each cut left.
fn cut_saves(start: &Disks, format: &(String, u32, String), number: usize, more: usize) -> Verdict {
    let (name, version, json) = format;
    let (old, new) = (load(&start.after_cut(0), name)?, Some(generation(json, number)));
    let save = |disk: &Disks| open(disk).write(name, *version, generation(json, number));
    cut_everywhere(start, if more > 0 { FATES } else { 1 }, save, |disk, finished| {
        let found = load(disk, name)?;
        if found != new && (finished || found != old) {
            return Err(format!("save {number} of {name} left {:?}", found.map(|json| json.chars().nth(1))));
        }
        Ok(1 + if more > 0 { cut_saves(disk, format, number + 1, more - 1)? } else { 0 })
    })
}

/// The first, second and third save of a format, which find no folder, no previous copy, and both.
fn cut_three_saves(format: &(String, u32, String), ignores_sync: fn(&Path) -> bool) -> Verdict {
    let (disk, (name, version, json), mut cases) = (SimulatedDisk::empty(), format, 0);
    disk.ignore_sync(ignores_sync);
    for number in 0..3 {
        cases += cut_saves(&disk, format, number, 1)?;
        open(&disk).write(name, *version, generation(json, number));
    }
    Ok(cases)
}

fn set(number: usize) -> SaveSet {
    let file = |(name, version, json): (String, u32, String)| (name, file::seal(version, &generation(&json, number)));
    SaveSet { files: formats().into_iter().map(file).collect(), ..SaveSet::default() }
}

fn restore(disk: &Disks, set: &SaveSet) {
    let store = open(disk);
    store.archive().restore(set).ok();
}

fn cut_restores(ignores_sync: fn(&Path) -> bool) -> Verdict {
    let (start, old, new) = (SimulatedDisk::empty(), set(1), set(2));
    restore(&start, &old);
    start.ignore_sync(ignores_sync);
    let whole = |disk: &Disks, finished: bool| {
        let store = open(disk);
        let (found, kept) = (store.archive().saves().unwrap(), store.archive().replaced());
        match (found == new, found == old) {
            (true, _) if kept.as_ref() != Some(&old) => Err("the box's own saves were lost".to_owned()),
            (false, is_old) if finished || !is_old => Err("the restore is neither done nor undone".to_owned()),
            _ => Ok(1),
        }
    };
    cut_everywhere(
        &start,
        FATES,
        |disk| restore(disk, &new),
        |disk, finished| {
            // The next start, which finishes the restore, may be cut short too.
            let again = disk.after_cut(0);
            again.stop_after(5);
            drop(open(&again));
            Ok(whole(disk, finished)? + whole(&again.after_cut(1), finished)?)
        },
    )
}

#[test]
fn a_save_that_is_cut_anywhere_leaves_the_old_or_the_new_data_whole() {
    for format in formats() {
        let cases = cut_three_saves(&format, |_| false).unwrap();
        println!("{}: {cases} cases", format.0);
        assert!(cases >= 1000);
    }
}

#[test]
fn a_restore_that_is_cut_anywhere_leaves_all_the_old_saves_or_all_the_new() {
    println!("{} cases", cut_restores(|_| false).unwrap());
}

#[test]
fn without_any_one_kind_of_sync_a_cut_does_harm() {
    let of_saves: [fn(&Path) -> bool; 3] =
        [|path| path.to_string_lossy().ends_with(".json.new"), |path| path == FOLDER, |path| path == "/data"];
    let of_restores: [fn(&Path) -> bool; 3] = [
        |path| path.ends_with("restore.pending.new"),
        |path| path.to_string_lossy().ends_with(".unfinished"),
        |path| path.to_string_lossy().contains(".unfinished/"),
    ];
    let format = &formats()[0];
    let verdicts = [of_saves.map(|sync| cut_three_saves(format, sync)), of_restores.map(cut_restores)];
    assert!(verdicts.as_flattened().iter().all(Result::is_err), "{verdicts:?}");
}

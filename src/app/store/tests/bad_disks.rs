//! A disk that is full, read-only or failing, and one that changes a byte.

use std::{cell::Cell, fs, path::Path};

use game::{Records, Transaction};
use nix::errno::Errno;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;

use super::{
    household::{AnyCampaign, Files, Running, files_in, folder_of, found_at_start, operations, settled_files},
    system_calls::{Call, quickly, watched},
};
use crate::app::store::{DATABASE, copies::COPY};

/// A quarter of SQLite's page, so that the disk fills at each write that makes a file longer.
const STEP_BYTES: usize = 1024;

fn bytes_in(folder: &Path) -> u64 {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().metadata().unwrap().len()).sum()
}

/// Runs each operation on a disk whose `fault` grows milder, until it no longer meets it. Returns the number of cases.
fn fail_everywhere(fault: impl Fn(usize, usize, &Path, u64, Call) -> Result<(), Errno>) -> usize {
    let mut cases = 0;
    for operation in quickly(operations) {
        let (before, _) = quickly(|| found_at_start(folder_of(&operation.start).path()));
        let folder = folder_of(&operation.start);
        quickly(|| (operation.work)(&Running::start(folder.path())));
        let (after, _) = quickly(|| found_at_start(folder.path()));
        for level in 0.. {
            let folder = folder_of(&operation.start);
            let (path, refused, mut calls) = (folder.path(), Cell::new(false), 0..);
            let start_bytes = bytes_in(path);
            let watch =
                |call| fault(level, calls.next().unwrap(), path, start_bytes, call).inspect_err(|_| refused.set(true));
            let (running, said_done) = watched(watch, || {
                let running = Running::start(path);
                let said_done = (operation.work)(&running);
                (running, said_done)
            });
            let case = format!("{} at level {level}", operation.name);
            let (found, _) = quickly(|| found_at_start(folder_of(&files_in(path)).path()));
            assert!(found == after || !said_done && found == before, "{case}");

            // Once the disk is well again, what it refused is written with no further move. A restore is not.
            quickly(|| running.folder.borrow_mut().commit(Transaction::default()));
            drop(running);
            let expected = if operation.name.contains("restor") && !said_done { &before } else { &after };
            assert!(quickly(|| found_at_start(path)) == (expected.clone(), String::new()), "{case}, tried again");
            cases += 1;
            if !refused.get() {
                break;
            }
        }
    }
    println!("{cases} cases");
    cases
}

#[test]
fn on_a_disk_that_fills_at_any_size_an_operation_is_whole_or_is_said_to_have_failed() {
    let cases = fail_everywhere(|level, _, folder, start_bytes, call| match call {
        Call::Write { file, end } => {
            let growth = end.saturating_sub(file.metadata().map_or(0, |file| file.len()));
            let fits = growth == 0 || bytes_in(folder) + growth <= start_bytes + (level * STEP_BYTES) as u64;
            if fits { Ok(()) } else { Err(Errno::ENOSPC) }
        }
        _ => Ok(()),
    });
    assert!(cases >= 300);
}

#[test]
fn the_same_holds_when_any_one_call_fails() {
    let cases = fail_everywhere(|level, call, _, _, _| if call == level { Err(Errno::EIO) } else { Ok(()) });
    assert!(cases >= 300);
}

#[test]
fn a_disk_that_refuses_writes_gives_one_notice_and_play_goes_on() {
    for (error, cause) in [(Errno::ENOSPC, "no storage space"), (Errno::EROFS, "")] {
        let folder = folder_of(&quickly(settled_files));
        let running = Running::start(folder.path());
        for turn in 1..=3 {
            watched(|_| Err(error), || running.saves_of(4).save(&AnyCampaign(json!(turn))));
        }
        let notices = running.notices();
        assert!(
            notices.starts_with("Cannot save ") && notices.contains(cause) && notices.lines().count() == 1,
            "{notices}"
        );
        assert_eq!(running.saves_of(4).load(), Some(AnyCampaign(json!(3))));
    }
}

/// Changes one byte of one file. Nothing may be lost, and saving must go on.
fn survives((files, whole): &(Files, Vec<Records>), name: &str, place: usize, flip: u8) {
    let mut damaged = files.clone();
    damaged.get_mut(name).unwrap()[place] ^= flip;
    let (folder, case) = (folder_of(&damaged), format!("{name}, byte {place} ^ {flip}"));
    let (found, notices) = found_at_start(folder.path());
    assert!(found == *whole, "{case}: {notices}");
    match files_in(folder.path()).get("saves-damaged-1.db") {
        Some(aside) => assert!(*aside == damaged[name] && notices.contains("saves-damaged-1.db"), "{case}: {notices}"),
        None => assert_eq!(notices, "", "{case}"),
    }
    let running = Running::start(folder.path());
    running.saves_of(5).save(&AnyCampaign(json!("x".repeat(20_000))));
    let records = running.records();
    assert_eq!(running.notices(), "", "{case}");
    drop(running);
    assert!(found_at_start(folder.path()) == ([&[records], &whole[1..]].concat(), String::new()), "{case}");
}

/// With the saves that they hold.
fn database_files() -> (Files, Vec<Records>) {
    let mut files = settled_files();
    files.retain(|name, _| name.ends_with(".db"));
    let (saves, _) = found_at_start(folder_of(&files).path());
    (files, saves)
}

#[test]
fn a_changed_byte_anywhere_costs_nothing() {
    quickly(|| {
        let (files, mut dice) = (database_files(), Pcg32::seed_from_u64(2));
        let length = files.0[DATABASE].len();
        // SQLite's own fields are in the file's header, and at the start and the end of each page.
        let page_edges = (0..length).filter(|place| place % 4096 < 12 || place % 4096 >= 4096 - 4);
        let anywhere: Vec<usize> = (0..700).map(|_| dice.random_range(0..length)).collect();
        let places: Vec<usize> = (0..100).chain(page_edges).chain(anywhere).collect();
        assert!(places.len() >= 1000);
        for (index, place) in places.into_iter().enumerate() {
            let name = if index > 100 && index % 10 == 0 { COPY } else { DATABASE };
            survives(&files, name, place, 1 << dice.random_range(0..8));
        }
    });
}

#[test]
#[ignore = "it takes minutes"]
fn a_change_to_every_byte_in_turn_costs_nothing() {
    quickly(|| {
        let (files, mut dice) = (database_files(), Pcg32::seed_from_u64(3));
        (0..100).for_each(|place| (0..8).for_each(|bit| survives(&files, DATABASE, place, 1 << bit)));
        (0..files.0[DATABASE].len()).for_each(|place| survives(&files, DATABASE, place, dice.random_range(1..=255)));
    });
}

use std::{fs, path::PathBuf};

use game::{Storage, stick::JobKind};
use tempfile::TempDir;

use super::*;
use crate::app::store::{RealDisk, Store, tests::simulated::SimulatedDisk};

/// A box's store and worker, and a stick.
struct Bench {
    store: Store,
    worker: Worker,
    stick: PathBuf,
    _folder: TempDir,
}

impl Bench {
    fn with(saves: &[(&str, &str)]) -> Bench {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, stick) = (Store::new(folder.path().join("box")), folder.path().join("stick"));
        fs::create_dir(&stick).unwrap();
        saves.iter().for_each(|&(name, json)| store.write(name, 1, json.to_owned()));
        let findings = Arc::new(|| "ok    board\n".to_owned());
        let worker = Worker { disk: Arc::new(RealDisk), archive: Some(store.archive()), findings };
        Bench { store, worker, stick, _folder: folder }
    }

    fn run(&self, job: Job) -> Result<String, String> {
        let News::Done(_, outcome) = self.worker.run(job, &self.stick, Observations::default()) else { panic!() };
        outcome
    }

    fn found(&self) -> Vec<Backup> {
        self.worker.find_backups(&self.stick).unwrap()
    }

    fn folders(&self) -> Vec<String> {
        self.found().into_iter().filter_map(|backup| backup.folder).collect()
    }

    fn put_on_stick(&self, path: &str, text: &str) {
        let path = self.stick.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn holds(&mut self, name: &str) -> String {
        self.store.read(name, 1, |_, json| Some(json.to_owned())).unwrap_or_default()
    }
}

const SCORES: &str = include_str!("../../../tests/fixtures/scores-v1.json");
const QUEST: &str = include_str!("../../../tests/fixtures/quest-v1.json");

#[test]
fn a_backup_of_any_formats_goes_to_another_box_which_can_undo_that() {
    let names = ["scores", "player-1-not-yet-invented", "player-1-quest"];
    let first = Bench::with(&[(names[0], "1"), (names[1], "2")]);
    assert!(first.run(Job::BackUp).unwrap().starts_with("2 files are backed up in spellbox-backup-1."));
    let mut second = Bench { stick: first.stick.clone(), ..Bench::with(&[(names[0], "3"), (names[2], "4")]) };
    second.run(Job::Restore(second.found().remove(0))).unwrap();
    assert_eq!(names.map(|name| second.holds(name)), ["1", "2", "null"], "two boxes' saves are never mixed");

    for expected in [["3", "null", "4"], ["1", "2", "null"]] {
        let undo = second.found().pop().filter(|backup| backup.folder.is_none()).unwrap();
        second.run(Job::Restore(undo)).unwrap();
        assert_eq!(names.map(|name| second.holds(name)), expected);
    }
    assert_eq!(Bench::with(&[]).run(Job::BackUp), Err(t!("stick-nothing-to-back-up")));
}

#[test]
fn the_released_package_s_folder_is_found_however_it_was_copied() {
    for folder in ["", "spellbox", "var/lib/spellbox", "Old Pi/var/lib/spellbox"] {
        let mut bench = Bench::with(&[("campaign", "5")]);
        let files = [
            ("SCORES.JSON", SCORES),
            ("._SCORES.JSON", "a Mac's twin"),
            ("quest.json", &QUEST[..100]),
            ("quest.json.previous", QUEST),
            ("campaign.json", ""),
            ("setup.json.new", SCORES),
        ];
        files.iter().for_each(|(name, text)| bench.put_on_stick(&format!("./{folder}/{name}"), text));
        bench.put_on_stick("homework/package.json", "{\"version\":1}");
        bench.put_on_stick(".Trashes/spellbox/scores.json", SCORES);
        let [backup] = &bench.found()[..] else { panic!("{folder}: {:?}", bench.folders()) };
        assert_eq!(
            (backup.files.keys().map(String::as_str).collect(), &backup.damaged[..]),
            (vec!["quest", "scores"], &["campaign".to_owned()][..])
        );
        bench.run(Job::Restore(backup.clone())).unwrap();
        assert!(bench.holds("scores").starts_with("{\"runs\":4") && bench.holds("quest").starts_with("{\"run\""));
        assert_eq!(bench.holds("campaign"), "5", "a damaged copy replaces nothing");
    }
}

#[test]
fn the_newest_backups_come_first_and_hide_no_copied_folder() {
    let bench = Bench::with(&[("scores", "1")]);
    bench.put_on_stick("SPELLBOX-BACKUP-8/scores.json", SCORES);
    bench.put_on_stick("spellbox-backup-9.unfinished/scores.json", SCORES);
    (0..2).for_each(|_| drop(bench.run(Job::BackUp).unwrap()));
    assert_eq!(bench.folders(), ["spellbox-backup-11", "spellbox-backup-10", "SPELLBOX-BACKUP-8"]);
    bench.run(Job::BackUp).unwrap();
    bench.put_on_stick("from Gran/scores.json", SCORES);
    (0..300).for_each(|number| bench.put_on_stick(&format!("a photo {number}.jpg"), ""));
    assert_eq!(bench.folders(), ["spellbox-backup-12", "spellbox-backup-11", "spellbox-backup-10", "from Gran"]);
}

#[test]
fn a_stick_that_is_pulled_at_any_moment_holds_only_whole_backups() {
    let mut bench = Bench { stick: "/".into(), ..Bench::with(&[("scores", "1"), ("quest", "2")]) };
    let (saves, first) = (bench.store.archive().saves().unwrap().files, SimulatedDisk::empty());
    bench.worker.disk = first.clone();
    bench.run(Job::BackUp).unwrap();
    for operations in 0.. {
        let stick = first.after_cut(0);
        stick.stop_after(operations);
        bench.worker.disk = stick.clone();
        let finished = bench.run(Job::BackUp).is_ok();
        assert_eq!(finished, !stick.has_stopped());
        for seed in 0..20 {
            bench.worker.disk = stick.after_cut(seed);
            let found = bench.found();
            assert!(found.len() > usize::from(finished) && found.iter().all(|backup| backup.files == saves));
            bench.run(Job::BackUp).unwrap();
        }
        if finished {
            break;
        }
    }
}

#[test]
fn a_file_that_the_box_cannot_read_is_named_and_the_rest_are_backed_up() {
    let bench = Bench::with(&[("scores", "1")]);
    fs::create_dir(bench.stick.with_file_name("box").join("quest.json")).unwrap();
    assert!(bench.run(Job::BackUp).unwrap().ends_with("damaged on the box: quest."));
    assert_eq!(bench.found()[0].files.keys().collect::<Vec<_>>(), ["scores"]);
}

#[test]
fn each_job_says_so_when_the_stick_has_gone() {
    let bench = Bench::with(&[("scores", "1")]);
    fs::remove_dir(&bench.stick).unwrap();
    for job in [Job::BackUp, Job::FindBackups, Job::Report { pictures: false }] {
        assert!(bench.run(job).unwrap_err().starts_with("The stick was pulled out"));
    }
    assert!(!bench.stick.exists());
}

#[test]
fn a_report_holds_the_findings_the_troubles_and_the_frames() {
    let bench = Bench::with(&[]);
    let frame = vision::Frame::new(vision::PixelFormat::Grey, 2, 1, 2, vec![9, 200]).unwrap();
    let observed = Observations { troubles: vec!["No camera".to_owned()], frames: vec![frame.clone(); 2] };
    let news = bench.worker.run(Job::Report { pictures: true }, &bench.stick, observed);
    assert!(
        matches!(news, News::Done(JobKind::Report, Ok(text)) if text.contains("spellbox-report-1, with 2 pictures"))
    );
    let folder = bench.stick.join("spellbox-report-1");
    let text = fs::read_to_string(folder.join("report.txt")).unwrap();
    assert!(["ok    board", "No camera", "2 of 2x1", env!("CARGO_PKG_VERSION")].iter().all(|part| text.contains(part)));
    assert_eq!(image::open(folder.join("frame-02.png")).unwrap().into_rgb8(), frame.to_image());
}

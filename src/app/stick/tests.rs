use std::{fs, path::PathBuf};

use game::{
    Destination, Game, Records, Saves, Start, Storage, Transaction, players::Players, save_files::SaveFiles,
    stick::JobKind,
};
use serde_json::json;
use tempfile::TempDir;

use super::{simulated_stick::SimulatedStick, *};
use crate::app::fuzzing::fuzz;
use crate::app::store::{
    RealDisk, Store,
    tests::household::{self, Files},
};

/// A box's store and worker, and a stick.
struct Bench {
    store: Store,
    worker: Worker,
    stick: PathBuf,
    _folder: TempDir,
}

impl Bench {
    /// Each of `saves` is a file's name in a backup, and its data.
    fn with(saves: &[(&str, &str)]) -> Bench {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, stick) = (Store::new(folder.path().join("box")), folder.path().join("stick"));
        fs::create_dir(&stick).unwrap();
        let whole = saves.iter().map(|&(name, json)| (name.to_owned(), game::Record { version: 1, json: json.into() }));
        let files = SaveFiles { whole: whole.collect(), damaged: Vec::new() };
        store.commit(Transaction::between(&Records::new(), &files.incoming().records));
        let findings = Arc::new(|| "ok    board\n".to_owned());
        let worker = Worker { disk: Arc::new(RealDisk), archive: Some(store.archive()), places: Vec::new(), findings };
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
        let folder = |backup: Backup| if let Origin::Stick(folder) = backup.origin { Some(folder) } else { None };
        self.found().into_iter().filter_map(folder).collect()
    }

    fn put_on_stick(&self, path: &str, text: impl AsRef<[u8]>) {
        let path = self.stick.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn put_folder_on_stick(&self, folder: &str, files: &Files) {
        files.iter().for_each(|(name, bytes)| self.put_on_stick(&format!("{folder}/{name}"), bytes));
    }

    /// The data of whoever has a record of this kind.
    fn holds(&self, kind: &str) -> String {
        let records = self.store.archive().records();
        records.iter().filter(|(key, _)| key.kind == kind).map(|(_, record)| &*record.json).collect()
    }
}

const SCORES: &str = include_str!("../../../tests/fixtures/scores-v1.json");
const QUEST: &str = include_str!("../../../tests/fixtures/quest-v1.json");

#[test]
fn a_backup_goes_to_another_box_which_can_undo_that() {
    let kinds = ["scores", "trials", "quest"];
    let first = Bench::with(&[("scores", "1"), ("player-1.trials", "2")]);
    assert!(first.run(Job::BackUp).unwrap().starts_with("2 files are backed up in spellbox-backup-1."));
    let second = Bench { stick: first.stick.clone(), ..Bench::with(&[("scores", "3"), ("player-1.quest", "4")]) };
    second.run(Job::Restore(second.found().remove(0))).unwrap();
    assert_eq!(kinds.map(|kind| second.holds(kind)), ["1", "2", ""], "two boxes' saves are never mixed");

    for expected in [["3", "", "4"], ["1", "2", ""]] {
        let undo = second.found().pop().filter(|backup| backup.origin == Origin::Replaced(0)).unwrap();
        second.run(Job::Restore(undo)).unwrap();
        assert_eq!(kinds.map(|kind| second.holds(kind)), expected);
    }
    assert_eq!(Bench::with(&[]).run(Job::BackUp), Err(t!("stick-nothing-to-back-up")));
}

#[test]
fn the_released_package_s_folder_is_found_however_it_was_copied() {
    let unzipped = ["spellbox-backup-1/spellbox-backup-1", "spellbox-backup-1/Spellbox-Backup-7", "zips/a/a"];
    for folder in ["", "spellbox", "var/lib/spellbox", "Old Pi/var/lib/spellbox"].into_iter().chain(unzipped) {
        let bench = Bench::with(&[("campaign", "5")]);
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
        assert_eq!((backup.files, &backup.damaged[..]), (2, &["campaign".to_owned()][..]));
        bench.run(Job::Restore(backup.clone())).unwrap();
        assert!(bench.holds("scores").starts_with("{\"runs\":4") && bench.holds("quest").starts_with("{\"run\""));
        assert_eq!(bench.holds("campaign"), "5", "a damaged copy replaces nothing");
    }
}

#[test]
fn version_2_of_a_backup_restores_whole() {
    let (bench, folder) = (Bench::with(&[]), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/backup-v2"));
    let files = household::files_in(folder.as_ref());
    bench.put_folder_on_stick("spellbox-backup-1", &files);
    bench.run(Job::Restore(bench.found().remove(0))).unwrap();
    bench.run(Job::BackUp).unwrap();
    assert!(files.len() > 12 && household::files_in(&bench.stick.join("spellbox-backup-2")) == files);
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
fn a_set_that_cannot_be_restored_says_why() {
    let tiny = household::sealed(&json!(1));
    let many = (1..=4001).map(|shelf| (format!("player-{shelf}-scores.json"), tiny.clone()));
    let large = (1..=17).map(|shelf| (format!("player-{shelf}-scores.json"), vec![b' '; 500_000]));
    let newer = ("household.json".to_owned(), br#"{"version":2}"#.to_vec());
    let sets: [(Files, &str); 4] = [
        (many.collect(), "4000 saves"),
        (large.collect(), "8 MiB"),
        ([newer].into(), "newer Spellbox"),
        ([("SAVES.DB".to_owned(), Vec::new())].into(), "spellbox backup"),
    ];
    for (files, cause) in sets {
        let bench = Bench::with(&[("scores", "1")]);
        bench.put_folder_on_stick("spellbox", &files);
        bench.put_on_stick("spellbox/scores.json", SCORES);
        let [backup] = &bench.found()[..] else { panic!("{cause}") };
        assert!(backup.refusal.as_ref().is_some_and(|refusal| refusal.contains(cause)), "{backup:?}");
        assert!(bench.run(Job::Restore(backup.clone())).is_err() && bench.holds("scores") == "1");
    }
}

#[test]
fn files_that_are_no_saves_are_passed_over_and_saving_goes_on() {
    let (bench, tiny) = (Bench::with(&[]), household::sealed(&json!(1)));
    let names = (0..4100).map(|number| format!("f{number}.json")).chain(["x".repeat(248) + ".json"]);
    bench.put_folder_on_stick("spellbox-backup-1", &names.map(|name| (name, tiny.clone())).collect());
    bench.put_on_stick("spellbox-backup-1/scores.json", SCORES);
    bench.run(Job::Restore(bench.found().remove(0))).unwrap();
    assert!(bench.run(Job::BackUp).unwrap().starts_with("1 file is backed up"));
}

#[test]
fn a_set_that_has_changed_since_it_was_offered_restores_nothing() {
    let bench = Bench::with(&[("scores", "1")]);
    bench.put_folder_on_stick("spellbox-backup-1", &household::released_files());
    let offered = bench.found().remove(0);
    bench.put_on_stick("spellbox-backup-1/players.json", "");
    assert_eq!(bench.run(Job::Restore(offered)), Err(t!("stick-changed")));
    assert_eq!(bench.holds("scores"), "1");
}

#[test]
fn a_stick_that_is_pulled_at_any_moment_holds_only_whole_backups() {
    let mut bench = Bench { stick: "/".into(), ..Bench::with(&[("scores", "1"), ("quest", "2")]) };
    let first = SimulatedStick::empty();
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
            let is_whole = |backup: &Backup| backup.files == 2 && backup.damaged.is_empty();
            assert!(found.len() > usize::from(finished) && found.iter().all(is_whole));
            bench.run(Job::BackUp).unwrap();
        }
        if finished {
            break;
        }
    }
}

/// Every file of a released backup and of today's, each damaged in turn and then given a good checksum again.
#[test]
fn fuzz_backups() {
    let today = household::files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/backup-v2").as_ref());
    let mut released = household::released_files();
    released.insert("campaign-folders.json".to_owned(), household::fixture("campaign-folders-save-v2.json"));
    let files: Vec<_> =
        [&released, &today].into_iter().flat_map(|set| set.keys().map(move |name| (set, name))).collect();
    let originals: Vec<_> = files.iter().map(|&(set, name)| set[name].clone()).collect();
    fuzz("backups", &originals, 150, |which, bytes| {
        let (mut set, name) = (files[which].0.clone(), files[which].1);
        set.insert(name.clone(), household::resealed(bytes));
        let stick = household::folder_of(&set);
        let [backup] = &backups::find(&RealDisk, stick.path()).unwrap()[..] else { panic!("there is one set") };
        let Some(files) = backups::read_chosen(&RealDisk, stick.path(), "/", backup) else { return false };
        let records = game::save_files::restored(&Records::new(), &files.incoming());
        open_every_game(&records);
        backup.damaged.is_empty()
    });
}

/// Has each player open each screen that reads their saves.
fn open_every_game(records: &Records) {
    struct InMemory(Records);
    impl Storage for InMemory {
        fn read(&mut self) -> Records {
            self.0.clone()
        }

        fn commit(&mut self, _: Transaction) {}
    }
    for first in Destination::game_ids().chain(["scores"]).filter_map(Destination::with_id) {
        let saves = Saves::new(InMemory(records.clone()));
        let players = Players::new(saves.clone(), Default::default());
        for member in [None].into_iter().chain(players.members().into_iter().map(Some)) {
            let mut game = Game::new(Start { saves: saves.clone(), ..Start::default() });
            game.players().change_to(member.map(|member| member.number));
            game.open(first.clone());
            game.step(0.03, Default::default());
        }
    }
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
    let observed =
        Observations { self_check: None, troubles: vec!["No camera".to_owned()], frames: vec![frame.clone(); 2] };
    let news = bench.worker.run(Job::Report { pictures: true }, &bench.stick, observed);
    assert!(
        matches!(news, News::Done(JobKind::Report, Ok(text)) if text.contains("spellbox-report-1, with 2 pictures"))
    );
    let folder = bench.stick.join("spellbox-report-1");
    let text = fs::read_to_string(folder.join("report.txt")).unwrap();
    assert!(["ok    board", "No camera", "2 of 2x1", env!("CARGO_PKG_VERSION")].iter().all(|part| text.contains(part)));
    assert_eq!(image::open(folder.join("frame-02.png")).unwrap().into_rgb8(), frame.to_image());
}

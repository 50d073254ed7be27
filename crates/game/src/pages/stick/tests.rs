use rand::{RngExt, SeedableRng};
use rules::{Dice, Pace};
use serde_json::Value;
use spell::Spell;
use ui::{
    Rect,
    input::{Action, Controller},
    widgets::{self, PANEL},
};

use super::*;
use crate::{
    Destination, Stored,
    shell::rig::StagedCamera,
    stick::{Backup, Origin},
    testing::{MemoryStorage, Rig, assert_fits, screen},
};

fn inserted(first: Destination) -> Rig {
    let mut rig = Rig::open(first);
    rig.game.tell(News::Inserted);
    rig
}

/// Works the button, with the stick in the camera's socket: `.` is a tap and `-` a hold. Gives what the program is then asked to do.
fn press(rig: &mut Rig, presses: &str) -> Option<Job> {
    rig.camera.unplug();
    presses.chars().for_each(|press| rig.press(if press == '-' { 1.0 } else { 0.1 }));
    rig.game.take_job()
}

fn page(rig: &Rig) -> Value {
    rig.state()["page"].clone()
}

fn backup() -> Backup {
    Backup::at(Origin::Stick("one".to_owned()))
}

fn done(job: JobKind) -> News {
    News::Done(job, Ok("Done".to_owned()))
}

#[test]
fn the_button_alone_reaches_every_job() {
    let mut rig = inserted(Destination::Title);
    for (presses, job) in
        [("-", Job::BackUp), ("..--", Job::Report { pictures: false }), ("..-.-", Job::Report { pictures: true })]
    {
        assert_eq!(press(&mut rig, presses), Some(job.clone()));
        rig.game.tell(done(job.kind()));
        assert_eq!((page(&rig), press(&mut rig, ".")), ("outcome".into(), None));
    }
    assert_eq!(press(&mut rig, ".-"), Some(Job::FindBackups));
    rig.game.tell(News::Found(vec![Backup::at(Origin::Replaced(0)), backup()]));
    assert_eq!(press(&mut rig, ".-.-"), Some(Job::Restore(backup())));
    rig.game.tell(done(JobKind::Restore));
    assert_eq!(press(&mut rig, "-.....-"), None);
    rig.wait(0.1);
    assert_eq!(rig.state()["screen"], "title");
}

/// Shows the key, and unplugs the camera to make room for the stick.
fn show_key(rig: &mut Rig) {
    rig.hold(&[crate::testing::HeldCard::emblem(spell::emblems::KEY)]);
    rig.wait(0.2);
    rig.camera.unplug();
    rig.wait(1.0);
}

#[test]
fn on_a_locked_box_all_but_a_plain_report_needs_the_key_to_have_been_shown_lately() {
    for (offer, presses, job) in [
        (None, "-", Job::BackUp),
        (None, ".-", Job::FindBackups),
        (None, "..-.-", Job::Report { pictures: true }),
        (None, "....--", Job::WritePack),
        (None, "....-.-", Job::WriteTradingCards),
        (None, "....-..-", Job::TakePacks),
        (Some("2"), ".-", Job::Update { wanted: true }),
        (Some("2"), "..-", Job::Update { wanted: false }),
        (Some("2 quiet"), "...-.-", Job::Update { wanted: true }),
    ] {
        let mut rig = Rig::open(screen("help"));
        rig.game.players().lock();
        rig.game.tell(News::Offer(offer.map(Offer::from)));
        let job_after = |rig: &mut Rig, seconds, presses| {
            rig.game.step(seconds, Default::default());
            rig.game.tell(News::Inserted);
            press(rig, presses)
        };
        assert_eq!((job_after(&mut rig, 1.0, presses), page(&rig)), (None, "outcome".into()));
        show_key(&mut rig);
        assert_eq!(job_after(&mut rig, 100.0, presses), Some(job));
        assert_eq!(job_after(&mut rig, 30.0, presses), None);
        rig.game.tell(News::Offer(None));
        assert_eq!(job_after(&mut rig, 1.0, "..--"), Some(Job::Report { pictures: false }));
    }
}

#[test]
fn a_list_of_backups_that_a_grown_up_left_open_restores_nothing_later() {
    let mut rig = inserted(screen("help"));
    rig.game.players().lock();
    show_key(&mut rig);
    assert_eq!(press(&mut rig, ".-"), Some(Job::FindBackups));
    rig.game.tell(News::Found(vec![backup()]));
    rig.game.step(130.0, Default::default());
    assert_eq!((press(&mut rig, "-.-"), page(&rig)), (None, "outcome".into()));
}

#[test]
fn an_offer_s_first_word_is_its_version_whatever_it_says() {
    let offer = Offer { version: "quiet".to_owned(), older: true, cannot_read_saves: true, quiet: false };
    assert_eq!(Offer::from("quiet older cannot-read-saves"), offer);
}

#[test]
fn cards_and_keys_work_it_too() {
    let mut rig = inserted(Destination::Title);
    rig.flash(Spell::RENEWAL);
    assert_eq!(page(&rig), "report");
    [Action::Back, Action::Down, Action::Confirm].into_iter().for_each(|action| rig.act(action));
    assert_eq!(rig.game.take_job(), Some(Job::FindBackups));
}

#[test]
fn an_update_and_a_restore_each_need_a_yes() {
    for (presses, wanted) in [("-", None), (".-", Some(true)), ("..-", Some(false))] {
        let mut rig = Rig::open(Destination::Title);
        rig.game.tell(News::Offer(Some("2".into())));
        rig.game.tell(News::Inserted);
        assert_eq!(press(&mut rig, presses), wanted.map(|wanted| Job::Update { wanted }));
    }
    let mut rig = inserted(Destination::Title);
    press(&mut rig, ".-");
    rig.game.tell(News::Found(vec![backup()]));
    press(&mut rig, "-");
    rig.flash(Spell::METEOR);
    assert_eq!((rig.game.take_job(), page(&rig)), (None, "restore".into()), "a glimpse of a card is no yes");
    assert_eq!((press(&mut rig, "-"), page(&rig)), (None, "menu".into()));
}

#[test]
fn a_duel_stands_still_whatever_is_done_meanwhile_and_waits_for_its_player() {
    let mut dice = Dice::seed_from_u64(1);
    for _ in 0..12 {
        let mut rig = Rig::open(screen("duel"));
        rig.until("round", 5.0);
        let before = rig.state();
        rig.game.tell(News::Inserted);
        for _ in 0..20 {
            match dice.random_range(0..4) {
                0 => rig.press(0.1),
                1 => rig.press(0.7),
                2 => rig.flash(Spell::ALL[dice.random_range(0..5)]),
                _ => rig.act(Action::Back),
            }
            match rig.game.take_job() {
                Some(Job::FindBackups) => rig.game.tell(News::Found(Vec::new())),
                Some(job) if dice.random() => rig.game.tell(done(job.kind())),
                _ => {}
            }
            if page(&rig) == "closed" {
                rig.game.tell(News::Inserted);
            }
        }
        rig.game.tell(News::Pulled);
        rig.hold(&[crate::testing::ExactCamera::card(Spell::BOLT)]);
        let frames = (1..).find(|_| {
            rig.frame(Default::default());
            rig.state()["screen"] == "duel"
        });
        assert!(frames > Some(60));
        assert_eq!(rig.state(), before);
        rig.wait(0.5);
        assert!(rig.named("cast").is_empty(), "a card that was shown meanwhile is not cast");
    }
}

#[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Gold(u32);

impl Stored for Gold {
    const NAME: &'static str = "gold";
    const VERSION: u32 = 1;
}

#[test]
fn a_restore_outlasts_the_stick_and_the_game_then_reads_its_saves_afresh() {
    let disk = MemoryStorage::default();
    let mut rig = Rig::open_with(screen("quest"), Pace::Normal, disk.saves());
    rig.game.saves().save(&Gold(1));
    rig.game.tell(News::Inserted);
    press(&mut rig, ".-");
    rig.game.tell(News::Found(vec![backup()]));
    press(&mut rig, "-.-");
    rig.game.tell(News::Pulled);
    rig.wait(RESUME_SECONDS + 1.0);
    assert_eq!(page(&rig), "working");

    disk.saves().save(&Gold(2));
    rig.game.tell(done(JobKind::Restore));
    rig.wait(0.1);
    assert_eq!((rig.state()["screen"].clone(), rig.game.saves().load()), ("title".into(), Some(Gold(2))));
    assert_eq!(rig.named("notice").len(), 1);
}

/// Every page, with each thing that a job can have to say.
fn all_pages() -> Vec<Page> {
    let folder = "spellbox-backup-20".to_owned();
    let whole = Backup::at(Origin::Stick(folder.clone()));
    let damaged = Backup { damaged: vec!["player-12.campaign.campaign-12".to_owned(); 9], ..whole.clone() };
    let (names, error) = (damaged.damaged[..2].join(", ") + ", ...", "Input/output error (os error 5)");
    let mut outcomes = words::check("", |_| true).unwrap().missing;
    outcomes.retain(|id| id.starts_with("stick-"));
    let outcomes = outcomes.iter().map(|id| {
        let text = t!(
            id,
            folder = &folder,
            names = &names,
            error = error,
            files = 4000,
            mebibytes = 8,
            version = "1.0",
            count = 20,
            faulty = 20,
            pictures = 20,
            seconds = 3,
            controller = "cards"
        );
        Page::Outcome(Err(text))
    });
    let pages = [
        Page::Resuming(3.0),
        Page::Menu,
        Page::Update("10.10.10".into()),
        Page::Update("10.10.10 older".into()),
        Page::Update("10.10.10 older cannot-read-saves".into()),
        Page::Backups(vec![Backup::at(Origin::Replaced(0))]),
        Page::Backups(vec![whole.clone(), Backup::at(Origin::Replaced(0))]),
        Page::Restore(whole),
        Page::Restore(damaged),
        Page::Report,
        Page::Monsters,
        Page::Working(Job::BackUp),
        Page::Working(Job::Report { pictures: true }),
        Page::Outcome(Ok(String::new())),
    ];
    pages.into_iter().chain(outcomes).collect()
}

#[test]
fn every_page_fits_in_every_language_with_any_controller() {
    for controller in [Controller::Cards, Controller::Keyboard, Controller::Gamepad] {
        let mut input = Input::default();
        input.controller = controller;
        assert_fits(|canvas| {
            for page in all_pages() {
                let menu = page.menu(true);
                widgets::panel(canvas, Rect::SCREEN, PANEL);
                draw::draw(&page, menu.as_ref(), canvas, &input);
            }
        });
    }
}

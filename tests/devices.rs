//! The built program on stand-ins: a script for `rpicam-vid`, and a socket for systemd. It uses no real device.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    os::unix::net::UnixDatagram,
    path::Path,
    process::{Child, Command, Output, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use nix::{
    sched::{CpuSet, sched_getaffinity},
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use simulated::{HeldCard, Studio};
use spell::Spell;
use tempfile::TempDir;
use vision::PixelFormat;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const SETTINGS: &str = "camera.device = 'pi'\nscreen.device = '/no/screen'\nbutton.pin = 'none'\nbuzzer.pin = 'none'\n";
const ALSA: &str = "pcm.sysdefault { type file; slave.pcm { type null }; file \"speaker/heard.raw\"; format raw }";

fn spellbox(folder: &Path, settings: &str, arguments: &[&str]) -> Command {
    fs::write(folder.join("box.toml"), settings).unwrap();
    let path = format!("{}/tests/fixtures/stand-in:{}", env!("CARGO_MANIFEST_DIR"), env::var("PATH").unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_spellbox"));
    command.current_dir(folder).args(arguments).env("PATH", path).env("FILM", "film.yuv").env("ALIGN", "128");
    command.env_remove("RUST_LOG").env_remove("NOTIFY_SOCKET").env("LANGUAGE", "en").stdin(Stdio::null());
    // With only this configuration, ALSA knows no real device.
    fs::write(folder.join("alsa.conf"), ALSA).unwrap();
    command.env("ALSA_CONFIG_PATH", folder.join("alsa.conf"));
    command
}

/// Has the stand-in camera see this card from now on.
fn film(folder: &Path, card: Option<Spell>) {
    let cards: Vec<HeldCard> = card.map(HeldCard::new).into_iter().collect();
    let frame = Studio::new(640, 480, 1).with_format(PixelFormat::Grey).shoot(&cards);
    let brightness = (0..640 * 480).map(|at| frame.rgb(at % 640, at / 640)[0]);
    fs::write(folder.join("next.yuv"), brightness.chain([128; 640 * 240]).collect::<Vec<u8>>()).unwrap();
    fs::rename(folder.join("next.yuv"), folder.join("film.yuv")).unwrap();
}

/// The game, run as the service runs it.
struct Service {
    child: Child,
    log: Receiver<String>,
    systemd: UnixDatagram,
    folder: TempDir,
}

impl Service {
    /// In a duel.
    fn start(settings: &str) -> Service {
        Service::start_at(&["play", "duel"], settings)
    }

    fn start_at(game: &[&str], settings: &str) -> Service {
        let folder = tempfile::tempdir().unwrap();
        film(folder.path(), None);
        let socket = folder.path().join("notify");
        let systemd = UnixDatagram::bind(&socket).unwrap();
        systemd.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut command =
            spellbox(folder.path(), settings, &[game, &["--config", "box.toml", "--data-dir", "."]].concat());
        command.env("SPELLBOX_SYSTEM_DIR", "system").env("RUNTIME_DIRECTORY", ".");
        let mut child = command.env("NOTIFY_SOCKET", socket).stderr(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, log)) = (BufReader::new(child.stderr.take().unwrap()).lines(), mpsc::channel());
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Service { child, log, systemd, folder }
    }

    /// Waits until the log has said each of these, in any order.
    fn logs(&self, wanted: &[&str]) {
        let (deadline, mut seen) = (Instant::now() + PATIENCE, String::new());
        while !wanted.iter().all(|text| seen.contains(text)) {
            let line = self.log.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            seen += &(line.unwrap_or_else(|_| panic!("no {wanted:?} in:\n{seen}")) + "\n");
        }
    }

    /// Whether the log says this within so many seconds.
    fn logs_within(&self, wanted: &str, seconds: u64) -> bool {
        let deadline = Instant::now() + Duration::from_secs(seconds);
        let next = || self.log.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        std::iter::from_fn(next).any(|line| line.contains(wanted))
    }

    /// Shows a card until the stick's menu turns to `page`.
    fn pick(&self, card: Spell, page: &str) {
        self.show_until(card, &format!("\"page\":\"{page}\""));
    }

    /// Shows a card until the log says `wanted`. As a player would, it clears the table before each try, since a card
    /// counts only once it has been away, and not at all while the camera wakes.
    fn show_until(&self, card: Spell, wanted: &str) {
        let deadline = Instant::now() + PATIENCE;
        for (shown, seconds) in [(None, 1), (Some(card), 4)].into_iter().cycle() {
            assert!(Instant::now() < deadline, "{card} never led to {wanted}");
            film(self.folder.path(), shown);
            if self.logs_within(wanted, seconds) {
                return;
            }
        }
    }

    fn told(&self) -> String {
        let mut message = [0; 64];
        let length = self.systemd.recv(&mut message).unwrap();
        String::from_utf8_lossy(&message[..length]).trim().to_owned()
    }

    /// The name and id of each thread.
    fn threads(&self) -> Vec<(String, Pid)> {
        let tasks = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap().flatten();
        let thread = |task: fs::DirEntry| {
            let name = fs::read_to_string(task.path().join("comm")).ok()?;
            Some((name.trim().to_owned(), Pid::from_raw(task.file_name().to_str()?.parse().ok()?)))
        };
        tasks.filter_map(thread).collect()
    }

    /// The stand-in camera's process.
    fn camera(&self) -> Pid {
        let is_child = |pid: &i32| {
            let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
            status.contains(&format!("PPid:\t{}\n", self.child.id()))
        };
        let mut pids =
            fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        Pid::from_raw(pids.find(is_child).unwrap())
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn cores(thread: Pid) -> Vec<usize> {
    let set = sched_getaffinity(thread).unwrap();
    (0..CpuSet::count()).filter(|&core| set.is_set(core).unwrap()).collect()
}

#[test]
fn a_camera_module_that_dies_or_stalls_is_restarted_and_its_card_is_cast() {
    let service = Service::start(SETTINGS);
    service.logs(&["camera: a Pi camera module"]);
    kill(service.camera(), Signal::SIGKILL).unwrap();
    service.logs(&["camera: rpicam-vid has stopped: signal: 9"]);
    service.logs(&["\"event\":\"round\""]);
    film(service.folder.path(), Some(Spell::BOLT));
    service.logs(&["\"by\":\"hero\",\"spell\":\"triangle\""]);
    kill(service.camera(), Signal::SIGSTOP).unwrap();
    service.logs(&["camera: The camera sends no pictures"]);
}

#[test]
fn the_reader_has_a_core_to_itself_and_sigterm_leaves_nothing_behind() {
    let mut service = Service::start(SETTINGS);
    let several_cores = cores(Pid::from_raw(0)).len() > 1;
    service.logs(&["camera: a Pi camera module", if several_cores { "vision: pinned" } else { "vision: " }]);
    let camera = service.camera();
    if several_cores {
        let (vision, others): (Vec<_>, Vec<_>) = service.threads().into_iter().partition(|(name, _)| name == "vision");
        let ([(_, vision)], others) = (&vision[..], others.into_iter().chain([("rpicam-vid".to_owned(), camera)]))
        else {
            panic!("there is not exactly one vision thread");
        };
        let [core] = cores(*vision)[..] else { panic!("the vision thread has several cores") };
        others.for_each(|(name, thread)| assert!(!cores(thread).contains(&core), "{name} may run on core {core}"));
    }
    kill(Pid::from_raw(service.child.id() as i32), Signal::SIGTERM).unwrap();
    while service.told() != "STOPPING=1" {}
    assert!(service.child.wait().unwrap().success());
    assert!(kill(camera, None).is_err(), "the camera's program is still running");
}

#[test]
fn with_no_devices_and_a_wrong_setting_the_service_is_ready_and_feeds_the_watchdog() {
    let absent =
        "camera.device = '/no/camera'\nscreen.device = '/no/screen'\ngpio.chip = '/no/chip'\nbuzzer.kind = 'active'\n";
    let service = Service::start(&format!("{absent}game.paec = 'relaxed'"));
    assert_eq!([service.told(), service.told(), service.told()], ["READY=1", "WATCHDOG=1", "WATCHDOG=1"]);
    service.logs(&[
        "box.toml line 5: \"game.paec\" is not a setting: did you mean pace",
        "camera: Cannot find the camera /no/camera",
        "screen: Cannot find the screen /no/screen",
        "button: Cannot find the GPIO chip /no/chip",
        "buzzer: Cannot find the GPIO chip /no/chip",
    ]);
    let repeated: Vec<String> = service.log.try_iter().filter(|line| line.contains("Cannot find")).collect();
    assert_eq!(repeated, [""; 0]);
}

#[test]
fn the_system_s_notices_and_its_stick_reach_the_running_game_and_cards_work_the_menu() {
    let service = Service::start(SETTINGS);
    // As systemd does: ten unread messages would block the game.
    let systemd = service.systemd.try_clone().unwrap();
    std::thread::spawn(move || while systemd.recv(&mut [0; 64]).is_ok() {});
    let at = |path: &str| service.folder.path().join(path);
    ["system/notices", "usb"].into_iter().for_each(|folder| fs::create_dir_all(at(folder)).unwrap());
    fs::write(at("system/update-offer"), "2.0\n").unwrap();
    fs::write(at("system/notices/data-repaired"), "").unwrap();
    std::os::unix::fs::symlink(at("usb"), at("system/stick")).unwrap();
    service.logs(&["has been repaired", "\"page\":\"update\"", "camera: a Pi camera module"]);
    service.pick(Spell::METEOR, "working");
    service.logs(&["\"job\":\"update\",\"ok\":true"]);
    assert!(at("update-yes").exists() && !at("system/notices/data-repaired").exists());

    service.pick(Spell::BOLT, "menu");
    service.pick(Spell::RENEWAL, "report");
    service.pick(Spell::BASTION, "working");
    service.logs(&["\"job\":\"report\",\"ok\":true"]);
    assert!(fs::read_to_string(at("usb/spellbox-report-1/report.txt")).unwrap().contains("ok    settings  box.toml"));
    assert_eq!(image::image_dimensions(at("usb/spellbox-report-1/frame-02.png")).unwrap(), (640, 480));
    fs::remove_file(at("system/stick")).unwrap();
    service.logs(&["\"page\":\"closed\""]);
}

#[test]
fn a_speaker_that_fails_does_not_stop_play_and_is_heard_once_it_works() {
    let service = Service::start(&format!("{SETTINGS}sound.device = 'sysdefault'"));
    service.logs(&["the sound output sysdefault", "\"event\":\"round\""]);
    let speaker = service.folder.path().join("speaker");
    fs::create_dir(&speaker).unwrap();
    let deadline = Instant::now() + PATIENCE;
    while !fs::read(speaker.join("heard.raw")).is_ok_and(|bytes| bytes.iter().any(|&byte| byte != 0)) {
        assert!(Instant::now() < deadline, "the speaker has played nothing");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn watch_follows_the_camera_and_ends_with_its_reader() {
    let folder = tempfile::tempdir().unwrap();
    film(folder.path(), Some(Spell::LEECH));
    let mut command = spellbox(folder.path(), SETTINGS, &["watch", "--config", "box.toml", "--data-dir", "data"]);
    let mut watch = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut lines, (sender, told)) = (BufReader::new(watch.stdout.take().unwrap()).lines(), mpsc::channel());
    std::thread::spawn(move || lines.by_ref().take(2).try_for_each(|line| sender.send(line.unwrap())));
    let arrived = told.recv_timeout(PATIENCE).unwrap_or_default();
    film(folder.path(), None);
    let left = told.recv_timeout(PATIENCE).inspect_err(|_| watch.kill().unwrap()).unwrap_or_default();
    assert!(watch.wait().unwrap().success() && !folder.path().join("data").exists(), "{arrived} {left}");
    assert!(arrived.contains(r#""event":"arrived","id":1,"spell":"triangle+circle""#), "{arrived}");
    assert!(left.contains(r#""event":"left","id":1,"#), "{left}");
}

#[test]
fn a_second_copy_on_the_same_saves_says_so() {
    let service = Service::start(SETTINGS);
    assert_eq!(service.told(), "READY=1");
    fs::write(service.folder.path().join("script"), "wait 0.1").unwrap();
    let second =
        spellbox(service.folder.path(), SETTINGS, &["--data-dir", ".", "--script", "script"]).output().unwrap();
    assert!(second.status.success() && String::from_utf8_lossy(&second.stdout).contains("Another Spellbox"));
}

#[test]
fn doctor_check_and_console_name_what_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    film(folder.path(), Some(Spell::HAVEN));
    let run = |settings: &str, arguments: &[&str]| {
        let Output { status, stdout, stderr } = spellbox(folder.path(), settings, arguments).output().unwrap();
        (status.success(), String::from_utf8([stdout, stderr].concat()).unwrap())
    };
    let (good, report) = run(SETTINGS, &["doctor", "--config", "box.toml", "--data-dir", "."]);
    assert!(!good && report.contains("FAULT screen    Cannot find the screen /no/screen"), "{report}");
    assert!(report.contains("ok    camera    It reads the card Haven"), "{report}");
    assert!(report.contains("note  speaker   None found"), "{report}");
    fs::create_dir(folder.path().join("speaker")).unwrap();
    let named = "camera.device = '/no/camera'\nscreen.device = '/no/screen'\nsound.device = 'sysdefault'\n\
                 button.pin = 'none'\nbuzzer.pin = 'none'";
    let (_, report) = run(named, &["doctor", "--config", "box.toml", "--data-dir", "."]);
    assert!(report.contains("ok    speaker   sysdefault. If you heard no fanfare"), "{report}");
    assert!(fs::read(folder.path().join("speaker/heard.raw")).unwrap().iter().any(|&byte| byte != 0));

    let (good, report) = run("\u{feff}[Button]\r\nPIN = gpio22\r\n", &["check", "box.toml"]);
    assert!(good && report.contains("button.pin = 22"), "{report}");
    let (good, report) = run("[button]\npin = 99", &["check", "box.toml"]);
    assert!(!good && report.contains("box.toml line 2: button.pin cannot be 99"), "{report}");
    let (good, listed) = run("[button]\npin = 99\n[buzzer]\npin = GPIO13", &["settings", "box.toml"]);
    let wanted = ["button.pin = \"none\"\n", "buzzer.pin = 13\n", "buzzer.active_low = false\n", "cannot be 99"];
    assert!(good && wanted.iter().all(|line| listed.contains(line)), "{listed}");
    let (good, listed) = run("", &["settings", "missing.toml"]);
    assert!(good && listed.contains("buzzer.kind = \"auto\"\n") && listed.contains("missing.toml"), "{listed}");
    let (good, report) = run("", &["console", "text", "--tty", "box.toml"]);
    assert!(!good && report.contains("cannot switch box.toml"), "{report}");
}

#[test]
fn a_new_box_asks_for_its_language_and_its_devices_then_speak_it() {
    let service = Service::start_at(&[], SETTINGS);
    service.logs(&["language: en", r#""name":"language""#]);
    service.show_until(Spell::WARD, "language: fr");
    service.logs(&["Impossible de trouver l’écran /no/screen"]);
}

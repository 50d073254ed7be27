//! The game on real devices and the real clock.
//!
//! This thread plays and draws, and never waits for a device. Every other part has a thread, and each is under a
//! supervisor, so any of them can be absent, arrive late, fail or panic while the rest go on.

mod camera_threads;
mod controls;
mod health_thread;
mod recent;
mod service;
mod sights;
mod sound_thread;
mod source;
mod stick;
mod supervisor;
mod threads;
mod voice_thread;

use std::{fs, time::Duration};

use game::{FRAME_RATE, Game, events::Event};
use sd_notify::NotifyState;
use ui::input::Signals;
use words::t;

pub use self::sights::sights;
use self::{
    camera_threads::CameraThreads,
    controls::Controls,
    health_thread::HealthThread,
    service::Watchdog,
    sound_thread::SoundThread,
    stick::StickPort,
    supervisor::{Gauge, Supervisor},
    threads::Threads,
};
use super::{recording::Recorder, settings::Settings, stick::Worker, voices::Voices};
use crate::devices::{
    config::{ScreenConfig, ScreenTarget},
    cores,
    display::{self, Display, SilentConsole, WindowInput},
};

const FRAME_TIME: Duration = Duration::from_nanos((1e9 / FRAME_RATE) as u64);
/// The most game time that one frame may take, so that a stall or a laptop's sleep does not cost the player a round.
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// Why the game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Its window was closed, or it was told to stop.
    Quit,
    /// It never began, since there is nothing to show it on.
    NoDisplay,
}

/// Whether this is a box, and not somebody's desktop.
pub fn is_a_box() -> bool {
    service::is_running_us()
}

/// Whether the button can shut the machine down.
pub fn may_power_off() -> bool {
    service::power_off_file().is_some()
}

/// Plays until the window is closed or the program is told to stop. By then everything is saved.
pub fn run(
    mut game: Game,
    settings: &Settings,
    worker: Worker,
    voices: Voices,
    recorder: Option<Recorder>,
) -> anyhow::Result<Ending> {
    let is_box = is_a_box();
    log::info!("language: {}", words::language());
    let Some((mut screen, window)) = first_screen(&settings.screen, is_box) else { return Ok(Ending::NoDisplay) };
    let core = cores::reserve().inspect_err(|error| log::warn!("cannot set a core aside: {error}")).unwrap_or(None);
    let mut console = None;
    let mut threads = Threads::new()?;
    let mut camera_threads = CameraThreads::start(&mut threads, &settings.camera, core, window, recorder)?;
    let mut controls = Controls::start(&mut threads, &settings.wiring, !window, is_box)?;
    let sound = SoundThread::start(&mut threads, settings, voices, window)?;
    let mut stick = StickPort::start(&mut threads, worker, camera_threads.recent())?;
    let mut health = HealthThread::start(&mut threads)?;
    let power_off_file = service::power_off_file();
    let mut watchdog = Watchdog::new(sd_notify::watchdog_enabled());
    let mut is_first_frame = true;

    let clock = threads.clock.clone();
    let (mut from_window, mut last, mut due) = (WindowInput::default(), clock.now(), clock.now());
    while clock.goes_on() && !from_window.closed {
        let (now, mut signals) = (clock.now(), Signals::default());
        camera_threads.avoid_flicker(game.options().mains_hertz);
        if let Some(notice) = camera_threads.gather(from_window.cards, game.sight_request(), now, &mut signals) {
            game.notify(notice);
        }
        controls.gather(from_window.strokes, game.uses_space_bar(), now, &mut signals);
        let touch =
            controls.take_touch().and_then(|finger| screen.work(now, |screen| Ok(Some(screen.touched(finger)))));
        signals.click = from_window.click.or(touch.flatten());
        signals.speaker = sound.state();
        signals.troubles.extend(sound.trouble());
        signals.troubles.extend(health.troubles(now));
        let margin = screen.work(now, |screen| screen.keep_margin(game.options().screen_margin).map(Some));
        signals.screen_margin = margin.unwrap_or(0);
        signals.troubles.dedup();
        stick.serve(&mut game, &signals);

        let step = game.step((now - last).min(LONGEST_STEP).as_secs_f64(), signals);
        sound.play(step.sounds.clone(), clock.now());
        step.lines().for_each(|line| log::info!("{line}"));
        if step.events.iter().any(|event| matches!(event, Event::Language { .. })) {
            // The devices' threads word their own faults.
            words::share_language();
            log::info!("language: {}", words::language());
        }
        step.cues.iter().for_each(|&cue| controls.sound(cue, now));
        if let Some(file) =
            power_off_file.as_ref().filter(|_| step.events.iter().any(|it| matches!(it, Event::PowerOff)))
            && let Err(error) = fs::write(file, "")
        {
            game.notify(t!("power-failed", file = file.display().to_string(), cause = error.to_string()));
        }
        let canvas = game.draw();
        let shown = screen.work(now, |screen| {
            screen.show(canvas, now)?;
            Ok(Some(screen.window().map(|window| window.poll(now))))
        });
        from_window = shown.flatten().unwrap_or_default();
        // The service silences the console itself, as root.
        if screen.is_open() && !window && !is_box {
            console.get_or_insert_with(SilentConsole::try_new);
        }

        // The services that wait for this one would otherwise hold up the first picture.
        if std::mem::take(&mut is_first_frame) {
            service::notify(NotifyState::Ready);
        }
        if watchdog.should_ping(now, camera_threads.vision_rounds()) {
            service::notify(NotifyState::Watchdog);
        }
        clock.pace(due, FRAME_TIME);
        // Frames keep to a grid, but those that were missed are not made up.
        last = now;
        due = (due + FRAME_TIME).max(clock.now().saturating_sub(FRAME_TIME));
    }
    service::notify(NotifyState::Stopping);
    game.saves().flush();
    Ok(Ending::Quit)
}

/// The screen and whether it is a window, or `None` if there is none and none is to be waited for.
fn first_screen(config: &ScreenConfig, is_box: bool) -> Option<(Supervisor<Box<dyn Display>>, bool)> {
    let mut config = config.clone();
    let awaited = is_box || matches!(config.target, ScreenTarget::Path(_));
    let mut first = match display::open(&config) {
        Ok(screen) => Some(screen),
        Err(_) if awaited => None,
        Err(error) => {
            log::warn!("screen: {error:#}");
            return None;
        }
    };
    let window = first.as_mut().is_some_and(|screen| screen.window().is_some());
    if window {
        config.target = ScreenTarget::Window;
    }
    let open = move || first.take().map_or_else(|| display::open(&config), Ok);
    Some((Supervisor::new("screen", Gauge::default(), open).describing(|screen| screen.name()), window))
}

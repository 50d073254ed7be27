//! The threads between a camera and the game: one that drains the camera, one that films the window's cards, and
//! `vision`, which reads whichever frame is newest.

use std::{
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::Duration,
};

use simulated::{HeldCard, Studio};
use ui::input::{Sight, SightRequest, Signals};
use vision::{Frame, Reader};

use super::{
    FRAME_TIME,
    recent::Recent,
    source::Source,
    supervisor::{Gauge, Health, Supervisor},
    threads::{REST, RunClock, Threads},
};
use crate::{
    app::{recording::Recorder, viewer::Viewer},
    devices::{camera::Feed, config::CameraConfig, cores},
};

/// With no frame for this long the camera is away, though it may not yet have failed.
const AWAY_AFTER: Duration = Duration::from_secs(1);
/// Sights that may wait for a slow game loop.
const WAITING_SIGHTS: usize = 8;
const SIMULATED_SIZE: (usize, usize) = (640, 480);

/// What the threads share.
#[derive(Default)]
struct Shared {
    /// The newest frame that has not been read.
    frame: Mutex<Option<Frame>>,
    frame_posted: Condvar,
    /// The cards to film, while the simulated camera is the source.
    staged: Mutex<Option<Vec<HeldCard>>>,
    request: Mutex<SightRequest>,
    config: Mutex<CameraConfig>,
    vision_rounds: AtomicU64,
    recent: Recent,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    fn post(&self, frame: Frame) {
        *lock(&self.frame) = Some(frame);
        self.frame_posted.notify_one();
    }

    fn take(&self, patience: Duration) -> Option<Frame> {
        let waited = self.frame_posted.wait_timeout_while(lock(&self.frame), patience, |frame| frame.is_none());
        waited.unwrap_or_else(PoisonError::into_inner).0.take()
    }
}

/// The game loop's end of those threads. Nothing here waits for a frame.
pub struct CameraThreads {
    shared: Arc<Shared>,
    sights: Receiver<Sight>,
    last_sight: Option<Duration>,
    /// `None` without a window, where there is only the real camera.
    source: Option<Source>,
    camera: Gauge,
    reader: Gauge,
}

impl CameraThreads {
    /// Starts the threads, with `vision` on `core`.
    pub fn start(
        threads: &mut Threads,
        config: &CameraConfig,
        core: Option<usize>,
        window: bool,
        recorder: Option<Recorder>,
    ) -> anyhow::Result<CameraThreads> {
        let (sender, sights) = mpsc::sync_channel(WAITING_SIGHTS);
        let (camera, reader, source) = (Gauge::default(), Gauge::default(), window.then(Source::default));
        let camera_threads = CameraThreads { shared: Arc::default(), sights, last_sight: None, source, camera, reader };

        *lock(&camera_threads.shared.config) = config.clone();
        let (shared, gauge) = (camera_threads.shared.clone(), camera_threads.camera.clone());
        threads.spawn("camera", move |clock| {
            while clock.goes_on() {
                drain_camera(&clock, &shared, gauge.clone());
            }
        })?;
        if window {
            let shared = camera_threads.shared.clone();
            threads.spawn("studio", move |clock| film_cards(&clock, &shared))?;
        }
        let (shared, gauge) = (camera_threads.shared.clone(), camera_threads.reader.clone());
        threads.spawn("vision", move |clock| read_frames(&clock, &shared, gauge, core, recorder, &sender))?;
        Ok(camera_threads)
    }

    /// The real camera's last frames.
    pub fn recent(&self) -> Recent {
        self.shared.recent.clone()
    }

    /// Restarts the camera if that is a change, since a module takes its settings only as it starts.
    pub fn avoid_flicker(&self, mains_hertz: Option<u32>) {
        lock(&self.shared.config).flicker_hertz = mains_hertz;
    }

    /// Counts up while the vision loop is alive, with or without a camera.
    pub fn vision_rounds(&self) -> u64 {
        self.shared.vision_rounds.load(Relaxed)
    }

    /// Adds what has been seen, and any trouble, to `signals`. `cards` are held in the window. Returns a notice to show.
    pub fn gather(
        &mut self,
        cards: Vec<HeldCard>,
        request: SightRequest,
        now: Duration,
        signals: &mut Signals,
    ) -> Option<String> {
        let camera = self.camera.read();
        let simulated = self.source.as_mut().is_some_and(|source| source.simulates(!cards.is_empty(), &camera, now));
        *lock(&self.shared.staged) = simulated.then_some(cards);
        *lock(&self.shared.request) = request;

        signals.sights.extend(self.sights.try_iter());
        self.last_sight = if signals.sights.is_empty() { self.last_sight } else { Some(now) };
        let notice = self.source.as_mut().filter(|_| simulated).and_then(|source| source.notice(&camera));
        let health = [if simulated { Health::Working } else { camera }, self.reader.read()];
        let troubles: Vec<String> = health.into_iter().filter_map(Health::trouble).collect();
        signals.camera_away = !troubles.is_empty() || self.last_sight.is_none_or(|last| now > last + AWAY_AFTER);
        signals.troubles.extend(troubles);
        notice
    }
}

/// Returns when the camera's settings change.
fn drain_camera(clock: &RunClock, shared: &Shared, gauge: Gauge) {
    let config = lock(&shared.config).clone();
    let flicker_hertz = config.flicker_hertz;
    let mut camera =
        Supervisor::new("camera", gauge, move || Feed::open(&config)).describing(|feed| feed.name().into());
    while clock.goes_on() && lock(&shared.config).flicker_hertz == flicker_hertz {
        match camera.work(clock.now(), |feed| feed.frame(clock.now())) {
            Some(frame) if lock(&shared.staged).is_none() => {
                shared.recent.offer(&frame, clock.now());
                shared.post(frame);
            }
            None if !camera.is_open() => thread::sleep(REST),
            _ => {}
        }
    }
}

fn film_cards(clock: &RunClock, shared: &Shared) {
    let open = || Ok(Studio::new(SIMULATED_SIZE.0, SIMULATED_SIZE.1, 0));
    let mut studio = Supervisor::new("simulated camera", Gauge::default(), open);
    while clock.goes_on() {
        let (now, staged) = (clock.now(), lock(&shared.staged).clone());
        if let Some(cards) = staged {
            let request = *lock(&shared.request);
            let cards: Vec<HeldCard> = cards.into_iter().map(|card| as_mounted(card, request)).collect();
            if let Some(frame) = studio.work(now, |studio| Ok(Some(studio.shoot(&cards)))) {
                shared.post(frame);
            }
        }
        clock.pace(now, FRAME_TIME);
    }
}

/// Where a camera that is mounted so would see a card, so that the player sees it as it is held.
fn as_mounted(mut card: HeldCard, SightRequest { quarter_turns, faces_player, .. }: SightRequest) -> HeldCard {
    // Turned on its side, the frame's height lies across the view and must hold two cards.
    const SIDEWAYS_SHRINK: f32 = 0.8;
    if faces_player {
        card.centre[0] = 1.0 - card.centre[0];
    }
    let centre = (0..quarter_turns).fold(card.centre, |[x, y], _| [y, 1.0 - x]);
    let height = card.height * if quarter_turns % 2 == 1 { SIDEWAYS_SHRINK } else { 1.0 };
    HeldCard { centre, height, turn: card.turn - 90.0 * f32::from(quarter_turns), ..card }
}

fn read_frames(
    clock: &RunClock,
    shared: &Shared,
    gauge: Gauge,
    core: Option<usize>,
    mut recorder: Option<Recorder>,
    sights: &SyncSender<Sight>,
) {
    match core.map(|core| cores::pin(core).map(|()| core)) {
        Some(Ok(core)) => log::info!("vision: pinned to core {core}"),
        Some(Err(error)) => log::warn!("vision: unpinned: {error}"),
        None => log::info!("vision: unpinned, since no core is set aside"),
    }
    let (mut reader, mut viewer) = (Supervisor::new("reader", gauge, || Ok(Reader::default())), Viewer::default());
    while clock.goes_on() {
        shared.vision_rounds.fetch_add(1, Relaxed);
        let Some(frame) = shared.take(REST) else { continue };
        let request = *lock(&shared.request);
        let frame = recorder.as_mut().and_then(|recorder| recorder.keep(&frame, request)).unwrap_or(frame);
        let start = clock.now();
        reader.work(start, |reader| {
            let reading = reader.follow(&frame);
            let read_seconds = (clock.now() - start).as_secs_f64();
            let sight = viewer.sight(&frame, &reading, request);
            Ok(Some(sights.try_send(Sight { read_seconds, ..sight }).is_ok()))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use spell::Spell;
    use vision::PixelFormat;

    #[test]
    fn only_the_newest_frame_is_read_and_only_once() {
        let (shared, frame) = (Shared::default(), |grey| Frame::new(PixelFormat::Grey, 1, 1, 1, vec![grey]).unwrap());
        (1..=3).for_each(|grey| shared.post(frame(grey)));
        assert_eq!([shared.take(Duration::ZERO), shared.take(Duration::ZERO)], [Some(frame(3)), None]);
    }

    #[test]
    fn a_card_from_the_tray_is_seen_as_held_however_the_webcam_is_mounted() {
        let mut studio = Studio::new(SIMULATED_SIZE.0, SIMULATED_SIZE.1, 0);
        for (turns, faces_player) in (0..4).flat_map(|turns| [(turns, false), (turns, true)]) {
            let request = SightRequest { quarter_turns: turns, faces_player, window: None };
            let card = HeldCard { centre: [0.27, 0.5], turn: 90.0, ..HeldCard::new(Spell::BOLT) };
            let frame = studio.shoot(&[as_mounted(card, request)]);
            let place = Viewer::default().sight(&frame, &Reader::default().read(&frame), request).cards[0].place;
            assert!(place.turn.abs_diff(90) < 3 && (place.centre()[0] - 0.27).abs() < 0.02, "{turns}: {place:?}");
        }
    }
}

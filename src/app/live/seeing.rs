//! The threads between a camera and the game: one that drains the camera, one that films the window's cards, and
//! `vision`, which reads whichever frame is newest.

use std::{
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU8, AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::Duration,
};

use simulated::{HeldCard, Studio};
use vision::{Frame, Reader};

use super::{
    FRAME_TIME,
    crew::{Crew, REST, Shift},
    source::Source,
    supervisor::{Gauge, Health, Supervisor},
};
use crate::{
    devices::{camera::Feed, config::CameraConfig, cores},
    input::{Sight, Signals, Viewer},
};

/// With no frame for this long the camera is away, though it may not yet have failed.
const AWAY_AFTER: Duration = Duration::from_secs(1);
/// Sights that may wait for a slow game loop.
const WAITING_SIGHTS: usize = 8;
const SIMULATED_SIZE: (usize, usize) = (640, 480);

/// What the threads share.
#[derive(Default)]
struct Exchange {
    /// The newest frame that has not been read.
    frame: Mutex<Option<Frame>>,
    frame_posted: Condvar,
    /// The cards to film, while the simulated camera is the source.
    staged: Mutex<Option<Vec<HeldCard>>>,
    quarter_turns: AtomicU8,
    vision_rounds: AtomicU64,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Exchange {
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
pub struct Eye {
    exchange: Arc<Exchange>,
    sights: Receiver<Sight>,
    last_sight: Option<Duration>,
    /// `None` without a window, where there is only the real camera.
    source: Option<Source>,
    camera: Gauge,
    reader: Gauge,
}

impl Eye {
    /// Starts the threads, with `vision` on `core`.
    pub fn start(crew: &mut Crew, config: &CameraConfig, core: Option<usize>, window: bool) -> anyhow::Result<Eye> {
        let (sender, sights) = mpsc::sync_channel(WAITING_SIGHTS);
        let (camera, reader, source) = (Gauge::default(), Gauge::default(), window.then(Source::default));
        let eye = Eye { exchange: Arc::default(), sights, last_sight: None, source, camera, reader };

        let (exchange, gauge, config) = (eye.exchange.clone(), eye.camera.clone(), config.clone());
        crew.spawn("camera", move |shift| drain_camera(&shift, &exchange, gauge, config))?;
        if window {
            let exchange = eye.exchange.clone();
            crew.spawn("studio", move |shift| film_cards(&shift, &exchange))?;
        }
        let (exchange, gauge) = (eye.exchange.clone(), eye.reader.clone());
        crew.spawn("vision", move |shift| read_frames(&shift, &exchange, gauge, core, &sender))?;
        Ok(eye)
    }

    /// Counts up while the vision loop is alive, with or without a camera.
    pub fn vision_rounds(&self) -> u64 {
        self.exchange.vision_rounds.load(Relaxed)
    }

    /// Adds what has been seen, and any trouble, to `signals`. `cards` are held in the window. Returns a notice to show.
    pub fn gather(
        &mut self,
        cards: Vec<HeldCard>,
        quarter_turns: u8,
        now: Duration,
        signals: &mut Signals,
    ) -> Option<String> {
        let camera = self.camera.read();
        let simulated = self.source.as_mut().is_some_and(|source| source.simulates(!cards.is_empty(), &camera, now));
        *lock(&self.exchange.staged) = simulated.then_some(cards);
        self.exchange.quarter_turns.store(quarter_turns, Relaxed);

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

fn drain_camera(shift: &Shift, exchange: &Exchange, gauge: Gauge, config: CameraConfig) {
    let mut camera =
        Supervisor::new("camera", gauge, move || Feed::open(&config)).describing(|feed| feed.name().into());
    while shift.goes_on() {
        match camera.work(shift.now(), |feed| feed.frame(shift.now())) {
            Some(frame) if lock(&exchange.staged).is_none() => exchange.post(frame),
            None if !camera.is_open() => thread::sleep(REST),
            _ => {}
        }
    }
}

fn film_cards(shift: &Shift, exchange: &Exchange) {
    let open = || Ok(Studio::new(SIMULATED_SIZE.0, SIMULATED_SIZE.1, 0));
    let mut studio = Supervisor::new("simulated camera", Gauge::default(), open);
    while shift.goes_on() {
        let (now, staged) = (shift.now(), lock(&exchange.staged).clone());
        if let Some(cards) = staged {
            let turns = exchange.quarter_turns.load(Relaxed);
            let cards: Vec<HeldCard> = cards.into_iter().map(|card| as_mounted(card, turns)).collect();
            if let Some(frame) = studio.work(now, |studio| Ok(Some(studio.shoot(&cards)))) {
                exchange.post(frame);
            }
        }
        shift.pace(now, FRAME_TIME);
    }
}

/// Where a camera whose picture needs `quarter_turns` would see a card, so that the player sees it as it is held.
fn as_mounted(card: HeldCard, quarter_turns: u8) -> HeldCard {
    // Turned on its side, the frame's height lies across the view and must hold two cards.
    const SIDEWAYS_SHRINK: f32 = 0.8;
    let centre = (0..quarter_turns).fold(card.centre, |[x, y], _| [y, 1.0 - x]);
    let height = card.height * if quarter_turns % 2 == 1 { SIDEWAYS_SHRINK } else { 1.0 };
    HeldCard { centre, height, turn: card.turn - 90.0 * f32::from(quarter_turns), ..card }
}

fn read_frames(shift: &Shift, exchange: &Exchange, gauge: Gauge, core: Option<usize>, sights: &SyncSender<Sight>) {
    match core.map(|core| cores::pin(core).map(|()| core)) {
        Some(Ok(core)) => log::info!("vision: pinned to core {core}"),
        Some(Err(error)) => log::warn!("vision: unpinned: {error}"),
        None => log::info!("vision: unpinned, since there is no second core"),
    }
    let (mut reader, mut viewer) = (Supervisor::new("reader", gauge, || Ok(Reader::default())), Viewer::default());
    while shift.goes_on() {
        exchange.vision_rounds.fetch_add(1, Relaxed);
        let Some(frame) = exchange.take(REST) else { continue };
        let start = shift.now();
        reader.work(start, |reader| {
            let reading = reader.follow(&frame);
            let read_seconds = (shift.now() - start).as_secs_f64();
            let sight = viewer.sight(&frame, &reading, exchange.quarter_turns.load(Relaxed));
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
        let (exchange, frame) =
            (Exchange::default(), |grey| Frame::new(PixelFormat::Grey, 1, 1, 1, vec![grey]).unwrap());
        (1..=3).for_each(|grey| exchange.post(frame(grey)));
        assert_eq!([exchange.take(Duration::ZERO), exchange.take(Duration::ZERO)], [Some(frame(3)), None]);
    }

    #[test]
    fn a_card_from_the_tray_is_seen_as_held_however_the_webcam_is_mounted() {
        let mut studio = Studio::new(SIMULATED_SIZE.0, SIMULATED_SIZE.1, 0);
        for turns in 0..4 {
            let card = HeldCard { centre: [0.27, 0.5], turn: 90.0, ..HeldCard::new(Spell::BOLT) };
            let frame = studio.shoot(&[as_mounted(card, turns)]);
            let place = Viewer::default().sight(&frame, &Reader::default().read(&frame), turns).cards[0].place;
            assert!(place.turn.abs_diff(90) < 3 && (place.centre()[0] - 0.27).abs() < 0.02, "{turns}: {place:?}");
        }
    }
}

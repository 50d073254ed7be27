//! The threads for the button, the keys and the buzzer.

use std::{
    sync::mpsc::{self, Receiver, Sender, SyncSender},
    thread,
    time::Duration,
};

use art::tunes::Cue;
use ui::input::Signals;

use super::{
    supervisor::{Gauge, Health, Supervisor},
    threads::{REST, RunClock, Threads},
};
use crate::devices::{
    config::Wiring,
    gpio::{Button, Buzzer, SAMPLE_INTERVAL},
    keys::{Keypad, Listener, Stroke, Switch},
};

/// Cues that may wait for the buzzer.
const WAITING_CUES: usize = 4;
/// The silence that keeps two cues apart.
const CUE_GAP: Duration = Duration::from_millis(30);

/// The game loop's end of those threads. Nothing here waits.
pub struct Controls {
    strokes: Receiver<Stroke>,
    touches: Receiver<[f32; 2]>,
    keypad: Keypad,
    cues: SyncSender<(Cue, Duration)>,
    gauges: [Gauge; 3],
}

impl Controls {
    /// `keyboards` is false where a window hears them. Only a box is expected to have GPIO.
    pub fn start(threads: &mut Threads, wiring: &Wiring, keyboards: bool, is_box: bool) -> anyhow::Result<Controls> {
        let (sender, strokes) = mpsc::channel();
        let (cues, waiting) = mpsc::sync_channel(WAITING_CUES);
        let gauges: [Gauge; 3] = Default::default();
        let [button, buzzer, keys] = gauges.clone();
        if let Some(pin) = wiring.button_pin {
            let (wiring, sender) = (wiring.clone(), sender.clone());
            let open = move || Button::open(&wiring, pin);
            threads.spawn("button", move |clock| {
                tend_button(&clock, Supervisor::new("button", button, open).optional(!is_box), &sender)
            })?;
        }
        if let Some(pin) = wiring.buzzer_pin {
            let wiring = wiring.clone();
            let open = move || Buzzer::open(&wiring, pin);
            let supervisor = move || {
                Supervisor::new("buzzer", buzzer, open).optional(!is_box).describing(|buzzer| buzzer.drive.to_string())
            };
            threads.spawn("buzzer", move |clock| tend_buzzer(&clock, supervisor(), &waiting))?;
        }
        let (touch_sender, touches) = mpsc::channel();
        let open = move || Ok(Listener::new(keyboards, sender.clone(), touch_sender.clone()));
        threads.spawn("keys", move |clock| tend_keys(&clock, Supervisor::new("keys", keys, open)))?;
        Ok(Controls { strokes, touches, keypad: Keypad::default(), cues, gauges })
    }

    /// Adds the keys, the button and their troubles to `signals`.
    pub fn gather(&mut self, from_window: Vec<Stroke>, is_space_bar_taken: bool, now: Duration, signals: &mut Signals) {
        self.keypad.is_space_bar_taken = is_space_bar_taken;
        (signals.actions, signals.button_down) = self.keypad.frame(self.strokes.try_iter().chain(from_window), now);
        signals.troubles.extend(self.gauges.iter().map(Gauge::read).filter_map(Health::trouble));
    }

    /// Where a finger has come down on a touch screen since the last call.
    pub fn take_touch(&self) -> Option<[f32; 2]> {
        self.touches.try_iter().last()
    }

    /// Sounds a cue, if there is a buzzer and it can do so in time.
    pub fn sound(&self, cue: Cue, now: Duration) {
        self.cues.try_send((cue, now)).ok();
    }
}

fn tend_button(clock: &RunClock, mut button: Supervisor<Button>, strokes: &Sender<Stroke>) {
    let mut was_down = false;
    while clock.goes_on() {
        let down = button.work(clock.now(), |button| button.sample().map(Some)).unwrap_or(false);
        if std::mem::replace(&mut was_down, down) != down {
            strokes.send((Switch::Button, down)).ok();
        }
        thread::sleep(if button.is_open() { SAMPLE_INTERVAL } else { REST });
    }
}

fn tend_keys(clock: &RunClock, mut keys: Supervisor<Listener>) {
    while clock.goes_on() {
        let now = clock.now();
        let listen = |keys: &mut Listener| {
            keys.listen(now);
            Ok(Some(()))
        };
        if keys.work(now, listen).is_none() {
            thread::sleep(REST);
        }
    }
}

fn tend_buzzer(clock: &RunClock, mut buzzer: Supervisor<Buzzer>, cues: &Receiver<(Cue, Duration)>) {
    while clock.goes_on() {
        let cue = cues.recv_timeout(REST).ok().filter(|&(cue, asked)| in_time(cue, clock.now().saturating_sub(asked)));
        buzzer.work(clock.now(), |buzzer| {
            if let Some((cue, _)) = cue {
                buzzer.play(cue.tune().into_iter().take_while(|_| clock.goes_on()), thread::sleep)?;
                thread::sleep(CUE_GAP);
            }
            Ok(Some(()))
        });
    }
}

/// Whether a cue that has waited this long behind others still means anything.
fn in_time(cue: Cue, waited: Duration) -> bool {
    let momentary = matches!(cue, Cue::Tick | Cue::Select | Cue::Hit);
    waited <= Duration::from_millis(if momentary { 250 } else { 1500 })
}

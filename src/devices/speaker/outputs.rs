//! Which of the machine's sound outputs to try, and in what order.
//!
//! A card is opened directly, not as ALSA's `default`: that is card 0, whichever the kernel happened to find first.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use nix::unistd::{AccessFlags, access};
use words::t;

use crate::devices::{
    config::{Socket, SpeakerTarget, Wiring},
    gpio,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// As people know it.
    pub name: String,
    /// As ALSA knows it.
    pub pcm: String,
}

impl Output {
    fn named(name: &str) -> Output {
        Output { name: name.to_owned(), pcm: name.to_owned() }
    }
}

/// What decides between the outputs.
#[derive(Clone)]
pub struct Outputs {
    /// `/`, except in tests.
    pub(super) root: PathBuf,
    pub(super) target: SpeakerTarget,
    /// The game is in a window, so the desktop's own choice and volume apply.
    pub(super) on_desktop: bool,
    /// A passive buzzer has the PWM that the headphone socket would use.
    pub(super) pwm_is_taken: bool,
}

struct Card {
    socket: Socket,
    number: u32,
    output: Output,
}

impl Outputs {
    pub fn of_this_machine(target: &SpeakerTarget, wiring: &Wiring, on_desktop: bool) -> Outputs {
        Outputs { root: "/".into(), target: target.clone(), on_desktop, pwm_is_taken: gpio::buzzer_takes_pwm(wiring) }
    }

    /// The best first.
    pub fn list(&self) -> anyhow::Result<Vec<Output>> {
        let wanted = match &self.target {
            SpeakerTarget::None => return Ok(Vec::new()),
            SpeakerTarget::Named(name) => return Ok(vec![Output::named(name)]),
            SpeakerTarget::Auto if self.on_desktop => return Ok(vec![Output::named("default")]),
            SpeakerTarget::Auto => None,
            SpeakerTarget::Socket(socket) => Some(*socket),
        };
        let is_barred = |socket| socket == Socket::Headphones && self.pwm_is_taken;
        ensure!(!wanted.is_some_and(is_barred), t!("speaker-shares-pwm"));
        let mut cards = self.cards();
        cards.retain(|card| wanted.is_none_or(|wanted| card.socket == wanted) && !is_barred(card.socket));
        cards.sort_by_key(|card| card.socket);
        Ok(cards.into_iter().map(|card| card.output).collect())
    }

    /// Changes whenever the choice should be made again: a card comes, goes or is given its permissions, or a
    /// television is plugged in.
    pub fn signature(&self) -> Vec<String> {
        if self.on_desktop || matches!(self.target, SpeakerTarget::Named(_)) {
            return Vec::new();
        }
        let usable = |card: &Card| access(&self.node(card.number), AccessFlags::W_OK).is_ok();
        let cards = self.cards().into_iter().filter(usable).map(|card| card.output.name);
        let connectors = fs::read_dir(self.root.join("sys/class/drm")).into_iter().flatten().flatten();
        let televisions = connectors.filter(|connector| read(&connector.path().join("status")).trim() == "connected");
        cards.chain(televisions.map(|connector| connector.file_name().display().to_string())).collect()
    }

    /// Those that can play. A webcam's microphone is a card too.
    fn cards(&self) -> Vec<Card> {
        let listed = read(&self.root.join("proc/asound/cards"));
        listed.lines().filter_map(card).filter(|card| self.node(card.number).exists()).collect()
    }

    fn node(&self, card: u32) -> PathBuf {
        self.root.join(format!("dev/snd/pcmC{card}D0p"))
    }
}

fn read(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// Reads a line such as ` 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0`.
fn card(line: &str) -> Option<Card> {
    let (number, rest) = line.split_once('[')?;
    let (number, (driver, name)) = (number.trim().parse().ok()?, rest.split_once("]: ")?.1.split_once(" - ")?);
    let (socket, device) = match driver {
        // It takes only IEC958 frames, which ALSA's `hdmi` device makes.
        "vc4-hdmi" => (Socket::Hdmi, "hdmi"),
        "bcm2835_hdmi" => (Socket::Hdmi, "plughw"),
        // The kernel cuts a driver's name at 15 letters.
        "bcm2835_headpho" => (Socket::Headphones, "plughw"),
        "USB-Audio" => (Socket::Usb, "plughw"),
        _ => (Socket::Other, "plughw"),
    };
    let output = Output { name: name.trim().to_owned(), pcm: format!("{device}:CARD={number},DEV=0") };
    Some(Card { socket, number, output })
}

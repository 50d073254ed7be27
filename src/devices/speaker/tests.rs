//! On a made-up `/proc`, and ALSA's `file` device. No real card is opened.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::devices::config::{Socket, SpeakerTarget};

const PI_4: &str = " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1
                      vc4-hdmi-1
 3 [Webcam         ]: USB-Audio - A Webcam
                      A Webcam at usb-0000:01:00.0-1.2, high speed
10 [Device         ]: USB-Audio - Speaker [2.0] - mini
                      Speaker at usb-0000:01:00.0-1.3, full speed
";

fn add(root: &TempDir, path: &str, text: &str) {
    let path = root.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
}

/// With no speaker yet.
fn pi_4() -> (TempDir, Outputs) {
    let root = tempfile::tempdir().unwrap();
    add(&root, "proc/asound/cards", PI_4);
    ["C0D0p", "C1D0p", "C2D0p", "C3D0c"].iter().for_each(|node| add(&root, &format!("dev/snd/pcm{node}"), ""));
    let path = root.path().to_owned();
    (root, Outputs { root: path, target: SpeakerTarget::Auto, on_desktop: false, pwm_is_taken: false })
}

fn tried(outputs: &Outputs) -> String {
    outputs.list().unwrap().iter().map(|output| output.pcm.replace(",DEV=0", "")).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_usb_speaker_comes_before_the_television_and_that_before_the_headphone_socket() {
    let (root, auto) = pi_4();
    assert_eq!(tried(&auto), "hdmi:CARD=1 hdmi:CARD=2 plughw:CARD=0");
    add(&root, "dev/snd/pcmC10D0p", "");
    assert_eq!(tried(&auto), "plughw:CARD=10 hdmi:CARD=1 hdmi:CARD=2 plughw:CARD=0");
    assert_eq!(auto.list().unwrap()[0].name, "Speaker [2.0] - mini");
    let only = |socket| tried(&Outputs { target: SpeakerTarget::Socket(socket), ..auto.clone() });
    let expected = ["plughw:CARD=10", "hdmi:CARD=1 hdmi:CARD=2", "plughw:CARD=0"];
    assert_eq!([Socket::Usb, Socket::Hdmi, Socket::Headphones].map(only), expected);
    assert_eq!(tried(&Outputs { on_desktop: true, ..auto }), "default");
}

#[test]
fn the_headphone_socket_is_left_alone_beside_a_passive_buzzer() {
    let (_root, auto) = pi_4();
    let auto = Outputs { pwm_is_taken: true, ..auto };
    assert_eq!(tried(&auto), "hdmi:CARD=1 hdmi:CARD=2");
    let told = Outputs { target: SpeakerTarget::Socket(Socket::Headphones), ..auto }.list().unwrap_err();
    assert!(told.to_string().contains("passive buzzer"));
}

#[test]
fn a_speaker_or_a_television_that_comes_late_is_noticed() {
    let (root, auto) = pi_4();
    let changes = |path, text| {
        let before = auto.signature();
        add(&root, path, text);
        auto.signature() != before
    };
    assert!(!changes("sys/class/drm/card1-HDMI-A-1/status", "disconnected\n"));
    assert!(changes("sys/class/drm/card1-HDMI-A-1/status", "connected\n"));
    assert!(changes("dev/snd/pcmC10D0p", ""));
}

#[test]
fn the_first_output_that_opens_gets_every_sample_on_both_channels() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("heard.raw");
    let output = |pcm: String| Output { name: "it".to_owned(), pcm };
    let outputs = [output("no-such-output".to_owned()), output(format!("file:'{}',raw", file.display()))];
    assert!(Speaker::open(&outputs[..1]).is_err_and(|error| error.is::<Absent>()));

    let mut speaker = Speaker::open(&outputs).unwrap();
    let samples: Vec<i16> = (0..10 * PERIOD as i16).collect();
    samples.chunks(PERIOD).for_each(|period| speaker.play(|| period.to_vec()).unwrap());
    drop(speaker);
    let expected: Vec<u8> = samples.iter().flat_map(|sample| sample.to_ne_bytes().repeat(2)).collect();
    assert!(fs::read(file).unwrap() == expected);
}

#[test]
fn running_dry_is_got_over_and_being_unplugged_is_not() {
    let speaker = Speaker::open(&[Output { name: "Mini".to_owned(), pcm: "null".to_owned() }]).unwrap();
    let after = |errno| speaker.recovered::<()>(Err(alsa::Error::new("snd_pcm_writei", errno)));
    assert_eq!(after(libc::EPIPE).unwrap(), None);
    assert_eq!(after(libc::ENODEV).unwrap_err().to_string(), "Cannot find the sound output Mini: check its cable");
}

//! What the built program plays, as `--sound-out` writes it.

use std::{fs, process::Command};

use serde_json::Value;
use sound::{Mixer, RATE, Sounds, Tune};

/// A duel at the start of its first round.
const READY: &str = "wait 1.8\n";

/// The samples and the events of a script, or what it complained of.
fn run(game: &str, settings: &str, script: &str, out: &str) -> Result<(Vec<i16>, Vec<Value>), String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("box.toml"), settings).unwrap();
    fs::write(folder.path().join("script"), script).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_spellbox"));
    command.args(["play", game, "--config", "box.toml", "--script", "script", "--sound-out", out]);
    let output = command.current_dir(&folder).output().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("script")).unwrap(), script);
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    let wav = hound::WavReader::open(folder.path().join(out)).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (1, RATE as u32));
    let events = serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap);
    Ok((wav.into_samples().map(Result::unwrap).collect(), events.collect()))
}

fn duel(settings: &str, steps: &str) -> (Vec<i16>, Vec<Value>) {
    run("duel", settings, &format!("{READY}{steps}"), "new/out.wav").unwrap()
}

#[test]
fn a_cast_sounds_within_50_ms_of_its_event_and_does_not_clip_at_full_volume() {
    let settings = "[sound]\nmusic = 100\neffects = 100\nvoice = 0";
    let (plain, _) = duel(settings, "wait 0.8");
    for spell in ["triangle", "rectangle+rectangle", "circle"] {
        let (samples, events) = duel(settings, &format!("hold {spell}\nwait 0.8"));
        let cast = events.iter().find(|event| event["event"] == "cast").unwrap()["t"].as_f64().unwrap();
        let onset = samples.iter().zip(&plain).position(|(with, without)| with.abs_diff(*without) > 1000).unwrap();
        let late = onset as f64 / RATE as f64 - cast;
        println!("{spell}: {:.1} ms", 1000.0 * late);
        assert!((0.0..0.05).contains(&late), "{spell} is heard {late} s after its event");
        assert!(samples.iter().all(|sample| sample.unsigned_abs() < 30_000), "{spell}");
    }
}

/// So the `sound` crate's measures of loudness and of joins hold for the program too.
#[test]
fn the_file_holds_just_what_the_mixer_makes_of_the_tune_round_its_whole_loop() {
    let (samples, _) = run("trials", "sound.effects = 0\nsound.voice = 0", "unplug\nwait 64", "out.WAV").unwrap();
    let (mut mixer, volumes) = (Mixer::default(), sound::Volumes { effects: 0, voice: 0, ..Default::default() });
    let mut expected = mixer.samples(RATE / 30);
    mixer.cue(&Sounds { music: Some(Tune::Forest.into()), volumes, ..Sounds::default() });
    expected.extend(mixer.samples(64 * RATE));
    assert!(samples == expected && samples.iter().any(|&sample| sample > 3000));
}

#[test]
fn a_muted_box_is_silent_and_volumes_change_no_event() {
    let steps = "hold triangle\nwait 0.3";
    let (muted, _) = duel("buzzer.mute = true", steps);
    let ((usual, usual_events), (off, off_events)) =
        (duel("sound.voice = 0", steps), duel("[sound]\nmusic = 0\neffects = 0\nvoice = 0", steps));
    assert!(muted.len() == usual.len() && muted.iter().chain(&off).all(|&sample| sample == 0));
    assert!(usual_events == off_events && off_events.iter().any(|event| event["cue"] == "cast"));
}

#[test]
fn a_file_that_cannot_or_must_not_be_written_is_refused_by_name() {
    let told = |script, out| run("duel", "", script, out).unwrap_err();
    assert!(told("wait 1", "script").contains("ends in .wav, not script"));
    assert!(told("wait 1", "script/out.wav").contains("cannot write script/out.wav"));
    assert!(told("wait 7000\nwait 300", "out.wav").contains("2 hours at most"));
}

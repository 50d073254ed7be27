//! Every key of the settings file: what it takes, and how it is read and written.

use rules::Pace;
use words::Language;

use super::{
    Settings,
    values::{
        alsa_name, device_path, margin, number, or_auto, pin, quarter_turns, sitting_minutes, size, switch, volume,
        word,
    },
};
use crate::devices::config::{BuzzerKind, CameraSource, ScreenTarget, Socket, SpeakerTarget};

/// One setting.
pub struct SettingKey {
    /// `section.key`.
    pub name: &'static str,
    /// The id of the text that refuses a wrong value, and says what may be written.
    pub refusal: &'static str,
    /// `None`, and no change, if the text is not one of its values.
    pub set: fn(&mut Settings, &str) -> Option<()>,
    /// The value, as text that `set` takes.
    pub show: fn(&Settings) -> String,
}

const SOURCES: [(&str, CameraSource); 4] = [
    ("auto", CameraSource::Auto),
    ("usb", CameraSource::Usb),
    ("pi", CameraSource::Module),
    ("simulated", CameraSource::Simulated),
];
const FACES_PLAYER: [(&str, bool); 2] = [("table", false), ("player", true)];
const TARGETS: [(&str, ScreenTarget); 2] = [("auto", ScreenTarget::Auto), ("window", ScreenTarget::Window)];
const KINDS: [(&str, BuzzerKind); 3] =
    [("auto", BuzzerKind::Auto), ("active", BuzzerKind::Active), ("passive", BuzzerKind::Passive)];
const SPEAKERS: [(&str, SpeakerTarget); 8] = [
    ("auto", SpeakerTarget::Auto),
    ("hdmi", SpeakerTarget::Socket(Socket::Hdmi)),
    ("headphones", SpeakerTarget::Socket(Socket::Headphones)),
    ("headphone", SpeakerTarget::Socket(Socket::Headphones)),
    ("jack", SpeakerTarget::Socket(Socket::Headphones)),
    ("usb", SpeakerTarget::Socket(Socket::Usb)),
    ("none", SpeakerTarget::None),
    ("off", SpeakerTarget::None),
];
const TO_GROUND: [(&str, bool); 4] = [("ground", true), ("gnd", true), ("3v3", false), ("3.3v", false)];
/// Camera Module 3 Wide focuses down to 5 cm.
const NEAREST_LENS_POSITION: f32 = 20.0;

pub const KEYS: &[SettingKey] = &[
    SettingKey {
        name: "game.language",
        refusal: "setting-takes-game-language",
        set: |all, text| or_auto(text, Language::named).map(|language| all.options.preferences.language = language),
        show: |all| value_or(all.options.preferences.language, "auto"),
    },
    SettingKey {
        name: "game.pace",
        refusal: "setting-takes-game-pace",
        set: |all, text| {
            word(text, &Pace::ALL.map(|pace| (pace.id(), pace))).map(|pace| all.options.preferences.pace = pace)
        },
        show: |all| all.options.preferences.pace.id().to_owned(),
    },
    SettingKey {
        name: "game.sitting_minutes",
        refusal: "setting-takes-game-sitting-minutes",
        set: |all, text| sitting_minutes(text).map(|minutes| all.options.sitting_minutes = minutes),
        show: |all| all.options.sitting_minutes.to_string(),
    },
    SettingKey {
        name: "game.key_lost",
        refusal: "setting-takes-switch",
        set: |all, text| switch(text).map(|lost| all.key_lost = lost),
        show: |all| all.key_lost.to_string(),
    },
    SettingKey {
        name: "camera.device",
        refusal: "setting-takes-camera-device",
        set: |all, text| {
            let path = || device_path(text).map(|path| CameraSource::Path(path.into()));
            word(text, &SOURCES).or_else(path).map(|source| all.camera.source = source)
        },
        show: |all| match &all.camera.source {
            CameraSource::Path(path) => path.display().to_string(),
            source => word_for(source, &SOURCES),
        },
    },
    SettingKey {
        name: "camera.size",
        refusal: "setting-takes-camera-size",
        set: |all, text| size(text).map(|size| all.camera.size = size),
        show: |all| format!("{}x{}", all.camera.size.0, all.camera.size.1),
    },
    SettingKey {
        name: "camera.rotation",
        refusal: "setting-takes-camera-rotation",
        set: |all, text| quarter_turns(text).map(|turns| all.options.camera_quarter_turns = turns),
        show: |all| degrees(all.options.camera_quarter_turns).to_string(),
    },
    SettingKey {
        name: "camera.faces",
        refusal: "setting-takes-camera-faces",
        set: |all, text| word(text, &FACES_PLAYER).map(|faces| all.options.camera_faces_player = faces),
        show: |all| word_for(&all.options.camera_faces_player, &FACES_PLAYER),
    },
    SettingKey {
        name: "camera.flicker",
        refusal: "setting-takes-camera-flicker",
        set: |all, text| {
            let mains = |text: &str| [50, 60].into_iter().find(|&hertz| number(text, &["hz"]) == Some(hertz as f32));
            // The camera starts with it, and the self-check may change it.
            or_auto(text, mains).map(|hertz| (all.camera.flicker_hertz, all.options.mains_hertz) = (hertz, hertz))
        },
        show: |all| value_or(all.options.mains_hertz, "auto"),
    },
    SettingKey {
        name: "camera.lens_position",
        refusal: "setting-takes-camera-lens-position",
        set: |all, text| {
            let dioptres = |text: &str| number(text, &[]).filter(|at| (0.0..=NEAREST_LENS_POSITION).contains(at));
            or_auto(text, dioptres).map(|position| all.camera.lens_position = position)
        },
        show: |all| value_or(all.camera.lens_position, "auto"),
    },
    SettingKey {
        name: "screen.device",
        refusal: "setting-takes-screen-device",
        set: |all, text| {
            let path = || device_path(text).map(|path| ScreenTarget::Path(path.into()));
            word(text, &TARGETS).or_else(path).map(|target| all.screen.target = target)
        },
        show: |all| match &all.screen.target {
            ScreenTarget::Path(path) => path.display().to_string(),
            target => word_for(target, &TARGETS),
        },
    },
    SettingKey {
        name: "screen.margin",
        refusal: "setting-takes-screen-margin",
        set: |all, text| or_auto(text, margin).map(|margin| all.options.screen_margin = margin),
        show: |all| value_or(all.options.screen_margin, "auto"),
    },
    SettingKey {
        name: "screen.rotation",
        refusal: "setting-takes-screen-rotation",
        set: |all, text| or_auto(text, quarter_turns).map(|turns| all.screen.quarter_turns = turns),
        show: |all| value_or(all.screen.quarter_turns.map(degrees), "auto"),
    },
    SettingKey {
        name: "gpio.chip",
        refusal: "setting-takes-gpio-chip",
        set: |all, text| {
            let chip = |text: &str| match text.parse::<u32>() {
                Ok(number) => Some(format!("/dev/gpiochip{number}")),
                Err(_) => device_path(text).or_else(|| (!text.is_empty()).then(|| text.to_lowercase())),
            };
            or_auto(text, chip).map(|chip| all.wiring.chip = chip)
        },
        show: |all| value_or(all.wiring.chip.as_ref(), "auto"),
    },
    SettingKey {
        name: "button.pin",
        refusal: "setting-takes-pin",
        set: |all, text| pin(text).map(|pin| all.wiring.button_pin = pin),
        show: |all| value_or(all.wiring.button_pin, "none"),
    },
    SettingKey {
        name: "button.wired_to",
        refusal: "setting-takes-button-wired-to",
        set: |all, text| word(text, &TO_GROUND).map(|to_ground| all.wiring.button_to_ground = to_ground),
        show: |all| word_for(&all.wiring.button_to_ground, &TO_GROUND),
    },
    SettingKey {
        name: "buzzer.pin",
        refusal: "setting-takes-pin",
        set: |all, text| pin(text).map(|pin| all.wiring.buzzer_pin = pin),
        show: |all| value_or(all.wiring.buzzer_pin, "none"),
    },
    SettingKey {
        name: "buzzer.kind",
        refusal: "setting-takes-buzzer-kind",
        set: |all, text| word(text, &KINDS).map(|kind| all.wiring.buzzer_kind = kind),
        show: |all| word_for(&all.wiring.buzzer_kind, &KINDS),
    },
    SettingKey {
        name: "buzzer.active_low",
        refusal: "setting-takes-switch",
        set: |all, text| switch(text).map(|low| all.wiring.buzzer_active_low = low),
        show: |all| all.wiring.buzzer_active_low.to_string(),
    },
    SettingKey {
        name: "buzzer.mute",
        refusal: "setting-takes-switch",
        set: |all, text| switch(text).map(|mute| all.options.mute = mute),
        show: |all| all.options.mute.to_string(),
    },
    SettingKey {
        name: "sound.device",
        refusal: "setting-takes-sound-device",
        set: |all, text| {
            let named = || alsa_name(text).map(SpeakerTarget::Named);
            word(text, &SPEAKERS).or_else(named).map(|target| all.speaker = target)
        },
        show: |all| match &all.speaker {
            SpeakerTarget::Named(name) => name.clone(),
            target => word_for(target, &SPEAKERS),
        },
    },
    SettingKey {
        name: "sound.music",
        refusal: "setting-takes-volume",
        set: |all, text| volume(text).map(|volume| all.options.volumes.music = volume),
        show: |all| all.options.volumes.music.to_string(),
    },
    SettingKey {
        name: "sound.effects",
        refusal: "setting-takes-volume",
        set: |all, text| volume(text).map(|volume| all.options.volumes.effects = volume),
        show: |all| all.options.volumes.effects.to_string(),
    },
    SettingKey {
        name: "sound.voice",
        refusal: "setting-takes-volume",
        set: |all, text| volume(text).map(|volume| all.options.volumes.voice = volume),
        show: |all| all.options.volumes.voice.to_string(),
    },
];

/// The key with this name.
pub fn find(name: &str) -> Option<&'static SettingKey> {
    KEYS.iter().find(|key| key.name == name)
}

/// The name of the key that is most like `name`, which may also be in the wrong section or in none.
pub fn nearest(name: &str) -> &'static str {
    let last = |name: &str| name.rsplit('.').next().unwrap_or_default().to_owned();
    let alike = strsim::normalized_damerau_levenshtein;
    let likeness = |known: &str| alike(name, known) + alike(&last(name), &last(known));
    let names = KEYS.iter().map(|key| key.name).chain(["version"]);
    names.max_by(|one, other| likeness(one).total_cmp(&likeness(other))).unwrap_or_default()
}

fn word_for<T: PartialEq>(value: &T, words: &[(&str, T)]) -> String {
    value_or(words.iter().find(|(_, named)| named == value).map(|(word, _)| word), "")
}

fn value_or(value: Option<impl ToString>, otherwise: &str) -> String {
    value.map_or_else(|| otherwise.to_owned(), |value| value.to_string())
}

fn degrees(quarter_turns: u8) -> u32 {
    90 * u32::from(quarter_turns)
}

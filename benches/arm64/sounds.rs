//! The sound thread's mixing. ALSA's and the kernel's share is not counted.

use sound::{Effect, Mixer, Music, RATE, Sounds, Tune, Volumes};
use spell::Spell;
use voices::BuiltIn;

use crate::{Goal, Table, counted};

const FRAME_SAMPLES: usize = RATE / 30;
/// Mixing shares its core with the game and the camera.
const WORST_SOUND_FRAME: Goal = Goal::reached(4.0);

pub fn count(table: &mut Table) {
    table.heading("Sound");
    let tune = |music: Music| Sounds { music: Some(music), volumes: Volumes::FULL, ..Sounds::default() };
    // Reading the notes is done once, before the speaker is opened.
    Mixer::default();
    let frames = Tune::ALL.into_iter().flat_map(|each| play(vec![tune(each.into()); 1200]));
    table.add("each tune's first 40 s", frames.collect(), WORST_SOUND_FRAME, "");

    let hurried = tune(Music { tune: Tune::Duel, haste: 1.8 });
    let spells = Spell::ALL.into_iter().cycle().map(|spell| vec![Effect::Spell(spell), Effect::Hit]);
    let frames = spells.take(1200).map(|effects| Sounds { effects, ..hurried.clone() });
    table.add("a quick duel, with a spell in every frame", play(frames.collect()), WORST_SOUND_FRAME, "");

    let lessons = game::spoken_lines().into_iter().filter(|line| line.id.starts_with("lesson-"));
    let recordings = lessons.filter_map(|line| BuiltIn::find(words::language(), &line.text));
    let mut mixer = Mixer::default();
    let sounds = Sounds { effects: vec![Effect::Spell(Spell::METEOR), Effect::Hit], ..hurried };
    let frames = recordings.flat_map(|recording| {
        mixer.speak(recording.play().expect("our own recordings open"));
        std::iter::from_fn(|| mixer.is_speaking().then(|| mix(&mut mixer, &sounds))).collect::<Vec<_>>()
    });
    table.add("the same, under Quest's spoken lessons", frames.collect(), WORST_SOUND_FRAME, "");
}

/// What one frame costs.
fn mix(mixer: &mut Mixer, sounds: &Sounds) -> u64 {
    let mix = || {
        mixer.cue(sounds);
        mixer.samples(FRAME_SAMPLES)
    };
    counted(mix).1
}

/// What each frame costs.
fn play(frames: Vec<Sounds>) -> Vec<u64> {
    let mut mixer = Mixer::default();
    frames.iter().map(|sounds| mix(&mut mixer, sounds)).collect()
}

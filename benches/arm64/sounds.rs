//! The sound thread's mixing. ALSA's and the kernel's share is not counted.

use sound::{Effect, Mixer, Music, RATE, Sounds, Tune, Volumes};
use spell::Spell;

use crate::{Table, WORST_FRAME, counted};

const FRAME_SAMPLES: usize = RATE / 30;

pub fn count(table: &mut Table) {
    table.heading("Sound");
    let tune = |music: Music| Sounds { music: Some(music), volumes: Volumes::FULL, ..Sounds::default() };
    // Reading the notes is done once, before the speaker is opened.
    Mixer::default();
    let frames = Tune::ALL.into_iter().flat_map(|each| play(vec![tune(each.into()); 1200]));
    table.add("each tune's first 40 s", frames.collect(), WORST_FRAME, "");

    let hurried = tune(Music { tune: Tune::Duel, haste: 1.8 });
    let spells = Spell::ALL.into_iter().cycle().map(|spell| vec![Effect::Spell(spell), Effect::Hit]);
    let frames = spells.take(1200).map(|effects| Sounds { effects, ..hurried.clone() });
    table.add("a quick duel, with a spell in every frame", play(frames.collect()), WORST_FRAME, "");
}

/// What each frame costs.
fn play(frames: Vec<Sounds>) -> Vec<u64> {
    let mut mixer = Mixer::default();
    let mut mix = |sounds| {
        mixer.cue(sounds);
        mixer.samples(FRAME_SAMPLES)
    };
    frames.iter().map(|sounds| counted(|| mix(sounds)).1).collect()
}

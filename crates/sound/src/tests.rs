//! Measures what comes out of the mixer. `cargo test -p sound -- --nocapture` prints the figures.

use std::{f32::consts::TAU, sync::LazyLock};

use proptest::{prelude::*, test_runner::RngSeed};
use spell::Spell;

use super::{
    library::Library,
    performance::Performance,
    score::{Note, Score},
    *,
};

const FRAME: usize = RATE / 30;
/// The limiter's ceiling, as a sample.
const CEILING: u16 = 29_170;
const TUNE_LOUDNESS: f32 = -18.0;

fn music(music: impl Into<Music>) -> Sounds {
    Sounds { music: Some(music.into()), volumes: Volumes::FULL, ..Sounds::default() }
}

fn effects(effects: &[Effect]) -> Sounds {
    Sounds { effects: effects.to_vec(), volumes: Volumes::FULL, ..Sounds::default() }
}

/// What a new mixer makes of each of these in turn, for so many seconds.
fn play(parts: impl IntoIterator<Item = (Sounds, f32)>) -> Vec<i16> {
    let mut mixer = Mixer::default();
    let part = |(sounds, seconds): (Sounds, f32)| {
        mixer.cue(&sounds);
        mixer.samples((seconds * 30.0).round() as usize * FRAME)
    };
    parts.into_iter().flat_map(part).collect()
}

/// The samples at which a tune's loop begins and ends.
fn loop_of(tune: Tune) -> [usize; 2] {
    let score = Library::get().tune(tune);
    let sample = |step: u32| (f64::from(step) / f64::from(score.steps_per_second) * RATE as f64) as usize;
    [score.loops_to.unwrap(), score.steps].map(sample)
}

/// Each tune, to three seconds past its join.
static TUNES: LazyLock<[Vec<i16>; 10]> =
    LazyLock::new(|| Tune::ALL.map(|tune| play([(music(tune), loop_of(tune)[1] as f32 / RATE as f32 + 3.0)])));

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()
}

/// The largest jump from one sample to the next.
fn steepest(samples: &[i16]) -> u16 {
    samples.windows(2).map(|pair| pair[0].abs_diff(pair[1])).max().unwrap()
}

/// In LUFS, on one channel: the mean square after the two filters of ITU-R BS.1770, with no gate.
fn loudness(samples: &[i16]) -> f32 {
    let shelf = [1.535_124_86, -2.691_696_19, 1.198_392_81, -1.690_659_29, 0.732_480_77];
    let high_pass = [1.0, -2.0, 1.0, -1.990_047_45, 0.990_072_25];
    let (mut states, mut sum) = ([[0.0f64; 2]; 2], 0.0);
    for &sample in samples {
        let mut value = f64::from(sample) / 32768.0;
        for ([b0, b1, b2, a1, a2], state) in [shelf, high_pass].into_iter().zip(&mut states) {
            let out = b0 * value + state[0];
            *state = [b1 * value - a1 * out + state[1], b2 * value - a2 * out];
            value = out;
        }
        sum += value * value;
    }
    (10.0 * (sum / samples.len() as f64).log10() - 0.691) as f32
}

/// How strong a key is in these samples.
fn strength(samples: &[i16], key: i32) -> f32 {
    let twice_cosine = 2.0 * (TAU * 440.0 * ((key - 69) as f32 / 12.0).exp2() / RATE as f32).cos();
    let next = |(last, before): (f32, f32), &sample: &i16| (f32::from(sample) + twice_cosine * last - before, last);
    let (last, before) = samples.iter().fold((0.0, 0.0), next);
    (last * last + before * before - twice_cosine * last * before).max(0.0).sqrt()
}

/// The strength of each key in each frame.
fn spectrogram(samples: &[i16]) -> Vec<f32> {
    samples.chunks(FRAME).flat_map(|frame| (40..112).map(|key| strength(frame, key))).collect()
}

/// From 0, for sounds with nothing in common, to 1 for the same sound.
fn likeness(one: &[f32], other: &[f32]) -> f32 {
    let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| f64::from(a * b)).sum::<f64>();
    (dot(one, other) / (dot(one, one) * dot(other, other)).sqrt()) as f32
}

fn alike(one: &[i16], other: &[i16]) -> f32 {
    likeness(&spectrogram(one), &spectrogram(other))
}

#[test]
fn the_meter_gives_the_standard_s_figure_for_its_test_tone() {
    let tone: Vec<i16> = (0..RATE).map(|at| (32767.0 * (TAU * 997.0 * at as f32 / RATE as f32).sin()) as i16).collect();
    assert!((loudness(&tone) + 3.01).abs() < 0.02, "{}", loudness(&tone));
}

#[test]
fn the_tunes_loop_for_a_minute_or_more_are_equally_loud_and_need_no_limiting() {
    let measure = |tune: Tune| {
        let ([start, end], samples) = (loop_of(tune), &TUNES[tune as usize]);
        (tune, (end - start) / RATE, loudness(&samples[..end]), peak(samples))
    };
    let measured = Tune::ALL.map(measure);
    measured.iter().for_each(|(tune, seconds, lufs, peak)| println!("{tune:?}: {seconds} s, {lufs:.2} LUFS, {peak}"));
    for (tune, seconds, lufs, peak) in measured {
        assert!(seconds >= 60 && peak < CEILING - 100, "{tune:?}");
        assert!((lufs - TUNE_LOUDNESS).abs() < 0.25, "{tune:?}: change its decibels by {:.1}", TUNE_LOUDNESS - lufs);
    }
}

#[test]
fn a_loop_joins_with_no_click_just_as_if_it_were_written_out_twice() {
    for (tune, samples) in Tune::ALL.into_iter().zip(&*TUNES) {
        let join = loop_of(tune)[1];
        assert!(steepest(&samples[join - FRAME..join + FRAME]) < steepest(&samples[..join - FRAME]), "{tune:?}");

        let score = Library::get().tune(tune);
        let again = score.notes.iter().filter(|note| Some(note.start) >= score.loops_to);
        let again = again.map(|note| Note { start: note.start + score.steps - score.loops_to.unwrap(), ..*note });
        let notes = score.notes.iter().copied().chain(again).collect();
        let twice: &Score = Box::leak(Box::new(Score { notes, loops_to: None, ..*score }));
        let mut performances = [score, twice].map(Performance::new);
        performances.iter_mut().for_each(|performance| performance.go_to(score.steps - 4));
        for _ in 0..3 * RATE / BLOCK {
            let mut blocks = [[0.0; BLOCK]; 2];
            performances.iter_mut().zip(&mut blocks).for_each(|(performance, block)| performance.add_to(block, 1.0));
            assert!(blocks[0] == blocks[1], "{tune:?}");
        }
        assert!(performances[0].step() < score.steps - 4, "{tune:?} has not looped");
    }
}

#[test]
fn a_tune_gives_way_or_falls_silent_with_no_click() {
    let steady = &TUNES[Tune::Defeat as usize][..2 * RATE];
    let muted = Sounds { volumes: Volumes::SILENT, ..music(Tune::Defeat) };
    for frames in 10..30 {
        for next in [effects(&[]), muted.clone()] {
            let samples = play([(music(Tune::Defeat), frames as f32 / 30.0), (next, 0.5)]);
            assert!(steepest(&samples) <= steepest(steady));
            assert_eq!(peak(&samples[samples.len() - FRAME..]), 0);
        }
    }
}

#[test]
fn haste_quickens_a_tune_and_keeps_its_pitch() {
    let quick = play([(music(Music { tune: Tune::Duel, haste: 1.5 }), 4.0)]);
    // Two frames of the quick one pass as three of the plain one do.
    let every = |samples: &[i16], frames: usize| {
        samples.chunks(frames * FRAME).flat_map(|stretch| spectrogram(&stretch[..FRAME])).take(60 * 72).collect()
    };
    let plain = &TUNES[Tune::Duel as usize];
    let [quick, in_step, behind]: [Vec<f32>; 3] = [every(&quick, 2), every(plain, 3), every(plain, 2)];
    assert!(likeness(&quick, &in_step) > 0.85 && likeness(&quick, &behind) < 0.75);
}

#[test]
fn the_map_s_tune_goes_on_after_a_fight_and_the_title_s_begins_again() {
    let likeness_to_start = |tune: Tune| {
        let samples = play([(music(tune), 5.0), (effects(&[]), 1.0), (music(tune), 2.0)]);
        alike(&samples[6 * RATE..], &TUNES[tune as usize][..2 * RATE])
    };
    assert!(likeness_to_start(Tune::Title) > 0.99 && likeness_to_start(Tune::Map) < 0.8);
}

#[test]
fn every_effect_begins_at_once_ends_and_is_like_no_other() {
    let heard: Vec<_> = Effect::all().map(|effect| (effect, play([(effects(&[effect]), 2.5)]))).collect();
    let pictures: Vec<_> = heard.iter().map(|(_, samples)| spectrogram(&samples[..RATE])).collect();
    for (index, (effect, samples)) in heard.iter().enumerate() {
        let others = (0..heard.len()).filter(|&other| other != index);
        let likenesses = others.map(|other| (likeness(&pictures[index], &pictures[other]), heard[other].0));
        let (most, nearest) = likenesses.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
        println!(
            "{effect:?}: {:.1} LUFS, {}, {most:.2} like {nearest:?}",
            loudness(&samples[..RATE / 5]),
            peak(samples)
        );
        assert!(peak(&samples[..RATE / 50]) > 1000 && peak(&samples[2 * RATE..]) == 0, "{effect:?}");
        assert!(most < 0.7 && peak(samples) < CEILING - 100, "{effect:?}");
    }
}

#[test]
fn each_spell_stands_out_from_the_music_at_the_usual_volumes() {
    let usual = |sounds| Sounds { volumes: Volumes::default(), ..sounds };
    let tune = loudness(&play([(usual(music(Tune::Duel)), 5.0)]));
    for spell in Spell::ALL {
        let above = loudness(&play([(usual(effects(&[Effect::Spell(spell)])), 0.3)])) - tune;
        assert!((6.0..12.0).contains(&above), "{spell} is {above:.1} LU above the music");
    }
}

#[test]
fn a_filling_ring_climbs_a_scale_and_one_that_stands_still_is_silent() {
    let ring = |ring| (Sounds { ring, ..effects(&[]) }, 0.1);
    let samples = play((1..8).map(|eighths| ring(eighths as f32 / 8.0)).chain(vec![ring(0.9); 4]));
    let key = |note: &[i16]| (60..100).max_by(|&a, &b| strength(note, a).total_cmp(&strength(note, b))).unwrap();
    assert_eq!(samples.chunks(RATE / 10).take(7).map(key).collect::<Vec<_>>(), [84, 86, 88, 89, 91, 93, 95]);
    assert_eq!(peak(&samples[RATE..]), 0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn nothing_clips_however_much_is_piled_up(
        tune in prop::sample::select(Tune::ALL.to_vec()),
        volume in 100..=u8::MAX,
        frames in prop::collection::vec(prop::sample::subsequence(Effect::all().collect::<Vec<_>>(), 0..12), 20),
    ) {
        let volumes = Volumes { music: volume, effects: volume, voice: volume };
        let samples = play(frames.into_iter().map(|effects| (Sounds { effects, volumes, ..music(tune) }, 0.034)));
        prop_assert!(peak(&samples) <= CEILING);
        // A clipped wave would stay at the ceiling.
        prop_assert!(!samples.windows(8).any(|run| run.iter().all(|&sample| sample == run[0] && peak(run) > 29_000)));
    }
}

#[test]
fn music_ducks_under_a_line_and_comes_back_and_a_loud_line_neither_clips_nor_clicks_when_cut() {
    let peak = |samples: Vec<i16>| f32::from(samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap());
    let [mut plain, mut spoken_over] = [(); 2].map(|()| Mixer::default());
    [&mut plain, &mut spoken_over].into_iter().for_each(|mixer| mixer.cue(&music(Tune::Battle)));
    spoken_over.speak(Box::new(std::iter::repeat_n(0.0, 2 * RATE)));
    let shares = [(); 5].map(|()| peak(spoken_over.samples(RATE)) / peak(plain.samples(RATE)));
    assert!((shares[1] - 0.25).abs() < 0.01 && shares[4] == 1.0 && !spoken_over.is_speaking(), "{shares:?}");

    spoken_over.speak(Box::new(std::iter::repeat(1.5)));
    assert!(peak(spoken_over.samples(RATE)) < 30_000.0);
    spoken_over.cue(&effects(&[]));
    spoken_over.samples(RATE);
    spoken_over.hush();
    let end = spoken_over.samples(RATE / 50);
    assert!(end.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 200) && end[end.len() - 1] == 0);
}

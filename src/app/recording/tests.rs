use std::{fs, io};

use game::{Destination, Start, stick::News};
use simulated::HeldCard;
use spell::Spell;
use ui::input::{Action, Signals};

use super::{matroska::Writer, recorder::LIMIT_BYTES, *};
use crate::app::{campaign_folder, fuzzing::fuzz, rig::Rig};

const SIZE: (u32, u32) = (160, 120);

fn recorded_duel(recorder: &Recorder) -> Rig {
    let mut rig = Rig::new(
        recorder.begin(Start { first: Destination::with_id("duel").unwrap(), ..Start::default() }, Opening::default()),
    );
    rig.camera.studio = simulated::Studio::new(SIZE.0 as usize, SIZE.1 as usize, 0);
    rig.camera.recorder = Some(recorder.clone());
    rig.hold(&[HeldCard { height: 0.9, ..HeldCard::new(Spell::BOLT) }]);
    rig
}

/// Plays until the player is told something, and checks that the recording's badge goes with that.
fn first_notice(recorder: &Recorder) -> String {
    let mut rig = recorded_duel(recorder);
    let badge = |rig: &mut Rig| rig.game.draw().get(ui::WIDTH - 1, ui::HEIGHT - 1);
    let while_recording = badge(&mut rig);
    for _ in 0..100 {
        recorder.settle();
        rig.frame(Signals::default());
    }
    assert_ne!(badge(&mut rig), while_recording);
    let [notice] = rig.named("notice")[..] else { panic!("not one notice") };
    notice.fields["text"].as_str().unwrap().to_owned()
}

#[test]
fn it_stops_at_its_limit_says_so_and_can_be_played() {
    let (file, limit) = (tempfile::NamedTempFile::new().unwrap(), 100_000);
    assert!(first_notice(&Recorder::start(file.reopen().unwrap(), SIZE, limit).unwrap()).contains("its limit"));
    assert!((limit * 8 / 10..=limit).contains(&file.path().metadata().unwrap().len()));
    Replay::open(file.path()).unwrap().play(Destination::with_id("duel").unwrap(), |_| Ok(())).unwrap();
}

#[test]
fn a_full_disk_ends_the_recording_and_not_the_game() {
    let notice = first_notice(&Recorder::start(io::Cursor::new([0; 20_000]), SIZE, LIMIT_BYTES).unwrap());
    assert!(notice.starts_with("Recording has stopped"), "{notice}");
}

#[test]
fn one_that_is_cut_short_keeps_every_whole_frame_and_damage_never_panics() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let frame = |shade| Frame::new(vision::PixelFormat::Grey, 8, 8, 8, vec![shade; 64]).unwrap();
    let mut whole = Vec::new();
    let mut writer = Writer::new(&mut whole, (8, 8)).unwrap();
    for index in 0..3 {
        let jpeg = picture::encode_jpeg(&frame(100 * index)).unwrap();
        writer.add(Duration::from_millis(250) * index.into(), &Entry::Picture(jpeg)).unwrap();
    }
    let read = |bytes: &[u8]| {
        fs::write(file.path(), bytes).unwrap();
        frames(file.path())?.map(|frame| frame.map(|(time, it)| (time.as_millis(), it.rgb(4, 4)[1]))).collect()
    };
    let all: anyhow::Result<Vec<_>> = read(&whole);
    assert_eq!(all.unwrap(), [(0, 0), (250, 100), (500, 200)]);
    let counts: Vec<usize> = (whole.len() / 3..whole.len()).map(|cut| read(&whole[..cut]).unwrap().len()).collect();
    assert!(counts.is_sorted() && counts.last() == Some(&2));
    for at in 0..whole.len() / 2 {
        let mut damaged = whole.clone();
        damaged[at] ^= 0x81;
        assert!(read(&damaged).map_or(true, |frames| frames.len() <= 3));
    }
}

#[test]
fn pictures_alone_and_a_newer_format_are_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (note, complaint) in [(r#"{"version":1}"#, "holds no play"), (r#"{"version":99}"#, "a newer Spellbox")] {
        let mut writer = Writer::new(fs::File::create(file.path()).unwrap(), SIZE).unwrap();
        writer.add(Duration::ZERO, &Entry::Note(note.into())).unwrap();
        assert!(Replay::open(file.path()).err().unwrap().to_string().contains(complaint));
    }
}

/// A short recording with a picture and a note of every kind: a campaign is picked from the list, and a stick comes.
fn recording_of_everything() -> tempfile::NamedTempFile {
    let (file, place) = (tempfile::NamedTempFile::new().unwrap(), tempfile::tempdir().unwrap());
    let folder = place.path().join("campaigns/own");
    fs::create_dir_all(&folder).unwrap();
    let main = "version = 2\ntitle = 'Own'\ncompany = ['a']\nchapters = ['one']\ncast.a.class = 'lord'";
    fs::write(folder.join("campaign.toml"), main).unwrap();
    fs::write(folder.join("one.toml"), "title = 'One'\nmap = '..C'\nstart = [[1, 1]]").unwrap();
    let recorder = Recorder::start(file.reopen().unwrap(), SIZE, LIMIT_BYTES).unwrap();
    let start = Start { library: Some(campaign_folder::library(vec![place.path().into()], true)), ..Start::default() };
    let mut rig = Rig::new(
        recorder.begin(Start { first: Destination::with_id("campaign").unwrap(), ..start }, Opening::default()),
    );
    rig.camera.recorder = Some(recorder.clone());
    rig.camera.show(Frame::new(vision::PixelFormat::Grey, 32, 24, 32, vec![90; 32 * 24]).unwrap());
    rig.act(Action::Down);
    game::rig::StagedCamera::unplug(&mut rig.camera);
    (0..4).for_each(|_| rig.act(Action::Confirm));
    for news in [News::Offer(None), News::Inserted, News::Found(Vec::new()), News::Pulled] {
        rig.game.tell(news);
        rig.act(Action::Confirm);
    }
    assert!(!rig.named("chapter").is_empty() && !rig.named("stick").is_empty());
    recorder.settle();
    file
}

#[test]
fn fuzz_recordings() {
    let file = recording_of_everything();
    let (mut pictures, mut notes) = (Vec::new(), Vec::new());
    for entry in Reader::open(file.path()).unwrap() {
        match entry.unwrap().1 {
            Entry::Note(json) => notes.push(json),
            picture => pictures.push(picture),
        }
    }
    // Damage to the file seldom leaves its lengths right, so the notes are also damaged first and packed afterwards.
    let originals = [fs::read(file.path()).unwrap(), notes.join(&b'\n')];
    fuzz("recordings", &originals, 150, |original, bytes| {
        let mut packed = Vec::new();
        let mut writer = Writer::new(&mut packed, SIZE).unwrap();
        let notes: Vec<_> =
            bytes.split(|&byte| byte == b'\n').take(1000).map(|json| Entry::Note(json.into())).collect();
        pictures.iter().chain(&notes).for_each(|entry| writer.add(Duration::ZERO, entry).unwrap());
        drop(writer);
        fs::write(file.path(), if original == 0 { bytes } else { &packed }).unwrap();
        Replay::open(file.path())
            .and_then(|replay| replay.play(Destination::with_id("campaign").unwrap(), |_| Ok(())))
            .is_ok()
    });
}

#[test]
fn it_declares_the_size_that_the_camera_sends_and_not_the_one_that_was_asked_for() {
    use webm_iterable::{WebmIterator, matroska_spec::MatroskaSpec as Tag};

    let file = tempfile::NamedTempFile::new().unwrap();
    let recorder = Recorder::start(file.reopen().unwrap(), (640, 480), LIMIT_BYTES).unwrap();
    recorded_duel(&recorder).wait(0.1);
    recorder.settle();
    let sides = WebmIterator::new(file.reopen().unwrap(), &[]).filter_map(|tag| match tag {
        Ok(Tag::PixelWidth(side) | Tag::PixelHeight(side)) => Some(side as u32),
        _ => None,
    });
    assert_eq!(sides.take(2).collect::<Vec<_>>(), [SIZE.0, SIZE.1]);
}

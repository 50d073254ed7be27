//! `spellbox` and `spellbox play`: the games, on devices or from a script.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, RandomState},
    path::PathBuf,
    sync::Arc,
};

use clap::{Parser, builder::PossibleValuesParser};
use game::{
    Asking, Destination, Game, IsRecorded, Languages, Start,
    rig::{StagedSpeaker, Stopwatch},
};
use rules::{campaign::Campaign, quest::book, trials};
use words::Language;

use super::{demo, doctor, replay};
use crate::app::{
    campaign_folder,
    languages::{self, Problem},
    live::{self, Ending},
    recording::{Opening, Recorder},
    rig::Rig,
    script, settings,
    stick::Worker,
    store::{self, RealDisk},
    voices::Voices,
};
use crate::devices::{
    config::SpeakerTarget,
    cores::{self, thread_time},
    host,
};

/// The least and most pixels on a side of a script's screen.
const SCREEN_SIDES: std::ops::RangeInclusive<u32> = 120..=7680;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = PossibleValuesParser::new(Destination::game_ids()))]
    game: String,
    /// Play the campaign in this folder, not the built-in one
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// Try out the campaign's chapter of this number or file name. Nothing of it is saved
    #[arg(long, value_name = "N")]
    chapter: Option<String>,
    #[command(flatten)]
    options: PlayOptions,
}

#[derive(clap::Args)]
pub struct PlayOptions {
    /// The settings file [default: ~/.config/spellbox/spellbox.toml, or /etc/spellbox.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The folder for scores and saves [default: ~/.local/share/spellbox; a script keeps none]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The same seed gives the same game [default: a new one each time; 0 for a script]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// en, fr, zh-TW, a .ftl file, or "ask" to be asked [default: the settings'; else a desktop's own, or English]
    #[arg(long, value_name = "CODE", conflicts_with = "replay")]
    language: Option<String>,
    /// Play these steps on a virtual clock, with no devices, and print the events
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The size of the pictures that a script's `shot` saves
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = screen_size, requires = "script")]
    screen: (u32, u32),
    /// Write the music, effects and speech that a script would play to this WAV file
    #[arg(long, value_name = "FILE", requires = "script")]
    sound_out: Option<PathBuf>,
    /// Let a script start in the Trials if the box or the player is new, as live play does
    #[arg(long)]
    first_run: bool,
    /// Print the processor time of each of a script's frames
    #[arg(long, requires = "script", conflicts_with = "record")]
    timings: bool,
    /// Print each text that does not fit its place on a script's screens
    #[arg(long, requires = "script", conflicts_with_all = ["record", "timings"])]
    misfits: bool,
    /// Keep what the camera sees and the controls do in this new file, a Matroska film (.mkv) of up to 1000 MB
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play a recording again, with no devices, and print the events
    #[arg(long, value_name = "FILE", conflicts_with_all = ["script", "record"])]
    replay: Option<PathBuf>,
    /// Allow the debugging keys
    #[arg(long)]
    debug: bool,
}

fn screen_size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| SCREEN_SIDES.contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| {
        format!("write a size such as 800x480, each side from {} to {}", SCREEN_SIDES.start(), SCREEN_SIDES.end())
    })
}

/// Goes straight into one game.
pub fn run(args: Args) -> anyhow::Result<()> {
    anyhow::ensure!(args.from.is_none() || args.game == "campaign", "--from goes only with `play campaign`");
    let first = match &args.from {
        // Its saves go by its path, which must be the same however it is typed.
        Some(folder) => Destination::CampaignFolder(campaign_folder::load(folder)?, folder.canonicalize()?),
        None => Destination::with_id(&args.game).expect("only the ids of games are taken"),
    };
    anyhow::ensure!(args.chapter.is_none() || args.game == "campaign", "--chapter goes only with `play campaign`");
    let first = match &args.chapter {
        Some(name) => first.at_chapter(|campaign| find_chapter(campaign, name))?,
        None => first,
    };
    start(args.options, Some(&args.game), first)
}

fn find_chapter(campaign: &Campaign, name: &str) -> anyhow::Result<usize> {
    let Some(index) = campaign.find_chapter(name) else {
        let count = campaign.chapters.iter().filter(|chapter| !chapter.optional).count();
        let files: Vec<&str> = campaign.chapters.iter().map(|chapter| &*chapter.id).collect();
        anyhow::bail!("there is no chapter {name}: give a number from 1 to {count}, or one of {}", files.join(", "));
    };
    log::info!("a game that begins with --chapter is not saved");
    Ok(index)
}

/// Opens on the title screen.
pub fn title(options: PlayOptions) -> anyhow::Result<()> {
    start(options, None, Destination::Title)
}

fn start(options: PlayOptions, name: Option<&str>, first: Destination) -> anyhow::Result<()> {
    cores::share_one_memory_arena();
    let live = options.script.is_none();
    let data_dir = options.data_dir.or_else(|| live.then(store::default_folder).flatten());
    let bad_languages = languages::add_found(options.config.as_deref(), data_dir.as_deref());
    if let Some(path) = &options.replay {
        return replay::run(path, name, first, options.seed);
    }
    let languages = languages(options.language.as_deref(), live, name.is_none())?;
    words::speak(languages.of_the_box(None));
    let (saves, archive) = store::open(data_dir.clone());
    let (settings, _) = settings::load(options.config.as_deref(), &saves);
    words::speak(languages.of_the_box(settings.options.preferences.language));
    words::share_language();
    // The settings' mistakes are told in the language that they name.
    let (_, problems) = settings::load(options.config.as_deref(), &saves);
    // A Pi has no clock to seed from, but the standard library's hasher is keyed by the kernel.
    let seed = options.seed.unwrap_or_else(|| if live { RandomState::new().hash_one(0) } else { 0 });
    let beside_settings = settings::folder(options.config.as_deref());
    let on_the_card: Vec<PathBuf> = beside_settings.iter().chain(&data_dir).cloned().collect();
    let voices = Voices::find(&on_the_card);
    let places = [beside_settings, host::system_folder().map(|folder| folder.join("stick")), data_dir.clone()];
    let library = Some(campaign_folder::library(places.into_iter().flatten().collect(), !live));
    let (mut chosen, saves_of_the_box) = (settings.clone(), saves.clone());
    let keep_options = Box::new(move |options| settings::choose(&mut chosen, &saves_of_the_box, options));
    let recordings = voices.clone();
    let is_recorded: Option<IsRecorded> = Some(Box::new(move |line| recordings.has(line)));
    let start = Start { first, saves, library, is_recorded, keep_options: Some(keep_options), ..Start::default() };
    let recorder = options.record.map(|path| Recorder::create(&path, settings.camera.size)).transpose()?;
    let _finishing = recorder.as_ref().map(Recorder::finish_on_drop);
    if live || options.timings {
        preload();
    }
    if options.timings {
        // A box has shown its title before any other screen, so what that loads is not counted.
        Game::new(Start { options: settings.options, languages: languages.clone(), ..Start::default() }).draw();
    }
    let began = thread_time();
    let opening = Opening {
        game: name.map(str::to_owned),
        seed,
        options: settings.options,
        debug: options.debug,
        live,
        greets_newcomers: live || options.first_run,
        key_lost: settings.key_lost,
        may_power_off: live && live::may_power_off(),
        languages,
        ..Opening::default()
    };
    let mut game = match &recorder {
        Some(recorder) => recorder.begin(start, opening),
        None => opening.open(start),
    };
    let stopwatch = Stopwatch { clock: thread_time, spent: thread_time() - began };
    problems.into_iter().chain(bad_languages.iter().map(Problem::worded)).for_each(|problem| game.notify(problem));
    let doctor = doctor::Args { config: options.config, data_dir };
    let worker = Worker {
        disk: Arc::new(RealDisk),
        archive,
        places: on_the_card,
        findings: Arc::new(move || doctor::without_devices(&doctor)),
    };

    if let Some(path) = options.script {
        let mut rig = Rig::new(game);
        (rig.camera.recorder, rig.camera.lazy) = (recorder.clone(), options.timings || options.misfits);
        let recordings = voices.clone();
        let speaker = StagedSpeaker::new(move |line| recordings.seconds(line));
        rig.speaker = (settings.speaker != SpeakerTarget::None).then_some(speaker);
        rig.misfits = options.misfits.then(BTreeSet::new);
        rig.stopwatch = options.timings.then_some(stopwatch);
        return script::run(
            rig,
            &worker,
            &path,
            options.screen,
            options.sound_out.as_deref(),
            &voices,
            &mut std::io::stdout().lock(),
        );
    }
    match live::run(game, &settings, worker, voices, recorder.clone())? {
        Ending::Quit => Ok(()),
        Ending::NoDisplay => {
            crate::terminal::warn(
                "There is no display: no desktop and no framebuffer. Running `spellbox demo` instead.",
            );
            demo::run(demo::Args::parse_from(["demo"]))
        }
    }
}

/// Reads and unpacks what would otherwise slow the first frame of a screen.
fn preload() {
    story::built_in();
    _ = (book::heroes(), book::odds(), book::foes(), book::items(), book::path(), trials::all());
    art::unpack_backdrops();
    // The next child to sign in may have another language.
    let languages = [words::language()].into_iter().chain(words::unchanged_languages());
    std::thread::spawn(|| languages.for_each(game::index_spoken_lines));
}

/// A box asks at its first start, whatever its system's locale. A desktop follows its own, and a script is English.
fn languages(flag: Option<&str>, live: bool, at_the_title: bool) -> anyhow::Result<Languages> {
    let asks = flag.is_some_and(|flag| flag.eq_ignore_ascii_case("ask"));
    let given = flag.filter(|_| !asks).map(languages::given).transpose()?;
    let (usual, asking) = match (live, live::is_a_box()) {
        (true, true) if at_the_title => (Language::ENGLISH, Asking::IfNew),
        (true, false) => (languages::of_the_desktop(), Asking::Never),
        _ => (Language::ENGLISH, Asking::Never),
    };
    Ok(Languages { offered: words::languages(), usual, given, asking: if asks { Asking::Always } else { asking } })
}

//! Long plays: the whole story, a chapter by card, and nonsense.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rules::{
    Dice,
    campaign::{Command, Game, RuleOptions, Stage, Team, bot::Bot},
};
use ui::input::Key;

use super::{Player, at_the_menu_of, open, yard_with};
use crate::{
    games::campaign::{CampaignScreen, save_slot::SaveSlot},
    screen::{
        Seeds,
        events::{Mode, Page},
    },
    testing::screen,
};

/// A seed for the box with which the careful bot wins this many chapters in a row.
fn lucky_seed(chapters: usize) -> u64 {
    let wins = |&seed: &u64| {
        let game_seed = Seeds::new(seed).draw();
        let mut game = Game::new(story::built_in(), RuleOptions { casual: false, spells: true }, game_seed);
        (0..chapters).all(|_| Bot::Careful.play_chapter(&mut game) && game.play(Command::Proceed).is_ok())
    };
    (0..40).find(wins).expect("the bot wins with some seed")
}

/// Plays the bot's moves on screen until this many chapters are won. The bot sees only what has been saved.
fn follow_the_bot(player: &mut Player, chapters: usize) {
    while player.rig.named("chapter_won").len() + player.rig.named("side_quest_won").len() < chapters {
        let saved = SaveSlot::new(player.rig.game.saves().clone(), None, &story::built_in())
            .load()
            .expect("every move is saved");
        let game = Game::resume(story::built_in(), saved.game).unwrap();
        assert_eq!((game.battle().stage, game.battle().phase), (Stage::Playing, Team::Player));
        player.perform(&game, Bot::Careful.command(&game).unwrap());
    }
}

#[test]
fn keys_play_from_the_beginning_to_the_ending() {
    let chapters = story::built_in().chapters.len();
    let mut player = Player::with_keys(open(lucky_seed(chapters), screen("campaign")));
    player.begin();
    follow_the_bot(&mut player, chapters);
    assert_eq!((player.mode(), player.rig.named("finished").len()), (Mode::End, 1));
    assert_eq!(player.rig.tune(), Some(sound::Tune::Victory));
    for event in ["visited", "recruited", "healed", "level_up", "found", "escaped", "side_quest_won"] {
        assert!(!player.rig.named(event).is_empty(), "no {event}");
    }
    player.keys(&[Key::Enter, Key::Escape]);
    assert_eq!(player.state()["screen"], "title");
}

#[test]
fn a_blank_card_and_the_button_win_the_first_chapter() {
    let mut player = Player::with_card(open(lucky_seed(1), screen("campaign")));
    player.begin();
    follow_the_bot(&mut player, 1);
    assert_eq!(player.state()["chapter"], 2);
}

/// Presses keys at random, drawing as it goes, and returns the modes that it saw.
fn mash(player: &mut Player, seed: u64, presses: u32) -> HashSet<Mode> {
    let mut dice = Dice::seed_from_u64(seed);
    let often = [Key::Enter, Key::Enter, Key::Enter, Key::Up, Key::Down, Key::Down, Key::Left, Key::Right, Key::Right];
    let mut modes = HashSet::new();
    for _ in 0..presses {
        let any = *Key::all().choose(&mut dice).unwrap();
        let key = if dice.random_bool(0.25) { any } else { *often.choose(&mut dice).unwrap() };
        // Leaving for the title screen would end the test early.
        let leaves = !player.is_playing();
        player.key(if leaves { Key::Enter } else { key });
        if (player.is_playing() && modes.insert(player.mode())) || dice.random_bool(0.1) {
            player.rig.game.draw();
        }
    }
    modes
}

/// Backs out of whatever is open, and ends a phase.
fn play_on(player: &mut Player) {
    for _ in 0..20 {
        if !player.is_playing() {
            player.key(Key::Enter);
            continue;
        }
        player.skip();
        match player.mode() {
            Mode::Map => break,
            Mode::Menu(Page::Defeat) => player.choose("campaign-restart"),
            Mode::End => return,
            _ => player.key(Key::Backspace),
        }
    }
    assert_eq!(player.mode(), Mode::Map);
    let phases = player.rig.named("phase").len();
    player.key(Key::Zero);
    player.skip();
    assert!(player.rig.named("phase").len() > phases);
}

#[test]
fn random_keys_never_crash_it_or_leave_it_stuck() {
    let mut modes = HashSet::new();
    for seed in 0..12 {
        let mut player = match seed % 3 {
            0 => Player::with_keys(open(seed, screen("campaign"))),
            _ => at_the_menu_of(yard_with(str::to_owned), seed),
        };
        player.rig.game.screen_mut::<CampaignScreen>().debug = seed % 2 == 0;
        modes.extend(mash(&mut player, seed, 2000));
        play_on(&mut player);
    }
    for mode in [
        Mode::Move,
        Mode::Inspect,
        Mode::Target,
        Mode::Menu(Page::Forecast),
        Mode::Menu(Page::Spells),
        Mode::Battle,
        Mode::Menu(Page::Bag),
        Mode::Menu(Page::Item),
        Mode::Menu(Page::Shop),
        Mode::Menu(Page::Pause),
        Mode::Menu(Page::Panels),
    ] {
        assert!(modes.contains(&mode), "the keys never reached {mode:?}: {modes:?}");
    }
}

#[test]
fn the_widest_words_lose_no_letter_of_dialogue() {
    let speech = "W".repeat(150) + " \u{e9}\u{ff}";
    let widen = |text: &str| {
        let text = text.replace("\"Ash\"", &format!("\"{}\"", "W".repeat(16))).replace("Take this.", &speech);
        text.replace("The Yard", &"W".repeat(32)).replace("A Test", &"\u{c6}".repeat(32))
    };
    let mut player = at_the_menu_of(yard_with(widen), 0);
    player.begin();
    player.walk(&[(0, 2).into(), (2, 0).into()]);
    player.choose("choice-visit");
    player.skip();
    let said: String = player.rig.named("dialogue").iter().map(|page| page.fields["text"].as_str().unwrap()).collect();
    assert_eq!(said.split_whitespace().collect::<String>(), speech.replace(' ', ""));
    mash(&mut player, 0, 1000);
}

use std::{cell::Cell, rc::Rc};

use spell::Spell;
use ui::input::Action;

use super::*;
use crate::{
    Destination, Features, Game, Start,
    players::Options,
    shell::rig::StagedCamera,
    testing::{HeldCard, MemoryStorage, Rig, screen},
};

/// A box that has been switched on, and the language that its settings have been told to keep.
fn boot(disk: &MemoryStorage, language: Option<Language>) -> (Rig, Rc<Cell<Option<Language>>>) {
    let languages = Languages { asking: Asking::IfNew, ..Languages::default() };
    let stored = Rc::new(Cell::new(language));
    let settings = stored.clone();
    let start = Start {
        saves: disk.saves(),
        options: Options { preferences: crate::Preferences { language, ..Default::default() }, ..Options::default() },
        languages,
        features: Features { greets_newcomers: true, ..Features::default() },
        keep_options: Some(Box::new(move |options| settings.set(options.preferences.language))),
        ..Start::default()
    };
    (Rig::new(Game::new(start)), stored)
}

fn played_disk() -> MemoryStorage {
    MemoryStorage::default().with("scores", include_str!("../../../../../tests/fixtures/scores-v1.json"))
}

fn show_player(rig: &mut Rig, number: u8) {
    rig.hold(&[HeldCard::emblem(number)]);
    rig.wait(0.2);
    rig.hold(&[]);
    rig.wait(1.0);
}

#[test]
fn a_new_box_asks_and_takes_a_card_the_keys_or_the_button_alone() {
    let chosen_by = |act: &dyn Fn(&mut Rig)| {
        let (mut rig, stored) = boot(&MemoryStorage::default(), None);
        assert_eq!(rig.state()["screen"], "language");
        act(&mut rig);
        assert_eq!((rig.game.screen_name(), stored.get()), ("check", Some(words::language())));
        words::language()
    };
    let tap_after = |seconds: f64| {
        chosen_by(&|rig| {
            rig.wait(seconds);
            rig.press(0.1);
        })
    };
    let [english, french, chinese] = [Language::ENGLISH, Language::FRENCH, Language::CHINESE];
    assert_eq!([0.0, 3.0, 5.0].map(tap_after), [english; 3], "the mark stays put");
    assert_eq!(chosen_by(&|rig| rig.flash(Spell::MEND)), chinese);
    assert_eq!(chosen_by(&|rig| [Action::Right, Action::Confirm].into_iter().for_each(|it| rig.act(it))), french);
    let with_no_camera = |rig: &mut Rig| {
        rig.camera.unplug();
        [0.1, 0.1, 1.0].into_iter().for_each(|seconds| rig.press(seconds));
    };
    assert_eq!(chosen_by(&with_no_camera), chinese);
}

#[test]
fn a_box_that_has_been_played_or_has_a_language_does_not_ask() {
    assert_eq!(boot(&played_disk(), None).0.game.screen_name(), "title");
    assert_eq!(boot(&MemoryStorage::default(), Some(Language::FRENCH)).0.game.screen_name(), "check");
    assert_eq!(words::language(), Language::FRENCH);
}

#[test]
fn set_up_goes_round_the_languages_and_rewords_itself_at_once() {
    let (mut rig, stored) = boot(&played_disk(), None);
    rig.choose(&["title-setup"]);
    for language in [Language::FRENCH, Language::CHINESE, Language::ENGLISH] {
        rig.choose(&["language-choice"]);
        assert_eq!((stored.get(), words::language()), (Some(language), language));
        assert_eq!(rig.state()["menu"]["choices"][7], t!("setup-done"));
    }
    let told: Vec<_> = rig.named("language").iter().map(|line| &line.fields["language"]).collect();
    assert_eq!(told, ["fr", "zh-TW", "en"]);
}

#[test]
fn a_player_s_language_comes_with_their_card_outlasts_the_power_and_leaves_the_box_s_alone() {
    let disk = played_disk();
    let (mut rig, stored) = boot(&disk, Some(Language::FRENCH));
    show_player(&mut rig, 4);
    rig.game.open(screen("player"));
    rig.choose(&["language-choice"]);
    assert_eq!((stored.get(), words::language()), (Some(Language::FRENCH), Language::CHINESE));

    let (mut rig, _) = boot(&disk, Some(Language::FRENCH));
    let label = |rig: &Rig| rig.state()["menu"]["choices"].as_array().unwrap().last().cloned().unwrap();
    rig.game.open(Destination::Title);
    let in_french = label(&rig);
    show_player(&mut rig, 4);
    assert!(words::language() == Language::CHINESE && label(&rig) == t!("title-setup") && label(&rig) != in_french);
    rig.camera.unplug();
    rig.game.step(100.0, Default::default());
    assert_eq!(label(&rig), in_french, "the guest is back");
}

#[test]
fn a_stored_language_is_spoken_unless_it_is_no_longer_offered() {
    let disk = played_disk()
        .with("players", include_str!("../../../../../tests/fixtures/players-v1.json"))
        .with("player-1-face", include_str!("../../../../../tests/fixtures/face-v1.json"))
        .with("player-1-preferences", include_str!("../../../../../tests/fixtures/preferences-v1-language.json"));
    for (offered, spoken) in [(Language::CHINESE, Language::CHINESE), (Language::ENGLISH, Language::FRENCH)] {
        let languages = Languages { offered: vec![offered], usual: Language::FRENCH, ..Languages::default() };
        let start = Start { saves: disk.saves(), languages, ..Start::default() };
        show_player(&mut Rig::new(Game::new(start)), 5);
        assert_eq!(words::language(), spoken);
    }
}

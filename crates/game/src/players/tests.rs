use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use rules::{Difficulty, Pace, versus::Handicap};
use serde_json::{Value, json};
use spell::emblems;

use crate::{
    Destination, Saves,
    fight::scores::ScoreTable,
    games::{quest, saved_games},
    players::Players,
    testing::{HeldCard, MemoryStorage, Rig, screen},
};

fn boot(disk: &MemoryStorage) -> Rig {
    Rig::open_with(Destination::Title, Pace::Normal, disk.saves())
}

fn glimpse(rig: &mut Rig, id: &str) {
    let sign = rig.sign_of(id);
    rig.flash(sign);
}

fn best(saves: &Saves) -> Vec<u32> {
    ScoreTable::new(saves, "duel", Pace::Normal).best().iter().map(|entry| entry.score).collect()
}

fn released_box() -> MemoryStorage {
    MemoryStorage::default()
        .with("scores", include_str!("../../../../tests/fixtures/scores-v1.json"))
        .with("quest", include_str!("../../../../tests/fixtures/quest-v1.json"))
}

#[test]
fn a_card_on_the_title_changes_player_and_is_photographed_once_unless_redrawn() {
    let disk = MemoryStorage::default();
    let mut rig = boot(&disk);
    [5, 9, 5].into_iter().for_each(|number| rig.show(HeldCard::emblem(number)));
    let numbers =
        |rig: &Rig, event| rig.named(event).iter().map(|line| line.fields["number"].clone()).collect::<Value>();
    assert_eq!([numbers(&rig, "player"), numbers(&rig, "face")], [json!([5, 9, 5]), json!([5, 9])]);

    let mut rig = boot(&disk);
    assert_eq!(rig.state()["player"], Value::Null);
    rig.show(HeldCard::emblem(9));
    rig.game.open(screen("player"));
    rig.choose(&["player-redraw"]);
    assert_eq!(numbers(&rig, "face"), json!([]));
    rig.show(HeldCard::emblem(9));
    assert_eq!(numbers(&rig, "face"), json!([9]));
}

#[test]
fn each_player_has_their_own_choices_and_bests_and_the_shared_table_has_all() {
    let disk = released_box();
    let mut rig = boot(&disk);
    rig.game.players().change_to(Some(4));
    ScoreTable::new(&rig.game.players().current().saves, "duel", Pace::Normal).record(None, 7);
    rig.game.open(screen("scores"));
    let owners = |rig: &Rig| {
        rig.state()["duel"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| json!([row["player"], row["score"]]))
            .collect::<Value>()
    };
    assert_eq!(owners(&rig), json!([[null, 12], [4, 7], [null, 3]]));
    let sign = rig.sign_at(3);
    rig.flash(sign);
    assert_eq!(owners(&rig), json!([[4, 7]]));
    rig.game.open(screen("player"));
    for row in 0..3 {
        let sign = rig.sign_at(row);
        rig.flash(sign);
    }

    let everybody = boot(&disk).game.players().everybody();
    let choices: Vec<_> = everybody
        .iter()
        .map(|player| (player.preferences.pace, player.preferences.difficulty, player.preferences.handicap))
        .collect();
    assert_eq!(choices, [Default::default(), (Pace::Relaxed, Difficulty::Hard, Handicap::Small)]);
    assert_eq!(rig.game.options().preferences.pace, Pace::Normal);
}

#[test]
fn the_guest_s_games_can_be_handed_over_and_a_removed_player_comes_back_with_them() {
    let disk = released_box();
    let mut rig = boot(&disk);
    rig.show(HeldCard::emblem(4));
    rig.choose(&["guest-offer.no", "title-setup", "setup-family", "family-hand-over", "Player 1"]);
    let bests = || boot(&disk).game.players().everybody().iter().map(|player| best(&player.saves)).collect::<Vec<_>>();
    assert_eq!(bests(), [vec![], vec![12, 3]]);

    rig.choose(&["family-remove"]);
    glimpse(&mut rig, "Player 1");
    assert_eq!(bests().len(), 2, "a glimpse removes nobody");
    rig.choose(&["Player 1"]);
    assert_eq!((bests().len(), rig.game.players().current().number), (1, None));
    rig.choose(&["family-bring-back", "Player 1"]);
    assert_eq!(bests(), [vec![], vec![12, 3]]);
}

#[test]
fn an_erased_run_comes_back_from_set_up() {
    let mut rig = boot(&released_box());
    let saves = rig.game.saves().clone();
    saves.erase::<quest::Save>();
    assert!(saves.load::<quest::Save>().is_none());
    rig.choose(&["title-setup", "setup-family", "family-bring-back", "title-quest"]);
    assert!(saves.load::<quest::Save>().is_some() && saves.erased::<quest::Save>().is_none());
}

fn bests(players: &Players) -> Vec<Vec<u32>> {
    players.everybody().iter().map(|player| best(&player.saves)).collect()
}

#[test]
fn handing_over_merges_in_one_transaction_and_never_moves_a_language_or_a_pace() {
    let disk = released_box()
        .with("players", include_str!("../../../../tests/fixtures/players-v1.json"))
        .with("player-1-preferences", include_str!("../../../../tests/fixtures/preferences-v1-language.json"));
    let players = boot(&disk).game.players().clone();
    let member = players.member(5).unwrap();
    let (own, mut given) = (players.player(member).saves, players.guest().saves.load::<quest::Save>().unwrap());
    ScoreTable::new(&own, "duel", Pace::Normal).record(None, 7);
    let guest_s_score = given.run.score;
    given.run.score += 1;
    own.save(&given);
    disk.transactions.take();
    for _ in 0..2 {
        saved_games::hand_over(&players, member);
        let preferences = players.player(member).preferences;
        assert_eq!(bests(&players), [vec![], vec![12, 7, 3]]);
        assert_eq!((preferences.pace, preferences.language.is_some()), (Pace::Relaxed, true));
        let runs = [own.load::<quest::Save>(), own.erased()].map(|save| save.unwrap().run.score);
        assert_eq!(runs, [guest_s_score + 1, guest_s_score], "her own run stays, and the other can be brought back");
    }
    assert_eq!(disk.transactions.take().len(), 1);
}

#[test]
fn forgetting_asks_first_and_then_leaves_nothing_and_the_card_starts_afresh() {
    let disk = MemoryStorage::default();
    let mut rig = boot(&disk);
    rig.show(HeldCard::emblem(4));
    ScoreTable::new(&rig.game.players().current().saves, "duel", Pace::Normal).record(None, 7);
    rig.choose(&["title-setup", "setup-family", "family-forget", "Player 1"]);
    glimpse(&mut rig, "family-forget.yes");
    rig.choose(&["family-forget.no"]);
    assert_eq!(bests(rig.game.players()), [vec![], vec![7]]);
    rig.choose(&["family-forget", "Player 1", "family-forget.yes"]);
    assert_eq!(disk.records.borrow().keys().map(|key| &*key.kind).collect::<Vec<_>>(), ["household"]);
    assert_eq!(rig.game.players().current().number, None);

    boot(&disk).game.players().change_to(Some(4));
    assert_eq!(disk.records.borrow().keys().last().unwrap().player, 2, "a key is never used again");
}

#[test]
fn set_up_hands_unclaimed_games_and_their_face_to_a_player() {
    let disk = MemoryStorage::default()
        .with("player-3-face", include_str!("../../../../tests/fixtures/face-v1.json"))
        .with("player-3-scores", include_str!("../../../../tests/fixtures/scores-v1.json"));
    let mut rig = boot(&disk);
    let players = rig.game.players().clone();
    players.change_to(Some(4));
    assert_eq!(bests(&players), [[0; 0]; 2]);
    rig.choose(&[
        "title-setup",
        "setup-family",
        "family-unclaimed",
        &words::t!("family-unclaimed.one", number = 1),
        "Player 1",
    ]);
    assert_eq!((bests(&players), players.unclaimed().len()), (vec![vec![], vec![12, 3]], 0));
    assert!(players.face(players.member(4).unwrap()).is_some());

    let face = include_str!("../../../../tests/fixtures/face-v1.json");
    let players = Players::new(released_box().with("player-1-face", face).saves(), Default::default());
    players.hand_out(players.unclaimed()[0], None);
    assert_eq!(bests(&players), [[12, 3]], "a face alone takes nobody's games away");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Each child scores once, with a number of their own, which must then follow them wherever they are.
    #[test]
    fn each_change_is_one_transaction_and_nobody_gets_another_s_games(steps in vec((0..8, 4..8u8), 0..120)) {
        let disk = MemoryStorage::default();
        let (mut owners, mut scores) = (Vec::new(), 1..);
        for (step, card) in steps {
            let players = Players::new(disk.saves(), Default::default());
            let removed = players.removed().into_iter().find(|member| member.number == card);
            disk.transactions.take();
            match (step, players.member(card), removed) {
                (0, _, Some(removed)) => players.bring_back(removed),
                (1, Some(member), _) => players.forget(member),
                (_, Some(member), _) => players.remove(member),
                (_, None, _) => players.change_to(Some(card)),
            }
            prop_assert_eq!(disk.transactions.take().len(), 1);
            for member in players.members().into_iter().chain(players.removed()) {
                let saves = players.player(member).saves;
                if owners.iter().all(|&(owner, _)| owner != member) {
                    let score = scores.next().unwrap();
                    ScoreTable::new(&saves, "duel", Pace::Normal).record(None, score);
                    owners.push((member, score));
                }
                prop_assert!(matches!(best(&saves)[..], [score] if owners.contains(&(member, score))));
            }
            prop_assert!(players.removed().len() <= 16 && players.unclaimed().is_empty());
        }
    }
}

#[test]
fn once_the_key_has_been_shown_set_up_needs_it_unless_the_settings_say_otherwise() {
    let disk = MemoryStorage::default();
    let mut rig = boot(&disk);
    rig.choose(&["title-setup"]);
    rig.show(HeldCard::emblem(emblems::KEY));

    let mut rig = boot(&disk);
    rig.choose(&["title-setup", "setup-sound"]);
    assert!(rig.state()["locked"] == true && !rig.game.options().mute);
    rig.show(HeldCard::emblem(emblems::KEY));
    rig.choose(&["setup-sound"]);
    assert!(rig.game.options().mute);

    let mut rig = boot(&disk);
    rig.game.players().ignore_key();
    rig.choose(&["title-setup"]);
    assert_eq!(rig.state()["locked"], false);
}

#[test]
fn version_1_opens_whole() {
    let disk = MemoryStorage::default()
        .with("players", include_str!("../../../../tests/fixtures/players-v1.json"))
        .with("player-1-face", include_str!("../../../../tests/fixtures/face-v1.json"))
        .with("player-1-preferences", include_str!("../../../../tests/fixtures/preferences-v1.json"));
    let players = boot(&disk).game.players().clone();
    let (member, removed) = (players.member(5).unwrap(), players.removed());
    let player = players.player(member);
    assert_eq!(
        (player.preferences.pace, player.preferences.difficulty, player.preferences.handicap),
        (Pace::Relaxed, Difficulty::Hard, Handicap::Small)
    );
    assert!(players.face(member).is_some() && players.is_locked());
    assert_eq!(removed.iter().map(|member| member.number).collect::<Vec<_>>(), [9]);
}

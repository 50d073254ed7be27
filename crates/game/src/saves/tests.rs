use serde::{Deserialize, Serialize};

use super::{erased::MOST_ERASED, *};
use crate::testing::MemoryStorage;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Gold {
    coins: u32,
}

impl Stored for Gold {
    const NAME: &'static str = "gold";
    const VERSION: u32 = 2;

    fn migrate(data: serde_json::Value, _version: u32) -> serde_json::Value {
        serde_json::json!({ "coins": data })
    }
}

fn holding(version: u32, json: &str) -> MemoryStorage {
    let disk = MemoryStorage::default();
    disk.records.borrow_mut().insert(Key::of::<Gold>(GUEST), Record { version, json: json.into() });
    disk
}

fn erased_coins(saves: &Saves) -> Vec<u32> {
    saves.erased_runs(Gold::NAME).iter().map(|key| saves.load_at::<Gold>(key).unwrap().coins).collect()
}

#[test]
fn an_older_record_is_migrated() {
    assert_eq!(holding(1, "7").saves().load(), Some(Gold { coins: 7 }));
}

#[test]
fn a_record_that_cannot_be_understood_gives_one_notice_and_outlasts_the_next_save() {
    for (version, json) in [(2, "\"seven\""), (3, "{\"coins\":7}")] {
        let disk = holding(version, json);
        let saves = disk.saves();
        assert_eq!([saves.load::<Gold>(), saves.load()], [None, None]);
        saves.save(&Gold { coins: 1 });
        assert_eq!(saves.notices(), ["A damaged save was set aside as gold-damaged."]);
        assert!(disk.records.borrow().values().any(|record| &*record.json == json));
    }
}

#[test]
fn each_player_keeps_their_last_five_erased_runs_and_bringing_one_back_drops_none() {
    let saves = Saves::default();
    let sister = saves.of_player(1);
    for (player, coins) in [(&sister, 100)].into_iter().chain((1..=7).map(|coins| (&saves, coins))) {
        player.save(&Gold { coins });
        player.erase::<Gold>();
    }
    assert_eq!((erased_coins(&saves), erased_coins(&sister)), (vec![7, 6, 5, 4, 3], vec![100]));

    saves.save(&Gold { coins: 8 });
    saves.bring_back(&saves.erased_runs(Gold::NAME)[MOST_ERASED - 1], saves.key::<Gold>());
    assert_eq!((saves.load(), erased_coins(&saves)), (Some(Gold { coins: 3 }), vec![8, 7, 6, 5, 4]));
}

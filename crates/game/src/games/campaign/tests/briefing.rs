//! Difficulty, the party and selling, with no keyboard.

use rules::{Difficulty, campaign::Pos};
use ui::input::Key;

use super::{Player, at_the_menu_of, open, yard_with};
use crate::{
    Destination,
    screen::events::{Mode, Page},
    testing::HeldCard,
};

fn by_card(edit: impl Fn(&str) -> String) -> Player {
    Player::with_card(open(1, Destination::CampaignFolder(yard_with(edit), "yard".into())))
}

#[test]
fn a_row_changes_the_difficulty_by_card_and_the_space_bar_by_key() {
    let mut player = by_card(str::to_owned);
    ["campaign-new-game", "campaign-difficulty", "campaign-begin"].into_iter().for_each(|id| player.choose(id));
    player.skip();
    assert_eq!((player.scene().game.difficulty(), player.unit("Pirate").hp), (Difficulty::Hard, 21));

    let mut player = at_the_menu_of(yard_with(str::to_owned), 1);
    player.keys(&[Key::Enter, Key::Space, Key::Space]);
    assert_eq!(player.choices().len(), 4);
    player.key(Key::Enter);
    assert_eq!((player.scene().game.difficulty(), player.unit("Pirate").hp), (Difficulty::Gentle, 15));
}

#[test]
fn rows_and_hero_cards_choose_who_goes() {
    let mut player = by_card(|text| text.replace("start = ", "party = 2\nstart = "));
    player.takes_what_is_offered = false;
    player.begin();
    assert_eq!(player.mode(), Mode::Menu(Page::Party));
    let resting = |player: &Player| player.scene().game.company().iter().map(|unit| unit.resting).collect::<Vec<_>>();
    // The healer is suggested, so the party is full when Birch is called.
    player.keys(&[Key::Down, Key::Enter]);
    assert_eq!((resting(&player), player.rig.named("refused").len()), (vec![false, true, false], 1));
    for card in [22, 21] {
        player.rig.hold(&[HeldCard::emblem(card)]);
        player.rig.wait(1.0);
    }
    assert_eq!(resting(&player), [false, false, true]);
}

#[test]
fn a_sale_commits_the_walk_and_leaving_the_shop_ends_the_turn() {
    let mut player = by_card(|text| text.replace("stock = ", "buys = true\nstock = "));
    player.begin();
    player.walk(&[Pos::new(0, 2), Pos::new(2, 1)]);
    ["choice-armory", "armory-sell", "rapier", "campaign-back", "armory-leave"]
        .into_iter()
        .for_each(|id| player.choose(id));
    let ash = player.unit("Ash");
    assert_eq!((player.scene().battle.gold, ash.bag.len(), ash.pos, ash.acted), (1150, 2, Pos::new(2, 1), true));
}

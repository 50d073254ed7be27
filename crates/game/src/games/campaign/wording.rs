//! The catalogue's words for what the rules know only by id.

use rules::Difficulty;
use rules::campaign::{ActionKind, FightEffect, Game, Goal, MapEffect, Mismatch, Pos, Refusal, Skill, Stat};
use spell::Spell;
use ui::Choice;
use words::t;

pub fn refusal(refusal: Refusal) -> String {
    t!(match refusal {
        Refusal::NotNow => "refusal-not-now",
        Refusal::NotItsTurn => "refusal-not-its-turn",
        Refusal::StillShopping => "refusal-still-shopping",
        Refusal::OutOfReach => "refusal-out-of-reach",
        Refusal::NotHere => "refusal-not-here",
        Refusal::BadTarget => "refusal-bad-target",
        Refusal::BadItem => "refusal-bad-item",
        Refusal::BagFull => "refusal-bag-full",
        Refusal::NotHurt => "refusal-not-hurt",
        Refusal::NoGold => "refusal-no-gold",
        Refusal::NoSpells => "refusal-no-spells",
        Refusal::NoMana => "refusal-no-mana",
        Refusal::TooWeak => "refusal-too-weak",
        Refusal::NoRewind => "refusal-no-rewind",
        Refusal::PromotionLevel(level) => return t!("refusal-promotion-level", level = level),
        Refusal::NoPromotion => "refusal-no-promotion",
        Refusal::PartyFull => "refusal-party-full",
        Refusal::LordMustGo => "refusal-lord-must-go",
        Refusal::LordLeavesLast => "refusal-lord-leaves-last",
    })
}

pub fn mismatch(mismatch: &Mismatch) -> String {
    let about = |id, name: &str| t!(id, name = name);
    let cause = match mismatch {
        Mismatch::NoChapter(id) => about("mismatch-no-chapter", id),
        Mismatch::NoClass(id) => about("mismatch-no-class", id),
        Mismatch::NoCharacter(id) => about("mismatch-no-character", id),
        Mismatch::NoItem(id) => about("mismatch-no-item", id),
        Mismatch::OffTheMap(name) => about("mismatch-off-the-map", name),
        Mismatch::CannotStand(name, terrain) => t!("mismatch-cannot-stand", name = name, terrain = terrain.id()),
        Mismatch::LordCannotStart(id) => about("mismatch-lord-cannot-start", id),
        Mismatch::DamagedUnit(name) => about("mismatch-unit", name),
        Mismatch::DamagedCompany => t!("mismatch-company"),
        Mismatch::DamagedBattle => t!("mismatch-battle"),
        Mismatch::DamagedRewinds => t!("mismatch-rewinds"),
    };
    t!("mismatch", cause = cause)
}

/// What an action is called on this tile.
pub fn action(game: &Game, kind: ActionKind, at: Pos) -> String {
    match kind {
        ActionKind::Next if game.chapter().goal == Goal::Escape => t!("choice-escape"),
        ActionKind::Visit if game.open_site(at).is_some_and(|site| site.chest) => t!("choice-open"),
        _ => t!(&format!("choice-{}", kind.id())),
    }
}

pub fn difficulty(difficulty: Difficulty) -> String {
    t!(&format!("player-difficulty.{}", difficulty.id()))
}

pub fn stat(stat: Stat) -> String {
    t!(&format!("stat-{}", stat.id()))
}

/// A skill's name, and what it does.
pub fn skill(skill: Skill) -> [String; 2] {
    let amount = match skill {
        Skill::Woodcraft => Skill::WOODCRAFT_CRITICAL,
        Skill::Pickpocket => Skill::PICKPOCKET_GOLD,
        Skill::Grace => Skill::GRACE_HP,
        Skill::Bulwark | Skill::QuickDraw => 0,
    };
    [t!(&format!("skill-{}", skill.id())), t!(&format!("skill-{}.summary", skill.id()), amount = amount)]
}

/// What a card does to a fight, in one line.
pub fn fight_effect(spell: Spell) -> String {
    let FightEffect { damage, heal, armour, blood, .. } = FightEffect::of(spell);
    t!(&format!("fight-spell-{}", spell.key()), damage = damage, heal = heal, armour = armour, blood = blood)
}

/// What a card does on the map, in one line.
pub fn map_effect(spell: Spell) -> String {
    let MapEffect { damage, heal, blood, barrier, .. } = MapEffect::of(spell);
    t!(&format!("map-spell-{}", spell.key()), damage = damage, heal = heal, blood = blood, turns = barrier)
}

/// A choice with the text `id`, and that text's note.
pub fn noted<T>(value: T, id: &str) -> Choice<T> {
    Choice::new(value, t!(id)).note(t!(&format!("{id}.note")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spell_s_line_fits_the_forecast_and_gives_the_rules_numbers() {
        let lines = || Spell::ALL.map(|spell| [fight_effect(spell), map_effect(spell)]).concat();
        for line in words::BUILT_IN.into_iter().flat_map(|(language, _)| words::speaking(language, lines)) {
            assert!(ui::Font::Body.width(&line) < 330, "{line}");
        }
        assert_eq!(fight_effect(Spell::GAMBIT), "Lose 5 HP, +6 damage, never miss");
    }
}

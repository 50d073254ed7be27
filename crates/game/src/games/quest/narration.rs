//! What is said in a round of a quest, and each of Quest's spoken lines that takes an argument.

use rules::quest::{
    Worn,
    book::{self, LEVELS},
};
use spell::Spell;
use ui::input::Input;
use words::{Named, t};

use super::{battle::Battle, looks, pair_view::TAUGHT_ROUNDS};
use crate::screen::{Phrase, speech::wording};

impl Battle {
    /// `is_first` says that this is the run's first fight.
    pub fn narration(&self, is_first: bool, input: &Input) -> Vec<Phrase> {
        if input.sight.is_none() {
            return vec![Phrase::id("no-camera").advice()];
        }
        let (fight, opponent) = (&self.fight, &self.fight.opponent);
        let mut phrases = Vec::new();
        if self.awaits_tap() {
            phrases.push(if self.is_fatal() {
                Phrase::id("say-fatal")
            } else {
                Phrase::id("say-tap-to-cast").instruction()
            });
        }
        if let Some(lesson) = fight.lesson() {
            phrases.push(Phrase::shown(looks::lesson(&lesson.id)).lesson());
            phrases.push(Phrase::shown(wording::show(lesson.card.spell)).advice());
            phrases.extend(lesson.card.element.map(|it| Phrase::id(format!("say-turn-{}", it.id())).advice()));
            return phrases;
        }
        if fight.is_for_two() && is_first && fight.rounds < TAUGHT_ROUNDS {
            phrases.push(Phrase::id(format!("lesson-for-two-{}", fight.rounds + 1)).lesson());
        } else if self.is_tip_due {
            phrases.push(Phrase::shown(looks::tip(opponent.foe, opponent.phase)).lesson());
        }
        phrases.extend(wording::foe_move(opponent.intent.map(|intent| intent.cast), true));
        if fight.is_for_two() && fight.heroes.iter().any(|hero| hero.has_fallen()) {
            phrases.push(Phrase::id("quest-needs-healing").advice());
        }
        let is_card_used = !fight.is_for_two() && input.table.in_view().next().is_some_and(|shown| shown.spent);
        phrases.extend(is_card_used.then(|| Phrase::id("quest-card-used.detail").advice()));
        phrases.push(Phrase::id("say-your-move").instruction());
        phrases
    }
}

pub fn spoken_lines() -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for foe in book::foes() {
        let is_boss = foe.phase_count() > 1;
        let banners =
            if is_boss { ["quest-meet-boss", "quest-rage"] } else { ["quest-meet-common", "quest-meet-elite"] };
        lines.extend(banners.map(|id| (format!("{id}-{}", foe.id), t!(id, name = looks::foe_name(foe)))));
    }
    for item in book::items() {
        let effect =
            |level| (format!("equipment-{}.effect-{level}", item.id), looks::item_effect(Worn { item, level }));
        lines.extend((1..=LEVELS).map(effect));
    }
    lines.extend(Spell::ALL.map(|it| (format!("quest-study-{}", it.key()), t!("quest-study", spell = it.name()))));
    for rank in 0..=book::odds().ranks.len() {
        lines.push((format!("quest-rank-{rank}"), t!("quest-rank", rank = rank)));
        lines.extend(
            (rank > 0).then(|| (format!("quest-rank.unlocked-{rank}"), t!("quest-rank.unlocked", rank = rank))),
        );
    }
    let ending = |hero: &book::Hero| {
        (format!("quest-epilogue-{}", hero.id), t!("quest-epilogue", name = looks::hero_name(hero)))
    };
    lines.extend(book::heroes().iter().map(ending));
    for (hero, partner) in
        book::heroes().iter().flat_map(|hero| book::heroes().iter().map(move |partner| (hero, partner)))
    {
        let text = || t!("quest-epilogue.two", name = looks::hero_name(hero), partner = looks::hero_name(partner));
        lines.extend(
            (hero.id != partner.id).then(|| (format!("quest-epilogue.two-{}-{}", hero.id, partner.id), text())),
        );
    }
    lines
}

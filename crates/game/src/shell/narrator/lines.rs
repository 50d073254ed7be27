//! Every line that the box can say. `spellbox lines` prints them, and `make voices` records them.

use std::collections::HashMap;

use spell::{Spell, emblems};

use crate::{
    games::GAMES,
    pages::help,
    players::{self, name_of_card},
    screen::speech::wording,
};

/// The texts that are spoken, of those that take no argument. A `*` stands for anything.
const SPOKEN: &str = "say-* language-name language-choice* spell-* element-* back guest no-camera power-off.advice \
    pace-* title-* who-* switch-offer* guest-offer* erase-needs-card time-warning goodnight* scores-own scores-shared \
    player-* setup-* volume-* check* built-in* family-* fight-too-slow fight-no-* duel-* versus-* knock-out-* \
    picker-heading trials-* quest-* hero-* rank-rule-* figure-* act-* lesson-* equipment-* hint-* refusal-* cast-* \
    order-* campaign-* side-quest* party-* choice-* bag-* armory-leave armory-sell forecast-fight forecast-spell \
    forecast-no-spell announce-*-phase announce-promoted announce-level-up chapter-victory chapter-defeat story-* \
    stick-menu* stick-update.later stick-update.yes stick-update.never stick-backups.undo stick-restore.no \
    stick-restore.yes stick-report.* stick-check-row stick-back stick-ok workshop-*";
/// Those among them that are only ever shown.
const UNSPOKEN: &str = "say-show.* title-wake title-demonstration setup-*-side setup-advice setup-light* setup-focus* \
    setup-height* setup-card* setup-button* setup-buzzer* setup-camera setup-screen setup-measuring setup-*.detail \
    duel-goal* duel-shapes versus-*-half versus-locked versus-hidden versus-pick versus-another-card versus-waiting \
    quest-intent quest-tag-* quest-your-move* quest-find* quest-foe-rests* quest-clock-waits quest-show-card \
    quest-elements quest-slot-empty quest-reward quest-chest campaign-enemy-* campaign-foes campaign-next-weapon \
    campaign-yet-to-act bag-title bag-free-slot story-terrain-* story-class-* story-promoted-* story-extra-* \
    workshop-monster";

/// A line, in the language that is being spoken.
pub struct ScriptLine {
    /// The text's id, and for a text with arguments, what it is about.
    pub id: String,
    pub text: String,
    /// Who says it in the built-in campaign.
    pub speaker: Option<String>,
}

fn matches(patterns: &[&str], id: &str) -> bool {
    patterns.iter().any(|pattern| match pattern.split_once('*') {
        Some((start, end)) => id.starts_with(start) && id.ends_with(end),
        None => *pattern == id,
    })
}

pub fn spoken_lines() -> Vec<ScriptLine> {
    let campaign = story::built_in();
    let speakers: HashMap<_, _> = campaign.said().into_iter().filter_map(|(who, words)| words.id().zip(who)).collect();
    let line =
        |(id, text): (String, String)| ScriptLine { speaker: speakers.get(&*id).map(|who| who.to_string()), id, text };
    texts(|_| true).map(line).collect()
}

/// The ids that each text has. The story's lines are left out, since they are always asked for by id.
pub(super) fn ids_by_text() -> HashMap<String, Vec<String>> {
    let is_name = |id: &str| !id.starts_with("story-") || matches(&["story-cast-*", "story-item-*", "*-title"], id);
    let mut ids = HashMap::<_, Vec<_>>::new();
    texts(is_name).for_each(|(id, text)| ids.entry(text).or_default().push(id));
    ids
}

fn texts(is_wanted: fn(&str) -> bool) -> impl Iterator<Item = (String, String)> {
    let [spoken, unspoken] = [SPOKEN, UNSPOKEN].map(|patterns| patterns.split(' ').collect::<Vec<_>>());
    let ids = words::ids().filter(move |id| is_wanted(id) && matches(&spoken, id) && !matches(&unspoken, id));
    let plain = ids.filter_map(|id| words::find(&id).map(|text| (id, text)));
    plain.chain(shared_lines()).chain(GAMES.iter().flat_map(|game| (game.spoken_lines)()))
}

/// The texts with arguments that belong to no one game.
fn shared_lines() -> Vec<(String, String)> {
    let names = (1..).zip(emblems::PLAYERS).map(|(place, card)| (format!("player-{place}"), name_of_card(Some(card))));
    let of_spell = |spell: Spell| {
        [
            ("say-show", wording::show(spell)),
            ("say-intent", wording::intent(spell)),
            ("say-effect", help::effect(spell)),
        ]
        .map(|(id, text)| (format!("{id}-{}", spell.key()), text))
    };
    names.chain(Spell::ALL.into_iter().flat_map(of_spell)).chain(players::spoken_values()).collect()
}

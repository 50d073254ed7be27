//! What an author may write, but can hardly mean. A campaign with warnings still plays.

use std::sync::Arc;

use toml_fields::Field;

use crate::campaign::{Campaign, Chapter, Game, Goal, Id, Line, Purpose, Role, Team, Trigger, Unit};

/// Warns of a unit that has weapons or staves, and can use none of them.
pub fn unarmed(file: &str, row: Field, unit: &Unit, name: &str, campaign: &mut Campaign) {
    let items = unit.bag.iter().map(|item| campaign.item(item.id));
    let arms: Vec<_> =
        items.filter(|item| matches!(item.purpose, Purpose::Weapon(_) | Purpose::Staff { .. })).collect();
    if !arms.is_empty() && !arms.iter().any(|item| campaign.can_use(unit, item)) {
        let arms: Vec<&str> = arms.iter().map(|item| item.name.as_str()).collect();
        let wields: Vec<&str> = campaign.class(unit.class).wields.iter().map(|family| &**family).collect();
        let wields = if wields.is_empty() { "nothing".to_owned() } else { wields.join(" and ") };
        let cause = format!("{name} can use none of their weapons ({}): the class wields {wields}", arms.join(", "));
        campaign.warnings.note(file, Some(row.line()), cause);
    }
}

/// Where a chapter's scenes are written, and who could be on its map.
pub struct Staging {
    pub file: String,
    /// One for each scene.
    pub lines: Vec<usize>,
    pub present: Vec<Id>,
    /// The line of the company's tiles.
    pub start_line: Option<usize>,
}

/// Warns of each scene that can never play. Only the whole `campaign` shows who speaks only while on the map.
pub fn unplayable(chapter: &Chapter, staging: &Staging, campaign: &Campaign) -> Vec<(usize, String)> {
    let absent = |who: Id| !staging.present.contains(&who);
    let foes = || chapter.arrivals.iter().map(|arrival| &arrival.unit).filter(|unit| unit.team == Team::Enemy);
    let silent =
        |line: &Line| line.who.is_some_and(|who| absent(who) && campaign.cast.get(who).is_some_and(|it| it.joins));
    let raiders = foes().any(|foe| foe.role == Role::Raid);
    let why = |trigger: Trigger, lines: &[Line]| match (trigger, chapter.goal) {
        (Trigger::Fight(who) | Trigger::Fall(who), _) if absent(who) => {
            Some(format!("{} is not in this chapter", campaign.name_of(who)))
        }
        (Trigger::Turn(turn), Goal::HoldOut(last)) if turn > last => Some(format!("the chapter ends with turn {last}")),
        (Trigger::Fight(_) | Trigger::Fall(_) | Trigger::Hurt | Trigger::Kill | Trigger::Level, _)
            if foes().next().is_none() =>
        {
            Some("the chapter has no enemies".to_owned())
        }
        (Trigger::Raid, _) if !raiders || chapter.sites.is_empty() => {
            Some("it needs an enemy whose role is raid, and a village or a chest".to_owned())
        }
        _ if lines.is_empty() => Some("it has no lines".to_owned()),
        _ => lines.iter().all(silent).then(|| "none of its speakers has joined the company yet".to_owned()),
    };
    let scenes = chapter.scenes.iter().zip(&staging.lines);
    scenes
        .filter_map(|((trigger, lines), &line)| {
            Some((line, format!("this scene can never play: {}", why(*trigger, lines)?)))
        })
        .collect()
}

/// Warns of each chapter whose map has no room for the whole company. This plays the campaign, which must be sound.
pub fn crowded(campaign: Campaign, stagings: &[Staging]) -> Campaign {
    const MOST_NAMED: usize = 8;
    let campaign = Arc::new(campaign);
    let crowded_out = Game::crowded_out(&campaign);
    let mut campaign = Arc::unwrap_or_clone(campaign);
    for (staging, units) in stagings.iter().zip(crowded_out).filter(|(_, units)| !units.is_empty()) {
        let names: Vec<&str> = units.iter().take(MOST_NAMED).map(|unit| campaign.name(unit)).collect();
        let others =
            if units.len() > MOST_NAMED { format!(" and {} more", units.len() - MOST_NAMED) } else { String::new() };
        let cause = format!(
            "the map has no free tile for {}{others}, who would wait for the next chapter: make it larger, or set party",
            names.join(", ")
        );
        campaign.warnings.note(&staging.file, staging.start_line, cause);
    }
    campaign
}

//! `spellbox check` on a campaign folder.

use rules::campaign::{CARDS_FILE, Campaign, Goal};

use crate::{app::campaign_folder::Folder, terminal::print};

pub const HOW_TO_USE_A_FILE: &str = "if it is a chapter, add it to \"chapters\" in campaign.toml";

/// Tells of the campaign that `folder` has given.
pub fn report(folder: &Folder, campaign: &Campaign) -> anyhow::Result<()> {
    print(format!("\"{}\" is ready to play.", campaign.title))?;
    let mut number = 0;
    for chapter in &campaign.chapters {
        let goal = match chapter.goal {
            Goal::Castle => "reach the castle".to_owned(),
            Goal::HoldOut(turns) => format!("hold out to the end of turn {turns}"),
            Goal::Boss => "beat the boss".to_owned(),
            Goal::Rout => "beat every enemy".to_owned(),
            Goal::Escape => "escape".to_owned(),
        };
        let ward = chapter.protects.map(|who| format!(", and protect {}", campaign.name_of(who))).unwrap_or_default();
        number += usize::from(!chapter.optional);
        let mark = if chapter.optional { "   +".to_owned() } else { format!("{number:3}.") };
        print(format!("{mark} {} ({} by {}): {goal}{ward}", chapter.title, chapter.map.width(), chapter.map.height()))?;
    }
    let cards: Vec<_> = campaign.heroes().map(|(number, hero)| format!("{number} {}", campaign.name(hero))).collect();
    print(format!("Hero cards: {}.", cards.join(", ")))?;
    if !campaign.cards_are_fixed {
        print(format!(
            "Some of those numbers would change with the cast. `spellbox cards --set heroes --from FOLDER` fixes them, in {CARDS_FILE}."
        ))?;
    }
    folder.warnings(campaign).into_iter().try_for_each(print)?;
    super::voices::notes_on_campaign(folder, campaign).into_iter().try_for_each(print)?;
    for file in folder.unused().filter(|file| !super::is_the_settings_file(file)) {
        print(format!("{} is not used and was not checked: {HOW_TO_USE_A_FILE}.", file.display()))?;
    }
    Ok(folder.notes().into_iter().try_for_each(print)?)
}

//! `spellbox check` on a campaign folder.

use rules::campaign::{Campaign, Goal};

use crate::{app::campaign_folder::Folder, terminal::print};

pub const HOW_TO_USE_A_FILE: &str = "if it is a chapter, add it to \"chapters\" in campaign.toml";

/// Tells of the campaign that `folder` has given.
pub fn report(folder: &Folder, campaign: &Campaign) -> anyhow::Result<()> {
    print(format!("\"{}\" is ready to play.", campaign.title))?;
    for (chapter, number) in campaign.chapters.iter().zip(1..) {
        let goal = match chapter.goal {
            Goal::Castle => "reach the castle".to_owned(),
            Goal::HoldOut(turns) => format!("hold out to the end of turn {turns}"),
        };
        print(format!("{number:3}. {} ({} by {}): {goal}", chapter.title, chapter.map.width(), chapter.map.height()))?;
    }
    for file in folder.unused().filter(|file| !super::is_the_settings_file(file)) {
        print(format!("{} is not used and was not checked: {HOW_TO_USE_A_FILE}.", file.display()))?;
    }
    Ok(folder.notes().into_iter().try_for_each(print)?)
}

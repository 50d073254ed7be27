//! How the program hands people's own campaigns to the game, which never touches a disk.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use rules::campaign::Campaign;

/// Looks for people's own campaigns.
pub type Library = Box<dyn Fn() -> Listing>;

/// The campaigns that have been found.
pub struct Listing {
    /// Their folders' or zip files' names.
    pub names: Vec<String>,
    pub loader: Box<dyn CampaignLoader>,
}

/// Reads the campaigns of a [`Listing`], each of which is known by its index there.
pub trait CampaignLoader {
    /// Asks for the whole of one campaign. The answer is [`Loading::Loaded`] or [`Loading::Refused`].
    fn load(&mut self, index: usize);

    /// The next thing that has been found out. Each campaign's title, or a mistake in it, comes unasked.
    fn poll(&mut self) -> Option<Loading>;
}

/// What has come of reading one campaign.
pub enum Loading {
    Titled { index: usize, title: String },
    Refused { index: usize, mistake: String },
    Loaded(LoadedCampaign),
}

pub struct LoadedCampaign {
    pub campaign: Arc<Campaign>,
    /// The full path of its folder or zip file.
    pub place: PathBuf,
    /// The text of each file that it was read from, which is what a recording keeps of it.
    pub texts: BTreeMap<String, String>,
}

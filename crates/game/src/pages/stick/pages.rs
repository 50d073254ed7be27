//! What each page of the stick's menu says and offers. The first choice is always one that harms nothing.

use art::{arena::Icon, menus::RowPicture};
use strum::IntoStaticStr;
use ui::{Canvas, Choice, Menu};
use words::t;

use crate::stick::{Backup, Job, Offer, Origin, Pick};

/// The most damaged files that the question before a restore names.
const MOST_NAMED: usize = 2;

#[derive(Clone, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    /// The menu has closed, but the game waits for so many more seconds, while the player gets back to the table.
    #[strum(serialize = "closed")]
    Resuming(f64),
    Menu,
    Update(Offer),
    Backups(Vec<Backup>),
    Restore(Backup),
    Report,
    Monsters,
    Working(Job),
    Outcome(Result<String, String>),
}

impl Page {
    pub fn id(&self) -> &'static str {
        self.into()
    }

    /// The heading, and the words under it.
    pub fn words(&self) -> (String, String) {
        match self {
            Page::Resuming(left) => (t!("stick-resuming", seconds = left.ceil()), String::new()),
            Page::Menu => (t!("stick-menu"), t!("stick-menu.text")),
            Page::Update(Offer { version, cannot_read_saves: true, .. }) => {
                (t!("stick-update.older-heading"), t!("stick-update.cannot-read-saves", version = version))
            }
            Page::Update(Offer { version, older: true, .. }) => {
                (t!("stick-update.older-heading"), t!("stick-update.older", version = version))
            }
            Page::Update(Offer { version, .. }) => (t!("stick-update"), t!("stick-update.text", version = version)),
            Page::Backups(found) if found.iter().all(|backup| matches!(backup.origin, Origin::Replaced(_))) => {
                (t!("stick-backups"), t!("stick-backups.none"))
            }
            Page::Backups(_) => (t!("stick-backups"), t!("stick-backups.text")),
            Page::Restore(Backup { damaged, .. }) if !damaged.is_empty() => {
                let mut names: Vec<&str> = damaged.iter().take(MOST_NAMED).map(String::as_str).collect();
                names.extend((damaged.len() > MOST_NAMED).then_some("..."));
                let names = names.join(&t!("list-separator"));
                (t!("stick-restore"), t!("stick-restore.damaged", count = damaged.len(), names = names))
            }
            Page::Restore(_) => (t!("stick-restore"), t!("stick-restore.text")),
            Page::Monsters => (t!("workshop-stick"), t!("workshop-stick.text")),
            Page::Report => (t!("stick-report"), t!("stick-report.text")),
            Page::Working(Job::Report { pictures: true }) => (t!("stick-working"), t!("stick-working.filming")),
            Page::Working(_) => (t!("stick-working"), t!("stick-working.text")),
            Page::Outcome(Ok(text)) => (t!("stick-done"), text.clone()),
            Page::Outcome(Err(text)) => (t!("stick-failed"), text.clone()),
        }
    }

    pub fn menu(&self, update_offered: bool) -> Option<Menu<Pick>> {
        let choices = self.choices(update_offered);
        let dressed = |choice: Choice<Pick>| {
            let choice = Choice { icon: Some(picture(choice.value)), ..choice };
            if matches!(choice.value, Pick::Back | Pick::PlayOn | Pick::Later | Pick::No) {
                choice.back()
            } else {
                choice
            }
        };
        (!choices.is_empty()).then(|| Menu::new(choices.into_iter().map(dressed)).upright().without_exit())
    }

    fn choices(&self, update_offered: bool) -> Vec<Choice<Pick>> {
        let back = Choice::new(Pick::Back, t!("stick-back"));
        match self {
            Page::Resuming(_) | Page::Working(_) => Vec::new(),
            Page::Menu => {
                let mut choices = vec![
                    Choice::new(Pick::BackUp, t!("stick-menu.back-up")),
                    Choice::new(Pick::Restore, t!("stick-menu.restore")),
                    Choice::new(Pick::Report, t!("stick-menu.report")),
                ];
                choices.extend(update_offered.then(|| Choice::new(Pick::Update, t!("stick-menu.update"))));
                choices.push(Choice::new(Pick::CheckFiles, t!("stick-check-row")));
                choices.push(Choice::new(Pick::Monsters, t!("workshop-stick")));
                choices.push(Choice::new(Pick::PlayOn, t!("stick-menu.play-on")));
                choices
            }
            Page::Update(offer) => {
                let goes_back = offer.older || offer.cannot_read_saves;
                let yes = if goes_back { t!("built-in.yes") } else { t!("stick-update.yes") };
                vec![
                    Choice::new(Pick::Later, t!("stick-update.later")),
                    Choice::new(Pick::Yes, yes).lasting(),
                    Choice::new(Pick::Never, t!("stick-update.never")).lasting(),
                ]
            }
            Page::Backups(found) => {
                let choice = |backup: &Backup| match &backup.origin {
                    Origin::Stick(folder) => Choice::new(Pick::Backup, folder).detail(match backup.refusal {
                        Some(_) => t!("stick-backups.refused"),
                        None => t!("stick-backups.files", count = backup.files),
                    }),
                    Origin::Replaced(0) => Choice::new(Pick::Undo, t!("stick-backups.undo")),
                    Origin::Replaced(age) => Choice::new(Pick::Undo, t!("stick-backups.earlier", count = age + 1)),
                };
                found.iter().map(choice).chain([back]).collect()
            }
            Page::Restore(_) => {
                vec![
                    Choice::new(Pick::No, t!("stick-restore.no")),
                    Choice::new(Pick::Yes, t!("stick-restore.yes")).lasting(),
                ]
            }
            Page::Report => vec![
                Choice::new(Pick::Report, t!("stick-report.plain")),
                Choice::new(Pick::ReportWithPictures, t!("stick-report.with-pictures")),
                back,
            ],
            Page::Monsters => vec![
                Choice::new(Pick::WritePack, t!("workshop-stick.pack")),
                Choice::new(Pick::WriteTradingCards, t!("workshop-stick.cards")),
                Choice::new(Pick::TakePacks, t!("workshop-take-packs")),
                back,
            ],
            Page::Outcome(_) => vec![Choice::new(Pick::Ok, t!("stick-ok"))],
        }
    }
}

fn picture(pick: Pick) -> &'static Canvas {
    match pick {
        Pick::CheckFiles | Pick::WriteTradingCards => Icon::Card.sprite(),
        Pick::Monsters => Icon::Skull.sprite(),
        Pick::TakePacks => Icon::Chest.sprite(),
        Pick::BackUp | Pick::Backup | Pick::WritePack => RowPicture::Stick.sprite(),
        Pick::Restore | Pick::Undo => RowPicture::Again.sprite(),
        Pick::Report => Icon::Book.sprite(),
        Pick::ReportWithPictures => Icon::Camera.sprite(),
        Pick::Update => Icon::Star.sprite(),
        Pick::PlayOn => RowPicture::Onward.sprite(),
        Pick::Later => Icon::Hourglass.sprite(),
        Pick::Yes | Pick::Ok => RowPicture::Yes.sprite(),
        Pick::No | Pick::Never => RowPicture::No.sprite(),
        Pick::Back => RowPicture::Back.sprite(),
    }
}

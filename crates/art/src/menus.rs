//! The pictures by which a child who cannot read tells a menu's choices apart, and the hand that teaches.

use ui::Canvas;

mod sheets {
    use ui::Sheet;

    include!(concat!(env!("OUT_DIR"), "/menus.rs"));
}

/// A picture 32 pixels square, in the order of the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Duel,
    Quest,
    Versus,
    Campaign,
    Cards,
    Scores,
    Setup,
    Trials,
    QuestForTwo,
    Player,
    Guest,
    Family,
    PowerOff,
    Back,
    Next,
    Down,
    Home,
    Yes,
    No,
    Again,
    Play,
    Button,
    Upright,
    SoundOn,
    SoundOff,
    Clock,
    Snail,
    NoClock,
    Chick,
    Fox,
    Ogre,
    Handicap,
    Pencil,
    Key,
    Bin,
    BringBack,
    Gift,
    Music,
    Language,
    Quieter,
    Louder,
    Moon,
    Album,
    KnockOut,
    Smaller,
    Larger,
    Workshop,
}

impl Picture {
    pub fn sprite(self) -> &'static Canvas {
        let columns = sheets::PICTURES.columns();
        sheets::PICTURES.cell(self as usize % columns, self as usize / columns)
    }
}

impl From<Picture> for &'static Canvas {
    fn from(picture: Picture) -> Self {
        picture.sprite()
    }
}

/// What a child knows a language by, from its tag: a sight of its country, or else the sign for any language.
pub fn language_picture(tag: &str) -> &'static Canvas {
    let place = ["en", "fr", "zh-TW"].iter().position(|&own| own == tag);
    place.map_or(Picture::Language.sprite(), |place| sheets::LANGUAGES.cell(place, 0))
}

/// A picture 13 pixels square, for a row of a list, in the order of the sheet.
#[derive(Clone, Copy)]
pub enum RowPicture {
    Yes,
    No,
    Back,
    Onward,
    Again,
    Bin,
    Speech,
    Eye,
    Stick,
}

impl RowPicture {
    pub fn sprite(self) -> &'static Canvas {
        sheets::SMALL.cell(self as usize, 0)
    }
}

/// A hand that reaches up from a cuff.
#[derive(Clone, Copy)]
pub enum HandSprite {
    Pointing,
    Drawing,
}

impl HandSprite {
    /// Draws it with its fingertip, or its pencil's point, at this place.
    pub fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32)) {
        let (across, down) = [(13, 10), (2, 2)][self as usize];
        canvas.blit(sheets::HANDS.cell(self as usize, 0), x - across, y - down);
    }
}

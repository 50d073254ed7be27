//! One sheet serves several teams: its team colours, the last in `palette.gpl`, are dyed as it is drawn.

use std::sync::LazyLock;

use ui::palette::*;

/// Team colours follow the last ramp.
const FIRST_TEAM_COLOUR: usize = MOSS[4].0 as usize + 1;

/// A team's colours. On the map each team also stands on a base of its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colours {
    /// Blue and gold.
    Player,
    /// Red and iron.
    Enemy,
    /// Green and cream.
    Ally,
    /// Grey, for a unit that has acted.
    Spent,
}

impl Colours {
    /// Turns a sheet's pixel into the screen's.
    pub(super) fn dye(self) -> impl Fn(Color) -> Color {
        static TABLES: LazyLock<[[Color; 256]; 4]> =
            LazyLock::new(|| [Colours::Player, Colours::Enemy, Colours::Ally, Colours::Spent].map(Colours::table));
        let table = &TABLES[self as usize];
        move |color| table[usize::from(color.0)]
    }

    fn table(self) -> [Color; 256] {
        let (cloth, trim) = match self {
            Colours::Player => (BLUE, GOLD),
            Colours::Enemy => ([0, 0, 1, 2, 3].map(|shade| RED[shade]), [0, 0, 0, 1, 2].map(|shade| GREY[shade])),
            Colours::Ally => (GREEN, [1, 2, 3, 4, 4].map(|shade| STONE[shade])),
            Colours::Spent => ([0, 1, 1, 2, 3].map(|shade| GREY[shade]), GOLD),
        };
        // Cream is so pale that it needs deeper shadows than the other trims.
        let in_shadow = [0, 1, 3].map(|shade| if self == Colours::Ally { trim[shade].darker() } else { trim[shade] });
        let mut table = std::array::from_fn(|index| Color(index as u8));
        let dyes = [&cloth[..], &trim, &in_shadow].concat();
        table[FIRST_TEAM_COLOUR..][..dyes.len()].copy_from_slice(&dyes);
        if self == Colours::Spent { table.map(|color| color.tinted(GREY)) } else { table }
    }
}

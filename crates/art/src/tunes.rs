//! What the buzzer plays. An active buzzer has one pitch, so each cue also has a rhythm of its own.

/// A tone, or a rest if `hertz` is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub hertz: u32,
    pub milliseconds: u32,
}

/// Something that the buzzer says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// One of a round's last seconds.
    Tick,
    Timeout,
    Cast,
    Refusal,
    Victory,
    Defeat,
    /// A choice in a menu.
    Select,
    /// A blow that lands.
    Hit,
    /// A level, a recruit or a reward.
    Reward,
}

impl Cue {
    /// The cue's notes, in order.
    pub fn tune(self) -> Vec<Note> {
        // Hertz, milliseconds of tone, milliseconds of rest. Small piezo discs are loudest from 1 to 4 kHz.
        let notes: &[(u32, u32, u32)] = match self {
            Cue::Tick => &[(2093, 20, 0)],
            Cue::Timeout => &[(440, 600, 0)],
            Cue::Cast => &[(1568, 35, 20), (2349, 60, 0)],
            Cue::Refusal => &[(587, 110, 50), (523, 110, 0)],
            Cue::Victory => &[(1175, 60, 25), (1568, 60, 25), (1760, 60, 25), (2349, 200, 0)],
            Cue::Defeat => &[(1047, 220, 70), (831, 220, 70), (622, 480, 0)],
            Cue::Select => &[(1760, 40, 0)],
            Cue::Hit => &[(698, 70, 0)],
            Cue::Reward => &[(1319, 110, 30), (1976, 45, 25), (2637, 130, 0)],
        };
        let tones_and_rests = notes.iter().flat_map(|&(hertz, tone, rest)| [(hertz, tone), (0, rest)]);
        tones_and_rests.filter(|note| note.1 > 0).map(|(hertz, milliseconds)| Note { hertz, milliseconds }).collect()
    }
}

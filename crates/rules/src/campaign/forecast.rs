//! How a fight is expected to go.

use serde::Serialize;

/// What the player is told before a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub attacker: ForecastSide,
    pub defender: ForecastSide,
}

/// One side of a forecast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ForecastSide {
    /// Health before the fight and its spell.
    pub hp: i32,
    /// Health afterwards, if every blow that can hit does, and none is critical.
    pub hp_after: i32,
    /// Blows that it has time and weapon for: 0, 1 or 2. With 0, the numbers below are 0 too.
    pub strikes: i32,
    /// Of one blow, before any shield.
    pub damage: i32,
    /// In percent.
    pub hit: i32,
    /// In percent.
    pub critical: i32,
    /// Its weapon is effective against the other's class, and there is damage to triple.
    #[serde(skip)]
    pub effective: bool,
}

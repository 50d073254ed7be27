//! A chapter's goal, and whether its map lets that be met.

use toml_fields::Field;

use super::{MAX_TURN, MAX_UNITS, Reader};
use crate::{
    Difficulty,
    campaign::{
        Goal, Id, Pos, Team, Terrain, Unit,
        load::{fields::CampaignField, map::written, tables::names},
        reach::Flood,
    },
};

const GOALS: [(&str, Goal); 4] =
    [("castle", Goal::Castle), ("boss", Goal::Boss), ("rout", Goal::Rout), ("escape", Goal::Escape)];

impl Reader<'_> {
    /// The goal, and the exits if it is to escape.
    pub(super) fn goal(&self, top: Field, starts: &[Pos]) -> (Goal, Vec<Pos>) {
        let named = |field: Field| {
            let name = field.one_of("goal", GOALS.iter().map(|goal| goal.0))?;
            GOALS.iter().find(|goal| goal.0 == &*name).map(|goal| goal.1)
        };
        let goal = match (top.get("goal"), top.get("hold_out")) {
            (None, None) => Some(Goal::Castle),
            (Some(goal), None) => named(goal),
            (None, Some(turns)) => turns.number(1..=MAX_TURN).map(|turns| Goal::HoldOut(turns as u32)),
            (Some(goal), Some(_)) => goal.fail("\"goal\" cannot go with \"hold_out\", which is a goal itself"),
        };
        let Some(goal) = goal else { return (Goal::Castle, Vec::new()) };
        let places = top.each("exits", MAX_UNITS);
        let exits: Vec<Pos> = places.iter().filter_map(|&exit| self.drawing.place(exit)).collect();
        if goal != Goal::Escape && !places.is_empty() {
            places[0].note("\"exits\" needs goal = \"escape\"");
        }
        let castles: Vec<Pos> = self.drawing.map.find(Terrain::Castle).collect();
        let no_foe = |fits: fn(&Unit) -> bool| !self.always_there(Team::Enemy).any(|(_, foe)| fits(foe));
        let fault = |key, cause| top.get(key)?.fail(cause);
        _ = match goal {
            Goal::Escape if places.is_empty() => fault("goal", "an escape needs \"exits\", as in [[9, 1], [9, 2]]"),
            Goal::Escape => self.survey("exit", &exits, starts),
            Goal::Boss if no_foe(|foe| foe.boss) => fault("goal", "no enemy who always comes has boss = true"),
            Goal::Rout if no_foe(|_| true) => fault("goal", "there is no enemy who always comes, and so none to rout"),
            Goal::Castle if castles.is_empty() && self.drawing.sound => fault(
                "map",
                "the map has no castle (C): add one, or set hold_out to a number of turns, or another goal",
            ),
            Goal::Castle => self.survey("castle", &castles, starts),
            _ => None,
        };
        (goal, exits)
    }

    /// The ally whom the company must protect.
    pub(super) fn ward(&self, field: Field) -> Option<Id> {
        let who = field.one_of("character", names(&self.campaign.cast))?;
        let there = self.always_there(Team::Ally).any(|(turn, ally)| turn == 1 && ally.who == Some(who));
        there.then_some(who).or_else(|| field.fail(format!("\"{who}\" is not among the allies who start on this map")))
    }

    /// Those who come at any difficulty and after any story, each with their turn.
    fn always_there(&self, team: Team) -> impl Iterator<Item = (u32, &Unit)> {
        let sure = self.arrivals.iter().filter(|it| it.difficulty == Difficulty::Gentle && it.condition.is_none());
        sure.filter(move |it| it.unit.team == team).map(|it| (it.turn, &it.unit))
    }

    /// Checks that the lord can walk to one of `tiles`.
    fn survey(&self, kind: &str, tiles: &[Pos], starts: &[Pos]) -> Option<()> {
        let (lord, &start, &first) = (self.campaign.company.first()?, starts.first()?, tiles.first()?);
        let walk = Flood::new(&self.drawing.map, &[start], i32::MAX, |tile| self.cost(lord, tile));
        if self.drawing.sound && tiles.iter().all(|&tile| walk.cost(tile).is_none()) {
            let (name, from) = (self.campaign.name(lord), written(start));
            self.drawing
                .note(first.y, format!("the {kind} at {} cannot be reached by {name} from {from}", written(first)));
        }
        Some(())
    }
}

//! A chapter's villages, chests and shops.

use toml_fields::{Field, MAX_ENTRIES};

use super::{Reader, flag};
use crate::campaign::{
    Pos, Site, Team, Terrain, Unit,
    battle::MAX_GOLD,
    load::{cast, fields::CampaignField, map::written, tables::names},
    story::Shop,
};

/// The most wares that a shop's panel can be asked to show.
const MAX_STOCK: usize = 20;

impl Reader<'_> {
    /// The villages or the shops: one entry for each such tile, and no others.
    pub(super) fn buildings<T>(
        &mut self,
        top: Field,
        terrain: Terrain,
        read: fn(&mut Self, Field, Pos) -> Option<T>,
    ) -> Vec<T> {
        let kind = terrain.id();
        let mut bare: Vec<Pos> = self.drawing.map.find(terrain).collect();
        let (mut buildings, mut all_placed) = (Vec::new(), true);
        for row in top.each(kind, MAX_ENTRIES) {
            let at = row.need("at").and_then(|field| {
                let at = self.drawing.place(field)?;
                match self.drawing.map[at] {
                    found if found == terrain && bare.contains(&at) => Some(at),
                    found if found == terrain => {
                        field.fail(format!("the {kind} at {} is described twice", written(at)))
                    }
                    _ if !self.drawing.sound => None,
                    found => {
                        let nearest = bare.iter().min_by_key(|tile| tile.distance(at));
                        let hint =
                            nearest.map(|&tile| format!(": did you mean {}?", written(tile))).unwrap_or_default();
                        field.fail(format!("{} is a {} tile, not a {kind}{hint}", written(at), found.id()))
                    }
                }
            });
            all_placed &= at.is_some();
            bare.retain(|&tile| Some(tile) != at);
            buildings.extend(read(self, row, at.unwrap_or_default()));
        }
        for at in bare.into_iter().filter(|_| all_placed && self.drawing.sound) {
            self.drawing.note(at.y, format!("the {kind} at {0} needs a [[{kind}]] with at = {0}", written(at)));
        }
        buildings
    }

    pub(super) fn village(&mut self, row: Field, at: Pos) -> Option<Site> {
        row.table(&["at", "gold", "item", "recruit", "lines"])?;
        let recruit =
            row.get("recruit").and_then(|who| self.character(who, Team::Player)).map(|unit| Unit { pos: at, ..unit });
        Some(Site { recruit, ..self.site(row, at) })
    }

    pub(super) fn chest(&self, row: Field, others: &[Site]) -> Option<Site> {
        row.table(&["at", "gold", "item", "lines"])?;
        let at = self.drawing.place(row.need("at")?)?;
        let terrain = self.drawing.map[at];
        if matches!(terrain, Terrain::Village | Terrain::Shop | Terrain::Castle | Terrain::Wall) {
            row.note(format!("a chest cannot stand on the {} at {}", terrain.id(), written(at)));
        } else if others.iter().any(|other| other.at == at) {
            row.note(format!("there are two chests at {}", written(at)));
        } else if row.get("gold").or(row.get("item")).is_none() {
            row.note("this chest is empty: give it gold or an item");
        }
        Some(Site { chest: true, ..self.site(row, at) })
    }

    fn site(&self, row: Field, at: Pos) -> Site {
        Site {
            at,
            chest: false,
            gold: row.number_or("gold", 0..=MAX_GOLD, 0),
            item: row.get("item").and_then(|item| item.one_of("item", names(&self.campaign.items))),
            recruit: None,
            lines: cast::lines(row.get("lines"), self.campaign, self.assets),
        }
    }

    pub(super) fn shop(&mut self, row: Field, at: Pos) -> Option<Shop> {
        row.table(&["at", "stock", "buys"])?;
        let stock = row.need("stock")?.list(MAX_STOCK).into_iter();
        let stock = stock.filter_map(|item| item.one_of("item", names(&self.campaign.items))).collect();
        Some(Shop { at, stock, buys: flag(row, "buys") })
    }
}

//! Reads a map's grid, and places on it.

use toml_fields::Field;

use crate::campaign::{Grid, MAX_SIDE, Map, Pos, Terrain};

/// A map with the line of its text on which each row stands.
pub struct Drawing<'a> {
    pub map: Map,
    /// No row is ragged and every tile is known, so what depends on the layout is worth checking.
    pub sound: bool,
    field: Field<'a>,
    lines: Vec<usize>,
}

impl<'a> Drawing<'a> {
    pub fn read(field: Field<'a>, text: &str) -> Option<Drawing<'a>> {
        let rows = text.lines().map(str::trim).enumerate().filter(|(_, row)| !row.is_empty());
        let (lines, rows): (Vec<usize>, Vec<Vec<char>>) = rows.map(|(line, row)| (line, row.chars().collect())).unzip();
        let (widest, height) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows.len());
        if widest.max(height) > MAX_SIDE {
            return field.fail(format!("the map is {widest} by {height}: the limit is {MAX_SIDE} by {MAX_SIDE}"));
        }
        // The commonest width is taken as meant, so that a ragged first row is blamed and not all the others.
        let width =
            rows.iter().rev().map(Vec::len).max_by_key(|&width| rows.iter().filter(|row| row.len() == width).count());
        let width = width.or_else(|| field.fail("the map is empty"))?;
        let map = Grid::filled(width as i32, height as i32, Terrain::Plain);
        let mut drawing = Drawing { map, sound: true, field, lines };
        rows.iter().zip(0..).for_each(|(row, y)| drawing.read_row(row, y));
        Some(drawing)
    }

    /// For a map from another file: every mistake in it is noted where that file is named.
    pub fn on_one_line(mut self) -> Drawing<'a> {
        self.lines.fill(0);
        self
    }

    fn read_row(&mut self, row: &[char], y: i32) {
        let width = self.map.width();
        if row.len() != width as usize {
            self.note(y, format!("row {} of the map has {} tiles, but the others have {width}", y + 1, row.len()));
            self.sound = false;
        }
        for (&letter, x) in row.iter().zip(0..width) {
            if let Some((terrain, ..)) = Terrain::LEGEND.into_iter().find(|entry| entry.2 == letter) {
                self.map[Pos::new(x, y)] = terrain;
            } else if !row[..x as usize].contains(&letter) {
                let legend = Terrain::LEGEND.map(|(_, id, letter)| format!("{letter} {id}")).join(", ");
                self.note(y, format!("unknown tile {letter:?} in column {}: the tiles are {legend}", x + 1));
                self.sound = false;
            }
        }
    }

    pub fn note(&self, y: i32, cause: String) {
        self.field.note_line(self.lines[y as usize], cause);
    }

    /// `[column, row]`, counted from 1 as an editor counts.
    pub fn place(&self, field: Field) -> Option<Pos> {
        let [x, y] = field.list(usize::MAX)[..] else {
            return field.fail("a place is written [column, row], as in [4, 2]");
        };
        let [x, y] = [x, y].map(|number| number.number(-9999..=9999));
        let (pos, width, height) = (Pos::new(x? - 1, y? - 1), self.map.width(), self.map.height());
        if self.map.get(pos).is_none() {
            return field
                .fail(format!("{} is off the map, which runs from [1, 1] to [{width}, {height}]", written(pos)));
        }
        Some(pos)
    }
}

/// A place as a file has it.
pub fn written(pos: Pos) -> String {
    format!("[{}, {}]", pos.x + 1, pos.y + 1)
}

//! The palette file, in GIMP's format.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, Result, bail, ensure};

/// The index of a see-through pixel.
pub const CLEAR: u8 = 0;

/// The see-through entry, the ordinary colours, and then those whose names start with "Team".
#[derive(Debug, Default)]
pub struct Palette {
    colours: Vec<[u8; 3]>,
    indices: HashMap<[u8; 3], u8>,
    team_colours: usize,
}

impl Palette {
    pub fn open(file: &Path) -> Result<Palette> {
        let read = || Palette::parse(&fs::read_to_string(file)?);
        read().with_context(|| format!("cannot use {}", file.display()))
    }

    pub fn parse(text: &str) -> Result<Palette> {
        let mut lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        ensure!(lines.next() == Some((1, "GIMP Palette")), "its first line is not \"GIMP Palette\"");
        let mut palette = Palette::default();
        for (number, line) in lines {
            if !line.is_empty() && !["#", "Name:", "Columns:", "Channels:"].iter().any(|head| line.starts_with(head)) {
                palette.add(line).with_context(|| format!("line {number}"))?;
            }
        }
        Ok(palette)
    }

    fn add(&mut self, line: &str) -> Result<()> {
        let mut words = line.split_whitespace();
        let [Some(red), Some(green), Some(blue)] = [(); 3].map(|()| words.next()?.parse::<u8>().ok()) else {
            bail!("a colour is three numbers from 0 to 255 and a name");
        };
        let (rgb, for_teams) = ([red, green, blue], words.any(|word| word == "Team"));
        let index = u8::try_from(self.colours.len()).ok().context("there are more than 256 colours")?;
        ensure!(self.indices.insert(rgb, index).is_none(), "{} is in the palette twice", hex(rgb));
        ensure!(for_teams || self.team_colours == 0, "only team colours may follow a team colour");
        self.team_colours += usize::from(for_teams);
        self.colours.push(rgb);
        Ok(())
    }

    /// Every entry before the team colours.
    pub fn ordinary(&self) -> &[[u8; 3]] {
        &self.colours[..self.colours.len() - self.team_colours]
    }

    /// The index of an opaque pixel's colour.
    pub fn index(&self, rgb: [u8; 3]) -> Result<u8> {
        match self.indices.get(&rgb) {
            Some(&CLEAR) => bail!("{} stands for see-through, but this pixel is opaque", hex(rgb)),
            Some(&index) => Ok(index),
            None => {
                let distance = |other: &&[u8; 3]| (0..3).map(|at| u32::from(other[at].abs_diff(rgb[at]))).sum::<u32>();
                let nearest = self.colours.iter().skip(1).min_by_key(distance).context("the palette is empty")?;
                bail!("{} is not in palette.gpl, where the nearest is {}", hex(rgb), hex(*nearest))
            }
        }
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

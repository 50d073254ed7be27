//! A PNG sheet from `assets/`, as the `sheets` crate packed it when the program was built.
//!
//! Each cell is compressed on its own, so the most that one call unpacks is one picture.

use std::sync::OnceLock;

use super::{Canvas, Color};

/// Pictures of one size, in a grid. Asking for a cell outside the grid panics.
pub struct Sheet {
    cell_size: (i32, i32),
    columns: usize,
    /// For each cell, row by row: the left, top, width and height of its visible part, and where that starts in `bytes`.
    cells: &'static [[i32; 5]],
    bytes: &'static [u8],
    unpacked: OnceLock<Vec<OnceLock<Canvas>>>,
}

impl Sheet {
    /// For the code that `sheets::build` writes.
    pub const fn new(cell_size: (i32, i32), columns: usize, cells: &'static [[i32; 5]], bytes: &'static [u8]) -> Sheet {
        Sheet { cell_size, columns, cells, bytes, unpacked: OnceLock::new() }
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The width and height of a cell.
    pub fn cell_size(&self) -> (i32, i32) {
        self.cell_size
    }

    /// The picture of a sheet that has only one.
    pub fn picture(&self) -> &Canvas {
        self.cell(0, 0)
    }

    /// A whole cell, which is unpacked once and kept.
    #[inline]
    pub fn cell(&self, column: usize, row: usize) -> &Canvas {
        let unpacked = self.unpacked.get_or_init(|| vec![OnceLock::new(); self.cells.len()]);
        unpacked[self.index(column, row)].get_or_init(|| {
            let (visible, (left, top)) = self.unpack(column, row);
            let mut cell = Canvas::new(self.cell_size.0, self.cell_size.1);
            cell.blit(&visible, left, top);
            cell
        })
    }

    /// The visible part of a cell, and its top left corner in the cell. For animations, which are too many to keep.
    pub fn unpack(&self, column: usize, row: usize) -> (Canvas, (i32, i32)) {
        let [left, top, width, height, start] = self.cells[self.index(column, row)];
        let indices = miniz_oxide::inflate::decompress_to_vec(&self.bytes[start as usize..]);
        let indices = indices.expect("the build packed every cell");
        (Canvas::from_pixels(width, height, indices.into_iter().map(Color).collect()), (left, top))
    }

    #[inline]
    fn index(&self, column: usize, row: usize) -> usize {
        assert!(column < self.columns, "the sheet has no column {column}");
        row * self.columns + column
    }
}

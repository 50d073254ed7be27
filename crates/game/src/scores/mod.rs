//! The best scores: a table for each game and pace, and the page that shows them.

mod page;
mod table;

pub use page::{ScoresPage, TABLE_WIDTH, draw_table};
pub use table::{Entry, ScoreTable, Scored, Scores};

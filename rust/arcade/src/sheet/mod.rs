//! CSV files for a spreadsheet. They are sent as their rows are read, so they take the same memory whatever their length.

mod cell;
mod download;
mod language;

pub use cell::Cell;
pub use download::download;
pub use language::{Language, Words};

//! Figures for Prometheus. No label holds anything that a visitor can choose, so there are only so many.

mod figures;
pub mod route;

pub use figures::{FIGURES, measure};

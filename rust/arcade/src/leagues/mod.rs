//! Leagues: players who have joined by one link, and are placed among themselves.

mod league;
pub mod membership;
pub mod standings;

//! The route of the admin page's first screen.

use super::days::{self, DayNumbers, MOST_DAYS};
use super::problems::{self, Problem};
use crate::arcade::Shared;
use crate::calendar;
use crate::http::Params;
use crate::refusal::{Answer, Reason};
use crate::staff::Staff;
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Span {
    /// How many, ending with today.
    #[param(default = 30, minimum = 1, maximum = 3660)]
    days: Option<usize>,
}

/// This instance's
#[derive(Serialize, ToSchema)]
pub struct OpenRooms {
    open: usize,
    people: usize,
    /// `ARCADE_ROOMS`
    most: usize,
}

#[derive(Serialize, ToSchema)]
pub struct Today {
    today: i64,
    /// Every day, the oldest first.
    days: Vec<DayNumbers>,
    rooms: OpenRooms,
    /// This instance's of the last 24 hours, the latest first.
    problems: Vec<Problem>,
}

/// Players and rounds by day, open rooms, and anything wrong
///
/// It answers as long as the database can be read.
#[utoipa::path(get, path = "/admin/today", params(Span), responses((status = 200, description = "All that", body = Today)))]
pub async fn today(_: Staff, State(arcade): State<Shared>, Params(span): Params<Span>) -> Answer<Json<Today>> {
    let (today, count) = (calendar::today(&arcade.settings.zone), span.days.unwrap_or(30));
    if !(1..=MOST_DAYS).contains(&count) {
        return Err(Reason::BadRequest.because(format!("`days` is from 1 to {MOST_DAYS}.")).about("days"));
    }
    let days = days::until(&mut arcade.database.read().await?, today, count).await?;
    let (open, people) = arcade.rooms.census();
    let rooms = OpenRooms { open, people, most: arcade.settings.rooms };
    Ok(Json(Today { today, days, rooms, problems: problems::lately(arcade).await }))
}

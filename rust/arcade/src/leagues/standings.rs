//! A day's board among a league's members, and their table for its week. Both are read from the members' own rows, so
//! they count what a member scored before joining, and nothing of one who has left.

use super::league::{League, missing};
use crate::arcade::Shared;
use crate::calendar;
use crate::daily::board::Which;
use crate::daily::rows::{self, Row};
use crate::daily::{Board, DailyGame, IS_OF_GAME, Overlay};
use crate::http::{Params, Segment};
use crate::naming;
use crate::players::{self, Player};
use crate::refusal::{Answer, Reason};
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use std::collections::HashMap;
use utoipa::ToSchema;

const ID_AND_NAME: &str = "members.player, (SELECT name FROM players WHERE id = members.player)";

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Standings {
    league: League,
    day: i64,
    /// As on the day's own board.
    is_sealed: bool,
    /// Every member who has a score, placed among the members.
    rows: Vec<Row>,
    week: Week,
}

#[derive(Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Week {
    /// Its Monday.
    from: i64,
    /// Its Sunday.
    to: i64,
    rows: Vec<WeekRow>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct WeekRow {
    place: i64,
    /// Show it as text.
    name: String,
    /// Tells this member from another whose name looks alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mark: Option<String>,
    /// The sum of the days' bests.
    score: i64,
    /// How many of the days have a score.
    days: i64,
    is_you: bool,
}

/// A league's board for a day, and its table for that day's week
#[utoipa::path(get, path = "/leagues/{id}/daily/{game}", operation_id = "league_standings",
    security((), ("guest" = []), ("guestToken" = []), ("account" = [])),
    params(
        ("id" = String, Path),
        ("game" = String, Path, description = "`monster-block` or `crate-shift`", example = "monster-block"),
        ("day" = Option<u32>, Query, nullable = false, format = Int64, maximum = 4294967295_u32,
            description = "As YYYYMMDD. Without it, today"),
    ),
    responses((status = 200, description = "Equal scores share a place", body = Standings)))]
pub async fn standings(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Segment((id, game)): Segment<(String, String)>,
    Params(Which { day }): Params<Which>,
) -> Answer<Json<Standings>> {
    let (game, reader) = (DailyGame::of(&game)?.slug, player.as_ref().map(|player| player.id.as_str()));
    let day = day.map_or_else(|| calendar::today(&arcade.settings.zone), i64::from);
    let (from, to) =
        calendar::week_of(day).ok_or_else(|| Reason::BadRequest.because("A day is a date, as YYYYMMDD."))?;
    let mut transaction = arcade.database.read().await?;
    let league = League::find(&mut transaction, &id, reader).await?.ok_or_else(missing)?;
    // SQLite keeps the order of a CROSS JOIN, and so begins with the members whatever its statistics say.
    let bests = format!(
        "FROM members CROSS JOIN bests
        WHERE {IS_OF_GAME} AND league = $2 AND bests.player = members.player AND day BETWEEN $3 AND $4"
    );
    let of_day = format!("SELECT {ID_AND_NAME}, score, run {bests} ORDER BY score DESC, set_ms, 1");
    let mut rows = rows::placed(transaction.all(&of_day, &[&game, &id, &day, &day]).await?, player.as_ref());
    let of_week = format!(
        "SELECT {ID_AND_NAME}, CAST(SUM(score) AS BIGINT), COUNT(*) {bests}
        GROUP BY 1 ORDER BY 3 DESC, MAX(set_ms), 1"
    );
    let mut sums: Vec<(String, String, i64, i64)> = transaction.all(&of_week, &[&game, &id, &from, &to]).await?;
    let names = rows.iter_mut().map(|row| (row.player.as_str(), &mut row.name));
    let names = Vec::from_iter(names.chain(sums.iter_mut().map(|(player, name, ..)| (player.as_str(), name))));
    naming::show(&mut transaction, names).await?;
    let board = Board { game: DailyGame::of(game)?, day };
    let Overlay { is_sealed, .. } = Overlay::find(&mut transaction, &arcade.settings, board).await?;
    drop(transaction);

    // Everyone on the day's board is in the week's table too.
    let people = Vec::from_iter(sums.iter().map(|(player, name, ..)| (player.as_str(), name.as_str())));
    let marks: HashMap<_, _> = people.iter().map(|&(player, _)| player).zip(players::marks(&people)).collect();
    let mark_of = |player: &str| marks.get(player).cloned().flatten();
    for row in &mut rows {
        row.mark = mark_of(&row.player);
    }
    let scores = Vec::from_iter(sums.iter().map(|&(_, _, score, _)| score));
    let week = sums.iter().map(|&(ref player, ref name, score, days)| WeekRow {
        place: rows::place_among(&scores, score),
        name: name.clone(),
        mark: mark_of(player),
        score,
        days,
        is_you: reader == Some(player),
    });
    Ok(Json(Standings { league, day, is_sealed, rows, week: Week { from, to, rows: week.collect() } }))
}

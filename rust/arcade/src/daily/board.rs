//! What anyone can read of a day: its round, its top ten, their own place, and how the day before ended.

use super::attempts::Used;
use super::game::DailyGame;
use super::overlay::Overlay;
use super::places::Board;
use super::rows::{self, Row};
use super::seeds;
use crate::arcade::Shared;
use crate::calendar;
use crate::database::Transaction;
use crate::http::{Params, Segment};
use crate::players::Player;
use crate::refusal::Answer;
use axum::Json;
use axum::extract::State;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// As YYYYMMDD. Without it, today. A number that is no date has an empty board.
    #[param(nullable = false, format = Int64, maximum = 4294967295_u32)]
    pub day: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = Board)]
pub struct Shown {
    day: i64,
    /// Null for a later day, for an earlier one that nobody opened, and while today's can't be stored.
    #[schema(required)]
    seed: Option<i64>,
    /// In Crate Shift, the `layout`.
    edition: &'static str,
    /// The midnight after the day. Null for a number that is no date.
    #[schema(required, format = DateTime)]
    ends_at: Option<String>,
    /// The board has closed, as it does an hour after its day.
    is_final: bool,
    /// It is a contest's day, and until its board closes a run can be fetched only by its own player.
    is_sealed: bool,
    /// The arcade's own clock.
    #[schema(format = DateTime)]
    now: String,
    /// The IANA time zone whose midnight starts a day.
    zone: &'static str,
    today: i64,
    /// The earliest day that has a seed.
    #[schema(required)]
    first_day: Option<i64>,
    /// How many a player has on this day, less any that the reader had used before they were erased.
    attempts: i64,
    attempts_left: i64,
    /// The reader's tickets of this day.
    used: Vec<String>,
    players: i64,
    #[schema(max_items = 10)]
    top: Vec<Row>,
    #[schema(required)]
    you: Option<Row>,
    /// The reader's row, with up to two above it and two below. Empty if they have none.
    #[schema(max_items = 5)]
    around: Vec<Row>,
    /// The day before this one, unless its board is empty.
    #[schema(required)]
    yesterday: Option<Yesterday>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Yesterday {
    day: i64,
    players: i64,
    is_final: bool,
    is_sealed: bool,
    /// Of those who share the first place, the earliest.
    winner: Row,
    #[schema(required)]
    you: Option<Row>,
}

/// A day's round, its top ten, and the player's own place
#[utoipa::path(get, path = "/daily/{game}", security((), ("guest" = []), ("guestToken" = []), ("account" = [])),
    params(("game" = String, Path, description = "`monster-block` or `crate-shift`", example = "monster-block"), Which),
    responses((status = 200, description = "Equal scores share a place", body = Shown)))]
pub async fn board(
    State(arcade): State<Shared>,
    player: Option<Player>,
    Segment(game): Segment,
    Params(Which { day }): Params<Which>,
) -> Answer<Json<Shown>> {
    let (zone, now, reader) = (&arcade.settings.zone, Timestamp::now(), player.as_ref());
    let today = calendar::day_at(zone, now);
    let board = Board { game: DailyGame::of(&game)?, day: day.map_or(today, i64::from) };
    let is_final = |day| now.as_millisecond() >= calendar::closing_ms(zone, day);
    let (mut transaction, seed) = open(arcade, board, today).await?;
    let transaction = &mut transaction;

    let (mut used, mut around) = (Used::NONE, Vec::new());
    if let Some(reader) = reader {
        used = Used::find(arcade, transaction, &reader.id, board).await?;
        if let Some(standing) = board.ladder().standing(transaction, &reader.id).await? {
            around = rows::around(transaction, board.ladder(), reader, &standing).await?;
        }
    }
    let mut top = rows::top(transaction, board.ladder(), 10, reader).await?;
    let mut yesterday = match calendar::day_before(board.day) {
        Some(day) => Yesterday::find(arcade, transaction, Board { day, ..board }, is_final(day), reader).await?,
        None => None,
    };
    let earlier = yesterday.iter_mut().flat_map(|it| [&mut it.winner].into_iter().chain(&mut it.you));
    let shown = Vec::from_iter(top.iter_mut().chain(&mut around).chain(earlier));
    rows::name(transaction, shown).await?;

    let overlay = Overlay::find(transaction, &arcade.settings, board).await?;
    Ok(Json(Shown {
        day: board.day,
        seed,
        edition: board.game.edition,
        ends_at: calendar::end(zone, board.day).map(|end| format!("{end:.3}")),
        is_final: is_final(board.day),
        is_sealed: overlay.is_sealed,
        now: format!("{now:.3}"),
        zone: zone.iana_name().unwrap_or("UTC"),
        today,
        first_day: seeds::first_day(transaction, &game).await?,
        attempts: (overlay.attempts - used.erased).max(0),
        attempts_left: if board.day == today { used.left(overlay) } else { 0 },
        used: used.tickets,
        players: board.ladder().players(transaction).await?,
        top,
        you: around.iter().find(|row| row.is_you).cloned(),
        around,
        yesterday,
    }))
}

/// Begins to read a board, and gives its seed. Today's first reader draws that.
async fn open(arcade: Shared, board: Board, today: i64) -> sqlx::Result<(Transaction, Option<i64>)> {
    let mut transaction = arcade.database.read().await?;
    let mut seed = seeds::public(&mut transaction, board, today).await?;
    if seed.is_none() && board.day == today {
        drop(transaction);
        seeds::try_to_draw(arcade, board).await;
        transaction = arcade.database.read().await?;
        seed = seeds::public(&mut transaction, board, today).await?;
    }
    Ok((transaction, seed))
}

impl Yesterday {
    async fn find(
        arcade: Shared,
        transaction: &mut Transaction,
        board: Board,
        is_final: bool,
        reader: Option<&Player>,
    ) -> sqlx::Result<Option<Self>> {
        let Some(winner) = rows::top(transaction, board.ladder(), 1, reader).await?.pop() else { return Ok(None) };
        let you = match reader {
            Some(reader) => board.ladder().standing(transaction, &reader.id).await?.map(|own| Row::of(reader, &own)),
            None => None,
        };
        let Overlay { is_sealed, .. } = Overlay::find(transaction, &arcade.settings, board).await?;
        Ok(Some(Self {
            day: board.day,
            players: board.ladder().players(transaction).await?,
            is_final,
            is_sealed,
            winner,
            you,
        }))
    }
}

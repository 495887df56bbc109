//! Grants attempts: for a round that is about to be dealt, or for one that has begun already.

use super::game::DailyGame;
use super::overlay::Overlay;
use super::places::Board;
use super::seeds;
use crate::arcade::Shared;
use crate::calendar::{self, now_ms};
use crate::database::{Parameter, Transaction};
use crate::http::{Payload, RequestKey, Segment};
use crate::players::{Player, remains};
use crate::random;
use crate::refusal::{Answer, Reason};
use axum::Json;
use axum::extract::State;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

/// A round that has had its first input: perhaps offline, and perhaps before midnight.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Begun {
    #[schema(format = Int64, maximum = 4294967295_u32)]
    day: u32,
    /// What that day's board gave.
    #[schema(format = Int64, maximum = 4294967295_u32)]
    seed: u32,
    /// How long ago that input came. The ticket is dated back by this, but not to before its day.
    ago_ms: f64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ticket {
    ticket: String,
    day: i64,
    seed: i64,
    /// In Crate Shift, the `layout`.
    edition: &'static str,
    attempts_left: i64,
}

/// A player's tickets for one board, from the first on.
pub struct Used {
    pub tickets: Vec<String>,
    last_number: i64,
    /// How many more an account had used before it was erased.
    pub erased: i64,
}

impl Used {
    pub const NONE: Self = Self { tickets: Vec::new(), last_number: 0, erased: 0 };

    pub async fn find(arcade: Shared, transaction: &mut Transaction, player: &str, board: Board) -> sqlx::Result<Self> {
        let statement = "SELECT ticket, number FROM attempts WHERE player = $1 AND game = $2 AND day = $3 ORDER BY 2";
        let rows: Vec<(String, i64)> = transaction.all(statement, &[&player, &board.game.slug, &board.day]).await?;
        let last_number = rows.last().map_or(0, |&(_, number)| number);
        let erased = remains::used_attempts(arcade, transaction, player, board.game.slug, board.day).await?;
        Ok(Self { tickets: rows.into_iter().map(|(ticket, _)| ticket).collect(), last_number, erased })
    }

    pub fn left(&self, overlay: Overlay) -> i64 {
        (overlay.attempts - self.erased - self.tickets.len() as i64).max(0)
    }
}

/// Uses one of a day's attempts
///
/// With no body it is one of today's. With one it is for the day named, while that day's board is open.
#[utoipa::path(post, path = "/daily/{game}/attempts", operation_id = "take_attempt",
    params(
        ("game" = String, Path, description = "`monster-block` or `crate-shift`", example = "monster-block"),
        ("Idempotency-Key" = Option<String>, Header, nullable = false, description = "Any text that is new for each \
            attempt. Asking again with it gives the same ticket and uses nothing: always if the body names the day, \
            and otherwise until that ticket's board closes"),
    ),
    request_body = Option<Begun>,
    responses((status = 200, description = "The round to deal, in random mode", body = Ticket)))]
pub async fn grant(
    State(arcade): State<Shared>,
    player: Player,
    Segment(slug): Segment,
    RequestKey(request): RequestKey,
    body: Option<Payload<Map<String, Value>>>,
) -> Answer<Json<Ticket>> {
    let (game, zone, arrived_ms) = (DailyGame::of(&slug)?, &arcade.settings.zone, now_ms());
    let begun = body.map_or(Ok(None), |Payload(body)| Begun::read(body))?;
    let mut transaction = arcade.database.write().await?;
    let id = player.lock_unless_banned(&mut transaction).await?;
    let board = Board { game, day: begun.as_ref().map_or_else(|| calendar::today(zone), |it| it.day.into()) };
    let used = Used::find(arcade, &mut transaction, &id, board).await?;
    let overlay = Overlay::find(&mut transaction, &arcade.settings, board).await?;
    let is_open = |day| arrived_ms < calendar::closing_ms(zone, day);
    let attempts_left = if is_open(board.day) { used.left(overlay) } else { 0 };

    let is_asked_for = |&(_, day, seed): &(String, i64, i64)| match &begun {
        Some(begun) => (day, seed) == (board.day, begun.seed.into()),
        None => is_open(day),
    };
    let find = "SELECT ticket, day, seed FROM attempts JOIN days USING (game, day)
        WHERE player = $1 AND game = $2 AND request = $3 ORDER BY day DESC";
    if request.is_some()
        && let Some((ticket, day, seed)) =
            transaction.all(find, &[&id, &slug, &request]).await?.into_iter().find(is_asked_for)
    {
        return Ok(Json(Ticket { ticket, day, seed, edition: game.edition, attempts_left }));
    }

    if !is_open(board.day) {
        return Err(Reason::Closed.because("That day's board closed an hour after the day."));
    }
    let seed = match &begun {
        Some(begun) => begun.check_seed(&mut transaction, board, zone).await?,
        None => seeds::draw(&mut transaction, board).await?,
    };
    if attempts_left == 0 {
        let allowance = overlay.attempts;
        return Err(Reason::NoAttemptsLeft.because(format!("All of the day's {allowance} attempts are used.")));
    }

    let backdated_ms = begun.map_or(0, |begun| begun.backdated_ms(arrived_ms, zone));
    let (ticket, number, issued_ms) = (random::text(26), used.last_number + 1, arrived_ms - backdated_ms);
    let insert = "INSERT INTO attempts (ticket, player, game, day, number, issued_ms, backdated_ms, request)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let values: [&dyn Parameter; 8] = [&ticket, &id, &slug, &board.day, &number, &issued_ms, &backdated_ms, &request];
    transaction.run(insert, &values).await?;
    transaction.commit().await?;
    Ok(Json(Ticket { ticket, day: board.day, seed, edition: game.edition, attempts_left: attempts_left - 1 }))
}

impl Begun {
    /// Some programs send an empty object where they have no body.
    fn read(body: Map<String, Value>) -> Answer<Option<Self>> {
        let begun = (!body.is_empty()).then(|| Self::deserialize(body)).transpose();
        begun.map_err(|error| {
            Reason::BadRequest.because(format!("Send `day`, `seed` and `agoMs`, or no body: {error}."))
        })
    }

    async fn check_seed(&self, transaction: &mut Transaction, board: Board, zone: &TimeZone) -> Answer<i64> {
        let seed = seeds::public(transaction, board, calendar::today(zone)).await?;
        let other = || Reason::OtherSetup.because("That isn't the day's seed. The day's board gives it.");
        seed.filter(|&seed| seed == i64::from(self.seed)).ok_or_else(other)
    }

    /// A device's clock may have been set meanwhile, either way, so no number is refused.
    fn backdated_ms(&self, arrived_ms: i64, zone: &TimeZone) -> i64 {
        let start = calendar::start(zone, self.day.into());
        (self.ago_ms as i64).min(start.map_or(0, |start| arrived_ms - start.as_millisecond())).max(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_is_never_dated_ahead_or_to_before_its_day() {
        let zone = TimeZone::get("Europe/Berlin").unwrap();
        let ten_past_midnight = "2026-12-30T23:10Z".parse::<jiff::Timestamp>().unwrap().as_millisecond();
        for (day, ago_ms, expected) in [
            (20261231, 45_000.7, 45_000),
            (20261231, -5000.0, 0),
            (20261231, 900_000.0, 600_000),
            (20261230, 900_000.0, 900_000),
            (20261230, 1e300, 87_000_000),
        ] {
            assert_eq!(Begun { day, seed: 0, ago_ms }.backdated_ms(ten_past_midnight, &zone), expected);
        }
    }
}

//! Reads the log of who did what.

use super::member::Staff;
use crate::arcade::Shared;
use crate::calendar::moment;
use crate::database::Parameter;
use crate::http::Params;
use crate::players::Player;
use crate::refusal::{Answer, Reason};
use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

const PAGE: usize = 50;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// The `next` of the page before.
    after: Option<String>,
    /// A player's id, for only what was done to them.
    player: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct LoggedPlayer {
    id: String,
    /// As it is now.
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct LoggedDeed {
    id: String,
    #[schema(format = DateTime)]
    at: String,
    /// A member's name, or null for a command or a program.
    #[schema(required)]
    by: Option<String>,
    /// Such as `hide`. docs/admin-api.md lists them, with what the three last fields hold.
    kind: String,
    /// Null once they have been erased.
    #[schema(required)]
    player: Option<LoggedPlayer>,
    #[schema(required)]
    subject: Option<String>,
    #[schema(required)]
    was: Option<String>,
    #[schema(required)]
    became: Option<String>,
}

#[derive(Default, Serialize, ToSchema)]
pub struct Log {
    deeds: Vec<LoggedDeed>,
    #[schema(required)]
    next: Option<String>,
}

type Text = Option<String>;
type Row = (i64, String, Text, String, Text, Text, Text, Text, Text);

fn place_of(cursor: &str) -> Answer<(i64, &str)> {
    let parts = cursor.split_once('.').filter(|_| !cursor.contains('\0'));
    let place = parts.and_then(|(at_ms, id)| Some((at_ms.parse().ok()?, id)));
    place.ok_or_else(|| Reason::BadRequest.because("`after` takes the `next` of the page before.").about("after"))
}

/// Who did what
#[utoipa::path(get, path = "/admin/log", operation_id = "log", params(Which),
    responses((status = 200, description = "Fifty lines, the newest first", body = Log)))]
pub async fn read(_: Staff, State(arcade): State<Shared>, Params(which): Params<Which>) -> Answer<Json<Log>> {
    let [after, handle] = [which.after, which.player].map(|text| text.filter(|text| !text.is_empty()));
    let (at_ms, id) = after.as_deref().map_or(Ok((i64::MAX, "")), place_of)?;
    let mut transaction = arcade.database.read().await?;
    let player = match handle {
        Some(handle) => match Player::by_handle(&mut transaction, &handle).await? {
            Some(player) => Some(player.id),
            None => return Ok(Json(Log::default())),
        },
        None => None,
    };
    let statement = format!(
        "SELECT at_ms, id, (SELECT name FROM staff WHERE staff.id = deeds.staff), kind,
          (SELECT handle FROM players WHERE players.id = player), (SELECT name FROM players WHERE players.id = player),
          subject, was, became
        FROM deeds WHERE (at_ms, id) < ($1, $2) {} ORDER BY at_ms DESC, id DESC LIMIT {}",
        if player.is_some() { "AND player = $3" } else { "" },
        PAGE + 1,
    );
    let values: [&dyn Parameter; 3] = [&at_ms, &id, &player];
    let rows: Vec<Row> = transaction.all(&statement, &values[..2 + usize::from(player.is_some())]).await?;
    let next = rows.get(PAGE).map(|_| format!("{}.{}", rows[PAGE - 1].0, rows[PAGE - 1].1));
    let deeds = rows.into_iter().take(PAGE).map(|(at_ms, id, by, kind, handle, name, subject, was, became)| {
        let player = handle.zip(name).map(|(id, name)| LoggedPlayer { id, name });
        LoggedDeed { id, at: moment(at_ms), by, kind, player, subject, was, became }
    });
    Ok(Json(Log { deeds: deeds.collect(), next }))
}

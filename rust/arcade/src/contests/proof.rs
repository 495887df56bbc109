//! All that anyone needs to check a draw.

use super::contest::Contest;
use super::wording;
use crate::arcade::Shared;
use crate::calendar;
use crate::http::Segment;
use crate::refusal::Answer;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use serde::Serialize;
use std::io;
use tokio::sync::Mutex;
use utoipa::ToSchema;

const BATCH: usize = 1000;
const END: &str = "]}";

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Proof {
    /// The contest's. Show it as text.
    name: String,
    /// The SHA-256 of the seed's text, in hex. It has been the same since the contest was made.
    seed_hash: String,
    /// Null until the draw.
    #[schema(required)]
    seed: Option<String>,
    #[schema(required, format = DateTime)]
    at: Option<String>,
    /// How many win.
    winners: i64,
    /// Empty until the draw, and then in its order: by the SHA-256 of `<seed>:<lot>` in hex, lowest first.
    lots: Vec<String>,
}

/// A contest's draw, for anyone to check
#[utoipa::path(get, path = "/contests/{id}/draw", operation_id = "read_draw", security(()),
    params(("id" = String, Path)), responses((status = 200, description = "It is streamed", body = Proof)))]
pub async fn proof(State(arcade): State<Shared>, Segment(id): Segment) -> Answer<impl IntoResponse> {
    let contest = Contest::find(&mut arcade.database.read().await?, &id).await?.unless_deleted()?;
    let Contest { plan, seed, drawn_ms, .. } = contest;
    let (seed_hash, seed, at) = (wording::hash(&seed), drawn_ms.map(|_| seed), drawn_ms.map(calendar::moment));
    let proof = Proof { name: plan.name, seed_hash, seed, at, winners: plan.winners, lots: Vec::new() };
    let whole = serde_json::to_string(&proof).expect("It is plain data");
    let head = whole.strip_suffix(END).expect("The lots come last").to_owned();

    let lots = stream::try_unfold((id, drawn_ms.map(|_| String::new())), move |(id, after)| async move {
        let Some(after) = after else { return Ok(None) };
        let mut batch = lots_after(arcade, &id, &after).await.map_err(io::Error::other)?;
        let commas = (0..).map(|at| if at == 0 && after.is_empty() { "" } else { "," });
        let text = String::from_iter(commas.zip(&batch).map(|(comma, (_, lot))| format!("{comma}\"{lot}\"")));
        io::Result::Ok(batch.pop().map(|(hash, _)| (text, (id, Some(hash)))))
    });
    let body = stream::iter([Ok(head)]).chain(lots).chain(stream::iter([Ok(END.to_owned())]));
    Ok(([(CONTENT_TYPE, "application/json")], Body::from_stream(body)))
}

/// Anyone can ask, so all who do share one of the database's connections.
async fn lots_after(arcade: Shared, contest: &str, hash: &str) -> sqlx::Result<Vec<(String, String)>> {
    static TURN: Mutex<()> = Mutex::const_new(());
    let (contest, hash) = (contest.to_owned(), hash.to_owned());
    // In a task of its own, so that a reader who stalls can't keep the turn.
    let reading = arcade.tasks.spawn(async move {
        let _turn = TURN.lock().await;
        let statement =
            format!("SELECT hash, lot FROM lots WHERE contest = $1 AND hash > $2 ORDER BY hash LIMIT {BATCH}");
        arcade.database.read().await?.all(&statement, &[&contest, &hash]).await
    });
    reading.await.map_err(io::Error::other)?
}

//! What staff read of contests.

use super::contest::{Contest, Shown};
use super::roll::{self, Row};
use super::winners::Draw;
use crate::arcade::Shared;
use crate::calendar;
use crate::daily::pages::Key;
use crate::daily::{Board, DailyGame, Overlay};
use crate::http::{Params, Segment};
use crate::moderation::cursor::{self, After, PAGE};
use crate::players::Player;
use crate::refusal::Answer;
use crate::staff::Staff;
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Contests {
    contests: Vec<Shown>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ContestOverview)]
pub struct Overview {
    contest: Shown,
    is_deleted: bool,
    /// Its game's allowance today. On one of its days that is more than its `attempts` if a page had been promised more.
    attempts_today: i64,
    rows: Vec<Row>,
    #[schema(required)]
    next: Option<String>,
    #[schema(required)]
    draw: Option<Draw>,
}

/// Every contest, the deleted ones too
#[utoipa::path(get, path = "/admin/contests", operation_id = "list_contests", security(("admin" = [])),
    responses((status = 200, description = "The one that begins last comes first", body = Contests)))]
pub async fn list(State(arcade): State<Shared>, _: Staff) -> Answer<Json<Contests>> {
    let (mut transaction, mut contests) = (arcade.database.read().await?, Vec::new());
    for contest in Contest::all(&mut transaction, "ORDER BY first_day DESC, made_ms DESC", &[]).await? {
        contests.push(contest.shown(&mut transaction, &arcade.settings.zone).await?);
    }
    Ok(Json(Contests { contests }))
}

/// A contest, its entrants with their addresses, and its draw
#[utoipa::path(get, path = "/admin/contests/{id}", operation_id = "contest_overview", security(("admin" = [])),
    params(("id" = String, Path), After),
    responses((status = 200, description = "Those with a score come first, in order", body = Overview)))]
pub async fn read(
    State(arcade): State<Shared>,
    _: Staff,
    Segment(id): Segment,
    Params(after): Params<After>,
) -> Answer<Json<Overview>> {
    let (settings, transaction) = (&arcade.settings, &mut arcade.database.read().await?);
    let contest = Contest::find(transaction, &id).await?;
    let last = match after.read::<(_, _, _, String)>()? {
        Some((shelf, score, set_ms, handle)) => {
            let player = Player::by_handle(transaction, &handle).await?.map(|player| player.id).unwrap_or_default();
            (shelf, Key { score, set_ms, player })
        }
        None => roll::START,
    };
    let mut rows = roll::after(transaction, &contest, &last, PAGE + 1).await?;
    let next = cursor::cut(&mut rows, |Row { position: (shelf, key), player, .. }| {
        (*shelf, key.score, key.set_ms, player.id.clone())
    });
    let today = Board { game: DailyGame::of(&contest.plan.game)?, day: calendar::today(&settings.zone) };
    Ok(Json(Overview {
        contest: contest.shown(transaction, &settings.zone).await?,
        is_deleted: contest.is_deleted,
        attempts_today: Overlay::find(transaction, settings, today).await?.attempts,
        rows,
        next,
        draw: Draw::find(transaction, &contest).await?,
    }))
}

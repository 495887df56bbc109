//! Staff make and change contests. Until the draw, every change has a way back.

use super::contest::{Contest, Shown};
use super::plan::{Plan, wrong};
use super::recount;
use super::wording::{self, MOST_BYTES};
use crate::arcade::Shared;
use crate::calendar::{self, now_ms};
use crate::daily::{self, DailyGame, Promises};
use crate::database::{Parameter, Transaction};
use crate::http::{Payload, RequestKey, Segment};
use crate::random;
use crate::refusal::{Answer, Reason};
use crate::staff::{Deed, Staff};
use axum::Json;
use axum::extract::State;
use serde_json::{Map, Value};

type Body = Payload<Map<String, Value>, MOST_BYTES>;

/// Makes a contest
///
/// Its draw's seed is fixed now. Its first day may have passed, but not its last.
#[utoipa::path(post, path = "/admin/contests", operation_id = "make_contest", security(("admin" = [])),
    params(("Idempotency-Key" = Option<String>, Header, nullable = false, description = "Any text that is new for \
        each contest. Asking again with it gives the same contest")),
    request_body = Plan, responses((status = 200, description = "The contest", body = Shown)))]
pub async fn make(
    State(arcade): State<Shared>,
    staff: Staff,
    RequestKey(request): RequestKey,
    Payload(body): Body,
) -> Answer<Json<Shown>> {
    let (plan, mut change) = (Plan::read(&body, &arcade.settings)?, Change::begin(arcade, staff).await?);
    let transaction = &mut change.transaction;
    if let Some(made) = Contest::all(transaction, "WHERE request = $1", &[&request]).await?.pop() {
        return change.needless(made).await;
    }
    if plan.last_day < calendar::today(&arcade.settings.zone) {
        return Err(wrong("lastDay", "The last day has passed, so nobody could enter."));
    }
    let id = random::text(12);
    store(transaction, &id, &plan, request).await?;
    change.commit(&id, "make-contest").await
}

/// Changes a contest, until its draw
///
/// If other rounds count afterwards, its totals are counted afresh, and `isCounting` is true until that is done.
#[utoipa::path(put, path = "/admin/contests/{id}", operation_id = "edit_contest", security(("admin" = [])),
    params(("id" = String, Path)), request_body = Plan,
    responses((status = 200, description = "The contest", body = Shown)))]
pub async fn edit(
    State(arcade): State<Shared>,
    staff: Staff,
    Segment(id): Segment,
    Payload(body): Body,
) -> Answer<Json<Shown>> {
    let (plan, mut change) = (Plan::read(&body, &arcade.settings)?, Change::begin(arcade, staff).await?);
    let contest = Contest::find(&mut change.transaction, &id).await?;
    if contest.plan == plan {
        return change.needless(contest).await;
    }
    check_unsettled(&contest)?;
    store(&mut change.transaction, &id, &plan, None).await?;
    if !plan.counts_like(&contest.plan) {
        change.transaction.run("UPDATE contests SET version = version + 1 WHERE id = $1", &[&id]).await?;
    }
    change.commit(&id, "edit-contest").await
}

/// Closes a contest now
///
/// No round that is handed in later counts. Its days keep their allowance and their seal until the draw.
#[utoipa::path(put, path = "/admin/contests/{id}/closed", operation_id = "close_contest", security(("admin" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The contest", body = Shown)))]
pub async fn close(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<Shown>> {
    let mut change = Change::begin(arcade, staff).await?;
    let contest = Contest::find(&mut change.transaction, &id).await?;
    if contest.closed_ms.is_some() || contest.is_settled() {
        return change.needless(contest).await;
    }
    change.transaction.run("UPDATE contests SET closed_ms = $2 WHERE id = $1", &[&id, &now_ms()]).await?;
    change.commit(&id, "close-contest").await
}

/// Opens a contest again, until its draw
///
/// The rounds that were handed in meanwhile count too.
#[utoipa::path(delete, path = "/admin/contests/{id}/closed", operation_id = "reopen_contest", security(("admin" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The contest", body = Shown)))]
pub async fn reopen(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<Shown>> {
    let mut change = Change::begin(arcade, staff).await?;
    let contest = Contest::find(&mut change.transaction, &id).await?;
    check_unsettled(&contest)?;
    if contest.closed_ms.is_none() {
        return change.needless(contest).await;
    }
    change.transaction.run("UPDATE contests SET closed_ms = NULL, version = version + 1 WHERE id = $1", &[&id]).await?;
    change.commit(&id, "reopen-contest").await
}

/// Hides a contest from all but staff, and frees its days
#[utoipa::path(put, path = "/admin/contests/{id}/deleted", operation_id = "delete_contest", security(("admin" = [])),
    params(("id" = String, Path)), responses((status = 200, description = "The contest", body = Shown)))]
pub async fn delete(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<Shown>> {
    let mut change = Change::begin(arcade, staff).await?;
    let contest = Contest::find(&mut change.transaction, &id).await?;
    if contest.is_deleted {
        return change.needless(contest).await;
    }
    change.transaction.run("UPDATE contests SET deleted_ms = $2 WHERE id = $1", &[&id, &now_ms()]).await?;
    change.commit(&id, "delete-contest").await
}

/// Brings a deleted contest back, unless another has taken its days
#[utoipa::path(delete, path = "/admin/contests/{id}/deleted", operation_id = "restore_contest",
    security(("admin" = [])), params(("id" = String, Path)),
    responses((status = 200, description = "The contest", body = Shown)))]
pub async fn restore(State(arcade): State<Shared>, staff: Staff, Segment(id): Segment) -> Answer<Json<Shown>> {
    let mut change = Change::begin(arcade, staff).await?;
    let contest = Contest::find(&mut change.transaction, &id).await?;
    if !contest.is_deleted {
        return change.needless(contest).await;
    }
    change.transaction.run("UPDATE contests SET deleted_ms = NULL WHERE id = $1", &[&id]).await?;
    change.commit(&id, "restore-contest").await
}

fn check_unsettled(contest: &Contest) -> Answer<()> {
    let refusal = || Reason::WrongStage.because("Its draw has been made, so it can't be changed or opened again.");
    if contest.is_settled() { Err(refusal()) } else { Ok(()) }
}

/// Makes the contest or changes it. Only a new one takes the seed and the request.
async fn store(transaction: &mut Transaction, id: &str, plan: &Plan, request: Option<String>) -> Answer<()> {
    let Plan { name, game, first_day, last_day, attempts, terms, winners, .. } = plan;
    let wording = wording::hash(terms);
    transaction
        .run("INSERT INTO wordings (hash, terms) VALUES ($1, $2) ON CONFLICT DO NOTHING", &[&wording, terms])
        .await?;
    let upsert =
        "INSERT INTO contests (id, name, game, first_day, last_day, held_to, attempts, scoring, is_accounts_only,
          wording, winners, seed, made_ms, request)
        VALUES ($1, $2, $3, $4, $5, $5, $6, $7, $8, $9, $10, $11, $12, $13)
        ON CONFLICT (id) DO UPDATE SET name = $2, game = $3, first_day = $4, last_day = $5, held_to = $5, attempts = $6,
          scoring = $7, is_accounts_only = $8, wording = $9, winners = $10";
    let (scoring, accounts, seed, now) =
        (plan.scoring.word(), i64::from(plan.is_accounts_only), random::text(32), now_ms());
    let values: [&dyn Parameter; 13] =
        [&id, name, game, first_day, last_day, attempts, &scoring, &accounts, &wording, winners, &seed, &now, &request];
    transaction.run(upsert, &values).await?;
    daily::fill_bronzes(transaction, DailyGame::of(game)?, *first_day, *last_day).await
}

/// What every change has in common.
struct Change {
    arcade: Shared,
    staff: Staff,
    transaction: Transaction,
    promises: Promises,
}

impl Change {
    async fn begin(arcade: Shared, staff: Staff) -> Answer<Self> {
        let mut transaction = arcade.database.write().await?;
        Contest::take_turn(&mut transaction).await?;
        let promises = Promises::find(&mut transaction, &arcade.settings).await?;
        Ok(Self { arcade, staff, transaction, promises })
    }

    /// The contest is as it was asked to be.
    async fn needless(mut self, contest: Contest) -> Answer<Json<Shown>> {
        Ok(Json(contest.shown(&mut self.transaction, &self.arcade.settings.zone).await?))
    }

    /// A small contest's totals are right when this returns.
    async fn commit(self, id: &str, kind: &'static str) -> Answer<Json<Shown>> {
        let Self { arcade, staff, mut transaction, promises } = self;
        check_days_are_free(&mut transaction, id).await?;
        promises.keep(&mut transaction, &arcade.settings).await?;
        recount::step(&mut transaction, id).await?;
        let contest = Contest::find(&mut transaction, id).await?;
        staff.record(&mut transaction, deed(&contest, kind)).await?;
        let shown = contest.shown(&mut transaction, &arcade.settings.zone).await?;
        transaction.commit().await?;
        Ok(Json(shown))
    }
}

pub(super) fn deed(contest: &Contest, kind: &'static str) -> Deed {
    Deed { kind, subject: Some(contest.id.clone()), became: Some(contest.plan.name.clone()), ..Deed::default() }
}

async fn check_days_are_free(transaction: &mut Transaction, id: &str) -> Answer<()> {
    let statement =
        "SELECT other.name, other.first_day, other.held_to FROM contests AS own JOIN contests AS other USING (game)
        WHERE own.id = $1 AND other.id <> $1 AND own.deleted_ms IS NULL AND other.deleted_ms IS NULL
          AND other.first_day <= own.held_to AND other.held_to >= own.first_day";
    let Some((name, first, last)) = transaction.first::<(String, i64, i64)>(statement, &[&id]).await? else {
        return Ok(());
    };
    let [first, last] = [first, last].map(|day| calendar::date_of(day).unwrap_or_default());
    let message =
        format!("“{name}” has this game from {first} to {last}. Choose other days, or change or delete that one.");
    Err(Reason::Overlap.because(message).about("firstDay"))
}

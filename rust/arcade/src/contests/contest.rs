//! A contest's row, and what anyone is shown of it.

use super::plan::{Plan, Scoring};
use super::wording;
use crate::calendar::{self, now_ms};
use crate::daily::Ladder;
use crate::database::{Parameter, Transaction};
use crate::random;
use crate::refusal::{Answer, Reason, Refusal};
use crate::tally::totals::{SCORED, UNSCORED};
use jiff::tz::TimeZone;
use serde::Serialize;
use utoipa::ToSchema;

/// Whether a row of `contests` has a total that was counted by earlier rules.
pub const IS_STALE: &str = "COALESCE(
    (SELECT counted FROM totals WHERE game = contests.id AND counted >= 0 ORDER BY counted LIMIT 1) < version, FALSE)";

#[derive(Clone)]
pub struct Contest {
    pub id: String,
    pub plan: Plan,
    /// No answer has it before the draw is made.
    pub seed: String,
    pub closed_ms: Option<i64>,
    pub is_deleted: bool,
    pub is_stale: bool,
    /// The lot that a draw which is under way has reached.
    pub drawn_to: Option<String>,
    pub drawn_ms: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = ContestStage)]
pub enum Stage {
    Before,
    Open,
    Ended,
    Drawn,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Contest)]
pub struct Shown {
    id: String,
    #[serde(flatten)]
    plan: Plan,
    stage: Stage,
    /// No more rounds can count.
    is_final: bool,
    /// Its totals are being counted afresh after a change, or its draw is under way.
    is_counting: bool,
    /// Only staff are ever shown one that is.
    is_deleted: bool,
    /// When staff closed it, if they did.
    #[schema(required, format = DateTime)]
    closed_at: Option<String>,
    /// The SHA-256 of the text of the draw's seed, in hex.
    seed_hash: String,
    /// With a score or without. A banned player isn't one.
    entrants: i64,
    /// The IANA time zone of its days.
    zone: String,
}

pub fn missing() -> Refusal {
    Reason::NoContest.because("There is no such contest. Its id may be cut short, or it may have been deleted.")
}

type Columns = (
    String,
    String,
    String,
    i64,
    i64,
    i64,
    bool,
    bool,
    String,
    i64,
    String,
    Option<i64>,
    bool,
    bool,
    Option<String>,
    Option<i64>,
);

impl Contest {
    /// `rest` follows `FROM contests`.
    pub async fn all(transaction: &mut Transaction, rest: &str, values: &[&dyn Parameter]) -> sqlx::Result<Vec<Self>> {
        let statement = format!(
            "SELECT id, name, game, first_day, last_day, attempts, scoring = 'sum', is_accounts_only = 1,
              (SELECT terms FROM wordings WHERE hash = wording), winners,
              seed, closed_ms, deleted_ms IS NOT NULL, {IS_STALE}, drawn_to, drawn_ms
            FROM contests {rest}"
        );
        let contest = |row: Columns| {
            let (id, name, game, first_day, last_day, attempts, is_sum, is_accounts_only, terms, winners, ..) = row;
            let (.., seed, closed_ms, is_deleted, is_stale, drawn_to, drawn_ms) = row;
            let scoring = if is_sum { Scoring::Sum } else { Scoring::Best };
            let plan = Plan { name, game, first_day, last_day, attempts, scoring, is_accounts_only, terms, winners };
            Self { id, plan, seed, closed_ms, is_deleted, is_stale, drawn_to, drawn_ms }
        };
        Ok(transaction.all(&statement, values).await?.into_iter().map(contest).collect())
    }

    /// Takes any text, and finds a deleted one too.
    pub async fn find(transaction: &mut Transaction, id: &str) -> Answer<Self> {
        if !random::could_be(id) {
            return Err(missing());
        }
        Self::all(transaction, "WHERE id = $1", &[&id]).await?.pop().ok_or_else(missing)
    }

    pub fn unless_deleted(self) -> Answer<Self> {
        if self.is_deleted { Err(missing()) } else { Ok(self) }
    }

    /// Nobody else can change any contest until the transaction ends. Call this before reading what is to be changed.
    pub async fn take_turn(transaction: &mut Transaction) -> sqlx::Result<()> {
        transaction.lock_name("arcade contests").await
    }

    pub fn stage(&self, zone: &TimeZone) -> Stage {
        let today = calendar::today(zone);
        if self.drawn_ms.is_some() {
            Stage::Drawn
        } else if self.closed_ms.is_some() || today > self.plan.last_day {
            Stage::Ended
        } else if today < self.plan.first_day {
            Stage::Before
        } else {
            Stage::Open
        }
    }

    /// Its draw has begun, and so its rules can't be changed.
    pub fn is_settled(&self) -> bool {
        self.drawn_to.is_some() || self.drawn_ms.is_some()
    }

    pub fn is_final(&self, zone: &TimeZone) -> bool {
        self.is_settled() || self.closed_ms.is_some() || now_ms() >= calendar::closing_ms(zone, self.plan.last_day)
    }

    /// Its entrants who have a score.
    pub fn ladder(&self) -> Ladder<'_> {
        Ladder { rows: "(SELECT *, '' AS run FROM totals) AS totals", game: &self.id, day: SCORED }
    }

    pub async fn shown(&self, transaction: &mut Transaction, zone: &TimeZone) -> sqlx::Result<Shown> {
        let unscored = Ladder { day: UNSCORED, ..self.ladder() };
        Ok(Shown {
            id: self.id.clone(),
            plan: self.plan.clone(),
            stage: self.stage(zone),
            is_final: self.is_final(zone),
            is_counting: self.is_stale || self.drawn_to.is_some(),
            is_deleted: self.is_deleted,
            closed_at: self.closed_ms.map(calendar::moment),
            seed_hash: wording::hash(&self.seed),
            entrants: self.ladder().players(transaction).await? + unscored.players(transaction).await?,
            zone: zone.iana_name().unwrap_or("UTC").to_owned(),
        })
    }
}

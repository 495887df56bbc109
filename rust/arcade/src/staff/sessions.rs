//! Who is signed in. A browser has the secret, and the database only its hash.

use super::cookies::SESSION;
use crate::calendar::{DAY_MS, now_ms};
use crate::database::Transaction;
use crate::http::{asking_page, is_surely_own, not_the_admin_page};
use crate::random;
use crate::refusal::Answer;
use axum::http::HeaderMap;
use sha2::{Digest, Sha256};

pub struct Held {
    pub hash: String,
    pub staff: String,
}

pub fn secret() -> String {
    random::text(32)
}

/// A secret is too long to guess, so a quick hash is enough.
pub fn hash(secret: &str) -> String {
    format!("{:x}", Sha256::digest(secret))
}

/// Gives the cookie's value. It ends the session whose cookie that replaces.
pub async fn begin(transaction: &mut Transaction, headers: &HeaderMap, staff: &str) -> sqlx::Result<String> {
    let (secret, now) = (secret(), now_ms());
    let replaced = SESSION.values(headers).first().map(|secret| hash(secret));
    transaction.run("DELETE FROM staff_sessions WHERE expires_ms <= $1 OR hash = $2", &[&now, &replaced]).await?;
    let insert = "INSERT INTO staff_sessions (hash, staff, origin, expires_ms) VALUES ($1, $2, $3, $4)";
    transaction.run(insert, &[&hash(&secret), &staff, &asking_page(headers), &(now + SESSION.days * DAY_MS)]).await?;
    Ok(secret)
}

/// Where a proxy hides the arcade's own origin, a session serves only pages of the origin that signed in.
pub async fn find(transaction: &mut Transaction, headers: &HeaderMap) -> Answer<Option<Held>> {
    let statement = "SELECT staff, origin FROM staff_sessions JOIN staff ON staff.id = staff
        WHERE hash = $1 AND expires_ms > $2 AND removed_ms IS NULL";
    for hash in SESSION.values(headers).iter().map(|secret| hash(secret)) {
        let row: Option<(String, Option<String>)> = transaction.first(statement, &[&hash, &now_ms()]).await?;
        if let Some((staff, origin)) = row {
            let is_home = is_surely_own(headers) || asking_page(headers) == origin;
            return is_home.then_some(Some(Held { hash, staff })).ok_or_else(not_the_admin_page);
        }
    }
    Ok(None)
}

pub async fn end(transaction: &mut Transaction, hash: &str) -> sqlx::Result<()> {
    transaction.run("DELETE FROM staff_sessions WHERE hash = $1", &[&hash]).await
}

/// Ends every way in that a member has but their password and the session of that hash.
pub async fn end_others(transaction: &mut Transaction, staff: &str, kept: &str) -> sqlx::Result<()> {
    transaction.run("DELETE FROM staff_sessions WHERE staff = $1 AND hash <> $2", &[&staff, &kept]).await?;
    transaction.run("DELETE FROM invitations WHERE renews = $1", &[&staff]).await
}

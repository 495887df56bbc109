//! What is left of an erased account, whose site can always sign it in again: any ban, the attempts that it has used of
//! the boards that are still open, and which of its tokens have ended. Each is kept under a keyed hash of its id, and no
//! longer than it is needed. Anyone can become a new guest, so nothing is left of a guest.

use super::jwt::Dates;
use super::player::{GUEST, Player};
use crate::arcade::Shared;
use crate::calendar::{self, DAY_MS, now_ms};
use crate::database::{Database, Parameter, Transaction};
use crate::refusal::{Answer, Reason};

/// A site may give the same token for ever, so one with no `iat` is refused only for this long, and any other for that.
const UNDATED_MS: i64 = DAY_MS;
const LONGEST_MS: i64 = 30 * DAY_MS;

pub fn hash(arcade: Shared, id: &str) -> String {
    arcade.keys.hash("erased account", id)
}

/// Call before the player's row is deleted, with the player to itself.
pub async fn leave(arcade: Shared, transaction: &mut Transaction, player: &Player) -> sqlx::Result<()> {
    if player.is_guest() {
        return Ok(());
    }
    let (account, now, zone) = (hash(arcade, &player.id), now_ms(), &arcade.settings.zone);
    let ban = "INSERT INTO kept_bans (account, banned_ms)
        SELECT $1, banned_ms FROM players WHERE id = $2 AND banned_ms IS NOT NULL ON CONFLICT DO NOTHING";
    transaction.run(ban, &[&account, &player.id]).await?;

    let today = calendar::today(zone);
    let days = calendar::day_before(today).into_iter().chain([today]).map(|day| (day, calendar::closing_ms(zone, day)));
    let attempts = "INSERT INTO kept_attempts (account, game, day, used, until_ms)
        SELECT $1, game, day, COUNT(*), $4 FROM attempts WHERE player = $2 AND day = $3 GROUP BY game, day
        ON CONFLICT (account, game, day) DO UPDATE SET used = kept_attempts.used + excluded.used";
    for (day, closing_ms) in days.filter(|&(_, closing_ms)| now < closing_ms) {
        transaction.run(attempts, &[&account, &player.id, &day, &closing_ms]).await?;
    }

    // The signer's clock may be ahead of ours.
    let issued_ms = player.token.and_then(|token| token.issued_ms).unwrap_or(now).max(now);
    let known = [player.token_expires_ms, arcade.sightings.waiting(&player.id), player.token.map(|it| it.expires_ms)];
    let expires_ms = known.into_iter().flatten().max().unwrap_or(0);
    // A token that lasts less than a day longer than the one that is written down leaves no mark.
    let until_ms = expires_ms.saturating_add(DAY_MS).clamp(now + UNDATED_MS, now + LONGEST_MS);
    let greater = |it| format!("{it} = CASE WHEN own.{it} > excluded.{it} THEN own.{it} ELSE excluded.{it} END");
    let tokens = format!(
        "INSERT INTO ended_tokens AS own (account, erased_ms, issued_ms, expires_ms, until_ms) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (account) DO UPDATE SET erased_ms = $2, {}",
        ["issued_ms", "expires_ms", "until_ms"].map(greater).join(", ")
    );
    let values: [&dyn Parameter; 5] = [&account, &now, &issued_ms, &expires_ms, &until_ms];
    transaction.run(&tokens, &values).await
}

/// Refuses a token that was issued before its account was erased, so that a page left open can't bring the player back.
pub async fn find(arcade: Shared, id: &str, token: Dates) -> Answer<Option<Player>> {
    let transaction = &mut arcade.database.read().await?;
    check(arcade, transaction, id, token).await?;
    Ok(Player::find(transaction, id).await?)
}

async fn check(arcade: Shared, transaction: &mut Transaction, id: &str, token: Dates) -> Answer<()> {
    let (statement, now) =
        ("SELECT erased_ms, issued_ms, expires_ms FROM ended_tokens WHERE account = $1 AND until_ms > $2", now_ms());
    let ended: Option<(i64, i64, i64)> = transaction.first(statement, &[&hash(arcade, id), &now]).await?;
    let has_ended = ended.is_some_and(|(erased_ms, issued_ms, expires_ms)| match token.issued_ms {
        Some(own_ms) => own_ms <= issued_ms,
        None => token.expires_ms <= expires_ms && now < erased_ms + UNDATED_MS,
    });
    let message =
        "This player has been erased. A token that is issued afterwards, with a later iat or exp, begins anew.";
    if has_ended { Err(Reason::Erased.because(message)) } else { Ok(()) }
}

/// Call once the transaction has written an account's row. They may have been erased a moment ago, or banned before that.
pub async fn take_up(arcade: Shared, transaction: &mut Transaction, id: &str, token: Dates) -> Answer<()> {
    check(arcade, transaction, id, token).await?;
    let first = "UPDATE players SET token_expires_ms = $2 WHERE id = $1 AND token_expires_ms IS NULL";
    transaction.run(first, &[&id, &token.expires_ms]).await?;
    let take = "DELETE FROM kept_bans WHERE account = $1 RETURNING banned_ms";
    if let Some((banned_ms,)) = transaction.first::<(i64,)>(take, &[&hash(arcade, id)]).await? {
        transaction.run("UPDATE players SET banned_ms = $2 WHERE id = $1", &[&id, &banned_ms]).await?;
    }
    Ok(())
}

/// How many attempts of a day the player had used before they were erased.
pub async fn used_attempts(
    arcade: Shared,
    transaction: &mut Transaction,
    id: &str,
    game: &str,
    day: i64,
) -> sqlx::Result<i64> {
    if id.starts_with(GUEST) {
        return Ok(0);
    }
    let statement = "SELECT used FROM kept_attempts WHERE account = $1 AND game = $2 AND day = $3";
    Ok(transaction.first(statement, &[&hash(arcade, id), &game, &day]).await?.map_or(0, |(used,)| used))
}

/// Drops what is no longer needed.
pub async fn sweep(database: &Database) -> sqlx::Result<()> {
    for table in ["kept_attempts", "ended_tokens"] {
        let (spent, now) = (format!("FROM {table} WHERE until_ms <= $1"), now_ms());
        if database.read().await?.first::<()>(&format!("SELECT 1 {spent} LIMIT 1"), &[&now]).await?.is_some() {
            let mut transaction = database.write().await?;
            transaction.run(&format!("DELETE {spent}"), &[&now]).await?;
            transaction.commit().await?;
        }
    }
    Ok(())
}

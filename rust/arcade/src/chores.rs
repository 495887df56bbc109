//! What the arcade does by itself, again and again, for as long as it runs.

use crate::arcade::Shared;
use crate::contests::upkeep;
use crate::flags;
use crate::moderation::name_keys;
use crate::players::remains;
use crate::privacy::forgetting;
use crate::refusal::Refusal;
use crate::rooms;
use std::time::Duration;

const OFTEN: Duration = Duration::from_secs(2);
const SELDOM: Duration = Duration::from_secs(600);

pub fn start(arcade: Shared) {
    let database = &arcade.database;
    repeat(arcade, OFTEN, move || rooms::removal::review(arcade));
    repeat(arcade, OFTEN, move || arcade.sightings.write(database));
    repeat(arcade, OFTEN, move || database.finish_scrubbing());
    repeat(arcade, OFTEN, move || async move {
        while name_keys::catch_up(database).await? {}
        Ok(())
    });
    repeat(arcade, SELDOM, move || async move {
        while flags::sweep(database).await? {}
        Ok(())
    });
    repeat(arcade, OFTEN, move || upkeep::finish(arcade));
    repeat(arcade, SELDOM, move || remains::sweep(database));
    repeat(arcade, SELDOM, move || forgetting::sweep(arcade));
}

/// One that fails is tried again at its next turn. Requests and `/healthz` tell the owner of a database that is away.
fn repeat<Work>(arcade: Shared, pause: Duration, chore: impl Fn() -> Work + Send + Sync + 'static)
where
    Work: Future<Output = sqlx::Result<()>> + Send,
{
    arcade.tasks.spawn(arcade.closing.run_until_cancelled(async move {
        loop {
            if let Err(error) = chore().await {
                Refusal::from(error).log_unless_passing("A chore failed");
            }
            tokio::time::sleep(pause).await;
        }
    }));
}

//! The task that examines the runs which wait.

use super::flag::Flag;
use super::run::Run;
use super::{crowds, doubts, queue};
use crate::arcade::Shared;
use crate::daily::aside;
use crate::refusal::Answer;
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout};

/// How many runs share one write.
const BATCH: usize = 32;
/// Before each batch, so that hand-ins which come together share it.
const PAUSE: Duration = Duration::from_millis(20);
/// After a full batch it rests for so many times as long as that took, so that a rush of hand-ins comes first.
const REST: u32 = 4;
/// With no hand-in to wake it, it looks this often for what a fault or another instance has left.
const IDLE: Duration = Duration::from_secs(5);

pub fn start(arcade: Shared) {
    arcade.tasks.spawn(arcade.closing.run_until_cancelled(async move {
        loop {
            sleep(PAUSE).await;
            let outcome = work(arcade).await;
            if let Err(refusal) = &outcome {
                refusal.log_unless_passing("Runs can't be examined for flags");
                sleep(IDLE).await;
            } else if matches!(outcome, Ok(false)) {
                let _ = timeout(IDLE, arcade.new_runs.notified()).await;
            }
        }
    }));
}

/// Says whether there may be more to do.
async fn work(arcade: Shared) -> Answer<bool> {
    let began = Instant::now();
    let waiting = queue::newest(&mut arcade.database.read().await?, BATCH).await?;
    let is_rush = waiting.len() == BATCH;
    let mut examined = Vec::new();
    for id in waiting {
        let run = Run::find(&mut arcade.database.read().await?, &id).await?;
        examined.push((id, aside(move || run.map(Run::flags).unwrap_or_default()).await?));
    }
    let has_taken = !examined.is_empty() && store(arcade, examined).await?;
    if is_rush {
        sleep((began.elapsed() * REST).min(IDLE)).await;
    }
    Ok(has_taken)
}

/// Says whether any of them could be taken off the queue.
async fn store(arcade: Shared, examined: Vec<(String, Vec<Flag>)>) -> Answer<bool> {
    let (mut transaction, mut has_taken) = (arcade.database.write().await?, false);
    for (run, mut flags) in examined {
        let Some(player) = queue::take(&mut transaction, &run).await? else { continue };
        has_taken = true;
        flags.extend(crowds::count(&mut transaction, &player, arcade.settings.crowd.into()).await?.map(Flag::crowd));
        let mut is_news = false;
        for flag in flags {
            is_news |= flag.store(&mut transaction, &run).await?;
        }
        if is_news {
            doubts::raise(&mut transaction, &run, &player).await?;
        }
    }
    transaction.commit().await?;
    Ok(has_taken)
}

//! Hashes passwords, away from the threads on which rooms tick.

use crate::log;
use crate::refusal::{Answer, Reason, Refusal};
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use icu_normalizer::ComposingNormalizerBorrowed;
use tokio::sync::{Mutex, Semaphore};

const SHORTEST: usize = 10;
const MOST_WAITING: usize = 64;

/// Keyboards differ in how they write an accent, and a phone's adds a space.
fn tidy(typed: &str) -> String {
    ComposingNormalizerBorrowed::new_nfkc().normalize(typed).trim().to_owned()
}

pub async fn hash(typed: &str) -> Answer<String> {
    let password = tidy(typed);
    if password.chars().count() < SHORTEST {
        let message = format!("A password has at least {SHORTEST} characters.");
        return Err(Reason::BadRequest.because(message).about("password"));
    }
    let hashed = in_turn(move || Argon2::default().hash_password(password.as_bytes())).await?;
    hashed.map(|hash| hash.to_string()).map_err(Refusal::fault)
}

/// With no hash it takes as long, so that its time doesn't tell which names there are.
pub async fn is_right(typed: &str, hash: Option<&str>) -> Answer<bool> {
    let (password, hash) = (tidy(typed), hash.and_then(|hash| PasswordHash::new(hash).ok()));
    in_turn(move || match hash {
        Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
        None => {
            let _ = std::hint::black_box(Argon2::default().hash_password(password.as_bytes()));
            false
        }
    })
    .await
}

/// Each hash takes 19 MiB and a whole core, so one is made at a time.
async fn in_turn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Answer<T> {
    static WAITING: Semaphore = Semaphore::const_new(MOST_WAITING);
    static TURN: Mutex<()> = Mutex::const_new(());
    let _place = WAITING.try_acquire().map_err(|_| {
        log::note_sparingly("More passwords wait to be checked than may");
        Reason::Busy.because("Too many are signing in. Try again.")
    })?;
    let _turn = TURN.lock().await;
    Ok(tokio::task::spawn_blocking(work).await?)
}

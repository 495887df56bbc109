//! The rules that hold now. There is one set for the process, as there is one arcade.

use super::judge::Judge;
use std::sync::{Arc, LazyLock, RwLock};

static JUDGE: LazyLock<RwLock<Arc<Judge>>> = LazyLock::new(RwLock::default);

pub fn judge() -> Arc<Judge> {
    JUDGE.read().unwrap().clone()
}

/// It changes whenever the rules do.
pub fn version() -> i64 {
    judge().version
}

pub fn replace(judge: Judge) {
    *JUDGE.write().unwrap() = Arc::new(judge);
}

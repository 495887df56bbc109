//! Where a long list goes on from: the values that its last row was ordered by, as JSON in hex.

use crate::refusal::{Answer, Reason};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

/// How many rows an answer has at most.
pub const PAGE: usize = 50;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct After {
    /// The `next` of the answer before.
    #[param(nullable = false)]
    after: Option<String>,
}

impl After {
    /// Nothing at the start of a list.
    pub fn read<Key: DeserializeOwned>(&self) -> Answer<Option<Key>> {
        let Some(text) = self.after.as_deref().filter(|text| !text.is_empty()) else { return Ok(None) };
        let byte = |at| u8::from_str_radix(text.get(at..at + 2)?, 16).ok();
        let json = (0..text.len()).step_by(2).map(byte).collect::<Option<Vec<_>>>();
        // PostgreSQL takes no text that has a null character.
        let json = json.filter(|json| !json.windows(6).any(|part| part == br"\u0000"));
        let refusal = || Reason::BadRequest.because("`after` must be the `next` of this list.").about("after");
        json.and_then(|json| serde_json::from_slice(&json).ok()).map(Some).ok_or_else(refusal)
    }
}

pub fn write(key: impl Serialize) -> String {
    let json = serde_json::to_vec(&key).expect("A key is numbers and text");
    json.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Takes rows of which one more than a page was asked for. It leaves a page, and gives `next`.
pub fn cut<Row, Key: Serialize>(rows: &mut Vec<Row>, key: impl Fn(&Row) -> Key) -> Option<String> {
    let next = (rows.len() > PAGE).then(|| write(key(&rows[PAGE - 1])));
    rows.truncate(PAGE);
    next
}

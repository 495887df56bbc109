//! What is asked of every account's token, whoever has signed it.

use crate::calendar::{DAY_MS, now_ms};
use crate::refusal::{Answer, Reason, Refusal};
use jsonwebtoken::errors::{Error, ErrorKind};
use jsonwebtoken::{Algorithm, DecodingKey, Header, Validation, dangerous};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

/// As OpenID allows.
const LONGEST_SUBJECT: usize = 255;

pub fn refuse(why: &str) -> Refusal {
    Reason::BadToken.because(format!("The token is refused: {why}."))
}

/// What it claims to be signed by.
pub fn algorithm(token: &str) -> Answer<Algorithm> {
    let refusal = |_| refuse("it is no signed JWT. Send an ID token, since an access token may be mere text");
    Ok(jsonwebtoken::decode_header(token).map_err(refusal)?.alg)
}

/// What it says, none of which is checked.
pub fn peek<Claims: DeserializeOwned>(token: &str) -> Answer<(Header, Claims)> {
    let said = dangerous::insecure_decode(token).map_err(|error| refuse(&error.to_string()))?;
    Ok((said.header, said.claims))
}

/// What tells an older token from a newer one.
#[derive(Clone, Copy)]
pub struct Dates {
    pub issued_ms: Option<i64>,
    pub expires_ms: i64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Times {
    iat: Value,
    exp: Value,
}

impl Dates {
    /// An `iat` that can't be true, such as one in milliseconds, counts as none.
    pub fn of(token: &str) -> Self {
        let Times { iat, exp } = peek(token).map(|(_, times)| times).unwrap_or_default();
        let ms = |seconds: Value| seconds.as_f64().map(|seconds| (seconds * 1000.0) as i64);
        let issued_ms = ms(iat).filter(|issued_ms| (1..now_ms() + DAY_MS).contains(issued_ms));
        Self { issued_ms, expires_ms: ms(exp).unwrap_or(0) }
    }
}

/// Gives nothing if none of the keys has signed it.
pub fn verify<'a, Claims: DeserializeOwned>(
    token: &str,
    algorithm: Algorithm,
    keys: impl IntoIterator<Item = &'a DecodingKey>,
    audience: Option<&str>,
) -> Option<Answer<Claims>> {
    let mut validation = Validation::new(algorithm);
    validation.validate_nbf = true;
    if let Some(audience) = audience {
        validation.set_audience(&[audience]);
        validation.required_spec_claims.insert("aud".into());
    }
    let mut tries = keys.into_iter().map(|key| jsonwebtoken::decode(token, key, &validation));
    let settled =
        tries.find(|tried| !matches!(tried.as_ref().map_err(Error::kind), Err(ErrorKind::InvalidSignature)))?;
    Some(settled.map(|token| token.claims).map_err(|error| refuse(&explain(&error, audience.is_some()))))
}

/// Text, or a whole number digit for digit, since an account's id may be too long for a float.
pub fn text_of(claim: &RawValue) -> String {
    let is_whole = claim.get().trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    if is_whole { claim.get().to_owned() } else { serde_json::from_str(claim.get()).unwrap_or_default() }
}

pub fn subject(claim: &RawValue) -> Answer<String> {
    let sub = text_of(claim);
    let is_sound = (1..=LONGEST_SUBJECT).contains(&sub.len()) && !sub.contains('\0');
    is_sound.then_some(sub).ok_or_else(|| refuse(&format!("it needs a sub of 1 to {LONGEST_SUBJECT} bytes")))
}

fn explain(error: &Error, has_audience: bool) -> String {
    match error.kind() {
        ErrorKind::InvalidAudience if !has_audience => {
            "it has an aud, so ARCADE_JWT_AUDIENCE must be set to that".into()
        }
        ErrorKind::InvalidAudience => "its aud doesn't hold ARCADE_JWT_AUDIENCE".into(),
        ErrorKind::MissingRequiredClaim(name) if name == "aud" => {
            "it has no aud, and ARCADE_JWT_AUDIENCE asks for one".into()
        }
        ErrorKind::MissingRequiredClaim(name) => format!("it needs an {name}"),
        ErrorKind::ExpiredSignature => "it has expired. Get a fresh one".into(),
        ErrorKind::ImmatureSignature => {
            "its nbf is still to come. Check the clocks of its signer and the arcade".into()
        }
        _ => error.to_string(),
    }
}

//! The keys that a provider publishes. Each is good for one algorithm, which its own type decides and no token can.

use jsonwebtoken::{Algorithm, DecodingKey, Header};
use serde::Deserialize;
use serde_json::Value;

struct Key {
    id: Option<String>,
    algorithm: Algorithm,
    key: DecodingKey,
}

#[derive(Default, Deserialize)]
#[serde(from = "Published")]
pub struct KeySet(Vec<Key>);

#[derive(Deserialize)]
struct Published {
    keys: Vec<Value>,
}

/// A key of another kind, or for another use, is passed over.
impl From<Published> for KeySet {
    fn from(Published { keys }: Published) -> Self {
        Self(keys.iter().filter_map(read).collect())
    }
}

fn read(jwk: &Value) -> Option<Key> {
    let text = |name: &str| jwk[name].as_str();
    let (algorithm, name, key) = match (text("kty")?, text("crv")) {
        ("RSA", _) => (Algorithm::RS256, "RS256", DecodingKey::from_rsa_components(text("n")?, text("e")?)),
        ("EC", Some("P-256")) => (Algorithm::ES256, "ES256", DecodingKey::from_ec_components(text("x")?, text("y")?)),
        _ => return None,
    };
    let is_for_tokens = text("use").is_none_or(|it| it == "sig") && text("alg").is_none_or(|it| it == name);
    is_for_tokens.then_some(Key { id: text("kid").map(str::to_owned), algorithm, key: key.ok()? })
}

impl KeySet {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those that may have signed a token. A provider with one key needn't name it.
    pub fn fitting(&self, header: &Header) -> impl Iterator<Item = &DecodingKey> {
        let is_named = |key: &Key| key.id.is_none() || header.kid.is_none() || key.id == header.kid;
        self.0.iter().filter(move |key| key.algorithm == header.alg && is_named(key)).map(|key| &key.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn only_signing_keys_of_the_tokens_own_algorithm_fit() {
        let keys: KeySet = serde_json::from_value(json!({ "keys": [
            { "kid": "rsa", "kty": "RSA", "n": "AQAB", "e": "AQAB" },
            { "kid": "ec", "kty": "EC", "crv": "P-256", "x": "AQAB", "y": "AQAB", "use": "sig", "alg": "ES256" },
            { "kid": "sealing", "kty": "RSA", "n": "AQAB", "e": "AQAB", "use": "enc" },
            { "kid": "pss", "kty": "RSA", "n": "AQAB", "e": "AQAB", "alg": "PS256" },
            { "kid": "long", "kty": "EC", "crv": "P-384", "x": "AQAB", "y": "AQAB" },
            { "kid": "secret", "kty": "oct", "k": "AQAB" },
            { "kid": "broken", "kty": "RSA", "n": "!", "e": "AQAB" },
            7,
        ] }))
        .unwrap();
        let count =
            |alg, kid: Option<&str>| keys.fitting(&Header { kid: kid.map(Into::into), ..Header::new(alg) }).count();
        for (algorithm, own) in [(Algorithm::RS256, "rsa"), (Algorithm::ES256, "ec")] {
            for kid in ["rsa", "ec", "sealing", "pss", "long", "secret", "broken"] {
                assert_eq!(count(algorithm, Some(kid)), usize::from(kid == own), "{kid}");
            }
            assert_eq!(count(algorithm, None), 1);
        }
        assert_eq!([count(Algorithm::HS256, None), count(Algorithm::PS256, None)], [0, 0]);
    }
}

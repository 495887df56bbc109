//! Compresses the site's files, each once, so that a crowd of new visitors costs the rooms no time.

use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;
use flate2::Compression;
use flate2::read::GzEncoder;
use std::collections::HashMap;
use std::io::{self, Read};
use std::sync::Mutex;

/// A page differs with the address that it is asked for at, so there is no end to them. Past this, all are dropped.
const MOST_KEPT_BYTES: usize = 16 << 20;
/// Level 9 does worse with the games' scripts, and takes the small ones past their 60,000 bytes.
const LEVEL: Compression = Compression::new(8);

pub fn is_gzip_wanted(headers: &HeaderMap) -> bool {
    let lists = headers.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, weight)| weight.trim().parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

/// By the hash of what was compressed.
#[derive(Default)]
pub struct Gzips(Mutex<HashMap<String, Bytes>>);

impl Gzips {
    pub async fn of(&self, hash: &str, content: Bytes) -> io::Result<Bytes> {
        if let Some(kept) = self.0.lock().unwrap().get(hash) {
            return Ok(kept.clone());
        }
        let compress = move || {
            let mut gzip = Vec::new();
            GzEncoder::new(&content[..], LEVEL).read_to_end(&mut gzip).map(|_| Bytes::from(gzip))
        };
        let gzip = tokio::task::spawn_blocking(compress).await??;
        let mut kept = self.0.lock().unwrap();
        if kept.values().map(Bytes::len).sum::<usize>() > MOST_KEPT_BYTES {
            kept.clear();
        }
        kept.insert(hash.into(), gzip.clone());
        Ok(gzip)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gzip_is_sent_only_to_those_who_ask_for_it() {
        let is_wanted = |list: &str| is_gzip_wanted(&HeaderMap::from_iter([(ACCEPT_ENCODING, list.parse().unwrap())]));
        assert_eq!(["gzip, deflate, br", "br,GZIP", "gzip ; q=0.5"].map(is_wanted), [true; 3]);
        assert_eq!(["", "identity", "br", "gzip;q=0", "br, gzip; q=0.000"].map(is_wanted), [false; 5]);
    }
}

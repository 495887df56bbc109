//! The page itself. What makes a preview runs no script, and some follow a `refresh`, so a script sends people on.

use super::words::Words;
use crate::random;
use axum::http::header::{CONTENT_SECURITY_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, PreEscaped, html};

/// It leaves no entry in the history, so Back works.
const SCRIPT: &str = "location.replace(document.querySelector('a').href)";
const STYLE: &str = "body{margin:30vh 20px 0;background:#f7edd8;color:#173b32;font:16px system-ui,sans-serif;\
    text-align:center;overflow-wrap:anywhere}h1{font-size:24px}a{display:inline-block;padding:14px 40px;\
    border:2px solid;border-radius:14px;background:#ffd23f;color:inherit;font-weight:700;text-decoration:none}";

pub struct Page {
    pub words: &'static Words,
    pub game: &'static str,
    pub title: String,
    pub description: String,
    /// This page's own address and the picture's, both in full.
    pub address: String,
    pub picture: String,
    /// Where a person is sent.
    pub onward: String,
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        let Self { words, game, title, description, address, picture, onward } = self;
        let nonce = random::text(28);
        let page = html! {
            (DOCTYPE)
            html lang=(words.language) dir=(if words.is_right_to_left() { "rtl" } else { "ltr" }) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="robots" content="noindex";
                    title { (title) }
                    meta name="description" content=(description);
                    meta property="og:type" content="website";
                    meta property="og:site_name" content=(game);
                    meta property="og:title" content=(title);
                    meta property="og:description" content=(description);
                    meta property="og:url" content=(address);
                    meta property="og:image" content=(picture);
                    meta property="og:image:alt" content=(game);
                    meta name="twitter:card" content="summary_large_image";
                    meta name="twitter:title" content=(title);
                    meta name="twitter:description" content=(description);
                    meta name="twitter:image" content=(picture);
                    link rel="icon" href="../icon.svg";
                    style nonce=(nonce) { (PreEscaped(STYLE)) }
                }
                body {
                    h1 { (title) }
                    p { (description) }
                    a href=(onward) { (words.play) }
                    script nonce=(nonce) { (PreEscaped(SCRIPT)) }
                }
            }
        };
        let policy = format!(
            "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src 'self'; \
             base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        );
        let headers = [(CONTENT_SECURITY_POLICY, policy.as_str()), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
        (headers, Html(page.into_string())).into_response()
    }
}

//! Sends a file, a batch of rows at a time.

use super::cell::Cell;
use super::language::{Language, Words};
use crate::log;
use crate::refusal::{Answer, Refusal};
use axum::body::Body;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Response};
use csv::{QuoteStyle, Terminator, WriterBuilder};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use std::time::Duration;
use tokio::time::{Instant, sleep};

/// Without it, Excel takes the file for one in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// For the line that says so to be sent, before a download that has failed is broken off.
const LAST_WORDS: Duration = Duration::from_millis(100);
/// After each batch it rests this many times as long as it worked, so that a quick reader leaves the cores to the rooms.
const REST: u32 = 2;
const LONGEST_REST: Duration = Duration::from_millis(100);
const INCOMPLETE: Words = [
    "THIS FILE IS INCOMPLETE. Download it again.",
    "此文件不完整，请重新下载。",
    "BU DOSYA EKSİK. Yeniden indir.",
    "DIESE DATEI IST UNVOLLSTÄNDIG. Lade sie noch einmal herunter.",
    "ESTE ARCHIVO ESTÁ INCOMPLETO. Descárgalo de nuevo.",
    "QUESTO FILE È INCOMPLETO. Scaricalo di nuovo.",
    "هذا الملف غير مكتمل. نزّله مرة أخرى.",
];

/// `name` is the file's, in ASCII and without `.csv`. Each batch must be read in a transaction of its own, since the
/// next is asked for only when the reader has room for it. If the first fails, that is the request's refusal.
pub async fn download(
    name: &str,
    language: Language,
    headings: &[Words],
    batches: impl Stream<Item = Answer<Vec<Vec<Cell>>>> + Send + 'static,
) -> Answer<Response> {
    let mut batches = Box::pin(batches.fuse());
    let headings = Vec::from_iter(headings.iter().map(|&words| Cell::Words(words)));
    let first = [headings].into_iter().chain(batches.try_next().await?.unwrap_or_default());
    let head = [BYTE_ORDER_MARK.as_bytes(), &lines(first, &language)].concat();

    // A batch that fails gives a last line, and then an error, so that the answer never gets its end.
    let rest = stream::try_unfold((Some(batches), language), async |(batches, language)| {
        let Some(mut batches) = batches else {
            sleep(LAST_WORDS).await;
            return Err(std::io::Error::other("a download was broken off"));
        };
        let began = Instant::now();
        let batch = batches.try_next().await;
        sleep((began.elapsed() * REST).min(LONGEST_REST)).await;
        Ok(match batch {
            Ok(rows) => rows.map(|rows| (lines(rows, &language), (Some(batches), language))),
            Err(Refusal { cause, .. }) => {
                log::warn_sparingly("database", format_args!("A download failed. {}", cause.unwrap_or_default()));
                Some((lines([vec![Cell::Words(INCOMPLETE)]], &language), (None, language)))
            }
        })
    });
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.csv\"")),
        (X_CONTENT_TYPE_OPTIONS, "nosniff".to_owned()),
    ];
    Ok((headers, Body::from_stream(stream::iter([Ok(head)]).chain(rest))).into_response())
}

/// All text is quoted, since LibreOffice may split a line at commas, semicolons and tabs alike.
fn lines(rows: impl IntoIterator<Item = Vec<Cell>>, language: &Language) -> Vec<u8> {
    let mut writer = WriterBuilder::new()
        .delimiter(language.delimiter())
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| cell.written(language))).expect("Rows are of one length");
    }
    writer.into_inner().expect("Memory can be written")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::refusal::Reason;

    async fn sent(batches: Vec<Answer<Vec<Vec<Cell>>>>) -> Answer<(String, bool)> {
        let response = download("file", Language::default(), &[["Name"; 7], ["Day"; 7]], stream::iter(batches)).await?;
        let parts: Vec<_> = response.into_body().into_data_stream().collect().await;
        let text = String::from_utf8(parts.iter().flatten().flatten().copied().collect()).unwrap();
        Ok((text, parts.iter().all(Result::is_ok)))
    }

    fn batch(name: &str) -> Answer<Vec<Vec<Cell>>> {
        Ok(vec![vec![Cell::Text(name.into()), Cell::Day(20261230)]])
    }

    #[tokio::test]
    async fn a_file_has_its_headings_and_then_every_batch() {
        let head = "\u{feff}\"Name\",\"Day\"\r\n";
        assert_eq!(sent(vec![]).await.unwrap(), (head.into(), true));
        let whole = format!("{head}\"a;\"\"b\",\"2026-12-30\"\r\n\"'007\",\"2026-12-30\"\r\n");
        assert_eq!(sent(vec![batch("a;\"b"), Ok(vec![]), batch("007")]).await.unwrap(), (whole, true));
    }

    #[tokio::test]
    async fn one_that_fails_never_ends_as_if_whole() {
        let failure = || Err(Reason::Busy.because("Away"));
        assert_eq!(sent(vec![failure()]).await.unwrap_err().reason, Reason::Busy);
        let (text, is_whole) = sent(vec![batch("Ada"), failure(), batch("Bo")]).await.unwrap();
        assert!(!is_whole && text.ends_with(&format!("\"Ada\",\"2026-12-30\"\r\n\"{}\"\r\n", INCOMPLETE[0])), "{text}");
    }
}

//! The index that names are found by. A name has a key for each of its words: that word and all that follows it, with no
//! case or accent. So a search is one short walk, however many players there are.
//!
//! Neither database can fold every alphabet, so their triggers only mark a player whose name is new, and this does the rest.

use crate::database::{Database, Parameter};
use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::props::{BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, Script};
use std::collections::BTreeSet;

/// In characters. One letter of a name may unfold into many.
const LONGEST_KEY: usize = 32;
const MOST_WORDS: usize = 24;
/// Each name has one more key, which begins with this, so that everyone can be listed in order.
const EVERYONE: &str = " ";
/// Other writers wait for one batch.
const BATCH: usize = 100;

fn fold(text: &str) -> String {
    let plain = DecomposingNormalizerBorrowed::new_nfkd().normalize(text).to_lowercase().to_uppercase();
    let is_kept = |&it: &char| {
        let is_unseen = DefaultIgnorableCodePoint::for_char(it) || it.is_control() && !it.is_whitespace();
        !(is_unseen || Script::for_char(it) == Script::Inherited || it == 'ـ')
    };
    // Unicode doesn't count these strokes as accents.
    let unstruck = |letter| match letter {
        'Ø' => 'O',
        'Ł' => 'L',
        'Đ' => 'D',
        '’' => '\'',
        other => other,
    };
    let bare: String = plain.chars().filter(is_kept).map(unstruck).collect();
    Vec::from_iter(bare.split_whitespace()).join(" ")
}

fn shorten(text: &str) -> String {
    text.chars().take(LONGEST_KEY).collect()
}

/// What the keys that a search finds begin with.
pub fn start_for(query: &str) -> String {
    Some(shorten(&fold(query))).filter(|start| !start.is_empty()).unwrap_or_else(|| EVERYONE.into())
}

/// Where words have no spaces between them, any letter may begin one.
fn continues(before: char, character: char) -> bool {
    let unspaced = [Script::Han, Script::Hiragana, Script::Katakana, Script::Thai];
    let is_letter = |it: char| it.is_alphabetic() && !unspaced.contains(&Script::for_char(it));
    is_letter(before) && is_letter(character) || before.is_numeric() && character.is_numeric()
}

pub fn keys_of(name: &str) -> BTreeSet<String> {
    let name = fold(name);
    let pairs = " ".chars().chain(name.chars()).zip(name.char_indices());
    let starts = pairs.filter(|&(before, (_, character))| character != ' ' && !continues(before, character));
    let keys = starts.take(MOST_WORDS).map(|(_, (at, _))| shorten(&name[at..]));
    keys.chain((!name.is_empty()).then(|| shorten(&format!("{EVERYONE}{name}")))).collect()
}

/// Indexes a batch of the names that wait, renamed players first. Says whether more may be waiting.
pub async fn catch_up(database: &Database) -> sqlx::Result<bool> {
    const WAITING: &str = "SELECT id, name FROM players WHERE unindexed IS NOT NULL ORDER BY unindexed DESC";
    if database.read().await?.first::<(String, String)>(&format!("{WAITING} LIMIT 1"), &[]).await?.is_none() {
        return Ok(false);
    }
    let mut transaction = database.write().await?;
    let take = format!("{WAITING} LIMIT {BATCH} {}", transaction.skipping_clause());
    let players: Vec<(String, String)> = transaction.all(&take, &[]).await?;
    let ids = Vec::from_iter(players.iter().map(|(id, _)| id.clone()));
    transaction.all_among::<()>("DELETE FROM name_keys WHERE player IN ($ALL)", &ids).await?;
    transaction.all_among::<()>("UPDATE players SET unindexed = NULL WHERE id IN ($ALL)", &ids).await?;
    let keys =
        Vec::from_iter(players.iter().flat_map(|(id, name)| keys_of(name).into_iter().map(move |key| (key, id))));
    let places = Vec::from_iter((1..=BATCH).map(|row| format!("(${}, ${})", 2 * row - 1, 2 * row))).join(", ");
    let insert = format!("INSERT INTO name_keys (key, player) VALUES {places} ON CONFLICT DO NOTHING");
    for chunk in keys.chunks(BATCH) {
        let padded = chunk.iter().cycle().take(BATCH).flat_map(|(key, id)| [key as &dyn Parameter, *id]);
        transaction.run(&insert, &Vec::from_iter(padded)).await?;
    }
    transaction.commit().await?;
    Ok(players.len() == BATCH)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finds(query: &str, name: &str) -> bool {
        keys_of(name).iter().any(|key| key.starts_with(&start_for(query)))
    }

    #[test]
    fn a_name_is_found_by_the_start_of_any_word_however_it_is_typed() {
        for (query, name) in [
            ("", "Ada"),
            ("ott", "Brave Otter"),
            (" brave\u{3000} OT\r\n", "Brave Otter"),
            ("Ａｄ", "ada"),
            ("zoe", "Zoë"),
            ("zoë", "ZOE"),
            ("cagri", "Çağrı"),
            ("ipek", "İpek"),
            ("soren", "Søren"),
            ("strauss", "Strauß"),
            ("οδος", "ΟΔΌΣΤΡΩΜΑ"),
            ("علي", "عَلـي"),
            ("花", "山田花"),
            ("ada", "xX_Ada_Xx"),
            ("99", "Ada99"),
            ("o'b", "O’Brien"),
            ("=1+", "=1+1"),
            ("🦊", "Ada🦊"),
            ("ﷺﷺﷺ", "ﷺﷺﷺ"),
        ] {
            assert!(finds(query, name), "{query} in {name}");
        }
        for (query, name) in [("tter", "Brave Otter"), ("%", "Ada"), ("_", "Ada"), ("adam", "Ada"), ("", "")] {
            assert!(!finds(query, name), "{query} in {name}");
        }
    }

    #[test]
    fn no_name_has_many_keys_or_long_ones() {
        let keys = keys_of(&"ﷺ1".repeat(120));
        assert!(keys.len() <= MOST_WORDS + 1 && keys.iter().all(|key| key.chars().count() <= LONGEST_KEY));
    }
}

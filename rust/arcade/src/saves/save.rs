//! What the server knows of the inside of a save, in the shape that the games write it. `docs/saves.md` has the format.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Number, Value};
use std::collections::{BTreeMap, BTreeSet};

/// Whatever is this short is taken for real, and whatever is that long is not.
const SURELY_REAL: usize = 4096;
const SURELY_ODD: usize = 256 * 1024;
const RANDOM_ROUNDS_KEPT: usize = 200;
const MOST_LEVELS: u64 = 999;
/// The keys of `extra` that aren't settings.
const LEDGER: [&str; 7] = ["saveId", "mergedIds", "player", "revision", "levelReached", "dailyBests", "settingTimes"];

type Table = Map<String, Value>;
type Bests = BTreeMap<u64, Number>;

#[derive(Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase", default)]
struct Save {
    version: u32,
    game_id: String,
    current_level: u64,
    completed_levels: Vec<Table>,
    best_times: Bests,
    best_scores: Bests,
    total_play_ms: Option<Number>,
    extra: Table,
}

/// A save, as `og-state-change` gives it. Only this field is checked.
#[derive(Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = State)]
pub struct Label {
    /// That of the game in the path.
    #[schema(example = "game-monster-block")]
    game_id: String,
}

pub fn is_labelled(text: &str, game: &str) -> bool {
    let label = serde_json::from_str::<Label>(text).ok().filter(|_| text.starts_with('{'));
    label.is_some_and(|label| label.game_id.strip_prefix("game-") == Some(game))
}

fn read(text: &str) -> Option<Save> {
    serde_json::from_str(text).ok().filter(|save: &Save| save.version == 1)
}

/// Whether it is no longer than a game would make a save with so many rounds, levels and visits.
pub fn looks_real(text: &str) -> bool {
    let accounts_for = |save: Save| {
        let levels: Vec<_> = save.completed_levels.iter().filter_map(|record| record.get("level")?.as_u64()).collect();
        let random_rounds = levels.iter().filter(|&&level| level == 0).count().min(2 * RANDOM_ROUNDS_KEPT);
        let levels = BTreeSet::from_iter(levels.iter().filter(|&&level| level <= MOST_LEVELS)).len();
        let visits = save.extra.keys().filter(|key| key.starts_with("tally")).count();
        SURELY_REAL + 150 * random_rounds + 200 * levels + 150 * visits
    };
    text.len() <= SURELY_REAL
        || text.len() <= SURELY_ODD && read(text).is_some_and(|save| text.len() <= accounts_for(save))
}

/// Gives the save to keep. If either can't be read, that is the other one, and it gives the one to set aside too.
pub fn union(ours: String, theirs: String) -> (String, Option<String>) {
    match (read(&ours), read(&theirs)) {
        (Some(save), Some(other)) => (merge(save, other), None),
        (None, Some(_)) => (theirs, Some(ours)),
        (_, None) => (ours, Some(theirs)),
    }
}

/// It follows `mergeSaves` in `packages/core/src/saves/merge.ts`, and a test holds it to that. It only leaves the
/// dropping of old rounds to the game.
fn merge(mut save: Save, other: Save) -> String {
    save.current_level = save.current_level.max(other.current_level).max(1);
    let known =
        BTreeSet::from_iter(save.completed_levels.iter().filter_map(|record| serde_json::to_string(record).ok()));
    let is_new = |record: &Table| serde_json::to_string(record).is_ok_and(|text| !known.contains(&text));
    save.completed_levels.extend(other.completed_levels.into_iter().filter(is_new));
    keep_better(&mut save.best_times, other.best_times, |theirs, ours| theirs < ours);
    keep_better(&mut save.best_scores, other.best_scores, |theirs, ours| theirs > ours);
    let play_ms = [save.total_play_ms, other.total_play_ms].map(|ms| ms.unwrap_or(0.into()));
    save.total_play_ms =
        play_ms.into_iter().reduce(|ours, theirs| if theirs.as_f64() > ours.as_f64() { theirs } else { ours });
    save.extra = join_extras([&save.extra, &other.extra]);
    serde_json::to_string(&save).expect("It was read from JSON")
}

fn keep_better(ours: &mut Bests, theirs: Bests, is_better: fn(Option<f64>, Option<f64>) -> bool) {
    for (level, best) in theirs {
        if ours.get(&level).is_none_or(|own| is_better(best.as_f64(), own.as_f64())) {
            ours.insert(level, best);
        }
    }
}

fn highest<'a>(numbers: impl IntoIterator<Item = Option<&'a Value>>) -> Option<Value> {
    let numbers = numbers.into_iter().flatten().filter_map(|value| Some((value.as_f64()?, value)));
    numbers.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, value)| value.clone())
}

fn join_extras(both: [&Table; 2]) -> Table {
    let (mut extra, times) = newer_settings(both);
    let ids = both.iter().flat_map(|extra| {
        extra.get("saveId").into_iter().chain(extra.get("mergedIds").and_then(Value::as_array).into_iter().flatten())
    });
    let mut ids = BTreeSet::from_iter(ids.filter_map(Value::as_str));
    let ledger = [
        ("saveId", ids.pop_first().map(Value::from)),
        ("mergedIds", (!ids.is_empty()).then(|| ids.into_iter().collect())),
        ("player", both.iter().find_map(|extra| extra.get("player").cloned())),
        ("revision", highest(both.map(|extra| extra.get("revision")))),
        ("levelReached", highest(both.map(|extra| extra.get("levelReached")))),
        ("dailyBests", Some(better_days(both).into())),
        ("settingTimes", Some(times.into())),
    ];
    extra.extend(ledger.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))));
    extra
}

/// Gives the newer value of each setting, and when each was chosen.
fn newer_settings(both: [&Table; 2]) -> (Table, Table) {
    let mut settings = Vec::new();
    for extra in both {
        for (key, value) in extra.iter().filter(|(key, _)| !LEDGER.contains(&key.as_str())) {
            let time = extra.get("settingTimes").and_then(|times| times.get(key)).or(extra.get("revision"));
            settings.push((time.cloned().unwrap_or(0.into()), key, value));
        }
    }
    // The newest comes last, and so is the one that stays. Two of one age are chosen between by their text.
    let age = |time: &Value| time.as_f64().unwrap_or(0.0);
    settings.sort_by(|one, other| {
        age(&one.0).total_cmp(&age(&other.0)).then_with(|| one.2.to_string().cmp(&other.2.to_string()))
    });
    settings.into_iter().map(|(time, key, value)| ((key.clone(), value.clone()), (key.clone(), time))).unzip()
}

/// For each day, the higher score, medal and streak.
fn better_days(both: [&Table; 2]) -> Table {
    let days = both.map(|extra| extra.get("dailyBests").and_then(Value::as_object));
    let best = |key: &String| {
        let field = |place: usize| highest(days.map(|days| days?.get(key)?.get(place))).unwrap_or(0.into());
        (key.clone(), (0..3).map(field).collect())
    };
    days.into_iter().flatten().flat_map(Table::keys).map(best).collect()
}

//! What a room's owner or an admin can tell it. Rules and fixed turns have the same form as the element's own.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sim::{Command, Named};
use utoipa::ToSchema;
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, Type};
use world::{Effect, LIMITS, SEATS, Settings, fixed_turn};

const THEMES: [&str; world::THEMES + 1] = ["random", "simple", "classic", "ember", "crystal", "desert"];
const SKILLS: [&str; 3] = ["easy", "normal", "hard"];

/// Who gave an order
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Authority {
    Owner,
    Admin,
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "order", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Order {
    /// Starts a match, after setting any rules.
    Start {
        #[schema(value_type = Option<Object>)]
        rules: Option<Map<String, Value>>,
    },
    /// Ends the match, which then counts for nothing.
    Stop {},
    /// Sets the rules of the matches to come, as the element's `rules`. An owner's own don't count toward the top tens.
    Rules {
        #[schema(value_type = Object)]
        rules: Map<String, Value>,
    },
    /// Fixes the coming turn, as the element's `nextTurn()`. If an owner does, that match doesn't count.
    NextTurn {
        /// Seats, from 0 to 9.
        hunters: Option<Vec<usize>>,
        #[schema(schema_with = effect_names)]
        effects: Option<Vec<String>>,
    },
}

impl Order {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Start { .. } => "start",
            Self::Stop {} => "stop",
            Self::Rules { .. } => "rules",
            Self::NextTurn { .. } => "next-turn",
        }
    }
}

fn effect_names() -> ArrayBuilder {
    let names = Effect::NAMES.iter().map(|name| name.to_lowercase());
    ArrayBuilder::new().items(ObjectBuilder::new().schema_type(Type::String).enum_values(Some(names)))
}

fn effect_named(name: &str) -> Option<Effect> {
    Effect::ALL.iter().copied().find(|effect| Effect::NAMES[effect.index()].to_lowercase() == name)
}

pub fn turn_of(hunters: &[usize], effects: Option<&[String]>) -> Result<Command, String> {
    if hunters.iter().any(|&seat| seat >= SEATS) {
        return Err("A hunter is a seat from 0 to 9.".into());
    }
    let known = |name: &String| effect_named(name).ok_or_else(|| format!("There is no effect {name:?}."));
    let effects = effects.map(|names| names.iter().map(known).collect::<Result<Vec<_>, _>>()).transpose()?;
    Ok(fixed_turn(hunters, effects.as_deref()))
}

/// An error names the first field that is wrong.
pub fn settings_of(rules: &Map<String, Value>) -> Result<Settings, String> {
    let mut settings = Settings::DEFAULT;
    for (name, value) in given(rules) {
        if name == "effects" {
            given(object(value, name)?).try_for_each(|(effect, rule)| set_effect(&mut settings, effect, rule))?;
        } else if name == "people" || name.contains('.') {
            return Err(format!("There is no rule {name}."));
        } else {
            set(&mut settings, name, value, name)?;
        }
    }
    Ok(settings)
}

fn given(fields: &Map<String, Value>) -> impl Iterator<Item = (&String, &Value)> {
    fields.iter().filter(|(_, value)| !value.is_null())
}

fn object<'a>(value: &'a Value, path: &str) -> Result<&'a Map<String, Value>, String> {
    value.as_object().ok_or_else(|| format!("{path} must be an object."))
}

fn set_effect(settings: &mut Settings, name: &str, rule: &Value) -> Result<(), String> {
    let effect = effect_named(name).ok_or_else(|| format!("There is no rule effects.{name}."))?;
    let mut is_enabled = true;
    for (field, value) in given(object(rule, &format!("effects.{name}"))?) {
        let path = &format!("effects.{name}.{field}");
        match field.as_str() {
            "enabled" => is_enabled = value.as_bool().ok_or_else(|| format!("{path} must be true or false."))?,
            "weight" => settings.weights[effect.index()] = hundredths(value, "0 100", path)?,
            _ => set(settings, &format!("{name}.{field}"), value, path)?,
        }
    }
    settings.weights[effect.index()] *= u16::from(is_enabled);
    Ok(())
}

fn set(settings: &mut Settings, name: &str, value: &Value, path: &str) -> Result<(), String> {
    let number =
        LIMITS.iter().position(|&(known, _)| known == name).ok_or_else(|| format!("There is no rule {path}."))?;
    let choose = |words: &[&str]| {
        let place = words.iter().position(|word| value == word);
        place.map(|place| place as u16 * 100).ok_or_else(|| format!("{path} must be {}.", words.join(" or ")))
    };
    let value = match name {
        "theme" => choose(&THEMES),
        "botSkill" => choose(&SKILLS),
        _ => hundredths(value, LIMITS[number].1, path),
    };
    value.map(|value| settings.set(number, value))
}

/// `limits` are as in [`LIMITS`].
fn hundredths(value: &Value, limits: &str, path: &str) -> Result<u16, String> {
    let bounds: Vec<f64> = limits.split(' ').filter_map(|word| word.parse().ok()).collect();
    let (least, most, is_whole) = (bounds[0], bounds[1], limits.ends_with("whole"));
    let number =
        value.as_f64().filter(|number| (least..=most).contains(number) && !(is_whole && number.fract() != 0.0));
    let kind = if is_whole { "whole number" } else { "number" };
    let wrong = || format!("{path} must be a {kind} from {least} to {most}.");
    number.map(|number| (number * 100.0).round() as u16).ok_or_else(wrong)
}

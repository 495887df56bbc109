//! What the rules make of a name that is chosen, and of one that is to be shown.

use super::current::judge;
use crate::database::Transaction;
use crate::refusal::{Answer, Reason};

/// More names than this are judged away from the threads that rooms tick on.
const FEW: usize = 4;

pub fn is_made_up_only() -> bool {
    judge().rules.is_made_up_only
}

/// For a player's name.
pub fn check_choice(name: &str) -> Answer<()> {
    if is_made_up_only() {
        return Err(Reason::MadeUpOnly.because("Everyone has a made-up name in this arcade.").about("name"));
    }
    check_manners(name)
}

/// For a league's name, which must be sent even where it won't be shown.
pub fn check_manners(name: &str) -> Answer<()> {
    if judge().is_rude(name) {
        return Err(Reason::RudeName.because("That name can't be used here. Choose another.").about("name"));
    }
    Ok(())
}

/// For a name that staff didn't give. `id` is its player's or its league's.
pub fn shown(id: &str, name: &str) -> String {
    if judge().lets_show(name) { name.to_owned() } else { stand_in(id, name) }
}

pub fn stand_in(id: &str, name: &str) -> String {
    judge().stand_in(id, name).to_owned()
}

/// Takes players' ids with their stored names, and makes those the names that anyone but staff may see.
pub async fn show(transaction: &mut Transaction, mut people: Vec<(&str, &mut String)>) -> sqlx::Result<()> {
    let judge = judge();
    let fresh =
        Vec::from_iter(people.iter().filter(|(_, name)| !judge.remembers(name)).map(|(_, name)| name.to_string()));
    if fresh.len() > FEW {
        let judge = judge.clone();
        // If it fails, they are judged below.
        let _ = tokio::task::spawn_blocking(move || fresh.iter().for_each(|name| _ = judge.is_rude(name))).await;
    }
    people.retain(|(_, name)| !judge.lets_show(name));
    let statement = "SELECT id FROM players WHERE id IN ($ALL) AND name_given_ms IS NOT NULL";
    let ids = Vec::from_iter(people.iter().map(|&(id, _)| id));
    let given: Vec<(String,)> = transaction.all_among(statement, &ids).await?;
    for (id, name) in people {
        if !given.iter().any(|(other,)| other == id) {
            *name = judge.stand_in(id, name).to_owned();
        }
    }
    Ok(())
}

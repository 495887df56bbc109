//! Who the members are.

use super::member::{Staff, no_staff};
use crate::database::Transaction;
use crate::refusal::Answer;
use icu_normalizer::DecomposingNormalizerBorrowed;

pub struct Member {
    pub id: String,
    pub name: String,
    pub login: String,
    pub password: String,
    pub joined_ms: i64,
}

/// A name as it is looked up: in any case, Turkish's included, and with any spaces round its words.
pub fn login_of(name: &str) -> String {
    let lower = DecomposingNormalizerBorrowed::new_nfkd().normalize(name).to_lowercase();
    lower.replace('ı', "i").replace("i\u{307}", "i").split_whitespace().collect::<Vec<_>>().join(" ")
}

async fn select(transaction: &mut Transaction, ending: &str) -> sqlx::Result<Vec<Member>> {
    let statement = format!(
        "SELECT id, name, COALESCE(login, ''), COALESCE(password, ''), joined_ms FROM staff
        WHERE removed_ms IS NULL ORDER BY joined_ms, id {ending}"
    );
    let rows = transaction.all(&statement, &[]).await?.into_iter();
    Ok(rows.map(|(id, name, login, password, joined_ms)| Member { id, name, login, password, joined_ms }).collect())
}

/// In the order that they joined.
pub async fn all(transaction: &mut Transaction) -> sqlx::Result<Vec<Member>> {
    select(transaction, "").await
}

/// Every change to who can get in begins with this, so they take turns. Whoever has just been removed makes none.
pub async fn lock(transaction: &mut Transaction, by: &Staff) -> Answer<Vec<Member>> {
    let members = select(transaction, transaction.locking_clause()).await?;
    let is_still_in = by.id.as_ref().is_none_or(|id| members.iter().any(|member| member.id == *id));
    is_still_in.then_some(members).ok_or_else(no_staff)
}

pub async fn named(transaction: &mut Transaction, name: &str) -> sqlx::Result<Option<Member>> {
    let login = login_of(name);
    Ok(all(transaction).await?.into_iter().find(|member| member.login == login))
}

pub async fn id_of(transaction: &mut Transaction, name: &str) -> sqlx::Result<Option<String>> {
    Ok(named(transaction, name).await?.map(|member| member.id))
}

pub async fn is_nobody(transaction: &mut Transaction) -> sqlx::Result<bool> {
    Ok(all(transaction).await?.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_it_is_typed() {
        for typed in [" Işık  İnce ", "IŞIK İNCE", "ışık ince", "Ｉşık\u{3000}İnce", "Is\u{327}ık İnce\r\n"]
        {
            assert_eq!(login_of(typed), login_of("Işık İnce"), "{typed}");
        }
        assert_ne!(login_of("Ada B"), login_of("Ada"));
    }
}

//! Looks up many keys in one statement.

use super::transaction::{Parameter, Row, Transaction};

impl Transaction {
    /// `$ALL` in the statement stands for the keys, as in `WHERE id IN ($ALL)`.
    pub async fn all_among<T: Row>(
        &mut self,
        statement: &str,
        keys: &[impl AsRef<str> + Sync],
    ) -> sqlx::Result<Vec<T>> {
        self.all_among_with(statement, &[], keys).await
    }

    /// The same, for a statement that has `$1` and so on too.
    pub async fn all_among_with<T: Row>(
        &mut self,
        statement: &str,
        parameters: &[&dyn Parameter],
        keys: &[impl AsRef<str> + Sync],
    ) -> sqlx::Result<Vec<T>> {
        let keys = Vec::from_iter(keys.iter().map(AsRef::<str>::as_ref));
        let Some(last) = keys.last() else { return Ok(Vec::new()) };
        // The last is repeated, so that there are few statements to prepare.
        let count = keys.len().next_power_of_two();
        let values = Vec::from_iter((0..count).map(|at| keys.get(at).unwrap_or(last) as &dyn Parameter));
        let places = Vec::from_iter((1..=count).map(|number| format!("${}", parameters.len() + number)));
        self.all(&statement.replace("$ALL", &places.join(", ")), &[parameters, &values].concat()).await
    }
}

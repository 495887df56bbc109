//! What it can do besides serving. Each takes the server's settings, and works whether or not that is running.

use super::spelling;
use std::path::PathBuf;
use url::Url;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Prints a link to the admin page that works once
    Invite {
        /// Where people reach the arcade, such as https://arcade.example
        #[arg(value_name = "ADDRESS", value_parser = spelling::public_address)]
        public: Option<Url>,
        /// Makes it a link by which this member of staff chooses a new password
        #[arg(long = "for", value_name = "NAME")]
        member: Option<String>,
    },
    /// Copies the database to a new file
    Backup { file: PathBuf },
    /// Reports on the settings and the database, and mends what is derived
    Check,
}

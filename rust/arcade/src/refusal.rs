//! Every way that a request is turned away: a status, a `reason` for programs, and a `message` for people.

use crate::database;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use std::fmt::Display;
use utoipa::ToSchema;

pub type Answer<T> = Result<T, Refusal>;

/// Why not, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    BadRequest,
    NoPlayer,
    BadToken,
    BadOrigin,
    NoGuests,
    NotOwner,
    NotFound,
    NoTicket,
    NoRoom,
    NoLeague,
    BadCode,
    WrongMethod,
    TimedOut,
    StaleSave,
    NoAttemptsLeft,
    UsedTicket,
    Copy,
    Closed,
    WrongStage,
    NobodyHere,
    LeagueFull,
    TooManyLeagues,
    TooLarge,
    OtherInstance,
    Malformed,
    TooLong,
    OtherGame,
    UnknownRules,
    OtherSetup,
    NotComplete,
    TooFast,
    TooMany,
    Fault,
    Busy,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Refusal {
    pub reason: Reason,
    /// Why not, for people.
    message: String,
    /// With `fault` and `busy`. The log has the cause of a fault beside this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub request_id: Option<String>,
    /// What went wrong inside the server, for the log alone.
    #[serde(skip)]
    pub cause: Option<String>,
}

impl Refusal {
    /// For what trying again won't mend.
    pub fn fault(cause: impl Display) -> Self {
        let refusal = Reason::Fault.because("The server has a fault. Its log has the cause, beside this request's id.");
        Self { cause: Some(cause.to_string()), ..refusal }
    }
}

impl Reason {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { reason: self, message: message.into(), request_id: None, cause: None }
    }

    fn status(self) -> StatusCode {
        use Reason::*;
        match self {
            BadRequest => StatusCode::BAD_REQUEST,
            NoPlayer | BadToken => StatusCode::UNAUTHORIZED,
            BadOrigin | NoGuests | NotOwner => StatusCode::FORBIDDEN,
            NotFound | NoTicket | NoRoom | NoLeague | BadCode => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            TimedOut => StatusCode::REQUEST_TIMEOUT,
            StaleSave | NoAttemptsLeft | UsedTicket | Copy | Closed | WrongStage | NobodyHere => StatusCode::CONFLICT,
            LeagueFull | TooManyLeagues => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            OtherInstance => StatusCode::MISDIRECTED_REQUEST,
            Malformed | TooLong | OtherGame | UnknownRules | OtherSetup | NotComplete | TooFast => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            TooMany => StatusCode::TOO_MANY_REQUESTS,
            Fault => StatusCode::INTERNAL_SERVER_ERROR,
            Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

/// The response carries the refusal too, so that `http::report` can log it and add the request's id.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.reason.status(), Extension(self.clone()), Json(self)).into_response()
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        let cause = format!("The database failed: {}", database::describe(&error));
        if !database::may_pass(&error) {
            return Self::fault(cause);
        }
        Self { cause: Some(cause), ..Reason::Busy.because("The database can't be used just now. Try again.") }
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::fault(error)
    }
}

impl From<verifier::Refusal> for Refusal {
    fn from(verifier::Refusal { reason, message }: verifier::Refusal) -> Self {
        let reason = match reason {
            verifier::Reason::Malformed => Reason::Malformed,
            verifier::Reason::TooLong => Reason::TooLong,
            verifier::Reason::OtherGame => Reason::OtherGame,
            verifier::Reason::UnknownRules => Reason::UnknownRules,
        };
        reason.because(message)
    }
}

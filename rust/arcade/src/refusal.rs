//! Every way that a request is turned away: a status, a `reason` for programs, and a `message` for people.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

pub type Answer<T> = Result<T, Refusal>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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
    BadCode,
    WrongMethod,
    TimedOut,
    StaleSave,
    NoAttemptsLeft,
    UsedTicket,
    Copy,
    WrongStage,
    NobodyHere,
    TooLarge,
    OtherInstance,
    Malformed,
    TooLong,
    OtherGame,
    UnknownRules,
    OtherSetup,
    NotComplete,
    TooFast,
    TooSlow,
    TooMany,
    Fault,
    Busy,
}

#[derive(Debug, Serialize)]
pub struct Refusal {
    reason: Reason,
    message: String,
}

impl Reason {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { reason: self, message: message.into() }
    }

    fn status(self) -> StatusCode {
        use Reason::*;
        match self {
            BadRequest => StatusCode::BAD_REQUEST,
            NoPlayer | BadToken => StatusCode::UNAUTHORIZED,
            BadOrigin | NoGuests | NotOwner => StatusCode::FORBIDDEN,
            NotFound | NoTicket | NoRoom | BadCode => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            TimedOut => StatusCode::REQUEST_TIMEOUT,
            StaleSave | NoAttemptsLeft | UsedTicket | Copy | WrongStage | NobodyHere => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            OtherInstance => StatusCode::MISDIRECTED_REQUEST,
            Malformed | TooLong | OtherGame | UnknownRules | OtherSetup | NotComplete | TooFast | TooSlow => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            TooMany => StatusCode::TOO_MANY_REQUESTS,
            Fault => StatusCode::INTERNAL_SERVER_ERROR,
            Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.reason.status(), Json(self)).into_response()
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        tracing::error!("The database failed: {error}");
        Reason::Busy.because("The database can't be used just now. Try again.")
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!("A task failed: {error}");
        Reason::Fault.because("The server has a fault, which is in its log.")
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

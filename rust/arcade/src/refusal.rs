//! Every way that a request is turned away: a status, a `reason` for programs, and a `message` for people.

use crate::{database, log};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use std::fmt::Display;
use utoipa::ToSchema;

pub type Answer<T> = Result<T, Refusal>;

/// How the cause begins, if that is it.
pub const DATABASE_FAILED: &str = "The database failed";

/// Why not, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    BadRequest,
    NoPlayer,
    BadToken,
    NoStaff,
    WrongPassword,
    Erased,
    BadOrigin,
    Banned,
    NameLocked,
    MadeUpOnly,
    Sealed,
    AccountsOnly,
    NoGuests,
    NotOwner,
    NotFound,
    NoTicket,
    NoRoom,
    NoLeague,
    BadCode,
    BadInvitation,
    NoContest,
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
    NameTaken,
    LastStaff,
    Overlap,
    OtherTerms,
    ContestClosed,
    NotFinal,
    NoMedallists,
    TooLarge,
    OtherInstance,
    Malformed,
    TooLong,
    OtherGame,
    UnknownRules,
    OtherSetup,
    NotComplete,
    TooFast,
    RudeName,
    BadAddress,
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
    /// The part of the body that is at fault, where a form can show the message beside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    field: Option<&'static str>,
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

    /// For work that no request waits on. What may pass is tried again, and requests tell of it meanwhile.
    pub fn log_unless_passing(&self, topic: &'static str) {
        if let (Reason::Fault, Some(cause)) = (self.reason, &self.cause) {
            log::warn_sparingly(topic, format_args!("{topic}: {cause}"));
        }
    }

    pub fn about(self, field: &'static str) -> Self {
        Self { field: Some(field), ..self }
    }
}

impl Reason {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal { reason: self, message: message.into(), field: None, request_id: None, cause: None }
    }

    fn status(self) -> StatusCode {
        use Reason::*;
        match self {
            BadRequest => StatusCode::BAD_REQUEST,
            NoPlayer | BadToken | NoStaff | WrongPassword | Erased => StatusCode::UNAUTHORIZED,
            BadOrigin | NoGuests | NotOwner => StatusCode::FORBIDDEN,
            Banned | NameLocked | MadeUpOnly | Sealed | AccountsOnly => StatusCode::FORBIDDEN,
            NotFound | NoTicket | NoRoom | NoLeague | BadCode | BadInvitation | NoContest => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            TimedOut => StatusCode::REQUEST_TIMEOUT,
            StaleSave | NoAttemptsLeft | UsedTicket | Copy | Closed | WrongStage | NobodyHere => StatusCode::CONFLICT,
            LeagueFull | TooManyLeagues | NameTaken | LastStaff => StatusCode::CONFLICT,
            Overlap | OtherTerms | ContestClosed | NotFinal | NoMedallists => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            OtherInstance => StatusCode::MISDIRECTED_REQUEST,
            Malformed | TooLong | OtherGame | UnknownRules | OtherSetup | NotComplete | TooFast | RudeName
            | BadAddress => StatusCode::UNPROCESSABLE_ENTITY,
            TooMany => StatusCode::TOO_MANY_REQUESTS,
            Fault => StatusCode::INTERNAL_SERVER_ERROR,
            Busy => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

/// For the owner, who may know the cause.
impl Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.cause.as_ref().unwrap_or(&self.message))
    }
}

impl std::error::Error for Refusal {}

/// The response carries the refusal too, so that `http::report` can log it and add the request's id.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.reason.status(), Extension(self.clone()), Json(self)).into_response()
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        let cause = format!("{DATABASE_FAILED}: {}", database::describe(&error));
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

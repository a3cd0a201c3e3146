//! Why a request is not forwarded, or a reply not delivered. No message quotes the body.

use crate::vault;
use crate::wire::{Api, encoding, json, openai_error};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("the body {0}")]
    Json(#[from] json::Error),
    #[error("the body {0}")]
    Nested(#[from] json::NestedTooDeep),
    #[error("the body is not UTF-8")]
    NotUtf8,
    #[error("the body is not a JSON object")]
    NotObject,
    #[error("the body is not what its content-encoding says")]
    Damaged,
    #[error("the content-encoding is not one of gzip, deflate and zstd")]
    Encoding,
    #[error("the body is larger than {0} bytes (max_body_bytes)")]
    TooLarge(usize),
    #[error("the conversation holds more than {0} distinct values (max_values)")]
    TooManyValues(usize),
    #[error("it needs more than {0} replacements; send less text at once")]
    TooManyMentions(usize),
    #[error("masking it takes more than {0} s (max_masking_seconds); send less text at once")]
    TooSlow(u64),
    #[error("token ids cannot be read; send the prompt as text")]
    TokenIds,
    #[error("images, audio and files cannot be read, and `media` is set to refuse them")]
    Media,
    #[error("uploads cannot be read, and `uploads` is set to refuse them")]
    Upload,
    #[error("a batch's results could not be restored; send its requests one by one")]
    Batch,
    #[error("a WebSocket or other upgraded connection cannot be masked; use plain HTTP")]
    Upgrade,
    #[error("this path is no known API, and `other_routes` is set to deny it")]
    Route,
    #[error("{0}")]
    Vault(#[from] vault::Error),
    #[error("the provider holds this history, and its vault is gone or is another caller's; send the history itself")]
    HistoryGone,
    #[error("too much is in flight (max_buffered_bytes); try again shortly")]
    Busy,
}

impl Refusal {
    pub fn of_encoding(error: encoding::Error, limit: usize) -> Self {
        match error {
            encoding::Error::Unknown => Self::Encoding,
            encoding::Error::Damaged => Self::Damaged,
            encoding::Error::TooLarge => Self::TooLarge(limit),
        }
    }

    /// The status, and the cause as metrics and the error's `code` spell it.
    pub fn kind(&self) -> (u16, &'static str) {
        match self {
            Self::Json(json::Error::TooDeep(_)) | Self::Nested(_) => (400, "too_deep"),
            Self::Json(json::Error::TooMany) | Self::TooLarge(_) | Self::TooSlow(_) => (413, "too_large"),
            Self::Json(_) | Self::NotUtf8 | Self::NotObject | Self::Damaged => (400, "malformed"),
            Self::Encoding => (415, "encoding"),
            Self::TooManyValues(_) | Self::TooManyMentions(_) => (413, "too_many_values"),
            Self::TokenIds => (400, "token_ids"),
            Self::Media => (400, "media"),
            Self::Upload => (403, "upload"),
            Self::Batch => (403, "batch"),
            Self::Upgrade => (403, "upgrade"),
            Self::Route => (403, "route"),
            Self::Vault(_) => (503, "vault"),
            Self::HistoryGone => (503, "history_gone"),
            Self::Busy => (503, "busy"),
        }
    }

    pub fn of_request(&self, api: Option<&dyn Api>) -> String {
        let ((status, cause), message) = (self.kind(), format!("Understudy refused the request: {self}."));
        api.map_or_else(|| openai_error(status, cause, &message), |api| api.error(status, cause, &message))
    }

    pub fn of_reply(&self, api: &dyn Api) -> String {
        api.error(502, self.kind().1, &format!("Understudy could not restore the provider's reply: {self}."))
    }
}

//! Runs a call of the admin API, which may have to wait for the vault.

use std::rc::Rc;

use super::head::field;
use super::task::Line;
use crate::control::TOKEN_HEADER;
use crate::control::admin::{self, Response};
use crate::vault::Operation;

pub async fn serve(line: Rc<Line>, fields: Vec<(String, Vec<u8>)>, body: Vec<u8>) -> Response {
    let text = |name| field(&fields, name).and_then(|value| str::from_utf8(value).ok()).unwrap_or_default();
    let request = admin::Request {
        method: text(":method"),
        path: text(":path"),
        token: field(&fields, TOKEN_HEADER),
        authorization: field(&fields, "authorization"),
        body: &body,
    };
    match admin::serve(&*line.gateway, &request) {
        admin::Step::Respond(response) => response,
        admin::Step::Vault(operation, pending) => {
            if let Operation::Forget { identity } = operation {
                line.gateway.conversations.borrow_mut().take(&(identity, true));
            }
            pending.finish(line.run(operation).await)
        }
    }
}

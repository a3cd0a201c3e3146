//! The console's one page.

use super::admin::Response;
use crate::vault::Store;

/// Only the page's own style and script carry the nonce, and Trusted Types keep any text from becoming markup.
pub fn page(store: &dyn Store) -> Response {
    let mut random = [0; 16];
    if let Err(error) = store.random(&mut random) {
        return Response::error(503, &error.to_string());
    }
    let nonce = format!("{:032x}", u128::from_le_bytes(random));
    let style = format!("<style nonce=\"{nonce}\">\n{}</style>", include_str!("console/style.css"));
    let script = format!("<script type=\"module\" nonce=\"{nonce}\">\n{}</script>", include_str!("console/script.js"));
    let page = include_str!("console/page.html").replace("<!-- style -->", &style).replace("<!-- script -->", &script);
    let policy = format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    );
    Response::new(200, "text/html; charset=utf-8", &page)
        .with("content-security-policy", &policy)
        .with("referrer-policy", "no-referrer")
}

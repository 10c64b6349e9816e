//! The static pages, all inside the binary. They refer to each other by relative address, so they
//! work behind a path prefix.

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::header;
use axum::response::Redirect;
use axum::routing::{MethodRouter, get};

use super::App;

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const STRICT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// Swagger UI has inline styles, and icons as `data:` addresses.
const DOCS_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

type Page = MethodRouter<Arc<App>>;

/// The address and the route of each of these files of `web/assets`.
macro_rules! assets {
    ($media_type:expr; $($name:literal),+ $(,)?) => {
        [$((
            concat!("/assets/", $name),
            file($media_type, include_str!(concat!("../../web/assets/", $name))),
        )),+]
    };
}

pub fn all(openapi_yaml: String) -> Vec<(&'static str, Page)> {
    let mut pages = vec![
        ("/", file(HTML, include_str!("../../web/index.html"))),
        ("/openapi.yaml", file("application/yaml", openapi_yaml)),
        ("/docs", page(HTML, DOCS_POLICY, include_str!("../../web/docs.html").into())),
        ("/docs/", get(async || Redirect::permanent("../docs"))),
        ("/assets/swagger-ui.css", file(CSS, swagger_ui("swagger-ui.css"))),
        ("/assets/swagger-ui-bundle.js", file(SCRIPT, swagger_ui("swagger-ui-bundle.js"))),
    ];
    pages.extend(assets!("image/svg+xml"; "icon.svg"));
    pages.extend(assets!(CSS; "styles/board.css", "styles/hint.css", "styles/page.css"));
    pages.extend(assets!(SCRIPT;
        "api.js",
        "cases.js",
        "docs.js",
        "dom.js",
        "examples.js",
        "main.js",
        "picture.js",
        "places.js",
        "state/address.js",
        "state/diagnosing.js",
        "state/errand.js",
        "state/playing.js",
        "state/runs.js",
        "state/saved.js",
        "state/session.js",
        "state/solving.js",
        "state/stepping.js",
        "state/store.js",
        "views/frame.js",
        "views/board/editor.js",
        "views/board/explore.js",
        "views/board/faults.js",
        "views/board/game.js",
        "views/board/share.js",
        "views/board/stage.js",
        "views/hint/advice.js",
        "views/hint/copying.js",
        "views/hint/entry.js",
        "views/hint/record.js",
        "words/en.js",
        "words/ko.js",
        "words/en/board.js",
        "words/en/counted.js",
        "words/en/errors.js",
        "words/en/hint.js",
        "words/ko/board.js",
        "words/ko/errors.js",
        "words/ko/hint.js",
    ));
    pages
}

fn swagger_ui(name: &str) -> Bytes {
    let found = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten();
    Bytes::from_owner(found.expect("Swagger UI is vendored with this file").bytes)
}

fn file(media_type: &'static str, content: impl Into<Bytes>) -> Page {
    page(media_type, STRICT_POLICY, content.into())
}

fn page(media_type: &'static str, policy: &'static str, content: Bytes) -> Page {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page from one release must not run with a script from another.
        (header::CACHE_CONTROL, "no-cache"),
    ];
    get(async move || (headers, content))
}

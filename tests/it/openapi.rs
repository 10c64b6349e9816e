//! The OpenAPI document and its page.

use crate::support::assert_current;
use crate::support::server::Server;

#[test]
fn the_saved_document_is_the_one_that_is_served() {
    let served = Server::start().get("/openapi.yaml").text;
    assert!(served.starts_with("openapi: 3.1"));
    assert_current("openapi.yaml", &served);
}

#[test]
fn every_error_code_is_explained() {
    let document = Server::start().get("/openapi.yaml").text;
    let schema = document.split_once("\n    ProblemCode:\n").unwrap().1;
    let lines = schema.lines().skip_while(|line| line.trim() != "x-extensible-enum:").skip(1);
    let codes: Vec<&str> = lines.map_while(|line| line.trim().strip_prefix("- ")).collect();
    assert!(codes.contains(&"invalid_board"));
    for code in codes {
        assert!(document.contains(&format!("- `{code}`: ")), "{code}");
    }
}

#[test]
fn the_pages_need_nothing_but_this_server() {
    let server = Server::start();
    for path in ["/", "/docs"] {
        let page = server.get(path);
        assert!(page.headers["content-security-policy"].starts_with("default-src 'none'"));
        let addresses =
            page.text.split(" src=\"").skip(1).chain(page.text.split(" href=\"").skip(1));
        let addresses: Vec<&str> = addresses.map(|rest| rest.split_once('"').unwrap().0).collect();
        assert!(addresses.len() >= 3);
        for relative in addresses {
            let path = format!("/{}", relative.trim_start_matches("./"));
            assert_eq!(server.get(&path).status, 200, "{relative}");
        }
    }
}

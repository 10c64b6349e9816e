//! The bound on heavy requests.

use serde_json::json;

use crate::support::BOARD;
use crate::support::http::head;
use crate::support::server::Server;

#[test]
fn past_the_bound_heavy_requests_get_503_and_light_ones_are_served() {
    let server = Server::with(&["--heavy-memory", "32"]);
    let padded = format!("{BOARD}{}", " ".repeat(4 << 20));
    // Its share is taken before any of its body has come.
    let mut holder = server.connect();
    holder.send(head("POST /solve", &[], padded.len()));
    server.wait_for_requests(1);

    let heavy = [
        ("/solve", padded.clone()),
        ("/solve", json!({"size": 1_000_000}).to_string()),
        ("/explain", json!({"size": 10_000, "die": 1_000}).to_string()),
        ("/check", json!({"board": {"size": 10_000}, "rolls": []}).to_string()),
        ("/render", json!({"size": 2_500}).to_string()),
        ("/solve/batch", json!({"boards": vec![json!({"size": 3_000}); 100]}).to_string()),
    ];
    std::thread::scope(|threads| {
        for (route, body) in &heavy {
            threads.spawn(|| {
                let response = server.post(route, &*body);
                response.problem(503, "overloaded");
                assert_eq!(response.headers["retry-after"], "1");
            });
        }
        server.get("/health").ok();
        server.post("/solve", BOARD).ok();
    });
    assert_eq!(server.metric("requests_shed_total"), heavy.len() as u64);

    holder.send(&padded).response().ok();
    for (route, body) in &heavy {
        assert_eq!(server.post(route, body).status, 200);
    }
}

#[test]
fn a_burst_of_heavy_requests_queues_and_is_not_refused() {
    let server = Server::with(&["--heavy-memory", "32"]);
    let padded = format!("{BOARD}{}", " ".repeat(20_000));
    std::thread::scope(|threads| {
        for _ in 0..30 {
            threads.spawn(|| assert_eq!(server.post("/solve", &padded).ok()["min_rolls"], 3));
        }
    });
}

//! `POST /render`

use proptest::prelude::*;
use roxmltree::{Document, Node};
use serde_json::json;

use crate::support::naive::{games, seeded};
use crate::support::server::Server;
use crate::support::{BOARD, assert_current};

fn place_of(picture: &Document, square: &str) -> [f64; 2] {
    let rect =
        picture.descendants().find(|node| node.attribute("data-square") == Some(square)).unwrap();
    ["x", "y"].map(|axis| rect.attribute(axis).unwrap().parse::<f64>().unwrap() / 60.0)
}

#[test]
fn any_board_is_plain_shapes_with_its_numbers_on_top_and_a_badge_for_each_roll() {
    let server = Server::start();
    proptest!(seeded(60), |(game in games())| {
        let response = server.post("/render", game.json().to_string());
        prop_assert_eq!(&response.headers["content-type"], "image/svg+xml");
        prop_assert!(!response.text.contains("NaN") && !response.text.contains("inf"));
        let picture = Document::parse(&response.text).unwrap();
        for node in picture.descendants().filter(Node::is_element) {
            prop_assert!(["svg", "title", "desc", "g", "rect", "circle", "path", "text"].contains(&node.tag_name().name()));
            prop_assert!(node.attributes().all(|attribute| !["href", "style", "id"].contains(&attribute.name())));
        }

        let number = |node: Node| node.text()?.parse::<i64>().ok();
        let topmost = picture.root_element().last_element_child().unwrap();
        prop_assert!(topmost.children().filter_map(number).eq(game.start.min(1)..=game.size));
        let badges = picture.descendants().filter(|node| node.parent().is_some_and(|parent| parent.has_attribute("data-roll")));
        prop_assert!(badges.filter_map(number).eq(1..=game.minimum().unwrap_or(0) as i64));
    });
}

#[test]
fn squares_zigzag_up_from_the_bottom_left() {
    let svg = Server::start().post("/render", json!({"size": 11, "start": 0}).to_string()).text;
    let picture = Document::parse(&svg).unwrap();
    let places = ["0", "1", "4", "5", "8", "11"].map(|square| place_of(&picture, square));
    assert_eq!(places, [[0.0, 3.0], [0.0, 2.0], [3.0, 2.0], [3.0, 1.0], [0.0, 1.0], [2.0, 0.0]]);
}

#[test]
fn the_words_follow_the_language_and_no_route_gives_nothing_away() {
    let server = Server::start();
    let english = server.post("/render", BOARD).text;
    assert!(english.contains(
        "2 ladders: 4 to 56, 60 to 97. 1 snake: 58 to 20. Best route: 3 rolls (3, 4, 3).</desc>"
    ));
    let korean = server.post("/render?lang=ko&route=false", BOARD).text;
    assert!(korean.contains("<title>100칸짜리 뱀과 사다리 게임판</title>"));
    assert!(!korean.contains("data-roll") && !korean.contains("최단"));
    server.post("/render?lang=%3Cscript%3E", BOARD).problem(400, "invalid_query");
}

#[test]
fn a_board_full_of_snakes_is_sketched_with_every_one_of_them() {
    let mut grid = vec![vec![1; 50]; 50];
    (grid[0][0], grid[49][0]) = (-1, -1);
    let svg = Server::start().post("/render", json!(grid).to_string()).text;
    assert!(svg.len() < 1 << 20, "{} bytes", svg.len());
    let picture = Document::parse(&svg).unwrap();
    assert_eq!(picture.descendants().filter(|node| node.has_tag_name("circle")).count(), 2_498);
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let board = json!({
        "ladders": [[5, 44], [13, 29], [34, 86], [59, 78], [71, 89]],
        "snakes": [[26, 8], [48, 31], [63, 22], [73, 52], [94, 68]],
    });
    assert_current("docs/board.svg", &Server::start().post("/render", board.to_string()).text);
}

#[test]
fn a_client_that_accepts_only_plain_text_gets_the_same_picture_as_that() {
    let server = Server::start();
    let as_text = server.connect().request("POST /render", &["Accept: text/plain"], BOARD);
    assert_eq!(as_text.headers["content-type"], "text/plain; charset=utf-8");
    assert_eq!(as_text.text, server.post("/render", BOARD).text);
}

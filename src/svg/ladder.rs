//! A ladder: two rails and their rungs.

use super::PAPER;
use super::geometry::{Point, polyline};

const HALF_WIDTH: f64 = 7.5;
const RUNG_SPACING: f64 = 14.0;
const EDGE: &str = "#53320f";
const WOOD: &str = "#e3a856";

pub fn draw(foot: Point, top: Point, girth: f64) -> String {
    let along = (top - foot).unit();
    let across = along.normal() * (HALF_WIDTH * girth);
    let (foot, top) = (foot - along * 5.0, top + along * 5.0);
    let rails =
        polyline(&[foot + across, top + across]) + &polyline(&[foot - across, top - across]);

    // The rungs are the dashes of one line as wide as the ladder, however long it is.
    let length = (top - foot).length();
    let spacing = length / (length / RUNG_SPACING).round();
    let rungs = |colour: &str, thickness: f64| {
        format!(
            r#"<path d="{}" stroke="{colour}" stroke-width="{}" stroke-linecap="butt" stroke-dasharray="{thickness} {:.3}" stroke-dashoffset="{:.1}"/>"#,
            polyline(&[foot, top]),
            2.0 * HALF_WIDTH * girth,
            spacing - thickness,
            (spacing + thickness) / 2.0,
        )
    };
    let rails = |colour: &str, thickness: f64| {
        format!(r#"<path d="{rails}" stroke="{colour}" stroke-width="{thickness}"/>"#)
    };
    // Veils what lies behind, so that crossing ladders do not merge into a lattice.
    let backing = format!(
        r#"<path d="{}" stroke="{PAPER}" stroke-opacity=".75" stroke-width="{}" stroke-linecap="butt"/>"#,
        polyline(&[foot, top]),
        2.0 * HALF_WIDTH * girth + 8.0,
    );
    [
        backing,
        rungs(EDGE, 4.0 * girth),
        rungs(WOOD, 2.0 * girth),
        rails(EDGE, 5.0 * girth),
        rails(WOOD, 2.5 * girth),
    ]
    .concat()
}

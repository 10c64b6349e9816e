//! A coarse map of what is drawn already, so that a snake can take the clearest way.

use super::geometry::{Point, point};

const TILE: f64 = 15.0;
const OFF_BOARD: u32 = 200;

pub struct Clutter {
    extent: Point,
    columns: usize,
    tiles: Vec<u32>,
}

impl Clutter {
    pub fn new(extent: Point) -> Self {
        let (columns, rows) = ((extent.x / TILE) as usize, (extent.y / TILE) as usize);
        Self { extent, columns, tiles: vec![0; columns * rows] }
    }

    /// Adds a cost to the tile under a place and to those around it.
    pub fn add(&mut self, place: Point, cost: u32) {
        for across in [-TILE, 0.0, TILE] {
            for down in [-TILE, 0.0, TILE] {
                if let Some(tile) = self.tile(place + point(across, down)) {
                    self.tiles[tile] += if across == 0.0 && down == 0.0 { 3 * cost } else { cost };
                }
            }
        }
    }

    pub fn add_line(&mut self, from: Point, to: Point, cost: u32) {
        let count = ((to - from).length() / TILE).ceil().max(1.0);
        (0..=count as u32).for_each(|nth| self.add(from.towards(to, f64::from(nth) / count), cost));
    }

    pub fn cost_of(&self, places: &[Point]) -> u64 {
        places
            .iter()
            .map(|&place| u64::from(self.tile(place).map_or(OFF_BOARD, |tile| self.tiles[tile])))
            .sum()
    }

    /// The nearest place at which a snake's whole width is on the board.
    pub fn keep_on_board(&self, place: Point) -> Point {
        const INSET: f64 = 4.0;
        point(
            place.x.clamp(INSET, self.extent.x - INSET),
            place.y.clamp(INSET, self.extent.y - INSET),
        )
    }

    fn tile(&self, place: Point) -> Option<usize> {
        let on_board =
            (0.0..self.extent.x).contains(&place.x) && (0.0..self.extent.y).contains(&place.y);
        on_board.then(|| (place.y / TILE) as usize * self.columns + (place.x / TILE) as usize)
    }
}

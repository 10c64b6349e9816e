//! Points, and the path data made of them.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// A quarter turn.
    pub fn normal(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn towards(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    /// The transform that puts the origin here, with its x axis along `heading`.
    pub fn facing(self, heading: Self) -> String {
        format!("translate({self}) rotate({:.0})", heading.y.atan2(heading.x).to_degrees())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        write!(f, "{} {}", tenths(self.x), tenths(self.y))
    }
}

/// Straight lines through the points.
pub fn polyline(points: &[Point]) -> String {
    let points: Vec<String> = points.iter().map(Point::to_string).collect();
    format!("M{}", points.join("L"))
}

/// A smooth curve from the first point to the last, drawn towards those between.
pub fn curve(points: &[Point]) -> String {
    let bends = points[1..]
        .windows(2)
        .map(|pair| format!("Q{} {}", pair[0], pair[0].towards(pair[1], 0.5)));
    format!("M{}{}L{}", points[0], bends.collect::<String>(), points[points.len() - 1])
}

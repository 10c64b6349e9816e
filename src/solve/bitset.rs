//! Breadth-first search for small boards, with a whole layer in one integer: bit `s` is square `s`.

use super::{Leg, Route};
use crate::game::{Board, Square};

pub const MAX_SIZE: Square = 127;
const SQUARES: usize = MAX_SIZE as usize + 1;

pub fn search(board: &Board) -> Option<Route> {
    let goal = board.size() as u32;
    let die = board.die().min(MAX_SIZE) as u32;
    let mut jump_starts = 0_u128;
    let mut jump_end = [0_u8; SQUARES];
    for jump in board.jumps() {
        jump_starts |= 1 << jump.from;
        jump_end[jump.from as usize] = jump.to as u8;
    }

    // For a square first reached by a jump, where that jump starts.
    let mut entered_from = [0_u8; SQUARES];
    let mut layers = [0_u128; SQUARES];
    let mut rolls = 0;
    let mut layer = 1_u128 << board.start();
    let mut rested = layer;
    let mut not_landed = up_to(goal);
    while layer >> goal == 0 {
        layers[rolls] = layer;
        rolls += 1;
        let landings = spread(layer, die) & not_landed;
        not_landed &= !landings;
        let rested_before = rested;
        rested |= landings & !jump_starts;
        let mut jumps = landings & jump_starts;
        while jumps != 0 {
            let from = jumps.trailing_zeros() as u8;
            jumps &= jumps - 1;
            let to = jump_end[usize::from(from)];
            if rested & (1 << to) == 0 {
                rested |= 1 << to;
                entered_from[usize::from(to)] = from;
            }
        }
        layer = rested & !rested_before;
        if layer == 0 {
            return None;
        }
    }

    let mut to = goal;
    let legs = layers[..rolls].iter().rev().map(|layer| {
        let landed = match entered_from[to as usize] {
            0 => to,
            jump_start => jump_start.into(),
        };
        // Some square of the layer is within a roll of the landing, so the nearest one is.
        let from = (layer & up_to(landed - 1)).ilog2();
        let leg = Leg { from: from.into(), roll: (landed - from).into(), times: 1, to: to.into() };
        to = from;
        leg
    });
    Some(Route::from_goal(legs.collect()))
}

/// Squares `0..=last`.
fn up_to(last: u32) -> u128 {
    u128::MAX >> (u128::BITS - 1 - last)
}

/// Every square `1..=die` ahead of one in the layer, found by doubling the reach.
fn spread(layer: u128, die: u32) -> u128 {
    let mut landings = layer << 1;
    let mut reach = 1;
    while reach < die {
        let further = reach.min(die - reach);
        landings |= landings << further;
        reach += further;
    }
    landings
}

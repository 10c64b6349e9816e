//! Breadth-first search for small boards, with a whole layer in one integer: bit `s` is square `s`.

use std::hint::select_unpredictable;

use super::{Leg, Route};
use crate::game::{Board, SmallTable};

const SQUARES: usize = SmallTable::MAX_SIZE as usize + 1;

pub fn search(board: &Board, table: &SmallTable) -> Option<Route> {
    let goal = board.size() as u32;
    let die = board.die().min(SmallTable::MAX_SIZE) as u32;
    // For a square first reached by a jump, where that jump starts. Entry 0 takes the rest.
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
        if landings >> goal != 0 {
            break;
        }
        not_landed &= !landings;
        let rested_before = rested;
        rested |= landings & !table.starts;
        let mut jumps = landings & table.starts;
        while jumps != 0 {
            let from = jumps.trailing_zeros() as usize;
            jumps &= jumps - 1;
            let to = usize::from(table.ends[from]) % SQUARES;
            // Whether the end is new is too random for a branch.
            entered_from[select_unpredictable(rested & (1 << to) == 0, to, 0)] = from as u8;
            rested |= 1 << to;
        }
        layer = rested & !rested_before;
        if layer == 0 {
            return None;
        }
    }

    let mut route = Route::backwards();
    let mut to = goal;
    for layer in layers[..rolls].iter().rev() {
        let jump_start = u32::from(entered_from[to as usize]);
        let landed = select_unpredictable(jump_start == 0, to, jump_start);
        // Some square of the layer is within a roll of the landing, so the nearest one is.
        let from = (layer & up_to(landed - 1)).ilog2();
        route.prepend(Leg {
            from: from.into(),
            roll: (landed - from).into(),
            times: 1,
            to: to.into(),
        });
        to = from;
    }
    Some(route)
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

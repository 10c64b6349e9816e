//! Breadth-first search for crowded boards, 64 landings at a time.
//!
//! Of the plain squares in reach only the furthest is queued: a nearer one reaches nothing sooner.

use super::{Leg, Route};
use crate::game::{Board, CrowdedTable, Square};

/// A square that the token rests on, and how it got there.
#[derive(Clone, Copy)]
struct Stop {
    square: u32,
    landed: u32,
    /// The stop before this one, as an index into the queue.
    previous: u32,
}

pub fn search(board: &Board, table: &CrowdedTable) -> Option<Route> {
    let (start, goal, die) = (board.start() as u32, board.size() as u32, board.die() as u32);
    let mut landed_on = vec![0_u64; table.starts.len()];
    let mut queue = vec![Stop { square: start, landed: start, previous: 0 }];
    let (mut previous, mut newest) = (0, 0);
    loop {
        if let Some(&finish) = queue[newest..].iter().find(|stop| stop.square == goal) {
            return Some(route_to(finish, &queue));
        }
        newest = queue.len();
        let stop = *queue.get(previous as usize)?;
        let (first, last) = (stop.square + 1, goal.min(stop.square + die));
        let mut furthest_plain = None;
        for word in first / 64..=last / 64 {
            let base = word * 64;
            let in_reach = u64::MAX << first.saturating_sub(base)
                & u64::MAX >> (base + 63).saturating_sub(last);
            let landings = in_reach & !landed_on[word as usize];
            landed_on[word as usize] |= landings;

            let mut jumps = landings & table.starts[word as usize];
            furthest_plain =
                (landings & !jumps).checked_ilog2().map(|bit| base + bit).or(furthest_plain);
            while jumps != 0 {
                let landed = base + jumps.trailing_zeros();
                jumps &= jumps - 1;
                let end = table.end_of(landed.into());
                queue.extend(end.map(|square| Stop { square: square as u32, landed, previous }));
            }
        }
        queue.extend(furthest_plain.map(|square| Stop { square, landed: square, previous }));
        previous += 1;
    }
}

fn route_to(mut stop: Stop, queue: &[Stop]) -> Route {
    let mut route = Route::backwards();
    while stop.square != queue[0].square {
        let previous = queue[stop.previous as usize];
        let from = Square::from(previous.square);
        route.prepend(Leg {
            from,
            roll: Square::from(stop.landed) - from,
            times: 1,
            to: stop.square.into(),
        });
        stop = previous;
    }
    route
}

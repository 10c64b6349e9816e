//! The integration tests: the library from outside, and the real binary over real sockets.

mod naive;
mod solver;

//! The full script's wasm, which has the brand's exports too. As a target of its own it has a file of its own, so cargo
//! keeps both.
#![no_main]

use monster_block_web as _;

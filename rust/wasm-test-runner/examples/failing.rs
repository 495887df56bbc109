//! A test that passes and one that fails, with which `toolchain.test.js` checks the runner.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn a_right_sum() {
    assert_eq!([1, 1].iter().sum::<u32>(), 2);
}

#[test]
fn a_wrong_sum() {
    assert_eq!([1, 1].iter().sum::<u32>(), 3);
}

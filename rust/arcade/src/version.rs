//! The product's one version, which `build.rs` reads from `package.json`.

pub const VERSION: &str = env!("PRODUCT_VERSION");

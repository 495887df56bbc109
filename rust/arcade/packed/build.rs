//! Says which built site goes inside: that of `PACKED_SITE`, or else the checkout's.

fn main() {
    let site =
        std::env::var("PACKED_SITE").unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../demo/dist").into());
    println!("cargo::rustc-env=PACKED_SITE={site}");
    println!("cargo::rerun-if-env-changed=PACKED_SITE");
    println!("cargo::rerun-if-changed={site}");
}

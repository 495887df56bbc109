//! Gives the server the product's version, which is set in the root's `package.json`.

const PACKAGE: &str = "../../package.json";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let package: serde_json::Value = serde_json::from_slice(&std::fs::read(PACKAGE)?)?;
    println!("cargo::rustc-env=PRODUCT_VERSION={}", package["version"].as_str().ok_or("It has no version")?);
    println!("cargo::rerun-if-changed={PACKAGE}");
    Ok(())
}

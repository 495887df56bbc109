fn main() {
    glsl::shrink(&["shaders", "figure-shaders"]);
}

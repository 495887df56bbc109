fn main() {
    glsl::shrink(&["shaders"]);
}

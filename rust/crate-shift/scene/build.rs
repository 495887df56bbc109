fn main() {
    glsl::shrink(&["../../kit/render/shaders", "shaders"]);
}

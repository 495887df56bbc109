// The patterns that any game can paint on a solid, at no cost in geometry. A piece that defines `paint` comes next: the
// game's own, or else `trimmed.glsl`. Choose with `mix` and never branch, which takes a driver much less time to compile.
in vec3 local;
in vec4 extent;
// y: the pattern's number. z: wear, 0..1. w: its variation, which for stripes is their period.
in vec4 pattern;
// In `notches`: a chance number of 0..1 for the sides along z and for those along x, and the wear.
in vec3 odds;
// The palette's first two swatches.
in vec3 pale;
in vec3 dark;

// As `Pattern` numbers it.
const float TRAY = 2.0;
// A pattern's number arrives a little off, so it is compared with a value halfway to the one before.
const float HALFWAY = 0.5;
const float RIM_WIDTH = 0.3;
// How far a tray's floor seems to lie below its rim.
const float RIM_HEIGHT = 0.3;

// Whether the pattern's number is this one or a later one.
bool isFrom(float number) {
  return pattern.y > number - HALFWAY;
}

// Stripes across x, or a tray: a pale rim round a sunken floor. `sharpness` is how many edges' widths make a unit.
vec3 trimmed(vec3 base, float sharpness) {
  float stripe = (abs(fract(local.x / max(pattern.w, 0.01)) - 0.5) - 0.25) * pattern.w;
  float rim = rounded(local.xz, extent.xz, extent.w) + RIM_WIDTH;
  float lit = rounded(local.xz + sun.xz * RIM_HEIGHT, extent.xz, extent.w) + RIM_WIDTH;
  float sunken = 0.94 - 0.2 * smoothstep(-0.12, 0.08, lit) - 0.08 * smoothstep(-0.5, 0.0, rim);
  vec2 flooring = mix(vec2(1, stripe), vec2(sunken, rim), bvec2(isFrom(TRAY)));
  return mix(base * flooring.x, pale, clamp(flooring.y * sharpness + 0.5, 0.0, 1.0));
}

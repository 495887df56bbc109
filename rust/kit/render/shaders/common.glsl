// The start of every shader. No varying is `flat`: for each draw that has one, ANGLE on Metal rewrites the indices.
// So a value that is the same all over an instance may arrive a little off, unless it is 0. Keep it off thresholds.
precision highp float;
precision highp int;
precision highp sampler2D;

// The frame's `View`: four columns of the camera's matrix, the eye, and the sun map's area and greatest height.
uniform vec4 view[6];
// Lettering, with the palette along its first row of pixels.
uniform sampler2D atlas;
uniform sampler2D sunMap;

// Toward the sun. Its y is 1, so a point at height h casts its shadow h times this far from itself.
const vec3 sun = vec3(-0.62, 1.0, 0.46);
// A share of 0..1 that must arrive exactly is sent as a whole number of these, and rounded again.
const float notches = 4096.0;

vec3 palette(float swatch) {
  return texelFetch(atlas, ivec2(swatch, 0), 0).rgb;
}

// The signed distance from a point to a rectangle with rounded corners.
float rounded(vec2 point, vec2 size, float radius) {
  point = abs(point) - size + radius;
  return length(max(point, 0.0)) + min(max(point.x, point.y), 0.0) - radius;
}

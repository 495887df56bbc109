// Unlit and see-through: a piece of the atlas, or an outline that may be a ring, an arc or a soft blob.
in vec2 place;
in vec4 colour;
// Half the width and depth, the corner radius and the line's width.
in vec4 extent;
// Lettering: its centre and half size in the atlas. An outline: feather, how much of the turn fades, 0, 0.
in vec4 pattern;
in vec3 dark;
out vec4 pixel;

void main() {
  // Red is the letter, and green is the letter with its border.
  vec2 letter = texture(atlas, pattern.xy + place * pattern.zw, -0.6).rg;
  float edge = rounded(place * extent.xy, extent.xy, extent.z);
  float line = smoothstep(0.0, pattern.x + fwidth(edge), min(-edge, edge + extent.w * (1.0 - pattern.y * (0.5 - place.x * 0.5))));
  line *= mix(1.0, smoothstep(0.1, 0.6, place.y), pattern.y);
  pixel = colour.a * (pattern.z > 0.0
    ? vec4(colour.rgb * letter.r + dark * (letter.g - letter.r), letter.g)
    : vec4(colour.rgb, 1) * line);
}

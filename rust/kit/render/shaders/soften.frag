// Blurs the sun map once, so that every lit pixel gets a soft shadow and contact shading from a single fetch. Shadows
// take the inner taps, and contact shading takes them all.
uniform sampler2D sharpSunMap;
in vec2 place;
out vec4 pixel;

void main() {
  vec2 centre = place * 0.5 + 0.5;
  vec2 reach = vec2(0.0016, 0.0007);
  vec4 near = vec4(0);
  vec4 far = near;
  for (int tap = 0; tap < 3; tap++) {
    // A third of a turn.
    reach = vec2(-reach.y, reach.x) * 0.866 - reach * 0.5;
    near += texture(sharpSunMap, centre + reach);
    far += texture(sharpSunMap, centre - reach * 2.8);
  }
  pixel = vec4(near.r * 0.76 + far.r * 0.24, near.g, near.b * 0.4 + far.b * 0.6, 3) / 3.0;
}

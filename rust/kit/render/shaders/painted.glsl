// A solid with a `Pattern` painted on it, so that windows, stripes and roof rims cost no geometry. It chooses with `mix`
// and never branches, which takes a driver much less time to compile.
in vec3 local;
in vec4 extent;
// y: the pattern's number. z: wear, 0..1. w: a number that varies the windows and cracks.
in vec4 pattern;
// In `notches`: the luck of the walls along z and along x, which picks their lit and broken windows, and the wear.
in vec3 odds;
in vec3 trim;
in vec3 glass;

vec3 paint(vec3 base) {
  vec3 inset = extent.xyz - abs(local);
  float sharpness = 1.6 / length(fwidth(local));
  vec3 exact = round(odds) / notches;
  vec3 face = mix(vec3(local.z, extent.z, exact.x), vec3(local.x, extent.x, exact.y), bvec3(inset.z < inset.x));

  // 1 is stripes across x, and 2 a tray: a pale rim round a sunken floor.
  float stripe = (abs(fract(local.x / max(pattern.w, 0.01)) - 0.5) - 0.25) * pattern.w;
  float rim = rounded(local.xz, extent.xz, extent.w) + 0.3;
  float lit = rounded(local.xz + sun.xz * 0.3, extent.xz, extent.w) + 0.3;
  float sunken = 0.94 - 0.2 * smoothstep(-0.12, 0.08, lit) - 0.08 * smoothstep(-0.5, 0.0, rim);
  vec2 flooring = mix(vec2(1, stripe), vec2(sunken, rim), bvec2(pattern.y > 1.5));
  vec3 trimmed = mix(base * flooring.x, trim, clamp(flooring.y * sharpness + 0.5, 0.0, 1.0));

  // Windows: 3 square, 4 arched, 5 a ribbon, 6 a shopfront.
  // A solid may be several storeys, each 1.25 high.
  float storey = floor((local.y + extent.y - 0.02) * 0.8);
  float height = local.y + extent.y - storey * 1.25 - 0.645;
  float span = face.y - 0.18;
  float wide = step(4.5, pattern.y);
  float shop = step(5.5, pattern.y);
  float bays = 3.0 + wide * 2.0 - shop * 3.0;
  float across = (face.x / span * 0.5 + 0.5) * bays;
  vec2 point = vec2((fract(across) - 0.5) * span * 2.0 / bays, height);
  vec2 size = mix(vec2(0.28, 0.33), vec2((span - 0.18) / bays, 0.28), wide) + vec2(-0.12, 0.14) * shop;
  float pane = rounded(point, size, 0.05 + 0.23 * (step(3.5, pattern.y) - wide) * step(0.0, point.y));
  float sill = rounded(point + vec2(0, size.y + 0.05), vec2(size.x + 0.09, 0.055), 0.03);
  float wall = step(abs(face.x), span) * step(0.05, inset.y);

  float chance = fract(floor(across) * 0.37 + storey * 0.341 + face.z);
  vec3 window = mix(glass * 0.4, mix(glass, trim * vec3(1.1, 0.95, 0.55), step(0.87, chance)), step(exact.z, chance));
  window *= 1.25 - point.y * 0.6 - 0.35 * step(size.y - 0.09, point.y);

  // Cracks zigzag down from the top, further and wider with wear.
  float zigzag = abs(fract(local.y * 1.7 + pattern.w) - 0.5) * 0.5 + local.y * 0.3;
  float crack = abs(fract((face.x + zigzag) * 0.55 + pattern.w * 3.0) - 0.5) - pattern.z * (0.06 + height * 0.05);
  base *= 1.0 - 0.62 * clamp(-crack * sharpness * 2.0, 0.0, 1.0) - pattern.z * 0.1;

  base = mix(base, trim, clamp(0.5 - min(sill, pane - 0.03) * sharpness, 0.0, 1.0) * wall);
  base = mix(base, window, clamp(0.5 - pane * sharpness, 0.0, 1.0) * wall);
  return mix(trimmed, base, bvec3(pattern.y > 2.5));
}

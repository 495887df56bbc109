// Paints windows, sills and cracks on storeys. It follows the renderer's `painted.glsl`.

// As `facade.rs` numbers them.
const float SQUARE = 3.0;
const float ARCHED = 4.0;
const float RIBBON = 5.0;
const float SHOPFRONT = 6.0;

// A solid may be several storeys, and is a little taller than they are, so that no gap shows between two solids.
const float STOREY_HEIGHT = 1.25;
const float STOREYS_PER_UNIT = 0.8;
const float OVERLAP = 0.02;
const float WINDOW_CENTRE = 0.645;
// The bare wall at each corner, and under the top.
const float MARGIN = 0.18;
const float TOP_MARGIN = 0.05;
// A window is lit if its chance is above this, and broken if it is below the wear.
const float LIT_FROM = 0.87;
// A flash below this is `LIGHTS_ON`, which lights this much more of the windows, and brighter by as much.
const float DUSK_FLASH = -0.01;
const float DUSK_LIGHT = 0.6;
const float LINTEL_SHADOW = 0.09;

vec3 paint(vec3 base) {
  vec3 inset = extent.xyz - abs(local);
  float sharpness = 1.6 / length(fwidth(local));
  vec3 exact = round(odds) / notches;
  vec3 face = mix(vec3(local.z, extent.z, exact.x), vec3(local.x, extent.x, exact.y), bvec3(inset.z < inset.x));

  float storey = floor((local.y + extent.y - OVERLAP) * STOREYS_PER_UNIT);
  float height = local.y + extent.y - storey * STOREY_HEIGHT - WINDOW_CENTRE;
  float span = face.y - MARGIN;
  float wide = float(isFrom(RIBBON));
  float shop = float(isFrom(SHOPFRONT));
  float bays = 3.0 + wide * 2.0 - shop * 3.0;
  float across = (face.x / span * 0.5 + 0.5) * bays;
  vec2 point = vec2((fract(across) - 0.5) * span * 2.0 / bays, height);
  vec2 size = mix(vec2(0.28, 0.33), vec2((span - MARGIN) / bays, 0.28), wide) + vec2(-0.12, 0.14) * shop;
  float pane = rounded(point, size, 0.05 + 0.23 * (float(isFrom(ARCHED)) - wide) * step(0.0, point.y));
  float sill = rounded(point + vec2(0, size.y + 0.05), vec2(size.x + 0.09, 0.055), 0.03);
  float wall = step(abs(face.x), span) * step(TOP_MARGIN, inset.y);

  float chance = fract(floor(across) * 0.37 + storey * 0.341 + face.z);
  float dusk = step(pattern.x, DUSK_FLASH) * DUSK_LIGHT;
  vec3 lamplight = pale * (vec3(1.1, 0.95, 0.55) + dusk * vec3(0.5, 0.3, 0));
  vec3 window = mix(dark * 0.4, mix(dark, lamplight, step(LIT_FROM - dusk, chance)), step(exact.z, chance));
  window *= 1.25 - point.y * 0.6 - 0.35 * step(size.y - LINTEL_SHADOW, point.y);

  // Cracks zigzag down from the top, further and wider with wear.
  float zigzag = abs(fract(local.y * 1.7 + pattern.w) - 0.5) * 0.5 + local.y * 0.3;
  float crack = abs(fract((face.x + zigzag) * 0.55 + pattern.w * 3.0) - 0.5) - pattern.z * (0.06 + height * 0.05);
  vec3 facade = base * (1.0 - 0.62 * clamp(-crack * sharpness * 2.0, 0.0, 1.0) - pattern.z * 0.1);

  facade = mix(facade, pale, clamp(0.5 - min(sill, pane - 0.03) * sharpness, 0.0, 1.0) * wall);
  facade = mix(facade, window, clamp(0.5 - pane * sharpness, 0.0, 1.0) * wall);
  return mix(trimmed(base, sharpness), facade, bvec3(isFrom(SQUARE)));
}

// A crate's frame, planks and symbol. Its variation is its colour's number. Any other pattern is stripes, as the kit
// paints them: its `trimmed` would cost every pixel a tray too.
const float CRATE = 3.0;
const float FRAME = 0.16;

// The distance to a disc, a hollow square, a diamond or a cross.
float symbol(vec2 at) {
  vec2 folded = vec2(max(abs(at.x), abs(at.y)), min(abs(at.x), abs(at.y)));
  vec2 rounds = vec2(length(at) - 0.33, abs(folded.x - 0.24) - 0.07);
  vec2 points = vec2((folded.x + folded.y - 0.43) * 0.7, max(folded.x - 0.37, folded.y - 0.12));
  vec2 pair = mix(rounds, points, step(1.5, pattern.w));
  return mix(pair.x, pair.y, mod(round(pattern.w), 2.0));
}

vec3 paint(vec3 base) {
  float sharpness = 1.6 / length(fwidth(local));
  vec3 inset = extent.xyz - abs(local);
  float isTop = step(inset.y, min(inset.x, inset.z));
  vec2 at = mix(vec2(mix(local.x, local.z, step(inset.x, inset.z)), local.y), local.xz, isTop);
  vec2 size = mix(extent.xy, extent.xz, isTop) - FRAME;

  float panel = rounded(at, size, 0.06);
  float seam = clamp((0.018 - abs(abs(at.y) - size.y / 3.0)) * sharpness + 0.5, 0.0, 1.0);
  // The sides get less light, which would dull their colour.
  vec3 bright = base * (1.17 - 0.14 * isTop);
  float sunken = 0.9 - 0.1 * seam - 0.2 * smoothstep(-0.16, 0.04, panel);
  vec3 wood = mix(bright * sunken, mix(bright, pale, 0.12), clamp(panel * sharpness + 0.5, 0.0, 1.0));
  // Dark on the one pale colour, which is the last.
  vec3 ink = mix(pale, mix(base, dark, 0.7), step(2.5, pattern.w));
  float scale = min(size.x, size.y) * 1.1 + 0.42;
  vec3 painted = mix(ink, wood, clamp(symbol(at / scale) * sharpness + 0.5, 0.0, 1.0));
  float stripe = (abs(fract(local.x / max(pattern.w, 0.01)) - 0.5) - 0.25) * pattern.w;
  return mix(mix(base, pale, clamp(stripe * sharpness + 0.5, 0.0, 1.0)), painted, bvec3(isFrom(CRATE)));
}

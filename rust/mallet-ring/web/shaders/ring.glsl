// Paints the floor and the table. The floor is a slab cut to a disc, which no mesh is fine enough for. Its wear is how
// strongly it is painted like a spinning top, and a variation of 1 tiles it. The table's variation is negative, and is
// how far the drum's shadow reaches on it.
vec3 paint(vec3 base) {
  float reach = length(local.xz);
  float turn = atan(local.x, local.z);
  float ray = min(sin(turn * 10.0) * reach * 0.1, min(reach - 2.9, extent.x - 1.6 - reach));
  float flower = 1.7 + 0.4 * cos(turn * 5.0) - reach;
  float lines = 0.07 - min(abs(reach - 2.6), abs(extent.x - 1.3 - reach));

  // The bands and their tiles are those of the world's `Floor`.
  float outward = mod(reach - extent.x, 2.0) - 1.0;
  float pitch = 6.283 / max(floor((reach - outward) * 3.1416), 1.0);
  float seam = rounded(vec2((fract(turn / pitch + 0.5) - 0.5) * pitch * reach, outward), vec2(pitch * reach * 0.5, 1), 0.45) + 0.06;

  vec4 cover = clamp(vec4(ray, flower, lines, seam) * 1.6 / length(fwidth(local)) + 0.5, 0.0, 1.0);
  float shade = cover.w * pattern.w * 0.3;
  if (pattern.w < 0.0) shade = 0.45 * smoothstep(0.0, 2.2, -pattern.w - length(local.xz - vec2(0.4, -0.3)));
  else if (reach > extent.x) discard;
  return mix(mix(base, pale, dot(cover.xyz, vec3(0.24, 0.6, 0.7)) * pattern.z), dark, shade);
}

// Cuts a slab to a disc, which no mesh is fine enough for, and paints it like a spinning top: rays round a flower.
// Its wear is how strong that paint is, and its variation how dark the seams between its tiles are.
vec3 paint(vec3 base) {
  float reach = length(local.xz);
  float turn = atan(local.x, local.z);
  float petal = cos(turn * 5.0);
  float ray = min((petal * petal - 0.5) * reach * 0.2, min(reach - 2.9, extent.x - 1.6 - reach));
  float flower = 1.7 + 0.4 * petal - reach;
  float lines = 0.07 - min(abs(reach - 2.6), abs(extent.x - 1.3 - reach));

  // The bands and their tiles are those of the world's `Floor`. Each tile is taken as 2 across.
  float outward = fract((reach - extent.x) * 0.5) * 2.0 - 1.0;
  float along = fract(turn * max(floor((reach - outward) * 3.1416), 0.0) / 6.283 + 0.5) * 2.0 - 1.0;
  float seam = rounded(vec2(along, outward), vec2(0.95), 0.4);

  vec4 cover = clamp(vec4(ray, flower, lines, seam) * 1.6 / length(fwidth(local)) + 0.5, 0.0, 1.0);
  if (reach > extent.x) discard;
  return mix(base, pale, dot(cover.xyz, vec3(0.24, 0.6, 0.7)) * pattern.z) * (1.0 - cover.w * pattern.w);
}

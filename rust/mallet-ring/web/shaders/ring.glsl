// Cuts a slab to a disc, which no mesh is fine enough for, and paints it like a spinning top: rays round a flower.
// Its wear is how strong the paint is.
vec3 paint(vec3 base) {
  float reach = length(local.xz);
  float turn = atan(local.x, local.z);
  float ray = min(sin(turn * 10.0) * reach * 0.1, min(reach - 2.9, extent.x - 1.6 - reach));
  float flower = 1.7 + 0.4 * cos(turn * 5.0) - reach;
  float lines = 0.07 - min(abs(reach - 2.6), abs(extent.x - 1.3 - reach));
  vec3 cover = clamp(vec3(ray, flower, lines) * 1.6 / length(fwidth(local)) + 0.5, 0.0, 1.0);
  if (reach > extent.x) discard;
  return mix(base, pale, dot(cover, vec3(0.24, 0.6, 0.7)) * pattern.z);
}

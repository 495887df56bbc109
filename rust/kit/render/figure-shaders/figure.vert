// A vertex of a logo or a mascot, which follows up to four bones. `figure.ts` describes its four vectors.
layout(location = 0) in vec4 spot;
layout(location = 1) in vec4 outwards;
layout(location = 2) in vec4 tint;
layout(location = 3) in vec4 bonds;
// A row for each bone, of the three rows of its matrix.
uniform sampler2D bones;
// Its flash, its clearness, its glow, and the row of its first bone.
uniform vec4 manner;
out vec3 normal;
out vec3 sunPlace;
out vec4 colour;
out float clearness;
out vec4 texel;

void main() {
  mat3x4 rows = mat3x4(0);
  for (int bond = 0; bond < 4; bond++) {
    float weight = fract(bonds[bond]) * 2.0;
    int row = int(bonds[bond]) + int(manner.w);
    if (weight > 0.0)
      rows += weight * mat3x4(texelFetch(bones, ivec2(0, row), 0), texelFetch(bones, ivec2(1, row), 0), texelFetch(bones, ivec2(2, row), 0));
  }

  // These keep a normal upright on its surface, however its bones stretch or mirror it.
  mat3 upright = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
  normal = outwards.xyz * upright * sign(dot(rows[0].xyz, upright[0]));
  normal /= max(length(normal), 0.000000000000000001);

  // Its shadow is cast from just inside it, so that it doesn't shade its own sunny side. A ghost is stouter, as a toy's is.
  float ghostly = sign(manner.y);
  vec3 point = vec4(spot.xyz, 1) * rows + normal * (casting ? -0.08 : ghostly * 0.1);
  sunPlace = vec3((point.xz - sun.xz * point.y - view[5].xy) * view[5].z, point.y);
  gl_Position = casting ? vec4(sunPlace.xy, 0, 1) : mat4(view[0], view[1], view[2], view[3]) * vec4(point, 1);
  sunPlace.xy = sunPlace.xy * 0.5 + 0.5;

  float rim = ghostly * clamp(1.7 - 2.2 * dot(normal, normalize(view[4].xyz - point)), 0.15, 1.0);
  colour = mix(vec4(tint.rgb, manner.x), vec4(0.3, 0.25, 0.9, 0.05), rim);
  clearness = manner.y * (1.0 - rim);
  texel = vec4(spot.w, outwards.w, tint.w, manner.z);
}

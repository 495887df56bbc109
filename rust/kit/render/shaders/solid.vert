// Shapes a mesh into any solid. Each vertex is a direction from the nearest corner of an inner box, so the
// corner radii alone make a box, a cylinder or a ball, and a taper makes a cone or a roof of it.
out vec3 normal;
// The point's place in the sun map, then its height.
out vec3 sunPlace;
// The point within its instance, in world units.
out vec3 local;
out vec4 colour;
out float clearness;
out vec4 extent;
out vec4 pattern;
out vec3 odds;
out vec3 pale;
out vec3 dark;

void main() {
  mat3 axes = mat3(axisX.xyz, axisY.xyz, axisZ.xyz);
  vec3 size = vec3(length(axes[0]), length(axes[1]), length(axes[2])) + 0.0001;
  vec3 corner = min(vec3(axisY.w, axisZ.w, axisY.w) / size, 1.0);

  // A dome's pole is turned toward whoever looks at it.
  vec3 pole = normalize((casting ? sun : view[4].xyz - origin.xyz) * axes / size / size);
  vec3 across = normalize(cross(pole, vec3(0.8, 0.01, -0.6)));
  vec3 facing = mix(direction.xyz, mat3(across, pole, cross(across, pole)) * direction.xyz, direction.w);

  vec3 point = mix(sign(facing), facing, corner);
  local = point * size;

  // A negative taper narrows z alone.
  vec2 taper = vec2(max(origin.w, 0.0), abs(origin.w)) * 0.5;
  vec2 width = 1.0 - taper * (point.y + 1.0);
  facing /= corner;
  facing.y += dot(facing.xz * point.xz, taper);
  point.xz *= width;
  normal = normalize(axes * (facing / size / size));

  // A solid has a pattern or is see-through, so the two share a number.
  clearness = max(-finish.y, 0.0);
  // What is see-through and flashes is a ghost. It is a little stouter, so that it shows round a hero on the same spot.
  float ghostly = sign(clearness * finish.x);

  point = axes * point + origin.xyz + normal * ghostly * 0.14;
  sunPlace = vec3((point.xz - sun.xz * point.y - view[5].xy) * view[5].z, point.y);
  gl_Position = casting ? vec4(sunPlace.xy, 0, 1) : project(point);
  sunPlace.xy = sunPlace.xy * 0.5 + 0.5;

  // A ghost's rim is firm and dark, so that it reads against any scenery.
  float rim = ghostly * clamp(1.7 - 2.2 * dot(normal, normalize(view[4].xyz - point)), 0.15, 1.0);
  colour = mix(vec4(palette(axisX.w), finish.x), vec4(0.3, 0.25, 0.9, 0.05), rim);
  clearness *= 1.0 - rim;
  extent = vec4(size, axisY.w);
  pattern = finish;
  odds = round(vec3(fract(finish.w + size.zx * 7.0), finish.z) * notches);
  pale = palette(0.0);
  dark = palette(1.0);
}

// Matte painted wood under three lights: a warm hemisphere, the sun, and a cool fill.
in vec3 normal;
in vec3 sunPlace;
in vec4 colour;
in float clearness;
out vec4 pixel;

void main() {
  vec3 facing = normalize(normal);
  vec3 shade = texture(sunMap, sunPlace.xy).rgb * step(-0.05, sunPlace.z);
  float raised = clamp(sunPlace.z * 4.0 - 0.6, 0.0, 1.0);
  float shadow = mix(shade.r, clamp((shade.g * view[5].w - sunPlace.z) * 1.4 - 0.2, 0.0, 1.0), raised);
  float open = 1.0 - 0.5 * mix(shade.b, max(0.75 - sunPlace.z * 0.5, 0.0) * (1.0 - facing.y), raised);

  float sunlight = max(dot(facing, normalize(sun)) * 0.85 + 0.15, 0.0) * (1.0 - shadow);
  vec3 light = mix(vec3(0.42, 0.33, 0.27), vec3(0.55, 0.55, 0.53), facing.y * 0.5 + 0.5) * open
    + vec3(0.64, 0.56, 0.43) * sunlight
    + vec3(0.09, 0.13, 0.2) * max(dot(facing, vec3(0.9, 0.3, 0.1)), 0.0);

  // A broad sheen, which rounds the toys without making them look wet.
  float sheen = max(dot(facing, vec3(0.03, 0.8, 0.6)), 0.0);
  sheen *= sheen * sheen;
  sheen *= sheen * sheen;

  vec3 base = paint(colour.rgb);
  pixel = vec4(mix(sqrt(base * base * light + sheen * sheen * sunlight * 0.1), vec3(1), colour.a), 1) * (1.0 - clearness);
}

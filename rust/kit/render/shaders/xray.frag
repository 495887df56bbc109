// What is hidden of the hero: a flat, see-through shadow with a hint of its colours. Its palest parts, such as eyes and
// teeth, shine out of that.
in vec4 colour;
out vec4 pixel;

void main() {
  vec4 shadow = vec4(colour.rgb * 0.2 + vec3(0, 0.02, 0.1), 0.7);
  pixel = mix(shadow, vec4(colour.rgb, 1), smoothstep(0.94, 1.0, colour.g));
}

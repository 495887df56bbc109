// A flat rectangle in its instance's x and z. When `casting`, it fills the target instead.
out vec2 place;
out vec4 colour;
out vec4 extent;
out vec4 pattern;
out vec3 dark;

void main() {
  place = sign(direction.xz);
  gl_Position = casting ? vec4(place, 0, 1) : project((origin + axisX * place.x + axisZ * place.y).xyz);
  colour = vec4(palette(mod(axisX.w, 128.0)), finish.x);
  // With `AGAINST` added to its swatch, it is dark if that colour is bright, and else pale.
  if (axisX.w > 127.0)
    colour.rgb = colour.rgb * 0.1 + (dot(colour.rgb * colour.rgb, vec3(0.2, 0.7, 0.1)) > 0.32 ? 0.05 : 0.9);
  extent = vec4(length(axisX.xyz), length(axisZ.xyz), axisY.w, axisZ.w);
  pattern = vec4(finish.yzw, origin.w);
  dark = palette(1.0);
}

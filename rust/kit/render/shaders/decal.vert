// A flat rectangle in its instance's x and z. When `casting`, it fills the target instead.
out vec2 place;
out vec4 colour;
out vec4 extent;
out vec4 pattern;
out vec3 dark;

void main() {
  place = sign(direction.xz);
  gl_Position = casting ? vec4(place, 0, 1) : project((origin + axisX * place.x + axisZ * place.y).xyz);
  colour = vec4(palette(axisX.w), finish.x);
  extent = vec4(length(axisX.xyz), length(axisZ.xyz), axisY.w, axisZ.w);
  pattern = vec4(finish.yzw, origin.w);
  dark = palette(1.0);
}

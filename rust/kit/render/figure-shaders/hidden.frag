// As `xray.frag`, but pale parts shine less, since a mascot may be pale all over.
in vec4 colour;
out vec4 pixel;

void main() {
  vec3 base = paint(colour.rgb);
  float shine = smoothstep(0.85, 1.0, min(base.g, base.b));
  pixel = vec4(base * (0.2 + shine * 0.45) + vec3(0, 0.02, 0.1), 0.7 + shine * 0.15);
}

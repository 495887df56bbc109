// A figure is lit by `solid.frag`, whose `main` is here called `lighting`. A logo's glow keeps it near its own colours.
void main() {
  lighting();
  pixel.rgb = mix(pixel.rgb, unlit, texel.w);
}

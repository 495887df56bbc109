// A figure's colour: its vertices', times one of its skins.
uniform lowp sampler2DArray skins;
// The place on the skin; the skin's number from 1, which is negative if its clear parts are cut out; and the glow.
in vec4 texel;
vec3 unlit;

vec3 paint(vec3 base) {
  float number = round(texel.z);
  vec4 skin = texture(skins, vec3(texel.xy, abs(number) - 1.0), -0.6);
  if (number < 0.0 && skin.a < 0.5) discard;
  return unlit = base * mix(vec3(1), skin.rgb, abs(sign(number)));
}

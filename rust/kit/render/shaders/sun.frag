// Writes the sun map, blended by maximum and with no depth buffer. Red: something shades this ground. Green: the height
// of the highest thing on the ray. Blue: something is close above this ground.
in vec3 sunPlace;
out vec4 pixel;

void main() {
  float casts = step(0.16, sunPlace.z);
  pixel = vec4(casts, sunPlace.z / view[5].w, casts * (1.2 - sunPlace.z * 0.9), 1);
}

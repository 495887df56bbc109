// The paint of a game that has no patterns of its own.
vec3 paint(vec3 base) {
  return trimmed(base, 1.6 / length(fwidth(local)));
}

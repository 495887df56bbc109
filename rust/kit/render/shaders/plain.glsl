// A solid of one colour.
vec3 paint(vec3 base) {
  return base;
}

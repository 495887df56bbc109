// The start of every vertex shader: a mesh vertex, and the `Instance` that it belongs to.
layout(location = 0) in vec4 direction;
layout(location = 1) in vec4 axisX;
layout(location = 2) in vec4 axisY;
layout(location = 3) in vec4 axisZ;
layout(location = 4) in vec4 origin;
layout(location = 5) in vec4 finish;

vec4 project(vec3 point) {
  return mat4(view[0], view[1], view[2], view[3]) * vec4(point, 1);
}

// The start of every vertex shader: a mesh vertex, and the `Instance` that it belongs to.
layout(location = 0) in vec3 direction;
layout(location = 1) in vec4 axisX;
layout(location = 2) in vec4 axisY;
layout(location = 3) in vec4 axisZ;
layout(location = 4) in vec4 origin;
layout(location = 5) in vec4 finish;

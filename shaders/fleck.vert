#version 330 core

layout(location = 0) in vec4 corner; // in the window, in the atlas
layout(location = 1) in vec4 colour;

uniform vec2 window_size;

out vec2 uv;
out vec4 tint;

void main() {
    uv = corner.zw;
    tint = colour;
    gl_Position = vec4((corner.xy / window_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

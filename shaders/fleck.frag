#version 330 core

// Sparks, glows, veils and shards. Their shapes are triangles and cells of the atlas, since software GL pays for
// each instruction at every pixel. Alpha is premultiplied.
in vec2 uv;
in vec4 tint;

uniform sampler2D atlas;

out vec4 colour;

void main() { colour = textureLod(atlas, uv, 0.0) * tint; }

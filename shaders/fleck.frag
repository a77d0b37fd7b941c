#version 330 core

// Sparks, glows, veils and shards. Left of the atlas there is a round white light, at its fullest in the middle.
// Nothing is filtered, since software GL would pay for that at every pixel. Alpha is premultiplied.
in vec2 uv;
in vec4 tint;

uniform sampler2D atlas;

out vec4 colour;

const vec2 light_centre = vec2(-2.0, 0.0);

void main() {
    float near = clamp((0.94 - length(uv - light_centre)) / 0.82, 0.0, 1.0);
    vec4 shard = texelFetch(atlas, ivec2(max(uv, 0.0) * vec2(textureSize(atlas, 0) - 1)), 0);
    colour = (uv.x < -0.5 ? vec4(near * near) : shard) * tint;
}

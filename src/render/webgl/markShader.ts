// The GLSL for wear and fire. It is part of landShader.ts, and only where a material has `health` or burns.
import { CHARCOAL, CRACKS } from '../marks/marks.js'

// Cracks run between scattered points, and open from place to place as wear grows. Charcoal glows along the same lines.
export const markHead = () => /* glsl */ `
uniform sampler2D marks;
uniform vec4 marksRect;
uniform vec3 fireColor;
float fromCrack(vec2 at) {
  at = (at + 0.7 * sin(1.1 * at.yx + 2.0 * sin(0.4 * at))) / ${CRACKS.spacing}.0;
  vec2 nearest = vec2(9.0);
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(at) + vec2(i % 3, i / 3) - 1.0, id = mod(cell, ${CRACKS.period / CRACKS.spacing}.0);
    vec2 chance = fract(id * vec2(0.618, 0.755) + id.yx * vec2(0.271, 0.414));
    float far = distance(at, cell + 0.1 + 0.8 * fract(chance * (7.0 * chance.yx + 3.0)));
    nearest = vec2(min(nearest.x, far), clamp(far, nearest.x, nearest.y));
  }
  return (nearest.y - nearest.x) * ${CRACKS.spacing / 2}.0;
}
vec4 marked(vec4 color, vec3 mark, vec2 at, float sharpness) {
  if (mark == vec3(0.0)) return color;
  at += mod(tileOrigin, ${CRACKS.period}.0);
  float far = fromCrack(at);
  float luck = 0.5 + 0.25 * (sin(0.19 * at.x + 2.0 * sin(0.13 * at.y)) + sin(0.23 * at.y + 2.0 * sin(0.11 * at.x)));
  float width = ${CRACKS.width} * clamp(1.1 * sqrt(mark.r) - 0.55 * luck, 0.0, 1.0) * min(1.0, 40.0 * mark.r);
  float open = min(1.0, 3.0 * width);
  float crack = clamp((width - far) * sharpness + 0.5, 0.0, 1.0) * open;
  float lip = clamp((width + 0.7 - far) * sharpness + 0.5, 0.0, 1.0) * open;
  color.rgb = mix(color.rgb * (1.0 - 0.12 * mark.r), vec3(color.a), 0.16 * lip) * (1.0 - 0.8 * crack);
  color.rgb = mix(color.rgb, vec3(${CHARCOAL.join()}) * color.a * (0.6 + 0.25 * min(far, 3.0)), smoothstep(0.0, 0.6, mark.g) * 0.94);
  float heat = mark.b * mix(1.0, 0.12 + 0.88 * (1.0 - smoothstep(0.2, 1.6 + 2.0 * luck, far)), smoothstep(0.05, 0.5, mark.g));
  landGlow = landGlow * (1.0 - mark.g) + (fireColor * heat * heat + vec3(0.6, 0.5, 0.12) * pow(heat, 6.0)) * color.a;
  return color;
}
`

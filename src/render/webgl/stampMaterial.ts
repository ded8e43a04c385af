import { CustomBlending, DoubleSide, GLSL3, RawShaderMaterial } from 'three'
import { STEPS_PER_PIXEL } from '../stamp/StampGeometry.js'
import type { StampUniforms } from '../stamp/stampUniforms.js'

const vertexShader = () => /* glsl */ `
precision highp float;
precision highp int;
uniform vec4 targetRect;
uniform vec2 band;
uniform int primitive;
in vec2 position;
in vec4 edge;
out vec4 steps;
void main() {
  steps = edge;
  vec4 segment = edge / ${STEPS_PER_PIXEL}.0;
  vec2 point;
  vec2 end = position.x < 0.0 ? segment.xy : segment.zw;
  if (primitive == 0) point = position / ${STEPS_PER_PIXEL}.0;
  else if (primitive == 1) {
    vec2 along = segment.xy == segment.zw ? vec2(1.0, 0.0) : normalize(segment.zw - segment.xy);
    point = end + band.x * (along * position.x + vec2(-along.y, along.x) * position.y);
  } else point = position.y < 0.0 ? end : vec2(end.x, targetRect.w + 256.0);
  gl_Position = vec4(point / targetRect.zw * 2.0 - 1.0, 0.0, 1.0);
}`

// `steps` is the same at every corner, and rounding undoes its interpolation. A flat varying is slow or wrong on Apple's WebGL.
const fragmentShader = () => /* glsl */ `
precision highp float;
precision highp int;
uniform vec4 color;
uniform vec2 band;
uniform int primitive;
uniform bool hasPicture, isMoved;
uniform sampler2D picture;
uniform mat3 toPicture;
uniform float sharpens;
in vec4 steps;
out vec4 result;
vec4 movedArt(vec2 uv) {
  vec2 size = vec2(textureSize(picture, 0));
  if (any(greaterThan(abs(uv - 0.5), 0.5 - 2.0 / size))) return vec4(0.0);
  vec2 across = vec2(1.0, 0.0) / size, down = vec2(0.0, 1.0) / size;
  vec4 here = textureLod(picture, uv, 0.0);
  vec4 around = textureLod(picture, uv + across, 0.0) + textureLod(picture, uv - across, 0.0)
    + textureLod(picture, uv + down, 0.0) + textureLod(picture, uv - down, 0.0);
  vec4 spread = here + 0.02 * around;
  vec4 solid = spread / max(spread.a, 0.002);
  vec2 between = fract(uv * size - 0.5);
  float blur = sharpens * dot(between, 1.0 - between);
  return clamp(solid + blur * here.a * (solid - around / max(around.a, 0.002)), 0.0, 1.0);
}
void main() {
  vec2 point = gl_FragCoord.xy;
  vec2 uv = (toPicture * vec3(point, 1.0)).xy;
  result = isMoved ? movedArt(uv) : hasPicture ? texture(picture, uv) : color;
  if (primitive != 1) return;
  vec4 segment = round(steps) / ${STEPS_PER_PIXEL}.0;
  vec2 along = segment.zw - segment.xy;
  float t = clamp(dot(point - segment.xy, along) / max(dot(along, along), 1e-9), 0.0, 1.0);
  result *= clamp((band.x - distance(point, segment.xy + along * t)) / band.y, 0.0, 1.0);
}`

export function stampMaterial(uniforms: StampUniforms): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    uniforms,
    vertexShader: vertexShader(),
    fragmentShader: fragmentShader(),
    blending: CustomBlending,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
  })
}

import {
  AddEquation,
  CustomBlending,
  DoubleSide,
  GLSL3,
  Matrix3,
  MaxEquation,
  OneFactor,
  OneMinusDstColorFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  RawShaderMaterial,
  Vector2,
  Vector4,
  ZeroFactor,
  type Texture,
} from 'three'

/** Vertices reach the GPU as 16-bit steps of this fraction of a pixel, from the target's corner. */
export const STEPS_PER_PIXEL = 32

/**
 * `triangles` fills them. `bands` draws around each edge, fading with distance. `shadows` fills from each edge to
 * the bottom of the target: inverting under all of a ring's shadows leaves just its inside inverted, with no triangulation.
 */
export const PRIMITIVES = ['triangles', 'bands', 'shadows'] as const

export const BLENDS = {
  max: { blendEquation: MaxEquation, blendSrc: OneFactor, blendDst: OneFactor },
  invert: { blendEquation: AddEquation, blendSrc: OneMinusDstColorFactor, blendDst: OneMinusSrcColorFactor },
  erase: { blendEquation: AddEquation, blendSrc: ZeroFactor, blendDst: OneMinusSrcColorFactor },
  over: { blendEquation: AddEquation, blendSrc: OneFactor, blendDst: OneMinusSrcAlphaFactor },
}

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

export function stampUniforms() {
  return {
    targetRect: { value: new Vector4() },
    /** How far a band reaches, and over how much of that it fades. */
    band: { value: new Vector2() },
    primitive: { value: 0 },
    color: { value: new Vector4() },
    hasPicture: { value: false },
    isMoved: { value: false },
    /** How much of the blur of reading between a picture's pixels is undone. */
    sharpens: { value: 0 },
    picture: { value: null as Texture | null },
    toPicture: { value: new Matrix3() },
  }
}

export function stampMaterial(uniforms: ReturnType<typeof stampUniforms>): RawShaderMaterial {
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

import { MeshStandardMaterial, type Material } from 'three'
import type { Uniforms } from '../Backend.js'
import { RANGE } from '../fluids/FluidField.js'
import type { Form } from '../land/style.js'
import { FROM_SRGB, spliced, unlitMaterial } from './splice.js'

const VARYINGS = `
varying vec2 mapPoint;
varying float upward;
`

// A flat face lies in the land's plane on the screen, but is as near as the colliders' front, and so covers what swims.
const vertexShader = () => ({
  common: `${VARYINGS}uniform float lift;`,
  begin_vertex: 'mapPoint = position.xy; upward = -normal.y; transformed.z -= lift;',
  project_vertex: /* glsl */ `
vec4 lifted = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
if (lift > 0.0 && abs(lifted.z) < lifted.w) gl_Position.z = lifted.z / lifted.w * gl_Position.w;`,
})

const fragmentHead = () => /* glsl */ `${VARYINGS}
uniform sampler2D field, mask;
uniform vec4 fieldRect, maskRect, tint;
uniform float cellSize, shimmer;
uniform bool grainy, glowing, managed;

// A quadratic B-spline in four reads. It rounds the cells off, and leaves a straight surface where it is.
vec3 smoothField() {
  vec2 size = fieldRect.zw / cellSize;
  vec2 point = (mapPoint - fieldRect.xy) / cellSize, part = fract(point);
  vec2 share = 0.25 + 0.5 * part;
  vec2 low = (floor(point) + 0.5 - 0.5 * (1.0 - part) * (1.0 - part) / (1.0 - share)) / size;
  vec2 high = (floor(point) + 0.5 + 0.5 * part * part / share) / size;
  return mix(
    mix(texture2D(field, low).rgb, texture2D(field, vec2(high.x, low.y)).rgb, share.x),
    mix(texture2D(field, vec2(low.x, high.y)).rgb, texture2D(field, high).rgb, share.x), share.y);
}

vec4 fluidColor() {
  vec3 stored = smoothField();
  float inside = (stored.r - 0.5) * ${2 * RANGE}.0 * cellSize;
  float deep = 1.0 - exp(-stored.g * 2.4), churn = stored.b;
  float pixel = 0.7071 * length(vec4(dFdx(mapPoint), dFdy(mapPoint)));
  float air = 1.0 - smoothstep(0.7, 1.0, texture2D(mask, (mapPoint - maskRect.xy) / maskRect.zw).r);
#ifdef WALLS
  float cover = air, rim = 0.3 * max(0.0, upward);
  deep = 0.0;
#else
  float cover = air * clamp(inside / clamp(pixel, 0.02, cellSize) + 0.5, 0.0, 1.0);
  float rim = 1.0 - smoothstep(1.4 - 0.5 * pixel, 2.2 + 0.5 * pixel, inside);
#endif
  if (grainy) {
    vec2 speck = mod(floor(mapPoint / 1.5), 97.0) + shimmer * step(0.3, churn);
    float luck = fract(dot(speck, speck.yx * vec2(0.137, 0.291) + vec2(0.754, 0.569)));
    return vec4(tint.rgb * (1.0 + (luck - 0.5) * 0.4 * churn), 1.0) * tint.a * cover;
  }
  vec3 color = mix(mix(tint.rgb, sqrt(tint.rgb), 0.2), tint.rgb * tint.rgb * 0.72, deep);
  float light = max(0.8 * rim, 0.3 * churn);
  float alpha = mix(tint.a, sqrt(tint.a), max(deep, 1.25 * light));
  return vec4(mix(color, 0.35 + 0.65 * sqrt(sqrt(tint.rgb)), light), 1.0) * alpha * cover;
}
${FROM_SRGB}`

export function fluidMaterial(part: 'face' | 'walls', uniforms: Uniforms, form: Form): Material {
  const { lit, fog, toneMapped } = form
  const splices = {
    vertexShader: vertexShader(),
    fragmentShader: {
      common: (part === 'walls' ? '#define WALLS\n' : '') + fragmentHead(),
      map_fragment: 'vec4 fluid = fluidColor(); if (fluid.a < 0.002) discard; diffuseColor = fromSrgb(fluid);',
      metalnessmap_fragment: /* glsl */ `
roughnessFactor = grainy || glowing ? 1.0 : 0.35;
if (glowing) { totalEmissiveRadiance += diffuseColor.rgb; diffuseColor.rgb = vec3(0.0); }`,
    },
  }
  if (!lit) return unlitMaterial(splices, uniforms, form)
  return spliced(new MeshStandardMaterial({ fog, toneMapped }), `fluid ${part}`, splices, uniforms)
}

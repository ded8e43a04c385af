import { ShaderMaterial } from 'three'
import type { Uniforms } from '../Backend.js'

const vertexShader = /* glsl */ `
uniform float time, gravity;
attribute vec4 start, flight, look;
varying vec2 corner;
varying vec4 ink;
varying float age, luck;
void main() {
  float seconds = time - start.w;
  age = seconds / flight.w;
  luck = fract(sin(dot(flight.xyz, vec3(12.9, 78.2, 37.7))) * 437.5);
  ink = look;
  corner = position.xy;
  float fast = 1.0 - pow(max(1.0 - age, 0.0), 3.0);
  vec2 path = flight.xy * seconds - vec2(0.0, 0.5 * gravity * seconds * seconds);
  float size = 1.0 - pow(age, 6.0);
  if (look.w == 1.0) {
    path = flight.xy * flight.w * fast / 3.0 + vec2(0.0, flight.z * 1.6 * age * age);
    size = (0.45 + 0.75 * fast) * (1.0 - pow(age, 3.0));
  } else if (look.w == 2.0) {
    path = flight.xy * seconds;
    size = 0.55 + 0.6 * fast;
  } else if (look.w > 3.5) {
    float sway = sin(luck * 40.0 + age * 6.0) * age * flight.z * 0.4;
    path = flight.xy * seconds * (0.6 + 0.6 * age) + vec2(sway, 0.0);
    size = look.w == 4.0 ? min(1.0, 0.4 + 4.0 * age) * (1.0 - age * age) : 0.5 + age;
  }
  float turn = look.w == 4.0 ? 0.25 * sin(luck * 30.0 + age * 5.0) : luck * (6.28 + seconds * (look.w == 5.0 ? 1.5 : 12.0));
  vec2 shape = corner * vec2(1.0, look.w == 4.0 ? 1.5 : 1.0);
  vec2 offset = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * shape * flight.z * size;
  gl_Position = age < 0.0 || age > 1.0
    ? vec4(2.0, 2.0, 2.0, 1.0)
    : projectionMatrix * (viewMatrix * vec4(start.xy + path, start.z, 1.0) + vec4(offset, 0.0, 0.0));
}`

const fragmentShader = /* glsl */ `
uniform float gamma;
varying vec2 corner;
varying vec4 ink;
varying float age, luck;
void main() {
  float angle = atan(corner.y, corner.x);
  float reach = length(corner) / (0.86 + 0.14 * sin(angle * 3.0 + luck * 20.0) * sin(angle * 2.0 + luck * 7.0));
  float alpha = clamp((1.0 - reach) / max(fwidth(reach), 1e-4), 0.0, 1.0);
  vec3 srgb = ink.rgb;
  float glow = 0.0;
  if (ink.w < 0.5) srgb *= 1.0 - 0.3 * step(0.68, reach);
  else if (ink.w < 1.5) {
    srgb = mix(mix(vec3(1.0, 0.85, 0.3), vec3(0.95, 0.38, 0.12), smoothstep(0.0, 0.16, age)), srgb, smoothstep(0.1, 0.26 + 0.12 * luck, age));
    alpha *= 0.9 * (1.0 - smoothstep(0.35, 1.0, age));
  } else if (ink.w < 2.5) {
    alpha = (1.0 - smoothstep(0.35, 1.0, length(corner))) * (1.0 - age * age);
    srgb = mix(vec3(1.0), srgb, smoothstep(0.2, 0.8, length(corner)));
    glow = 0.3;
  } else if (ink.w > 4.5) {
    alpha = 0.5 * (1.0 - smoothstep(0.3, 1.0, reach)) * min(1.0, 5.0 * age) * (1.0 - age);
  } else if (ink.w > 3.5) {
    float drop = length(vec2(corner.x / (0.72 - 0.4 * corner.y), corner.y));
    float heat = clamp(1.15 * (1.0 - drop), 0.0, 1.0) * (1.0 - 0.8 * age);
    alpha = 0.9 * (1.0 - smoothstep(0.7, 1.0, drop));
    srgb = min(srgb * (1.0 + 1.3 * heat) * mix(vec3(1.0), srgb, 0.45 * age) + 0.4 * heat * heat, 1.0);
    glow = 0.25;
  }
  gl_FragColor = vec4(pow(srgb, vec3(gamma)), 1.0);
  #include <colorspace_fragment>
  gl_FragColor = vec4(gl_FragColor.rgb * alpha, alpha * (1.0 - glow));
}`

export const particleMaterial = (uniforms: Uniforms) => new ShaderMaterial({ uniforms, vertexShader, fragmentShader })

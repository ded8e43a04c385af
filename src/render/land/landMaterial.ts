import { DoubleSide, ShaderMaterial, type IUniform } from 'three'
import { EDGE_RANGE, SCAR_RANGE } from './distances.js'
import { BACKDROPS, VIEWS } from './Appearance.js'

const vertexShader = /* glsl */ `
varying vec2 mapPoint;
void main() {
  mapPoint = position.xy;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`

// Colours are premultiplied sRGB until the last lines. Edges fade over one pixel of the screen, but where no land has
// gone from nearby (`untouched`), the art's own alpha draws the edge.
const fragmentShader = () => /* glsl */ `
uniform sampler2D art, backdrop, distances, paint;
uniform vec4 artRect, targetRect;
uniform vec4 outlineColor, backdropColor, soilColor;
uniform float outlineWidth, fringe;
uniform int backdropKind, view;
uniform bool hasArt, hasDistances, hasPaint, crisp, isDebris;
varying vec2 mapPoint;

vec4 over(vec4 top, vec4 under) { return top + under * (1.0 - top.a); }

void main() {
  vec2 artUv = (mapPoint - artRect.xy) / artRect.zw;
  vec2 targetUv = ((crisp ? floor(mapPoint) + 0.5 : mapPoint) - targetRect.xy) / targetRect.zw;
  vec4 stored = hasDistances ? texture2D(distances, targetUv) : vec4(1.0, 0.0, 1.0, 0.0);
  float depth = (stored.r - 0.5) * ${2 * EDGE_RANGE}.0;
  float formerDepth = (stored.b - 0.5) * ${2 * EDGE_RANGE}.0;
  float fromScar = (1.0 - stored.g) * ${SCAR_RANGE}.0;

  float pixel = 0.7071 * length(vec4(dFdx(mapPoint), dFdy(mapPoint)));
  float sharpness = crisp ? 1000.0 : 1.0 / clamp(pixel, 0.02, ${EDGE_RANGE}.0);
  #define INSIDE(distance) clamp((distance) * sharpness + 0.5, 0.0, 1.0)

  float land = INSIDE(depth);
  float untouched = step(formerDepth - depth, 0.12);
  float shown = max(land, untouched * INSIDE(depth + fringe));
  float outline = INSIDE(outlineWidth - fromScar) * min(1.0, outlineWidth);

  vec4 drawn = hasArt ? texture2D(art, artUv) : soilColor;
  vec4 color = drawn * shown;
  if (hasPaint) {
    vec4 painted = texture2D(paint, targetUv);
    color = painted * land + color * (1.0 - painted.a * step(0.001, land));
  }
  color.rgb = mix(color.rgb, outlineColor.rgb * color.a, outline * outlineColor.a);

  vec4 behind = texture2D(backdrop, artUv);
  if (backdropKind == ${BACKDROPS.indexOf('color')}) behind = backdropColor;
  if (backdropKind == ${BACKDROPS.indexOf('art')}) behind = vec4(drawn.rgb * vec3(0.54, 0.53, 0.56), drawn.a);
  if (backdropKind != 0 && !isDebris) {
    color = over(color, behind * INSIDE(formerDepth) * (1.0 - untouched) * (1.0 - stored.a));
  }

  if (view == ${VIEWS.indexOf('art')}) color = drawn;
  if (view == ${VIEWS.indexOf('holes')}) color = vec4(vec3(1.0 - shown), 1.0);
  if (view == ${VIEWS.indexOf('outlines')}) color = vec4(vec3(outline * land), 1.0);
  if (color.a < 0.002) discard;

  vec3 srgb = min(color.rgb / color.a, 1.0);
  gl_FragColor = vec4(mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, step(srgb, vec3(0.04045))), color.a);
  #include <colorspace_fragment>
}`

/** The one material that draws land: art, less holes, plus paint, outlines and backdrop. */
export function landMaterial(uniforms: Record<string, IUniform>): ShaderMaterial {
  return new ShaderMaterial({
    uniforms,
    vertexShader,
    fragmentShader: fragmentShader(),
    transparent: true,
    depthWrite: false,
    toneMapped: false,
    side: DoubleSide,
    forceSinglePass: true,
    // A flat sprite at the terrain's own z stays in front of the backdrop.
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 4,
  })
}

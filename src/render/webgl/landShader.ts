// GLSL that is spliced into three's own shaders, so that flat, lit and shadow-casting land agree on every pixel.
// The defines: SLAB for extruded land, BACKDROP for the backdrop as a layer, NO_BACKDROP for land without it.
import { SCAR_RANGE } from '../land/distances.js'
import { BACKDROP_SHADE, BEVEL, DEPTH_OFFSET, INSET, UNTOUCHED } from '../land/shading.js'
import { FILLS, VIEWS, type Form } from '../land/style.js'
import { lookHead, shadeHead } from './lookShader.js'
import { markHead } from './markShader.js'
import { FROM_SRGB } from './splice.js'

const VARYINGS = `
varying vec2 mapPoint;
#ifdef SLAB
varying vec4 onWall;
varying float wallKind;
#endif
#ifdef STANDARD
varying vec3 mapRight, mapDown;
#endif
`

export const vertexHead = () => /* glsl */ `${VARYINGS}
#ifdef SLAB
attribute float wall;
uniform vec2 corner;
#endif
`

export const vertexBody = () => /* glsl */ `
mapPoint = position.xy;
#ifdef SLAB
mapPoint += corner;
onWall = vec4(mapPoint, position.z, normal.x * normal.x);
mapPoint -= ${INSET} * normal.xy;
wallKind = wall;
#endif
#ifdef STANDARD
mapRight = normalize(normalMatrix[0]);
mapDown = normalize(normalMatrix[1]);
#endif
`

// Colours are premultiplied sRGB until `fromSrgb`. Edges fade over one pixel of the screen, but where no land has gone
// from nearby (`untouched`), the art's own alpha draws the edge. Past the map's border, the land goes on as it is there.
// `mapPoint` counts from `tileOrigin`. `landGlow`, which is premultiplied, and `landFinish` are the rest of what `landColor` finds.
export const fragmentHead = ({ looks, marked, shade }: Form) => /* glsl */ `${VARYINGS}
uniform sampler2D art, backdrop, distances, paint, sides, bumps;
uniform vec4 mapEnds, artRect, targetRect, outlineColor, backdropColor, soilColor, sidesColor;
uniform vec2 tileOrigin, alphaRange, sidesSize;
uniform vec3 finish;
uniform float outlineWidth, fringe, edgeRange;
uniform int backdropKind, sidesKind, view;
uniform bool hasArt, hasDistances, hasPaint, hasBumps, crisp, managed;
vec3 landGlow = vec3(0.0);
vec2 landFinish;
${FROM_SRGB}
vec4 over(vec4 top, vec4 under) { return top + under * (1.0 - top.a); }
vec2 artUv() { return (mapPoint - artRect.xy) / artRect.zw; }
vec2 targetUv(vec2 point) { return (point - targetRect.xy) / targetRect.zw; }
vec4 storedAt(vec2 point) {
  return hasDistances ? texture2D(distances, targetUv(clamp(point, mapEnds.xy, mapEnds.zw))) : vec4(1.0, 0.0, 1.0, 0.0);
}
float inPixels(float stored) { return (stored - 0.5) * 2.0 * edgeRange; }
${looks ? `#define LOOKS\n${lookHead()}` : ''}
${marked ? `#define MARKS\n${markHead()}` : ''}
${shade?.glsl ? `#define SHADE\n${shadeHead(shade.glsl)}` : ''}

vec4 landColor() {
  landFinish = finish.xy;
  vec2 point = crisp ? floor(mapPoint) + 0.5 : mapPoint;
  vec4 stored = storedAt(point);
  float depth = inPixels(stored.r);
  float formerDepth = inPixels(stored.b);
  float fromScar = (1.0 - stored.g) * ${SCAR_RANGE}.0;

  float pixel = 0.7071 * length(vec4(dFdx(mapPoint), dFdy(mapPoint)));
  float sharpness = crisp ? 1000.0 : 1.0 / clamp(pixel, 0.02, edgeRange);
  #define INSIDE(distance) clamp((distance) * sharpness + 0.5, 0.0, 1.0)

  vec4 drawn = hasArt ? texture2D(art, artUv()) : soilColor;
  vec4 behind = texture2D(backdrop, artUv());
  if (backdropKind == ${FILLS.indexOf('color')}) behind = backdropColor;
  if (backdropKind == ${FILLS.indexOf('art')}) {
    behind = drawn;
#ifdef LOOKS
#ifndef BACKDROP
    if (depth < edgeRange * 0.99)
#endif
    behind = formerLook(drawn, point, pixel);
#endif
    behind.rgb *= vec3(${BACKDROP_SHADE.join()});
  }
  behind = behind * INSIDE(formerDepth) * (1.0 - stored.a);
#ifdef BACKDROP
  return behind;
#else

  float untouched = step(formerDepth - depth, ${UNTOUCHED} * edgeRange);
#ifdef SLAB
  float land = 1.0, shown = 1.0;
#else
  float land = INSIDE(depth);
  float shown = max(land, untouched * INSIDE(depth + fringe));
#endif
  float outline = INSIDE(outlineWidth - fromScar) * min(1.0, outlineWidth);

  vec4 color = drawn * shown, rim = outlineColor;
#ifdef LOOKS
  Look look = lookAt(point, pixel, land);
  color = look.color * land + color * (1.0 - look.cover);
  drawn = look.color + drawn * (1.0 - look.cover);
  rim = look.rim;
  landGlow = look.glow * land;
#endif
  if (hasPaint) {
    vec4 painted = texture2D(paint, targetUv(point));
    color = painted * land + color * (1.0 - painted.a * step(0.001, land));
    landGlow *= 1.0 - painted.a;
  }
#ifdef SLAB
  color = color.a > 0.004 ? color / color.a : soilColor;
  vec3 wall = onWall.xyz + vec3(mod(tileOrigin, sidesSize), 0.0);
  vec4 pattern = mix(texture2D(sides, wall.xz / sidesSize), texture2D(sides, wall.zy / sidesSize), smoothstep(0.35, 0.65, onWall.w));
  if (wallKind > 0.5) {
    if (sidesKind != ${FILLS.indexOf('art')}) color = over(sidesKind == ${FILLS.indexOf('color')} ? sidesColor : pattern, color);
    outline = step(1.5, wallKind);
  }
#endif
  color.rgb = mix(color.rgb, rim.rgb * color.a, outline * rim.a);
  landGlow *= 1.0 - outline * rim.a;
  vec3 mark = vec3(0.0);
#ifdef MARKS
  mark = textureLod(marks, (point - marksRect.xy) / marksRect.zw, 0.0).rgb;
#ifdef SLAB
  if (wallKind > 0.5) point = onWall.w < 0.5 ? onWall.xz : onWall.zy;
#endif
  color = marked(color, mark, point, sharpness);
#endif
#ifdef SHADE
  color = shaded(color, land, depth, fromScar, mark.r, look.material);
#endif
#ifndef NO_BACKDROP
  if (backdropKind != 0) color = over(color, behind * (1.0 - untouched));
#endif

  if (view == ${VIEWS.indexOf('art')}) color = drawn;
  if (view == ${VIEWS.indexOf('holes')}) color = vec4(vec3(1.0 - shown), 1.0);
  if (view == ${VIEWS.indexOf('outlines')}) color = vec4(vec3(outline * land), 1.0);
  return color;
#endif
}
`

export const colorBody = () => /* glsl */ `
vec4 premultiplied = landColor();
#ifndef SLAB
if (premultiplied.a < alphaRange.x || premultiplied.a >= alphaRange.y) discard;
#endif
diffuseColor = fromSrgb(premultiplied);
#if (defined(LOOKS) || defined(MARKS)) && defined(STANDARD)
totalEmissiveRadiance += landGlow / max(premultiplied.a, 1e-6);
#elif defined(LOOKS) || defined(MARKS)
diffuseColor.rgb += landGlow / max(premultiplied.a, 1e-6);
#endif
`

/** Leans the normal by the normal map, and near an edge towards the air. `finish` is roughness, metalness and bevel. */
export const normalBody = () => /* glsl */ `
vec3 lean = vec3(0.0, 0.0, 1.0);
if (hasBumps) lean = (texture2D(bumps, artUv()).xyz * 2.0 - 1.0) * vec3(1.0, -1.0, 1.0);
#ifndef BACKDROP
if (finish.z > 0.0) {
  float edgeDepth = inPixels(storedAt(mapPoint).r);
  vec2 inward = vec2(
    inPixels(storedAt(mapPoint + vec2(${BEVEL.reach}, 0.0)).r) - inPixels(storedAt(mapPoint - vec2(${BEVEL.reach}, 0.0)).r),
    inPixels(storedAt(mapPoint + vec2(0.0, ${BEVEL.reach})).r) - inPixels(storedAt(mapPoint - vec2(0.0, ${BEVEL.reach})).r)) / ${2 * BEVEL.reach};
  float rim = ${BEVEL.lean} * clamp(1.0 - edgeDepth / finish.z, 0.0, 1.0) * smoothstep(-1.5, -0.5, edgeDepth);
  lean.xy -= inward * rim / sqrt(1.0 - rim * rim);
}
#endif
#ifdef SLAB
if (wallKind > 0.5) lean = vec3(0.0, 0.0, 1.0);
#endif
normal = normalize(lean.x * mapRight + lean.y * mapDown + lean.z * normal);
`

/** A depth that a shader writes gets no polygon offset. */
export const depthBody = () => /* glsl */ `
#if !defined(SLAB) && (defined(USE_LOGDEPTHBUF) || defined(USE_LOGARITHMIC_DEPTH_BUFFER))
gl_FragDepth += ${DEPTH_OFFSET};
#endif
`

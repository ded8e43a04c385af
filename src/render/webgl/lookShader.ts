// The GLSL for `looks` and `shade`. It is part of landShader.ts, and only where a terrain has either.
import { MAX_OUTLINE_WIDTH } from '../../core/limits.js'
import { BORDER_RANGE, GUTTER, Row, TOPPING } from '../looks/layout.js'

// `blendAt` reads four texels around a point, and finds the border between their two chief materials by its distance.
// Labels reach into the air, so those of texels there do not count. `pixel` is one of the screen's, in map pixels.
export const lookHead = () => /* glsl */ `
uniform sampler2D labels, details;
uniform highp sampler2D lookTable, moves;
uniform highp sampler2DArray lookPictures;
uniform vec2 stackSize;
uniform float toppingRange;
struct Blend { float first, second, share; vec2 texel; };
struct Look { vec4 color, rim; vec3 glow; float cover, material; };

vec4 cellOf(float material, int row) { return texelFetch(lookTable, ivec2(material, row), 0); }
vec4 cellOf(Blend blend, int row) { return mix(cellOf(blend.first, row), cellOf(blend.second, row), blend.share); }
vec4 bestOf(vec4 ranks) {
  vec4 best = step(max(max(ranks.x, ranks.y), max(ranks.z, ranks.w)), ranks);
  return best / dot(best, vec4(1.0));
}
Blend blendAt(vec2 point, float pixel, bool isFormer) {
  float reach = crisp ? 0.5 : clamp(0.8 * pixel, 0.5, 4.0);
  vec2 low = floor(point - reach) + 0.5, high = floor(point + reach) + 0.5, share = (point - low) / (high - low);
  vec4 xs = vec4(low.x, high.x, low.x, high.x), ys = vec4(low.yy, high.yy), materials, distances, solid;
  vec4 weights = abs(vec4(1, 0, 1, 0) - share.x) * abs(vec4(1, 1, 0, 0) - share.y) + vec4(4, 3, 2, 1) * 1e-5;
  for (int i = 0; i < 4; i++) {
    vec2 at = clamp(vec2(xs[i], ys[i]), mapEnds.xy, mapEnds.zw);
    vec4 label = textureLod(labels, targetUv(at), 0.0), stored = storedAt(at);
    materials[i] = round(255.0 * (isFormer ? label.b : label.r));
    distances[i] = (1.002 - (isFormer ? label.a : label.g)) * ${BORDER_RANGE}.0;
    solid[i] = step(0.503, isFormer ? stored.b : stored.r);
  }
  vec4 chief = bestOf(weights + solid);
  float first = round(dot(chief, materials));
  vec4 other = step(0.5, abs(materials - first));
  float second = round(dot(bestOf(weights * other * solid + 1e-6 * chief), materials));
  weights *= solid + 1e-3;
  float inside = dot(weights, (1.0 - 2.0 * other) * distances) / dot(weights, vec4(1.0));
  float width = crisp ? 0.001 : clamp(pixel, 0.02, ${BORDER_RANGE}.0);
  return Blend(first, second, clamp(0.5 - inside / width, 0.0, 1.0), vec2(dot(chief, xs), dot(chief, ys)));
}

vec4 pictureAt(vec4 picture, vec2 texel, float pixel) {
  return picture.z < 0.0 ? vec4(1.0)
    : textureLod(lookPictures, vec3((texel + ${GUTTER}.0) / stackSize, picture.z), log2(pixel * picture.w));
}
vec4 fillAt(float material, vec2 point, vec2 origin, float pixel) {
  vec4 picture = cellOf(material, ${Row.picture});
  return cellOf(material, ${Row.tint}) * pictureAt(picture, mod(point * picture.w + mod(origin * picture.w, picture.xy), picture.xy), pixel);
}
vec4 fillAt(Blend blend, vec2 point, vec2 origin, float pixel) {
  vec4 fill = fillAt(blend.first, point, origin, pixel);
  return blend.share > 0.0 ? mix(fill, fillAt(blend.second, point, origin, pixel), blend.share) : fill;
}

float toppingDepth(vec2 point) { return (1.0 - textureLod(details, targetUv(point), 0.0).r) * toppingRange - ${TOPPING.lift}.0; }
vec4 toppingAt(float material, vec2 foot, vec2 up, float depth, float thickness, float pixel, float patches) {
  vec4 band = cellOf(material, ${Row.topping}), picture = cellOf(material, ${Row.toppingPicture});
  float slope = acos(clamp(-up.y, -1.0, 1.0));
  float width = band.x * thickness * (1.0 - smoothstep(0.0, ${TOPPING.ending}, slope - band.y));
  float cover = clamp((width - depth) / (crisp ? 0.001 : pixel) + 0.5, 0.0, 1.0) * min(width, 1.0);
  float down = clamp(depth / max(width, 0.01) + patches, 0.0, 1.0) * picture.y;
  vec2 along = mod(foot * picture.w + mod(tileOrigin * picture.w, picture.x), picture.x);
  float turned = smoothstep(-${TOPPING.turn}, ${TOPPING.turn}, min(slope, PI - slope) - band.z);
  vec4 color = mix(pictureAt(picture, vec2(along.x, down), pixel), pictureAt(picture, vec2(along.y, down), pixel), turned);
  return cellOf(material, ${Row.toppingTint}) * color * cover;
}

Look lookAt(vec2 point, float pixel, float land) {
  Blend blend = blendAt(point, pixel, false);
  ivec2 column = ivec2(round(255.0 * textureLod(details, targetUv(blend.texel), 0.0).g), 0);
  mat3x2 back = mat3x2(1.0);
  if (column.x > 0) back += transpose(mat2x3(texelFetch(moves, column, 0).xyz, texelFetch(moves, column + ivec2(0, 1), 0).xyz));
  vec4 color;
  float patches = 0.0;
#ifdef SLAB
  float wallPixel = 0.7071 * sqrt(dot(dFdx(onWall.xyz), dFdx(onWall.xyz)) + dot(dFdy(onWall.xyz), dFdy(onWall.xyz)));
  if (wallKind > 0.5) {
    vec2 was = back * vec3(onWall.xy, 1.0);
    pixel = wallPixel;
    float z = onWall.z, x = was.x + mod(tileOrigin.x, ${TOPPING.period}.0);
    patches = ${TOPPING.onWalls} * (0.7 + 0.2 * sin(0.37 * z + 2.0 * sin(0.17 * x)) + 0.2 * sin(0.29 * x + 2.3 * sin(0.23 * z)));
    color = mix(fillAt(blend, vec2(was.x, z), vec2(tileOrigin.x, 0.0), pixel), fillAt(blend, vec2(z, was.y), vec2(0.0, tileOrigin.y), pixel), smoothstep(0.35, 0.65, mix(onWall.w, 1.0 - onWall.w, back[0].y * back[0].y)));
  } else
#endif
  color = fillAt(blend, back * vec3(mapPoint, 1.0), tileOrigin, pixel);

  vec4 topping = vec4(0.0), glow = cellOf(blend, ${Row.glow});
  float depth = toppingDepth(point);
  if (toppingRange > ${2 * TOPPING.lift}.0 && depth < toppingRange - ${TOPPING.lift + 1}.0) {
    vec2 across = vec2(${TOPPING.reach}, 0.0);
    vec2 up = normalize(vec2(
      toppingDepth(point - across) - toppingDepth(point + across),
      toppingDepth(point - across.yx) - toppingDepth(point + across.yx) + 1e-4));
    vec2 foot = back * vec3(point + up * depth, 1.0);
    up = normalize(back * vec3(up, 0.0));
    vec4 detail = textureLod(details, targetUv(point), 0.0);
    float thickness = clamp(1.0 - (detail.r - detail.b) * toppingRange / (toppingRange - ${2 * TOPPING.lift}.0), 0.0, 1.0);
    topping = mix(toppingAt(blend.first, foot, up, depth, thickness, pixel, patches), toppingAt(blend.second, foot, up, depth, thickness, pixel, patches), blend.share);
  }
  float material = blend.share > 0.5 ? blend.second : blend.first;
  return Look(over(topping, color), cellOf(blend, ${Row.rim}), glow.rgb * (1.0 - topping.a), mix(topping.a * land, 1.0, glow.a), material);
}

vec4 formerLook(vec4 art, vec2 point, float pixel) {
  Blend blend = blendAt(point, pixel, true);
  return fillAt(blend, mapPoint, tileOrigin, pixel) + art * (1.0 - cellOf(blend, ${Row.glow}).a);
}
`

/** Errors count lines from the start of the user's code. */
export const shadeHead = (glsl: string) => /* glsl */ `
struct Surface { vec4 color; vec3 emissive; float roughness; float metalness; };
struct Land { vec2 position; float edge; float scar; float wear; int material; };
#line 1
${glsl}
#line 10000
vec4 shaded(vec4 color, float cover, float edge, float scar, float wear, float material) {
  cover = max(cover, color.a);
  Surface surface = Surface(vec4(fromSrgb(color + vec4(0, 0, 0, 1e-6)).rgb, color.a / max(cover, 1e-6)), landGlow / max(cover, 1e-6), landFinish.x, landFinish.y);
  vec2 distances = clamp(vec2(edge, scar), 0.0, ${MAX_OUTLINE_WIDTH}.0);
  shade(surface, Land(tileOrigin + mapPoint, distances.x, distances.y, wear, int(material)));
  vec4 linear = clamp(surface.color, 0.0, 1.0);
  vec3 srgb = mix(1.055 * pow(linear.rgb, vec3(1.0 / 2.4)) - 0.055, 12.92 * linear.rgb, step(linear.rgb, vec3(0.0031308)));
  landGlow = surface.emissive * linear.a * cover;
  landFinish = mix(landFinish, vec2(surface.roughness, surface.metalness), cover);
  return vec4(managed ? srgb : linear.rgb, 1.0) * linear.a * cover;
}
`

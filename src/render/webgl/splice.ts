// Our GLSL is spliced into three's own shaders, so that lights, shadows, fog and clipping work as on any material.
import { ShaderMaterial, UniformsLib, UniformsUtils, type Material } from 'three'
import type { Uniforms } from '../Backend.js'
import type { Form } from '../land/style.js'

/** For each stage, the code to put after each of three's chunks. */
export type Splices = Record<'vertexShader' | 'fragmentShader', Record<string, string>>

/** Colours are premultiplied sRGB until this. It needs the uniform `managed`. */
export const FROM_SRGB = /* glsl */ `
vec4 fromSrgb(vec4 color) {
  vec3 srgb = min(color.rgb / color.a, 1.0);
  vec3 linear = mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, step(srgb, vec3(0.04045)));
  return vec4(managed ? linear : srgb, color.a);
}
`

export function unlitMaterial(splices: Splices, uniforms: Uniforms, { fog, toneMapped }: Form): ShaderMaterial {
  const all = { ...UniformsUtils.clone(UniformsLib.fog), ...uniforms }
  return new ShaderMaterial({ ...splice(UNLIT, splices), uniforms: all, fog, toneMapped, clipping: true })
}

/** `name` stands for the splices, in three's cache of programs. */
export function spliced<Kind extends Material>(
  material: Kind,
  name: string,
  splices: Splices,
  uniforms: Uniforms,
): Kind {
  material.customProgramCacheKey = () => name
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms)
    Object.assign(shader, splice(shader, splices))
  }
  return material
}

function splice(shaders: typeof UNLIT, splices: Splices): typeof UNLIT {
  const stage = (name: keyof Splices) =>
    Object.entries(splices[name]).reduce(
      (source, [chunk, code]) => source.replace(`#include <${chunk}>`, `$&\n${code}`),
      shaders[name],
    )
  return { vertexShader: stage('vertexShader'), fragmentShader: stage('fragmentShader') }
}

const UNLIT = {
  vertexShader: /* glsl */ `
#include <common>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
#include <begin_vertex>
#include <project_vertex>
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
}`,
  fragmentShader: /* glsl */ `
#include <common>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
vec4 diffuseColor = vec4(1.0);
#include <clipping_planes_fragment>
#include <logdepthbuf_fragment>
#include <map_fragment>
gl_FragColor = diffuseColor;
#include <tonemapping_fragment>
#include <colorspace_fragment>
#include <fog_fragment>
}`,
}

import { ShaderChunk } from 'three'
import { TerrainError } from '../../core/errors.js'
import type { Form } from '../land/style.js'
import { fragmentHead, vertexHead } from './landShader.js'

/** What three puts before a material's own code, as far as the land's needs it. */
const PRELUDE = `#version 300 es
precision highp float;
precision highp int;
#define varying in
#define texture2D texture
#define SLAB
uniform mat4 viewMatrix;
uniform vec3 cameraPosition;
`

/** Compiles the user's code once by itself. three would log a page for each material, and draw nothing. */
export function checkGlsl(gl: WebGLRenderingContext, form: Form): void {
  const { glsl, uniforms } = form.shade!
  if (!glsl) throw mistake('has no glsl, which a WebGLRenderer needs.')
  const ours = (vertexHead() + fragmentHead({ ...form, shade: null })).match(/^uniform .*/gm)!.join()
  const taken = uniforms.find((name) => ours.split(/\W+/).includes(name))
  if (taken) throw mistake(`has a uniform named "${taken}", as one of the land's own is. Rename it.`)

  const shader = gl.isContextLost() === false && gl.createShader(gl.FRAGMENT_SHADER)
  if (!shader) return
  gl.shaderSource(shader, `${PRELUDE}${ShaderChunk.common}${fragmentHead(form)}void main() { landColor(); }`)
  gl.compileShader(shader)
  const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? null : gl.getShaderInfoLog(shader)
  gl.deleteShader(shader)
  if (!log) return
  const [, number, reason = log] = /ERROR: \d+:(\d+): (.*)/.exec(log) ?? []
  const line = glsl.split('\n')[Number(number) - 1] as string | undefined
  throw mistake(
    line === undefined
      ? `must define void shade(inout Surface surface, Land land) in its glsl, with no name that the land uses: ${reason}`
      : `has a mistake in line ${number} of its glsl: ${reason}\n${line.trim()}`,
  )
}

const mistake = (what: string) => new TerrainError('invalid-argument', `shade ${what}`)

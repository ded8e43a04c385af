/** A plugin for the build. A minifier leaves strings alone, so this takes the comments and the indentation out of GLSL. */
export function trimShaders() {
  return {
    name: 'trim-shaders',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      if (!id.includes('/src/render/webgl/')) return null
      const trim = (glsl) =>
        glsl
          .replace(/\n *\/\/.*/g, '')
          .replace(/\n\s+/g, '\n')
          .replace(/([,;]) /g, '$1')
      return code.replace(/\/\* glsl \*\/ `[^`]*`/g, trim)
    },
  }
}

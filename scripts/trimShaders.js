/** A plugin for the build. A minifier leaves strings alone, so this takes the comments and the spacing out of GLSL. */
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
          .replace(/ ([-+*/<>=!]=?|&&|\|\||[?:]) (?![-+])/g, '$1')
          .replace(/([;{])\n(?=[a-z}])/g, '$1')
          .replace(/\b(\d+\.)0\b/g, '$1')
      return code.replace(/\/\* glsl \*\/ `[^`]*`/g, trim)
    },
  }
}

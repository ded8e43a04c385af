/** The methods that src/core/geometry/clip.ts calls. */
const USED = '.execute .addPaths .getIntersectPoint'

/** A method of a top-level class, as the port's build lays them out. */
const METHOD =
  /^ {4}(?:static )?(?!constructor|if|for|while|switch)(\w+)\([^\n]*\{(?: \}|[^\n]*; \}|\n(?: {5,}[^\n]*\n|\n)*? {4}\})\n/gm

/**
 * A Vite plugin that removes the methods of clipper2-js that nothing calls: offsetting, rectangle clipping, poly trees.
 * Bundlers cannot, because all hang off classes that are in use. What is left is unchanged.
 */
export function trimClipper() {
  return {
    name: 'trim-clipper',
    apply: 'build',
    transform(source, id) {
      if (!id.includes('node_modules/clipper2-js/')) return
      // Setting a static field counts as a side effect, and would keep its class.
      let code = source.replaceAll('\r', '').replace(/^ClipperOffset\.\w+ = .*$/gm, '')
      for (let before; before !== code;) {
        before = code
        const live = USED + withoutUnusedClasses(code)
        const helpers = /^class Clipper \{[^]*?^\}$/m.exec(code)[0]
        code = code.replace(METHOD, (method, name) => {
          // `Clipper` holds static helpers whose names other classes use too.
          const called = helpers.includes(method)
            ? new RegExp(`\\bClipper\\.${name}\\b`).test(live.replace(method, '')) ||
              helpers.replace(method, '').includes(`this.${name}(`)
            : new RegExp(`\\.${name}\\b`).test(live.replace(method, ''))
          return called ? method : ''
        })
      }
      return { code, map: null }
    },
  }
}

function withoutUnusedClasses(code) {
  return code.replace(/^class (Minkowski|ClipperOffset|Group|RectClip\w+|Poly\w+) [^]*?^\}$/gm, '')
}

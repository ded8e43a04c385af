/** The classes of clipper2-js that the library never runs. Only `Clipper` mentions them. */
const UNUSED = ['ClipperOffset', 'Minkowski', 'RectClip64', 'RectClipLines64']

/**
 * A plugin for the build. The engine calls two static methods of the class `Clipper`, and a bundler keeps a class whole, with all
 * that its other methods mention. This blanks those, which halves the port. The package tests check what is left.
 */
export function trimClipper() {
  return {
    name: 'trim-clipper',
    apply: 'build',
    transform(code, id) {
      if (!id.includes('/node_modules/clipper2-js/')) return null
      const { body } = this.parse(code)
      const ownerOf = (node) => node.id?.name ?? node.expression?.left?.object?.name
      const textOf = ({ start, end }) => code.slice(start, end)
      const facade = body.find((node) => node.id?.name === 'Clipper')
      const unused = body.filter((node) => UNUSED.includes(ownerOf(node)))
      const namesIn = (node, pattern) => Array.from(textOf(node).matchAll(pattern), ([, name]) => name)
      const engine = body.filter((node) => node !== facade && !unused.includes(node))
      const used = new Set(engine.flatMap((node) => namesIn(node, /\bClipper\.(\w+)/g)))
      for (const name of used) {
        for (const member of facade.body.body.filter(({ key }) => key.name === name))
          for (const next of namesIn(member, /\b(?:Clipper|this)\.(\w+)/g)) used.add(next)
      }
      const gone = [
        ...facade.body.body.filter(({ key }) => !used.has(key.name)),
        ...unused.filter(({ type }) => type === 'ExpressionStatement'),
      ]
      return gone.reduce(
        (left, { start, end }) => left.slice(0, start) + ' '.repeat(end - start) + left.slice(end),
        code,
      )
    },
  }
}

import { minifySync, parseSync } from 'vite'

/** What src/core/geometry/clip.ts imports and calls. */
const EXPORTS = 'export { Clipper64, ClipType, FillRule, InternalClipper, PathType }'
const CALLS = ['*.execute', '*.addPaths', 'InternalClipper.getIntersectPoint']

/** Expressions that have one value with no open paths, no poly trees, and the scanlines that clip.ts supplies. */
const CONSTANTS = [
  [/new SimpleNavigableSet\(\)|this\.startOpenPath\([^()]*\)/g, 'undefined'],
  [/ClipperBase\.isOpen(End|EndActive)?\([\w.]+\)/g, 'false'],
  [/this\._(hasOpenPaths|using_polytree)\b(?! = )/g, 'false'],
  [/\b[\w.]+\.isOpen\b(?! = )|(?<=!|if \()isOpen\b/g, 'false'],
]

/** Slow ways to make simple things. The points that we reach are made from whole numbers, so none needs rounding. */
const DETOURS = [
  [/^class Point64 [^]*?^\}/m, 'function Point64(x, y) { return { x, y } }'],
  [/midPointRound\(([^,]*), MidpointRounding\.ToEven\)/g, 'Math.round($1)'],
  [/new Paths?64\(\)/g, '[]'],
]

/**
 * A Vite plugin that removes what we never run of clipper2-js: offsetting, rectangle clipping, open paths and poly
 * trees. Bundlers cannot, because all of it hangs off classes that are in use. The Node tests run on the result.
 */
export function trimClipper() {
  return {
    name: 'trim-clipper',
    transform(source, id) {
      if (!id.includes('node_modules/clipper2-js/')) return
      // Classes that name themselves, static fields and TypeScript's enums would all count as used.
      let code = source
        .replace(/^export \{.*/m, EXPORTS)
        .replace(/^class (ClipperOffset|RectClip\w+) [^]*?^\}/gm, '')
        .replace(/^(ClipperOffset\.|InternalClipper\.(?!floating))\w+ = .*/gm, '')
        .replace(/^var (\w+);\s+\(function \(\1\) \{([^]*?)\}\)\(.*/gm, (_, name, body) => plainEnum(name, body))
      for (const [pattern, value] of [...CONSTANTS, ...DETOURS]) code = code.replace(pattern, value)
      for (let before; before !== code;) code = withoutUnusedMethods(withoutDeadCode((before = code)))
      return { code, map: null }
    },
  }
}

function plainEnum(name, body) {
  const members = Array.from(body.matchAll(/\["(\w+)"\] = (\d+)\]/g), ([, key, value]) => `${key}: ${value}`)
  return `const ${name} = { ${members} }`
}

function withoutDeadCode(code) {
  return minifySync('clipper.js', code, { module: true, mangle: false, codegen: { removeWhitespace: false } }).code
}

/** A static method goes by its class and name. Any other may be called on any object, so it goes by name alone. */
function withoutUnusedMethods(code) {
  const used = new Set(CALLS)
  const methods = []
  const visit = (node, owner, calls) => {
    if (node.type === 'MemberExpression') {
      calls.add(`*.${node.property.name}`)
      calls.add(`${node.object.type === 'ThisExpression' ? owner : node.object.name}.${node.property.name}`)
    }
    const isMethod = node.type === 'MethodDefinition' && node.kind !== 'constructor'
    const method = isMethod && { ...node, name: `${node.static ? owner : '*'}.${node.key.name}`, calls: new Set() }
    if (method) methods.push(method)
    for (const child of Object.values(node).flat()) {
      if (child?.type) visit(child, node.type === 'ClassDeclaration' ? node.id.name : owner, method.calls ?? calls)
    }
  }
  visit(parseSync('clipper.js', code).program, null, used)
  for (const name of used) for (const method of methods) if (method.name === name) method.calls.forEach(used.add, used)
  return methods
    .filter(({ name }) => !used.has(name))
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), code)
}

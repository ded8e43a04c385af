import { readFileSync } from 'node:fs'

/** The classes and enums of clipper2-js that the library never runs. */
const UNUSED = [
  ...['ClipperOffset', 'Minkowski', 'RectClip64', 'RectClipLines64'],
  ...['EndType', 'HorzPosition', 'JoinType', 'Location', 'PipResult', 'PointInPolygonResult'],
]

/** The only file of ours that touches the port. */
const CALLER = 'src/core/geometry/clip.ts'

/** Conditions that never hold, because the library clips no open paths and asks for no poly trees. */
const NEVER = /^(this\._(using_polytree|hasOpenPaths)|(\w+\.)*(isOpen|horzIsOpen|isOpenEndActive)(\(\w+\))?)$/

const wordsIn = (text) => text.replace(/\/\*[^]*?\*\/|\/\/.*/g, '').match(/[\w$]+/g) ?? []
const membersIn = (text) => Array.from(text.matchAll(/(\w*)\.(\w+)/g), ([, owner, name]) => ({ owner, name }))

/**
 * A plugin for the build. A bundler keeps a class whole, with all that its methods mention, and cannot shorten their names. This
 * blanks the branches and methods that never run and shortens the rest, which leaves a third of the port. The package tests check what is left.
 */
export function trimClipper() {
  return {
    name: 'trim-clipper',
    apply: 'build',
    transform(code, id) {
      if (!id.includes('/node_modules/clipper2-js/')) return null
      const caller = readFileSync(CALLER, 'utf8')
      const live = withoutNever(code, this.parse(code))
      const trimmed = withoutUnused(live, this.parse(live).body, caller)
      return withShortNames(trimmed, new Set(wordsIn(caller)))
    },
  }
}

function withoutNever(code, program) {
  const isNever = (test) => (test.operator === '&&' ? isNever(test.left) : NEVER.test(code.slice(test.start, test.end)))
  const blank = (text, { start, end }, left) => text.slice(0, start) + left.padEnd(end - start) + text.slice(end)
  function visit(text, node) {
    if (typeof node !== 'object' || node === null) return text
    if (node.type !== 'IfStatement' || !isNever(node.test)) return Object.values(node).reduce(visit, text)
    return visit(blank(blank(text, node.test, '0'), node.consequent, ';'), node.alternate)
  }
  return visit(code, program)
}

function withoutUnused(code, body, caller) {
  const textOf = ({ start, end }) => code.slice(start, end)
  // A class, a static field of one, or the function that fills an enum.
  const isUnused = ({ id, expression }) =>
    UNUSED.includes((id ?? expression?.left?.object ?? expression?.callee?.params?.[0])?.name)
  const members = body
    .filter((node) => node.type === 'ClassDeclaration' && !isUnused(node))
    .flatMap(({ id, body }) => body.body.map((node) => ({ owner: id.name, node })))
  // The facade `Clipper` shares names with the engine, so its methods count only where it is named.
  const answers = (member, { owner, name }, from) =>
    member.node.key.name === name && (member.owner !== 'Clipper' || owner === 'Clipper' || from === 'Clipper')
  const used = new Set(members.filter(({ node }) => node.kind === 'constructor' || node.type !== 'MethodDefinition'))
  const follow = (text, from) =>
    membersIn(text).forEach((call) => members.forEach((member) => answers(member, call, from) && used.add(member)))
  follow(caller)
  for (const { node, owner } of used) follow(textOf(node), owner)
  const gone = [
    ...members.filter((member) => !used.has(member)).map(({ node }) => node),
    ...body.filter((node) => node.type === 'ExpressionStatement' && isUnused(node)),
  ]
  return gone.reduce((left, { start, end }) => left.slice(0, start) + ' '.repeat(end - start) + left.slice(end), code)
}

/** Each name that follows a dot, has a capital inside and is neither ours nor the language's, is replaced wherever it stands. */
function withShortNames(code, kept) {
  const isBuiltIn = (name) =>
    [Math, Number, Object, Array, Array.prototype, Map.prototype].some((owner) => name in owner)
  const long = membersIn(code).flatMap(({ name }) => (/^_?[a-z]+[A-Z]\w+$|^_\w+$/.test(name) ? name : []))
  const names = [...new Set(long)].filter((name) => !kept.has(name) && !isBuiltIn(name))
  const short = new Map(names.map((name, i) => [name, `$${i.toString(36)}`]))
  return code.replace(/[\w$]+/g, (word) => short.get(word) ?? word)
}

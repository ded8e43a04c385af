import { resolve } from 'node:path'
import ts from 'typescript'

const isOurs = (node) => resolve(node.getSourceFile().fileName).startsWith(resolve('dist'))
const isTopLevel = (node) =>
  ts.isSourceFile((ts.isVariableDeclaration(node) ? node.parent.parent : node).parent ?? node)

function open(entries) {
  const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, types: [], noLib: true })
  const checker = program.getTypeChecker()
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
  const exportsOf = (entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))

  /** Our own declarations that one of ours names. */
  function namedBy(symbol) {
    const named = new Set()
    const visit = (node) => {
      const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)
      if (found && resolved(found).declarations?.some((other) => isOurs(other) && isTopLevel(other))) {
        named.add(resolved(found))
      }
      ts.forEachChild(node, visit)
    }
    symbol.declarations.forEach(visit)
    return named
  }
  return { resolved, exportsOf, namedBy }
}

/** What each entry point exports, and then every declaration that those reach, without comments and in name order. */
export function apiReport(entries) {
  const { resolved, exportsOf, namedBy } = open(entries)
  const printer = ts.createPrinter({ removeComments: true })
  const lists = entries.map((entry) => {
    const names = exportsOf(entry).map(({ name }) => name)
    return [`# ${entry}`, ...names.sort()].join('\n')
  })
  const reached = new Set(entries.flatMap(exportsOf).map(resolved))
  for (const symbol of reached) for (const other of namedBy(symbol)) reached.add(other)

  const declarations = [...reached]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap((symbol) => symbol.declarations)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
  return `${[...lists, '# Declarations', ...declarations].join('\n\n').replace(/^export (declare )?/gm, '')}\n`
}

/**
 * What the signatures of an entry point name and it does not export. One that passes on a type of the `core` entry need
 * not pass on the types inside that. A `brand` is there to be out of reach.
 */
export function forgottenExports(entry, core) {
  const { resolved, exportsOf, namedBy } = open([entry, core])
  const exported = new Set(exportsOf(entry).map(resolved))
  const passedOn = new Set(entry === core ? [] : exportsOf(core).map(resolved))
  return [...exported]
    .filter((symbol) => !passedOn.has(symbol))
    .flatMap((symbol) =>
      [...namedBy(symbol)]
        .filter((other) => !exported.has(other) && other.name !== 'brand')
        .map(({ name }) => `${name}, in ${symbol.name}`),
    )
}

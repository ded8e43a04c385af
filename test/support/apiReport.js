import { resolve } from 'node:path'
import ts from 'typescript'

/** What each entry point exports, and then every declaration that those reach, without comments and in name order. */
export function apiReport(entries) {
  const options = { module: ts.ModuleKind.NodeNext, types: [], noLib: true }
  const program = ts.createProgram(entries, options)
  const checker = program.getTypeChecker()
  const printer = ts.createPrinter({ removeComments: true })
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
  const isOurs = (node) => resolve(node.getSourceFile().fileName).startsWith(resolve('dist'))
  const isTopLevel = (node) =>
    ts.isSourceFile((ts.isVariableDeclaration(node) ? node.parent.parent : node).parent ?? node)

  const reached = new Set()
  const lists = entries.map((entry) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    for (const symbol of symbols) reached.add(resolved(symbol))
    const names = symbols.map(({ name }) => name).sort()
    return [`# ${entry}`, ...names].join('\n')
  })
  const visit = (node) => {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)
    if (symbol && resolved(symbol).declarations?.some((other) => isOurs(other) && isTopLevel(other))) {
      reached.add(resolved(symbol))
    }
    ts.forEachChild(node, visit)
  }
  for (const symbol of reached) symbol.declarations.forEach(visit)

  const declarations = [...reached]
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .flatMap((symbol) => symbol.declarations)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
  return `${[...lists, '# Declarations', ...declarations].join('\n\n').replace(/^export (declare )?/gm, '')}\n`
}

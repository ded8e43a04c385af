/** For each option, a function that checks its value and supplies its default. */
export type OptionTable = Record<string, (value?: never) => unknown>

type Given<Table extends OptionTable> = { [Name in keyof Table]?: Parameters<Table[Name]>[0] }

export type Checked<Table extends OptionTable> = { [Name in keyof Table]: ReturnType<Table[Name]> }

export function readOptions<Table extends OptionTable>(table: Table, given: NoInfer<Given<Table>>): Checked<Table> {
  const entries = Object.entries(table).map(([name, check]) => [name, check(given[name] as never)])
  return Object.fromEntries(entries) as Checked<Table>
}

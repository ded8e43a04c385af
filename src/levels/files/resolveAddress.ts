const HAS_HOST = /^[a-z][\w+.-]+:\/\//i
const HAS_NO_FOLDER = /^(data|blob):/i
const IS_ROOTED = /^([a-z]:)?\//i

/**
 * Where the file `name` is, which the file at `base` names. Editors write paths, so in a URL their `#`, `?` and `%` are
 * escaped. `isFetched` says that a `base` with no scheme is a URL too.
 */
export function resolveAddress(name: string, base: string, isFetched: boolean): string {
  if (HAS_HOST.test(name) || HAS_NO_FOLDER.test(name) || HAS_NO_FOLDER.test(base)) return name
  const path = name.replaceAll('\\', '/')
  const escaped = path.replace(/[%#?:]/g, encodeURIComponent)
  if (HAS_HOST.test(base)) return new URL(escaped, base).href
  if (isFetched) return join(base.replace(/[?#].*/s, ''), escaped)
  return join(base, path)
}

function join(base: string, path: string): string {
  if (IS_ROOTED.test(path)) return path
  const folders = base.split(/[/\\]/).slice(0, -1)
  for (const step of path.split('/')) {
    if (step === '..' && !['', '.', '..'].includes(folders.at(-1) ?? '')) folders.pop()
    else if (step !== '.') folders.push(step)
  }
  return folders.join('/')
}

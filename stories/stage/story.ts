const SOURCES = import.meta.glob<string>(['/stories/**/*.{ts,tsx,css,tmx}', '!**/*.stories.tsx', '!**/story.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A file of `stories`, and then all the local files that it needs, by their paths from there. */
function filesOf(path: string, files: Record<string, string> = {}) {
  const known = [path, path.replace(/js$/, 'ts'), path.replace(/js$/, 'tsx')].find(
    (name) => `/stories/${name}` in SOURCES,
  )!
  if (known in files) return files
  files[known] = SOURCES[`/stories/${known}`]
  for (const [, relative] of files[known].matchAll(/(?:from|import) '(\.[^?']*)/g)) {
    filesOf(new URL(relative, `file:///${known}`).pathname.slice(1), files)
  }
  return files
}

/** What an app must hold to show the component of `path`. One that needs no other file has defaults for its props. */
export function appOf(path: string, args: object): Record<string, string> {
  const files = filesOf(path)
  if (Object.keys(files).length === 1) return files
  const name = /(\w+)\.tsx$/.exec(path)![1]
  const props = Object.entries(args).map(
    ([prop, value]) => ` ${prop}=${typeof value === 'string' ? `"${value}"` : `{${JSON.stringify(value)}}`}`,
  )
  const app = `import { ${name} } from './${path.replace(/tsx$/, 'js')}'\n\nexport const App = () => <${name}${props.join('')} />\n`
  return { ...files, 'App.tsx': app }
}

/** A story's sentence on what to try, and the path of its example. The Code panel shows its files one after the other. */
export function about(sentence: string, path: string) {
  const transform = (_: string, { args }: { args: object }) =>
    Object.entries(appOf(path, args))
      .map(([name, code]) => `// ──── ${name}\n\n${code}`)
      .join('\n')
  return {
    example: path,
    docs: { description: { story: sentence }, source: { type: 'dynamic', language: 'tsx', transform } },
  }
}

export const range = (min: number, max: number, step: number, description?: string) => ({
  control: { type: 'range' as const, min, max, step },
  ...(description && { description }),
})

export const choice = (options: unknown[], description?: string) => ({
  control: { type: 'inline-radio' as const },
  options,
  ...(description && { description }),
})

const SOURCES = import.meta.glob<string>(['/stories/**/*.{ts,tsx,css,tmx}', '!**/*.stories.tsx', '!**/story.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A file of `stories`, and then all the local files that it needs, by their paths from there. */
export function filesOf(path: string, files: Record<string, string> = {}) {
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

/** A story's sentence on what to try, and the path of its example. The Code panel shows its files one after the other. */
export function about(sentence: string, path: string) {
  const transform = () =>
    Object.entries(filesOf(path))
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

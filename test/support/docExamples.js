import { readFileSync } from 'node:fs'

/** The TypeScript blocks of a page. */
export const examplesIn = (page) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/```tsx?\n([^]*?)```/g), ([, code]) => code)

export const readmeExample = () => examplesIn('README.md')[0]

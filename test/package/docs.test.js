import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import * as library from 'react-destructible-terrain'
import { expect, test } from 'vitest'
import { examplesIn } from '../support/docExamples.js'
import { run } from '../support/freshApp.js'

const manual = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))
const pages = ['README.md', 'stories/Introduction.mdx', ...manual]

test('every example type-checks against the built declarations', async () => {
  const folder = 'node_modules/.cache/examples'
  rmSync(folder, { recursive: true, force: true })
  const files = pages.flatMap((page) =>
    examplesIn(page).map((code, i) => {
      // An example that starts with a file's name can be imported by the others.
      const file = join(basename(page), /^\/\/ (\S+\.tsx?)$/m.exec(code)?.[1] ?? `${i + 1}.tsx`)
      mkdirSync(dirname(join(folder, file)), { recursive: true })
      writeFileSync(join(folder, file), code)
      return file
    }),
  )
  const paths = {
    'react-destructible-terrain': ['../../../dist/index.d.ts'],
    'react-destructible-terrain/core': ['../../../dist/core/index.d.ts'],
    'react-destructible-terrain/physics': ['../../../dist/sim/index.d.ts'],
    'react-destructible-terrain/levels': ['../../../dist/levels/index.d.ts'],
    'react-destructible-terrain/webgpu': ['../../../dist/webgpu/index.d.ts'],
    'react-destructible-terrain/three': ['../../../dist/three/index.d.ts'],
    'react-destructible-terrain/three/webgpu': ['../../../dist/three/webgpu/index.d.ts'],
    'react-destructible-terrain/colyseus': ['../../../dist/colyseus/index.d.ts'],
  }
  const compilerOptions = { paths, types: ['node'], moduleDetection: 'force', noUnusedLocals: false }
  const config = { extends: '../../../tsconfig.json', compilerOptions, include: [], files }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))
  expect(files.length).toBeGreaterThan(10)
  expect(await run('.', 'npx', 'tsc', '--project', folder)).toBe('')
})

test('every link leads to a file, and to a heading in it', () => {
  const headings = (file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm), ([, text]) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap((page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)).flatMap(
      ([link, path, anchor]) => {
        const file = path ? join(dirname(page), path) : page
        return existsSync(file) && (!anchor || headings(file).includes(anchor)) ? [] : `${page}: ${link}`
      },
    ),
  )
  expect(broken).toEqual([])
})

test('the reference names every export', () => {
  const reference = ['docs/react.md', 'docs/core.md'].map((page) => readFileSync(page, 'utf8')).join()
  expect(Object.keys(library).filter((name) => !new RegExp(`\`(<|await )?${name}\\b`).test(reference))).toEqual([])
})

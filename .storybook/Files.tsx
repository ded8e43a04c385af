import { Source } from '@storybook/addon-docs/blocks'
import { useState } from 'react'

/** An example's files, with a button for each. */
export function Files({ files }: { files: Record<string, string> }) {
  const names = Object.keys(files)
  const [shown, setShown] = useState(names[0])
  return (
    <details className="files">
      <summary>Source: {names.length === 1 ? 'one file, ready to paste' : `${names.length} files`}</summary>
      {names.map((name) => (
        <button key={name} aria-pressed={name === shown} onClick={() => setShown(name)}>
          {name}
        </button>
      ))}
      <Source key={shown} code={files[shown]} language={shown.endsWith('.css') ? 'css' : 'tsx'} />
    </details>
  )
}

import {
  ArgTypes,
  Canvas,
  Controls,
  Description,
  DocsContext,
  Source,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks'
import { useContext, useState } from 'react'

/** Every story with its source, but only one of them running, because a browser has few WebGL contexts to give. */
export function DocsPage() {
  const stories = useContext(DocsContext).componentStories()
  const { component } = useOf('meta', ['meta']).preparedMeta
  const [running, setRunning] = useState(stories[0].id)
  return (
    <>
      <Title />
      {stories.map(({ id, name, moduleExport }) => (
        <section key={id}>
          <h2>{name}</h2>
          <Description of={moduleExport} />
          {id === running ? (
            <>
              <Canvas of={moduleExport} sourceState="none" />
              <Controls of={moduleExport} />
            </>
          ) : (
            <p>
              <button onClick={() => setRunning(id)}>Run “{name}” here</button>
            </p>
          )}
          <details>
            <summary>Source</summary>
            <Source of={moduleExport} />
          </details>
        </section>
      ))}
      {component && (
        <>
          <h2>Props</h2>
          <ArgTypes of={component} />
        </>
      )}
    </>
  )
}

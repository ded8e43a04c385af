import { ArgTypes, Canvas, Controls, Description, DocsContext, Title, useOf } from '@storybook/addon-docs/blocks'
import { useContext, useState } from 'react'
import { filesOf } from '../stories/stage/story.js'
import './docs.css'
import { Files } from './Files.js'

/** Every story with its source, but only one of them running, because a browser has few WebGL contexts to give. */
export function DocsPage() {
  const stories = useContext(DocsContext).componentStories()
  const { component, parameters } = useOf('meta', ['meta']).preparedMeta
  const [running, setRunning] = useState(stories[0].id)
  return (
    <>
      <Title />
      {stories.map(({ id, name, moduleExport, parameters: { example } }) => (
        <section key={id}>
          <h2>{name}</h2>
          <Description of={moduleExport} />
          {id === running ? (
            <>
              <Canvas of={moduleExport} sourceState="none" />
              <Controls of={moduleExport} />
            </>
          ) : (
            <button className="run" onClick={() => setRunning(id)}>
              Run “{name}” here
            </button>
          )}
          <Files files={filesOf(example)} />
        </section>
      ))}
      <h2>{parameters.propsTitle ?? 'Props'}</h2>
      <ArgTypes of={component} include={parameters.props} />
    </>
  )
}

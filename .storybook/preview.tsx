import type { Preview } from '@storybook/react-vite'
import { DocsPage } from './DocsPage.js'
import { LastGoodArgs } from './LastGoodArgs.js'

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [
    (Story, { id, args, argTypes }) => (
      <LastGoodArgs key={id} {...{ args, argTypes }} render={(good) => <Story args={good} />} />
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { expanded: true, sort: 'none' },
    docs: { page: () => <DocsPage />, codePanel: true },
    options: {
      storySort: {
        order: [
          'Artillery',
          'Deep Mine',
          'Introduction',
          'First steps',
          'Physics',
          'Characters and bots',
          '3D and light',
          'Looks and shaders',
          'Levels and worlds',
          'Water and sand',
          'Wear and fire',
          'Materials and maps',
          'Falling land',
          'Explosions',
          'HUD',
          'Saves and multiplayer',
        ],
      },
    },
  },
  // A page's component gives the props table. A story's controls are only the args that it uses.
  argTypesEnhancers: [
    ({ argTypes, initialArgs }) => Object.fromEntries(Object.entries(argTypes).filter(([name]) => name in initialArgs)),
  ],
}

export default preview

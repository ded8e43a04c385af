import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, choice, range } from '../stage/story.js'
import { Bridge as BridgeExample } from './Bridge.js'
import { CaveIn as CaveInExample } from './CaveIn.js'

export default {
  title: 'Falling land',
  component: DestructibleTerrain,
  parameters: { props: ['islands', 'anchors', 'debris', 'onDebris', 'onDebrisRemove'] },
} satisfies Meta

export const Bridge: StoryObj<typeof BridgeExample> = {
  render: (args) => <BridgeExample {...args} />,
  args: { radius: 0.7, islands: 'detach' },
  argTypes: { radius: range(0.3, 3, 0.1, 'Of a blast, in world units.'), islands: choice(['detach', 'stay']) },
  parameters: about('Cut land loose, and it falls as a body that wears its own art.', 'falling/Bridge.tsx'),
}

export const CaveIn: StoryObj<typeof CaveInExample> = {
  render: (args) => <CaveInExample {...args} />,
  args: { slabs: 7, maxDebris: 48, settleAfter: 3 },
  argTypes: {
    slabs: range(1, 16, 1, 'How many slabs the roof breaks into.'),
    maxDebris: range(1, 64, 1, '`debris.max`: past so many pieces, the oldest goes.'),
    settleAfter: range(0, 30, 1, '`debris.settleAfter`: the seconds that a piece sleeps before it becomes land.'),
  },
  parameters: about('Crack the ceiling over the crates.', 'falling/CaveIn.tsx'),
}

import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { Bridge as BridgeExample } from './Bridge.js'
import { CaveIn as CaveInExample } from './CaveIn.js'
import { Mine as MineExample } from './Mine.js'
import { Tower as TowerExample } from './Tower.js'

export default {
  title: 'Falling land',
  component: DestructibleTerrain,
  parameters: { props: ['islands', 'anchors', 'debris', 'onDebris', 'onDebrisRemove'] },
} satisfies Meta

export const Bridge: StoryObj<typeof BridgeExample> = {
  render: (args) => <BridgeExample {...args} />,
  args: { radius: 0.7, maxLoad: 450 },
  argTypes: {
    radius: range(0.3, 3, 0.1, 'Of a blast, in world units.'),
    maxLoad: range(200, 2000, 50, "The px² that each pixel of a neck's width holds."),
  },
  parameters: about(
    'Cut land loose, or leave it too little to hang on, and it falls as a body that wears its own art.',
    'falling/Bridge.tsx',
  ),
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

const delay = range(0, 8, 0.1, 'The seconds that a neck cracks before it breaks.')

export const Mine: StoryObj<typeof MineExample> = {
  render: (args) => <MineExample {...args} />,
  args: { delay: 3 },
  argTypes: { delay },
  parameters: about(
    'With `<TerrainCollapse>`, pillars count together, and a beam that comes in time saves the roof.',
    'falling/Mine.tsx',
  ),
}

export const Tower: StoryObj<typeof TowerExample> = {
  render: (args) => <TowerExample {...args} />,
  args: { delay: 0.8, shatterSpeed: 4 },
  argTypes: { delay, shatterSpeed: range(1, 20, 1, 'A piece that lands faster breaks up, in world units a second.') },
  parameters: about('A load out to the side counts for more, and what lands hard shatters.', 'falling/Tower.tsx'),
}

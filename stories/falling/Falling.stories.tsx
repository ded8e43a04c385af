import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, choice, range } from '../stage/story.js'
import { Bridge as BridgeExample } from './Bridge.js'
import bridgeSource from './Bridge.tsx?raw'
import { CaveIn as CaveInExample } from './CaveIn.js'
import caveInSource from './CaveIn.tsx?raw'

export default { title: 'Falling land' } satisfies Meta

export const Bridge: StoryObj<typeof BridgeExample> = {
  render: (args) => <BridgeExample {...args} />,
  args: { radius: 0.7, islands: 'detach' },
  argTypes: { radius: range(0.3, 3), islands: choice('detach', 'stay') },
  parameters: about('Cut land loose, and it falls as a body that wears its own art.', bridgeSource),
}

export const CaveIn: StoryObj<typeof CaveInExample> = {
  render: (args) => <CaveInExample {...args} />,
  args: { slabs: 7, maxDebris: 48, settleAfter: 3 },
  argTypes: { slabs: range(1, 16, 1), maxDebris: range(1, 64, 1), settleAfter: range(0, 30, 1) },
  parameters: about('Crack the ceiling over the crates.', caveInSource),
}

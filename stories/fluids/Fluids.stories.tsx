import type { Meta, StoryObj } from '@storybook/react-vite'
import { TerrainFluids } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { Dam as DamExample } from './Dam.js'
import { Hourglass as HourglassExample } from './Hourglass.js'
import { WaterTheFlower as WaterTheFlowerExample } from './WaterTheFlower.js'

export default { title: 'Water and sand', component: TerrainFluids } satisfies Meta

export const Dam: StoryObj<typeof DamExample> = {
  render: (args) => <DamExample {...args} />,
  args: { radius: 1.4, extrude: 0 },
  argTypes: {
    radius: range(0.4, 4, 0.1, 'Of a blast, in world units.'),
    extrude: range(0, 4, 1, 'Above 0, the land and its water are a lit slab this thick.'),
  },
  parameters: about(
    'Water runs where the land is blasted, and bodies float or sink by their density.',
    'fluids/Dam.tsx',
  ),
}

export const WaterTheFlower: StoryObj<typeof WaterTheFlowerExample> = {
  render: () => <WaterTheFlowerExample />,
  parameters: about(
    'A digging puzzle with a second kind of liquid. It needs no physics world.',
    'fluids/WaterTheFlower.tsx',
  ),
}

export const Hourglass: StoryObj<typeof HourglassExample> = {
  render: (args) => <HourglassExample {...args} />,
  args: { neck: 12 },
  argTypes: { neck: range(6, 40, 2, 'The width of the neck, in map pixels.') },
  parameters: about('Sandy land pours when it is undermined, and is land again once it rests.', 'fluids/Hourglass.tsx'),
}

import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { HotRims as HotRimsExample } from './HotRims.js'
import { Strata as StrataExample } from './Strata.js'

export default {
  title: 'Looks and shaders',
  component: DestructibleTerrain,
  parameters: { props: ['looks', 'shade', 'backdrop', 'outlineColor', 'outlineWidth'] },
} satisfies Meta

export const Strata: StoryObj<typeof StrataExample> = {
  render: (args) => <StrataExample {...args} />,
  args: { topping: 16, slab: false },
  argTypes: {
    topping: range(4, 32, 1, 'How deep the grass is, in map pixels.'),
    slab: { description: 'Extrudes and lights the land.' },
  },
  parameters: about(
    'With `looks`, each material has its own texture, rim and glow, and the level needs no picture.',
    'looks/Strata.tsx',
  ),
}

export const LitStrata: StoryObj<typeof StrataExample> = {
  ...Strata,
  args: { topping: 16, slab: true },
  parameters: about('The same looks cover the walls of a slab.', 'looks/Strata.tsx'),
}

export const HotRims: StoryObj<typeof HotRimsExample> = {
  render: (args) => <HotRimsExample {...args} />,
  args: { cooling: 8 },
  argTypes: { cooling: range(1, 30, 1, 'The seconds that a rim takes to cool.') },
  parameters: about(
    '`shade` is your own shader code. Here uniforms tell it how hot each crater is.',
    'looks/HotRims.tsx',
  ),
}

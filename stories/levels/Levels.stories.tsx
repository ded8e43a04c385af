import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { EndlessHills as EndlessHillsExample } from './EndlessHills.js'
import { about, range } from '../stage/story.js'
import { FromAFunction as FromAFunctionExample } from './FromAFunction.js'
import { TypedLevel as TypedLevelExample } from './TypedLevel.js'
import { TiledLevel as TiledLevelExample } from './TiledLevel.js'

export default {
  title: 'Levels and worlds',
  component: DestructibleTerrain,
  parameters: { props: ['src', 'art', 'looks', 'backdrop', 'pixelsPerUnit', 'onDiscover'] },
} satisfies Meta

export const TypedLevel: StoryObj<typeof TypedLevelExample> = {
  render: (args) => <TypedLevelExample {...args} />,
  args: { jumpSpeed: 14 },
  argTypes: { jumpSpeed: range(8, 20, 1, 'In world units a second.') },
  parameters: about(
    '`tileTerrain` makes a level from rows of characters, with slopes and a cave.',
    'levels/TypedLevel.tsx',
  ),
}

export const FromAFunction: StoryObj<typeof FromAFunctionExample> = {
  name: 'From a Function',
  render: (args) => <FromAFunctionExample {...args} />,
  args: { seed: 4, hills: 130, overhangs: 50, caves: 0.75, ore: 0.5 },
  argTypes: {
    seed: range(1, 20, 1, 'Each gives other noise.'),
    hills: range(0, 200, 10, 'How high they are, in map pixels.'),
    overhangs: range(0, 160, 10, 'How far the surface is bent, in map pixels.'),
    caves: range(0, 1, 0.05, 'How hollow the land is.'),
    ore: range(0, 1, 0.05, 'How much gold there is.'),
  },
  parameters: about(
    '`fieldTerrain` puts land wherever a function is above 0. Caves and veins are functions too.',
    'levels/FromAFunction.tsx',
  ),
}

export const TiledLevel: StoryObj<typeof TiledLevelExample> = {
  render: (args) => <TiledLevelExample {...args} />,
  args: { radius: 1.3 },
  argTypes: { radius: range(0.5, 3, 0.1, 'Of a blast, in world units.') },
  parameters: about(
    '`loadTiled` gives the land and its art from a `.tmx` file, and its objects place the flags and the coins.',
    'levels/TiledLevel.tsx',
  ),
}

export const EndlessHills: StoryObj<typeof EndlessHillsExample> = {
  render: (args) => <EndlessHillsExample {...args} />,
  args: { speed: 16 },
  argTypes: { speed: range(5, 40, 1, 'In world units a second.') },
  parameters: about(
    'With no size, a field has no end. Land, colliders and tiles come and go by themselves, and only what you dig is kept.',
    'levels/EndlessHills.tsx',
  ),
}

import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, range } from '../stage/story.js'
import { Bots as BotsExample } from './Bots.js'
import { CharacterOptions } from './CharacterOptions.js'
import { Planets as PlanetsExample } from './Planets.js'
import { Platformer as PlatformerExample } from './Platformer.js'

export default {
  title: 'Characters and bots',
  component: CharacterOptions,
  parameters: { propsTitle: 'Options of useCharacter' },
} satisfies Meta

export const Platformer: StoryObj<typeof PlatformerExample> = {
  render: (args) => <PlatformerExample {...args} />,
  args: { speed: 6, jumpSpeed: 12, gravity: 26 },
  argTypes: {
    speed: range(1, 14, 0.1, 'In world units a second.'),
    jumpSpeed: range(0, 20, 0.1, 'The upward speed of a jump.'),
    gravity: range(2, 50, 1, "The hero's own, in world units a second squared."),
  },
  parameters: about(
    '`useCharacter` walks, jumps, slides on ice, bounces on rubber and is thrown by blasts.',
    'characters/Platformer.tsx',
  ),
}

export const Bots: StoryObj<typeof BotsExample> = {
  render: (args) => <BotsExample {...args} />,
  args: { digCost: 3 },
  argTypes: { digCost: range(1, 20, 0.5, 'What a length dug costs, against the same length of air.') },
  parameters: about('Three bots chase the pointer along what `findPath` gives them.', 'characters/Bots.tsx'),
}

export const Planets: StoryObj<typeof PlanetsExample> = {
  render: (args) => <PlanetsExample {...args} />,
  args: { jumpSpeed: 11 },
  argTypes: { jumpSpeed: range(4, 16, 0.5, 'From about 9, a jump reaches the other planet.') },
  parameters: about('With a function for `up`, a character walks round a planet.', 'characters/Planets.tsx'),
}

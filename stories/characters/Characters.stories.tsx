import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, range } from '../stage/story.js'
import { Bots as BotsExample } from './Bots.js'
import botsSource from './Bots.tsx?raw'
import { Platformer as PlatformerExample } from './Platformer.js'
import platformerSource from './Platformer.tsx?raw'

export default { title: 'Characters and bots' } satisfies Meta

export const Platformer: StoryObj<typeof PlatformerExample> = {
  render: (args) => <PlatformerExample {...args} />,
  args: { speed: 6, jumpSpeed: 12, gravity: 26 },
  argTypes: { speed: range(1, 14), jumpSpeed: range(0, 20), gravity: range(2, 50, 1) },
  parameters: about(
    '`useCharacter` walks, jumps, slides on ice, bounces on rubber and is thrown by blasts.',
    platformerSource,
  ),
}

export const Bots: StoryObj<typeof BotsExample> = {
  render: (args) => <BotsExample {...args} />,
  args: { digCost: 3 },
  argTypes: { digCost: range(1, 20, 0.5) },
  parameters: about('Three bots chase the pointer along what `findPath` gives them.', botsSource),
}

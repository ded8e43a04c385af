import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, range } from '../stage/story.js'
import { DeepMine as Game } from './DeepMine.js'

export default { title: 'Deep Mine', tags: ['!autodocs'] } satisfies Meta

export const DeepMine: StoryObj<typeof Game> = {
  render: (args) => <Game {...args} />,
  args: { seed: 1 },
  argTypes: { seed: range(1, 20, 1, 'Each gives another world, with a save of its own.') },
  parameters: {
    ...about(
      'Dig, sell and go deeper, in a world with no end. The whole game uses only the public API.',
      'mining/DeepMine.tsx',
    ),
    fillsPage: true,
  },
}

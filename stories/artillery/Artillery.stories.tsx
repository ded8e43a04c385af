import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, choice, range } from '../stage/story.js'
import { Artillery as Game } from './Artillery.js'
import source from './Battlefield.tsx?raw'

export default { title: 'Artillery', tags: ['!autodocs'] } satisfies Meta

export const Artillery: StoryObj<typeof Game> = {
  render: (args) => <Game {...args} />,
  args: { players: 'you against the computer', seed: 11, theme: 'meadow', speed: 1 },
  argTypes: {
    players: choice('you against the computer', 'two players', 'two computers'),
    theme: choice('meadow', 'snow', 'desert', 'alien'),
    speed: range(1, 8, 1),
  },
  parameters: about(
    'Play a match. The whole game uses only the public API, and its source is in `stories/artillery`.',
    source,
  ),
}

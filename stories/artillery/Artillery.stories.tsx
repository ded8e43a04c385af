import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, choice, range } from '../stage/story.js'
import { Artillery as Game } from './Artillery.js'

export default { title: 'Artillery', tags: ['!autodocs'] } satisfies Meta

export const Artillery: StoryObj<typeof Game> = {
  render: (args) => <Game {...args} />,
  args: { players: 'you against the computer', seed: 11, theme: 'meadow', speed: 1 },
  argTypes: {
    seed: { description: 'The same number gives the same map.' },
    players: choice(['you against the computer', 'two players', 'two computers'], 'Who plays the two teams.'),
    theme: choice(['meadow', 'snow', 'desert', 'alien'], "The map's colours and plants."),
    speed: range(1, 8, 1, "How fast all but a person's turn runs."),
  },
  parameters: {
    ...about('Play a match. The whole game uses only the public API.', 'artillery/Artillery.tsx'),
    fillsPage: true,
  },
}

import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { TiledLevel as TiledLevelExample } from './TiledLevel.js'

export default {
  title: 'Levels and worlds',
  component: DestructibleTerrain,
  parameters: { props: ['src', 'art', 'looks', 'backdrop'] },
} satisfies Meta

export const TiledLevel: StoryObj<typeof TiledLevelExample> = {
  render: (args) => <TiledLevelExample {...args} />,
  args: { radius: 1.3 },
  argTypes: { radius: range(0.5, 3, 0.1, 'Of a blast, in world units.') },
  parameters: about(
    '`loadTiled` gives the land and its art from a `.tmx` file, and its objects place the flags and the coins.',
    'levels/TiledLevel.tsx',
  ),
}

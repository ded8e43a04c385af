import type { Meta, StoryObj } from '@storybook/react-vite'
import { TerrainMinimap } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { Minimap as MinimapExample } from './Minimap.js'

export default { title: 'HUD', component: TerrainMinimap } satisfies Meta

export const Minimap: StoryObj<typeof MinimapExample> = {
  render: (args) => <MinimapExample {...args} />,
  args: { colors: { soil: '#c9955c' }, resolution: 400 },
  argTypes: { resolution: range(40, 800, 20) },
  parameters: about('Click the minimap to strike from afar. Both it and the meter are plain DOM.', 'hud/Minimap.tsx'),
}

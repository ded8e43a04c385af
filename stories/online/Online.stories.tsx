import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { RealServer as RealServerExample } from './RealServer.js'
import { SaveAndLoad as SaveAndLoadExample } from './SaveAndLoad.js'
import { Timeline as TimelineExample } from './Timeline.js'
import { TwoPlayers as TwoPlayersExample } from './TwoPlayers.js'

export default {
  title: 'Saves and multiplayer',
  component: DestructibleTerrain,
  parameters: { props: ['src', 'follow', 'art', 'ref', 'onChange', 'onReady'] },
} satisfies Meta

export const Timeline: StoryObj<typeof TimelineExample> = {
  render: (args) => <TimelineExample {...args} />,
  args: { turns: 15 },
  argTypes: { turns: range(3, 45, 3, 'How long the battle is.') },
  parameters: about(
    'Scrub through a battle, falling land and all, with `snapshot` and `restore`.',
    'online/Timeline.tsx',
  ),
}

export const SaveAndLoad: StoryObj<typeof SaveAndLoadExample> = {
  render: (args) => <SaveAndLoadExample {...args} />,
  args: { radius: 0.8 },
  argTypes: { radius: range(0.2, 6, 0.1, 'Of a blast, in world units.') },
  parameters: about('Save the land and its debris to a file, and load it again.', 'online/SaveAndLoad.tsx'),
}

export const TwoPlayers: StoryObj<typeof TwoPlayersExample> = {
  render: () => <TwoPlayersExample />,
  parameters: about(
    'Raise the latency and blast in both canvases. The checksums always meet again.',
    'online/TwoPlayers.tsx',
  ),
}

export const RealServer: StoryObj<typeof RealServerExample> = {
  render: (args) => <RealServerExample {...args} />,
  args: { url: 'ws://127.0.0.1:8787' },
  argTypes: { url: { description: 'The address of the WebSocket server.' } },
  parameters: about('Run `npm run server`, and join it from two windows.', 'online/RealServer.tsx'),
}

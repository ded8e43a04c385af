import type { Meta, StoryObj } from '@storybook/react-vite'
import { about, range } from '../stage/story.js'
import { RealServer as RealServerExample } from './RealServer.js'
import realServerSource from './RealServer.tsx?raw'
import { SaveAndLoad as SaveAndLoadExample } from './SaveAndLoad.js'
import saveAndLoadSource from './SaveAndLoad.tsx?raw'
import { Timeline as TimelineExample } from './Timeline.js'
import timelineSource from './Timeline.tsx?raw'
import { TwoPlayers as TwoPlayersExample } from './TwoPlayers.js'
import twoPlayersSource from './TwoPlayers.tsx?raw'

export default { title: 'Saves and multiplayer' } satisfies Meta

export const Timeline: StoryObj<typeof TimelineExample> = {
  render: (args) => <TimelineExample {...args} />,
  args: { turns: 15 },
  argTypes: { turns: range(3, 45, 3) },
  parameters: about('Scrub through a battle, falling land and all, with `snapshot` and `restore`.', timelineSource),
}

export const SaveAndLoad: StoryObj<typeof SaveAndLoadExample> = {
  render: (args) => <SaveAndLoadExample {...args} />,
  args: { radius: 0.8 },
  argTypes: { radius: range(0.2, 6) },
  parameters: about('Save the land and its debris to a file, and load it again.', saveAndLoadSource),
}

export const TwoPlayers: StoryObj<typeof TwoPlayersExample> = {
  render: () => <TwoPlayersExample />,
  parameters: about('Raise the latency and blast in both canvases. The checksums always meet again.', twoPlayersSource),
}

export const RealServer: StoryObj<typeof RealServerExample> = {
  render: (args) => <RealServerExample {...args} />,
  args: { url: 'ws://127.0.0.1:8787' },
  parameters: about('Run `npm run server`, and join it from two windows.', realServerSource),
}

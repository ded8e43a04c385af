import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, range } from '../stage/story.js'
import { DarkCave as DarkCaveExample } from './DarkCave.js'
import { Diorama as DioramaExample } from './Diorama.js'
import { OnWebGPU } from './OnWebGPU.js'

export default {
  title: '3D and light',
  component: DestructibleTerrain,
  parameters: { props: ['extrude', 'sides', 'lit', 'backdrop', 'backdropZ', 'fog', 'toneMapped', 'depthWrite'] },
} satisfies Meta

export const Diorama: StoryObj<typeof DioramaExample> = {
  render: (args) => <DioramaExample {...args} />,
  args: { extrude: 4, bevel: 5, sun: 40, orbit: true },
  argTypes: {
    extrude: range(1, 8, 0.1),
    bevel: range(0, 16, 1, 'Rounds the edges over so many map pixels.'),
    sun: range(-80, 80, 1, 'How far the sun stands from noon, in degrees.'),
    orbit: { description: 'Lets the camera sway by itself until it is dragged.' },
  },
  parameters: about(
    'With `extrude` and `lit`, the land is a slab that takes the sun and casts shadows.',
    'light/Diorama.tsx',
  ),
}

export const DarkCave: StoryObj<typeof DarkCaveExample> = {
  render: (args) => <DarkCaveExample {...args} />,
  args: { radius: 1.3, torch: 60, roughness: 0.7 },
  argTypes: {
    radius: range(0.5, 3, 0.1, 'Of a blast, in world units.'),
    torch: range(10, 150, 1, "The torch's intensity."),
    roughness: range(0.2, 1, 0.05, 'Less makes the rock look wet.'),
  },
  parameters: about(
    'Any three light works. The backdrop is a wall of its own, and takes shadows.',
    'light/DarkCave.tsx',
  ),
}

export const WebGPU: StoryObj<typeof OnWebGPU> = {
  name: 'WebGPU',
  render: (args) => <OnWebGPU {...args} />,
  args: { forceWebGL: false, extrude: 3 },
  argTypes: {
    forceWebGL: { description: 'Uses the back end that the renderer falls back to where there is no WebGPU.' },
    extrude: range(1, 8, 0.1),
  },
  parameters: about(
    "For three's `WebGPURenderer`, import the same names from `react-destructible-terrain/webgpu`.",
    'light/OnWebGPU.tsx',
  ),
}

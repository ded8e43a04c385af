import type { Meta, StoryObj } from '@storybook/react-vite'
import { DestructibleTerrain } from 'react-destructible-terrain'
import { about, choice, range } from '../stage/story.js'
import { Building as BuildingExample } from './Building.js'
import { Digging as DiggingExample } from './Digging.js'
import { Generator as GeneratorExample } from './Generator.js'
import { LevelEditor as LevelEditorExample } from './LevelEditor.js'
import { Masks as MasksExample } from './Masks.js'
import { Materials as MaterialsExample } from './Materials.js'
import { PixelArt as PixelArtExample } from './PixelArt.js'
import { Polygons as PolygonsExample } from './Polygons.js'

export default {
  title: 'Materials and maps',
  component: DestructibleTerrain,
  parameters: {
    props: [
      'src',
      'art',
      'mask',
      'format',
      'colorKey',
      'alphaThreshold',
      'materials',
      'paints',
      'backdrop',
      'filter',
      'debug',
    ],
  },
} satisfies Meta

export const Materials: StoryObj<typeof MaterialsExample> = {
  render: (args) => <MaterialsExample {...args} />,
  args: { power: 1 },
  argTypes: { power: range(0.5, 4, 0.5, 'A blast removes the materials whose hardness is no more than this.') },
  parameters: about('Blast the gold with a power of 1, and then of 3.', 'ground/Materials.tsx'),
}

export const Building: StoryObj<typeof BuildingExample> = {
  render: (args) => <BuildingExample {...args} />,
  args: { degrees: 20 },
  argTypes: { degrees: range(-90, 90, 5, 'The angle of a girder.') },
  parameters: about(
    'Pick a tool and click. `fill` takes any shape, a colour or a named picture.',
    'ground/Building.tsx',
  ),
}

export const Digging: StoryObj<typeof DiggingExample> = {
  render: (args) => <DiggingExample {...args} />,
  args: { radius: 0.7, debug: false },
  argTypes: { radius: range(0.2, 2, 0.1, 'Of the tunnel, in world units.'), debug: { control: 'boolean' } },
  parameters: about('Drag to dig a tunnel out of capsules.', 'ground/Digging.tsx'),
}

export const Polygons: StoryObj<typeof PolygonsExample> = {
  render: (args) => <PolygonsExample {...args} />,
  args: { backdrop: 'darkened art' },
  argTypes: { backdrop: choice(['darkened art', 'colour', 'none'], 'What shows where land has gone.') },
  parameters: about(
    'Build land from outlines, dress it in repeating art, and try each backdrop.',
    'ground/Polygons.tsx',
  ),
}

export const PixelArt: StoryObj<typeof PixelArtExample> = {
  render: (args) => <PixelArtExample {...args} />,
  args: { filter: 'nearest' },
  argTypes: { filter: choice(['nearest', 'linear']) },
  parameters: about('Compare the two filters on a map that is 128 pixels wide.', 'ground/PixelArt.tsx'),
}

export const Masks: StoryObj<typeof MasksExample> = {
  render: (args) => <MasksExample {...args} />,
  args: { radius: 1.6 },
  argTypes: { radius: range(0.2, 6, 0.1, 'Of a blast, in world units.') },
  parameters: about('Blast a mask in which each colour is a material.', 'ground/Masks.tsx'),
}

export const Generator: StoryObj<typeof GeneratorExample> = {
  render: (args) => <GeneratorExample {...args} />,
  args: { seed: 11, style: 'islands', theme: 'meadow', players: 8 },
  argTypes: {
    seed: { description: 'The same number gives the same map.' },
    style: choice(['islands', 'caverns', 'hills'], 'The kind of landscape.'),
    theme: choice(['meadow', 'snow', 'desert', 'alien'], 'Its colours and plants.'),
    players: range(0, 16, 1, 'How many spawn points to ask for.'),
  },
  parameters: about('Change the seed until you find a level that you want to play.', 'ground/Generator.tsx'),
}

export const LevelEditor: StoryObj<typeof LevelEditorExample> = {
  render: (args) => <LevelEditorExample {...args} />,
  args: { radius: 0.6 },
  argTypes: { radius: range(0.1, 3, 0.1, 'Of the brush, in world units.') },
  parameters: about(
    'Draw land, materials and paint, and export them with `toImage` and `toMask`.',
    'ground/LevelEditor.tsx',
  ),
}

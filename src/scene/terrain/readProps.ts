import { readOptions } from '../../core/optionTable.js'
import { LEVEL_OPTIONS } from '../../sim/level/options.js'
import type { LoadOptions } from '../loading/levelCache.js'
import type { CollisionHandlers } from '../ScenePhysics.js'
import type { AnySceneOptions, SceneOptions } from './SceneOptions.js'
import { STYLE_OPTIONS, type SceneSettings } from './settings.js'

const TRACING = {
  mask: 0,
  format: 0,
  alphaThreshold: 0,
  colorKey: 0,
  materials: 0,
  islands: 0,
  anchors: 0,
} satisfies Record<keyof LoadOptions, 0>

/** The props that say how an image becomes land. */
export const TRACING_PROPS = /* @__PURE__ */ Object.keys(TRACING) as (keyof LoadOptions)[]

/** Props that are not the group's. The type check fails if one is missing. */
const ownProps = (): Record<keyof (SceneOptions<never, never, never> & CollisionHandlers), unknown> => ({
  ...TRACING,
  ...LEVEL_OPTIONS,
  ...STYLE_OPTIONS,
  src: 0,
  follow: 0,
  art: 0,
  paints: 0,
  filter: 0,
  onReady: 0,
  onDebris: 0,
  onCollisionEnter: 0,
  onCollisionExit: 0,
})

export function settingsOf(props: AnySceneOptions & CollisionHandlers): SceneSettings {
  const { onCollisionEnter, onCollisionExit } = props
  return {
    level: { ...readOptions(LEVEL_OPTIONS, props), events: Boolean(onCollisionEnter ?? onCollisionExit) },
    style: readOptions(STYLE_OPTIONS, props),
    onCollisionEnter,
    onCollisionExit,
  }
}

/** What is left of the props for the group, which also gets the `name`. */
export function groupProps(props: object): object {
  const own = ownProps()
  const isForGroup = (name: string) => name === 'name' || (name !== 'children' && !Object.hasOwn(own, name))
  return Object.fromEntries(Object.entries(props).filter(([name]) => isForGroup(name)))
}

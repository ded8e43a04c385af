import { attemptEdit } from '../edit/attemptEdit.js'
import type { Transition } from '../edit/change.js'
import type { CheckedEdit } from '../edit/edit.js'
import type { Region } from '../geometry/ring.js'
import type { Model } from '../Model.js'
import type { Rules } from '../rules.js'
import type { Contents } from './Contents.js'

/** Works out the edits that fluids make to their land, and knows them again when the land announces them. */
export class OwnEdits {
  readonly #own = new WeakSet<Transition>()

  constructor(private readonly wall: Model) {}

  get rules(): Rules {
    return this.wall.state.rules
  }

  has(transition: Transition): boolean {
    return this.#own.has(transition)
  }

  /** On the land that the fluid has followed so far. */
  attempt({ air }: Contents, by: string, fields: Partial<CheckedEdit>, rings: Region): Transition | undefined {
    const transition = attemptEdit({ ...this.wall.state, land: air.land }, by, fields, rings)
    if (transition) this.#own.add(transition)
    return transition
  }
}

import { invalid, object, positive } from '../../core/arguments.js'

export interface FireOptions {
  /** The seconds from when land catches until it is gone, from 0.05 to 600. @default 1.5 */
  burnTime?: number
}

export function checkFireOptions(options: FireOptions): Required<FireOptions> {
  const { burnTime = 1.5 } = object('fire', options)
  if (positive('burnTime', burnTime) < 0.05 || burnTime > 600) throw invalid('burnTime', 'from 0.05 to 600', burnTime)
  return { burnTime }
}

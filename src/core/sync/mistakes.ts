// Messages and timers run the game's own code with no caller above it, so what that threw would end a server.
import { TerrainError } from '../errors.js'

/** Whether an error is the game's own. Nothing that a peer sends gives this code, so it dismisses nobody. */
export function isMistake(error: TerrainError): boolean {
  return error.code === 'invalid-argument'
}

/** The error for what the game's code threw. `what` names that code. */
export function mistake(what: string, cause: unknown): TerrainError {
  const detail = cause instanceof Error ? `: ${cause.message}` : typeof cause === 'string' ? `: ${cause}` : '.'
  return new TerrainError('invalid-argument', `${what} threw${detail}`, { cause })
}

/** Runs `act`. What it throws, or what its promise is rejected with, goes to `report`. */
export function guard<Result>(
  what: string,
  act: () => Result,
  report: (error: TerrainError) => void,
): Result | undefined {
  try {
    const result = act()
    if (result instanceof Promise) result.catch((cause) => report(mistake(what, cause)))
    return result
  } catch (cause) {
    report(mistake(what, cause))
  }
}

/** Calls the game's `onError`. If that throws too, the console is all that is left. */
export function tell<Rest extends unknown[]>(
  onError: (error: TerrainError, ...rest: Rest) => void,
  error: TerrainError,
  ...rest: Rest
): void {
  guard(
    'onError',
    () => onError(error, ...rest),
    (second) => [error, second].forEach((each) => console.error(each)),
  )
}

/** A host's default `onError`. Anybody can get dismissed as often as they like, so that must not fill a log. */
export function logMistake(error: TerrainError): void {
  if (isMistake(error)) console.error(error)
}

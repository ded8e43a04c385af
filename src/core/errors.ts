/** Why a {@link TerrainError} was thrown. Codes are stable; messages may be reworded. */
export type TerrainErrorCode =
  | 'invalid-argument'
  | 'limit-exceeded'
  | 'size-mismatch'
  | 'unknown-material'
  | 'unknown-format'
  | 'unknown-paint'
  | 'load-failed'
  | 'invalid-image'
  | 'tainted-image'
  | 'corrupt-data'
  | 'unsupported-version'
  | 'geometry-mismatch'
  | 'clip-failed'

/** The one error this library throws. The call that threw it has changed nothing. */
export class TerrainError extends Error {
  override readonly name = 'TerrainError'
  readonly code: TerrainErrorCode

  constructor(code: TerrainErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options)
    this.code = code
  }
}

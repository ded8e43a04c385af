/** Long work that yields wherever it can be paused. */
export type Job<Result> = Generator<void, Result, void>

const SLICE_MS = 12

export function runAtOnce<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next()
    if (step.done) return step.value
  }
}

/** Runs a job without holding up the page. Unlike a worker, this asks nothing of the user's bundler. */
export async function runInSlices<Result>(job: Job<Result>): Promise<Result> {
  const breathe = pacer()
  for (;;) {
    const step = job.next()
    if (step.done) return step.value
    await breathe()
  }
}

/** Returns a function to await often. It lets other tasks run once a slice of time has passed. */
export function pacer(): () => Promise<void> {
  let sliceStart = performance.now()
  return async () => {
    if (performance.now() - sliceStart < SLICE_MS) return
    // A timer would do, but a background tab fires only one a second.
    const { port1, port2 } = new MessageChannel()
    await new Promise((resolve) => {
      port1.onmessage = resolve
      port2.postMessage(null)
    })
    port1.close()
    sliceStart = performance.now()
  }
}

/** Fetches a file, but stops once it has more than `limit` bytes of it. */
export async function fetchBytes(url: string, limit: number): Promise<ArrayBuffer> {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`the server answered with status ${response.status}`)
  let count = 0
  const cut = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      stream.enqueue(bytes)
      if ((count += bytes.length) > limit) stream.terminate()
    },
  })
  return new Response(response.body?.pipeThrough(cut)).arrayBuffer()
}

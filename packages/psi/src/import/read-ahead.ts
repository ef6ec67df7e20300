/** The same chunks, each asked for while the one before it is in use, so that work and the disk overlap. */
export async function* readAhead(
  chunks: AsyncGenerator<Uint8Array, void>,
): AsyncGenerator<Uint8Array, void> {
  try {
    for (let next = await chunks.next(); !next.done;) {
      const coming = chunks.next();
      // It is awaited below, unless the reader stops first.
      coming.catch(() => undefined);
      yield next.value;
      next = await coming;
    }
  } finally {
    await chunks.return();
  }
}

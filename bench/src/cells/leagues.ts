/** The set-up of cbor-x that writes standard CBOR and nothing else. */
export const PLAIN_CBOR = "cbor-x, maps";

/** The peer that has no format, and only copies one huge value. */
export const PLAIN_COPY = "plain copy";

/** The suffix of a peer that was given a schema of one field, so that it skips the others. */
export const PROJECTED = ", projected";

/** Some targets name a peer. Such a peer cannot lose its place in a race to a faster one. */
export function leagueOf(peer: string, kind: string): string {
  if (peer === PLAIN_COPY || (peer === PLAIN_CBOR && kind === "cbor")) return peer;
  return peer.endsWith(PROJECTED) ? PROJECTED : "codecs";
}

/** The library of a set-up, which is the first word of its name. */
export function libraryOf(peer: string): string {
  return peer.split(/[, ]/)[0]!;
}

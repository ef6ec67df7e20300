// WebCrypto is asynchronous, and a digest is needed at once.
export { sha256 } from "@noble/hashes/sha2.js";

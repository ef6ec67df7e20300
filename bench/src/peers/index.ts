import { AVSC } from "./avsc.js";
import { JSON_PEER } from "./json.js";
import type { Peer } from "./peer.js";
import { COPIER } from "./plain-copy.js";
import { PROTOBUFJS } from "./protobufjs.js";
import { SELF_DESCRIBING } from "./self-describing.js";

/** Every set-up of every peer. A cell is judged against whichever turns out fastest in it. */
export const PEERS: Peer[] = [JSON_PEER, ...AVSC, ...PROTOBUFJS, ...SELF_DESCRIBING, COPIER];

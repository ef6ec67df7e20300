export { gunzipSync as gunzip, gzipSync as gzip } from "node:zlib";

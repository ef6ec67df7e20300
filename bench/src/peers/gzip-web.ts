export { gzip, ungzip as gunzip } from "pako";

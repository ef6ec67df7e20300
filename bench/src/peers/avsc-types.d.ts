// avsc's entry without its file and RPC modules has the same types, but does not declare them.
declare module "avsc/etc/browser/avsc-types.js" {
  export { default } from "avsc";
}

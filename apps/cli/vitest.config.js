export { default } from "@pilpack/testing/config";

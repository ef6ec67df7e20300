export { escapeLine, escapeText } from "@pilpack/core/escape";

// The shape of nested records, for packages that convert them.

export { flatRecord, flatTwin, nestRecord } from "./flat.js";
export { nameOf, type Path, pathOf } from "./names.js";
export { isSteady } from "./split.js";
export {
  type Branch,
  type Leaf,
  type ListNode,
  type ObjectNode,
  type TreeField,
  type TreeNode,
  treeOf,
} from "./tree.js";

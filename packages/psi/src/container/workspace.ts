/** The files of a SOUL.md workspace that have another name in a pack, by that name. */
export const WORKSPACE_NAMES: ReadonlyMap<string, string> = new Map([
  ["identity_prompt.md", "SOUL.md"],
  ["relationships.md", "USER.md"],
  ["facts.md", "MEMORY.md"],
]);

/** The manifest key under which a pack made from a workspace keeps the files' earlier names. */
export const WORKSPACE_KEY = "workspaceNames";

import { namesOf } from "../../container/paths.js";
import type { Collection } from "../collection.js";
import { asFields, asList, type Fields } from "../source/json.js";
import { countUnread, drop, takeText, takeTexts } from "../source/unread.js";

const INSTRUCTIONS = "claude-instructions.md";
const MEMORIES = "claude-memories.md";
const MEMORY_FILES = "claude-memory";
const PROJECTS = "claude-projects";

/** Reads a project of a Claude export, or the memories. */
export function readProjectOrMemories(item: Fields, collection: Collection): void {
  collection.formats.add("claude");
  collection.addNote(INSTRUCTIONS, takeText(item, "prompt_template"));
  const byProject = asFields(item.project_memories);
  for (const memory of [
    ...takeTexts(item, "conversations_memory"),
    ...Object.keys(byProject).flatMap((project) => takeTexts(byProject, project)),
  ]) {
    collection.addNote(MEMORIES, memory);
  }
  for (const file of asList(item.memory_files).map(asFields)) {
    const names = namesOf(takeText(file, "path"));
    collection.addDocument(
      [MEMORY_FILES, ...names.slice(0, -1)],
      names.at(-1) ?? "",
      takeText(file, "content"),
    );
  }
  const folders = [PROJECTS, takeText(item, "name")];
  collection.addDocument(folders, "description", takeText(item, "description"));
  for (const document of asList(item.docs).map(asFields)) {
    const name = takeText(document, "filename") || takeText(document, "file_name");
    collection.addDocument(folders, name, takeText(document, "content"));
  }
  const place = "prompt_template" in item || "docs" in item ? "project" : "memories";
  drop(item, "creator"); // The account's details.
  countUnread(item, place, collection.skips);
}

import {
  type Answer,
  type Area,
  AREAS,
  type Implementation,
  isList,
  isObject,
  PROTOCOL,
} from "../protocol.js";
import { Child } from "./child.js";

/** How long an implementation may take, in milliseconds. */
export interface Timeouts {
  /** For `hello`, which may have to wait for a compiler. */
  readonly startMs: number;
  readonly answerMs: number;
}

/** An implementation in another process. */
export interface Command extends Implementation {
  close(): Promise<void>;
}

/** Starts a command and greets it. After a crash, a hang or nonsense it is started again. */
export async function startCommand(argv: readonly string[], timeouts: Timeouts): Promise<Command> {
  let child: Child | undefined;
  const start = async (): Promise<Answer> => {
    const fresh = new Child(argv);
    const hello = await fresh.ask({ op: "hello", protocol: PROTOCOL }, timeouts.startMs);
    child = fresh;
    return hello;
  };

  const { name, areas } = await start();
  if (typeof name !== "string" || !isAreas(areas)) {
    child?.kill();
    throw new Error(
      `the answer to hello needs a "name", and "areas" that maps some of ${AREAS.join(", ")} ` +
        `to ["read"], ["write"] or both; it had ${JSON.stringify({ name, areas })}`,
    );
  }
  return {
    name,
    areas,
    async ask(request) {
      if (!child) await start();
      try {
        return await child!.ask(request, timeouts.answerMs);
      } catch (error) {
        child = undefined;
        throw error;
      }
    },
    close: async () => child?.close(),
  };
}

/** A misspelt area is refused, since it would otherwise be skipped in silence. */
function isAreas(value: unknown): value is Implementation["areas"] {
  return (
    isObject(value) &&
    Object.entries(value).every(
      ([area, directions]) =>
        AREAS.includes(area as Area) &&
        isList(directions) &&
        directions.every((direction) => direction === "read" || direction === "write"),
    )
  );
}

import { define } from "@pilpack/core";
import { liveTable } from "@pilpack/core/live";
import { BOATS, CONTRACT, SEA } from "./boats.js";

const KINDS = BOATS.fields[1].values;
const FLEET = 200;

/** Boats that sail about. Now and then the oldest leaves, and another arrives. */
export class Harbour {
  readonly table = liveTable(define(BOATS, CONTRACT), { key: "id" });
  readonly #courses = new Map<number, { x: number; y: number; heading: number }>();
  #nextId = 0;

  constructor() {
    while (this.table.size < FLEET) this.#launch();
  }

  /** Moves time on by one tick. */
  step(): void {
    for (const [id, course] of this.#courses) {
      course.heading += (Math.random() - 0.5) / 4;
      course.x = (course.x + 2 * Math.cos(course.heading) + SEA.width) % SEA.width;
      course.y = (course.y + 2 * Math.sin(course.heading) + SEA.height) % SEA.height;
      this.table.update(id, { at: { x: course.x, y: course.y } });
    }
    if (Math.random() > 0.1) return;
    const oldest = this.#nextId - FLEET;
    this.#courses.delete(oldest);
    this.table.delete(oldest);
    this.#launch();
  }

  #launch(): void {
    const id = this.#nextId++;
    const at = { x: Math.random() * SEA.width, y: Math.random() * SEA.height };
    this.#courses.set(id, { ...at, heading: Math.random() * 2 * Math.PI });
    this.table.set({ id, kind: KINDS[id % KINDS.length]!, at });
  }
}

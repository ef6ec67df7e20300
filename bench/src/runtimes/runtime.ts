import type { Cell } from "../cells/heat.js";
import type { Plan } from "../cells/meet.js";

/** A JavaScript engine that measures each plan afresh, so no shape is slowed by the one before. */
export interface Engine {
  measure: (plan: Plan) => Promise<Cell[]>;
  close?: () => Promise<void>;
}

/** An engine, with code generation allowed or forbidden. */
export interface Runtime {
  name: string;
  codegen: boolean;
  start: () => Promise<Engine | undefined>;
}

const node = async (): Promise<Engine> => (await import("./node.js")).nodeEngine;
const chromium = async (): Promise<Engine | undefined> =>
  (await import("./chromium.js")).startChromium();

/** Everywhere that the cells are measured. */
export const RUNTIMES: Runtime[] = [
  { name: "node", codegen: true, start: node },
  { name: "node-no-codegen", codegen: false, start: node },
  { name: "chromium", codegen: true, start: chromium },
  { name: "chromium-no-codegen", codegen: false, start: chromium },
];

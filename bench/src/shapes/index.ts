import { GENERATED_SHAPES } from "./generated.js";
import { REAL_SHAPES } from "./real.js";
import type { Shape } from "./shape.js";

/** Every workload. */
export const SHAPES: Shape[] = [...REAL_SHAPES, ...GENERATED_SHAPES];

/** The workload of this name. */
export function shapeNamed(name: string): Shape {
  const shape = SHAPES.find((candidate) => candidate.name === name);
  if (!shape) throw new Error(`No shape is named ${name}.`);
  return shape;
}

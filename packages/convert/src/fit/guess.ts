import type { Survey } from "@pilpack/core/infer";
import type { InputFile } from "../file/input.js";
import type { Input, Range } from "../formats/format.js";
import type { Surveyed } from "./choose.js";

/** So many early misfits are added to the sample alone, while at most this share of the work is lost. */
const MOST_EARLY = 4;
const EARLY_SHARE = 1 / 4;

/**
 * Decides how much of a job's large files is surveyed. At first that is a sample. An early misfit is
 * added to it, after a later one the survey goes on from there, and after any more it is whole.
 */
export class Guess {
  readonly #files: readonly InputFile[];
  /** The files that are not to be surveyed whole, with the ranges that have had misfits. */
  readonly #sampled: Map<InputFile, Range[]>;
  #misfits = 0;
  #lostBytes = 0;
  #hasSurveyedOn = false;

  constructor(files: readonly InputFile[]) {
    this.#files = files;
    this.#sampled = new Map(files.map((file) => [file, []]));
  }

  /** What is to be surveyed in some inputs, and the files of which that is only a part. */
  async plan(
    inputs: readonly [InputFile, Input][],
  ): Promise<{ surveyed: Surveyed[]; sampled: Set<InputFile> }> {
    const [surveyed, sampled] = [[] as Surveyed[], new Set<InputFile>()];
    for (const [file, input] of inputs) {
      const wanted = this.#sampled.get(file);
      const sample = wanted && (await input.sampler?.());
      if (sample) sampled.add(file);
      const survey = (survey: Survey): Promise<undefined> =>
        sample!(survey, wanted!).then(() => undefined);
      surveyed.push([file, sample ? { stored: () => input.stored(), survey } : input]);
    }
    return { surveyed, sampled };
  }

  /** Learns of a misfit in a range of a file. */
  missed(file: InputFile, range: Range): void {
    if (this.#hasSurveyedOn) {
      this.giveUp();
      return;
    }
    const sizeOf = (files: readonly InputFile[]): number =>
      files.reduce((sum, { likelyContentSize }) => sum + likelyContentSize, 0);
    const at = this.#files.indexOf(file);
    this.#lostBytes += sizeOf(this.#files.slice(0, at)) + range.start;
    this.#hasSurveyedOn =
      ++this.#misfits > MOST_EARLY || this.#lostBytes > EARLY_SHARE * sizeOf(this.#files);
    this.#sampled
      .get(file)!
      .push(this.#hasSurveyedOn ? { start: range.start, end: Infinity } : range);
    if (this.#hasSurveyedOn)
      for (const later of this.#files.slice(at + 1)) this.#sampled.delete(later);
  }

  /** Has every file surveyed whole, which also finds the first fault and its true place. */
  giveUp(): void {
    this.#sampled.clear();
  }
}

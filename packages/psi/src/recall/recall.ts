import { isRefusal, PsiError } from "../errors.js";
import { isCount } from "../manifest/manifest.js";
import { type Period, periodOf, type PeriodOptions } from "../messages/period.js";
import { checkOptions, checkString } from "../options.js";
import { type Pack, sourceOf } from "../pack.js";
import { Gate } from "../seal/gate.js";
import { inTurn, withFile } from "../storage/storage.js";
import { choose } from "./choice.js";
import { readHits, type Recollection } from "./hits.js";
import { Matches } from "./matches.js";
import { Memory } from "./memory.js";
import { Reader } from "./parts.js";
import { Past } from "./past.js";
import { type Question, understand } from "./question.js";
import { quoterFor } from "./quotes.js";
import { rarityOf, scoresOf } from "./scores.js";

/** Options of `recall`. */
export interface RecallOptions extends PeriodOptions {
  /** The most hits to give. Default 10: about a page, with their neighbours. */
  readonly limit?: number;
}

/** In characters. Time and memory grow with the words of a question. */
const LONGEST_QUESTION = 2000;

const memories = new WeakMap<Pack, { memory: Memory; queue: ReturnType<typeof inTurn> }>();

/**
 * The messages and paragraphs of open sections that best answer a question, best first. An index
 * is kept in memory for as long as `pack` is, so later calls are quick. Each sees the pack as it is.
 */
export async function recall(
  pack: Pack,
  question: string,
  options: RecallOptions = {},
): Promise<Recollection[]> {
  const source = sourceOf(pack);
  checkString(question, "The question");
  checkOptions(options, { limit: "number", since: "string", until: "string" });
  const { limit = 10 } = options;
  if (!isCount(limit)) throw new PsiError("invalid", "The option limit is not a count.");
  if (!question.trim()) throw new PsiError("invalid", "The question is empty.");
  if (question.length > LONGEST_QUESTION) {
    throw new PsiError("limit", `The question has over ${LONGEST_QUESTION} characters.`);
  }
  const period = periodOf(options);
  const asked = understand(question, new Date());

  const kept = memories.get(pack) ?? { memory: new Memory(), queue: inTurn() };
  memories.set(pack, kept);
  const attempt = (): Promise<Recollection[]> =>
    withFile(
      Gate.over(source).then((gate) => new Reader(gate)),
      (reader) => answer(reader, kept.memory, asked, period, limit),
    );
  return kept.queue(() =>
    attempt().catch((error: unknown) => {
      // Something was rewritten, removed or sealed meanwhile, so nothing that came of it may stand.
      if (!isRefusal(error, "conflict", "not-found", "sealed")) throw error;
      kept.memory = new Memory();
      return attempt();
    }),
  );
}

async function answer(
  reader: Reader,
  memory: Memory,
  question: Question,
  period: Period | undefined,
  limit: number,
): Promise<Recollection[]> {
  const matches = new Matches(question.clues, period);
  const parts = await memory.scan(reader, ({ passages }, terms) => matches.add(passages, terms));
  const { holders } = matches;
  const past = new Past(parts, period);
  const scores = scoresOf(past, question, holders, period);
  const chosen = limit > 0 ? choose(past, question, holders, scores, limit) : [];
  const worths = question.clues.map(({ weight }, at) => weight * rarityOf(past, holders[at]!));
  return readHits(reader, past, chosen, quoterFor(question.clues, worths));
}

import { withoutBom } from "../../container/text.js";
import { PsiError, quote } from "../../errors.js";
import type { Limits } from "../../limits.js";
import { bytesOf, refuseEncoding, type SourceFile, textIn } from "../source/file.js";
import { asFields, asText, type Fields, parseFields } from "../source/json.js";
import { CARD_KEYWORDS, cardJsonOf, isPng, pngTexts } from "./png.js";

/** A character card, and the file that it came in. */
export interface Card {
  readonly file: SourceFile;
  readonly isPicture: boolean;
  readonly name: string;
  readonly nickname: string;
  readonly json: string;
}

/** The card in a PNG or a JSON file, if it holds one. Of a damaged PNG, that cannot be told. */
export async function findCard(
  file: SourceFile,
  head: string,
  limits: Limits,
): Promise<Card | "damaged" | undefined> {
  const isPicture = isPng(head);
  let json: string;
  if (isPicture) {
    const { texts, isDamaged } = await pngTexts(await bytesOf(file, limits), limits);
    if (isDamaged) return "damaged";
    const [chunk] = CARD_KEYWORDS.flatMap((wanted) => texts.filter((t) => t.keyword === wanted));
    if (!chunk) return undefined;
    json = cardJsonOf(chunk);
  } else if (/^\s*\{/.test(head) && /"(spec|description|first_mes)"\s*:/.test(head)) {
    json = (await textIn(file, limits)) ?? refuseEncoding(file);
  } else return undefined;

  const top = parseFields(json);
  if (!top && (isPicture || /"(first_mes|chara_card_v\d)"/.test(json))) throw damaged(file.path);
  const fields = fieldsOf(top ?? {});
  const isCard =
    isPicture ||
    asText(top?.spec).startsWith("chara_card") ||
    ["first_mes", "personality", "mes_example"].some((key) => key in fields);
  const name = asText(fields.name).trim() || asText(top?.name).trim();
  const nickname = asText(fields.nickname).trim();
  return isCard ? { file, isPicture, name, nickname, json: withoutBom(json) } : undefined;
}

/** A card's fields. Those on top are for old readers, and can be a notice that says only to upgrade. */
export function fieldsOf({ data, ...top }: Fields): Fields {
  return { ...top, ...(typeof data === "object" ? asFields(data) : { data }) };
}

/** The refusal of a card that cannot be read. */
export function damaged(path: string): PsiError {
  return new PsiError("invalid", `${quote(path)} is damaged, or its JSON is not valid.`);
}

import ts from "typescript";

// The generators spell their code out for people to read. No minifier can shorten a string, so the
// spaces and line breaks that only serve reading are taken out when the core is built.

const GENERATORS = /[\\/]src[\\/](decode|encode)[\\/]compile[\\/]/;

/** Around a sign that cannot join its neighbour to make another, such as `+ +`. */
const NEEDLESS = /\s*([-+!]?=|[<>&|?:,;(){}*])\s*| (\+(?! \+)|-(?= [^-])) /g;

/** A rolldown plugin. */
export const tightenGeneratedSource = {
  name: "tighten-generated-source",
  transform(code, id) {
    if (!GENERATORS.test(id)) return null;
    const file = ts.createSourceFile(id, code, ts.ScriptTarget.Latest);
    const pieces = [];
    let done = 0;
    (function visit(node) {
      if (ts.isTemplateLiteralToken(node) || ts.isStringLiteral(node)) {
        const start = node.getStart(file) + 1;
        pieces.push(code.slice(done, start));
        done = node.end - (code[node.end - 1] === "{" ? 2 : 1);
        pieces.push(code.slice(start, done).replace(NEEDLESS, "$1$2"));
      }
      ts.forEachChild(node, visit);
    })(file);
    return pieces.join("") + code.slice(done);
  },
};

// @module-tag sweep
import { expect, test } from "vitest";
import { runRunner, variant } from "../testing/run-runner.js";

const idsOf = (results) => results.map(({ id }) => id);

test("an implementation that accepts everything fails in every area that the specifications rule", () => {
  const { status, failures } = runRunner([], variant("accepts everything"));
  expect(status).toBe(1);
  expect([...new Set(failures.map(({ id }) => id.split("/")[0]))]).toEqual([
    "definitions",
    "frames",
    "streams",
    "pac",
    "compression",
    "psi",
  ]);
});

test.each([
  ["ignores mask padding", "frames/states/*:read", /^frames\/states\/mask-padding-/],
  ["accepts a non-minimal integer", "frames/adaptive", /^frames\/adaptive\/non-minimal-/],
  ["lets a member override a common field", "pac/common-fields", /^pac\/common-fields\/override/],
  ["accepts a second gzip member", "compression/gzip", /member/],
  ["calls truncated input malformed", "frames/states", /cut/],
])("one that %s fails the cases that name that rule, and no others", (fault, only, rule) => {
  const { status, failures } = runRunner(["--only", only], variant(fault));
  expect(status).toBe(1);
  expect(failures.length).toBeGreaterThan(0);
  expect(idsOf(failures).filter((id) => !rule.test(id))).toEqual([]);
});

test.each([
  ["refuses everything", "frames/states/worked-example:read", "refused valid input"],
  ["accepts a second gzip member", "compression/gzip/second-member:read", "accepted what must"],
  ["shows a sealed section", "psi/seals/sealed-section:read", "shows what is sealed"],
  [
    "quotes a sealed section as it refuses",
    "psi/seals/sealed-section:read",
    "shows what is sealed",
  ],
  ["leaves an open backup of a sealed section", "psi/edits/seals-survive:write", "now in old.txt"],
  ["writes the manifest back through JSON.parse", "psi/edits/big-numbers:write", "lacks this text"],
  ["drops a file that it does not know", "psi/edits/revise:write", "missing blob.bin"],
  ["reads 64-bit integers through a double", "frames/types/u64-past-double:read", "wrong record.v"],
  ["turns a literal into an ID", "frames/dictionaries/literal-in-dictionary:write", "wrong bytes"],
  ["sorts the records of a PAC", "pac/writing/order-is-kept:write", "wrong records[0].id"],
  ["never compresses", "compression/wrapper/repetitive:write", "not compressed"],
])("one that %s fails %s", (fault, id, message) => {
  const { status, failures } = runRunner(["--only", id], variant(fault));
  expect(status).toBe(1);
  expect(failures).toMatchObject([{ id, message: expect.stringContaining(message) }]);
});

test.each([
  ["crashes", /crashed with exit status 101; its stderr ends:\npanic/],
  ["hangs", /hung: no answer in 3 s/],
  ["prints a log line", /not JSON.*decoding\.\.\./],
  ["answers another request", /did not echo the id/],
  ["invents a refusal", /a refusal is one of/],
  ["answers nothing", /has no "record" or "refusal"/],
  ["reports an error", /an error of its own/],
  ["calls it unsupported", /unsupported, though its area is declared/],
])("one that %s where a refusal is due fails that case, and the run goes on", (fault, message) => {
  const run = runRunner(["--only", "frames/types/*:read", "--timeout", "3"], variant(fault));
  expect(run.status).toBe(1);
  expect(run.failures).toMatchObject([
    { id: "frames/types/bool-two:read", message: expect.stringMatching(message) },
  ]);
  expect(run.report.counts.pass).toBe(run.report.results.length - 1);
  expect(run.stdout).not.toContain("\u001b");
});

test("a limit is a fair answer to a dictionary of 65,537 entries, and not to one of 65,536", () => {
  const only = ["--only", "frames/dictionaries/6553*"];
  expect(runRunner(only, variant("has a limit of 65,536 entries")).status).toBe(0);
  expect(idsOf(runRunner(only, variant("calls everything too large")).failures)).toEqual([
    "frames/dictionaries/65536-entries:read",
    "frames/dictionaries/65536-entries:write",
  ]);
});

test("a crash fails even a case that is advisory", () => {
  const { failures } = runRunner(["--only", "frames/states"], variant("crashes on a ruling"));
  expect(failures).toMatchObject([{ id: "frames/states/empty-input:read", basis: "ruling" }]);
});

test("one that makes its own choices passes, and fails only the rulings of a strict run", () => {
  const lenient = runRunner([], variant("makes its own choices"));
  expect(lenient.failures).toEqual([]);
  expect(lenient.status).toBe(0);
  expect(lenient.stdout).toMatch(/^ADVISORY \d+ checks: .*"import-digest"/m);

  const strict = runRunner(["--strict", "--skip", "frames"], variant("makes its own choices"));
  expect(strict.status).toBe(1);
  expect(idsOf(strict.failures)).toEqual(
    expect.arrayContaining([
      "definitions/json-import/plain:import-digest",
      "streams/boundaries/ends-in-frame:delivered",
      "patches/apply/one-field:diff",
    ]),
  );
});

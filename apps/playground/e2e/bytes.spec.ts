import { compress } from "@pilpack/compression";
import { define } from "@pilpack/core";
import { digestOf, pack } from "@pilpack/pac";
import { tidePac, tideRecords, tides, TIDES_DOCUMENT } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

const hex = (bytes) => Buffer.from(bytes).toString("hex");

test.describe("input", () => {
  test("hex in any usual spelling, and base64, are the same frame", async ({ app }) => {
    await app.example("One small frame");
    await expect(app.verdict).toContainText("payment/notes");
    const spellings = [
      "b00102004f4b",
      "0xB0, 0x01, 0x02, 0x00, 0x4F, 0x4B",
      "<Buffer b0 01 02 00 4f 4b>",
      "sAECAE9L",
    ];
    for (const text of spellings) {
      await app.input.fill("");
      await expect(app.verdict).toBeHidden();
      await app.input.fill(text);
      await expect(app.hex.getByRole("gridcell")).toHaveText(["B0", "01", "02", "00", "4F", "4B"]);
      await expect(app.cells(0)).toHaveText([/authorized/, "OK"]);
    }
  });

  test("it says what it found", async ({ app }) => {
    const found = {
      "Definition Valid 4 fields": tides.bytes,
      "PAC Valid 2 records": tidePac(2),
      "Compressed PAC Valid 90 records": compress(tidePac(90)),
    };
    for (const [words, bytes] of Object.entries(found)) {
      await app.input.fill(hex(bytes));
      await expect(app.verdict.getByRole("status")).toHaveText(new RegExp(`^\\s*${words}`));
    }
    await app.page.getByLabel("As stored").check();
    await expect(app.part(/^gzip member/)).toBeVisible();

    await app.input.fill(hex(tides.bytes));
    await app.button("Use this Definition").click();
    await app.input.fill(hex(tides.encodeAll(tideRecords(3))));
    await expect(app.verdict).toContainText("Frames Valid 3 records");
  });

  test("a bad character is pointed at, and can be jumped to", async ({ app, page }) => {
    await app.input.fill("B0 01\n02 0O 4F");
    const alert = page.getByRole("alert");
    await expect(alert).toContainText("Line 2, column 5");
    await expect(alert.locator("mark")).toHaveText("O");
    await alert.getByRole("button").click();
    await page.keyboard.type("0");
    await expect(app.input).toHaveValue("B0 01\n02 00 4F");
    await expect(alert).toBeHidden();
  });

  test("a long paste is held as a file", async ({ app, page }) => {
    await app.drop(await app.save({ "tides.cbor": tides.bytes }));
    await expect(app.digest).toHaveText(digestOf(tides));
    await page.evaluate((text) => navigator.clipboard.writeText(text), hex(tidePac(5000)));
    await app.input.press("ControlOrMeta+a");
    await app.input.press("ControlOrMeta+v");
    await expect(app.verdict).toContainText("PAC Valid 5,000 records");
    await expect(app.card("Input")).toContainText("Pasted text");
  });

  test("a dump's offsets are not data, and the spelling that was chosen can be changed", async ({
    app,
    page,
  }) => {
    const spelling = page.getByLabel("Spelling");
    await app.example("One small frame");
    await app.input.fill("$ tshark -x\n0000   b0 01 02 00 4f 4b   ....OK");
    await expect(app.verdict).toContainText("Frame Valid 1 record");
    await expect(spelling.locator(":checked")).toHaveText(/Hex dump/);
    await app.input.fill("CAEAAAAAAAAA");
    await expect(spelling.locator(":checked")).toHaveText(/Base64/);
    await expect(app.byte(0)).toHaveText("08");
    await spelling.selectOption("Hex");
    await expect(app.byte(0)).toHaveText("CA");
  });
});

test.describe("Definitions", () => {
  test("a mistake is marked in place, and the digest follows the text", async ({ app, page }) => {
    await page.getByLabel("Edit JSON").check();
    const json = JSON.stringify(TIDES_DOCUMENT);
    await app.write("Definition as JSON", json.replace("U32", "U33"));
    await expect(page.locator(".cm-lintRange-error")).toHaveText('"U33"');
    await expect(page.getByRole("alert")).toContainText("fields[0].type");
    await app.write("Definition as JSON", json);
    await expect(app.digest).toHaveText(digestOf(tides));
    await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
  });

  test("a PAC shows its header until its Definition is dropped, and is matched by digest later", async ({
    app,
  }) => {
    const [pac, definition] = await app.save({
      "tides.pac": tidePac(3),
      "tides.cbor": tides.bytes,
    });
    await app.drop([pac]);
    await expect(app.verdict).toContainText("PAC Needs its Definition 3 records");
    await expect(app.verdict).toContainText(digestOf(tides));
    await expect(app.part("count 3 records")).toBeVisible();

    await app.drop([definition]);
    await expect(app.digest).toHaveText(digestOf(tides));
    await expect(app.cells(2)).toHaveText(["2", "Wick", /slack/, "tide 2"]);

    await app.example("One small frame");
    await expect(app.verdict).toContainText("payment/notes");
    await app.choose("Open a file of bytes", pac);
    await expect(app.verdict).toContainText("Matched by digest to tides");
    await expect(app.cells(1)).toHaveText(["1", "Wick", /flood/, "tide 1"]);
  });

  test("a required extension stops the reading until it is waved through", async ({ app }) => {
    const extensions = [{ type: 7, required: true, bytes: Uint8Array.of(1) }];
    await app.drop(
      await app.save({ a: pack(tides, tideRecords(2), { extensions }), b: tides.bytes }),
    );
    await app.button("Read the records anyway").click();
    await expect(app.verdict).toContainText("PAC Valid 2 records");
  });

  test("hostile names and values stay text", async ({ app, page }) => {
    const names = [
      "<img src=x onerror=alert(1)>",
      "</script>",
      "__proto__",
      "constructor",
      "a\nb",
      "\u202egnp.exe",
    ];
    const hostile = define({
      ...TIDES_DOCUMENT,
      definition: names[0],
      fields: names.map((name) => ({ name, type: "STRING" })),
    });
    const record = (n) => Object.fromEntries(names.map((name) => [name, `<b>${n}`]));
    await app.drop(await app.save({ a: pack(hostile, [record(0), record(1)]), b: hostile.bytes }));

    const shown = [...names.slice(0, 4), "a\\u000ab", "\\u202egnp.exe"];
    await expect(app.table.getByRole("columnheader")).toHaveText(["#", ...shown]);
    await expect(app.cells(1)).toHaveText(names.map(() => "<b>1"));
    for (const name of shown) await expect(app.part(`${name} "<b>0"`)).toBeAttached();
    await expect(page.locator("main :is(img, script)")).toHaveCount(0);
  });
});

test.describe("hex and structure", () => {
  test.beforeEach(async ({ app }) => {
    await app.example("One small frame");
    await expect(app.verdict).toContainText("payment/notes");
  });

  test("each section has its own colour", async ({ app }) => {
    await expect(app.byte(5)).toHaveAttribute("data-section", "variable");
    const colours = await app.hex
      .getByRole("gridcell")
      .evaluateAll((bytes) => bytes.map((byte) => getComputedStyle(byte).color));
    expect(colours.map((colour) => colours.indexOf(colour))).toEqual([0, 1, 2, 2, 4, 4]);
  });

  test("hovering either lights the other", async ({ app }) => {
    await app.byte(5).hover();
    await expect(app.structure.locator(".lit")).toHaveText(/note\s+"OK"/);
    await app.part(/^note end/).hover();
    await expect(app.hex.locator(".lit")).toHaveText(["02", "00"]);
    await expect(app.hex.locator(".related")).toHaveText(["B0", "02", "00", "4F", "4B"]);
  });

  test("clicking either selects in the other, down to the bits", async ({ app }) => {
    await app.byte(1).click();
    await expect(app.part('state ID 1: "authorized"')).toHaveAttribute("aria-selected", "true");
    await app.part(/^note .*OFFSET/).click();
    await expect(app.byte(0)).toHaveAttribute("aria-selected", "true");
    await expect(app.readout.getByRole("button")).toHaveText([
      /10\s+state/,
      /11\s+note/,
      /0000\s+padding/,
    ]);
    await expect(app.readout.getByRole("button", { pressed: true })).toContainText("note");
    await app.readout.getByRole("button", { name: "padding" }).click();
    await expect(app.part(/^padding/)).toHaveAttribute("aria-selected", "true");
  });

  test("the keyboard does the same", async ({ app, page }) => {
    await app.hex.press("End");
    await expect(app.part('note "OK"')).toHaveAttribute("aria-selected", "true");
    await page.keyboard.press("Tab");
    await expect(app.structure).toBeFocused();
    await page.keyboard.press("ArrowUp");
    await expect(app.hex.locator(".lit")).toHaveText(["02", "00"]);
    for (const key of ["Home", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(app.part(/^state mask/)).toHaveAttribute("aria-expanded", "false");
    await expect(app.readout).toContainText("state mask");
  });

  test("the annotated hex pastes back", async ({ app }) => {
    const listing = await app.copied("Copy annotated hex");
    expect(listing).toContain("authorized");
    await app.input.fill(listing.replace("4F 4B", "4E 4F"));
    await expect(app.cells(0)).toHaveText([/authorized/, "NO"]);
  });
});

test.describe("bad bytes", () => {
  test("a malformed frame keeps what was read, and marks the byte", async ({ app }) => {
    await app.example("A malformed frame");
    await expect(app.verdict).toContainText("Malformed");
    await expect(app.verdict).toContainText("Expected a dictionary ID below 3, found 7");
    await expect(app.hex.locator(".fault")).toHaveText("07");
    await expect(app.part("cents 480")).toBeVisible();
    await expect(app.cells(0).first()).toHaveText("7001");
  });

  test("a decreasing End Offset is explained", async ({ app }) => {
    await app.example("One small frame");
    await app.input.fill("F0 0200 0100 4F4B");
    await expect(app.readout).toContainText(/note end.*End offsets/s);
  });

  test("the sound parts of a broken array and of broken CBOR keep their meaning", async ({
    app,
  }) => {
    for (const [type, bytes] of [
      ["ARRAY<STRING>", "C0 0A00 0200 0200 0400 4142 43FF"],
      ["CBOR", "C0 0600 82 624142 61FF"],
    ]) {
      const definition = define({ ...TIDES_DOCUMENT, fields: [{ name: "a", type }] });
      await app.drop(await app.save({ "a.cbor": definition.bytes }));
      await expect(app.digest).toHaveText(digestOf(definition));
      await app.input.fill(bytes);
      await expect(app.verdict).toContainText("not valid UTF-8");
      await expect(app.part('[0] "AB"')).toBeVisible();
    }
  });

  test("a truncated frame marks where more was due", async ({ app }) => {
    await app.example("A truncated frame");
    await expect(app.verdict).toContainText("Truncated");
    await expect(app.verdict).toContainText("at least 50 bytes, found only 40");
    await expect(app.byte(124)).toHaveAccessibleName("missing");
    await expect(app.part("id 7003")).toBeVisible();
  });

  test("a truncated PAC keeps the records before the cut", async ({ app }) => {
    await app.drop(await app.save({ a: tidePac(3).subarray(0, -2), b: tides.bytes }));
    await expect(app.verdict).toContainText("PAC Truncated 2 records read");
    await expect(app.cells(1)).toHaveText(["1", "Wick", /flood/, "tide 1"]);
    await expect(app.part("n 2")).toBeVisible();
  });
});

test.describe("a PAC's records", () => {
  test("ABSENT, NULL, ID and literal look different, and inherited fields are marked", async ({
    app,
  }) => {
    const looks = new Set();
    for (const word of ["ABSENT", "NULL", "ID", "LITERAL", "INHERITED"]) {
      const tag = app.table.getByText(word, { exact: true }).first();
      looks.add(
        await tag.evaluate((element) =>
          ["color", "background", "border"].map((key) => getComputedStyle(element)[key]).join(),
        ),
      );
    }
    expect(looks.size).toBe(5);
    await expect(app.table.getByRole("columnheader", { name: "INHERITED" })).toHaveText(
      /^merchant/,
    );
    await expect(app.part(/^merchant .*INHERITED/)).toBeVisible();
  });

  test("a cell leads to its bytes, and an inherited one to the common frame", async ({
    app,
    page,
  }) => {
    await app.cells(3).nth(3).click();
    await expect(app.readout).toContainText('literal "disputed"');
    await expect(app.hex.locator(".lit")).toHaveText(hex("disputed").toUpperCase().match(/../g));
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await expect(app.readout).toContainText(/Harbour Café.*common frame/s);
  });

  test("the chart accounts for every byte", async ({ app }) => {
    const chart = app.card("Where the bytes go");
    await expect(chart.getByRole("listitem").first()).toHaveText(/at\s+72 B\s+21%/);
    const sizes = (await chart.innerText()).match(/\d+(?= B)/g);
    await expect(app.verdict).toContainText(
      `${sizes.reduce((sum, size) => sum + Number(size), 0)} B`,
    );
  });
});

test("long names and values can be told apart and read, and the states are explained", async ({
  app,
  page,
}) => {
  const names = ["first", "second"].map((end) => `${"a_long_name_".repeat(8)}${end}`);
  const long = define({
    ...TIDES_DOCUMENT,
    fields: names.map((name) => ({ name, type: "STRING" })),
  });
  const text = `${"word ".repeat(100)}end`;
  await app.drop(await app.save({ a: long.encode({ [names[1]]: text }), b: long.bytes }));
  await expect(app.card("Definition").getByText("e_second")).toBeInViewport({ ratio: 1 });
  await app.cells(0).last().click();
  await expect(page.getByRole("group", { name: "In full" })).toContainText(`${names[1]} ${text}`);
  await page.getByText("What do DIRECT").click();
  await expect(page.getByRole("definition").filter({ hasText: "known size" })).toBeVisible();
});

test.describe("links", () => {
  test("a link restores the bytes, the Definition and the selection", async ({ app, page }) => {
    await app.drop(await app.save({ a: tidePac(3), b: tides.bytes }));
    await expect(app.verdict).toContainText("tides");
    await app.cells(2).last().click();
    const link = await app.copied("Copy link");
    await page.goto("about:blank");
    await page.goto(link);
    await expect(app.digest).toHaveText(digestOf(tides));
    await expect(app.readout).toContainText('"tide 2"');
  });

  test("a damaged link says so, and the example opens", async ({ app, page }) => {
    const link = await app.copied("Copy link");
    await page.goto("about:blank");
    await page.goto(link.slice(0, -9));
    await expect(app.notice).toContainText("This link is damaged");
    await expect(app.verdict).toContainText("PAC Valid 9 records");
  });
});

test("hex may have no-break spaces, and short base64 gets a hint", async ({ app, page }) => {
  await app.example("One small frame");
  await expect(app.verdict).toContainText("payment/notes");
  await app.input.fill("B0 01 02 00 4E 4F".replaceAll(" ", "\u00a0"));
  await expect(app.byte(5)).toHaveText("4F");
  await app.input.fill("4AAAQD8CAE9L");
  await expect(page.getByRole("alert")).toContainText("if this is base64");
});

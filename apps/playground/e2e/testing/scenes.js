// Every view and its main states, for the screenshots and for the accessibility checks.

const button = (page, name) => page.getByRole("button", { name }).first();
const view = (page, name) => page.getByRole("link", { name }).click();
const byte = (page, offset) => page.locator(`[role=gridcell][data-offset="${offset}"]`);

async function example(page, label, verdict) {
  await page.getByLabel("Example").selectOption({ label });
  await page.getByRole("region", { name: "Verdict" }).getByText(verdict).first().waitFor();
}

async function examplePack(page, ...buttons) {
  await view(page, "Packs");
  await button(page, "Open the example").click();
  await page.getByText("Valid", { exact: true }).waitFor();
  for (const name of buttons) await button(page, name).click();
}

/** How to reach each scene from the first view, once that has loaded. */
export const SCENES = {
  async bytes(page) {
    await page.getByRole("treeitem", { name: /^state .*ID$/ }).click();
  },
  async "bytes-editor"(page) {
    await example(page, "Adaptive integers", "harbour/buoys");
    await page.getByLabel("Edit JSON").check();
    await page.getByRole("textbox", { name: "Definition as JSON" }).waitFor();
    await byte(page, 2).click();
  },
  async "bytes-malformed"(page) {
    await example(page, "A malformed frame", "Malformed");
  },
  async "bytes-truncated"(page) {
    await example(page, "A truncated frame", "Truncated");
  },
  async "bytes-definition"(page) {
    await example(page, "A Definition in CBOR", "payment/notes");
  },
  async "bytes-mistakes"(page) {
    await page.getByLabel("Edit JSON").check();
    const wrong =
      '{ "pil": 0, "definition": "x", "version": 0,\n"fields": [{ "name": "a", "type": "U9" }] }';
    await page.getByRole("textbox", { name: "Definition as JSON" }).fill(wrong);
    await page.getByLabel("Hex or base64").fill("B0 01 02 0O 4F 4B");
    await page.getByRole("alert").nth(1).waitFor();
  },
  async records(page) {
    await view(page, "Records");
    await page.getByRole("textbox", { name: "Records as JSON" }).waitFor();
    await page.getByRole("region", { name: "Size" }).waitFor();
  },
  async "packs-empty"(page) {
    await view(page, "Packs");
    await button(page, "Choose a folder").waitFor();
  },
  "packs-overview": (page) => examplePack(page),
  async "packs-boot"(page) {
    await examplePack(page, "Boot text");
    await page.getByRole("heading", { name: "Voice", exact: true }).waitFor();
  },
  async "packs-messages"(page) {
    await examplePack(page, /^Messages/);
    await page.getByText("And back before dark?").waitFor();
  },
  async "packs-search"(page) {
    await examplePack(page, "Search");
    await page.getByRole("searchbox").fill("tide");
    await page.getByText(/\d hits/).waitFor();
  },
  async "packs-share"(page) {
    await examplePack(page, "Share");
    await page.getByText("will go").waitFor();
  },
  async "packs-import"(page) {
    await view(page, "Packs");
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Choose a file").click();
    const buffer = Buffer.from("I am Noor.\n");
    await (await chooser).setFiles({ name: "SOUL.md", mimeType: "text/markdown", buffer });
    await page.getByText("It makes a pack").waitFor();
  },
  async conformance(page) {
    await view(page, "Conformance");
    await button(page, "Run in this browser").click();
    await page.getByText(/in [\d.]+ s/).waitFor();
    await page.getByRole("searchbox").fill("padding");
    await page.getByRole("definition").first().waitFor();
  },
};

/** The widths at which each scene is looked at. */
export const SCREENS = {
  desktop: { width: 1440, height: 900 },
  phone: { width: 375, height: 740 },
};

/** Opens the site, and waits for its first example. */
export async function openSite(page, url) {
  await page.goto(url);
  await page.getByRole("treeitem", { name: /^record 0/ }).waitFor();
}

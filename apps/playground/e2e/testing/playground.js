import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** The page, as its user knows it. */
export class Playground {
  /** `folder` is where the files to drop are written. */
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    this.input = page.getByLabel("Hex or base64");
    this.verdict = this.card("Verdict");
    this.hex = page.getByRole("grid", { name: "Hex" });
    this.structure = page.getByRole("tree", { name: "Structure" });
    this.table = page.getByRole("grid", { name: "Records" });
    this.readout = page.getByRole("group", { name: "Pointed at" });
    this.digest = page.getByRole("group", { name: "Digest" }).locator("code");
    this.record = page.getByRole("textbox", { name: "record", exact: true });
    this.notice = page.getByRole("status", { name: "Notice" });
  }

  card(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  editor(name) {
    return this.page.getByRole("textbox", { name });
  }

  byte(offset) {
    return this.hex.locator(`[role=gridcell][data-offset="${offset}"]`);
  }

  part(name) {
    return this.structure.getByRole("treeitem", { name });
  }

  /** The cells of a record in the table. */
  cells(record) {
    return this.table.locator(`[role=gridcell][data-record="${record}"]`);
  }

  view(name) {
    return this.page.getByRole("link", { name }).click();
  }

  example(label) {
    return this.page.getByLabel("Example").selectOption({ label });
  }

  /** Replaces an editor's text with the keys that a person would use. */
  async write(name, text) {
    await this.editor(name).press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Writes files to disk, and gives the path of each name at the top. */
  async save(files) {
    for (const [name, content] of Object.entries(files)) {
      await mkdir(dirname(join(this.folder, name)), { recursive: true });
      await writeFile(join(this.folder, name), content);
    }
    return [...new Set(Object.keys(files).map((name) => join(this.folder, name.split("/")[0])))];
  }

  /** Drops real files or folders, as the system's file manager would. */
  async drop(paths) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 180, data });
    }
    await session.detach();
  }

  async choose(button, paths) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    await (await chooser).setFiles(paths);
  }

  download(name) {
    return this.saved(`Download ${name}`);
  }

  /** Presses a button that saves a file, and gives its bytes. */
  async saved(button) {
    const download = this.page.waitForEvent("download");
    await this.button(button).click();
    return new Uint8Array(await readFile(await (await download).path()));
  }

  /** Presses a button that copies, and gives what it copied. */
  async copied(button) {
    await this.button(button).click();
    await this.notice.getByText("copied").waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

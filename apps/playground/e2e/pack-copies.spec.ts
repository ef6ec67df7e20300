import { openPack } from "@pilpack/psi";
import { zipStorage } from "@pilpack/psi/zip";
import { messageLine, packOf } from "./testing/data.js";
import { expect, test } from "./testing/test.js";

async function savedPack(app) {
  return openPack(await zipStorage(new Blob([await app.saved("Save as a zip")])));
}

function claudeConversation(uuid, name) {
  const created_at = "2026-01-01T00:00:00Z";
  const message = { uuid: `${uuid}-1`, sender: "human", text: `About ${name}`, created_at };
  return { uuid, name, created_at, chat_messages: [message] };
}

test("an export is previewed, named, chosen from and saved", async ({ app, page }) => {
  const conversations = [claudeConversation("a", "Tides"), claudeConversation("b", "Taxes")];
  await app.drop(await app.save({ "conversations.json": JSON.stringify(conversations) }));
  await expect(app.card("Import")).toContainText("2 messages");
  await expect(app.button("Save as a zip")).toBeDisabled();
  await page.getByLabel("name:").fill("Ada");
  await page.getByLabel("Taxes").uncheck();
  const pack = await savedPack(app);
  expect((await pack.summary()).identityName).toBe("Ada");
  expect((await pack.lastMessages(5)).messages.map(({ content }) => content)).toEqual([
    "About Tides",
  ]);
});

test("an export is known in any view, however far down its keys are, unless Records opens it", async ({
  app,
}) => {
  const wordy = { summary: "On tides. ".repeat(900), ...claudeConversation("a", "Tides") };
  const paths = await app.save({ "mine.json": JSON.stringify([wordy]) });
  for (const view of ["Bytes", "Records"]) {
    await app.view(view);
    await app.drop(paths);
    await expect(app.card("Import")).toContainText("A Claude export");
    await app.button("Discard").click();
  }
  await app.view("Records");
  await app.choose("Open a file of records", paths);
  await expect(app.verdict).toContainText("Valid 1 record");
});

test("a workspace and a card are previewed and saved", async ({ app, page }) => {
  await app.drop(await app.save({ "SOUL.md": "I am Noor.\n" }));
  await page.getByLabel("name:").fill("Noor");
  expect(await (await savedPack(app)).read("identity_prompt.md")).toBe("I am Noor.\n");
  const card = { spec: "chara_card_v2", data: { name: "Wren", description: "A ferry clerk." } };
  await app.drop(await app.save({ "card.json": JSON.stringify(card) }));
  await expect(app.card("Import")).toContainText(/A character card.*for Wren/s);
});

test("a share is previewed and saved, without what is sealed or kept back", async ({
  app,
  page,
}) => {
  const files = {
    "a.md": "A",
    "b.md": "Bb",
    "secret.md": "Sealed",
    "m.jsonl": messageLine(0, "Hi"),
  };
  await app.drop(
    await app.save(packOf("a.psi", files, { sealed: ["secret.md"], messagesFile: "m.jsonl" })),
  );
  await app.button("Share").click();
  await expect(app.card("What stays")).toContainText("m.jsonl");
  await page.getByLabel("With messages").check();
  await app.button("Keep back b.md").click();
  await expect(app.card("What goes").getByRole("code")).toHaveText(["a.md", "m.jsonl"]);
  await app.button("Boot text").click();
  await page.goBack();
  await expect(app.card("What stays")).toContainText("b.md kept back by you");
  const sections = await (await savedPack(app)).sections();
  expect(sections.map(({ name }) => name)).toEqual(["a.md", "m.jsonl"]);
});

test("1,500 conversations are filtered, and ticked all or none", async ({ app, page }) => {
  const many = Array.from({ length: 1500 }, (_, n) =>
    claudeConversation(`c${n}`, `${n % 500 ? "Taxes" : "Tides"} ${n}`),
  );
  await app.drop(await app.save({ "conversations.json": JSON.stringify(many) }));
  await app.button("None").click();
  await expect(app.card("Import")).toContainText("nothing to import");
  await page.getByLabel("Filter the conversations").fill("tides");
  await app.button("All of these 3").click();
  await expect(app.card("Import").getByRole("status")).toContainText(" 3 messages");
});

test("the preview drops the sections of a chat that is unticked", async ({ app, page }) => {
  const chat = (chat_metadata) =>
    [
      { user_name: "Me", character_name: "Wren", chat_metadata },
      { name: "Me", is_user: true, mes: "Hi", send_date: "2026-01-01T00:00:00Z" },
    ]
      .map((line) => JSON.stringify(line))
      .join("\n");
  await app.drop(
    await app.save({
      "chats/plain.jsonl": chat({}),
      "chats/noted.jsonl": chat({ note_prompt: "Be brief." }),
    }),
  );
  const sections = app.card("Sections").getByRole("code");
  await expect(sections.first()).toBeVisible();
  const before = await sections.count();
  await page.getByLabel("noted").uncheck();
  await expect(sections).toHaveCount(before - 1);
});

test("a workspace with a manifest.json of something else is an import", async ({ app }) => {
  await app.drop(
    await app.save({
      "home/SOUL.md": "I am Noor.\n",
      "home/manifest.json": '{"manifest_version": 3}',
    }),
  );
  await expect(app.card("Import")).toContainText("A SOUL.md workspace");
});

test("a zip that is cut is explained", async ({ app }) => {
  await app.drop(await app.save({ "a.zip": `PK\x03\x04${"\0".repeat(200)}` }));
  await expect(app.notice).toContainText("it was cut short");
});

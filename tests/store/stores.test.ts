import fc from "fast-check";
import { expect, vi } from "vitest";
import type { Message } from "../../src/server/store/index.js";
import { type Change, dailySeed, memoryStore, readText, type Store } from "../../src/session/index.js";
import { create, forBothStores, keyOf, PLAIN, ROOMY, rowsOf, scoreWith, usePostgres } from "./support.js";

const test = forBothStores(usePostgres());
const append = (text: string): Change[] => [{ type: "append", name: "run.log", text }];

test("all that was stored is there after closing", async ({ open }) => {
  const first = await open();
  const [id, score] = [await create(first, "민아 K"), await scoreWith(70, { seed: "'); --\u0000\\" })];
  const [hostKey, secret] = [(await first.hostKey()).getPublicSSH(), await first.secret()];
  const lease = (await first.claim(id))!;
  const progress = { dailies: [{ seed: "2031-05-17", run: "a" }], playing: true };
  await Promise.all([lease.files.write(append("한 줄")), lease.note(progress), first.post(id, score)]);
  await first.files.write([{ type: "replace", name: "crashes/1.txt", data: "oops" }]);
  await first.share(id, score.id, true);
  await first.close();

  const store = await open();
  expect([(await store.hostKey()).getPublicSSH(), await store.secret()]).toEqual([hostKey, secret]);
  for (const by of [{ id }, keyOf("민아 K"), { name: "민아_k" }])
    expect(await store.account(by)).toMatchObject({
      id,
      name: "민아 K",
      keys: lease.account.keys,
      ban: null,
      ...progress,
    });
  expect(await store.table(PLAIN)).toEqual([{ name: "민아 K", ...score, shared: true }]);
  expect(await readText(store.filesOf(id), "run.log")).toBe("한 줄");
  expect(await store.files.list("crashes")).toEqual([{ name: "crashes/1.txt", bytes: 4 }]);
  await store.check();
});

test("files behave as those in memory do", async ({ open }) => {
  const store = await open();
  const names = ["a", "a.safe", "runs/b", "runs/c", "runs2/d"];
  const name = fc.constantFrom(...names);
  const change: fc.Arbitrary<Change> = fc.oneof(
    fc.record({ type: fc.constant("replace"), name, data: fc.oneof(fc.string({ unit: "grapheme" }), fc.uint8Array()) }),
    {
      weight: 3,
      arbitrary: fc.record({ type: fc.constant("append"), name, text: fc.string(), lasting: fc.boolean() }),
    },
    fc.record({ type: fc.constant("move"), name, to: fc.constantFrom("a", "a.safe") }),
    fc.record({ type: fc.constant("remove"), name }),
  );
  const contents = async (files: Store) => [
    await Promise.all(names.map(async (each) => [await files.has(each), await files.read(each)])),
    (await files.list("runs")).sort((a, b) => a.name.localeCompare(b.name)),
  ];
  const [{ files }, model] = [(await store.claim(await create(store, "Ada")))!, memoryStore()];
  for (const changes of fc.sample(fc.array(change, { maxLength: 5 }), { seed: 20, numRuns: 40 })) {
    await Promise.all([files.write(changes), model.write(changes)]);
    expect(await contents(files)).toEqual(await contents(model));
  }
});

test("a name and a key belong to one account, even when asked for at once", async ({ open }) => {
  const store = await open();
  const ask = (name: string, key: string) => store.create({ name, key: keyOf(key), origin: key, most: ROOMY });
  const outcomes = async (...asked: ReturnType<typeof ask>[]) =>
    (await Promise.all(asked)).map((made) => (typeof made === "string" ? made : "made")).sort();
  expect(await outcomes(ask("Ada", "1"), ask("a.da", "2"), ask("ÁDA", "3"))).toEqual(["made", "taken", "taken"]);
  expect(await outcomes(ask("Bo", "4"), ask("Cy", "4"))).toEqual(["has-account", "made"]);
  const ids = [await create(store, "Di"), await create(store, "Ed")];
  expect((await Promise.all(ids.map((id) => store.rename(id, "Flo")))).sort()).toEqual([false, true]);
  expect(await store.rename((await store.account({ name: "Flo" }))!.id, "FLO")).toBe(true);
});

test("new accounts are limited in all and by origin, and removing one gives no try back", async ({ open }) => {
  const store = await open();
  const most = { inAll: 3, fromOriginInADay: 2 };
  const ask = (name: string, origin: string) => store.create({ name, key: keyOf(name), origin, most });
  const made = await Promise.all(["Ada", "Bo", "Cy", "Di"].map((name) => ask(name, "one")));
  expect(made.filter((each) => each === "address-full")).toHaveLength(2);
  await store.remove(made.find((each) => typeof each !== "string")!.id);
  expect([
    await ask("Ed", "one"),
    await ask("Flo", "two"),
    await ask("Gil", "two"),
    await ask("Hal", "three"),
  ]).toMatchObject(["address-full", { name: "Flo" }, { name: "Gil" }, "accounts-full"]);
});

test("only the latest claim can write, and it finds all that the one before wrote", async ({ open }) => {
  const store = await open();
  const id = await create(store, "Ada");
  const first = (await store.claim(id))!;
  await first.files.write(append("1"));
  const racing = first.files.write(append("2")).then(
    () => "12",
    () => "1",
  );
  const second = (await store.claim(id))!;
  expect(await readText(second.files, "run.log")).toBe(await racing);
  expect(second.account.epoch).toBeGreaterThan(first.account.epoch);

  const late = [first.files.write(append("x")), first.files.write([]), first.note({ dailies: [], playing: true })];
  const outcomes = await Promise.allSettled([...late, second.files.write(append("3"))]);
  expect(outcomes).toMatchObject([...late.map(() => ({ reason: { code: "taken-over" } })), { status: "fulfilled" }]);
  expect(await readText(second.files, "run.log")).toBe(`${await racing}3`);
  expect(await store.account({ id })).toMatchObject({ playing: false });
});

test("a key moves between accounts, and a code works once, in time, while no key was lost", async ({ open }) => {
  const store = await open();
  const [ada, bo] = [await create(store, "Ada"), await create(store, "Bo")];
  const soon = new Date(Date.now() + 60_000);
  await store.setCode(ada, "old", soon);
  await store.setCode(ada, "new", soon);
  await store.setCode(bo, "late", new Date(Date.now() - 1));
  const taken = await Promise.all(["old", "late", "new", "new"].map((hash) => store.takeCode(hash)));
  expect(taken.filter(Boolean)).toEqual([ada]);

  await store.setCode(bo, "moved", soon);
  await store.addKey(ada, keyOf("Bo"));
  expect([
    await store.account({ id: ada }),
    await store.account({ id: bo }),
    await store.takeCode("moved"),
  ]).toMatchObject([{ keys: [keyOf("Ada"), keyOf("Bo")] }, { keys: [] }, null]);
  await store.setCode(ada, "removed", soon);
  await store.removeKey(bo, keyOf("Ada").fingerprint);
  await store.removeKey(ada, keyOf("Bo").fingerprint);
  expect([await store.account({ id: ada }), await store.takeCode("removed")]).toMatchObject([
    { keys: [keyOf("Ada")] },
    null,
  ]);
});

test("a score counts once, each table has an account's best, and the next moves up when it is removed", async ({
  open,
}) => {
  const store = await open();
  const [ada, bo, day] = [await create(store, "Ada"), await create(store, "Bo"), dailySeed()];
  const [best, daily] = [await scoreWith(900), await scoreWith(100, { daily: true, seed: day })];
  await Promise.all([best, best, await scoreWith(800), daily].map((score) => store.post(ada, score)));
  await store.post(bo, await scoreWith(900, { id: "tie", endedAt: "2020-01-01T00:00:00.000Z" }));
  await store.post(bo, await scoreWith(5000, { pack: "easy" }));
  await store.post(bo, await scoreWith(200, { seed: day }));
  expect((await store.scoresOf(ada)).map(({ points }) => points)).toEqual([900, 800, 100]);
  expect(await rowsOf(store)).toEqual(["Bo 900", "Ada 900"]);
  expect(await rowsOf(store, { pack: null, day })).toEqual(["Ada 100"]);
  expect(await rowsOf(store, { pack: "easy", day: null })).toEqual(["Bo 5000"]);

  expect([await store.removeScore(best.id), await store.removeScore(best.id)]).toEqual([true, false]);
  await store.setBan(bo, { reason: "rude", at: "2031-01-01T00:00:00.000Z" });
  expect(await rowsOf(store)).toEqual(["Ada 800"]);
  await store.setBan(bo, null);
  expect(await rowsOf(store)).toEqual(["Bo 900", "Ada 800"]);
});

test("a removed account leaves nothing, and its writer cannot bring it back", async ({ open }) => {
  const store = await open();
  const [id, score] = [await create(store, "Ada"), await scoreWith(1)];
  const lease = (await store.claim(id))!;
  await Promise.all([lease.files.write(append("1")), store.post(id, score), store.share(id, score.id, true)]);
  await store.remove(id);
  await expect(lease.files.write(append("2"))).rejects.toMatchObject({ code: "taken-over" });
  await Promise.all([store.post(id, score), store.addKey(id, keyOf("late")), store.share(id, "late", true)]);
  const left = [store.account({ id }), store.account(keyOf("late")), store.claim(id), store.sharerOf(score.id)];
  expect(await Promise.all([...left, store.filesOf(id).read("run.log")])).toEqual(Array(5).fill(null));
  expect(await rowsOf(store)).toEqual([]);
  await create(store, "Ada");
});

test("merging moves keys, scores, daily tries and shares", async ({ open }) => {
  const store = await open();
  const [from, into] = [await create(store, "Ada"), await create(store, "Bo")];
  const tries = (run: string, ...seeds: string[]) => seeds.map((seed) => ({ seed, run }));
  await (await store.claim(from))!.note({ dailies: tries("a", "1", "2"), playing: false });
  await (await store.claim(into))!.note({ dailies: tries("b", "2", "3"), playing: true });
  await Promise.all([store.post(from, await scoreWith(9)), store.post(into, await scoreWith(5))]);
  await store.share(from, "r1", true);
  await store.share(into, "r1", false);
  await store.merge(into, into);
  await store.merge(from, into);
  expect(await store.account(keyOf("Ada"))).toMatchObject({
    ...{ id: into, playing: true, keys: { length: 2 } },
    dailies: [...tries("a", "1"), ...tries("b", "2", "3")],
  });
  expect([await rowsOf(store), await store.sharedRunsOf(into), await store.account({ id: from })]).toEqual([
    ["Bo 9"],
    ["r1"],
    null,
  ]);
});

test("a process hears of changes and of messages of any length, in order", async ({ open }) => {
  const store = await open();
  const id = await create(store, "Ada");
  const heard: Message[] = [];
  await store.listen((message) => heard.push(message));
  const changes = [
    () => store.claim(id),
    () => store.rename(id, "Bo"),
    () => store.addKey(id, keyOf("2")),
    () => store.removeKey(id, keyOf("2").fingerprint),
    () => store.setBan(id, { reason: "", at: "" }),
    () => store.remove(id),
  ];
  for (const change of changes) {
    await change();
    await vi.waitFor(() => expect(heard.splice(0)).toEqual([{ type: "changed", account: id }]), 30_000);
  }
  const messages = ["가".repeat(3000), "same", "same", "x".repeat(200_000), "last"].map(
    (text) => ({ type: "announce", text }) as const,
  );
  await store.send("0123456789abcdef", { type: "announce", text: "for another" });
  await Promise.all(messages.map((message) => store.send(null, message)));
  await vi.waitFor(() => expect(heard).toEqual(messages), 30_000);
});

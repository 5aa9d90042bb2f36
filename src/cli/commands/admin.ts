import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import {
  type AdminReply,
  type AdminRequest,
  carryOut,
  importIntoPostgres,
  type ImportReport,
  jsonLog,
  LONGEST_ANNOUNCEMENT,
  NAME_WIDTH,
  openPostgres,
  RECOVERY_HOURS,
  requestOfFolder,
} from "../../server/index.js";
import type { Translator } from "../../text/index.js";
import { badUsage, Failure } from "../failure.js";
import { addSharedFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { print, printJson, warn } from "../output.js";
import { columns } from "../reports/layout.js";
import { addDatabaseFlag, databaseOf, explainingStore, folderOf, type StoreFlags } from "../store-flags.js";

const WHO_COLUMNS = ["name", "account", "address", "since", "stage", "process"] as const;
const SCORES_LISTED = 10;

export function define(admin: Command, t: Translator): void {
  const add = (name: AdminRequest["command"] | "import", usage = ""): Command => {
    const command = admin.command(`${name} ${usage}`).description(t(`admin.${name}`));
    return addSharedFlags(addDatabaseFlag(command, t), t, "json", "save-dir");
  };
  const ask = (request: AdminRequest, flags: StoreFlags): Promise<void> => askAndPrint(t, request, flags);

  admin.helpCommand(false);
  add("who").action((flags: StoreFlags) => ask({ command: "who" }, flags));
  add("announce", "<text...>").action((words: string[], flags: StoreFlags) =>
    ask({ command: "announce", text: words.join(" ") }, flags),
  );
  add("ban", "<account>")
    .option("--reason <text>", t("admin.flag.reason"))
    .action((account: string, flags: StoreFlags & { reason?: string }) =>
      ask({ command: "ban", account, reason: flags.reason ?? "" }, flags),
    );
  for (const command of ["unban", "recover", "remove-account"] as const)
    add(command, "<account>").action((account: string, flags: StoreFlags) => ask({ command, account }, flags));
  add("rename", "<account> <name>").action((account: string, name: string, flags: StoreFlags) =>
    ask({ command: "rename", account, name }, flags),
  );
  add("remove-score", "<run>").action((run: string, flags: StoreFlags) => ask({ command: "remove-score", run }, flags));
  add("import", "[folder]").action((folder: string | undefined, flags: StoreFlags) =>
    importAndPrint(t, { ...flags, saveDir: folder ?? flags.saveDir }),
  );
  addExamples(admin, t, [
    ["colosseum admin who --save-dir /var/lib/colosseum", t("admin.example.who")],
    [
      "colosseum admin import --save-dir /var/lib/colosseum --database postgres://HOST/colosseum",
      t("admin.example.import"),
    ],
  ]);
}

async function askAndPrint(t: Translator, request: AdminRequest, flags: StoreFlags): Promise<void> {
  const url = databaseOf(flags);
  // Removing an account from the wrong world cannot be undone.
  if (url && flags.saveDir && !flags.database) throw badUsage(t("admin.error.two-stores"));
  const log = jsonLog(warn);
  const asking = url
    ? openPostgres(url, log).then((store) => carryOut(store, request).finally(() => store.close()))
    : requestOfFolder(serverFolder(t, flags), request, log);
  const reply = await explainingStore(t, asking);
  if (reply.flaw) throw new Failure(complaintOf(t, request, reply).join("\n"));
  if (flags.json) printJson(request.command === "who" ? reply.players : reply);
  else print(...linesOf(t, request, reply));
}

/** The save folder, or the `server/` in it. A slip in the path must not make a new, empty world. */
function serverFolder(t: Translator, flags: StoreFlags): string {
  const inner = folderOf(flags);
  const found = [inner, join(inner, "..")].find((dir) => existsSync(join(dir, "accounts")));
  if (!found) throw new Failure(t("admin.error.no-folder", { dir: inner }));
  return found;
}

function complaintOf(t: Translator, request: AdminRequest, { flaw, account, scores = [] }: AdminReply): string[] {
  const [, subject = ""] = Object.values(request);
  if (flaw === "name-length") return [t("server.name.length", NAME_WIDTH)];
  if (flaw === "name-letters") return [t("server.name.letters")];
  if (flaw === "name-taken") return [t("server.name.taken")];
  if (flaw === "text-length") return [t("admin.error.text-length", { most: LONGEST_ANNOUNCEMENT })];
  if (flaw === "no-account") return [t("admin.error.no-account", { subject })];
  if (!account) return [t("admin.error.no-score", { subject })];
  const rows = scores.slice(0, SCORES_LISTED).map(({ id, points, endedAt }) => [id, points, endedAt.slice(0, 10)]);
  return [t("admin.error.which-score", { name: account.name, count: scores.length }), ...columns(rows, "lrl")];
}

function linesOf(t: Translator, { command }: AdminRequest, reply: AdminReply): string[] {
  const { account, players = [], name = "", code } = reply;
  if (command !== "who") {
    const facts = { name: account?.name ?? "", to: name, count: players.length, hours: RECOVERY_HOURS };
    return [...(code ? [code] : []), t(`admin.${command}.done`, facts)];
  }
  if (players.length === 0) return [t("admin.who.nobody")];
  const rows = players.map((player) => {
    const shown = {
      ...player,
      name: t.plain(player.name ?? t("admin.who.guest")),
      since: `${player.since.slice(0, 19)}Z`,
    };
    return WHO_COLUMNS.map((column) => shown[column] ?? "-");
  });
  return columns([WHO_COLUMNS.map((column) => t(`admin.who.${column}`)), ...rows], "llllrl", "");
}

async function importAndPrint(t: Translator, flags: StoreFlags): Promise<void> {
  const url = databaseOf(flags);
  if (!url) throw badUsage(t("serve.error.needs-database", { what: "admin import" }));
  const report = await explainingStore(t, importIntoPostgres(serverFolder(t, flags), url));
  if (flags.json) printJson(report);
  else print(...importLines(t, report));
  if (report.damaged.length > 0)
    throw new Failure(report.damaged.map((file) => t("admin.import.damaged", { file })).join("\n"));
}

function importLines(t: Translator, report: ImportReport): string[] {
  const { accounts, skipped, files, scores, hostKey } = report;
  return [
    t("admin.import.done", { accounts, files, scores }),
    ...(skipped > 0 ? [t("admin.import.skipped", { count: skipped })] : []),
    t(`admin.import.key.${hostKey}`),
    ...report.renamed.map((change) => t("admin.import.renamed", change)),
    ...report.keysInUse.map((key) => t("admin.import.key-in-use", key)),
  ];
}

import type { Command } from "commander";
import { type Account, type Applicant, CODE_MINUTES, describeKey, tryCode, tryName } from "../../ssh/index.js";
import { Failure } from "../failure.js";
import { addSwitches, type Remote } from "./flags.js";

/** What the Account screen does, for screen readers and scripts. */
export function defineAccount(program: Command, remote: Remote): void {
  const { t, visit, arena } = remote;
  const applicant = (): Applicant => {
    if (!visit.key) throw new Failure(`${t("server.error.no-key")} ${t("server.guest.get-a-key")}`);
    return { arena, visit, key: visit.key };
  };
  const account = (): Account => {
    const found = arena.accounts.withKey(applicant().key);
    if (!found) throw new Failure(t("server.error.no-account"));
    return found;
  };
  const welcome = (complaint: string | null): void => {
    if (complaint) throw new Failure(complaint);
    visit.print(t("server.greeting", { name: account().name }));
  };
  const define = (usage: string, name: "name" | "keys" | "add-key" | "remove-key" | "join"): Command =>
    addSwitches(program.command(`${name} ${usage}`).description(t(`server.command.${name}`)), t);

  define("<name...>", "name").action((words: string[]) => welcome(tryName(t, applicant(), words.join(" "))));
  define("", "keys").action(() => {
    visit.print(...account().keys.map((key) => `${key.fingerprint}  ${describeKey(t, key, visit.key)}`));
  });
  define("", "add-key").action(() => {
    visit.print(arena.codes.issue(account().id));
    visit.warn(t("server.code.how", { minutes: CODE_MINUTES }));
  });
  define("<fingerprint>", "remove-key").action((fingerprint: string) => {
    const key = account().keys.find((each) => each.fingerprint === fingerprint);
    if (!key) throw new Failure(t("server.error.no-such-key"));
    if (key.fingerprint === visit.key?.fingerprint) throw new Failure(t("server.keys.in-use"));
    arena.removeKey(visit, account(), key);
    visit.print(t("server.keys.removed"));
  });
  define("<code>", "join")
    .option("--force", t("server.flag.force"))
    .action((code: string, { force }: { force?: true }) => {
      const { name, keys } = arena.accounts.withKey(visit.key) ?? { name: "", keys: [] };
      if (keys.length === 1 && !force) {
        throw new Failure(`${t("server.join.last-key", { name })} ${t("server.error.needs-force")}`);
      }
      welcome(tryCode(t, applicant(), code));
    });
}

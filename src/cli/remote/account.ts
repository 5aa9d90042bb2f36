import type { Command } from "commander";
import { type Account, type Applicant, CODE_MINUTES, describeKey, tryCode, tryName } from "../../server/index.js";
import { Failure } from "../failure.js";
import { addSwitches, type Remote } from "./flags.js";

/** What the Account screen does, for screen readers and scripts. */
export function defineAccount(program: Command, remote: Remote): void {
  const { t, session, world } = remote;
  const applicant = (): Applicant => {
    if (!session.key)
      throw new Failure(
        `${t("server.error.no-key")} ${t(session.hasUnusedKey ? "server.guest.unused-key" : "server.guest.get-a-key")}`,
      );
    return { world, session, key: session.key };
  };
  const account = (): Account => {
    const found = world.accounts.withKey(applicant().key);
    if (!found) throw new Failure(t("server.error.no-account"));
    return found;
  };
  const welcome = async (complaint: string | null): Promise<void> => {
    if (complaint) throw new Failure(complaint);
    await world.documents.writes.emptied();
    session.print(t("server.greeting", { name: account().name }));
  };
  const define = (usage: string, name: "name" | "keys" | "add-key" | "remove-key" | "join"): Command =>
    addSwitches(program.command(`${name} ${usage}`).description(t(`server.command.${name}`)), t);

  define("<name...>", "name").action((words: string[]) => welcome(tryName(t, applicant(), words.join(" "))));
  define("", "keys").action(() => {
    session.print(...account().keys.map((key) => `${key.fingerprint}  ${describeKey(t, key, session.key)}`));
  });
  define("", "add-key").action(() => {
    session.print(world.codes.issue(account().id));
    session.warn(t("server.code.how", { minutes: CODE_MINUTES }));
  });
  define("<fingerprint>", "remove-key").action(async (fingerprint: string) => {
    const key = account().keys.find((each) => each.fingerprint === fingerprint);
    if (!key) throw new Failure(t("server.error.no-such-key"));
    if (key.fingerprint === session.key?.fingerprint) throw new Failure(t("server.keys.in-use"));
    world.removeKey(session, account(), key);
    await world.documents.writes.emptied();
    session.print(t("server.keys.removed"));
  });
  define("<code>", "join")
    .option("--force", t("server.flag.force"))
    .action((code: string, { force }: { force?: true }) => {
      const { name, keys } = world.accounts.withKey(session.key) ?? { name: "", keys: [] };
      if (keys.length === 1 && !force) {
        throw new Failure(`${t("server.join.last-key", { name })} ${t("server.error.needs-force")}`);
      }
      return welcome(tryCode(t, applicant(), code));
    });
}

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
  const account = async (): Promise<Account> => {
    const found = await world.accountOf(applicant().key);
    if (!found) throw new Failure(t("server.error.no-account"));
    if (found.ban) throw new Failure(t("server.bye.banned"));
    return found;
  };
  const welcome = async (trying: Promise<string | null>): Promise<void> => {
    const complaint = await trying;
    if (complaint) throw new Failure(complaint);
    session.print(t("server.greeting", { name: (await account()).name }));
  };
  const define = (usage: string, name: "name" | "keys" | "add-key" | "remove-key" | "join"): Command =>
    addSwitches(program.command(`${name} ${usage}`).description(t(`server.command.${name}`)), t);

  define("<name...>", "name").action((words: string[]) => welcome(tryName(t, applicant(), words.join(" "))));
  define("", "keys").action(async () => {
    session.print(...(await account()).keys.map((key) => `${key.fingerprint}  ${describeKey(t, key, session.key)}`));
  });
  define("", "add-key").action(async () => {
    session.print(await world.issueCode((await account()).id));
    session.warn(t("server.code.how", { minutes: CODE_MINUTES }));
  });
  define("<fingerprint>", "remove-key").action(async (fingerprint: string) => {
    const { id, keys } = await account();
    const key = keys.find((each) => each.fingerprint === fingerprint);
    if (!key) throw new Failure(t("server.error.no-such-key"));
    if (key.fingerprint === session.key?.fingerprint) throw new Failure(t("server.keys.in-use"));
    await world.removeKey(session, id, key);
    session.print(t("server.keys.removed"));
  });
  define("<code>", "join")
    .option("--force", t("server.flag.force"))
    .action(async (code: string, { force }: { force?: true }) => {
      const { name, keys } = (await world.accountOf(session.key)) ?? { name: "", keys: [] };
      if (keys.length === 1 && !force) {
        throw new Failure(`${t("server.join.last-key", { name })} ${t("server.error.needs-force")}`);
      }
      return welcome(tryCode(t, applicant(), code));
    });
}

import { must } from "../../lib/index.js";
import { switchRun, type WaitingRun, waitingRuns } from "../../session/index.js";
import {
  type Canvas,
  Dialog,
  drawPage,
  type Key,
  Menu,
  type MenuItem,
  moveHint,
  Prompt,
  type Screen,
  type Ui,
} from "../../ui/index.js";
import type { Account, AccountKey } from "../store/index.js";
import type { Session } from "../transport/index.js";
import {
  type Applicant,
  CODE_MINUTES,
  describeKey,
  describeWaiting,
  type Seat,
  tryCode,
  tryName,
  tryNameOrCode,
  unlessAway,
} from "../world/index.js";
import { askStore } from "./ask-store.js";

const LONGEST_ANSWER = 24;
const ABOUT_ROWS = 4;

interface Entry extends MenuItem {
  about: string;
}

export interface KeyHolder extends Applicant {
  /** Opens the game again, under the account that the key now stands for. */
  reopen(ui: Ui): void;
}

/** For a key with no account. */
export function askWho(ui: Ui, applicant: KeyHolder, onCancel?: () => void): void {
  const { t } = ui;
  ui.push(
    new Prompt(ui, {
      title: t("server.welcome.title"),
      text: t("server.welcome.text"),
      maxLength: LONGEST_ANSWER,
      check: (typed) => tryNameOrCode(t, applicant, typed),
      submit: () => applicant.reopen(ui),
      onCancel,
    }),
  );
}

export function tellGuest(ui: Ui, { key, hasUnusedKey }: Session, onClose?: () => void): void {
  const { t } = ui;
  const text = [
    t("server.guest.notice"),
    "",
    t(`server.guest.${key ? "name-later" : hasUnusedKey ? "unused-key" : "get-a-key"}`),
  ];
  ui.push(new Dialog(ui, { title: t("server.guest.title"), text, onCancel: onClose }));
}

export class AccountScreen implements Screen {
  private readonly menu = new Menu(() => this.entries());
  private waiting: WaitingRun[] = [];

  constructor(
    private readonly ui: Ui,
    private readonly applicant: KeyHolder,
    private readonly seat: Seat,
  ) {
    // There are seldom any, so the screen does not wait to hear.
    waitingRuns(seat.saves).then(
      (runs) => {
        this.waiting = runs;
        ui.redraw();
      },
      () => {},
    );
  }

  private get account(): Account {
    return must(this.seat.account);
  }

  draw(canvas: Canvas): void {
    const { ui } = this;
    const { t } = ui;
    const inside = drawPage(canvas, ui, t("server.account"), [
      moveHint(ui),
      ["confirm", t("frame.choose"), "keyboard"],
      ["back", t("menu.back")],
    ]);
    const page = inside.centered(74, inside.height);
    const top = page.paragraph(Number(page.height > 16), t("server.account.intro"), "info") + 1;
    const rows = Math.min(this.menu.heightIn(canvas), page.height - top - ABOUT_ROWS);
    this.menu.draw(page.region(0, top, page.width, rows));
    page.paragraph(top + rows + 1, this.menu.selected?.about ?? "", "dim");
  }

  onKey(key: Key): void {
    if (key.action === "back") this.ui.close(this);
    else this.menu.onKey(key);
  }

  private entries(): Entry[] {
    const { t } = this.ui;
    return [
      {
        label: t("server.name"),
        detail: t.plain(this.account.name),
        about: t("server.name.about"),
        choose: () => this.askForName(),
      },
      { label: t("server.keys.add"), about: t("server.keys.add.about"), choose: () => this.showCode() },
      { label: t("server.join"), about: t("server.join.about"), choose: () => this.askForCode() },
      ...this.waiting.map((run) => this.waitingEntry(run)),
      ...this.account.keys.map((key) => this.keyEntry(key)),
    ];
  }

  private waitingEntry(run: WaitingRun): Entry {
    const { ui, applicant, account } = this;
    const swap = (): Promise<void> =>
      applicant.world.editFiles(applicant.session, account.id, (files) => switchRun(files, run.id));
    return {
      label: describeWaiting(ui.say, run),
      about: ui.t("server.waiting.about"),
      // The seat is given up for the swap, so the game must be opened again even if that fails.
      choose: () => ui.wait(unlessAway(swap(), undefined), () => applicant.reopen(ui)),
    };
  }

  private keyEntry(key: AccountKey): Entry {
    const { t } = this.ui;
    const inUse = key.fingerprint === this.applicant.key.fingerprint;
    return {
      label: describeKey(t, key, this.applicant.key),
      detail: t.plain(`${key.fingerprint.slice(0, 23)}…`),
      about: `${key.fingerprint} ${t(inUse ? "server.keys.in-use" : "server.keys.remove.about")}`,
      disabled: inUse,
      choose: () => this.askToRemove(key),
    };
  }

  private askForName(): void {
    const { ui, applicant } = this;
    const { t } = ui;
    ui.push(
      new Prompt(ui, {
        title: t("server.name"),
        text: t("server.name.letters"),
        value: this.account.name,
        maxLength: LONGEST_ANSWER,
        check: (typed) => tryName(t, applicant, typed),
        submit() {},
      }),
    );
  }

  private showCode(): void {
    const { ui } = this;
    const { t } = ui;
    askStore(ui, this.applicant.world.issueCode(this.account.id), (code) => {
      const text = [{ text: code, style: "title" } as const, "", t("server.code.how", { minutes: CODE_MINUTES })];
      ui.push(new Dialog(ui, { title: t("server.keys.add"), text }));
    });
  }

  private askForCode(): void {
    const { ui, applicant, account } = this;
    const { t } = ui;
    const loss = account.keys.length === 1 ? ` ${t("server.join.last-key", { name: account.name })}` : "";
    ui.push(
      new Prompt(ui, {
        title: t("server.join"),
        text: t("server.join.ask") + loss,
        maxLength: LONGEST_ANSWER,
        check: (typed) => tryCode(t, applicant, typed),
        submit: () => applicant.reopen(ui),
      }),
    );
  }

  private askToRemove(key: AccountKey): void {
    const { ui, account } = this;
    const { t } = ui;
    const { world, session } = this.applicant;
    ui.push(
      new Dialog(ui, {
        title: t("server.keys.remove"),
        text: [{ text: key.fingerprint, style: "strong" }, "", t("server.keys.remove.text")],
        style: "warning",
        choices: [
          { label: t("server.keys.keep") },
          { label: t("server.keys.remove"), choose: () => askStore(ui, world.removeKey(session, account.id, key)) },
        ],
      }),
    );
  }
}

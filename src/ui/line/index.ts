import { noticeText } from "../../play/index.js";
import { present } from "../../text/index.js";
import { mainMenu, type Opening, openRun } from "./menu.js";
import { Goodbye, Talk, type TalkOptions } from "./talk.js";

export { readLines } from "./reader.js";
export { Goodbye, Talk };

export interface LineModeOptions extends TalkOptions {
  /** Said under the title, such as who is playing. */
  greeting?: string;
  start?: Opening;
}

/** The whole game in plain lines, for screen readers and dumb terminals. It ends when the player quits or the input does. */
export async function runLineMode(options: LineModeOptions): Promise<void> {
  const talk = new Talk(options);
  const { t, player } = talk;
  try {
    talk.quote(
      t("line.title"),
      ...present([options.greeting && t.plain(options.greeting)]),
      ...player.takeNotices().map((notice) => noticeText(t, notice)),
    );
    if (options.start) await openRun(talk, options.start);
    await mainMenu(talk);
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
  } finally {
    await talk.close();
  }
}

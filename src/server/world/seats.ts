import { faultOf, type Log } from "../log.js";
import type { Lease } from "../store/index.js";
import type { Credential, Session } from "../transport/index.js";
import { Patience } from "./patience.js";
import { isCutOff, Seat, type Shared } from "./seat.js";

export interface SeatsOptions extends Shared {
  log: Log;
  /** Gives the key an account without asking anything. Null for a key that must be asked for a name. */
  signUpFor(session: Session, key: Credential): (() => Promise<string | null>) | null;
  onChange(): void;
  onStored?(ms: number): void;
}

/** Who is playing in this process. An account has one seat in the whole world, and the latest to come has it. */
export class Seats implements Iterable<Seat> {
  private readonly seats = new Set<Seat>();
  private readonly byAccount = new Map<string, Seat>();
  /** By account, when those who are leaving it or claiming it here will be done. */
  private readonly busy = new Map<string, Promise<unknown>>();
  private guests = 0;

  constructor(private readonly options: SeatsOptions) {}

  get size(): number {
    return this.seats.size;
  }

  [Symbol.iterator](): Iterator<Seat> {
    return this.seats.values();
  }

  of(account: string): Seat | undefined {
    return this.byAccount.get(account);
  }

  /** Waits for as long as the store is away. Null if the session ends first, or is sent away. */
  async take(session: Session): Promise<Seat | null> {
    let seat: Seat | null = null;
    const patience = new Patience(() => session.over || (seat !== null && !this.seats.has(seat)));
    const stopTelling = patience.onOutage(() => session.warn(session.t("server.away.waiting")));
    try {
      seat = await this.seatFor(session, patience);
      await seat?.ready;
      if (seat && !session.over) return seat;
    } catch (error) {
      if (seat) this.leave(seat, false);
      if (!isCutOff(error)) throw error;
    } finally {
      stopTelling();
    }
    if (seat) this.leave(seat, false);
    return null;
  }

  leave(seat: Seat, willingly: boolean): void {
    if (!this.seats.delete(seat)) return;
    const id = seat.account?.id ?? `guest ${seat.number}`;
    if (this.byAccount.get(id) === seat) this.byAccount.delete(id);
    const left = seat.leave(willingly).catch((error: unknown) => this.options.log("fault", { error: faultOf(error) }));
    this.markBusy(id, left);
    this.options.onChange();
  }

  /** Sends away whoever has the account here, but for `spared`, who is only unseated. Settles once they have written all. */
  async vacate(account: string, spared?: unknown): Promise<void> {
    for (;;) {
      const seat = this.of(account);
      if (seat && seat.session !== spared) seat.session.dismiss("taken-over");
      if (seat) this.leave(seat, false);
      if (!this.busy.has(account)) return;
      await this.busy.get(account);
    }
  }

  /** Reads the account again for whoever has it here. If the store is away, its return will ask again. */
  async refresh(account: string): Promise<void> {
    const seat = this.of(account);
    await this.options.store.account({ id: account }).then(
      (now) => seat?.refresh(now),
      () => {},
    );
  }

  /** Settles once all who have left have written what they could. */
  async settled(): Promise<void> {
    await Promise.all(this.busy.values());
  }

  private async seatFor(session: Session, patience: Patience): Promise<Seat | null> {
    const { key } = session;
    const account = key && (await patience.retry(() => this.options.store.account(key)));
    if (account?.ban) session.dismiss("banned");
    if (session.over) return null;
    if (!account) return this.add(session, patience, null);
    const lease = await this.claim(account.id, patience);
    return lease ? this.add(session, patience, lease) : this.seatFor(session, patience);
  }

  /** Of two claims that cross, the store lets only the later write, and `refresh` sends the other away. */
  private async claim(account: string, patience: Patience): Promise<Lease | null> {
    await this.vacate(account);
    return patience.retry(() => this.options.store.claim(account));
  }

  private add(session: Session, patience: Patience, lease: Lease | null): Seat {
    const { options } = this;
    const makeAccount = !lease && session.key && options.signUpFor(session, session.key);
    const signUp = async (): Promise<Lease | null> => {
      const id = makeAccount && (await patience.retry(makeAccount));
      const claimed = id ? await this.claim(id, patience) : null;
      if (claimed && this.seats.has(seat)) this.register(claimed, seat);
      return claimed;
    };
    const seat: Seat = new Seat(options, {
      ...{ session, lease, patience, onStored: options.onStored },
      number: lease ? 0 : ++this.guests,
      signUp: makeAccount ? signUp : undefined,
    });
    this.seats.add(seat);
    session.log("play", { account: lease?.account.id ?? null, name: lease?.account.name });
    if (lease) this.register(lease, seat);
    options.onChange();
    return seat;
  }

  private register({ account: { id, epoch } }: Lease, seat: Seat): void {
    const rival = this.of(id);
    if (rival?.account && rival.account.epoch > epoch) return seat.session.dismiss("taken-over");
    rival?.session.dismiss("taken-over");
    this.byAccount.set(id, seat);
    // What was said of the account while the claim was on its way found nobody here.
    void this.refresh(id);
  }

  private markBusy(account: string, work: Promise<void>): void {
    const done: Promise<unknown> = Promise.all([this.busy.get(account), work]).then(
      () => this.busy.get(account) === done && this.busy.delete(account),
    );
    this.busy.set(account, done);
  }
}

import { FOV } from "rot-js/lib/index.js";
import { kept } from "../../lib/index.js";

/** The eight ways to turn one octant into the others, in the order in which rot.js casts them. */
// prettier-ignore
const OCTANTS = [
  [-1, 0, 0, 1], [0, -1, 1, 0], [0, -1, -1, 0], [-1, 0, 0, -1], [1, 0, 0, -1], [0, 1, -1, 0], [0, 1, 1, 0], [1, 0, 0, 1],
] as const;

/** A fork is three numbers: the tile that the caster asks about, and the next fork if it is shut and if it is open. */
const FORK = 3;
const UNTRIED = 0;
const END = -1;
/** The tree starts anew at this many forks, which take 1.5 MB. */
const MOST_FORKS = 120_000;

/** A floor as light meets it. */
export interface Scenery {
  /** Gives 1 if light goes on through the tile, else 0. The tile is seen only if `lit` is 1. Numbers spare the loop its branches. */
  meet(x: number, y: number, lit: number): number;
}

/**
 * rot.js's recursive shadowcaster, with a memory. Which tile it turns to next depends only on which of the tiles
 * before were open, so its choices form one tree for all octants and floors. rot.js is asked only for new branches.
 */
export class Shadows {
  private forks = new Int32Array(FORK * 1024);
  /** The first fork is a root that asks nothing. */
  private used = FORK;

  constructor(
    private readonly radius: number,
    private readonly mostForks = MOST_FORKS,
  ) {}

  /** Meets the tiles that rot.js would, in its order. A tile may be met twice. */
  cast(x: number, y: number, scenery: Scenery): void {
    scenery.meet(x, y, 1);
    for (let index = 0; index < OCTANTS.length; index++) {
      const octant = OCTANTS[index] as (typeof OCTANTS)[number];
      if (!this.follow(x, y, octant, scenery)) this.learn(x, y, octant, scenery);
    }
  }

  /** Returns whether the tree knew the way to the end. */
  private follow(x: number, y: number, octant: (typeof OCTANTS)[number], scenery: Scenery): boolean {
    const { forks } = this;
    const xx = octant[0];
    const xy = octant[1];
    const yx = octant[2];
    const yy = octant[3];
    let at = forks[1] as number;
    while (at > 0) {
      const tile = forks[at] as number;
      const across = -((tile >> 1) & 0xff) | 0;
      const out = -(tile >> 9) | 0;
      const open = scenery.meet(
        x + Math.imul(across, xx) + Math.imul(out, xy),
        y + Math.imul(across, yx) + Math.imul(out, yy),
        tile & 1,
      );
      at = forks[at + 1 + open] as number;
    }
    return at === END;
  }

  private learn(x: number, y: number, [xx, xy, yx, yy]: (typeof OCTANTS)[number], scenery: Scenery): void {
    if (this.used >= FORK * this.mostForks) {
      this.forks.fill(UNTRIED);
      this.used = FORK;
    }
    let link = 1;
    let reached = 0;
    const caster = new FOV.RecursiveShadowcasting((across, out) => {
      const lit = reached;
      reached = 0;
      // The caster's last row is out of reach and shades nothing.
      if (-out > this.radius) return true;
      const open = scenery.meet(x + across * xx + out * xy, y + across * yx + out * yy, lit);
      link = this.forkAt(link, (-out << 9) | (-across << 1) | lit) + 1 + open;
      return open === 1;
    });
    caster._renderOctant(0, 0, [1, 0, 0, 1], this.radius, () => (reached = 1));
    this.forks[link] = END;
  }

  /** The fork that a link leads to, added if there is none yet. */
  private forkAt(link: number, tile: number): number {
    if (this.forks[link] !== UNTRIED) return this.forks[link] as number;
    const at = this.used;
    if (at === this.forks.length) {
      const roomier = new Int32Array(at * 2);
      roomier.set(this.forks);
      this.forks = roomier;
    }
    this.used += FORK;
    this.forks[at] = tile;

    return (this.forks[link] = at);
  }
}

const byRadius = new Map<number, Shadows>();

export function shadowsOf(radius: number): Shadows {
  return kept(byRadius, radius, () => new Shadows(radius));
}

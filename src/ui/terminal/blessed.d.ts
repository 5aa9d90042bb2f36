// The parts of blessed that the game loads. Its index would load every widget, and its published types cover only that.
declare module "blessed/lib/tput.js" {
  export default class Tput {
    constructor(options: { forceUnicode: true });
    compile(description: object): object;
    inject(compiled: object): void;
  }
}

declare module "blessed/lib/program.js" {
  import { EventEmitter } from "node:events";
  import type Tput from "blessed/lib/tput.js";

  export default class Program extends EventEmitter {
    constructor(options: { input: EventEmitter; output: EventEmitter; terminal: string });
    tput: Tput;
    put: Record<string, (...parameters: number[]) => void>;
    cols: number;
    rows: number;
    x: number;
    y: number;
    useBuffer: boolean;
    cursorHidden: boolean;
    setupTput(): void;
    enableMouse(): void;
    disableMouse(): void;
    write(text: string): void;
    flush(): void;
    cup(row: number, column: number): void;
    showCursor(): void;
    hideCursor(): void;
  }
}

declare module "blessed/lib/widgets/screen.js" {
  import type Program from "blessed/lib/program.js";

  /** A look and a character. */
  export type Cell = [attr: number, character: string];

  export default class Screen {
    constructor(options: { program: Program; fullUnicode: true; autoPadding: false });
    readonly program: Program;
    readonly lines: (Cell[] & { dirty: boolean })[];
    readonly width: number;
    readonly height: number;
    fullUnicode: boolean;
    /** The sequence that sets a look. */
    codeAttr(attr: number): string;
    /** Clears the terminal, so that the next frame is sent whole. */
    realloc(): void;
    render(): void;
    enter(): void;
    leave(): void;
    destroy(): void;
  }
}

declare module "blessed/lib/widgets/box.js" {
  import type Screen from "blessed/lib/widgets/screen.js";

  interface Colors {
    fg?: number;
    bg?: number;
    bold?: boolean;
  }

  export interface Position {
    left: number;
    top: number;
    width: number;
    height: number;
  }

  export default class Box {
    constructor(options: { screen: Screen; parent: Box | Screen; border?: "line"; style?: Box["style"] });
    readonly screen: Screen;
    readonly parent: Box;
    readonly children: Box[];
    readonly aleft: number;
    readonly atop: number;
    position: Position;
    style: Colors & { border?: Colors; label?: Colors };
    hidden: boolean;
    /** Where it was last drawn, which is where it can be clicked. */
    lpos?: { xi: number; xl: number; yi: number; yl: number };
    setLabel(text: string): void;
    removeLabel(): void;
    /** Moves it among its parent's children. */
    setIndex(index: number): void;
    on(event: "mousedown", listener: (point: { x: number; y: number }) => void): void;
    on(event: "render", listener: () => void): void;
    render(): void;
    destroy(): void;
  }
}

declare module "blessed/lib/colors.js" {
  /** Red, green and blue of each of xterm's 256 colours. */
  const colors: { vcolors: [number, number, number][]; reduce(color: number, total: number): number };
  export default colors;
}

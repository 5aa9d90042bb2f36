// The two modules of blessed that the game loads. Its index would load every widget, and its published types cover only that.

declare module "blessed/lib/program.js" {
  import { EventEmitter } from "node:events";

  export default class Program extends EventEmitter {
    constructor(options: { input: EventEmitter; output: EventEmitter; terminal: string; tput: false; buffer: true });
    isVTE: boolean;
    _write(text: string): void;
    flush(): void;
    destroy(): void;
    setMode(mode: string): void;
    resetMode(mode: string): void;
  }
}

declare module "blessed/lib/unicode.js" {
  const unicode: { charWidth(codePoint: number): number };
  export default unicode;
}

// `stock:NAME` is the module that a patch replaces. Requiring it loads it only when it is first needed.
declare module "stock:output" {
  export default class Output {
    constructor(size: { width: number; height: number });
    write(
      x: number,
      y: number,
      text: string,
      options: { transformers: readonly ((line: string, index: number) => string)[] },
    ): void;
    clip(edges: object): void;
    unclip(): void;
    get(): { output: string; height: number };
  }
}

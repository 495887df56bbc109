// Ways to overhear the game's use of the browser. Playwright's and the driver's use of it goes unheard.

export interface Hooks {
  /** Whether the game's script is on the stack, or one that it has unpacked into an address. */
  isTheGame(): boolean;
  afterCall<Self, Result, Args extends unknown[]>(
    owner: object,
    method: string,
    hear: (self: Self, result: Result, ...args: Args) => void,
  ): void;
  afterNew<Made>(className: string, hear: (made: Made, ...args: unknown[]) => void): void;
  /** Hears a getter or a setter. */
  onAccess(owner: object, property: string, hear: (self: unknown) => void): void;
}

export function createHooks(gamePath: string): Hooks {
  type Class = new (...args: unknown[]) => object;
  const sources = RegExp(`${gamePath}|blob:|data:`);
  const isTheGame = (): boolean => sources.test(Error().stack!);
  const overheard = <Call extends (...args: never[]) => unknown>(call: Call, hear: (...all: never[]) => void): Call =>
    new Proxy(call, {
      apply(target, self, args) {
        const result = Reflect.apply(target, self, args);
        if (isTheGame()) Reflect.apply(hear, undefined, [self ?? window, result, ...args]);
        return result;
      },
    });

  return {
    isTheGame,
    afterCall(owner, method, hear) {
      Reflect.set(owner, method, overheard(Reflect.get(owner, method), hear as never));
    },
    afterNew(className, hear) {
      const original: Class | undefined = Reflect.get(window, className);
      if (!original) return;
      const construct = (target: Class, args: unknown[], subclass: Class): object => {
        const made = Reflect.construct(target, args, subclass);
        if (isTheGame()) hear(made as never, ...args);
        return made;
      };
      Reflect.set(window, className, new Proxy(original, { construct }));
    },
    onAccess(owner, property, hear) {
      const { get, set } = Object.getOwnPropertyDescriptor(owner, property) ?? {};
      if (get) Object.defineProperty(owner, property, { get: overheard(get, hear), set: set && overheard(set, hear) });
    },
  };
}

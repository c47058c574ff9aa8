/// <reference types="chai" />

type Step = () => unknown;

/** As much of Quench's batch context as we use. */
export interface Context {
  readonly describe: (title: string, suite: (this: { timeout(milliseconds: number): void }) => void) => void;
  readonly it: (title: string, test: Step) => void;
  readonly before: (step: Step) => void;
  readonly after: (step: Step) => void;
  readonly afterEach: (step: Step) => void;
  readonly assert: Chai.Assert;
}

export interface Quench {
  registerBatch(
    key: string,
    batch: (context: Context) => void,
    options: { displayName: string; preSelected: boolean },
  ): void;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      quenchReady: (quench: Quench) => unknown;
    }
  }
}

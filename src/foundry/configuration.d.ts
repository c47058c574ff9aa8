import type { Committed, Register } from "../plugins/index.js";
import type { HarshHorizonApi } from "./api/index.js";

type Saved = Record<string, unknown>;

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    "harsh-horizon.rules": string;
    "harsh-horizon.turnSeconds": number;
    "harsh-horizon.naturalRecovery": boolean;
    "harsh-horizon.hazardInjuries": boolean;
    "harsh-horizon.leapDays": number;
    "harsh-horizon.dawn": string;
    "harsh-horizon.dusk": string;
    "harsh-horizon.injuryTable": string;
    "harsh-horizon.paths": Saved;
    "harsh-horizon.library": Saved;
    "harsh-horizon.head": Saved;
    "harsh-horizon.lastSeen": Saved;
    "harsh-horizon.compact": boolean;
    "harsh-horizon.gauges": boolean;
    "harsh-horizon.gaugesAt": Saved;
    "harsh-horizon.greeted": boolean;
  }
  namespace Hooks {
    interface HookConfig {
      "harshHorizon.register": (register: Register<Actor.Implementation, Item.Implementation>) => void;
      "harshHorizon.committed": (operation: Committed) => void;
      preMoveToken: (token: TokenDocument.Implementation, movement: TokenDocument.PreMovementOptions) => boolean;
      moveToken: (
        token: TokenDocument.Implementation,
        movement: unknown,
        options: object,
        user: User.Implementation,
      ) => void;
    }
  }
  interface ModuleConfig {
    "harsh-horizon": { api?: HarshHorizonApi };
  }
  interface RequiredModules {
    "harsh-horizon": true;
  }
}

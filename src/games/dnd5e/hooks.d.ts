export {};

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.revertOriginalForm": (actor: Actor.Implementation) => void;
    }
  }
}

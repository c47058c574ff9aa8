import { registerBehaviour } from "../../foundry/behaviour.js";

export function registerConsole(): void {
  registerBehaviour();
}

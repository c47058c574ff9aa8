export function registerConsole(): void {}

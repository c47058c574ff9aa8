export function registerQuench(): void {}

export const expCalls = {};

// Runs before the elements load, so that it misses nothing.
globalThis.violations = [];
globalThis.addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
  globalThis.violations.push(`${effectiveDirective} ${blockedURI}`),
);

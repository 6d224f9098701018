/** Reads a preference, after setting it if `value` is given. Browsers may forbid both. */
export function stored(name: "language" | "scheme", value?: string): string | undefined {
  try {
    if (value !== undefined) localStorage.setItem(`tromino-${name}`, value);
    return localStorage.getItem(`tromino-${name}`) ?? undefined;
  } catch {
    return value;
  }
}

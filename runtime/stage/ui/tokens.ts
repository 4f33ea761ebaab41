/** The value of a token of the theme, such as `gold`, for what is not drawn by CSS. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

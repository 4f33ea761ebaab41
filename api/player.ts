export interface PlayerOptions {
  /** The address of a site that `pipwright site` has exported, or of a hub. */
  site: string;
  /** The screen to open on. The title screen by default. */
  screen?: 'mods' | 'history' | 'boards' | 'hub';
}

/**
 * Fills an element with the player, and returns a function that takes it out again. It runs in a frame, so that
 * it keeps its own content security policy, and shares no styles, keys or address with the page.
 */
export function mountPlayer(element: Element, { site, screen }: PlayerOptions): () => void {
  const address = new URL(site, element.ownerDocument.baseURI);
  if (!/(\/|\.html)$/.test(address.pathname)) address.pathname += '/';
  address.hash = `/${screen ?? ''}`;
  const frame = element.ownerDocument.createElement('iframe');
  Object.assign(frame, { src: address.href, title: 'Pipwright', allow: 'autoplay; clipboard-write' });
  Object.assign(frame.style, {
    display: 'block',
    width: '100%',
    height: '100%',
    minHeight: '480px',
    border: '0',
  });
  element.append(frame);
  return () => frame.remove();
}

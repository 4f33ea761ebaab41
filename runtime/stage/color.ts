import Konva from 'konva';

/** Dark or light, whichever can be read on this colour. */
export function inkOn(color: string): string {
  const { r, g, b } = Konva.Util.getRGB(color);
  const luminance = 0.2126 * (r / 255) ** 2.2 + 0.7152 * (g / 255) ** 2.2 + 0.0722 * (b / 255) ** 2.2;
  return luminance > 0.19 ? '#1b1425' : '#ffffff';
}

import { useElementSize } from '@vueuse/core';
import Konva from 'konva';
import { onMounted, onUnmounted, watch, type Ref } from 'vue';
import { pace, reducedMotion } from './playback.ts';

/** A Konva stage that fills an element. It only draws: the DOM twins above it take all input. */
export function useCanvas(
  element: Readonly<Ref<HTMLDivElement | null>>,
  layers: Konva.Layer[],
): { width: Ref<number>; height: Ref<number> } {
  const { width, height } = useElementSize(element);
  let stage: Konva.Stage | undefined;
  const fit = (): unknown => stage?.size({ width: width.value, height: height.value });
  onMounted(() => {
    if (element.value) stage = new Konva.Stage({ container: element.value, listening: false });
    fit();
    for (const layer of layers) stage?.add(layer);
  });
  watch([width, height], fit);
  onUnmounted(() => stage?.destroy());
  return { width, height };
}

export function newLayer(): Konva.Layer {
  return new Konva.Layer({ listening: false });
}

/** Moves a node to these attributes, or puts it there if motion is unwelcome. */
export function glide(
  node: Konva.Node,
  attributes: Record<string, number>,
  seconds: number,
  options: Pick<Konva.TweenConfig, 'easing' | 'onFinish'> = {},
): void {
  const duration = reducedMotion.value ? 0 : seconds / pace.value;
  node.to({ ...attributes, duration, easing: Konva.Easings.EaseOut, ...options });
}

/** Shakes an element, with a force from 0 to 1. */
export function shake(element: Element, force: number): void {
  if (reducedMotion.value) return;
  const steps = [1, -0.8, 0.6, -0.35, 0.15, 0].map(
    (share) => `${share * force * 12}px ${share * force * -5}px`,
  );
  element.animate({ translate: ['0', ...steps] }, 320);
}

/** A burst of sparks. */
export function sparks(
  layer: Konva.Layer,
  at: Konva.Vector2d,
  color: string,
  count: number,
  reach: number,
): void {
  for (let index = 0; index < (reducedMotion.value ? 0 : count); index++) {
    const angle = Math.random() * 2 * Math.PI;
    const far = reach * (0.35 + 0.65 * Math.random());
    const radius = 3 + Math.random() * 5;
    const spark = new Konva.Star({
      ...at,
      numPoints: 4,
      innerRadius: radius / 2.5,
      outerRadius: radius,
      fill: color,
    });
    layer.add(spark);
    const end = {
      x: at.x + Math.cos(angle) * far,
      y: at.y + Math.sin(angle) * far,
      opacity: 0,
      rotation: 160,
    };
    glide(spark, end, 0.45 + Math.random() * 0.4, { onFinish: () => spark.destroy() });
  }
}

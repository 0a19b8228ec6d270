import type { Point } from '@dagrejs/dagre';
import { useElementSize } from '@vueuse/core';
import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { onMounted, shallowRef, watch, type Ref } from 'vue';
import type { Size } from './layOut';

const MARGIN = 20;
/** Names cannot be read at a smaller scale, so a larger drawing starts with a part of it. */
const READABLE = 0.72;
const KEY_STEP = 80;
const ZOOM_STEP = 1.3;

interface Scene extends Size {
  centre: Point;
}

/** Where the page around it scrolls, the wheel zooms only with Ctrl, as a pinch sends it. */
export function usePanZoom(frame: Readonly<Ref<HTMLElement | null>>, scene: () => Scene, pageScrolls: boolean) {
  const transform = shallowRef(zoomIdentity);
  const { width, height } = useElementSize(frame);
  let moved = false;
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([0.02, 2.5])
    .clickDistance(4)
    .filter((event: MouseEvent) => (event.type === 'wheel' ? event.ctrlKey || !pageScrolls : !event.button))
    .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => {
      transform.value = event.transform;
      moved = true;
    });
  const target = () => select(frame.value as HTMLElement);

  /** As large as fits, but at least at that scale. What then does not fit is moved to show the centre. */
  function show(least: number) {
    const { centre, ...size } = scene();
    const fitting = Math.min((width.value - 2 * MARGIN) / size.width, (height.value - 2 * MARGIN) / size.height);
    const k = Math.max(least, Math.min(1, fitting));
    const offset = (room: number, length: number, middle: number) =>
      length * k <= room - 2 * MARGIN + 1
        ? (room - length * k) / 2
        : Math.min(MARGIN, Math.max(room - MARGIN - length * k, room / 2 - middle * k));
    const [x, y] = [offset(width.value, size.width, centre.x), offset(height.value, size.height, centre.y)];
    behaviour.transform(target(), zoomIdentity.translate(x, y).scale(k));
  }

  const fit = () => show(0.001);
  const zoomIn = () => behaviour.scaleBy(target(), ZOOM_STEP);
  const zoomOut = () => behaviour.scaleBy(target(), 1 / ZOOM_STEP);
  const pan = (x: number, y: number) => behaviour.translateBy(target(), x / transform.value.k, y / transform.value.k);

  const KEYS: Record<string, () => void> = {
    ArrowLeft: () => pan(KEY_STEP, 0),
    ArrowRight: () => pan(-KEY_STEP, 0),
    ArrowUp: () => pan(0, KEY_STEP),
    ArrowDown: () => pan(0, -KEY_STEP),
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    '0': fit,
  };
  function onKey(event: KeyboardEvent) {
    const act = KEYS[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  /** Brings what the keyboard has reached into view. */
  function onFocus({ target: reached }: FocusEvent) {
    if (!frame.value || !(reached instanceof SVGElement) || !reached.matches(':focus-visible')) return;
    const [inner, outer] = [reached.getBoundingClientRect(), frame.value.getBoundingClientRect()];
    const shift = (before: number, after: number) => Math.max(0, before + MARGIN) || Math.min(0, after - MARGIN);
    pan(
      shift(outer.left - inner.left, outer.right - inner.right),
      shift(outer.top - inner.top, outer.bottom - inner.bottom),
    );
  }

  onMounted(() => target().call(behaviour));
  // A live update or a new size leaves alone a view that the person chose.
  watch([width, height, scene], () => {
    if (moved || !width.value) return;
    show(READABLE);
    moved = false;
  });
  return { transform, fit, zoomIn, zoomOut, onKey, onFocus };
}

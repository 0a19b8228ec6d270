import { defineAsyncComponent } from 'vue';

/** The layout and zoom libraries load only when there is something to draw. */
export const GraphCanvas = defineAsyncComponent(() => import('./GraphCanvas.vue'));

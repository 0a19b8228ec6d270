import { createApp } from 'vue';
import AppRoot from './app/AppRoot.vue';
import { router } from './app/router';
import './app/theme/tokens.css';
import './app/theme/base.css';
import './app/theme/utilities.css';
import './app/theme/element.css';

createApp(AppRoot).use(router).mount('#app');

import { createApp } from 'vue';
import App from './App.vue';
import Island from './Island.vue';

createApp(location.search === '?docs' ? Island : App).mount('#app');

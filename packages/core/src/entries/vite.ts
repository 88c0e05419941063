export { ethogram, type PluginOptions } from '../vite/plugin.ts';

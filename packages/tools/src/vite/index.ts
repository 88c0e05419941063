export { ethogram, type PluginOptions } from './plugin.ts';

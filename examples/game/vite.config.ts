import { ethogram } from 'ethogram/vite';
import { defineConfig } from 'vite';
import { words } from './src/words.ts';

export default defineConfig({ plugins: [ethogram({ words })] });

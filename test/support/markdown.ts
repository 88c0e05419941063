export interface Block {
  line: number;
  language: string;
  /** The words after the language, such as `skip` or `file=pack.json`. */
  options: Record<string, string>;
  text: string;
}

const FENCE = /^( *)(`{3,})(.*)\n([^]*?)^\1\2$/gm;

export function blocksOf(page: string): Block[] {
  return Array.from(page.matchAll(FENCE), ({ 1: indent, 3: info, 4: text, index }) => {
    const [language, ...words] = info.trim().split(/\s+/);
    return {
      line: page.slice(0, index).split('\n').length,
      language,
      options: Object.fromEntries(words.map((word) => (word.includes('=') ? word.split('=') : [word, 'yes']))),
      text: text.replace(new RegExp(`^${indent}`, 'gm'), ''),
    };
  });
}

/** The targets of links and pictures that stay in the repository. */
export function linksOf(page: string): string[] {
  const prose = page.replace(FENCE, '').replace(/`[^`\n]*`/g, '');
  const found = prose.matchAll(/\]\(([^)\s]+)|(?:src|srcset|href)="([^"]+)"|^\[[^\]]+\]: (\S+)/gm);
  return Array.from(found, (match) => match[1] ?? match[2] ?? match[3]).filter((link) => !/^[a-z]+:/.test(link));
}

/** As GitHub makes them. */
export function anchorsOf(page: string): string[] {
  return Array.from(page.replace(FENCE, '').matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Joins samples into one module, in which each import stands once and each `// => value` is asserted. */
export function moduleOf(samples: string[]): string {
  const imports = new Set(["import { expect as expectOfSample } from 'vitest';"]);
  const body = samples
    .join('\n')
    .replace(/^import (type )?\{([^}]*)\} from ('.*?');?/gm, (_, type = '', names: string, from) => {
      for (const name of names.split(','))
        if (name.trim()) imports.add(`import ${type}{ ${name.trim()} } from ${from};`);
      return '';
    })
    .replace(/^import .*/gm, (line) => {
      imports.add(line);
      return '';
    })
    .replace(/^(\s*(?:const|let) (\w+) = .*;) *\/\/ => (.*)$/gm, '$1 expectOfSample($2).toEqual($3);')
    .replace(/^\s*console\.log\((.*)\); *\/\/ => (.*)$/gm, 'expectOfSample($1).toEqual($2);')
    .replace(/^(.*); *\/\/ => (.*)$/gm, 'expectOfSample($1).toEqual($2);');
  return [...imports, body].join('\n');
}

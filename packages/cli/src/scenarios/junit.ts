import { failureLines, type Tested } from './report.ts';

/** Also drops the characters that XML has no way to hold. */
const escape = (text: string): string =>
  text
    .replace(/[^\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, ' ')
    .replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

function testCase(result: Tested): string {
  const colon = result.id.indexOf(':');
  const open = `    <testcase classname="${escape(result.id.slice(0, colon))}" name="${escape(result.id.slice(colon + 1))}" time="${result.seconds.toFixed(3)}"`;
  if (result.passed) return `${open}/>`;
  const lines = failureLines(result);
  return `${open}>\n      <failure message="${escape(lines[0]!)}">${escape(lines.join('\n'))}</failure>\n    </testcase>`;
}

export function junitXml(results: readonly Tested[]): string {
  const seconds = results.reduce((sum, result) => sum + result.seconds, 0);
  const totals = `tests="${results.length}" failures="${results.filter(({ passed }) => !passed).length}" errors="0" time="${seconds.toFixed(3)}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="scenarios" ${totals}>`,
    ...results.map(testCase),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}

const PLAIN = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/**
 * Reads a number as a designer types it, with a decimal point or comma. Where it cannot, it gives the words that follow
 * the field's name in a message. "1,000" is a thousand to some and one to others, so it is neither.
 */
export function readNumber(typed: string): number | { problem: string } {
  const text = typed.trim();
  const [grouped, decimal] = [Number(text.replaceAll(',', '')), Number(text.replace(',', '.'))];
  if (GROUPED.test(text))
    return PLAIN.test(text)
      ? { problem: `could be ${grouped} or ${decimal}. Type one of those, not "${text}".` }
      : grouped;
  if (PLAIN.test(text) && Number.isFinite(decimal)) return decimal;
  return { problem: `must be a number${text && `, not "${typed}"`}.` };
}

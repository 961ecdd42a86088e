/** `after` is `before` with the items from `start` to `end` replaced by those from `start` to `newEnd`. */
export interface Difference {
  start: number;
  end: number;
  newEnd: number;
}

/** The one run in which two lists differ. Items are compared by identity. */
export function difference<T>(before: ArrayLike<T>, after: ArrayLike<T>): Difference {
  let start = 0;
  let end = before.length;
  let newEnd = after.length;
  while (start < end && start < newEnd && before[start] === after[start]) start++;
  while (start < end && start < newEnd && before[end - 1] === after[newEnd - 1]) {
    end--;
    newEnd--;
  }
  return { start, end, newEnd };
}

const BLOCK = 4096;

/** The same for texts. It compares a block at a time, and never cuts a surrogate pair in two. */
export function textDifference(before: string, after: string): Difference {
  const shorter = Math.min(before.length, after.length);
  const same = (from: number, to?: number) => before.slice(from, to) === after.slice(from, to);
  let [head, tail] = [0, 0];
  while (head + BLOCK <= shorter && same(head, head + BLOCK)) head += BLOCK;
  while (head + tail + BLOCK <= shorter && same(-tail - BLOCK, -tail || undefined)) tail += BLOCK;
  const middle = difference(
    before.slice(head, before.length - tail),
    after.slice(head, after.length - tail),
  );
  const [start, end, newEnd] = [head + middle.start, head + middle.end, head + middle.newEnd];
  const back = /[\ud800-\udbff]/.test(before[start - 1] ?? "") ? 1 : 0;
  const on = /[\udc00-\udfff]/.test(before[end] ?? "") ? 1 : 0;
  return { start: start - back, end: end + on, newEnd: newEnd + on };
}

export function spliceBetween<T>(before: readonly T[], after: readonly T[]) {
  const { start, end, newEnd } = difference(before, after);
  return { start, end, documents: after.slice(start, newEnd) };
}

/** `after` is `before` with the items from `start` to `end` replaced by those from `start` to `newEnd`. */
export interface Difference {
  start: number;
  end: number;
  newEnd: number;
}

/** The one run in which two lists, or two strings, differ. Items are compared by identity. */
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

export function spliceBetween<T>(before: readonly T[], after: readonly T[]) {
  const { start, end, newEnd } = difference(before, after);
  return { start, end, documents: after.slice(start, newEnd) };
}
